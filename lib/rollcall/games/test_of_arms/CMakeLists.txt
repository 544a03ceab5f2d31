rollcall_game(test_of_arms)
