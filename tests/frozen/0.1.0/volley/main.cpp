#include "rollcall/main.h"

#include "volley.h"

int main(int argc, char** argv) { return rollcall::v1::main(argc, argv, {volley::game()}); }
