#include "http/lan.hpp"

#include <gtest/gtest.h>

namespace tickhall::http {
namespace {

using Urls = std::vector<std::string>;

Urls urls_of_a_laptop(const Settings& settings) {
  return lan_urls(settings, {{"127.0.0.1", false},
                             {"169.254.7.7", true},
                             {"172.17.0.1", false},
                             {"fd00::5", true},
                             {"192.168.1.5", true},
                             {"::1", false},
                             {"fe80::5%wlan0", true},
                             {"fe80::6", true}});
}

TEST(Lan, PutsTheRealNetworkBeforeBridgesAndSelfAssignedAddresses) {
  EXPECT_EQ(urls_of_a_laptop({.host = "0.0.0.0"}),
            (Urls{"http://192.168.1.5:8080", "http://172.17.0.1:8080", "http://169.254.7.7:8080"}));
  EXPECT_EQ(urls_of_a_laptop({.host = "::", .port = 80}),
            (Urls{"http://192.168.1.5", "http://[fd00::5]", "http://172.17.0.1", "http://169.254.7.7"}));
}

TEST(Lan, OffersNoAddressThatWouldNotWork) {
  EXPECT_EQ(urls_of_a_laptop({}), Urls{});
  EXPECT_EQ(urls_of_a_laptop({.host = "0.0.0.0", .public_origin = "https://hall.example"}), Urls{});
}

TEST(Lan, TakesARequestForLocalOnlyIfItsPeerAndItsHostAre) {
  const auto is_local = [](std::string_view peer, const std::string& host) {
    return is_from_this_machine({.headers = {{"host", host}}, .peer = parse_address(peer).value()});
  };
  for (const char* host : {"localhost", "LocalHost:8080", "127.0.0.1:8080", "[::1]:8080", "0.0.0.0:80", "[::]"}) {
    EXPECT_TRUE(is_local("127.0.0.1", host)) << host;
    EXPECT_TRUE(is_local("::1", host)) << host;
    EXPECT_FALSE(is_local("192.168.1.9", host)) << host;
  }
  for (const char* host : {"", "[", "hall.example", "localhost.example", "127.0.0.1.example", "192.168.1.5:8080"}) {
    EXPECT_FALSE(is_local("127.0.0.1", host)) << host;
  }
}

}  // namespace
}  // namespace tickhall::http
