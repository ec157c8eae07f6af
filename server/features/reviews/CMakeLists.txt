tickhall_feature(reviews USES leaderboards)
