tickhall_feature(watching USES daily library shown)
