tickhall_feature(groups USES accounts)
