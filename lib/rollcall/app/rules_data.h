#pragma once

#include "rollcall/session/commands/rules.h"

namespace rollcall::app {

/// A rule set as a form: each rule with its values, beside those of the edition that it extends.
Node rules_form_data(const RulesResult& found);

}  // namespace rollcall::app
