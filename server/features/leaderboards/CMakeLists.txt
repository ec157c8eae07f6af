tickhall_feature(leaderboards USES daily library)
