#include "base/delay_load.h"

#include <gtest/gtest.h>

namespace elbowroom {

TEST(DelayLoad, NamesALibraryThatIsMissing) {
    DelayLoaded<int()> function("/nowhere/libabsent.so.1", "answer");
    try {
        function();
        FAIL() << "The call did not throw.";
    } catch (const LibraryError& error) {
        EXPECT_TRUE(std::string_view(error.what()).find("libabsent") != std::string_view::npos)
            << error.what();
    }
}

} // namespace elbowroom
