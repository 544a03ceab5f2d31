# engine.js and engine.wasm, which tools/app.sh packs into the browser app.
set(glue ${PROJECT_SOURCE_DIR}/lib/rollcall/app/wasm)

# All its code is in the libraries, but CMake wants a source.
file(CONFIGURE OUTPUT engine.cpp CONTENT "")
add_executable(engine ${PROJECT_BINARY_DIR}/engine.cpp)
target_link_libraries(engine PRIVATE rollcall_app rollcall_games)
set_target_properties(engine PROPERTIES LINK_DEPENDS "${glue}/imports.js;${glue}/interface.js")
target_link_options(engine PRIVATE
    # Above -O1 emscripten runs binaryen, which is slow, and too old in conda-forge's package.
    -O1 -Wl,--strip-all
    --no-entry -sEXPORTED_FUNCTIONS=_rollcall_answer,_malloc,_free
    --js-library=${glue}/imports.js --pre-js=${glue}/interface.js
    -sMODULARIZE -sEXPORT_NAME=createEngine -sINCOMING_MODULE_JS_API=instantiateWasm,print,printErr
    -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH
    # Lua's calls may nest 200 deep. With the stack below the data, to overrun it is a trap, and spoils nothing.
    -sSTACK_SIZE=4MB -Wl,--stack-first
    # It would otherwise compile its libraries for graphics, sound and sockets.
    -sAUTO_NATIVE_LIBRARIES=0 -sAUTO_JS_LIBRARIES=0)
