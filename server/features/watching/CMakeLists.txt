tickhall_feature(watching USES library shown)
