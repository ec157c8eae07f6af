tickhall_feature(door USES admin)
