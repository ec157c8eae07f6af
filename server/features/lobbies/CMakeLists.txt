tickhall_feature(lobbies USES daily library)
