tickhall_feature(reports USES admin catalogue)
