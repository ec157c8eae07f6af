tickhall_feature(watching USES door groups library shown)
