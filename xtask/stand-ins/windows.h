#pragma once
typedef unsigned int UINT;
typedef void *HANDLE;
typedef unsigned int DXGI_FORMAT;
typedef unsigned int D3DFORMAT;
