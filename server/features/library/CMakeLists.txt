tickhall_feature(library USES accounts)
