tickhall_feature(accounts USES base LIBRARIES ICU::uc ICU::i18n)
