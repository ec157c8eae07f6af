tickhall_feature(leaderboards USES daily groups library)
