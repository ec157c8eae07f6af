tickhall_feature(admin USES ratings)
