tickhall_library(accounts tickhall_protocol tickhall_storage ICU::uc ICU::i18n)
