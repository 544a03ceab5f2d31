# The Debian package that `cpack` makes.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The rollcall contributors")
set(CPACK_PACKAGE_DESCRIPTION
    "Plays a scenario by the rules, writes a log that anyone can verify, rules on
disputes, gives exact odds, and shows what a revision of the rules changes.
With example scenarios, the log's schema, and a C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/package_staging.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Only a program that links the library needs the -dev packages, so a player is not made to install them.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_SUGGESTS
       bash-completion cmake g++ pkg-config libboost-dev libboost-program-options-dev libcapnp-dev libfmt-dev
       liblua5.4-dev libsodium-dev libtbb-dev libtomlplusplus-dev libutf8proc-dev libzip-dev
       libedit-dev nlohmann-json3-dev)

include(CPack)
