# Each layer links only those before it. Games come last, so nothing else can know them.
rollcall_library(core core PUBLIC fmt::fmt Boost::headers)
rollcall_library(dice dice PUBLIC rollcall_core PRIVATE PkgConfig::sodium)
rollcall_library(log log PUBLIC rollcall_dice PRIVATE rollcall_schema PkgConfig::sodium)
rollcall_library(input input PUBLIC rollcall_dice PRIVATE tomlplusplus::tomlplusplus)
rollcall_library(engine engine PUBLIC rollcall_log rollcall_input)
rollcall_library(audit audit PUBLIC rollcall_engine PRIVATE PkgConfig::lua)
rollcall_library(study study PUBLIC rollcall_audit PRIVATE rapidcheck TBB::tbb)
