tickhall_feature(pace USES base)
