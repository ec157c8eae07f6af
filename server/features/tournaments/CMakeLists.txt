tickhall_feature(tournaments USES admin door groups leaderboards webhooks LIBRARIES ICU::uc ICU::i18n)
