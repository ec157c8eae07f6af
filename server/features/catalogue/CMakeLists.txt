tickhall_feature(catalogue USES admin groups LIBRARIES ICU::uc)
