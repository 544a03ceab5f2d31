# The invariants link only the model, so they cannot borrow a rule that they are there to check.
rollcall_library(fistful_of_tows_model model PUBLIC rollcall_engine)
rollcall_library(fistful_of_tows_invariants invariants PUBLIC rollcall_fistful_of_tows_model)
rollcall_library(fistful_of_tows . PUBLIC rollcall_fistful_of_tows_model PRIVATE rollcall_fistful_of_tows_invariants)
rollcall_embed(rollcall_fistful_of_tows d10.toml d6.toml starter.toml)
