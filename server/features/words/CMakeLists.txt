tickhall_feature(words USES admin)
