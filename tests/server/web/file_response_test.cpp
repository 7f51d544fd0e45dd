#include "web/file_response.hpp"

#include <gtest/gtest.h>

namespace warren::web {
namespace {

constexpr PageFile script{"warren.js", "abc123", "whole", "packed"};

TEST(FileResponse, IsCompressedOnlyForAClientThatAcceptsGzip) {
  for (const char* header : {"gzip", "br, GZIP", "gzip ; q=0.5", "*"})
    EXPECT_EQ(file_response(script, header, "").body, "packed") << header;
  for (const char* header : {"", "identity", "br", "gzip;q=0", "*, gzip; q=0.000", "notgzip"})
    EXPECT_EQ(file_response(script, header, "").body, "whole") << header;
}

TEST(FileResponse, IsLeftOutOnlyForAClientThatHasThisVersion) {
  const std::string tag = file_response(script, "gzip", "").etag;
  EXPECT_TRUE(file_response(script, "", "\"old\", " + tag).is_cached);
  EXPECT_FALSE(file_response(script, "", "W/\"abc1234\"").is_cached);
  EXPECT_FALSE(file_response(script, "", "").is_cached);
}

}  // namespace
}  // namespace warren::web
