#pragma once
#include <windows.h>
typedef struct IDirect3DSurface9 IDirect3DSurface9;
