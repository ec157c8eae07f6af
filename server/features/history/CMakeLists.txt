tickhall_feature(history USES leaderboards)
