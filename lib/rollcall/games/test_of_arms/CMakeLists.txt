# The invariants link only the model, so they can share no code with the rules that they check.
rollcall_library(test_of_arms_model model PUBLIC rollcall_engine)
rollcall_library(test_of_arms_invariants invariants PUBLIC rollcall_test_of_arms_model)
rollcall_library(test_of_arms . PUBLIC rollcall_test_of_arms_model PRIVATE rollcall_test_of_arms_invariants)
rollcall_embed(rollcall_test_of_arms data/revised.toml data/original.toml data/starter.toml)
