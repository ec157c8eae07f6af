tickhall_feature(ratings USES leaderboards)
