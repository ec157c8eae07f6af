tickhall_feature(webhooks USES base)
