tickhall_feature(profiles USES leaderboards)
