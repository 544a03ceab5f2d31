#include "docs/pages.h"

namespace rollcall::support {

INSTANTIATE_TEST_SUITE_P(Docs, Page, testing::ValuesIn(pages()),
                         [](const auto& page) { return test_name(page.param); });

TEST_P(Page, LinksLeadSomewhere) {
  for (std::size_t at = 0; (at = text.find("](", at)) != std::string::npos;) {
    at += 2;
    const std::string target = text.substr(at, text.find_first_of("#)", at) - at);
    if (target.empty() || target.starts_with("https:")) continue;
    EXPECT_TRUE(std::filesystem::exists(source_path(GetParam()).parent_path() / target)) << target;
  }
}

TEST(Readme, ListsEveryPage) {
  const std::string readme = read_bytes(source_path("README.md"));
  for (const std::string& page : pages()) {
    if (page.starts_with("docs/")) {
      EXPECT_NE(readme.find("(" + page + ")"), std::string::npos) << page;
    }
  }
}

}  // namespace rollcall::support
