tickhall_feature(webhooks USES leaderboards library LIBRARIES tickhall_outgoing)
target_compile_definitions(tickhall_webhooks PRIVATE TICKHALL_VERSION="${PROJECT_VERSION}")
