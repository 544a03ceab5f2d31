#pragma once

#include "rollcall/app/request.h"

/// One function for each kind of request. All throw `InputError`.
namespace rollcall::app {

// file_requests.cpp
Node answer_about(AppHost& host, const Fields& request);
Node answer_identify(AppHost& host, const Fields& request);
Node answer_new(AppHost& host, const Fields& request);
Node answer_new_game(AppHost& host, const Fields& request);

// dispute_requests.cpp
Node answer_dispute(AppHost& host, const Fields& request);
Node answer_dispute_choices(AppHost& host, const Fields& request);
Node answer_judge(AppHost& host, const Fields& request);

// play_requests.cpp
Node answer_begin(AppHost& host, const Fields& request);
Node answer_play_out(AppHost& host, const Fields& request);
Node answer_step(AppHost& host, const Fields& request);
Node answer_step_choices(AppHost& host, const Fields& request);
Node answer_receive(AppHost& host, const Fields& request);

// log_requests.cpp
Node answer_log(AppHost& host, const Fields& request);
Node answer_verify(AppHost& host, const Fields& request);
Node answer_replay(AppHost& host, const Fields& request);
Node answer_page(AppHost& host, const Fields& request);
Node answer_explain(AppHost& host, const Fields& request);
Node answer_luck(AppHost& host, const Fields& request);
Node answer_what_if(AppHost& host, const Fields& request);
Node answer_export(AppHost& host, const Fields& request);

// rule_requests.cpp
Node answer_rules(AppHost& host, const Fields& request);
Node answer_changes(AppHost& host, const Fields& request);
Node answer_aid(AppHost& host, const Fields& request);
Node answer_sides(AppHost& host, const Fields& request);
Node answer_compare(AppHost& host, const Fields& request);
Node answer_sweep(AppHost& host, const Fields& request);

// study_requests.cpp
Node answer_check(AppHost& host, const Fields& request);
Node answer_prove(AppHost& host, const Fields& request);
Node answer_table(AppHost& host, const Fields& request);

}  // namespace rollcall::app
