#pragma once
typedef unsigned int VASurfaceID;
typedef struct _VAImageFormat VAImageFormat;
