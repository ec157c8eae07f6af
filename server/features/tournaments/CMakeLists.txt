tickhall_feature(tournaments USES admin groups leaderboards webhooks LIBRARIES ICU::uc ICU::i18n)
