tickhall_feature(highlights USES leaderboards)
