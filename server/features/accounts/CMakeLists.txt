tickhall_feature(accounts USES base LIBRARIES tickhall_text)
