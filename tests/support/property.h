#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>

namespace rollcall::support {

/// Runs a property from a fixed seed, so that a failure can be had again.
template <class Property>
void expect_property(int cases, Property property, int largest_size = rc::kNominalSize) {
  rc::detail::TestParams parameters;
  parameters.seed = 1988;
  parameters.maxSuccess = cases;
  parameters.maxSize = largest_size;
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, parameters);
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << message.str();
}

}  // namespace rollcall::support
