#include "reading.h"

namespace rollcall::input_tests {
namespace {

TEST(OtherCodePages, AreGarbledOrRefusedAsTheManualSays) {
  EXPECT_EQ(source_of("\xd2\xe0\xed\xea").text, "Òàíê");  // Танк in Windows-1251
  EXPECT_EQ(source_of("Czo\xb3g").text, "Czo³g");         // Czołg in Windows-1250
  // šťastný in Windows-1250, Müller in code page 850, 戦車 in Shift JIS, and 坦克 in GBK
  for (const char* bytes : {"\x9a\x9d"
                            "astn\xfd",
                            "M\x81ller", "\x90\xed\x8e\xd4", "\xcc\xb9\xbf\xcb"})
    EXPECT_THAT(error_of([&] { source_of(bytes); }), AllOf(StartsWith("f:1: "), HasSubstr("as UTF-8")));
}

}  // namespace
}  // namespace rollcall::input_tests
