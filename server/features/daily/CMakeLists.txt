tickhall_feature(daily USES accounts)
