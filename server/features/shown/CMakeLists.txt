tickhall_feature(shown USES leaderboards library)
