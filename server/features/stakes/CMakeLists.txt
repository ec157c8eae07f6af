tickhall_feature(stakes USES profiles)
