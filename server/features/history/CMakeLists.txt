tickhall_feature(history USES accounts)
