tickhall_feature(editor USES accounts)
