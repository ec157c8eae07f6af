tickhall_feature(lobbies USES daily library LIBRARIES ICU::uc)
