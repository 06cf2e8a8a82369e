// Generated from shaders/ by Slang 2026.14.1. Do not edit: run ./dev shaders.
// clang-format off
// NOLINTBEGIN
#pragma once

// The literals are longer than the 65536 characters that the standard asks a compiler to take.
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Woverlength-strings"
#endif

namespace taakit::generated {

inline constexpr const char* mslQualityCompute = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct taakit_Real4_0
{
    half2 x_0;
    half2 y_0;
    half2 z_0;
    half2 w_0;
};

struct TileSamples_0
{
    array<int, int(2)> starts_0;
    int stride_0;
    int2 first_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 nearnessOfInfinity_0;
    float4 toScreenX_0;
    float4 toScreenY_0;
    float4 toPhysicalX_0;
    float4 toPhysicalY_0;
    float4 toPreviousPhysicalX_0;
    float4 toPreviousPhysicalY_0;
    int2 lastInput_0;
    int2 outputSize_0;
    int2 colorOrigin_0;
    int2 depthOrigin_0;
    int2 velocityOrigin_0;
    int2 reactiveOrigin_0;
    int2 outputOrigin_0;
    int2 historyOrigin_0;
    int2 sampledDepthOrigin_0;
    int2 sampledVelocityOrigin_0;
    int2 jitterWhole_0;
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 beside_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float workingScale_0;
    float workingUnscale_0;
    float toneScale_0;
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float cycle_0;
    float multisampled_0;
    float sharpness_0;
    float dither_0;
    uint exposureChanged_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> historyColor_0;
    texture2d<float, access::sample> historyMoments_0;
    texture2d<float, access::sample> velocity_0;
    texture2d<float, access::sample> historySurface_0;
    texture2d<float, access::sample> color_0;
    texture2d<float, access::sample> depth_0;
    texture2d<float, access::sample> reactive_0;
    packed_float4 device* previousRateMap_0;
    sampler linearSampler_0;
    texture2d<float, access::write> output_0;
    texture2d<float, access::write> nextColor_0;
    texture2d<float, access::write> nextMoments_0;
    texture2d<float, access::write> nextSurface_0;
    array<float4, int(1)> threadgroup* tileAxes_0;
    array<half4, int(324)> threadgroup* tileColor_0;
    array<uint, int(325)> threadgroup* tileDepthKey_0;
};

taakit_Real4_0 taakit_Real4_x24init_0(half2 x_1, half2 y_1, half2 z_1, half2 w_1)
{
    thread taakit_Real4_0 _S1;
    (&_S1)->x_0 = x_1;
    (&_S1)->y_0 = y_1;
    (&_S1)->z_0 = z_1;
    (&_S1)->w_0 = w_1;
    return _S1;
}

struct taakit_Texel_0
{
    half4 color_1;
    uint depthKey_0;
};

taakit_Texel_0 taakit_Texel_x24init_0(half4 color_2, uint depthKey_1)
{
    thread taakit_Texel_0 _S2;
    (&_S2)->color_1 = color_2;
    (&_S2)->depthKey_0 = depthKey_1;
    return _S2;
}

taakit_Texel_0 TileSamples_texel_0(const TileSamples_0 thread* this_0, int lane_0, int index_0, KernelContext_0 thread* kernelContext_0)
{
    int at_0 = this_0->starts_0[lane_0] + index_0 / int(3) * this_0->stride_0 + index_0 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_0->tileColor_0)[at_0], (*kernelContext_0->tileDepthKey_0)[at_0]);
}

taakit_Real4_0 taakit_colorAt_0(const TileSamples_0 thread* samples_1, int index_1, KernelContext_0 thread* kernelContext_1)
{
    half2 _S3 = half2(0.0h) ;
    thread taakit_Real4_0 color_3 = taakit_Real4_x24init_0(_S3, _S3, _S3, _S3);
    taakit_Texel_0 _S4 = TileSamples_texel_0(samples_1, int(0), index_1, kernelContext_1);
    (&color_3)->x_0.x = _S4.color_1.x;
    (&color_3)->y_0.x = _S4.color_1.y;
    (&color_3)->z_0.x = _S4.color_1.z;
    (&color_3)->w_0.x = _S4.color_1.w;
    taakit_Texel_0 _S5 = TileSamples_texel_0(samples_1, int(1), index_1, kernelContext_1);
    (&color_3)->x_0.y = _S5.color_1.x;
    (&color_3)->y_0.y = _S5.color_1.y;
    (&color_3)->z_0.y = _S5.color_1.z;
    (&color_3)->w_0.y = _S5.color_1.w;
    return color_3;
}

taakit_Texel_0 TileSamples_texel_1(const TileSamples_0 thread* this_1, int lane_1, int index_2, KernelContext_0 thread* kernelContext_2)
{
    int at_1 = this_1->starts_0[lane_1] + index_2 / int(3) * this_1->stride_0 + index_2 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_2->tileColor_0)[at_1], (*kernelContext_2->tileDepthKey_0)[at_1]);
}

uint2 taakit_depthRange_0(const TileSamples_0 thread* samples_2, int lane_2, KernelContext_0 thread* kernelContext_3)
{
    taakit_Texel_0 _S6 = TileSamples_texel_1(samples_2, lane_2, int(4), kernelContext_3);
    uint2 _S7 = uint2(_S6.depthKey_0) ;
    taakit_Texel_0 _S8 = TileSamples_texel_1(samples_2, lane_2, int(0), kernelContext_3);
    uint _S9 = max(_S7.x, _S8.depthKey_0);
    uint _S10 = min(_S7.y, _S8.depthKey_0);
    taakit_Texel_0 _S11 = TileSamples_texel_1(samples_2, lane_2, int(1), kernelContext_3);
    uint _S12 = max(_S9, _S11.depthKey_0);
    uint _S13 = min(_S10, _S11.depthKey_0);
    taakit_Texel_0 _S14 = TileSamples_texel_1(samples_2, lane_2, int(2), kernelContext_3);
    uint _S15 = max(_S12, _S14.depthKey_0);
    uint _S16 = min(_S13, _S14.depthKey_0);
    taakit_Texel_0 _S17 = TileSamples_texel_1(samples_2, lane_2, int(3), kernelContext_3);
    uint _S18 = max(_S15, _S17.depthKey_0);
    uint _S19 = min(_S16, _S17.depthKey_0);
    taakit_Texel_0 _S20 = TileSamples_texel_1(samples_2, lane_2, int(4), kernelContext_3);
    uint _S21 = max(_S18, _S20.depthKey_0);
    uint _S22 = min(_S19, _S20.depthKey_0);
    taakit_Texel_0 _S23 = TileSamples_texel_1(samples_2, lane_2, int(5), kernelContext_3);
    uint _S24 = max(_S21, _S23.depthKey_0);
    uint _S25 = min(_S22, _S23.depthKey_0);
    taakit_Texel_0 _S26 = TileSamples_texel_1(samples_2, lane_2, int(6), kernelContext_3);
    uint _S27 = max(_S24, _S26.depthKey_0);
    uint _S28 = min(_S25, _S26.depthKey_0);
    taakit_Texel_0 _S29 = TileSamples_texel_1(samples_2, lane_2, int(7), kernelContext_3);
    uint _S30 = max(_S27, _S29.depthKey_0);
    uint _S31 = min(_S28, _S29.depthKey_0);
    taakit_Texel_0 _S32 = TileSamples_texel_1(samples_2, lane_2, int(8), kernelContext_3);
    uint _S33 = max(_S30, _S32.depthKey_0);
    uint _S34 = min(_S31, _S32.depthKey_0);
    uint _S35;
    if(_S33 <= (_S6.depthKey_0 + 8192U))
    {
        _S35 = _S6.depthKey_0;
    }
    else
    {
        _S35 = _S33;
    }
    return uint2(_S35, _S34);
}

struct taakit_SampledColors_0
{
    array<taakit_Real4_0, int(9)> colors_0;
    half2 offsetX_0;
    half2 offsetY_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_0;
    float2 offset_0;
};

taakit_SampledColors_0 taakit_SampledColors_x24init_0(const array<taakit_Real4_0, int(9)> thread* colors_1, half2 offsetX_1, half2 offsetY_1)
{
    thread taakit_SampledColors_0 _S36;
    (&_S36)->colors_0 = *colors_1;
    (&_S36)->offsetX_0 = offsetX_1;
    (&_S36)->offsetY_0 = offsetY_1;
    return _S36;
}

taakit_SampledColors_0 taakit_sampledColors_0(const TileSamples_0 thread* samples_3, const array<taakit_Footprint_0, int(2)> thread* footprints_0, KernelContext_0 thread* kernelContext_4)
{
    half2 _S37 = half2(0.0h) ;
    taakit_Real4_0 _S38 = { _S37, _S37, _S37, _S37 };
    thread array<taakit_Real4_0, int(9)> _S39;
    _S39[int(0)] = _S38;
    _S39[int(1)] = _S38;
    _S39[int(2)] = _S38;
    _S39[int(3)] = _S38;
    _S39[int(4)] = _S38;
    _S39[int(5)] = _S38;
    _S39[int(6)] = _S38;
    _S39[int(7)] = _S38;
    _S39[int(8)] = _S38;
    taakit_SampledColors_0 _S40 = taakit_SampledColors_x24init_0(&_S39, _S37, _S37);
    thread taakit_SampledColors_0 sampled_0 = _S40;
    taakit_Real4_0 _S41 = taakit_colorAt_0(samples_3, int(0), kernelContext_4);
    (&sampled_0)->colors_0[int(0)] = _S41;
    taakit_Real4_0 _S42 = taakit_colorAt_0(samples_3, int(1), kernelContext_4);
    (&sampled_0)->colors_0[int(1)] = _S42;
    taakit_Real4_0 _S43 = taakit_colorAt_0(samples_3, int(2), kernelContext_4);
    (&sampled_0)->colors_0[int(2)] = _S43;
    taakit_Real4_0 _S44 = taakit_colorAt_0(samples_3, int(3), kernelContext_4);
    (&sampled_0)->colors_0[int(3)] = _S44;
    taakit_Real4_0 _S45 = taakit_colorAt_0(samples_3, int(4), kernelContext_4);
    (&sampled_0)->colors_0[int(4)] = _S45;
    taakit_Real4_0 _S46 = taakit_colorAt_0(samples_3, int(5), kernelContext_4);
    (&sampled_0)->colors_0[int(5)] = _S46;
    taakit_Real4_0 _S47 = taakit_colorAt_0(samples_3, int(6), kernelContext_4);
    (&sampled_0)->colors_0[int(6)] = _S47;
    taakit_Real4_0 _S48 = taakit_colorAt_0(samples_3, int(7), kernelContext_4);
    (&sampled_0)->colors_0[int(7)] = _S48;
    taakit_Real4_0 _S49 = taakit_colorAt_0(samples_3, int(8), kernelContext_4);
    (&sampled_0)->colors_0[int(8)] = _S49;
    (&sampled_0)->offsetX_0.x = half((&(*footprints_0)[int(0)])->offset_0.x);
    (&sampled_0)->offsetY_0.x = half((&(*footprints_0)[int(0)])->offset_0.y);
    (&sampled_0)->offsetX_0.y = half((&(*footprints_0)[int(1)])->offset_0.x);
    (&sampled_0)->offsetY_0.y = half((&(*footprints_0)[int(1)])->offset_0.y);
    return sampled_0;
}

struct taakit_Resolved_0
{
    float4 output_1;
    float4 color_4;
    float4 moments_0;
    float4 surface_0;
    float depth_1;
};

struct taakit_Filters_0
{
    half2 meanWidth_0;
    half2 meanGrowth_0;
    half2 sharpSlope_0;
    half2 sharpCurve_0;
    half2 curvature_0;
    half2 blurWidth_0;
    half2 blurGrowth_0;
};

taakit_Filters_0 taakit_Filters_x24init_0(half2 meanWidth_1, half2 meanGrowth_1, half2 sharpSlope_1, half2 sharpCurve_1, half2 curvature_1, half2 blurWidth_1, half2 blurGrowth_1)
{
    thread taakit_Filters_0 _S50;
    (&_S50)->meanWidth_0 = meanWidth_1;
    (&_S50)->meanGrowth_0 = meanGrowth_1;
    (&_S50)->sharpSlope_0 = sharpSlope_1;
    (&_S50)->sharpCurve_0 = sharpCurve_1;
    (&_S50)->curvature_0 = curvature_1;
    (&_S50)->blurWidth_0 = blurWidth_1;
    (&_S50)->blurGrowth_0 = blurGrowth_1;
    return _S50;
}

taakit_Filters_0 taakit_QualityNetwork_filters_0()
{
    return taakit_Filters_x24init_0(half2(0.443115234375h) , half2(0.4921875h) , half2(0.39990234375h) , half2(0.60009765625h) , half2(0.712890625h) , half2(0.401123046875h) , half2(0.293212890625h) );
}

struct taakit_Surface_0
{
    half2 level_0;
    half2 speed_0;
    half2 checkpoint_0;
    half2 mismatch_0;
};

struct taakit_Geometry_0
{
    half2 offsetX_2;
    half2 offsetY_2;
    half2 blurX_0;
    half2 blurY_0;
    half2 speed_1;
    half2 slip_0;
    half2 level_1;
    half2 edge_0;
    half2 keep_0;
    half2 distrust_0;
    taakit_Surface_0 stored_0;
    array<float2, int(2)> motion_0;
    array<float2, int(2)> position_0;
    array<uint, int(2)> centreDepth_0;
    array<uint, int(2)> nearestDepth_0;
};

struct taakit_Moments_0
{
    half2 uncertainty_0;
    half2 translucency_0;
    half2 memory0_0;
    half2 memory1_0;
};

struct taakit_History_0
{
    taakit_Real4_0 color_5;
    array<taakit_Real4_0, int(4)> steps_0;
    taakit_Moments_0 moments_1;
    taakit_Moments_0 beside_1;
};

taakit_Surface_0 taakit_Surface_x24init_0(half2 level_2, half2 speed_2, half2 checkpoint_1, half2 mismatch_1)
{
    thread taakit_Surface_0 _S51;
    (&_S51)->level_0 = level_2;
    (&_S51)->speed_0 = speed_2;
    (&_S51)->checkpoint_0 = checkpoint_1;
    (&_S51)->mismatch_0 = mismatch_1;
    return _S51;
}

taakit_Geometry_0 taakit_Geometry_x24init_0(half2 offsetX_3, half2 offsetY_3, half2 blurX_1, half2 blurY_1, half2 speed_3, half2 slip_1, half2 level_3, half2 edge_1, half2 keep_1, half2 distrust_1, const taakit_Surface_0 thread* stored_1, const array<float2, int(2)> thread* motion_1, const array<float2, int(2)> thread* position_1, const array<uint, int(2)> thread* centreDepth_1, const array<uint, int(2)> thread* nearestDepth_1)
{
    thread taakit_Geometry_0 _S52;
    (&_S52)->offsetX_2 = offsetX_3;
    (&_S52)->offsetY_2 = offsetY_3;
    (&_S52)->blurX_0 = blurX_1;
    (&_S52)->blurY_0 = blurY_1;
    (&_S52)->speed_1 = speed_3;
    (&_S52)->slip_0 = slip_1;
    (&_S52)->level_1 = level_3;
    (&_S52)->edge_0 = edge_1;
    (&_S52)->keep_0 = keep_1;
    (&_S52)->distrust_0 = distrust_1;
    (&_S52)->stored_0 = *stored_1;
    (&_S52)->motion_0 = *motion_1;
    (&_S52)->position_0 = *position_1;
    (&_S52)->centreDepth_0 = *centreDepth_1;
    (&_S52)->nearestDepth_0 = *nearestDepth_1;
    return _S52;
}

int2 TileSamples_corner_0(const TileSamples_0 thread* this_2)
{
    return this_2->first_0;
}

float taakit_nearnessOf_0(uint depthKey_2)
{
    return (as_type<float>((depthKey_2 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S53, float _S54, KernelContext_0 thread* kernelContext_5)
{
    float _S55;
    if(_S54 == 0.0f)
    {
        _S55 = dot(kernelContext_5->constants_0->nearnessOfInfinity_0.xyw, float3(_S53, 1.0f));
    }
    else
    {
        _S55 = _S54;
    }
    return float4(_S53, _S55, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S56, float _S57, KernelContext_0 thread* kernelContext_6)
{
    float4 _S58 = taakit_pointAt_0(_S56, _S57, kernelContext_6);
    float change_0 = dot(kernelContext_6->constants_0->motionW_0, _S58);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_6->constants_0->motionX_0, _S58), dot(kernelContext_6->constants_0->motionY_0, _S58)) - _S56 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

int2 taakit_placeOf_0(uint depthKey_3)
{
    return int2(int(depthKey_3 & 31U), int((depthKey_3 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S59, texture2d<float, access::sample> _S60, float2 _S61, int2 _S62, uint _S63, KernelContext_0 thread* kernelContext_7)
{
    float nearness_0 = taakit_nearnessOf_0(_S63);
    float2 _S64 = taakit_cameraMotion_0(_S61, nearness_0, kernelContext_7);
    if(!taakit_has_0(_S59, 4U))
    {
        return _S64;
    }
    int3 _S65 = int3(_S62 + kernelContext_7->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S63), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S60).read(vec<uint,2>(((_S65)).xy), uint(((_S65)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_7->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_7->constants_0->velocityBias_0;
    if(!taakit_has_0(_S59, 8U))
    {
        return written_0;
    }
    uint _S66 = bits_0.x;
    bool sentinel_0;
    if((_S66 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S66))) / kernelContext_7->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S64, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_7->constants_0->velocityCoverage_0) == 1U)) ), _S64 + scaled_0, bool2(((kernelContext_7->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S67;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S67 = float2(1.0e+06f) ;
    }
    else
    {
        _S67 = motion_2;
    }
    return _S67;
}

struct taakit_Source_0
{
    float2 position_2;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_3;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_2, float4 y_2, float2 position_4)
{
    float2 cell_0 = clamp(position_4 * float2(x_2.x, y_2.x), float2(0.0f) , float2(x_2.y, y_2.y));
    float4 _S68 = float4(*(table_0+uint(floor(cell_0.x) + x_2.z))) ;
    floa)msl" R"msl(t4 _S69 = float4(*(table_0+uint(floor(cell_0.y) + y_2.z))) ;
    float2 beyond_0 = position_4 - float2(_S68.x, _S69.x);
    thread taakit_Mapped_0 mapped_0;
    float _S70;
    if((beyond_0.x) < 0.0f)
    {
        _S70 = _S68.z;
    }
    else
    {
        _S70 = _S68.w;
    }
    float _S71;
    if((beyond_0.y) < 0.0f)
    {
        _S71 = _S69.z;
    }
    else
    {
        _S71 = _S69.w;
    }
    float2 _S72 = float2(_S70, _S71);
    (&mapped_0)->slope_0 = _S72;
    (&mapped_0)->position_3 = float2(_S68.y, _S69.y) + beyond_0 * _S72;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S73, packed_float4 device* _S74, const taakit_Footprint_0 thread* _S75, float2 _S76, KernelContext_0 thread* kernelContext_8)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_2 = _S75->screen_0 + _S76;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S73, 2U))
    {
        taakit_Mapped_0 _S77 = taakit_mapThrough_0(_S74, kernelContext_8->constants_0->toPreviousPhysicalX_0, kernelContext_8->constants_0->toPreviousPhysicalY_0, (&source_0)->position_2 * kernelContext_8->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S77.slope_0 * kernelContext_8->constants_0->screenToPreviousScreen_0 * _S75->size_0;
        (&source_0)->position_2 = _S77.position_3;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_2))) < (as_type<uint2>((kernelContext_8->constants_0->previousSize_0))));
    return source_0;
}

float2 taakit_clampToHistory_0(float2 _S78, KernelContext_0 thread* kernelContext_9)
{
    return clamp(_S78, kernelContext_9->constants_0->firstHistory_0, kernelContext_9->constants_0->lastHistory_0);
}

float4 taakit_tap_0(texture2d<float, access::sample> _S79, texture2d<float, access::sample> _S80, texture2d<float, access::sample> _S81, texture2d<float, access::sample> _S82, texture2d<float, access::sample> _S83, packed_float4 device* _S84, sampler _S85, texture2d<float, access::sample> _S86, float2 _S87, KernelContext_0 thread* kernelContext_10)
{
    return ((_S86).sample((_S85), (_S87 * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0), level((0.0f))));
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

float3 taakit_expandAny_0(float3 c_0)
{
    float3 low_0 = min(c_0, float3(0.8888888955116272f) );
    float3 _S88 = float3(1.0f) ;
    return (low_0 + select(float3(0.0f) , exp((c_0 - low_0) * float3(9.0f) ) - _S88, c_0 > (float3(0.8888888955116272f) ))) / (_S88 - low_0);
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(8.0f) );
    float3 _S89 = float3(1.0f) ;
    float3 _S90 = float3(9.0f) ;
    return low_1 / (_S89 + low_1) + select(float3(0.0f) , log((_S89 + c_1) / _S90) / _S90, c_1 > (float3(8.0f) ));
}

float3 taakit_exposureGain_0(bool _S91, float4 _S92, KernelContext_0 thread* kernelContext_11)
{
    float3 _S93 = float3(kernelContext_11->constants_0->historyUnscale_0) ;
    float3 c_2 = clamp(_S92.xyz * _S93 / float3(max(1.0f - _S92.w, 0.00100000004749745f)) , float3(9.999999960041972e-13f) , float3(4.0f) );
    float3 gain_0;
    if(_S91)
    {
        gain_0 = float3(kernelContext_11->constants_0->historyExposure_0) ;
    }
    else
    {
        gain_0 = taakit_compressAny_0(taakit_expandAny_0(c_2) * float3(kernelContext_11->constants_0->historyExposure_0) ) / c_2;
    }
    return gain_0 * _S93 * float3(kernelContext_11->constants_0->workingScale_0) ;
}

bool taakit_fetchColors_0(uint _S94, texture2d<float, access::sample> _S95, texture2d<float, access::sample> _S96, texture2d<float, access::sample> _S97, texture2d<float, access::sample> _S98, texture2d<float, access::sample> _S99, packed_float4 device* _S100, sampler _S101, float2 _S102, array<float4, int(5)> thread* _S103, KernelContext_0 thread* kernelContext_12)
{
    float2 _S104 = float2(1.0f) ;
    float2 before_0 = max(_S102 - _S104, kernelContext_12->constants_0->firstHistory_0);
    float2 after_0 = min(_S102 + _S104, kernelContext_12->constants_0->lastHistory_0);
    float _S105 = _S102.y;
    float2 _S106 = float2(before_0.x, _S105);
    float2 _S107 = float2(after_0.x, _S105);
    float _S108 = _S102.x;
    float2 _S109 = float2(_S108, before_0.y);
    float2 _S110 = float2(_S108, after_0.y);
    float2 _S111 = kernelContext_12->constants_0->historyTexel_0;
    float2 _S112 = kernelContext_12->constants_0->historyCorner_0;
    uint4 bits_3 = (as_type<uint4>((((_S97).sample((_S101), (_S102 * kernelContext_12->constants_0->historyTexel_0 + kernelContext_12->constants_0->historyCorner_0), level((0.0f)))))));
    uint4 _S113 = max(uint4(int4(int(0)) ), bits_3);
    (*_S103)[int(0)] = (as_type<float4>((bits_3)));
    uint4 bits_4 = (as_type<uint4>((((_S97).sample((_S101), (_S106 * _S111 + _S112), level((0.0f)))))));
    uint4 _S114 = max(_S113, bits_4);
    (*_S103)[int(1)] = (as_type<float4>((bits_4)));
    uint4 bits_5 = (as_type<uint4>((((_S97).sample((_S101), (_S107 * _S111 + _S112), level((0.0f)))))));
    uint4 _S115 = max(_S114, bits_5);
    (*_S103)[int(2)] = (as_type<float4>((bits_5)));
    uint4 bits_6 = (as_type<uint4>((((_S97).sample((_S101), (_S109 * _S111 + _S112), level((0.0f)))))));
    uint4 _S116 = max(_S115, bits_6);
    (*_S103)[int(3)] = (as_type<float4>((bits_6)));
    uint4 bits_7 = (as_type<uint4>((((_S97).sample((_S101), (_S110 * _S111 + _S112), level((0.0f)))))));
    uint4 most_0 = max(_S116, bits_7);
    (*_S103)[int(4)] = (as_type<float4>((bits_7)));
    bool sound_0 = (taakit_largest_1(most_0)) <= (as_type<uint>((8192.0f)));
    if(sound_0 & ((kernelContext_12->constants_0->exposureChanged_0) != 0U))
    {
        float3 _S117 = taakit_exposureGain_0(taakit_has_0(_S94, 32U), (*_S103)[int(0)], kernelContext_12);
        float3 _S118 = float3(4096.0f) ;
        (*_S103)[int(0)].xyz = min((*_S103)[int(0)].xyz * _S117, _S118);
        (*_S103)[int(1)].xyz = min((*_S103)[int(1)].xyz * _S117, _S118);
        (*_S103)[int(2)].xyz = min((*_S103)[int(2)].xyz * _S117, _S118);
        (*_S103)[int(3)].xyz = min((*_S103)[int(3)].xyz * _S117, _S118);
        (*_S103)[int(4)].xyz = min((*_S103)[int(4)].xyz * _S117, _S118);
    }
    return sound_0;
}

int2 taakit_clampToInput_0(int2 _S119, KernelContext_0 thread* kernelContext_13)
{
    return clamp(_S119, int2(int(0)) , kernelContext_13->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_8, float limit_0)
{
    uint _S120;
    if(bits_8 > 2139095040U)
    {
        _S120 = 0U;
    }
    else
    {
        _S120 = min(bits_8, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S120)));
}

float taakit_levelOf_0(uint _S121, KernelContext_0 thread* kernelContext_14)
{
    float nearness_1 = taakit_nearnessOf_0(_S121);
    return saturate(1.0f + dot(kernelContext_14->constants_0->nearnessToLevel_0, float2(log2(nearness_1 + 1.00000000317107685e-30f), nearness_1 - 1.0f)));
}

half taakit_speedOf_0(float2 motion_3, const taakit_Footprint_0 thread* footprint_0)
{
    float2 texels_0 = abs(motion_3 / footprint_0->size_0);
    return half(saturate((texels_0.x + texels_0.y) / 16.0f));
}

taakit_Surface_0 taakit_surfaceOf_0(const taakit_Real4_0 thread* texel_0)
{
    return taakit_Surface_x24init_0(texel_0->x_0, texel_0->y_0, texel_0->z_0, texel_0->w_0);
}

bool2 taakit_isUncovered_0(const taakit_Geometry_0 thread* geometry_0)
{
    return (((&geometry_0->stored_0)->level_0 - geometry_0->level_1) > (half2(0.00588226318359375h) )) && ((abs((&geometry_0->stored_0)->speed_0 - geometry_0->speed_1)) > (half2(0.0625h) ));
}

taakit_Real4_0 taakit_real4_0(half2 x_3, half2 y_3, half2 z_2, half2 w_2)
{
    return taakit_Real4_x24init_0(x_3, y_3, z_2, w_2);
}

taakit_Real4_0 taakit_withEmptiness_0(const taakit_Real4_0 thread* sample_0)
{
    return taakit_real4_0(sample_0->x_0, sample_0->y_0, sample_0->z_0, saturate(- sample_0->w_0));
}

taakit_Real4_0 taakit_select_0(bool2 first_1, const taakit_Real4_0 thread* a_0, const taakit_Real4_0 thread* b_0)
{
    return taakit_real4_0(select(b_0->x_0, a_0->x_0, first_1), select(b_0->y_0, a_0->y_0, first_1), select(b_0->z_0, a_0->z_0, first_1), select(b_0->w_0, a_0->w_0, first_1));
}

taakit_Real4_0 taakit_x2D_0(const taakit_Real4_0 thread* a_1, const taakit_Real4_0 thread* b_1)
{
    return taakit_real4_0(a_1->x_0 - b_1->x_0, a_1->y_0 - b_1->y_0, a_1->z_0 - b_1->z_0, a_1->w_0 - b_1->w_0);
}

taakit_Moments_0 taakit_Moments_x24init_0(half2 uncertainty_1, half2 translucency_1, half2 memory0_1, half2 memory1_1)
{
    thread taakit_Moments_0 _S122;
    (&_S122)->uncertainty_0 = uncertainty_1;
    (&_S122)->translucency_0 = translucency_1;
    (&_S122)->memory0_0 = memory0_1;
    (&_S122)->memory1_0 = memory1_1;
    return _S122;
}

taakit_Moments_0 taakit_momentsOf_0(const taakit_Real4_0 thread* texel_1)
{
    return taakit_Moments_x24init_0(texel_1->x_0, texel_1->y_0, texel_1->z_0, texel_1->w_0);
}

taakit_History_0 taakit_History_x24init_0(const taakit_Real4_0 thread* color_6, const array<taakit_Real4_0, int(4)> thread* steps_1, const taakit_Moments_0 thread* moments_2, const taakit_Moments_0 thread* beside_2)
{
    thread taakit_History_0 _S123;
    (&_S123)->color_5 = *color_6;
    (&_S123)->steps_0 = *steps_1;
    (&_S123)->moments_1 = *moments_2;
    (&_S123)->beside_1 = *beside_2;
    return _S123;
}

taakit_History_0 taakit_reproject_0(uint _S124, texture2d<float, access::sample> _S125, texture2d<float, access::sample> _S126, texture2d<float, access::sample> _S127, texture2d<float, access::sample> _S128, texture2d<float, access::sample> _S129, packed_float4 device* _S130, sampler _S131, const TileSamples_0 thread* _S132, const array<taakit_Footprint_0, int(2)> thread* _S133, taakit_Geometry_0 thread* _S134, KernelContext_0 thread* kernelContext_15)
{
    half2 _S135 = half2(0.0h) ;
    float2 _S136 = float2(0.0f) ;
    thread taakit_Surface_0 _S137 = taakit_Surface_x24init_0(_S135, _S135, _S135, _S135);
    thread array<float2, int(2)> _S138;
    _S138[int(0)] = _S136;
    _S138[int(1)] = _S136;
    thread array<float2, int(2)> _S139;
    _S139[int(0)] = _S136;
    _S139[int(1)] = _S136;
    thread array<uint, int(2)> _S140;
    _S140[int(0)] = 0U;
    _S140[int(1)] = 0U;
    thread array<uint, int(2)> _S141;
    _S141[int(0)] = 0U;
    _S141[int(1)] = 0U;
    taakit_Geometry_0 _S142 = taakit_Geometry_x24init_0(_S135, _S135, _S135, _S135, _S135, _S135, _S135, _S135, _S135, _S135, &_S137, &_S138, &_S139, &_S140, &_S141);
    *_S134 = _S142;
    taakit_Real4_0 _S143 = { _S135, _S135, _S135, _S135 };
    thread array<taakit_Real4_0, int(5)> colors_2;
    colors_2[int(0)] = _S143;
    colors_2[int(1)] = _S143;
    colors_2[int(2)] = _S143;
    colors_2[int(3)] = _S143;
    colors_2[int(4)] = _S143;
    taakit_Real4_0 _S144 = taakit_Real4_x24init_0(_S135, _S135, _S135, _S135);
    thread taakit_Real4_0 moments_3 = _S144;
    thread taakit_Real4_0 beside_3 = _S144;
    thread taakit_Real4_0 surface_1 = _S144;
    uint2 _S145 = taakit_depthRange_0(_S132, int(0), kernelContext_15);
    int2 _S146 = TileSamples_corner_0(_S132);
    float2 _S147 = (&(*_S133)[int(0)])->screen_0;
    uint _S148 = _S145.x;
    float2 _S149 = taakit_findMotion_0(_S124, _S125, (&(*_S133)[int(0)])->screen_0, _S146, _S148, kernelContext_15);
    float2 motion_4 = taakit_tame_0(_S149);
    uint _S150 = _S145.y;
    float2 _S151 = taakit_findMotion_0(_S124, _S125, _S147, _S146, _S150, kernelContext_15);
    taakit_Source_0 _S152 = taakit_locateInHistory_0(_S124, _S130, &(*_S133)[int(0)], motion_4, kernelContext_15);
    float2 _S153 = float2(0.5f) ;
    float2 _S154 = taakit_clampToHistory_0(_S152.position_2 - _S153, kernelContext_15);
    float4 _S155 = taakit_tap_0(_S125, _S126, _S127, _S128, _S129, _S130, _S131, _S128, _S154, kernelContext_15);
    (&moments_3)->x_0.x = half(_S155.x);
    (&moments_3)->y_0.x = half(_S155.y);
    (&moments_3)->z_0.x = half(_S155.z);
    (&moments_3)->w_0.x = half(_S155.w);
    float4 _S156 = taakit_tap_0(_S125, _S126, _S127, _S128, _S129, _S130, _S131, _S129, _S154, kernelContext_15);
    (&surface_1)->x_0.x = half(_S156.x);
    (&surface_1)->y_0.x = half(_S156.y);
    (&surface_1)->z_0.x = half(_S156.z);
    (&surface_1)->w_0.x = half(_S156.w);
    float2 _S157 = kernelContext_15->constants_0->beside_0;
    float2 _S158 = taakit_clampToHistory_0(_S154 + kernelContext_15->constants_0->beside_0, kernelContext_15);
    float4 _S159 = taakit_tap_0(_S125, _S126, _S127, _S128, _S129, _S130, _S131, _S128, _S158, kernelContext_15);
    (&beside_3)->x_0.x = half(_S159.x);
    (&beside_3)->y_0.x = half(_S159.y);
    (&beside_3)->z_0.x = half(_S159.z);
    (&beside_3)->w_0.x = half(_S159.w);
    thread array<float4, int(5)> fetched_0;
    bool _S160 = taakit_fetchColors_0(_S124, _S125, _S126, _S127, _S128, _S129, _S130, _S131, _S154, &fetched_0, kernelContext_15);
    (&colors_2[int(0)])->x_0.x = half(fetched_0[int(0)].x);
    (&colors_2[int(0)])->y_0.x = half(fetched_0[int(0)].y);
    (&colors_2[int(0)])->z_0.x = half(fetched_0[int(0)].z);
    (&colors_2[int(0)])->w_0.x = half(fetched_0[int(0)].w);
    (&colors_2[int(1)])->x_0.x = half(fetched_0[int(1)].x);
    (&colors_2[int(1)])->y_0.x = half(fetched_0[int(1)].y);
    (&colors_2[int(1)])->z_0.x = half(fetched_0[int(1)].z);
    (&colors_2[int(1)])->w_0.x = half(fetched_0[int(1)].w);
    (&colors_2[int(2)])->x_0.x = half(fetched_0[int(2)].x);
    (&colors_2[int(2)])->y_0.x = half(fetched_0[int(2)].y);
    (&colors_2[int(2)])->z_0.x = half(fetched_0[int(2)].z);
    (&colors_2[int(2)])->w_0.x = half(fetched_0[int(2)].w);
    (&colors_2[int(3)])->x_0.x = half(fetched_0[int(3)].x);
    (&colors_2[int(3)])->y_0.x = half(fetched_0[int(3)].y);
    (&colors_2[int(3)])->z_0.x = half(fetched_0[int(3)].z);
    (&colors_2[int(3)])->w_0.x = half(fetched_0[int(3)].w);
    (&colors_2[int(4)])->x_0.x = half(fetched_0[int(4)].x);
    (&colors_2[int(4)])->y_0.x = half(fetched_0[int(4)].y);
    (&colors_2[int(4)])->z_0.x = half(fetched_0[int(4)].z);
    (&colors_2[int(4)])->w_0.x = half(fetched_0[int(4)].w);
    float keep_2;
    if((_S152.inside_0) & _S160)
    {
        keep_2 = _S152.density_0;
    }
    else
    {
        keep_2 = 0.0f;
    }
    bool _S161 = taakit_has_0(_S124, 16U);
    if(_S161)
    {
        int2 _S162 = taakit_clampToInput_0((&(*_S133)[int(0)])->centre_0, kernelContext_15);
        int3 _S163 = int3(_S162 + kernelContext_15->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S126).read(vec<uint,2>(((_S163)).xy), uint(((_S163)).z)).x)))), 1.0f);
        keep_2 = keep_2 * (1.0f - reactive_1 * reactive_1);
    }
    float2 _S164 = (&(*_S133)[int(0)])->offset_0;
    bool _S165 = taakit_has_0(_S124, 1U);
    float2 _S166;
    if(_S165)
    {
        _S166 = kernelContext_15->constants_0->outputPerInput_0;
    }
    else
    {
        _S166 = float2(1.0f) ;
    }
    float2 offset_1 = _S164 * _S166;
    float2 fraction_0 = _S154 - floor(_S154);
    float _S167 = taakit_levelOf_0(_S148, kernelContext_15);
    _S134->offsetX_2.x = half(offset_1.x);
    _S134->offsetY_2.x = half(offset_1.y);
    float _S168 = fraction_0.x;
    _S134->blurX_0.x = half(_S168 - _S168 * _S168);
    float _S169 = fraction_0.y;
    _S134->blurY_0.x = half(_S169 - _S169 * _S169);
    half _S170 = taakit_speedOf_0(motion_4, &(*_S133)[int(0)]);
    _S134->speed_1.x = _S170;
    half _S171 = taakit_speedOf_0(taakit_tame_0(_S151) - motion_4, &(*_S133)[int(0)]);
    _S134->slip_0.x = _S171;
    _S134->level_1.x = half(_S167);
    float _S172 = taakit_levelOf_0(_S150, kernelContext_15);
    _S134->edge_0.x = half(_S167 - _S172);
    _S134->keep_0.x = half(keep_2);
    _S134->motion_0[int(0)] = motion_4;
    _S134->position_0[int(0)] = _S154;
    taakit_Texel_0 _S1)msl" R"msl(73 = TileSamples_texel_0(_S132, int(0), int(4), kernelContext_15);
    _S134->centreDepth_0[int(0)] = _S173.depthKey_0;
    _S134->nearestDepth_0[int(0)] = _S148;
    uint2 _S174 = taakit_depthRange_0(_S132, int(1), kernelContext_15);
    float2 _S175 = (&(*_S133)[int(1)])->screen_0;
    uint _S176 = _S174.x;
    float2 _S177 = taakit_findMotion_0(_S124, _S125, (&(*_S133)[int(1)])->screen_0, _S146, _S176, kernelContext_15);
    float2 motion_5 = taakit_tame_0(_S177);
    uint _S178 = _S174.y;
    float2 _S179 = taakit_findMotion_0(_S124, _S125, _S175, _S146, _S178, kernelContext_15);
    taakit_Source_0 _S180 = taakit_locateInHistory_0(_S124, _S130, &(*_S133)[int(1)], motion_5, kernelContext_15);
    float2 _S181 = taakit_clampToHistory_0(_S180.position_2 - _S153, kernelContext_15);
    float4 _S182 = taakit_tap_0(_S125, _S126, _S127, _S128, _S129, _S130, _S131, _S128, _S181, kernelContext_15);
    (&moments_3)->x_0.y = half(_S182.x);
    (&moments_3)->y_0.y = half(_S182.y);
    (&moments_3)->z_0.y = half(_S182.z);
    (&moments_3)->w_0.y = half(_S182.w);
    float4 _S183 = taakit_tap_0(_S125, _S126, _S127, _S128, _S129, _S130, _S131, _S129, _S181, kernelContext_15);
    (&surface_1)->x_0.y = half(_S183.x);
    (&surface_1)->y_0.y = half(_S183.y);
    (&surface_1)->z_0.y = half(_S183.z);
    (&surface_1)->w_0.y = half(_S183.w);
    float2 _S184 = taakit_clampToHistory_0(_S181 + _S157, kernelContext_15);
    float4 _S185 = taakit_tap_0(_S125, _S126, _S127, _S128, _S129, _S130, _S131, _S128, _S184, kernelContext_15);
    (&beside_3)->x_0.y = half(_S185.x);
    (&beside_3)->y_0.y = half(_S185.y);
    (&beside_3)->z_0.y = half(_S185.z);
    (&beside_3)->w_0.y = half(_S185.w);
    thread array<float4, int(5)> fetched_1;
    bool _S186 = taakit_fetchColors_0(_S124, _S125, _S126, _S127, _S128, _S129, _S130, _S131, _S181, &fetched_1, kernelContext_15);
    (&colors_2[int(0)])->x_0.y = half(fetched_1[int(0)].x);
    (&colors_2[int(0)])->y_0.y = half(fetched_1[int(0)].y);
    (&colors_2[int(0)])->z_0.y = half(fetched_1[int(0)].z);
    (&colors_2[int(0)])->w_0.y = half(fetched_1[int(0)].w);
    (&colors_2[int(1)])->x_0.y = half(fetched_1[int(1)].x);
    (&colors_2[int(1)])->y_0.y = half(fetched_1[int(1)].y);
    (&colors_2[int(1)])->z_0.y = half(fetched_1[int(1)].z);
    (&colors_2[int(1)])->w_0.y = half(fetched_1[int(1)].w);
    (&colors_2[int(2)])->x_0.y = half(fetched_1[int(2)].x);
    (&colors_2[int(2)])->y_0.y = half(fetched_1[int(2)].y);
    (&colors_2[int(2)])->z_0.y = half(fetched_1[int(2)].z);
    (&colors_2[int(2)])->w_0.y = half(fetched_1[int(2)].w);
    (&colors_2[int(3)])->x_0.y = half(fetched_1[int(3)].x);
    (&colors_2[int(3)])->y_0.y = half(fetched_1[int(3)].y);
    (&colors_2[int(3)])->z_0.y = half(fetched_1[int(3)].z);
    (&colors_2[int(3)])->w_0.y = half(fetched_1[int(3)].w);
    (&colors_2[int(4)])->x_0.y = half(fetched_1[int(4)].x);
    (&colors_2[int(4)])->y_0.y = half(fetched_1[int(4)].y);
    (&colors_2[int(4)])->z_0.y = half(fetched_1[int(4)].z);
    (&colors_2[int(4)])->w_0.y = half(fetched_1[int(4)].w);
    if((_S180.inside_0) & _S186)
    {
        keep_2 = _S180.density_0;
    }
    else
    {
        keep_2 = 0.0f;
    }
    if(_S161)
    {
        int2 _S187 = taakit_clampToInput_0((&(*_S133)[int(1)])->centre_0, kernelContext_15);
        int3 _S188 = int3(_S187 + kernelContext_15->constants_0->reactiveOrigin_0, int(0));
        float reactive_2 = taakit_sanitizeBits_0((as_type<uint>((((_S126).read(vec<uint,2>(((_S188)).xy), uint(((_S188)).z)).x)))), 1.0f);
        keep_2 = keep_2 * (1.0f - reactive_2 * reactive_2);
    }
    float2 _S189 = (&(*_S133)[int(1)])->offset_0;
    if(_S165)
    {
        _S166 = kernelContext_15->constants_0->outputPerInput_0;
    }
    else
    {
        _S166 = float2(1.0f) ;
    }
    float2 offset_2 = _S189 * _S166;
    float2 fraction_1 = _S181 - floor(_S181);
    float _S190 = taakit_levelOf_0(_S176, kernelContext_15);
    _S134->offsetX_2.y = half(offset_2.x);
    _S134->offsetY_2.y = half(offset_2.y);
    float _S191 = fraction_1.x;
    _S134->blurX_0.y = half(_S191 - _S191 * _S191);
    float _S192 = fraction_1.y;
    _S134->blurY_0.y = half(_S192 - _S192 * _S192);
    half _S193 = taakit_speedOf_0(motion_5, &(*_S133)[int(1)]);
    _S134->speed_1.y = _S193;
    half _S194 = taakit_speedOf_0(taakit_tame_0(_S179) - motion_5, &(*_S133)[int(1)]);
    _S134->slip_0.y = _S194;
    _S134->level_1.y = half(_S190);
    float _S195 = taakit_levelOf_0(_S178, kernelContext_15);
    _S134->edge_0.y = half(_S190 - _S195);
    _S134->keep_0.y = half(keep_2);
    _S134->motion_0[int(1)] = motion_5;
    _S134->position_0[int(1)] = _S181;
    taakit_Texel_0 _S196 = TileSamples_texel_0(_S132, int(1), int(4), kernelContext_15);
    _S134->centreDepth_0[int(1)] = _S196.depthKey_0;
    _S134->nearestDepth_0[int(1)] = _S176;
    thread taakit_Real4_0 _S197 = surface_1;
    taakit_Surface_0 _S198 = taakit_surfaceOf_0(&_S197);
    _S134->stored_0 = _S198;
    thread taakit_Geometry_0 _S199 = *_S134;
    bool2 _S200 = taakit_isUncovered_0(&_S199);
    half2 _S201 = select(_S134->keep_0, _S135, _S200);
    _S134->keep_0 = _S201;
    bool2 dropped_0 = _S201 == (half2(0.0h) );
    if(taakit_has_0(_S124, 18U))
    {
        _S134->distrust_0 = select(half2(1.0h)  - _S134->keep_0, _S135, dropped_0);
    }
    if(any(dropped_0))
    {
        taakit_Real4_0 _S202 = taakit_colorAt_0(_S132, int(4), kernelContext_15);
        thread taakit_Real4_0 _S203 = _S202;
        taakit_Real4_0 _S204 = taakit_withEmptiness_0(&_S203);
        half2 _S205 = half2(1.0h) ;
        half2 _S206 = half2(0.5h) ;
        taakit_Real4_0 fresh_0 = taakit_real4_0(_S205, _S135, _S206, _S206);
        thread taakit_Real4_0 _S207 = _S204;
        thread taakit_Real4_0 _S208 = colors_2[int(0)];
        taakit_Real4_0 _S209 = taakit_select_0(dropped_0, &_S207, &_S208);
        colors_2[int(0)] = _S209;
        thread taakit_Real4_0 _S210 = _S204;
        thread taakit_Real4_0 _S211 = colors_2[int(1)];
        taakit_Real4_0 _S212 = taakit_select_0(dropped_0, &_S210, &_S211);
        colors_2[int(1)] = _S212;
        thread taakit_Real4_0 _S213 = _S204;
        thread taakit_Real4_0 _S214 = colors_2[int(2)];
        taakit_Real4_0 _S215 = taakit_select_0(dropped_0, &_S213, &_S214);
        colors_2[int(2)] = _S215;
        thread taakit_Real4_0 _S216 = _S204;
        thread taakit_Real4_0 _S217 = colors_2[int(3)];
        taakit_Real4_0 _S218 = taakit_select_0(dropped_0, &_S216, &_S217);
        colors_2[int(3)] = _S218;
        thread taakit_Real4_0 _S219 = _S204;
        thread taakit_Real4_0 _S220 = colors_2[int(4)];
        taakit_Real4_0 _S221 = taakit_select_0(dropped_0, &_S219, &_S220);
        colors_2[int(4)] = _S221;
        thread taakit_Real4_0 _S222 = fresh_0;
        thread taakit_Real4_0 _S223 = moments_3;
        taakit_Real4_0 _S224 = taakit_select_0(dropped_0, &_S222, &_S223);
        moments_3 = _S224;
        thread taakit_Real4_0 _S225 = fresh_0;
        thread taakit_Real4_0 _S226 = beside_3;
        taakit_Real4_0 _S227 = taakit_select_0(dropped_0, &_S225, &_S226);
        beside_3 = _S227;
        thread taakit_Real4_0 _S228 = taakit_real4_0(_S134->level_1, _S134->speed_1, _S135, _S205);
        thread taakit_Real4_0 _S229 = surface_1;
        taakit_Real4_0 _S230 = taakit_select_0(dropped_0, &_S228, &_S229);
        thread taakit_Real4_0 _S231 = _S230;
        taakit_Surface_0 _S232 = taakit_surfaceOf_0(&_S231);
        _S134->stored_0 = _S232;
        _S134->blurX_0 = select(_S134->blurX_0, _S135, dropped_0);
        _S134->blurY_0 = select(_S134->blurY_0, _S135, dropped_0);
    }
    thread taakit_Real4_0 _S233 = colors_2[int(1)];
    thread taakit_Real4_0 _S234 = colors_2[int(0)];
    taakit_Real4_0 _S235 = taakit_x2D_0(&_S233, &_S234);
    thread taakit_Real4_0 _S236 = colors_2[int(2)];
    thread taakit_Real4_0 _S237 = colors_2[int(0)];
    taakit_Real4_0 _S238 = taakit_x2D_0(&_S236, &_S237);
    thread taakit_Real4_0 _S239 = colors_2[int(3)];
    thread taakit_Real4_0 _S240 = colors_2[int(0)];
    taakit_Real4_0 _S241 = taakit_x2D_0(&_S239, &_S240);
    thread taakit_Real4_0 _S242 = colors_2[int(4)];
    thread taakit_Real4_0 _S243 = colors_2[int(0)];
    taakit_Real4_0 _S244 = taakit_x2D_0(&_S242, &_S243);
    thread taakit_Real4_0 _S245 = moments_3;
    taakit_Moments_0 _S246 = taakit_momentsOf_0(&_S245);
    thread taakit_Real4_0 _S247 = beside_3;
    taakit_Moments_0 _S248 = taakit_momentsOf_0(&_S247);
    thread taakit_Real4_0 _S249 = colors_2[int(0)];
    thread array<taakit_Real4_0, int(4)> _S250;
    _S250[int(0)] = _S235;
    _S250[int(1)] = _S238;
    _S250[int(2)] = _S241;
    _S250[int(3)] = _S244;
    thread taakit_Moments_0 _S251 = _S246;
    thread taakit_Moments_0 _S252 = _S248;
    taakit_History_0 _S253 = taakit_History_x24init_0(&_S249, &_S250, &_S251, &_S252);
    return _S253;
}

taakit_Real4_0 taakit_x2A_0(half2 a_2, const taakit_Real4_0 thread* b_2)
{
    return taakit_real4_0(a_2 * b_2->x_0, a_2 * b_2->y_0, a_2 * b_2->z_0, a_2 * b_2->w_0);
}

taakit_Real4_0 taakit_sides_0(half2 shiftX_0, half2 shiftY_0, half2 widthX_0, half2 widthY_0)
{
    half2 _S254 = half2(0.5h) ;
    thread taakit_Real4_0 _S255 = taakit_real4_0(widthX_0 - shiftX_0, widthX_0 + shiftX_0, widthY_0 - shiftY_0, widthY_0 + shiftY_0);
    taakit_Real4_0 _S256 = taakit_x2A_0(_S254, &_S255);
    return _S256;
}

taakit_Real4_0 taakit_x2A_1(half2 a_3, const taakit_Real4_0 thread* b_3)
{
    return taakit_real4_0(a_3 * b_3->x_0, a_3 * b_3->y_0, a_3 * b_3->z_0, a_3 * b_3->w_0);
}

taakit_Real4_0 taakit_x2B_0(const taakit_Real4_0 thread* a_4, const taakit_Real4_0 thread* b_4)
{
    return taakit_real4_0(a_4->x_0 + b_4->x_0, a_4->y_0 + b_4->y_0, a_4->z_0 + b_4->z_0, a_4->w_0 + b_4->w_0);
}

taakit_Real4_0 taakit_min_0(const taakit_Real4_0 thread* a_5, const taakit_Real4_0 thread* b_5)
{
    return taakit_real4_0(min(a_5->x_0, b_5->x_0), min(a_5->y_0, b_5->y_0), min(a_5->z_0, b_5->z_0), min(a_5->w_0, b_5->w_0));
}

taakit_Real4_0 taakit_max_0(const taakit_Real4_0 thread* a_6, const taakit_Real4_0 thread* b_6)
{
    return taakit_real4_0(max(a_6->x_0, b_6->x_0), max(a_6->y_0, b_6->y_0), max(a_6->z_0, b_6->z_0), max(a_6->w_0, b_6->w_0));
}

struct taakit_Neighbourhood_0
{
    taakit_Real4_0 centre_1;
    taakit_Real4_0 sharp_0;
    taakit_Real4_0 mean_0;
    taakit_Real4_0 low_2;
    taakit_Real4_0 high_0;
    half2 translucency_2;
    half2 lowAlpha_0;
    half2 highAlpha_0;
};

taakit_Neighbourhood_0 taakit_Neighbourhood_x24init_0(const taakit_Real4_0 thread* centre_2, const taakit_Real4_0 thread* sharp_1, const taakit_Real4_0 thread* mean_1, const taakit_Real4_0 thread* low_3, const taakit_Real4_0 thread* high_1, half2 translucency_3, half2 lowAlpha_1, half2 highAlpha_1)
{
    thread taakit_Neighbourhood_0 _S257;
    (&_S257)->centre_1 = *centre_2;
    (&_S257)->sharp_0 = *sharp_1;
    (&_S257)->mean_0 = *mean_1;
    (&_S257)->low_2 = *low_3;
    (&_S257)->high_0 = *high_1;
    (&_S257)->translucency_2 = translucency_3;
    (&_S257)->lowAlpha_0 = lowAlpha_1;
    (&_S257)->highAlpha_0 = highAlpha_1;
    return _S257;
}

taakit_Real4_0 taakit_toneWeights_0(KernelContext_0 thread* kernelContext_16)
{
    half2 _S258 = half2(half(kernelContext_16->constants_0->toneScale_0)) ;
    return taakit_real4_0(half2(0.300048828125h)  * _S258, half2(0.5498046875h)  * _S258, half2(0.1500244140625h)  * _S258, half2(-0.25h) );
}

taakit_Real4_0 taakit_abs_0(const taakit_Real4_0 thread* a_7)
{
    return taakit_real4_0(abs(a_7->x_0), abs(a_7->y_0), abs(a_7->z_0), abs(a_7->w_0));
}

half2 taakit_dot_0(const taakit_Real4_0 thread* a_8, const taakit_Real4_0 thread* b_7)
{
    return a_8->x_0 * b_7->x_0 + a_8->y_0 * b_7->y_0 + a_8->z_0 * b_7->z_0 + a_8->w_0 * b_7->w_0;
}

half2 taakit_brightnessOf_0(const taakit_Real4_0 thread* tone_0, const taakit_Neighbourhood_0 thread* around_0)
{
    taakit_Real4_0 _S259 = taakit_abs_0(tone_0);
    thread taakit_Real4_0 _S260 = _S259;
    half2 _S261 = taakit_dot_0(&_S260, &around_0->mean_0);
    return max(_S261, half2(0.0h) ) + half2(0.00200080871582031h) ;
}

half2 taakit_logarithm_0(half2 size_1)
{
    return log2(saturate(size_1 + half2(0.00200080871582031h) ));
}

taakit_Surface_0 taakit_updateSurface_0(const taakit_Neighbourhood_0 thread* _S262, const taakit_Geometry_0 thread* _S263, KernelContext_0 thread* kernelContext_17)
{
    taakit_Real4_0 _S264 = taakit_toneWeights_0(kernelContext_17);
    thread taakit_Real4_0 _S265 = _S264;
    half2 _S266 = taakit_brightnessOf_0(&_S265, _S262);
    half2 lightness_0 = saturate(sqrt(_S266));
    bool2 between_0 = bool2(((kernelContext_17->constants_0->cycleCheck_0) == 0U)) ;
    return taakit_Surface_x24init_0(_S263->level_1, _S263->speed_1, select(lightness_0, (&_S263->stored_0)->checkpoint_0, between_0), select(select(half2(1.0h) , half2(1.0h)  + taakit_logarithm_0(half2(4.0h)  * max(abs(lightness_0 - (&_S263->stored_0)->checkpoint_0) - half2(0.00196075439453125h) , half2(0.0h) )) * half2(0.111083984375h) , bool2(((kernelContext_17->constants_0->cycleCheck_0) == 1U)) ), (&_S263->stored_0)->mismatch_0, between_0));
}

struct taakit_Features_0
{
    array<half2, int(31)> values_0;
};

half2 taakit_upscaleOf_0(uint _S267, KernelContext_0 thread* kernelContext_18)
{
    half2 _S268;
    if(taakit_has_0(_S267, 1U))
    {
        _S268 = half2(half(kernelContext_18->constants_0->upscale_0)) ;
    }
    else
    {
        _S268 = half2(0.0h) ;
    }
    return _S268;
}

taakit_Real4_0 taakit_blurWeights_0(const taakit_Filters_0 thread* filters_0, half2 upscale_1, const taakit_Geometry_0 thread* geometry_1)
{
    half2 width_0 = filters_0->blurWidth_0 + filters_0->blurGrowth_0 * upscale_1;
    half2 _S269 = half2(0.5h) ;
    half2 _S270 = width_0 - geometry_1->blurX_0;
    half2 _S271 = width_0 - geometry_1->blurY_0;
    thread taakit_Real4_0 _S272 = taakit_real4_0(_S270, _S270, _S271, _S271);
    taakit_Real4_0 _S273 = taakit_x2A_1(_S269, &_S272);
    return _S273;
}

taakit_Real4_0 taakit_predictionWeights_0(const taakit_Filters_0 thread* filters_1, const taakit_Geometry_0 thread* geometry_2)
{
    half2 _S274 = half2(-1.0h) ;
    half2 _S275 = half2(1.0h) ;
    half2 x_4 = clamp(geometry_2->offsetX_2, _S274, _S275);
    half2 y_4 = clamp(geometry_2->offsetY_2, _S274, _S275);
    half2 _S276 = half2(0.08331298828125h) ;
    return taakit_sides_0(- x_4, - y_4, filters_1->curvature_0 * (x_4 * x_4 - _S276), filters_1->curvature_0 * (y_4 * y_4 - _S276));
}

taakit_Real4_0 taakit_real4_1(half2 all_0)
{
    return taakit_real4_0(all_0, all_0, all_0, all_0);
}

taakit_Real4_0 taakit_clamp_0(const taakit_Real4_0 thread* a_9, const taakit_Real4_0 thread* low_4, const taakit_Real4_0 thread* high_2)
{
    taakit_Real4_0 _S277 = taakit_max_0(a_9, low_4);
    thread taakit_Real4_0 _S278 = _S277;
    taakit_Real4_0 _S279 = taakit_min_0(&_S278, high_2);
    return _S279;
}

taakit_Features_0 taakit_Features_x24init_0(const array<half2, int(31)> thread* values_1)
{
    thread taakit_Features_0 _S280;
    (&_S280)->values_0 = *values_1;
    return _S280;
}

taakit_Features_0 taakit_describe_0(uint _S281, const taakit_Filters_0 thread* _S282, const taakit_Neighbourhood_0 thread* _S283, const taakit_History_0 thread* _S284, const taakit_Geometry_0 thread* _S285, half2 _S286, KernelContext_0 thread* kernelContext_19)
{
    taakit_Real4_0 _S287 = taakit_toneWeights_0(kernelContext_19);
    thread taakit_Real4_0 _S288 = _S287;
    taakit_Real4_0 _S289 = taakit_abs_0(&_S288);
    half2 _S290 = taakit_upscaleOf_0(_S281, kernelContext_19);
    thread taakit_Real4_0 _S291 = _S287;
    half2 _S292 = taakit_brightnessOf_0(&_S291, _S283);
    half2 _S293 = half2(0.5h) ;
    half2 gain_1 = _S293 * rsqrt(_S292);
    half2 strict_0 = gain_1 * half2(half(kernelContext_19->constants_0->strictness_0)) ;
    thread taakit_Real4_0 _S294 = _S287;
    half2 _S295 = taakit_dot_0(&_S294, &_S284->steps_0[int(0)]);
    thread taakit_Real4_0 _S296 = _S287;
    half2)msl" R"msl( _S297 = taakit_dot_0(&_S296, &_S284->steps_0[int(1)]);
    thread taakit_Real4_0 _S298 = _S287;
    half2 _S299 = taakit_dot_0(&_S298, &_S284->steps_0[int(2)]);
    thread taakit_Real4_0 _S300 = _S287;
    half2 _S301 = taakit_dot_0(&_S300, &_S284->steps_0[int(3)]);
    taakit_Real4_0 steps_2 = taakit_real4_0(_S295, _S297, _S299, _S301);
    taakit_Real4_0 _S302 = taakit_x2D_0(&_S283->mean_0, &_S284->color_5);
    taakit_Real4_0 _S303 = taakit_x2D_0(&_S283->high_0, &_S283->low_2);
    thread taakit_Real4_0 _S304 = _S289;
    thread taakit_Real4_0 _S305 = _S303;
    half2 _S306 = taakit_dot_0(&_S304, &_S305);
    half2 contrast_0 = _S306 * gain_1;
    taakit_Real4_0 _S307 = taakit_x2D_0(&_S283->centre_1, &_S283->mean_0);
    thread taakit_Real4_0 _S308 = _S287;
    thread taakit_Real4_0 _S309 = _S307;
    half2 _S310 = taakit_dot_0(&_S308, &_S309);
    thread taakit_Real4_0 _S311 = _S287;
    thread taakit_Real4_0 _S312 = _S302;
    half2 _S313 = taakit_dot_0(&_S311, &_S312);
    taakit_Real4_0 _S314 = taakit_blurWeights_0(_S282, _S290, _S285);
    thread taakit_Real4_0 _S315 = _S314;
    thread taakit_Real4_0 _S316 = steps_2;
    half2 _S317 = taakit_dot_0(&_S315, &_S316);
    half2 drift_0 = _S313 - _S317;
    half2 _S318 = _S313 + _S310;
    taakit_Real4_0 _S319 = taakit_predictionWeights_0(_S282, _S285);
    thread taakit_Real4_0 _S320 = _S319;
    thread taakit_Real4_0 _S321 = steps_2;
    half2 _S322 = taakit_dot_0(&_S320, &_S321);
    half2 surprise_0 = _S318 - _S322;
    half2 reach_0 = max(abs(_S285->offsetX_2), abs(_S285->offsetY_2));
    half2 _S323 = half2(half(kernelContext_19->constants_0->multisampled_0)) ;
    half2 _S324 = half2(half(kernelContext_19->constants_0->cycle_0)) ;
    half2 _S325 = half2(2.0h) ;
    half2 _S326 = min(_S285->offsetX_2 * _S285->offsetX_2 + _S285->offsetY_2 * _S285->offsetY_2, _S325);
    half2 _S327;
    if(taakit_has_0(_S281, 1U))
    {
        _S327 = saturate(half2(3.0h)  * reach_0 - half2(1.5h) );
    }
    else
    {
        _S327 = half2(0.0h) ;
    }
    half2 _S328 = _S285->distrust_0;
    half2 _S329 = _S285->blurX_0 + _S285->blurY_0;
    half2 _S330 = _S285->speed_1;
    half2 _S331 = log2(_S285->speed_1 + half2(0.00050020217895508h) );
    half2 _S332 = half2(2.0h) ;
    half2 _S333 = taakit_logarithm_0(_S332 * _S285->slip_0);
    half2 _S334 = taakit_logarithm_0(half2(8.0h)  * _S285->edge_0);
    half2 _S335 = log2(min(_S292, _S325));
    half2 _S336 = taakit_logarithm_0(_S293 * contrast_0);
    half2 _S337 = taakit_logarithm_0(abs(_S310) * gain_1);
    taakit_Real4_0 _S338 = taakit_x2B_0(&_S283->low_2, &_S283->high_0);
    thread taakit_Real4_0 _S339 = _S287;
    thread taakit_Real4_0 _S340 = _S338;
    half2 _S341 = taakit_dot_0(&_S339, &_S340);
    thread taakit_Real4_0 _S342 = _S287;
    half2 _S343 = taakit_dot_0(&_S342, &_S283->mean_0);
    half2 _S344 = taakit_logarithm_0(abs(_S341 - _S332 * _S343) * gain_1);
    taakit_Real4_0 _S345 = taakit_real4_1(half2(0.25h)  * gain_1);
    thread taakit_Real4_0 _S346 = steps_2;
    taakit_Real4_0 _S347 = taakit_abs_0(&_S346);
    thread taakit_Real4_0 _S348 = _S345;
    thread taakit_Real4_0 _S349 = _S347;
    half2 _S350 = taakit_dot_0(&_S348, &_S349);
    half2 _S351 = taakit_logarithm_0(_S350);
    half2 _S352 = (&_S284->moments_1)->uncertainty_0;
    half2 _S353 = (&_S284->moments_1)->memory0_0;
    half2 _S354 = (&_S284->moments_1)->memory1_0;
    half2 _S355 = abs((&_S284->moments_1)->memory0_0 - _S293);
    thread taakit_Real4_0 _S356 = _S302;
    taakit_Real4_0 _S357 = taakit_abs_0(&_S356);
    thread taakit_Real4_0 _S358 = _S289;
    thread taakit_Real4_0 _S359 = _S357;
    half2 _S360 = taakit_dot_0(&_S358, &_S359);
    half2 _S361 = taakit_logarithm_0(_S360 * strict_0);
    taakit_Real4_0 _S362 = taakit_clamp_0(&_S284->color_5, &_S283->low_2, &_S283->high_0);
    thread taakit_Real4_0 _S363 = _S362;
    taakit_Real4_0 _S364 = taakit_x2D_0(&_S363, &_S284->color_5);
    thread taakit_Real4_0 _S365 = _S364;
    taakit_Real4_0 _S366 = taakit_abs_0(&_S365);
    thread taakit_Real4_0 _S367 = _S289;
    thread taakit_Real4_0 _S368 = _S366;
    half2 _S369 = taakit_dot_0(&_S367, &_S368);
    half2 _S370 = taakit_logarithm_0(_S369 * strict_0);
    half2 _S371 = taakit_logarithm_0(abs(drift_0) * strict_0);
    half2 _S372 = saturate(_S293 + clamp(drift_0 * strict_0, half2(-1.0h) , half2(1.0h) ) / (min(contrast_0, _S325) + half2(0.0200042724609375h) ));
    half2 _S373 = taakit_logarithm_0(abs(surprise_0) * strict_0);
    half2 _S374 = taakit_logarithm_0(abs(surprise_0 - drift_0) * strict_0);
    half2 _S375 = saturate(_S293 + half2(16.0h)  * ((&_S285->stored_0)->level_0 - _S285->level_1));
    half2 _S376 = taakit_logarithm_0(abs((&_S285->stored_0)->speed_0 - _S330));
    thread array<half2, int(31)> _S377;
    _S377[int(0)] = _S323;
    _S377[int(1)] = _S324;
    _S377[int(2)] = _S290;
    _S377[int(3)] = _S326;
    _S377[int(4)] = _S327;
    _S377[int(5)] = _S328;
    _S377[int(6)] = _S329;
    _S377[int(7)] = _S331;
    _S377[int(8)] = _S333;
    _S377[int(9)] = _S334;
    _S377[int(10)] = _S335;
    _S377[int(11)] = _S336;
    _S377[int(12)] = _S337;
    _S377[int(13)] = _S344;
    _S377[int(14)] = _S351;
    _S377[int(15)] = _S352;
    _S377[int(16)] = _S353;
    _S377[int(17)] = _S354;
    _S377[int(18)] = _S355;
    _S377[int(19)] = _S361;
    _S377[int(20)] = _S370;
    _S377[int(21)] = _S371;
    _S377[int(22)] = _S372;
    _S377[int(23)] = _S373;
    _S377[int(24)] = _S374;
    _S377[int(25)] = _S375;
    _S377[int(26)] = _S376;
    _S377[int(27)] = _S286;
    _S377[int(28)] = (&_S284->beside_1)->uncertainty_0;
    _S377[int(29)] = (&_S284->beside_1)->memory0_0;
    _S377[int(30)] = (&_S284->beside_1)->memory1_0;
    taakit_Features_0 _S378 = taakit_Features_x24init_0(&_S377);
    return _S378;
}

struct taakit_Decision_0
{
    half2 forget_0;
    half2 sampleWeight_0;
    half2 clip_0;
    half2 follow_0;
    half2 restore_0;
    half2 interpolate_0;
    half2 soften_0;
    half2 target0_0;
    half2 rate0_0;
    half2 target1_0;
    half2 rate1_0;
};

taakit_Decision_0 taakit_Decision_x24init_0(half2 forget_1, half2 sampleWeight_1, half2 clip_1, half2 follow_1, half2 restore_1, half2 interpolate_1, half2 soften_1, half2 target0_1, half2 rate0_1, half2 target1_1, half2 rate1_1)
{
    thread taakit_Decision_0 _S379;
    (&_S379)->forget_0 = forget_1;
    (&_S379)->sampleWeight_0 = sampleWeight_1;
    (&_S379)->clip_0 = clip_1;
    (&_S379)->follow_0 = follow_1;
    (&_S379)->restore_0 = restore_1;
    (&_S379)->interpolate_0 = interpolate_1;
    (&_S379)->soften_0 = soften_1;
    (&_S379)->target0_0 = target0_1;
    (&_S379)->rate0_0 = rate0_1;
    (&_S379)->target1_0 = target1_1;
    (&_S379)->rate1_0 = rate1_1;
    return _S379;
}

taakit_Decision_0 taakit_QualityNetwork_decide_0(const taakit_Features_0 thread* features_1)
{
    half2 h1_0 = saturate(half2(1.9833984375h)  - half2(1.5361328125h)  * features_1->values_0[int(0)] - half2(1.7666015625h)  * features_1->values_0[int(5)] - half2(1.9248046875h)  * features_1->values_0[int(6)] + half2(0.1517333984375h)  * features_1->values_0[int(7)] + half2(0.26611328125h)  * features_1->values_0[int(12)] - half2(0.07720947265625h)  * features_1->values_0[int(13)] - half2(1.845703125h)  * features_1->values_0[int(16)] - half2(1.130859375h)  * features_1->values_0[int(18)] - half2(0.267333984375h)  * features_1->values_0[int(20)] - half2(0.99755859375h)  * features_1->values_0[int(22)] - half2(0.2342529296875h)  * features_1->values_0[int(24)] + half2(0.1304931640625h)  * features_1->values_0[int(26)] - half2(1.88671875h)  * features_1->values_0[int(29)] + half2(1.05078125h)  * features_1->values_0[int(30)]);
    half2 h2_0 = saturate(half2(-2.064453125h)  + half2(1.3603515625h)  * features_1->values_0[int(0)] + half2(2.376953125h)  * features_1->values_0[int(16)] + half2(2.35546875h)  * features_1->values_0[int(29)]);
    half2 h3_0 = saturate(half2(1.2509765625h)  + half2(0.5185546875h)  * features_1->values_0[int(0)] + half2(0.63671875h)  * features_1->values_0[int(2)] - half2(0.6748046875h)  * features_1->values_0[int(3)] + half2(1.6318359375h)  * features_1->values_0[int(6)] - half2(0.07403564453125h)  * features_1->values_0[int(8)] + half2(0.1026611328125h)  * features_1->values_0[int(10)] + half2(0.171142578125h)  * features_1->values_0[int(11)] - half2(0.08685302734375h)  * features_1->values_0[int(13)] - half2(0.2310791015625h)  * features_1->values_0[int(14)] - half2(0.8349609375h)  * features_1->values_0[int(22)] + half2(0.08990478515625h)  * features_1->values_0[int(23)] - half2(0.51171875h)  * features_1->values_0[int(25)] + half2(0.08416748046875h)  * features_1->values_0[int(26)] - half2(1.0732421875h)  * features_1->values_0[int(28)]);
    half2 h5_0 = saturate(half2(0.30712890625h)  - half2(1.4697265625h)  * features_1->values_0[int(0)] + half2(0.06500244140625h)  * features_1->values_0[int(7)] + half2(0.58203125h)  * features_1->values_0[int(27)]);
    half2 _S380 = half2(0.1346435546875h)  * features_1->values_0[int(8)];
    half2 h6_0 = saturate(half2(-0.87158203125h)  - half2(0.2257080078125h)  * features_1->values_0[int(1)] - half2(0.1549072265625h)  * features_1->values_0[int(7)] + _S380 + half2(2.37890625h)  * features_1->values_0[int(17)] - half2(2.78515625h)  * features_1->values_0[int(18)]);
    half2 h7_0 = saturate(half2(-2.89453125h)  + half2(0.06298828125h)  * features_1->values_0[int(7)] - half2(0.08245849609375h)  * features_1->values_0[int(8)] + half2(0.042999267578125h)  * features_1->values_0[int(9)] - half2(0.10968017578125h)  * features_1->values_0[int(14)] + half2(0.96435546875h)  * features_1->values_0[int(15)] + half2(0.65625h)  * features_1->values_0[int(16)] + half2(1.7568359375h)  * features_1->values_0[int(17)] + half2(0.1763916015625h)  * features_1->values_0[int(19)] - half2(0.399658203125h)  * features_1->values_0[int(20)] - half2(0.609375h)  * features_1->values_0[int(22)] + half2(0.84423828125h)  * features_1->values_0[int(25)] + half2(0.07330322265625h)  * features_1->values_0[int(26)] - half2(0.84228515625h)  * features_1->values_0[int(28)] - half2(1.458984375h)  * features_1->values_0[int(29)]);
    half2 h10_0 = saturate(half2(-2.30859375h)  + half2(4.91796875h)  * features_1->values_0[int(17)]);
    half2 h11_0 = saturate(half2(-3.490234375h)  - half2(0.406494140625h)  * features_1->values_0[int(0)] + half2(0.209228515625h)  * features_1->values_0[int(3)] - half2(1.6376953125h)  * features_1->values_0[int(5)] + half2(0.810546875h)  * features_1->values_0[int(6)] - half2(0.1558837890625h)  * features_1->values_0[int(11)] - half2(0.1011962890625h)  * features_1->values_0[int(12)] + half2(0.07464599609375h)  * features_1->values_0[int(13)] + half2(1.326171875h)  * features_1->values_0[int(15)] - half2(0.7421875h)  * features_1->values_0[int(16)] + half2(1.7197265625h)  * features_1->values_0[int(18)] - half2(0.33349609375h)  * features_1->values_0[int(20)] + half2(0.08355712890625h)  * features_1->values_0[int(21)] + half2(0.07635498046875h)  * features_1->values_0[int(23)] + half2(0.4140625h)  * features_1->values_0[int(25)] - half2(0.056976318359375h)  * features_1->values_0[int(26)] + half2(0.273193359375h)  * features_1->values_0[int(27)] - half2(0.7890625h)  * features_1->values_0[int(30)]);
    half2 h12_0 = saturate(half2(0.642578125h)  - half2(0.1883544921875h)  * features_1->values_0[int(1)] + half2(0.86474609375h)  * features_1->values_0[int(2)] - half2(1.26953125h)  * features_1->values_0[int(4)] - half2(1.6796875h)  * features_1->values_0[int(6)] + half2(0.07696533203125h)  * features_1->values_0[int(7)] - half2(0.04052734375h)  * features_1->values_0[int(8)] - half2(0.0260162353515625h)  * features_1->values_0[int(9)] - half2(0.0948486328125h)  * features_1->values_0[int(10)] - half2(0.17724609375h)  * features_1->values_0[int(12)] + half2(0.0374755859375h)  * features_1->values_0[int(13)] + half2(0.13037109375h)  * features_1->values_0[int(14)] - half2(1.423828125h)  * features_1->values_0[int(17)] - half2(1.453125h)  * features_1->values_0[int(18)] + half2(0.1480712890625h)  * features_1->values_0[int(19)] - half2(0.26171875h)  * features_1->values_0[int(20)] - half2(0.1563720703125h)  * features_1->values_0[int(21)] - half2(0.548828125h)  * features_1->values_0[int(22)] + half2(0.15771484375h)  * features_1->values_0[int(24)] + half2(0.08905029296875h)  * features_1->values_0[int(26)]);
    half2 h13_0 = saturate(half2(0.125732421875h)  + half2(0.1627197265625h)  * features_1->values_0[int(7)] - _S380 - half2(0.1578369140625h)  * features_1->values_0[int(12)] + half2(1.7890625h)  * features_1->values_0[int(18)] + half2(0.1943359375h)  * features_1->values_0[int(23)] + half2(0.54296875h)  * features_1->values_0[int(27)]);
    half2 h14_0 = saturate(half2(-0.277099609375h)  - half2(0.8828125h)  * features_1->values_0[int(0)] + half2(0.42041015625h)  * features_1->values_0[int(1)] - half2(1.0791015625h)  * features_1->values_0[int(2)] + half2(0.701171875h)  * features_1->values_0[int(3)] - half2(1.421875h)  * features_1->values_0[int(5)] + half2(0.05206298828125h)  * features_1->values_0[int(7)] + half2(0.0880126953125h)  * features_1->values_0[int(9)] - half2(0.1285400390625h)  * features_1->values_0[int(13)] - half2(1.3134765625h)  * features_1->values_0[int(17)] + half2(1.8583984375h)  * features_1->values_0[int(18)] - half2(0.129638671875h)  * features_1->values_0[int(19)] + half2(0.77978515625h)  * features_1->values_0[int(25)] + half2(0.490478515625h)  * features_1->values_0[int(27)] + half2(0.9521484375h)  * features_1->values_0[int(29)] - half2(1.4912109375h)  * features_1->values_0[int(30)]);
    half2 _S381 = half2(0.07177734375h) ;
    half2 h15_0 = saturate(half2(0.0986328125h)  - half2(0.94189453125h)  * features_1->values_0[int(0)] + half2(1.244140625h)  * features_1->values_0[int(5)] + half2(0.061553955078125h)  * features_1->values_0[int(7)] - _S381 * features_1->values_0[int(9)] - half2(0.0804443359375h)  * features_1->values_0[int(10)] - half2(0.1658935546875h)  * features_1->values_0[int(11)] + half2(0.09100341796875h)  * features_1->values_0[int(12)] + half2(0.10028076171875h)  * features_1->values_0[int(13)] - half2(0.7392578125h)  * features_1->values_0[int(15)] + half2(1.7451171875h)  * features_1->values_0[int(16)] + half2(0.11181640625h)  * features_1->values_0[int(19)] - half2(0.681640625h)  * features_1->values_0[int(22)] - half2(0.96240234375h)  * features_1->values_0[int(25)] - half2(0.06353759765625h)  * features_1->values_0[int(26)] - half2(0.25732421875h)  * features_1->values_0[int(27)] + half2(0.76708984375h)  * features_1->values_0[int(28)] + half2(1.119140625h)  * features_1->values_0[int(29)]);
    half2 h16_0 = saturate(half2(0.09503173828125h)  - half2(0.383056640625h)  * features_1->values_0[int(2)] + half2(0.4677734375h)  * features_1->values_0[int(3)] + half2(0.0684814453125h)  * features_1->values_0[int(8)] - half2(0.161865234375h)  * features_1->values_0[int(10)] + half2(0.2607421875h)  * features_1->values_0[int(11)] - half2(0.190185546875h)  * features_1->values_0[int(13)] - half2(0.95263671875h)  * features_1->values_0[int(16)] + half2(1.1220703125h)  * features_1->values_0[int(17)] - half2(0.1348876953125h)  * features_1->values_0[int(24)] - half2(1.1142578125h)  * features_1->values_0[int(30)]);
    half2 h17_0 = saturate(half2(-0.177978515625h)  - half2(0.09228515625h)  * features_1->values_0[int(8)] - half2(0.133544921875h)  * features_1->values_0[int(11)] + half2(0.1156005859375h)  * features_1->values_0[int(13)] + half2(1.7255859375h)  * features_1->values_0[int(15)] - half2(1.1767578125h)  * features_1->values_0[int(18)] + half2(0.1689453125h)  * features_1->values_0[int(19)]);
    half2 h19_0 = saturate(half2(0.04095458984375h) );
    half2 h20_0 = saturate(half2(-1.0654296875h)  + half2(3.01953125h)  * features_1->values_0[int(30)]);
    half2 _S382 = half2(0.11053466796875h) ;
    half2 h21_0 = saturate(half2(-2.10742)msl" R"msl(1875h)  - half2(1.6142578125h)  * features_1->values_0[int(6)] + _S382 * features_1->values_0[int(8)] - half2(0.047607421875h)  * features_1->values_0[int(9)] - half2(0.12451171875h)  * features_1->values_0[int(21)] + half2(0.93994140625h)  * features_1->values_0[int(22)] - half2(0.1019287109375h)  * features_1->values_0[int(26)] + half2(1.1083984375h)  * features_1->values_0[int(28)] + half2(1.4033203125h)  * features_1->values_0[int(30)]);
    half2 h22_0 = saturate(half2(2.6640625h)  - half2(0.59423828125h)  * features_1->values_0[int(0)] - half2(0.420166015625h)  * features_1->values_0[int(1)] + half2(0.8359375h)  * features_1->values_0[int(2)] - half2(0.70849609375h)  * features_1->values_0[int(3)] + half2(0.69873046875h)  * features_1->values_0[int(4)] + half2(1.4541015625h)  * features_1->values_0[int(5)] + half2(0.053985595703125h)  * features_1->values_0[int(7)] - half2(0.1617431640625h)  * features_1->values_0[int(8)] + half2(0.074951171875h)  * features_1->values_0[int(10)] + half2(0.1029052734375h)  * features_1->values_0[int(13)] - half2(1.291015625h)  * features_1->values_0[int(16)] - half2(1.21875h)  * features_1->values_0[int(17)] + half2(1.294921875h)  * features_1->values_0[int(18)] + half2(0.27294921875h)  * features_1->values_0[int(20)] + half2(0.583984375h)  * features_1->values_0[int(22)] - half2(0.11297607421875h)  * features_1->values_0[int(23)] + half2(0.10650634765625h)  * features_1->values_0[int(24)] + half2(0.328857421875h)  * features_1->values_0[int(27)] + half2(1.4775390625h)  * features_1->values_0[int(28)]);
    half2 h23_0 = saturate(half2(-2.4609375h)  + half2(0.8271484375h)  * features_1->values_0[int(0)] - half2(0.291015625h)  * features_1->values_0[int(4)] + half2(1.2099609375h)  * features_1->values_0[int(5)] - half2(0.09027099609375h)  * features_1->values_0[int(8)] + half2(0.15576171875h)  * features_1->values_0[int(10)] - half2(0.27392578125h)  * features_1->values_0[int(11)] + half2(0.1785888671875h)  * features_1->values_0[int(12)] + half2(0.1805419921875h)  * features_1->values_0[int(14)] + half2(1.8681640625h)  * features_1->values_0[int(16)] + half2(1.013671875h)  * features_1->values_0[int(17)] + half2(0.9716796875h)  * features_1->values_0[int(18)] - half2(0.313720703125h)  * features_1->values_0[int(20)] + half2(0.1754150390625h)  * features_1->values_0[int(21)] - half2(1.0205078125h)  * features_1->values_0[int(22)] - half2(0.11865234375h)  * features_1->values_0[int(23)] + half2(0.0640869140625h)  * features_1->values_0[int(26)] + half2(1.5771484375h)  * features_1->values_0[int(29)]);
    half2 _S383 = half2(0.04388427734375h) ;
    half2 _S384 = half2(0.0596923828125h) ;
    half2 _S385 = half2(0.0176239013671875h) ;
    return taakit_Decision_x24init_0(saturate(half2(0.11529541015625h)  - half2(0.0439453125h)  * features_1->values_0[int(3)] + half2(0.0102081298828125h)  * features_1->values_0[int(12)] - half2(0.0145111083984375h)  * features_1->values_0[int(14)] + half2(0.051177978515625h)  * features_1->values_0[int(16)] + half2(0.00664138793945312h)  * features_1->values_0[int(21)] - half2(0.03240966796875h)  * features_1->values_0[int(22)] + half2(0.00360870361328125h)  * features_1->values_0[int(23)] - half2(0.0117340087890625h)  * features_1->values_0[int(24)] + half2(0.0261688232421875h)  * features_1->values_0[int(27)] + half2(0.0677490234375h)  * features_1->values_0[int(30)] + half2(0.03106689453125h)  * h1_0 - half2(0.02301025390625h)  * h2_0 + half2(0.0289154052734375h)  * h3_0 - half2(0.056396484375h)  * h6_0 + half2(0.0621337890625h)  * h7_0 + half2(0.01273345947265625h)  * h10_0 + half2(0.06524658203125h)  * h11_0 + half2(0.07366943359375h)  * h12_0 + half2(0.05975341796875h)  * h13_0 - _S383 * h14_0 + half2(0.07470703125h)  * h15_0 - half2(0.045623779296875h)  * h16_0 - half2(0.0223846435546875h)  * h17_0 + half2(0.04449462890625h)  * h19_0 - half2(0.09112548828125h)  * h21_0 - half2(0.03955078125h)  * h22_0 - half2(0.06402587890625h)  * h23_0), saturate(half2(0.7900390625h)  - half2(0.045379638671875h)  * features_1->values_0[int(3)] + half2(0.0111083984375h)  * features_1->values_0[int(12)] - half2(0.013885498046875h)  * features_1->values_0[int(14)] + half2(0.048553466796875h)  * features_1->values_0[int(16)] + half2(0.00859832763671875h)  * features_1->values_0[int(21)] - half2(0.037078857421875h)  * features_1->values_0[int(22)] + half2(0.00311088562011719h)  * features_1->values_0[int(23)] - half2(0.011749267578125h)  * features_1->values_0[int(24)] + half2(0.0188140869140625h)  * features_1->values_0[int(27)] + half2(0.07598876953125h)  * features_1->values_0[int(30)] + half2(0.0234832763671875h)  * h1_0 - half2(0.0195770263671875h)  * h2_0 + half2(0.029083251953125h)  * h3_0 - _S384 * h6_0 + half2(0.05889892578125h)  * h7_0 + _S385 * h10_0 + half2(0.0638427734375h)  * h11_0 + half2(0.069091796875h)  * h12_0 + half2(0.0584716796875h)  * h13_0 - half2(0.054931640625h)  * h14_0 + half2(0.0650634765625h)  * h15_0 - half2(0.03460693359375h)  * h16_0 - half2(0.0216064453125h)  * h17_0 + half2(0.046722412109375h)  * h19_0 - half2(0.0826416015625h)  * h21_0 - half2(0.0276031494140625h)  * h22_0 - half2(0.06134033203125h)  * h23_0), saturate(half2(0.31103515625h)  - half2(0.06842041015625h)  * features_1->values_0[int(3)] + half2(0.08306884765625h)  * features_1->values_0[int(4)] + half2(0.00600433349609375h)  * features_1->values_0[int(7)] - half2(0.00740814208984375h)  * features_1->values_0[int(8)] + half2(0.00258636474609375h)  * features_1->values_0[int(9)] + half2(0.00734329223632812h)  * features_1->values_0[int(11)] + half2(0.00727081298828125h)  * features_1->values_0[int(12)] - half2(0.0124969482421875h)  * features_1->values_0[int(14)] + half2(0.07733154296875h)  * features_1->values_0[int(15)] - half2(0.00470352172851562h)  * features_1->values_0[int(20)] - half2(0.03399658203125h)  * features_1->values_0[int(22)] + half2(0.00687408447265625h)  * features_1->values_0[int(23)] - half2(0.011474609375h)  * features_1->values_0[int(24)] + half2(0.058990478515625h)  * features_1->values_0[int(25)] + half2(0.0264892578125h)  * features_1->values_0[int(27)] - half2(0.06878662109375h)  * features_1->values_0[int(28)] + half2(0.07421875h)  * features_1->values_0[int(29)] + _S382 * features_1->values_0[int(30)] + half2(0.054840087890625h)  * saturate(half2(0.1268310546875h) ) + half2(0.0653076171875h)  * h1_0 - half2(0.06146240234375h)  * h2_0 + half2(0.025482177734375h)  * h3_0 - _S383 * saturate(half2(1.8134765625h)  - half2(2.875h)  * features_1->values_0[int(17)]) + half2(0.03033447265625h)  * h5_0 - half2(0.05340576171875h)  * h6_0 + half2(0.08612060546875h)  * h11_0 + half2(0.05572509765625h)  * h12_0 - half2(0.045867919921875h)  * h13_0 - _S381 * h14_0 + half2(0.055694580078125h)  * h16_0 - half2(0.047515869140625h)  * h17_0 - half2(0.022918701171875h)  * h20_0 - half2(0.034698486328125h)  * h21_0 - half2(0.0248870849609375h)  * h22_0), saturate(half2(0.1065673828125h)  - half2(0.09326171875h)  * features_1->values_0[int(3)] + _S384 * features_1->values_0[int(4)] + half2(0.01042938232421875h)  * features_1->values_0[int(12)] - half2(0.01385498046875h)  * features_1->values_0[int(14)] + half2(0.07928466796875h)  * features_1->values_0[int(15)] + half2(0.0065765380859375h)  * features_1->values_0[int(21)] - half2(0.036102294921875h)  * features_1->values_0[int(22)] + half2(0.0071563720703125h)  * features_1->values_0[int(23)] - half2(0.01221466064453125h)  * features_1->values_0[int(24)] - half2(0.0775146484375h)  * features_1->values_0[int(28)] + half2(0.05517578125h)  * features_1->values_0[int(29)] + half2(0.07110595703125h)  * features_1->values_0[int(30)] + half2(0.040802001953125h)  * h1_0 - half2(0.0288848876953125h)  * h2_0 + half2(0.017486572265625h)  * h3_0 + half2(0.0164947509765625h)  * h5_0 - half2(0.0491943359375h)  * h6_0 + half2(0.04949951171875h)  * h7_0 - half2(0.044921875h)  * saturate(half2(-0.65625h)  + half2(2.09765625h)  * features_1->values_0[int(29)]) + half2(0.09405517578125h)  * h11_0 + half2(0.08135986328125h)  * h12_0 - half2(0.06378173828125h)  * h14_0 + half2(0.1015625h)  * h15_0 - half2(0.0408935546875h)  * h17_0 - half2(0.06622314453125h)  * h21_0 - half2(0.046356201171875h)  * h22_0 - half2(0.06488037109375h)  * h23_0), saturate(half2(0.35009765625h) ), saturate(half2(0.50537109375h) ), saturate(half2(0.6298828125h)  - half2(0.03851318359375h)  * features_1->values_0[int(2)] + half2(0.0452880859375h)  * features_1->values_0[int(4)] + half2(0.00487518310546875h)  * features_1->values_0[int(10)] + half2(0.01369476318359375h)  * features_1->values_0[int(11)] - half2(0.006591796875h)  * features_1->values_0[int(12)] - half2(0.00513458251953125h)  * features_1->values_0[int(13)] + half2(0.06280517578125h)  * features_1->values_0[int(18)] - half2(0.00879669189453125h)  * features_1->values_0[int(19)] + half2(0.0169677734375h)  * features_1->values_0[int(20)] - _S385 * features_1->values_0[int(25)] + half2(0.039581298828125h)  * h1_0 - half2(0.042083740234375h)  * h3_0 + half2(0.01849365234375h)  * h5_0 + half2(0.064697265625h)  * h6_0 - half2(0.057708740234375h)  * h7_0 - half2(0.0218658447265625h)  * saturate(half2(-2.69921875h)  - half2(0.80859375h)  * features_1->values_0[int(0)] + half2(0.9501953125h)  * features_1->values_0[int(3)] - half2(1.09765625h)  * features_1->values_0[int(4)] - half2(0.12158203125h)  * features_1->values_0[int(10)] - half2(0.131103515625h)  * features_1->values_0[int(12)] - half2(0.0792236328125h)  * features_1->values_0[int(13)] + half2(0.134521484375h)  * features_1->values_0[int(14)] + half2(1.9970703125h)  * features_1->values_0[int(18)] - half2(0.330078125h)  * features_1->values_0[int(20)] + half2(0.107177734375h)  * features_1->values_0[int(21)] - half2(0.71337890625h)  * features_1->values_0[int(22)] + half2(0.427001953125h)  * features_1->values_0[int(27)]) - half2(0.032806396484375h)  * h10_0 - half2(0.016754150390625h)  * h12_0 - half2(0.0543212890625h)  * h13_0 + half2(0.0267181396484375h)  * h14_0 - half2(0.0323486328125h)  * h19_0 + half2(0.0237884521484375h)  * h20_0), saturate(half2(0.376708984375h) ), saturate(half2(0.39990234375h) ), saturate(half2(0.33056640625h) ), saturate(half2(0.199951171875h) ));
}

struct taakit_Blended_0
{
    taakit_Real4_0 color_7;
    taakit_Moments_0 moments_4;
    half2 share_0;
    half2 forgotten_0;
    half2 clipped_0;
};

half2 taakit_eased_0(half2 share_1)
{
    return share_1 * (half2(0.875h)  * share_1 + half2(0.125h) );
}

taakit_Real4_0 taakit_filterSteps_0(const taakit_History_0 thread* history_0, const taakit_Real4_0 thread* weights_0)
{
    taakit_Real4_0 _S386 = taakit_x2A_1(weights_0->x_0, &history_0->steps_0[int(0)]);
    taakit_Real4_0 _S387 = taakit_x2A_1(weights_0->y_0, &history_0->steps_0[int(1)]);
    thread taakit_Real4_0 _S388 = _S386;
    thread taakit_Real4_0 _S389 = _S387;
    taakit_Real4_0 _S390 = taakit_x2B_0(&_S388, &_S389);
    taakit_Real4_0 _S391 = taakit_x2A_1(weights_0->z_0, &history_0->steps_0[int(2)]);
    thread taakit_Real4_0 _S392 = _S390;
    thread taakit_Real4_0 _S393 = _S391;
    taakit_Real4_0 _S394 = taakit_x2B_0(&_S392, &_S393);
    taakit_Real4_0 _S395 = taakit_x2A_1(weights_0->w_0, &history_0->steps_0[int(3)]);
    thread taakit_Real4_0 _S396 = _S394;
    thread taakit_Real4_0 _S397 = _S395;
    taakit_Real4_0 _S398 = taakit_x2B_0(&_S396, &_S397);
    return _S398;
}

taakit_Blended_0 taakit_blend_0(uint _S399, const taakit_Filters_0 thread* _S400, const taakit_Neighbourhood_0 thread* _S401, const taakit_History_0 thread* _S402, const taakit_Geometry_0 thread* _S403, const taakit_Decision_0 thread* _S404, KernelContext_0 thread* kernelContext_20)
{
    half2 _S405 = half2(1.0h) ;
    half2 held_0 = clamp(_S405 / max((&_S402->moments_1)->uncertainty_0 * (&_S402->moments_1)->uncertainty_0, half2(0.00400161743164062h) ) - _S405, half2(0.0h) , half2(half(kernelContext_20->constants_0->historyLength_0 - 1.0f)) );
    half2 spared_0 = _S405 - _S404->forget_0;
    half2 kept_0 = spared_0 / (spared_0 + held_0 * _S404->forget_0 * (_S404->forget_0 + half2(0.0200042724609375h) ) + half2(0.00020003318786621h) );
    half2 fresh_1 = half2(0.998046875h)  * _S404->sampleWeight_0 * _S404->sampleWeight_0 + half2(0.00200080871582031h) ;
    half2 weight_0 = held_0 * kept_0;
    half2 weight_1;
    if(taakit_has_0(_S399, 18U))
    {
        weight_1 = weight_0 * ((_S405 - _S403->distrust_0) * fresh_1 / (weight_0 * _S403->distrust_0 + fresh_1));
    }
    else
    {
        weight_1 = weight_0;
    }
    half2 share_2 = clamp(fresh_1 / (weight_1 + fresh_1), half2(half(kernelContext_20->constants_0->leastShare_0)) , half2(1.0h) );
    taakit_Real4_0 _S406 = taakit_x2D_0(&_S401->mean_0, &_S402->color_5);
    half2 clip_2 = max(taakit_eased_0(_S404->clip_0), half2(half(kernelContext_20->constants_0->leastClip_0)) );
    half2 follow_2 = taakit_eased_0(_S404->follow_0);
    thread taakit_Real4_0 _S407 = _S406;
    taakit_Real4_0 _S408 = taakit_x2A_1(follow_2, &_S407);
    taakit_Real4_0 _S409 = taakit_clamp_0(&_S402->color_5, &_S401->low_2, &_S401->high_0);
    thread taakit_Real4_0 _S410 = _S409;
    taakit_Real4_0 _S411 = taakit_x2D_0(&_S410, &_S402->color_5);
    thread taakit_Real4_0 _S412 = _S411;
    taakit_Real4_0 _S413 = taakit_x2A_1(clip_2, &_S412);
    thread taakit_Real4_0 _S414 = _S408;
    thread taakit_Real4_0 _S415 = _S413;
    taakit_Real4_0 _S416 = taakit_x2B_0(&_S414, &_S415);
    half2 _S417 = half2(-1.5h)  * _S404->restore_0;
    thread taakit_Real4_0 _S418 = taakit_real4_0(_S403->blurX_0, _S403->blurX_0, _S403->blurY_0, _S403->blurY_0);
    taakit_Real4_0 _S419 = taakit_x2A_1(_S417, &_S418);
    half2 _S420 = taakit_upscaleOf_0(_S399, kernelContext_20);
    taakit_Real4_0 _S421 = taakit_blurWeights_0(_S400, _S420, _S403);
    thread taakit_Real4_0 _S422 = _S421;
    taakit_Real4_0 _S423 = taakit_x2A_1(follow_2, &_S422);
    thread taakit_Real4_0 _S424 = _S419;
    thread taakit_Real4_0 _S425 = _S423;
    taakit_Real4_0 _S426 = taakit_x2D_0(&_S424, &_S425);
    half2 predict_0 = min(_S405 - _S404->interpolate_0, weight_1);
    half2 _S427 = half2(2.0h) ;
    half2 _S428 = _S427 - _S427 * _S404->soften_0;
    taakit_Real4_0 _S429 = taakit_x2D_0(&_S401->sharp_0, &_S401->mean_0);
    thread taakit_Real4_0 _S430 = _S429;
    taakit_Real4_0 _S431 = taakit_x2A_1(_S428, &_S430);
    thread taakit_Real4_0 _S432 = _S406;
    thread taakit_Real4_0 _S433 = _S431;
    taakit_Real4_0 _S434 = taakit_x2B_0(&_S432, &_S433);
    taakit_Real4_0 _S435 = taakit_x2D_0(&_S401->centre_1, &_S401->sharp_0);
    thread taakit_Real4_0 _S436 = _S435;
    taakit_Real4_0 _S437 = taakit_x2A_1(predict_0, &_S436);
    thread taakit_Real4_0 _S438 = _S434;
    thread taakit_Real4_0 _S439 = _S437;
    taakit_Real4_0 _S440 = taakit_x2B_0(&_S438, &_S439);
    half2 _S441 = - predict_0;
    taakit_Real4_0 _S442 = taakit_predictionWeights_0(_S400, _S403);
    thread taakit_Real4_0 _S443 = _S442;
    taakit_Real4_0 _S444 = taakit_x2A_1(_S441, &_S443);
    half2 _S445 = _S405 - share_2;
    thread taakit_Real4_0 _S446 = _S416;
    taakit_Real4_0 _S447 = taakit_x2A_1(_S445, &_S446);
    thread taakit_Real4_0 _S448 = _S440;
    taakit_Real4_0 _S449 = taakit_x2A_1(share_2, &_S448);
    thread taakit_Real4_0 _S450 = _S447;
    thread taakit_Real4_0 _S451 = _S449;
    taakit_Real4_0 _S452 = taakit_x2B_0(&_S450, &_S451);
    thread taakit_Real4_0 _S453 = _S426;
    taakit_Real4_0 _S454 = taakit_x2A_1(_S445, &_S453);
    thread taakit_Real4_0 _S455 = _S444;
    taakit_Real4_0 _S456 = taakit_x2A_1(share_2, &_S455);
    thread taakit_Real4_0 _S457 = _S454;
    thread taakit_Real4_0 _S458 = _S456;
    taakit_Real4_0 _S459 = taakit_x2B_0(&_S457, &_S458);
    thread taakit_Real4_0 _S460 = _S459;
    taakit_Real4_0 _S461 = taakit_filterSteps_0(_S402, &_S460);
    thread taakit_Real4_0 _S462 = _S452;
    thread taakit_Real4_0 _S463 = _S461;
    taakit_Real4_0 _S464 = taakit_x2B_0(&_S462, &_S463);
    taakit_Real4_0 _S465 = )msl" R"msl(taakit_x2A_1(half2(half(kernelContext_20->constants_0->dither_0 / 1024.0f)) , &_S402->color_5);
    thread taakit_Real4_0 _S466 = _S464;
    thread taakit_Real4_0 _S467 = _S465;
    taakit_Real4_0 _S468 = taakit_x2B_0(&_S466, &_S467);
    thread taakit_Blended_0 blended_0;
    taakit_Real4_0 _S469 = taakit_real4_1(half2(8192.0h) );
    thread taakit_Real4_0 _S470 = _S468;
    thread taakit_Real4_0 _S471 = _S469;
    taakit_Real4_0 _S472 = taakit_min_0(&_S470, &_S471);
    thread taakit_Real4_0 _S473 = _S472;
    taakit_Real4_0 _S474 = taakit_x2B_0(&_S402->color_5, &_S473);
    taakit_Real4_0 _S475 = taakit_min_0(&_S401->low_2, &_S402->color_5);
    taakit_Real4_0 _S476 = taakit_max_0(&_S401->high_0, &_S402->color_5);
    thread taakit_Real4_0 _S477 = _S474;
    thread taakit_Real4_0 _S478 = _S475;
    thread taakit_Real4_0 _S479 = _S476;
    taakit_Real4_0 _S480 = taakit_clamp_0(&_S477, &_S478, &_S479);
    (&blended_0)->color_7 = _S480;
    (&blended_0)->moments_4 = taakit_Moments_x24init_0(rsqrt(_S405 + weight_1 + fresh_1), mix((&_S402->moments_1)->translucency_0, _S401->translucency_2, share_2), mix((&_S402->moments_1)->memory0_0, _S404->target0_0, _S404->rate0_0), mix((&_S402->moments_1)->memory1_0, _S404->target1_0, _S404->rate1_0));
    (&blended_0)->share_0 = share_2;
    (&blended_0)->forgotten_0 = _S405 - kept_0;
    (&blended_0)->clipped_0 = clip_2;
    return blended_0;
}

float4 taakit_roundToHalf_0(float4 value_0)
{
    return abs(value_0);
}

bool taakit_overshoots_0(const taakit_Neighbourhood_0 thread* around_1, const taakit_History_0 thread* history_1, int lane_3)
{
    float4 _S481 = float4(float((&history_1->color_5)->x_0[lane_3]), float((&history_1->color_5)->y_0[lane_3]), float((&history_1->color_5)->z_0[lane_3]), float((&history_1->color_5)->w_0[lane_3]));
    bool _S482;
    if(any(_S481 > (float4(1.01999998092651367f)  * float4(float((&around_1->high_0)->x_0[lane_3]), float((&around_1->high_0)->y_0[lane_3]), float((&around_1->high_0)->z_0[lane_3]), float((&around_1->high_0)->w_0[lane_3])))))
    {
        _S482 = true;
    }
    else
    {
        _S482 = any(_S481 < (float4(0.98000001907348633f)  * float4(float((&around_1->low_2)->x_0[lane_3]), float((&around_1->low_2)->y_0[lane_3]), float((&around_1->low_2)->z_0[lane_3]), float((&around_1->low_2)->w_0[lane_3]))));
    }
    return _S482;
}

float taakit_opacityOf_0(const taakit_Neighbourhood_0 thread* around_2, const taakit_History_0 thread* history_2, const taakit_Blended_0 thread* blended_1, int lane_4)
{
    float opacity_0 = saturate(1.0f - float((&blended_1->moments_4)->translucency_0[lane_4]) / max(1.0f - mix(float((&history_2->color_5)->w_0[lane_4]), float((&around_2->sharp_0)->w_0[lane_4]), float(blended_1->share_0[lane_4])), 0.00100000004749745f));
    half _S483 = around_2->highAlpha_0[lane_4];
    bool unseen_0;
    if((around_2->highAlpha_0[lane_4]) < 0.0h)
    {
        unseen_0 = true;
    }
    else
    {
        bool _S484 = taakit_overshoots_0(around_2, history_2, lane_4);
        unseen_0 = _S484;
    }
    float _S485;
    if(unseen_0)
    {
        _S485 = opacity_0;
    }
    else
    {
        _S485 = clamp(opacity_0, float(around_2->lowAlpha_0[lane_4]), float(_S483));
    }
    return _S485;
}

taakit_Real4_0 taakit_texelOf_0(const taakit_Moments_0 thread* moments_5)
{
    return taakit_Real4_x24init_0(moments_5->uncertainty_0, moments_5->translucency_0, moments_5->memory0_0, moments_5->memory1_0);
}

taakit_Real4_0 taakit_texelOf_1(const taakit_Surface_0 thread* surface_2)
{
    return taakit_Real4_x24init_0(surface_2->level_0, surface_2->speed_0, surface_2->checkpoint_0, surface_2->mismatch_0);
}

float4 taakit_expand_0(bool _S486, float4 _S487, float _S488, KernelContext_0 thread* kernelContext_21)
{
    float white_1 = kernelContext_21->constants_0->white_0;
    float3 c_3 = _S487.xyz * float3(kernelContext_21->constants_0->workingUnscale_0) ;
    float3 c_4;
    if(_S486)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S489 = float4(c_4, 1.0f);
    float _S490 = _S487.w;
    bool plain_0;
    if((as_type<uint>((_S490 + _S488))) == 0U)
    {
        plain_0 = (taakit_largest_0((as_type<uint3>((c_3))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_8;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S491 = max(1.0f - _S490, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S491 - _S488);
        float share_3 = mix(1.0f, _S491, saturate(64.0f * alpha_0 / _S491));
        if(!_S486)
        {
            float3 _S492 = float3(share_3) ;
            c_4 = _S492 * taakit_expandAny_0(min(c_3 / _S492, float3(4.0f) ));
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S493 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S494;
        if(alpha_0 < 0.001953125f)
        {
            _S494 = 0.0f;
        }
        else
        {
            _S494 = alpha_0;
        }
        color_8 = float4(_S493, _S494);
    }
    else
    {
        color_8 = _S489;
    }
    return color_8;
}

float taakit_largest_2(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float taakit_compositorDepth_0(float4 _S495, float _S496, float _S497, KernelContext_0 thread* kernelContext_22)
{
    bool visible_0 = (max(taakit_largest_2(_S495.xyz), _S495.w)) > 0.000244140625f;
    bool _S498;
    if(_S496 == 0.0f)
    {
        _S498 = visible_0;
    }
    else
    {
        _S498 = false;
    }
    float nearness_2;
    if(_S498)
    {
        nearness_2 = max(_S497, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S496;
    }
    return (nearness_2 - kernelContext_22->constants_0->depthToNearness_0.y) * kernelContext_22->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Neighbourhood_0 thread* _S499, const taakit_History_0 thread* _S500, const taakit_Geometry_0 thread* _S501, const taakit_Blended_0 thread* _S502, int _S503, KernelContext_0 thread* kernelContext_23)
{
    float3 motion_6 = clamp(float3(_S501->motion_0[_S503], length(_S501->motion_0[_S503])) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) );
    half _S504 = _S501->keep_0[_S503];
    float _S505 = 1.0f - float(_S501->keep_0[_S503]);
    bool _S506 = taakit_overshoots_0(_S499, _S500, _S503);
    float _S507;
    if(_S506)
    {
        _S507 = float(_S502->clipped_0[_S503]);
    }
    else
    {
        _S507 = 0.0f;
    }
    float _S508;
    if(_S504 > 0.0h)
    {
        _S508 = float(_S502->forgotten_0[_S503]);
    }
    else
    {
        _S508 = 0.0f;
    }
    return float4(select(select(motion_6, float3(_S505, _S507, _S508), bool3(((kernelContext_23->constants_0->debugView_0) == 2U)) ), float3((1.0f - float(_S502->share_0[_S503]))) , bool3(((kernelContext_23->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_finish_0(uint _S509, const taakit_Neighbourhood_0 thread* _S510, const taakit_History_0 thread* _S511, const taakit_Geometry_0 thread* _S512, const taakit_Blended_0 thread* _S513, const taakit_Surface_0 thread* _S514, int _S515, KernelContext_0 thread* kernelContext_24)
{
    float4 _S516 = taakit_roundToHalf_0(float4(float((&_S513->color_7)->x_0[_S515]), float((&_S513->color_7)->y_0[_S515]), float((&_S513->color_7)->z_0[_S515]), float((&_S513->color_7)->w_0[_S515])));
    thread float4 color_9 = _S516;
    bool _S517;
    if((_S516.w) > 0.0f)
    {
        _S517 = true;
    }
    else
    {
        _S517 = ((&_S513->moments_4)->translucency_0[_S515]) > 0.0h;
    }
    if(_S517)
    {
        _S517 = true;
    }
    else
    {
        _S517 = (_S510->lowAlpha_0[_S515]) < 1.0h;
    }
    float translucency_4;
    if(_S517)
    {
        float3 brightest_0 = max(float3(float((&_S510->high_0)->x_0[_S515]), float((&_S510->high_0)->y_0[_S515]), float((&_S510->high_0)->z_0[_S515])), float3(float((&_S511->color_5)->x_0[_S515]), float((&_S511->color_5)->y_0[_S515]), float((&_S511->color_5)->z_0[_S515])) / float3(max(1.0f - float((&_S511->color_5)->w_0[_S515]), 0.00100000004749745f)) );
        color_9.w = min(color_9.w, 1.0f);
        color_9.xyz = min(color_9.xyz, taakit_roundToHalf_0(float4(float3((1.0f - color_9.w))  * brightest_0, 0.0f)).xyz);
        float _S518 = 1.0f - color_9.w;
        float _S519 = taakit_opacityOf_0(_S510, _S511, _S513, _S515);
        translucency_4 = _S518 * (1.0f - _S519);
    }
    else
    {
        translucency_4 = 0.0f;
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_4 = color_9;
    taakit_Real4_0 _S520 = taakit_texelOf_0(&_S513->moments_4);
    (&resolved_0)->moments_0 = float4(float(_S520.x_0[_S515]), float(_S520.y_0[_S515]), float(_S520.z_0[_S515]), float(_S520.w_0[_S515]));
    (&resolved_0)->moments_0.y = translucency_4;
    (&resolved_0)->moments_0 = (&resolved_0)->moments_0 + float4((kernelContext_24->constants_0->dither_0 * 0.00384313729591668f)) ;
    taakit_Real4_0 _S521 = taakit_texelOf_1(_S514);
    (&resolved_0)->surface_0 = float4(float(_S521.x_0[_S515]), float(_S521.y_0[_S515]), float(_S521.z_0[_S515]), float(_S521.w_0[_S515]));
    float4 _S522 = taakit_expand_0(taakit_has_0(_S509, 32U), color_9, translucency_4, kernelContext_24);
    (&resolved_0)->output_1 = _S522;
    float _S523 = taakit_compositorDepth_0(_S522, taakit_nearnessOf_0(_S512->centreDepth_0[_S515]), taakit_nearnessOf_0(_S512->nearestDepth_0[_S515]), kernelContext_24);
    (&resolved_0)->depth_1 = _S523;
    if(taakit_has_0(_S509, 64U))
    {
        float4 _S524 = taakit_debugColor_0(_S510, _S511, _S512, _S513, _S515, kernelContext_24);
        (&resolved_0)->output_1 = _S524;
    }
    return resolved_0;
}

void taakit_resolve_0(uint _S525, texture2d<float, access::sample> _S526, texture2d<float, access::sample> _S527, texture2d<float, access::sample> _S528, texture2d<float, access::sample> _S529, texture2d<float, access::sample> _S530, packed_float4 device* _S531, sampler _S532, const TileSamples_0 thread* _S533, const array<taakit_Footprint_0, int(2)> thread* _S534, array<taakit_Resolved_0, int(2)> thread* _S535, KernelContext_0 thread* kernelContext_25)
{
    taakit_Filters_0 _S536 = taakit_QualityNetwork_filters_0();
    thread taakit_Geometry_0 geometry_3;
    taakit_History_0 _S537 = taakit_reproject_0(_S525, _S526, _S527, _S528, _S529, _S530, _S531, _S532, _S533, _S534, &geometry_3, kernelContext_25);
    taakit_SampledColors_0 _S538 = taakit_sampledColors_0(_S533, _S534, kernelContext_25);
    half2 x_5 = _S538.offsetX_0;
    taakit_Real4_0 wide_0 = taakit_sides_0(_S538.offsetX_0, _S538.offsetY_0, _S536.meanWidth_0 + _S536.meanGrowth_0 * (x_5 * x_5), _S536.meanWidth_0 + _S536.meanGrowth_0 * (_S538.offsetY_0 * _S538.offsetY_0));
    half2 _S539 = abs(_S538.offsetX_0);
    half2 _S540 = abs(_S538.offsetY_0);
    taakit_Real4_0 narrow_0 = taakit_sides_0(_S538.offsetX_0, _S538.offsetY_0, (_S536.sharpSlope_0 + _S536.sharpCurve_0 * _S539) * _S539, (_S536.sharpSlope_0 + _S536.sharpCurve_0 * _S540) * _S540);
    half2 _S541 = half2(1.0h) ;
    half2 _S542 = _S541 - wide_0.x_0 - wide_0.y_0;
    half2 _S543 = _S541 - wide_0.z_0 - wide_0.w_0;
    half2 sharpCentre_0 = _S541 - narrow_0.x_0 - narrow_0.y_0 - narrow_0.z_0 - narrow_0.w_0;
    thread taakit_Real4_0 _S544 = _S538.colors_0[int(4)];
    taakit_Real4_0 _S545 = taakit_withEmptiness_0(&_S544);
    half2 _S546 = _S542 * _S543;
    thread taakit_Real4_0 _S547 = _S545;
    taakit_Real4_0 _S548 = taakit_x2A_1(_S546, &_S547);
    thread taakit_Real4_0 _S549 = _S545;
    taakit_Real4_0 _S550 = taakit_x2A_1(sharpCentre_0, &_S549);
    half2 lowAlpha_2 = abs(_S538.colors_0[int(4)].w_0);
    half2 _S551 = sharpCentre_0 * (_S541 - lowAlpha_2);
    thread taakit_Real4_0 _S552 = _S538.colors_0[int(0)];
    taakit_Real4_0 _S553 = taakit_withEmptiness_0(&_S552);
    half2 _S554 = wide_0.x_0 * wide_0.z_0;
    thread taakit_Real4_0 _S555 = _S553;
    taakit_Real4_0 _S556 = taakit_x2A_1(_S554, &_S555);
    thread taakit_Real4_0 _S557 = _S548;
    thread taakit_Real4_0 _S558 = _S556;
    taakit_Real4_0 _S559 = taakit_x2B_0(&_S557, &_S558);
    thread taakit_Real4_0 _S560 = _S538.colors_0[int(4)];
    thread taakit_Real4_0 _S561 = _S538.colors_0[int(0)];
    taakit_Real4_0 _S562 = taakit_min_0(&_S560, &_S561);
    thread taakit_Real4_0 _S563 = _S538.colors_0[int(4)];
    thread taakit_Real4_0 _S564 = _S538.colors_0[int(0)];
    taakit_Real4_0 _S565 = taakit_max_0(&_S563, &_S564);
    half2 _S566 = min(lowAlpha_2, abs(_S538.colors_0[int(0)].w_0));
    thread taakit_Real4_0 _S567 = _S538.colors_0[int(1)];
    taakit_Real4_0 _S568 = taakit_withEmptiness_0(&_S567);
    half2 _S569 = _S542 * wide_0.z_0;
    thread taakit_Real4_0 _S570 = _S568;
    taakit_Real4_0 _S571 = taakit_x2A_1(_S569, &_S570);
    thread taakit_Real4_0 _S572 = _S559;
    thread taakit_Real4_0 _S573 = _S571;
    taakit_Real4_0 _S574 = taakit_x2B_0(&_S572, &_S573);
    thread taakit_Real4_0 _S575 = _S562;
    thread taakit_Real4_0 _S576 = _S538.colors_0[int(1)];
    taakit_Real4_0 _S577 = taakit_min_0(&_S575, &_S576);
    thread taakit_Real4_0 _S578 = _S565;
    thread taakit_Real4_0 _S579 = _S538.colors_0[int(1)];
    taakit_Real4_0 _S580 = taakit_max_0(&_S578, &_S579);
    half2 _S581 = abs(_S538.colors_0[int(1)].w_0);
    half2 _S582 = min(_S566, _S581);
    thread taakit_Real4_0 _S583 = _S568;
    taakit_Real4_0 _S584 = taakit_x2A_1(narrow_0.z_0, &_S583);
    thread taakit_Real4_0 _S585 = _S550;
    thread taakit_Real4_0 _S586 = _S584;
    taakit_Real4_0 _S587 = taakit_x2B_0(&_S585, &_S586);
    half2 translucency_5 = _S551 + narrow_0.z_0 * (_S541 - _S581);
    thread taakit_Real4_0 _S588 = _S538.colors_0[int(2)];
    taakit_Real4_0 _S589 = taakit_withEmptiness_0(&_S588);
    half2 _S590 = wide_0.y_0 * wide_0.z_0;
    thread taakit_Real4_0 _S591 = _S589;
    taakit_Real4_0 _S592 = taakit_x2A_1(_S590, &_S591);
    thread taakit_Real4_0 _S593 = _S574;
    thread taakit_Real4_0 _S594 = _S592;
    taakit_Real4_0 _S595 = taakit_x2B_0(&_S593, &_S594);
    thread taakit_Real4_0 _S596 = _S577;
    thread taakit_Real4_0 _S597 = _S538.colors_0[int(2)];
    taakit_Real4_0 _S598 = taakit_min_0(&_S596, &_S597);
    thread taakit_Real4_0 _S599 = _S580;
    thread taakit_Real4_0 _S600 = _S538.colors_0[int(2)];
    taakit_Real4_0 _S601 = taakit_max_0(&_S599, &_S600);
    half2 _S602 = min(_S582, abs(_S538.colors_0[int(2)].w_0));
    thread taakit_Real4_0 _S603 = _S538.colors_0[int(3)];
    taakit_Real4_0 _S604 = taakit_withEmptiness_0(&_S603);
    half2 _S605 = wide_0.x_0 * _S543;
    thread taakit_Real4_0 _S606 = _S604;
    taakit_Real4_0 _S607 = taakit_x2A_1(_S605, &_S606);
    thread taakit_Real4_0 _S608 = _S595;
    thread taakit_Real4_0 _S609 = _S607;
    taakit_Real4_0 _S610 = taakit_x2B_0(&_S608, &_S609);
    thread taakit_Real4_0 _S611 = _S598;
    thread taakit_Real4_0 _S612 = _S538.colors_0[int(3)];
    taakit_Real4_0 _S613 = taakit_min_0(&_S611, &_S612);
    thread taakit_Real4_0 _S614 = _S601;
    thread taakit_Real4_0 _S615 = _S538.colors_0[int(3)];
    taakit_Real4_0 _S616 = taakit_max_0(&_S614, &_S615);
    half2 _S617 = abs(_S538.colors_0[int(3)].w_0);
    half2 _S618 = min(_S602, _S617);
    thread taakit_Real4_0 _S619 = _S604;
    taakit_Real4_0 _S620 = taakit_x2A_1(narrow_0.x_0, &_S619);
    thread taakit_Real4_0 _S621 = _S587;
    thread taakit_Real4_0 _S622 = _S620;
    taakit_Real4_0 _S623 = taakit_x2B_0(&_S621, &_S622);
    half2 translucency_6 = translucency_5 + narrow_0.x_0 * (_S541 - _S617);
    thread taakit_Real4_0 _S624 = _S538.colors_0[int(5)];
    taakit_Real4_0 _S625 = taakit_withEmptiness_0(&_S624);
    half2 _S626 = wide_0.y_0 * _S543;
    thread taakit_Real4_0 _S627 = _S625;
    taakit_Real4_0 _S628 = taakit_x2A_1(_S626, &_S627);
    thread taakit_Real4_0 _S629 = _S610;
    thread taakit_Real4_0 _S630 = _S628;
    taakit_Real4_0 _S631 = taakit_x2B_0(&_S629, &_S630);
    thread taaki)msl" R"msl(t_Real4_0 _S632 = _S613;
    thread taakit_Real4_0 _S633 = _S538.colors_0[int(5)];
    taakit_Real4_0 _S634 = taakit_min_0(&_S632, &_S633);
    thread taakit_Real4_0 _S635 = _S616;
    thread taakit_Real4_0 _S636 = _S538.colors_0[int(5)];
    taakit_Real4_0 _S637 = taakit_max_0(&_S635, &_S636);
    half2 _S638 = abs(_S538.colors_0[int(5)].w_0);
    half2 _S639 = min(_S618, _S638);
    thread taakit_Real4_0 _S640 = _S625;
    taakit_Real4_0 _S641 = taakit_x2A_1(narrow_0.y_0, &_S640);
    thread taakit_Real4_0 _S642 = _S623;
    thread taakit_Real4_0 _S643 = _S641;
    taakit_Real4_0 _S644 = taakit_x2B_0(&_S642, &_S643);
    half2 translucency_7 = translucency_6 + narrow_0.y_0 * (_S541 - _S638);
    thread taakit_Real4_0 _S645 = _S538.colors_0[int(6)];
    taakit_Real4_0 _S646 = taakit_withEmptiness_0(&_S645);
    half2 _S647 = wide_0.x_0 * wide_0.w_0;
    thread taakit_Real4_0 _S648 = _S646;
    taakit_Real4_0 _S649 = taakit_x2A_1(_S647, &_S648);
    thread taakit_Real4_0 _S650 = _S631;
    thread taakit_Real4_0 _S651 = _S649;
    taakit_Real4_0 _S652 = taakit_x2B_0(&_S650, &_S651);
    thread taakit_Real4_0 _S653 = _S634;
    thread taakit_Real4_0 _S654 = _S538.colors_0[int(6)];
    taakit_Real4_0 _S655 = taakit_min_0(&_S653, &_S654);
    thread taakit_Real4_0 _S656 = _S637;
    thread taakit_Real4_0 _S657 = _S538.colors_0[int(6)];
    taakit_Real4_0 _S658 = taakit_max_0(&_S656, &_S657);
    half2 _S659 = min(_S639, abs(_S538.colors_0[int(6)].w_0));
    thread taakit_Real4_0 _S660 = _S538.colors_0[int(7)];
    taakit_Real4_0 _S661 = taakit_withEmptiness_0(&_S660);
    half2 _S662 = _S542 * wide_0.w_0;
    thread taakit_Real4_0 _S663 = _S661;
    taakit_Real4_0 _S664 = taakit_x2A_1(_S662, &_S663);
    thread taakit_Real4_0 _S665 = _S652;
    thread taakit_Real4_0 _S666 = _S664;
    taakit_Real4_0 _S667 = taakit_x2B_0(&_S665, &_S666);
    thread taakit_Real4_0 _S668 = _S655;
    thread taakit_Real4_0 _S669 = _S538.colors_0[int(7)];
    taakit_Real4_0 _S670 = taakit_min_0(&_S668, &_S669);
    thread taakit_Real4_0 _S671 = _S658;
    thread taakit_Real4_0 _S672 = _S538.colors_0[int(7)];
    taakit_Real4_0 _S673 = taakit_max_0(&_S671, &_S672);
    half2 _S674 = abs(_S538.colors_0[int(7)].w_0);
    half2 _S675 = min(_S659, _S674);
    thread taakit_Real4_0 _S676 = _S661;
    taakit_Real4_0 _S677 = taakit_x2A_1(narrow_0.w_0, &_S676);
    thread taakit_Real4_0 _S678 = _S644;
    thread taakit_Real4_0 _S679 = _S677;
    taakit_Real4_0 _S680 = taakit_x2B_0(&_S678, &_S679);
    half2 translucency_8 = translucency_7 + narrow_0.w_0 * (_S541 - _S674);
    thread taakit_Real4_0 _S681 = _S538.colors_0[int(8)];
    taakit_Real4_0 _S682 = taakit_withEmptiness_0(&_S681);
    half2 _S683 = wide_0.y_0 * wide_0.w_0;
    thread taakit_Real4_0 _S684 = _S682;
    taakit_Real4_0 _S685 = taakit_x2A_1(_S683, &_S684);
    thread taakit_Real4_0 _S686 = _S667;
    thread taakit_Real4_0 _S687 = _S685;
    taakit_Real4_0 _S688 = taakit_x2B_0(&_S686, &_S687);
    thread taakit_Real4_0 _S689 = _S670;
    thread taakit_Real4_0 _S690 = _S538.colors_0[int(8)];
    taakit_Real4_0 _S691 = taakit_min_0(&_S689, &_S690);
    thread taakit_Real4_0 _S692 = _S673;
    thread taakit_Real4_0 _S693 = _S538.colors_0[int(8)];
    taakit_Real4_0 _S694 = taakit_max_0(&_S692, &_S693);
    half2 _S695 = min(_S675, abs(_S538.colors_0[int(8)].w_0));
    taakit_Real4_0 _S696 = taakit_real4_0(_S691.x_0, _S691.y_0, _S691.z_0, saturate(- _S694.w_0));
    taakit_Real4_0 _S697 = taakit_real4_0(_S694.x_0, _S694.y_0, _S694.z_0, saturate(- _S691.w_0));
    thread taakit_Real4_0 _S698 = _S545;
    thread taakit_Real4_0 _S699 = _S680;
    thread taakit_Real4_0 _S700 = _S688;
    thread taakit_Real4_0 _S701 = _S696;
    thread taakit_Real4_0 _S702 = _S697;
    taakit_Neighbourhood_0 _S703 = taakit_Neighbourhood_x24init_0(&_S698, &_S699, &_S700, &_S701, &_S702, translucency_8, _S695, _S694.w_0);
    thread taakit_Neighbourhood_0 _S704 = _S703;
    thread taakit_Geometry_0 _S705 = geometry_3;
    taakit_Surface_0 _S706 = taakit_updateSurface_0(&_S704, &_S705, kernelContext_25);
    thread taakit_Filters_0 _S707 = _S536;
    thread taakit_Neighbourhood_0 _S708 = _S703;
    thread taakit_History_0 _S709 = _S537;
    thread taakit_Geometry_0 _S710 = geometry_3;
    taakit_Features_0 _S711 = taakit_describe_0(_S525, &_S707, &_S708, &_S709, &_S710, _S706.mismatch_0, kernelContext_25);
    thread taakit_Features_0 _S712 = _S711;
    taakit_Decision_0 _S713 = taakit_QualityNetwork_decide_0(&_S712);
    thread taakit_Filters_0 _S714 = _S536;
    thread taakit_Neighbourhood_0 _S715 = _S703;
    thread taakit_History_0 _S716 = _S537;
    thread taakit_Geometry_0 _S717 = geometry_3;
    thread taakit_Decision_0 _S718 = _S713;
    taakit_Blended_0 _S719 = taakit_blend_0(_S525, &_S714, &_S715, &_S716, &_S717, &_S718, kernelContext_25);
    thread taakit_Neighbourhood_0 _S720 = _S703;
    thread taakit_History_0 _S721 = _S537;
    thread taakit_Geometry_0 _S722 = geometry_3;
    thread taakit_Blended_0 _S723 = _S719;
    thread taakit_Surface_0 _S724 = _S706;
    taakit_Resolved_0 _S725 = taakit_finish_0(_S525, &_S720, &_S721, &_S722, &_S723, &_S724, int(0), kernelContext_25);
    (*_S535)[int(0)] = _S725;
    thread taakit_Neighbourhood_0 _S726 = _S703;
    thread taakit_History_0 _S727 = _S537;
    thread taakit_Geometry_0 _S728 = geometry_3;
    thread taakit_Blended_0 _S729 = _S719;
    thread taakit_Surface_0 _S730 = _S706;
    taakit_Resolved_0 _S731 = taakit_finish_0(_S525, &_S726, &_S727, &_S728, &_S729, &_S730, int(1), kernelContext_25);
    (*_S535)[int(1)] = _S731;
    return;
}

constant uint fc_features_2 [[function_constant(0)]];
constant uint features_2 = is_function_constant_defined(fc_features_2) ? fc_features_2 : 0U;
void resolveSamples_0(const TileSamples_0 thread* samples_4, const array<taakit_Footprint_0, int(2)> thread* footprints_1, array<taakit_Resolved_0, int(2)> thread* resolved_1, KernelContext_0 thread* kernelContext_26)
{
    taakit_resolve_0(features_2, kernelContext_26->velocity_0, kernelContext_26->reactive_0, kernelContext_26->historyColor_0, kernelContext_26->historyMoments_0, kernelContext_26->historySurface_0, kernelContext_26->previousRateMap_0, kernelContext_26->linearSampler_0, samples_4, footprints_1, resolved_1, kernelContext_26);
    return;
}

int2 cornerOf_0(uint2 group_0)
{
    return int2(group_0) * int2(int(16), int(16));
}

bool sharesAxes_0()
{
    return false;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_2, int2 centre_3, float2 offset_3)
{
    thread taakit_Footprint_0 _S732;
    (&_S732)->screen_0 = screen_1;
    (&_S732)->size_0 = size_2;
    (&_S732)->centre_0 = centre_3;
    (&_S732)->offset_0 = offset_3;
    return _S732;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_6, float4 y_5, float2 position_5)
{
    float2 cell_1 = clamp(position_5 * float2(x_6.x, y_5.x), float2(0.0f) , float2(x_6.y, y_5.y));
    float4 _S733 = float4(*(table_1+uint(floor(cell_1.x) + x_6.z))) ;
    float4 _S734 = float4(*(table_1+uint(floor(cell_1.y) + y_5.z))) ;
    float2 beyond_1 = position_5 - float2(_S733.x, _S734.x);
    thread taakit_Mapped_0 mapped_1;
    float _S735;
    if((beyond_1.x) < 0.0f)
    {
        _S735 = _S733.z;
    }
    else
    {
        _S735 = _S733.w;
    }
    float _S736;
    if((beyond_1.y) < 0.0f)
    {
        _S736 = _S734.z;
    }
    else
    {
        _S736 = _S734.w;
    }
    float2 _S737 = float2(_S735, _S736);
    (&mapped_1)->slope_0 = _S737;
    (&mapped_1)->position_3 = float2(_S733.y, _S734.y) + beyond_1 * _S737;
    return mapped_1;
}

taakit_Footprint_0 taakit_locate_0(uint _S738, packed_float4 device* _S739, int2 _S740, KernelContext_0 thread* kernelContext_27)
{
    float2 _S741 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S740) + _S741, float2(1.0f) , _S740 + kernelContext_27->constants_0->jitterWhole_0, kernelContext_27->constants_0->jitterRest_0);
    if(!taakit_has_0(_S738, 3U))
    {
        return footprint_1;
    }
    float2 _S742 = kernelContext_27->constants_0->jitter_0;
    float2 _S743 = (&footprint_1)->screen_0 * kernelContext_27->constants_0->inputPerOutput_0 + kernelContext_27->constants_0->jitter_0;
    float2 position_6;
    if(taakit_has_0(_S738, 2U))
    {
        taakit_Mapped_0 _S744 = taakit_mapThrough_1(_S739, kernelContext_27->constants_0->toScreenX_0, kernelContext_27->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S744.position_3;
        (&footprint_1)->size_0 = _S744.slope_0;
        position_6 = taakit_mapThrough_1(_S739, kernelContext_27->constants_0->toPhysicalX_0, kernelContext_27->constants_0->toPhysicalY_0, _S744.position_3 + _S742).position_3;
    }
    else
    {
        position_6 = _S743;
    }
    float2 whole_0 = floor(position_6 + float2(0.00390625f) );
    (&footprint_1)->centre_0 = int2(whole_0);
    (&footprint_1)->offset_0 = position_6 - whole_0 - _S741;
    return footprint_1;
}

taakit_Footprint_0 locateInGroup_0(int2 corner_0, int2 local_0, KernelContext_0 thread* kernelContext_28)
{
    if(!sharesAxes_0())
    {
        taakit_Footprint_0 _S745 = taakit_locate_0(features_2, kernelContext_28->rateMap_0, corner_0 + local_0, kernelContext_28);
        return _S745;
    }
    return taakit_Footprint_x24init_0(float2((*kernelContext_28->tileAxes_0)[local_0.x].x, (*kernelContext_28->tileAxes_0)[int(16) + local_0.y].x), float2((*kernelContext_28->tileAxes_0)[local_0.x].y, (*kernelContext_28->tileAxes_0)[int(16) + local_0.y].y), int2(float2((*kernelContext_28->tileAxes_0)[local_0.x].z, (*kernelContext_28->tileAxes_0)[int(16) + local_0.y].z)), float2((*kernelContext_28->tileAxes_0)[local_0.x].w, (*kernelContext_28->tileAxes_0)[int(16) + local_0.y].w));
}

struct Tile_0
{
    int2 first_2;
    int2 extent_0;
    int2 corner_1;
};

Tile_0 Tile_x24init_0(int2 first_3, int2 extent_1, int2 corner_2)
{
    thread Tile_0 _S746;
    (&_S746)->first_2 = first_3;
    (&_S746)->extent_0 = extent_1;
    (&_S746)->corner_1 = corner_2;
    return _S746;
}

uint touchLaterReads_0(int2 corner_3, int2 inputCorner_0, int thread_0, KernelContext_0 thread* kernelContext_29)
{
    int part_0 = thread_0 / int(32);
    int2 local_1 = int2(thread_0 % int(4) * int(4) + part_0 % int(2) * int(2), thread_0 / int(4) % int(8) * int(2));
    int3 texel_2 = int3(min(corner_3 + local_1, int2(kernelContext_29->constants_0->lastHistory_0)), int(0));
    uint touched_0;
    if(part_0 < int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_29->historyColor_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    else
    {
        touched_0 = 0U;
    }
    if(part_0 == int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_29->historyMoments_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    bool _S747 = part_0 == int(3);
    bool _S748;
    if(_S747)
    {
        _S748 = taakit_has_0(features_2, 4U);
    }
    else
    {
        _S748 = false;
    }
    if(_S748)
    {
        int3 _S749 = int3(min(inputCorner_0 + local_1, kernelContext_29->constants_0->lastInput_0) + kernelContext_29->constants_0->velocityOrigin_0, int(0));
        touched_0 = (as_type<uint>((((kernelContext_29->velocity_0).read(vec<uint,2>(((_S749)).xy), uint(((_S749)).z)).xy).x)));
    }
    if(_S747)
    {
        touched_0 = touched_0 ^ (as_type<uint>((((kernelContext_29->historySurface_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    return touched_0;
}

float4 taakit_compressBits_0(bool _S750, uint4 _S751, KernelContext_0 thread* kernelContext_30)
{
    float white_2 = kernelContext_30->constants_0->white_0;
    uint3 _S752 = _S751.xyz;
    float3 color_10 = (as_type<float3>((_S752)));
    float3 _S753 = float3(kernelContext_30->constants_0->workingScale_0) ;
    float3 _S754 = _S753 * color_10;
    float3 _S755;
    if(_S750)
    {
        _S755 = float3(white_2) ;
    }
    else
    {
        _S755 = float3(white_2)  + color_10;
    }
    float4 _S756 = float4(_S754 / _S755, 1.0f);
    uint _S757 = taakit_largest_0(_S752);
    float alpha_1;
    if(_S750)
    {
        alpha_1 = white_2;
    }
    else
    {
        alpha_1 = 8.0f * white_2;
    }
    bool _S758;
    if(_S757 > (as_type<uint>((min(alpha_1, 65504.0f)))))
    {
        _S758 = true;
    }
    else
    {
        _S758 = (_S751.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S758)
    {
        float3 c_6 = float3(taakit_sanitizeBits_0(_S751.x, 65504.0f), taakit_sanitizeBits_0(_S751.y, 65504.0f), taakit_sanitizeBits_0(_S751.z, 65504.0f)) / float3(white_2) ;
        uint _S759 = _S751.w;
        if((_S759 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S759, 1.0f);
        }
        if(_S750)
        {
            _S755 = c_6;
        }
        else
        {
            _S755 = taakit_compressAny_0(c_6);
        }
        float3 _S760 = min(_S753 * _S755, float3(4096.0f) );
        if((max(taakit_largest_2(c_6), alpha_1)) > 0.0f)
        {
        }
        else
        {
            alpha_1 = -1.0f;
        }
        compressed_0 = float4(_S760, alpha_1);
    }
    else
    {
        compressed_0 = _S756;
    }
    return compressed_0;
}

uint taakit_depthToNearnessBits_0(uint _S761, KernelContext_0 thread* kernelContext_31)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S761))) * kernelContext_31->constants_0->depthToNearness_0.x + kernelContext_31->constants_0->depthToNearness_0.y)));
    uint _S762;
    if(((_S761 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S762 = 0U;
    }
    else
    {
        _S762 = nearness_3;
    }
    return _S762;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S763, int2 _S764, uint4 _S765, uint _S766, KernelContext_0 thread* kernelContext_32)
{
    thread taakit_Texel_0 made_0;
    float4 _S767 = taakit_compressBits_0(taakit_has_0(_S763, 32U), _S765, kernelContext_32);
    (&made_0)->color_1 = half4(_S767);
    uint _S768 = taakit_depthToNearnessBits_0(_S766, kernelContext_32);
    (&made_0)->depthKey_0 = (_S768 & 4294966272U) | uint(_S764.x + int(32) * _S764.y);
    return made_0;
}

Tile_0 loadTile_0(int2 corner_4, int thread_1, KernelContext_0 thread* kernelContext_33)
{
    bool _S769;
    int _S770;
    bool _S771;
    int _S772;
    bool _S773;
    if(sharesAxes_0())
    {
        bool _S774 = thread_1 < int(16);
        if(_S774)
        {
            taakit_Footprint_0 _S775 = taakit_locate_0(features_2, kernelContext_33->rateMap_0, corner_4 + int2(thread_1) , kernelContext_33);
            (*kernelContext_33->tileAxes_0)[thread_1] = float4(_S775.screen_0.x, _S775.size_0.x, float(_S775.centre_0.x), _S775.offset_0.x);
            if(_S774)
            {
                (*kernelContext_33->tileAxes_0)[int(16) + thread_1] = float4(_S775.screen_0.y, _S775.size_0.y, float(_S775.centre_0.y), _S775.offset_0.y);
            }
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
    }
    int2 _S776 = int2(int(0)) ;
    taakit_Footprint_0 _S777 = locateInGroup_0(corner_4, _S776, kernelContext_33);
    int2 _S778 = int2(int(2)) ;
    thread Tile_0 tile_0 = Tile_x24init_0(_S777.centre_0 - int2(int(1)) , int2(int(16), int(16)) + _S778, _S776);
    int2 _S779 = taakit_clampToInput_0((&tile_0)->first_2, kernelContext_33);
    (&tile_0)->corner_1 = _S779;
    if(taakit_has_0(features_2, 3U))
    {
        taakit_Footprint_0 _S780 = locateInGroup_0(corner_4, (&tile_0)->extent_0 - int2(int(3)) , kernelContext_33);
        (&tile_0)->extent_0 = min(_S780.centre_0 + _S778 - (&tile_0)->first_2, (&tile_0)->extent_0);
    }
    int _S781 = (&tile_0)->extent_0.x * (&tile_0)->extent_0.y;
    int _S782 = int(6.5536e+04f / float((&tile_0)->extent_0.x)) + int(2);
    uint _S783 = touchLaterReads_0(corner_4, (&tile_0)msl" R"msl()->corner_1, thread_1, kernelContext_33);
    thread array<int2, int(3)> places_0;
    places_0[int(0)] = _S776;
    places_0[int(1)] = _S776;
    places_0[int(2)] = _S776;
    uint4 _S784 = uint4(0U) ;
    thread array<uint4, int(3)> colors_3;
    colors_3[int(0)] = _S784;
    colors_3[int(1)] = _S784;
    colors_3[int(2)] = _S784;
    thread array<uint, int(3)> depths_0;
    depths_0[int(0)] = 0U;
    depths_0[int(1)] = 0U;
    depths_0[int(2)] = 0U;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S785 = thread_1 >= _S781;
                _S769 = _S785;
                if(_S785)
                {
                    break;
                }
                int row_0 = (thread_1 * _S782) >> 16U;
                int2 _S786 = taakit_clampToInput_0((&tile_0)->first_2 + int2(thread_1 - row_0 * (&tile_0)->extent_0.x, row_0), kernelContext_33);
                places_0[int(0)] = _S786 - (&tile_0)->corner_1;
                int3 _S787 = int3(_S786 + kernelContext_33->constants_0->colorOrigin_0, int(0));
                colors_3[int(0)] = (as_type<uint4>((((kernelContext_33->color_0).read(vec<uint,2>(((_S787)).xy), uint(((_S787)).z))))));
                int3 _S788 = int3(_S786 + kernelContext_33->constants_0->depthOrigin_0, int(0));
                depths_0[int(0)] = (as_type<uint>((((kernelContext_33->depth_0).read(vec<uint,2>(((_S788)).xy), uint(((_S788)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_2 = thread_1 + int(128);
                _S770 = at_2;
                bool _S789 = at_2 >= _S781;
                _S771 = _S789;
                if(_S789)
                {
                    break;
                }
                int row_1 = (at_2 * _S782) >> 16U;
                int2 _S790 = taakit_clampToInput_0((&tile_0)->first_2 + int2(at_2 - row_1 * (&tile_0)->extent_0.x, row_1), kernelContext_33);
                places_0[int(1)] = _S790 - (&tile_0)->corner_1;
                int3 _S791 = int3(_S790 + kernelContext_33->constants_0->colorOrigin_0, int(0));
                colors_3[int(1)] = (as_type<uint4>((((kernelContext_33->color_0).read(vec<uint,2>(((_S791)).xy), uint(((_S791)).z))))));
                int3 _S792 = int3(_S790 + kernelContext_33->constants_0->depthOrigin_0, int(0));
                depths_0[int(1)] = (as_type<uint>((((kernelContext_33->depth_0).read(vec<uint,2>(((_S792)).xy), uint(((_S792)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_3 = thread_1 + int(256);
                _S772 = at_3;
                bool _S793 = at_3 >= _S781;
                _S773 = _S793;
                if(_S793)
                {
                    break;
                }
                int row_2 = (at_3 * _S782) >> 16U;
                int2 _S794 = taakit_clampToInput_0((&tile_0)->first_2 + int2(at_3 - row_2 * (&tile_0)->extent_0.x, row_2), kernelContext_33);
                places_0[int(2)] = _S794 - (&tile_0)->corner_1;
                int3 _S795 = int3(_S794 + kernelContext_33->constants_0->colorOrigin_0, int(0));
                colors_3[int(2)] = (as_type<uint4>((((kernelContext_33->color_0).read(vec<uint,2>(((_S795)).xy), uint(((_S795)).z))))));
                int3 _S796 = int3(_S794 + kernelContext_33->constants_0->depthOrigin_0, int(0));
                depths_0[int(2)] = (as_type<uint>((((kernelContext_33->depth_0).read(vec<uint,2>(((_S796)).xy), uint(((_S796)).z)).x))));
                break;
            }
            break;
        }
        break;
    }
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                if(_S769)
                {
                    break;
                }
                taakit_Texel_0 _S797 = taakit_makeTexel_0(features_2, places_0[int(0)], colors_3[int(0)], depths_0[int(0)], kernelContext_33);
                (*kernelContext_33->tileColor_0)[thread_1] = _S797.color_1;
                (*kernelContext_33->tileDepthKey_0)[thread_1] = _S797.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S771)
                {
                    break;
                }
                taakit_Texel_0 _S798 = taakit_makeTexel_0(features_2, places_0[int(1)], colors_3[int(1)], depths_0[int(1)], kernelContext_33);
                (*kernelContext_33->tileColor_0)[_S770] = _S798.color_1;
                (*kernelContext_33->tileDepthKey_0)[_S770] = _S798.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S773)
                {
                    break;
                }
                taakit_Texel_0 _S799 = taakit_makeTexel_0(features_2, places_0[int(2)], colors_3[int(2)], depths_0[int(2)], kernelContext_33);
                (*kernelContext_33->tileColor_0)[_S772] = _S799.color_1;
                (*kernelContext_33->tileDepthKey_0)[_S772] = _S799.depthKey_0;
                break;
            }
            break;
        }
        break;
    }
    if(_S783 == 2143363909U)
    {
        (*kernelContext_33->tileDepthKey_0)[int(324)] = _S783;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    return tile_0;
}

int2 localTexel_0(uint thread_2, int index_3)
{
    return int2(int((thread_2 & 7U) | ((thread_2 >> 2U) & 8U)), int(((thread_2 >> 3U) & 3U) | ((thread_2 >> 4U) & 4U)) + index_3 * int(8));
}

TileSamples_0 TileSamples_x24init_0(const array<int, int(2)> thread* starts_1, int stride_1, int2 first_4)
{
    thread TileSamples_0 _S800;
    (&_S800)->starts_0 = *starts_1;
    (&_S800)->stride_0 = stride_1;
    (&_S800)->first_0 = first_4;
    return _S800;
}

TileSamples_0 Tile_samplesAt_0(const Tile_0 thread* this_3, const array<taakit_Footprint_0, int(2)> thread* footprints_2)
{
    int2 _S801 = this_3->extent_0;
    int _S802 = this_3->extent_0.x;
    thread array<int, int(2)> _S803;
    _S803[int(0)] = int(0);
    _S803[int(1)] = int(0);
    TileSamples_0 _S804 = TileSamples_x24init_0(&_S803, _S802, this_3->corner_1);
    thread TileSamples_0 samples_5 = _S804;
    int2 _S805 = int2(int(1)) ;
    int2 _S806 = this_3->first_2;
    int2 place_0 = (&(*footprints_2)[int(0)])->centre_0 - _S805 - this_3->first_2;
    bool _S807 = taakit_has_0(features_2, 3U);
    int2 place_1;
    if(_S807)
    {
        place_1 = clamp(place_0, int2(int(0)) , _S801 - int2(int(3)) );
    }
    else
    {
        place_1 = place_0;
    }
    (&samples_5)->starts_0[int(0)] = place_1.y * _S802 + place_1.x;
    int2 place_2 = (&(*footprints_2)[int(1)])->centre_0 - _S805 - _S806;
    if(_S807)
    {
        place_1 = clamp(place_2, int2(int(0)) , _S801 - int2(int(3)) );
    }
    else
    {
        place_1 = place_2;
    }
    (&samples_5)->starts_0[int(1)] = place_1.y * _S802 + place_1.x;
    return samples_5;
}

bool inOutput_0(int2 texel_3, KernelContext_0 thread* kernelContext_34)
{
    bool _S808;
    if((texel_3.x) < (kernelContext_34->constants_0->outputSize_0.x))
    {
        _S808 = (texel_3.y) < (kernelContext_34->constants_0->outputSize_0.y);
    }
    else
    {
        _S808 = false;
    }
    return _S808;
}

void store_0(int2 texel_4, const taakit_Resolved_0 thread* resolved_2, KernelContext_0 thread* kernelContext_35)
{
    bool _S809 = inOutput_0(texel_4, kernelContext_35);
    if(!_S809)
    {
        return;
    }
    if(!taakit_has_0(features_2, 128U))
    {
        kernelContext_35->output_0.write(resolved_2->output_1,uint2(texel_4 + kernelContext_35->constants_0->outputOrigin_0));
    }
    uint2 _S810 = uint2(texel_4);
    kernelContext_35->nextColor_0.write(resolved_2->color_4,_S810);
    kernelContext_35->nextMoments_0.write(resolved_2->moments_0,_S810);
    kernelContext_35->nextSurface_0.write(resolved_2->surface_0,_S810);
    return;
}

[[kernel]] void computeMain(uint3 sv_groupthreadid_0 [[thread_position_in_threadgroup]], uint3 group_1 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> historySurface_1 [[texture(6)]], texture2d<float, access::sample> color_11 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], texture2d<float, access::sample> reactive_3 [[texture(3)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_1 [[sampler(0)]], texture2d<float, access::write> output_2 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]], texture2d<float, access::write> nextMoments_1 [[texture(9)]], texture2d<float, access::write> nextSurface_1 [[texture(10)]])
{
    thread KernelContext_0 kernelContext_36;
    (&kernelContext_36)->constants_0 = constants_1;
    (&kernelContext_36)->rateMap_0 = rateMap_1;
    (&kernelContext_36)->historyColor_0 = historyColor_1;
    (&kernelContext_36)->historyMoments_0 = historyMoments_1;
    (&kernelContext_36)->velocity_0 = velocity_1;
    (&kernelContext_36)->historySurface_0 = historySurface_1;
    (&kernelContext_36)->color_0 = color_11;
    (&kernelContext_36)->depth_0 = depth_2;
    (&kernelContext_36)->reactive_0 = reactive_3;
    (&kernelContext_36)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_36)->linearSampler_0 = linearSampler_1;
    (&kernelContext_36)->output_0 = output_2;
    (&kernelContext_36)->nextColor_0 = nextColor_1;
    (&kernelContext_36)->nextMoments_0 = nextMoments_1;
    (&kernelContext_36)->nextSurface_0 = nextSurface_1;
    threadgroup array<float4, int(1)> tileAxes_1;
    (&kernelContext_36)->tileAxes_0 = &tileAxes_1;
    threadgroup array<half4, int(324)> tileColor_1;
    (&kernelContext_36)->tileColor_0 = &tileColor_1;
    threadgroup array<uint, int(325)> tileDepthKey_1;
    (&kernelContext_36)->tileDepthKey_0 = &tileDepthKey_1;
    uint sv_groupindex_0 = (sv_groupthreadid_0[int(2)] * 8U + sv_groupthreadid_0[int(1)]) * 16U + sv_groupthreadid_0[int(0)];
    int2 corner_5 = cornerOf_0(group_1.xy);
    Tile_0 _S811 = loadTile_0(corner_5, int(sv_groupindex_0 % 128U), &kernelContext_36);
    thread array<taakit_Footprint_0, int(2)> footprints_3;
    int2 _S812 = localTexel_0(sv_groupindex_0, int(0));
    taakit_Footprint_0 _S813 = locateInGroup_0(corner_5, _S812, &kernelContext_36);
    footprints_3[int(0)] = _S813;
    int2 _S814 = localTexel_0(sv_groupindex_0, int(1));
    taakit_Footprint_0 _S815 = locateInGroup_0(corner_5, _S814, &kernelContext_36);
    footprints_3[int(1)] = _S815;
    thread Tile_0 _S816 = _S811;
    thread array<taakit_Footprint_0, int(2)> _S817 = footprints_3;
    TileSamples_0 _S818 = Tile_samplesAt_0(&_S816, &_S817);
    thread TileSamples_0 _S819 = _S818;
    thread array<taakit_Footprint_0, int(2)> _S820 = footprints_3;
    thread array<taakit_Resolved_0, int(2)> resolved_3;
    resolveSamples_0(&_S819, &_S820, &resolved_3, &kernelContext_36);
    int2 _S821 = corner_5 + _S812;
    thread taakit_Resolved_0 _S822 = resolved_3[int(0)];
    store_0(_S821, &_S822, &kernelContext_36);
    int2 _S823 = corner_5 + _S814;
    thread taakit_Resolved_0 _S824 = resolved_3[int(1)];
    store_0(_S823, &_S824, &kernelContext_36);
    return;
}

)msl";

inline constexpr const char* mslQualityFragment = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct taakit_Real4_0
{
    half x_0;
    half y_0;
    half z_0;
    half w_0;
};

struct taakit_Texel_0
{
    half4 color_0;
    uint depthKey_0;
};

struct taakit_FetchedSamples_0
{
    array<taakit_Texel_0, int(9)> texels_0;
    int2 first_0;
};

taakit_Real4_0 taakit_Real4_x24init_0(half x_1, half y_1, half z_1, half w_1)
{
    thread taakit_Real4_0 _S1;
    (&_S1)->x_0 = x_1;
    (&_S1)->y_0 = y_1;
    (&_S1)->z_0 = z_1;
    (&_S1)->w_0 = w_1;
    return _S1;
}

taakit_Texel_0 taakit_FetchedSamples_texel_0(const taakit_FetchedSamples_0 thread* this_0, int lane_0, int index_0)
{
    return this_0->texels_0[index_0];
}

taakit_Real4_0 taakit_colorAt_0(const taakit_FetchedSamples_0 thread* samples_0, int index_1)
{
    thread taakit_Real4_0 color_1 = taakit_Real4_x24init_0(0.0h, 0.0h, 0.0h, 0.0h);
    taakit_Texel_0 _S2 = taakit_FetchedSamples_texel_0(samples_0, int(0), index_1);
    (&color_1)->x_0 = _S2.color_0.x;
    (&color_1)->y_0 = _S2.color_0.y;
    (&color_1)->z_0 = _S2.color_0.z;
    (&color_1)->w_0 = _S2.color_0.w;
    return color_1;
}

taakit_Texel_0 taakit_FetchedSamples_texel_1(const taakit_FetchedSamples_0 thread* this_1, int lane_1, int index_2)
{
    return this_1->texels_0[index_2];
}

uint2 taakit_depthRange_0(const taakit_FetchedSamples_0 thread* samples_1, int lane_2)
{
    taakit_Texel_0 _S3 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(4));
    uint2 _S4 = uint2(_S3.depthKey_0) ;
    taakit_Texel_0 _S5 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(0));
    uint _S6 = max(_S4.x, _S5.depthKey_0);
    uint _S7 = min(_S4.y, _S5.depthKey_0);
    taakit_Texel_0 _S8 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(1));
    uint _S9 = max(_S6, _S8.depthKey_0);
    uint _S10 = min(_S7, _S8.depthKey_0);
    taakit_Texel_0 _S11 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(2));
    uint _S12 = max(_S9, _S11.depthKey_0);
    uint _S13 = min(_S10, _S11.depthKey_0);
    taakit_Texel_0 _S14 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(3));
    uint _S15 = max(max(_S12, _S14.depthKey_0), _S3.depthKey_0);
    uint _S16 = min(min(_S13, _S14.depthKey_0), _S3.depthKey_0);
    taakit_Texel_0 _S17 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(5));
    uint _S18 = max(_S15, _S17.depthKey_0);
    uint _S19 = min(_S16, _S17.depthKey_0);
    taakit_Texel_0 _S20 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(6));
    uint _S21 = max(_S18, _S20.depthKey_0);
    uint _S22 = min(_S19, _S20.depthKey_0);
    taakit_Texel_0 _S23 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(7));
    uint _S24 = max(_S21, _S23.depthKey_0);
    uint _S25 = min(_S22, _S23.depthKey_0);
    taakit_Texel_0 _S26 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(8));
    uint _S27 = max(_S24, _S26.depthKey_0);
    uint _S28 = min(_S25, _S26.depthKey_0);
    uint _S29;
    if(_S27 <= (_S3.depthKey_0 + 8192U))
    {
        _S29 = _S3.depthKey_0;
    }
    else
    {
        _S29 = _S27;
    }
    return uint2(_S29, _S28);
}

struct taakit_SampledColors_0
{
    array<taakit_Real4_0, int(9)> colors_0;
    half offsetX_0;
    half offsetY_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_0;
    float2 offset_0;
};

taakit_SampledColors_0 taakit_SampledColors_x24init_0(const array<taakit_Real4_0, int(9)> thread* colors_1, half offsetX_1, half offsetY_1)
{
    thread taakit_SampledColors_0 _S30;
    (&_S30)->colors_0 = *colors_1;
    (&_S30)->offsetX_0 = offsetX_1;
    (&_S30)->offsetY_0 = offsetY_1;
    return _S30;
}

taakit_SampledColors_0 taakit_sampledColors_0(const taakit_FetchedSamples_0 thread* samples_2, const array<taakit_Footprint_0, int(1)> thread* footprints_0)
{
    taakit_Real4_0 _S31 = { 0.0h, 0.0h, 0.0h, 0.0h };
    thread array<taakit_Real4_0, int(9)> _S32;
    _S32[int(0)] = _S31;
    _S32[int(1)] = _S31;
    _S32[int(2)] = _S31;
    _S32[int(3)] = _S31;
    _S32[int(4)] = _S31;
    _S32[int(5)] = _S31;
    _S32[int(6)] = _S31;
    _S32[int(7)] = _S31;
    _S32[int(8)] = _S31;
    taakit_SampledColors_0 _S33 = taakit_SampledColors_x24init_0(&_S32, 0.0h, 0.0h);
    thread taakit_SampledColors_0 sampled_0 = _S33;
    taakit_Real4_0 _S34 = taakit_colorAt_0(samples_2, int(0));
    (&sampled_0)->colors_0[int(0)] = _S34;
    taakit_Real4_0 _S35 = taakit_colorAt_0(samples_2, int(1));
    (&sampled_0)->colors_0[int(1)] = _S35;
    taakit_Real4_0 _S36 = taakit_colorAt_0(samples_2, int(2));
    (&sampled_0)->colors_0[int(2)] = _S36;
    taakit_Real4_0 _S37 = taakit_colorAt_0(samples_2, int(3));
    (&sampled_0)->colors_0[int(3)] = _S37;
    taakit_Real4_0 _S38 = taakit_colorAt_0(samples_2, int(4));
    (&sampled_0)->colors_0[int(4)] = _S38;
    taakit_Real4_0 _S39 = taakit_colorAt_0(samples_2, int(5));
    (&sampled_0)->colors_0[int(5)] = _S39;
    taakit_Real4_0 _S40 = taakit_colorAt_0(samples_2, int(6));
    (&sampled_0)->colors_0[int(6)] = _S40;
    taakit_Real4_0 _S41 = taakit_colorAt_0(samples_2, int(7));
    (&sampled_0)->colors_0[int(7)] = _S41;
    taakit_Real4_0 _S42 = taakit_colorAt_0(samples_2, int(8));
    (&sampled_0)->colors_0[int(8)] = _S42;
    (&sampled_0)->offsetX_0 = half((&(*footprints_0)[int(0)])->offset_0.x);
    (&sampled_0)->offsetY_0 = half((&(*footprints_0)[int(0)])->offset_0.y);
    return sampled_0;
}

struct taakit_Resolved_0
{
    float4 output_0;
    float4 color_2;
    float4 moments_0;
    float4 surface_0;
    float depth_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 nearnessOfInfinity_0;
    float4 toScreenX_0;
    float4 toScreenY_0;
    float4 toPhysicalX_0;
    float4 toPhysicalY_0;
    float4 toPreviousPhysicalX_0;
    float4 toPreviousPhysicalY_0;
    int2 lastInput_0;
    int2 outputSize_0;
    int2 colorOrigin_0;
    int2 depthOrigin_0;
    int2 velocityOrigin_0;
    int2 reactiveOrigin_0;
    int2 outputOrigin_0;
    int2 historyOrigin_0;
    int2 sampledDepthOrigin_0;
    int2 sampledVelocityOrigin_0;
    int2 jitterWhole_0;
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 beside_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float workingScale_0;
    float workingUnscale_0;
    float toneScale_0;
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float cycle_0;
    float multisampled_0;
    float sharpness_0;
    float dither_0;
    uint exposureChanged_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_3;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> color_3;
    texture2d<float, access::sample> depth_1;
    sampler nearestSampler_0;
    texture2d<float, access::sample> velocity_0;
    texture2d<float, access::sample> reactive_0;
    texture2d<float, access::sample> historyColor_0;
    texture2d<float, access::sample> historyMoments_0;
    texture2d<float, access::sample> historySurface_0;
    packed_float4 device* previousRateMap_0;
    sampler linearSampler_0;
};

struct taakit_Filters_0
{
    half meanWidth_0;
    half meanGrowth_0;
    half sharpSlope_0;
    half sharpCurve_0;
    half curvature_0;
    half blurWidth_0;
    half blurGrowth_0;
};

taakit_Filters_0 taakit_Filters_x24init_0(half meanWidth_1, half meanGrowth_1, half sharpSlope_1, half sharpCurve_1, half curvature_1, half blurWidth_1, half blurGrowth_1)
{
    thread taakit_Filters_0 _S43;
    (&_S43)->meanWidth_0 = meanWidth_1;
    (&_S43)->meanGrowth_0 = meanGrowth_1;
    (&_S43)->sharpSlope_0 = sharpSlope_1;
    (&_S43)->sharpCurve_0 = sharpCurve_1;
    (&_S43)->curvature_0 = curvature_1;
    (&_S43)->blurWidth_0 = blurWidth_1;
    (&_S43)->blurGrowth_0 = blurGrowth_1;
    return _S43;
}

taakit_Filters_0 taakit_QualityNetwork_filters_0()
{
    return taakit_Filters_x24init_0(0.443115234375h, 0.4921875h, 0.39990234375h, 0.60009765625h, 0.712890625h, 0.401123046875h, 0.293212890625h);
}

struct taakit_Surface_0
{
    half level_0;
    half speed_0;
    half checkpoint_0;
    half mismatch_0;
};

struct taakit_Geometry_0
{
    half offsetX_2;
    half offsetY_2;
    half blurX_0;
    half blurY_0;
    half speed_1;
    half slip_0;
    half level_1;
    half edge_0;
    half keep_0;
    half distrust_0;
    taakit_Surface_0 stored_0;
    array<float2, int(1)> motion_0;
    array<float2, int(1)> position_0;
    array<uint, int(1)> centreDepth_0;
    array<uint, int(1)> nearestDepth_0;
};

struct taakit_Moments_0
{
    half uncertainty_0;
    half translucency_0;
    half memory0_0;
    half memory1_0;
};

struct taakit_History_0
{
    taakit_Real4_0 color_4;
    array<taakit_Real4_0, int(4)> steps_0;
    taakit_Moments_0 moments_1;
    taakit_Moments_0 beside_1;
};

taakit_Surface_0 taakit_Surface_x24init_0(half level_2, half speed_2, half checkpoint_1, half mismatch_1)
{
    thread taakit_Surface_0 _S44;
    (&_S44)->level_0 = level_2;
    (&_S44)->speed_0 = speed_2;
    (&_S44)->checkpoint_0 = checkpoint_1;
    (&_S44)->mismatch_0 = mismatch_1;
    return _S44;
}

taakit_Geometry_0 taakit_Geometry_x24init_0(half offsetX_3, half offsetY_3, half blurX_1, half blurY_1, half speed_3, half slip_1, half level_3, half edge_1, half keep_1, half distrust_1, const taakit_Surface_0 thread* stored_1, const array<float2, int(1)> thread* motion_1, const array<float2, int(1)> thread* position_1, const array<uint, int(1)> thread* centreDepth_1, const array<uint, int(1)> thread* nearestDepth_1)
{
    thread taakit_Geometry_0 _S45;
    (&_S45)->offsetX_2 = offsetX_3;
    (&_S45)->offsetY_2 = offsetY_3;
    (&_S45)->blurX_0 = blurX_1;
    (&_S45)->blurY_0 = blurY_1;
    (&_S45)->speed_1 = speed_3;
    (&_S45)->slip_0 = slip_1;
    (&_S45)->level_1 = level_3;
    (&_S45)->edge_0 = edge_1;
    (&_S45)->keep_0 = keep_1;
    (&_S45)->distrust_0 = distrust_1;
    (&_S45)->stored_0 = *stored_1;
    (&_S45)->motion_0 = *motion_1;
    (&_S45)->position_0 = *position_1;
    (&_S45)->centreDepth_0 = *centreDepth_1;
    (&_S45)->nearestDepth_0 = *nearestDepth_1;
    return _S45;
}

int2 taakit_FetchedSamples_corner_0(const taakit_FetchedSamples_0 thread* this_2)
{
    return this_2->first_0;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S46, float _S47, KernelContext_0 thread* kernelContext_0)
{
    float _S48;
    if(_S47 == 0.0f)
    {
        _S48 = dot(kernelContext_0->constants_0->nearnessOfInfinity_0.xyw, float3(_S46, 1.0f));
    }
    else
    {
        _S48 = _S47;
    }
    return float4(_S46, _S48, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S49, float _S50, KernelContext_0 thread* kernelContext_1)
{
    float4 _S51 = taakit_pointAt_0(_S49, _S50, kernelContext_1);
    float change_0 = dot(kernelContext_1->constants_0->motionW_0, _S51);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_1->constants_0->motionX_0, _S51), dot(kernelContext_1->constants_0->motionY_0, _S51)) - _S49 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 31U), int((depthKey_2 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S52, texture2d<float, access::sample> _S53, float2 _S54, int2 _S55, uint _S56, KernelContext_0 thread* kernelContext_2)
{
    float nearness_0 = taakit_nearnessOf_0(_S56);
    float2 _S57 = taakit_cameraMotion_0(_S54, nearness_0, kernelContext_2);
    if(!taakit_has_0(_S52, 4U))
    {
        return _S57;
    }
    int3 _S58 = int3(_S55 + kernelContext_2->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S56), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S53).read(vec<uint,2>(((_S58)).xy), uint(((_S58)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_2->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_2->constants_0->velocityBias_0;
    if(!taakit_has_0(_S52, 8U))
    {
        return written_0;
    }
    uint _S59 = bits_0.x;
    bool sentinel_0;
    if((_S59 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S59))) / kernelContext_2->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S57, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_2->constants_0->velocityCoverage_0) == 1U)) ), _S57 + scaled_0, bool2(((kernelContext_2->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S60;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S60 = float2(1.0e+06f) ;
    }
    else
    {
        _S60 = motion_2;
    }
    return _S60;
}

struct taakit_Source_0
{
    float2 position_2;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_3;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_2, float4 y_2, float2 position_4)
{
    float2 cell_0 = clamp(position_4 * float2(x_2.x, y_2.x), float2(0.0f) , float2(x_2.y, y_2.y));
    float4 _S61 = float4(*(table_0+uint(floor(cell_0.x) + x_2.z))) ;
    float4 _S62 = float4(*(table_0+uint(floor(cell_0.y) + y_2.z))) ;
    float2 beyond_0 = position_4 - float2(_S61.x, _S62.x);
    thread taakit_Mapped_0 mapped_0;
    float _S63;
    if((beyond_0.x) < 0.0f)
    {
        _S63 = _S61.z;
    }
    else
    {
        _S63 = _S61.w;
    }
    float _S64;
    if((beyond_0.y) < 0.0f)
    {
        _S64 = _S62.z;
    }
    else
    {
        _S64 = _S62.w;
    }
    float2 _S65 = float2(_S63, _S64);
    (&mapped_0)->slope_0 = _S65;
    (&mapped_0)->position_3 = float2(_S61.y, _S62.y) + beyond_0 * _S65;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S66, packed_float4 device* _S67, const taakit_Footprint_0 thread* _S68, float2 _S69, KernelContext_0 thread* kernelContext_3)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_2 = _S68->screen_0 + _S69;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S66, 2U))
    {
        taakit_Mapped_0 _S70 = taakit_mapThrough_0(_S67, kernelContext_3->constants_0->toPreviousPhysicalX_0, kernelContext_3->constants_0->toPreviousPhysicalY_0, (&source_0)->position_2 * kernelContext_3->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S70.slope_0 * kernelContext_3->constants_0->screenToPreviousScreen_0 * _S68->size_0;
        (&source_0)->position_2 = _S70.position_3;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_2))) < (as_type<uint2>((kernelContext_3->constants_0->previousSize_0))));
    return source_0;
}

float2 taakit_clampToHistory_0(float2 _S71, KernelContext_0 thread* kernelContext_4)
{
    return clamp(_S71, kernelContext_4->constants_0->firstHistory_0, kernelContext_4->constants_0->lastHistory_0);
}

float4 taakit_tap_0(texture2d<float, access::sample> _S72, texture2d<float, access::sample> _S73, texture2d<float, access::sample> _S74, texture2)msl" R"msl(d<float, access::sample> _S75, texture2d<float, access::sample> _S76, packed_float4 device* _S77, sampler _S78, texture2d<float, access::sample> _S79, float2 _S80, KernelContext_0 thread* kernelContext_5)
{
    return ((_S79).sample((_S78), (_S80 * kernelContext_5->constants_0->historyTexel_0 + kernelContext_5->constants_0->historyCorner_0), level((0.0f))));
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

float3 taakit_expandAny_0(float3 c_0)
{
    float3 low_0 = min(c_0, float3(0.8888888955116272f) );
    float3 _S81 = float3(1.0f) ;
    return (low_0 + select(float3(0.0f) , exp((c_0 - low_0) * float3(9.0f) ) - _S81, c_0 > (float3(0.8888888955116272f) ))) / (_S81 - low_0);
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(8.0f) );
    float3 _S82 = float3(1.0f) ;
    float3 _S83 = float3(9.0f) ;
    return low_1 / (_S82 + low_1) + select(float3(0.0f) , log((_S82 + c_1) / _S83) / _S83, c_1 > (float3(8.0f) ));
}

float3 taakit_exposureGain_0(bool _S84, float4 _S85, KernelContext_0 thread* kernelContext_6)
{
    float3 _S86 = float3(kernelContext_6->constants_0->historyUnscale_0) ;
    float3 c_2 = clamp(_S85.xyz * _S86 / float3(max(1.0f - _S85.w, 0.00100000004749745f)) , float3(9.999999960041972e-13f) , float3(4.0f) );
    float3 gain_0;
    if(_S84)
    {
        gain_0 = float3(kernelContext_6->constants_0->historyExposure_0) ;
    }
    else
    {
        gain_0 = taakit_compressAny_0(taakit_expandAny_0(c_2) * float3(kernelContext_6->constants_0->historyExposure_0) ) / c_2;
    }
    return gain_0 * _S86 * float3(kernelContext_6->constants_0->workingScale_0) ;
}

bool taakit_fetchColors_0(uint _S87, texture2d<float, access::sample> _S88, texture2d<float, access::sample> _S89, texture2d<float, access::sample> _S90, texture2d<float, access::sample> _S91, texture2d<float, access::sample> _S92, packed_float4 device* _S93, sampler _S94, float2 _S95, array<float4, int(5)> thread* _S96, KernelContext_0 thread* kernelContext_7)
{
    float2 _S97 = float2(1.0f) ;
    float2 before_0 = max(_S95 - _S97, kernelContext_7->constants_0->firstHistory_0);
    float2 after_0 = min(_S95 + _S97, kernelContext_7->constants_0->lastHistory_0);
    float _S98 = _S95.y;
    float2 _S99 = float2(before_0.x, _S98);
    float2 _S100 = float2(after_0.x, _S98);
    float _S101 = _S95.x;
    float2 _S102 = float2(_S101, before_0.y);
    float2 _S103 = float2(_S101, after_0.y);
    float2 _S104 = kernelContext_7->constants_0->historyTexel_0;
    float2 _S105 = kernelContext_7->constants_0->historyCorner_0;
    uint4 bits_3 = (as_type<uint4>((((_S90).sample((_S94), (_S95 * kernelContext_7->constants_0->historyTexel_0 + kernelContext_7->constants_0->historyCorner_0), level((0.0f)))))));
    uint4 _S106 = max(uint4(int4(int(0)) ), bits_3);
    (*_S96)[int(0)] = (as_type<float4>((bits_3)));
    uint4 bits_4 = (as_type<uint4>((((_S90).sample((_S94), (_S99 * _S104 + _S105), level((0.0f)))))));
    uint4 _S107 = max(_S106, bits_4);
    (*_S96)[int(1)] = (as_type<float4>((bits_4)));
    uint4 bits_5 = (as_type<uint4>((((_S90).sample((_S94), (_S100 * _S104 + _S105), level((0.0f)))))));
    uint4 _S108 = max(_S107, bits_5);
    (*_S96)[int(2)] = (as_type<float4>((bits_5)));
    uint4 bits_6 = (as_type<uint4>((((_S90).sample((_S94), (_S102 * _S104 + _S105), level((0.0f)))))));
    uint4 _S109 = max(_S108, bits_6);
    (*_S96)[int(3)] = (as_type<float4>((bits_6)));
    uint4 bits_7 = (as_type<uint4>((((_S90).sample((_S94), (_S103 * _S104 + _S105), level((0.0f)))))));
    uint4 most_0 = max(_S109, bits_7);
    (*_S96)[int(4)] = (as_type<float4>((bits_7)));
    bool sound_0 = (taakit_largest_1(most_0)) <= (as_type<uint>((8192.0f)));
    if(sound_0 & ((kernelContext_7->constants_0->exposureChanged_0) != 0U))
    {
        float3 _S110 = taakit_exposureGain_0(taakit_has_0(_S87, 32U), (*_S96)[int(0)], kernelContext_7);
        float3 _S111 = float3(4096.0f) ;
        (*_S96)[int(0)].xyz = min((*_S96)[int(0)].xyz * _S110, _S111);
        (*_S96)[int(1)].xyz = min((*_S96)[int(1)].xyz * _S110, _S111);
        (*_S96)[int(2)].xyz = min((*_S96)[int(2)].xyz * _S110, _S111);
        (*_S96)[int(3)].xyz = min((*_S96)[int(3)].xyz * _S110, _S111);
        (*_S96)[int(4)].xyz = min((*_S96)[int(4)].xyz * _S110, _S111);
    }
    return sound_0;
}

int2 taakit_clampToInput_0(int2 _S112, KernelContext_0 thread* kernelContext_8)
{
    return clamp(_S112, int2(int(0)) , kernelContext_8->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_8, float limit_0)
{
    uint _S113;
    if(bits_8 > 2139095040U)
    {
        _S113 = 0U;
    }
    else
    {
        _S113 = min(bits_8, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S113)));
}

float taakit_levelOf_0(uint _S114, KernelContext_0 thread* kernelContext_9)
{
    float nearness_1 = taakit_nearnessOf_0(_S114);
    return saturate(1.0f + dot(kernelContext_9->constants_0->nearnessToLevel_0, float2(log2(nearness_1 + 1.00000000317107685e-30f), nearness_1 - 1.0f)));
}

half taakit_speedOf_0(float2 motion_3, const taakit_Footprint_0 thread* footprint_0)
{
    float2 texels_1 = abs(motion_3 / footprint_0->size_0);
    return half(saturate((texels_1.x + texels_1.y) / 16.0f));
}

taakit_Surface_0 taakit_surfaceOf_0(const taakit_Real4_0 thread* texel_0)
{
    return taakit_Surface_x24init_0(texel_0->x_0, texel_0->y_0, texel_0->z_0, texel_0->w_0);
}

bool taakit_isUncovered_0(const taakit_Geometry_0 thread* geometry_0)
{
    return (((&geometry_0->stored_0)->level_0 - geometry_0->level_1) > 0.00588226318359375h) && ((abs((&geometry_0->stored_0)->speed_0 - geometry_0->speed_1)) > 0.0625h);
}

bool any_0(bool x_3)
{
    return any(x_3);
}

taakit_Real4_0 taakit_real4_0(half x_4, half y_3, half z_2, half w_2)
{
    return taakit_Real4_x24init_0(x_4, y_3, z_2, w_2);
}

taakit_Real4_0 taakit_withEmptiness_0(const taakit_Real4_0 thread* sample_0)
{
    return taakit_real4_0(sample_0->x_0, sample_0->y_0, sample_0->z_0, saturate(- sample_0->w_0));
}

taakit_Real4_0 taakit_select_0(bool first_1, const taakit_Real4_0 thread* a_0, const taakit_Real4_0 thread* b_0)
{
    return taakit_real4_0(select(b_0->x_0, a_0->x_0, first_1), select(b_0->y_0, a_0->y_0, first_1), select(b_0->z_0, a_0->z_0, first_1), select(b_0->w_0, a_0->w_0, first_1));
}

taakit_Real4_0 taakit_x2D_0(const taakit_Real4_0 thread* a_1, const taakit_Real4_0 thread* b_1)
{
    return taakit_real4_0(a_1->x_0 - b_1->x_0, a_1->y_0 - b_1->y_0, a_1->z_0 - b_1->z_0, a_1->w_0 - b_1->w_0);
}

taakit_Moments_0 taakit_Moments_x24init_0(half uncertainty_1, half translucency_1, half memory0_1, half memory1_1)
{
    thread taakit_Moments_0 _S115;
    (&_S115)->uncertainty_0 = uncertainty_1;
    (&_S115)->translucency_0 = translucency_1;
    (&_S115)->memory0_0 = memory0_1;
    (&_S115)->memory1_0 = memory1_1;
    return _S115;
}

taakit_Moments_0 taakit_momentsOf_0(const taakit_Real4_0 thread* texel_1)
{
    return taakit_Moments_x24init_0(texel_1->x_0, texel_1->y_0, texel_1->z_0, texel_1->w_0);
}

taakit_History_0 taakit_History_x24init_0(const taakit_Real4_0 thread* color_5, const array<taakit_Real4_0, int(4)> thread* steps_1, const taakit_Moments_0 thread* moments_2, const taakit_Moments_0 thread* beside_2)
{
    thread taakit_History_0 _S116;
    (&_S116)->color_4 = *color_5;
    (&_S116)->steps_0 = *steps_1;
    (&_S116)->moments_1 = *moments_2;
    (&_S116)->beside_1 = *beside_2;
    return _S116;
}

taakit_History_0 taakit_reproject_0(uint _S117, texture2d<float, access::sample> _S118, texture2d<float, access::sample> _S119, texture2d<float, access::sample> _S120, texture2d<float, access::sample> _S121, texture2d<float, access::sample> _S122, packed_float4 device* _S123, sampler _S124, const taakit_FetchedSamples_0 thread* _S125, const array<taakit_Footprint_0, int(1)> thread* _S126, taakit_Geometry_0 thread* _S127, KernelContext_0 thread* kernelContext_10)
{
    float2 _S128 = float2(0.0f) ;
    thread taakit_Surface_0 _S129 = taakit_Surface_x24init_0(0.0h, 0.0h, 0.0h, 0.0h);
    thread array<float2, int(1)> _S130;
    _S130[int(0)] = _S128;
    thread array<float2, int(1)> _S131;
    _S131[int(0)] = _S128;
    thread array<uint, int(1)> _S132;
    _S132[int(0)] = 0U;
    thread array<uint, int(1)> _S133;
    _S133[int(0)] = 0U;
    taakit_Geometry_0 _S134 = taakit_Geometry_x24init_0(0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, &_S129, &_S130, &_S131, &_S132, &_S133);
    *_S127 = _S134;
    taakit_Real4_0 _S135 = { 0.0h, 0.0h, 0.0h, 0.0h };
    thread array<taakit_Real4_0, int(5)> colors_2;
    colors_2[int(0)] = _S135;
    colors_2[int(1)] = _S135;
    colors_2[int(2)] = _S135;
    colors_2[int(3)] = _S135;
    colors_2[int(4)] = _S135;
    taakit_Real4_0 _S136 = taakit_Real4_x24init_0(0.0h, 0.0h, 0.0h, 0.0h);
    thread taakit_Real4_0 moments_3 = _S136;
    thread taakit_Real4_0 beside_3 = _S136;
    thread taakit_Real4_0 surface_1 = _S136;
    uint2 _S137 = taakit_depthRange_0(_S125, int(0));
    int2 _S138 = taakit_FetchedSamples_corner_0(_S125);
    float2 _S139 = (&(*_S126)[int(0)])->screen_0;
    uint _S140 = _S137.x;
    float2 _S141 = taakit_findMotion_0(_S117, _S118, (&(*_S126)[int(0)])->screen_0, _S138, _S140, kernelContext_10);
    float2 motion_4 = taakit_tame_0(_S141);
    uint _S142 = _S137.y;
    float2 _S143 = taakit_findMotion_0(_S117, _S118, _S139, _S138, _S142, kernelContext_10);
    taakit_Source_0 _S144 = taakit_locateInHistory_0(_S117, _S123, &(*_S126)[int(0)], motion_4, kernelContext_10);
    float2 _S145 = taakit_clampToHistory_0(_S144.position_2 - float2(0.5f) , kernelContext_10);
    float4 _S146 = taakit_tap_0(_S118, _S119, _S120, _S121, _S122, _S123, _S124, _S121, _S145, kernelContext_10);
    (&moments_3)->x_0 = half(_S146.x);
    (&moments_3)->y_0 = half(_S146.y);
    (&moments_3)->z_0 = half(_S146.z);
    (&moments_3)->w_0 = half(_S146.w);
    float4 _S147 = taakit_tap_0(_S118, _S119, _S120, _S121, _S122, _S123, _S124, _S122, _S145, kernelContext_10);
    (&surface_1)->x_0 = half(_S147.x);
    (&surface_1)->y_0 = half(_S147.y);
    (&surface_1)->z_0 = half(_S147.z);
    (&surface_1)->w_0 = half(_S147.w);
    float2 _S148 = taakit_clampToHistory_0(_S145 + kernelContext_10->constants_0->beside_0, kernelContext_10);
    float4 _S149 = taakit_tap_0(_S118, _S119, _S120, _S121, _S122, _S123, _S124, _S121, _S148, kernelContext_10);
    (&beside_3)->x_0 = half(_S149.x);
    (&beside_3)->y_0 = half(_S149.y);
    (&beside_3)->z_0 = half(_S149.z);
    (&beside_3)->w_0 = half(_S149.w);
    thread array<float4, int(5)> fetched_0;
    bool _S150 = taakit_fetchColors_0(_S117, _S118, _S119, _S120, _S121, _S122, _S123, _S124, _S145, &fetched_0, kernelContext_10);
    (&colors_2[int(0)])->x_0 = half(fetched_0[int(0)].x);
    (&colors_2[int(0)])->y_0 = half(fetched_0[int(0)].y);
    (&colors_2[int(0)])->z_0 = half(fetched_0[int(0)].z);
    (&colors_2[int(0)])->w_0 = half(fetched_0[int(0)].w);
    (&colors_2[int(1)])->x_0 = half(fetched_0[int(1)].x);
    (&colors_2[int(1)])->y_0 = half(fetched_0[int(1)].y);
    (&colors_2[int(1)])->z_0 = half(fetched_0[int(1)].z);
    (&colors_2[int(1)])->w_0 = half(fetched_0[int(1)].w);
    (&colors_2[int(2)])->x_0 = half(fetched_0[int(2)].x);
    (&colors_2[int(2)])->y_0 = half(fetched_0[int(2)].y);
    (&colors_2[int(2)])->z_0 = half(fetched_0[int(2)].z);
    (&colors_2[int(2)])->w_0 = half(fetched_0[int(2)].w);
    (&colors_2[int(3)])->x_0 = half(fetched_0[int(3)].x);
    (&colors_2[int(3)])->y_0 = half(fetched_0[int(3)].y);
    (&colors_2[int(3)])->z_0 = half(fetched_0[int(3)].z);
    (&colors_2[int(3)])->w_0 = half(fetched_0[int(3)].w);
    (&colors_2[int(4)])->x_0 = half(fetched_0[int(4)].x);
    (&colors_2[int(4)])->y_0 = half(fetched_0[int(4)].y);
    (&colors_2[int(4)])->z_0 = half(fetched_0[int(4)].z);
    (&colors_2[int(4)])->w_0 = half(fetched_0[int(4)].w);
    float keep_2;
    if((_S144.inside_0) & _S150)
    {
        keep_2 = _S144.density_0;
    }
    else
    {
        keep_2 = 0.0f;
    }
    if(taakit_has_0(_S117, 16U))
    {
        int2 _S151 = taakit_clampToInput_0((&(*_S126)[int(0)])->centre_0, kernelContext_10);
        int3 _S152 = int3(_S151 + kernelContext_10->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S119).read(vec<uint,2>(((_S152)).xy), uint(((_S152)).z)).x)))), 1.0f);
        keep_2 = keep_2 * (1.0f - reactive_1 * reactive_1);
    }
    float2 _S153 = (&(*_S126)[int(0)])->offset_0;
    float2 _S154;
    if(taakit_has_0(_S117, 1U))
    {
        _S154 = kernelContext_10->constants_0->outputPerInput_0;
    }
    else
    {
        _S154 = float2(1.0f) ;
    }
    float2 offset_1 = _S153 * _S154;
    float2 fraction_0 = _S145 - floor(_S145);
    float _S155 = taakit_levelOf_0(_S140, kernelContext_10);
    _S127->offsetX_2 = half(offset_1.x);
    _S127->offsetY_2 = half(offset_1.y);
    float _S156 = fraction_0.x;
    _S127->blurX_0 = half(_S156 - _S156 * _S156);
    float _S157 = fraction_0.y;
    _S127->blurY_0 = half(_S157 - _S157 * _S157);
    half _S158 = taakit_speedOf_0(motion_4, &(*_S126)[int(0)]);
    _S127->speed_1 = _S158;
    half _S159 = taakit_speedOf_0(taakit_tame_0(_S143) - motion_4, &(*_S126)[int(0)]);
    _S127->slip_0 = _S159;
    _S127->level_1 = half(_S155);
    float _S160 = taakit_levelOf_0(_S142, kernelContext_10);
    _S127->edge_0 = half(_S155 - _S160);
    _S127->keep_0 = half(keep_2);
    _S127->motion_0[int(0)] = motion_4;
    _S127->position_0[int(0)] = _S145;
    taakit_Texel_0 _S161 = taakit_FetchedSamples_texel_0(_S125, int(0), int(4));
    _S127->centreDepth_0[int(0)] = _S161.depthKey_0;
    _S127->nearestDepth_0[int(0)] = _S140;
    thread taakit_Real4_0 _S162 = surface_1;
    taakit_Surface_0 _S163 = taakit_surfaceOf_0(&_S162);
    _S127->stored_0 = _S163;
    thread taakit_Geometry_0 _S164 = *_S127;
    bool _S165 = taakit_isUncovered_0(&_S164);
    half _S166 = select(_S127->keep_0, 0.0h, _S165);
    _S127->keep_0 = _S166;
    bool dropped_0 = _S166 == 0.0h;
    if(taakit_has_0(_S117, 18U))
    {
        _S127->distrust_0 = select(1.0h - _S127->keep_0, 0.0h, dropped_0);
    }
    if(any_0(dropped_0))
    {
        taakit_Real4_0 _S167 = taakit_colorAt_0(_S125, int(4));
        thread taakit_Real4_0 _S168 = _S167;
        taakit_Real4_0 _S169 = taakit_withEmptiness_0(&_S168);
        taakit_Real4_0 fresh_0 = taakit_real4_0(1.0h, 0.0h, 0.5h, 0.5h);
        thread taakit_Real4_0 _S170 = _S169;
        thread taakit_Real4_0 _S171 = colors_2[int(0)];
        taakit_Real4_0 _S172 = taakit_select_0(dropped_0, &_S170, &_S171);
        colors_2[int(0)] = _S172;
        thread taakit_Real4_0 _S173 = _S169;
        thread taakit_Real4_0 _S174 = colors_2[int(1)];
        taakit_Real4_0 _S175 = taakit_select_0(dropped_0, &_S173, &_S174);
        colors_2[int(1)] = _S175;
        thread taakit_Real4_0 _S176 = _S169;
        thread taakit_Real4_0 _S177 = colors_2[int(2)];
        taakit_Real4_0 _S178 = taakit_select_0(dropped_0, &_S176, &_S177);
        colors_2[int(2)] = _S178;
        thread taakit_Real4_0 _S179 = _S169;
        thread taakit_Real4_0 _S180 = colors_2[int(3)];
        taakit_Real4_0 _S181 = taakit_select_0(dropped_0, &_S179, &_S180);
        colors_2[int(3)] = _S181;
        thread taakit_Real4_0 _S182 = _S169;
        thread taakit_Real4_0 _S183 = colors_2[int(4)];
        taakit_Real4_0 _S184 = taakit_select_0(dropped_0, &_S182, &_S183);
        colors_2[int(4)] = _S184;
        thread taakit_Real4_0 _S185 = fresh_0;
        thread taakit_Real4_0 _S186 = moments_3;
        taakit_Real4_0 _S187 = taakit_select_0(dropped_0, &_S185, &_S186);
        moments_3 = _S187;
        thread taakit_Real4_0 _S188 = fresh_0;
        thread taakit_Real4_0 _S189 = beside_3;
        taakit_Real4_0 _S190 = taakit_select_0(dropped_0, &_S188, &_S189);
        beside_3 = _S190;
        thr)msl" R"msl(ead taakit_Real4_0 _S191 = taakit_real4_0(_S127->level_1, _S127->speed_1, 0.0h, 1.0h);
        thread taakit_Real4_0 _S192 = surface_1;
        taakit_Real4_0 _S193 = taakit_select_0(dropped_0, &_S191, &_S192);
        thread taakit_Real4_0 _S194 = _S193;
        taakit_Surface_0 _S195 = taakit_surfaceOf_0(&_S194);
        _S127->stored_0 = _S195;
        _S127->blurX_0 = select(_S127->blurX_0, 0.0h, dropped_0);
        _S127->blurY_0 = select(_S127->blurY_0, 0.0h, dropped_0);
    }
    thread taakit_Real4_0 _S196 = colors_2[int(1)];
    thread taakit_Real4_0 _S197 = colors_2[int(0)];
    taakit_Real4_0 _S198 = taakit_x2D_0(&_S196, &_S197);
    thread taakit_Real4_0 _S199 = colors_2[int(2)];
    thread taakit_Real4_0 _S200 = colors_2[int(0)];
    taakit_Real4_0 _S201 = taakit_x2D_0(&_S199, &_S200);
    thread taakit_Real4_0 _S202 = colors_2[int(3)];
    thread taakit_Real4_0 _S203 = colors_2[int(0)];
    taakit_Real4_0 _S204 = taakit_x2D_0(&_S202, &_S203);
    thread taakit_Real4_0 _S205 = colors_2[int(4)];
    thread taakit_Real4_0 _S206 = colors_2[int(0)];
    taakit_Real4_0 _S207 = taakit_x2D_0(&_S205, &_S206);
    thread taakit_Real4_0 _S208 = moments_3;
    taakit_Moments_0 _S209 = taakit_momentsOf_0(&_S208);
    thread taakit_Real4_0 _S210 = beside_3;
    taakit_Moments_0 _S211 = taakit_momentsOf_0(&_S210);
    thread taakit_Real4_0 _S212 = colors_2[int(0)];
    thread array<taakit_Real4_0, int(4)> _S213;
    _S213[int(0)] = _S198;
    _S213[int(1)] = _S201;
    _S213[int(2)] = _S204;
    _S213[int(3)] = _S207;
    thread taakit_Moments_0 _S214 = _S209;
    thread taakit_Moments_0 _S215 = _S211;
    taakit_History_0 _S216 = taakit_History_x24init_0(&_S212, &_S213, &_S214, &_S215);
    return _S216;
}

taakit_Real4_0 taakit_x2A_0(half a_2, const taakit_Real4_0 thread* b_2)
{
    return taakit_real4_0(a_2 * b_2->x_0, a_2 * b_2->y_0, a_2 * b_2->z_0, a_2 * b_2->w_0);
}

taakit_Real4_0 taakit_sides_0(half shiftX_0, half shiftY_0, half widthX_0, half widthY_0)
{
    thread taakit_Real4_0 _S217 = taakit_real4_0(widthX_0 - shiftX_0, widthX_0 + shiftX_0, widthY_0 - shiftY_0, widthY_0 + shiftY_0);
    taakit_Real4_0 _S218 = taakit_x2A_0(0.5h, &_S217);
    return _S218;
}

taakit_Real4_0 taakit_x2A_1(half a_3, const taakit_Real4_0 thread* b_3)
{
    return taakit_real4_0(a_3 * b_3->x_0, a_3 * b_3->y_0, a_3 * b_3->z_0, a_3 * b_3->w_0);
}

taakit_Real4_0 taakit_x2B_0(const taakit_Real4_0 thread* a_4, const taakit_Real4_0 thread* b_4)
{
    return taakit_real4_0(a_4->x_0 + b_4->x_0, a_4->y_0 + b_4->y_0, a_4->z_0 + b_4->z_0, a_4->w_0 + b_4->w_0);
}

taakit_Real4_0 taakit_min_0(const taakit_Real4_0 thread* a_5, const taakit_Real4_0 thread* b_5)
{
    return taakit_real4_0(min(a_5->x_0, b_5->x_0), min(a_5->y_0, b_5->y_0), min(a_5->z_0, b_5->z_0), min(a_5->w_0, b_5->w_0));
}

taakit_Real4_0 taakit_max_0(const taakit_Real4_0 thread* a_6, const taakit_Real4_0 thread* b_6)
{
    return taakit_real4_0(max(a_6->x_0, b_6->x_0), max(a_6->y_0, b_6->y_0), max(a_6->z_0, b_6->z_0), max(a_6->w_0, b_6->w_0));
}

struct taakit_Neighbourhood_0
{
    taakit_Real4_0 centre_1;
    taakit_Real4_0 sharp_0;
    taakit_Real4_0 mean_0;
    taakit_Real4_0 low_2;
    taakit_Real4_0 high_0;
    half translucency_2;
    half lowAlpha_0;
    half highAlpha_0;
};

taakit_Neighbourhood_0 taakit_Neighbourhood_x24init_0(const taakit_Real4_0 thread* centre_2, const taakit_Real4_0 thread* sharp_1, const taakit_Real4_0 thread* mean_1, const taakit_Real4_0 thread* low_3, const taakit_Real4_0 thread* high_1, half translucency_3, half lowAlpha_1, half highAlpha_1)
{
    thread taakit_Neighbourhood_0 _S219;
    (&_S219)->centre_1 = *centre_2;
    (&_S219)->sharp_0 = *sharp_1;
    (&_S219)->mean_0 = *mean_1;
    (&_S219)->low_2 = *low_3;
    (&_S219)->high_0 = *high_1;
    (&_S219)->translucency_2 = translucency_3;
    (&_S219)->lowAlpha_0 = lowAlpha_1;
    (&_S219)->highAlpha_0 = highAlpha_1;
    return _S219;
}

taakit_Real4_0 taakit_toneWeights_0(KernelContext_0 thread* kernelContext_11)
{
    half _S220 = half(kernelContext_11->constants_0->toneScale_0);
    return taakit_real4_0(0.300048828125h * _S220, 0.5498046875h * _S220, 0.1500244140625h * _S220, -0.25h);
}

taakit_Real4_0 taakit_abs_0(const taakit_Real4_0 thread* a_7)
{
    return taakit_real4_0(abs(a_7->x_0), abs(a_7->y_0), abs(a_7->z_0), abs(a_7->w_0));
}

half taakit_dot_0(const taakit_Real4_0 thread* a_8, const taakit_Real4_0 thread* b_7)
{
    return a_8->x_0 * b_7->x_0 + a_8->y_0 * b_7->y_0 + a_8->z_0 * b_7->z_0 + a_8->w_0 * b_7->w_0;
}

half taakit_brightnessOf_0(const taakit_Real4_0 thread* tone_0, const taakit_Neighbourhood_0 thread* around_0)
{
    taakit_Real4_0 _S221 = taakit_abs_0(tone_0);
    thread taakit_Real4_0 _S222 = _S221;
    half _S223 = taakit_dot_0(&_S222, &around_0->mean_0);
    return max(_S223, 0.0h) + 0.00200080871582031h;
}

half taakit_logarithm_0(half size_1)
{
    return log2(saturate(size_1 + 0.00200080871582031h));
}

taakit_Surface_0 taakit_updateSurface_0(const taakit_Neighbourhood_0 thread* _S224, const taakit_Geometry_0 thread* _S225, KernelContext_0 thread* kernelContext_12)
{
    taakit_Real4_0 _S226 = taakit_toneWeights_0(kernelContext_12);
    thread taakit_Real4_0 _S227 = _S226;
    half _S228 = taakit_brightnessOf_0(&_S227, _S224);
    half lightness_0 = saturate(sqrt(_S228));
    bool _S229 = (kernelContext_12->constants_0->cycleCheck_0) == 0U;
    return taakit_Surface_x24init_0(_S225->level_1, _S225->speed_1, select(lightness_0, (&_S225->stored_0)->checkpoint_0, _S229), select(select(1.0h, 1.0h + taakit_logarithm_0(4.0h * max(abs(lightness_0 - (&_S225->stored_0)->checkpoint_0) - 0.00196075439453125h, 0.0h)) * 0.111083984375h, (kernelContext_12->constants_0->cycleCheck_0) == 1U), (&_S225->stored_0)->mismatch_0, _S229));
}

struct taakit_Features_0
{
    array<half, int(31)> values_0;
};

half taakit_upscaleOf_0(uint _S230, KernelContext_0 thread* kernelContext_13)
{
    half _S231;
    if(taakit_has_0(_S230, 1U))
    {
        _S231 = half(kernelContext_13->constants_0->upscale_0);
    }
    else
    {
        _S231 = 0.0h;
    }
    return _S231;
}

taakit_Real4_0 taakit_blurWeights_0(const taakit_Filters_0 thread* filters_0, half upscale_1, const taakit_Geometry_0 thread* geometry_1)
{
    half width_0 = filters_0->blurWidth_0 + filters_0->blurGrowth_0 * upscale_1;
    half _S232 = width_0 - geometry_1->blurX_0;
    half _S233 = width_0 - geometry_1->blurY_0;
    thread taakit_Real4_0 _S234 = taakit_real4_0(_S232, _S232, _S233, _S233);
    taakit_Real4_0 _S235 = taakit_x2A_1(0.5h, &_S234);
    return _S235;
}

taakit_Real4_0 taakit_predictionWeights_0(const taakit_Filters_0 thread* filters_1, const taakit_Geometry_0 thread* geometry_2)
{
    half x_5 = clamp(geometry_2->offsetX_2, -1.0h, 1.0h);
    half y_4 = clamp(geometry_2->offsetY_2, -1.0h, 1.0h);
    return taakit_sides_0(- x_5, - y_4, filters_1->curvature_0 * (x_5 * x_5 - 0.08331298828125h), filters_1->curvature_0 * (y_4 * y_4 - 0.08331298828125h));
}

taakit_Real4_0 taakit_real4_1(half all_0)
{
    return taakit_real4_0(all_0, all_0, all_0, all_0);
}

taakit_Real4_0 taakit_clamp_0(const taakit_Real4_0 thread* a_9, const taakit_Real4_0 thread* low_4, const taakit_Real4_0 thread* high_2)
{
    taakit_Real4_0 _S236 = taakit_max_0(a_9, low_4);
    thread taakit_Real4_0 _S237 = _S236;
    taakit_Real4_0 _S238 = taakit_min_0(&_S237, high_2);
    return _S238;
}

taakit_Features_0 taakit_Features_x24init_0(const array<half, int(31)> thread* values_1)
{
    thread taakit_Features_0 _S239;
    (&_S239)->values_0 = *values_1;
    return _S239;
}

taakit_Features_0 taakit_describe_0(uint _S240, const taakit_Filters_0 thread* _S241, const taakit_Neighbourhood_0 thread* _S242, const taakit_History_0 thread* _S243, const taakit_Geometry_0 thread* _S244, half _S245, KernelContext_0 thread* kernelContext_14)
{
    taakit_Real4_0 _S246 = taakit_toneWeights_0(kernelContext_14);
    thread taakit_Real4_0 _S247 = _S246;
    taakit_Real4_0 _S248 = taakit_abs_0(&_S247);
    half _S249 = taakit_upscaleOf_0(_S240, kernelContext_14);
    thread taakit_Real4_0 _S250 = _S246;
    half _S251 = taakit_brightnessOf_0(&_S250, _S242);
    half gain_1 = 0.5h * rsqrt(_S251);
    half strict_0 = gain_1 * half(kernelContext_14->constants_0->strictness_0);
    thread taakit_Real4_0 _S252 = _S246;
    half _S253 = taakit_dot_0(&_S252, &_S243->steps_0[int(0)]);
    thread taakit_Real4_0 _S254 = _S246;
    half _S255 = taakit_dot_0(&_S254, &_S243->steps_0[int(1)]);
    thread taakit_Real4_0 _S256 = _S246;
    half _S257 = taakit_dot_0(&_S256, &_S243->steps_0[int(2)]);
    thread taakit_Real4_0 _S258 = _S246;
    half _S259 = taakit_dot_0(&_S258, &_S243->steps_0[int(3)]);
    taakit_Real4_0 steps_2 = taakit_real4_0(_S253, _S255, _S257, _S259);
    taakit_Real4_0 _S260 = taakit_x2D_0(&_S242->mean_0, &_S243->color_4);
    taakit_Real4_0 _S261 = taakit_x2D_0(&_S242->high_0, &_S242->low_2);
    thread taakit_Real4_0 _S262 = _S248;
    thread taakit_Real4_0 _S263 = _S261;
    half _S264 = taakit_dot_0(&_S262, &_S263);
    half contrast_0 = _S264 * gain_1;
    taakit_Real4_0 _S265 = taakit_x2D_0(&_S242->centre_1, &_S242->mean_0);
    thread taakit_Real4_0 _S266 = _S246;
    thread taakit_Real4_0 _S267 = _S265;
    half _S268 = taakit_dot_0(&_S266, &_S267);
    thread taakit_Real4_0 _S269 = _S246;
    thread taakit_Real4_0 _S270 = _S260;
    half _S271 = taakit_dot_0(&_S269, &_S270);
    taakit_Real4_0 _S272 = taakit_blurWeights_0(_S241, _S249, _S244);
    thread taakit_Real4_0 _S273 = _S272;
    thread taakit_Real4_0 _S274 = steps_2;
    half _S275 = taakit_dot_0(&_S273, &_S274);
    half drift_0 = _S271 - _S275;
    half _S276 = _S271 + _S268;
    taakit_Real4_0 _S277 = taakit_predictionWeights_0(_S241, _S244);
    thread taakit_Real4_0 _S278 = _S277;
    thread taakit_Real4_0 _S279 = steps_2;
    half _S280 = taakit_dot_0(&_S278, &_S279);
    half surprise_0 = _S276 - _S280;
    half reach_0 = max(abs(_S244->offsetX_2), abs(_S244->offsetY_2));
    half _S281 = half(kernelContext_14->constants_0->multisampled_0);
    half _S282 = half(kernelContext_14->constants_0->cycle_0);
    half _S283 = min(_S244->offsetX_2 * _S244->offsetX_2 + _S244->offsetY_2 * _S244->offsetY_2, 2.0h);
    half _S284;
    if(taakit_has_0(_S240, 1U))
    {
        _S284 = saturate(3.0h * reach_0 - 1.5h);
    }
    else
    {
        _S284 = 0.0h;
    }
    half _S285 = _S244->distrust_0;
    half _S286 = _S244->blurX_0 + _S244->blurY_0;
    half _S287 = _S244->speed_1;
    half _S288 = log2(_S244->speed_1 + 0.00050020217895508h);
    half _S289 = taakit_logarithm_0(2.0h * _S244->slip_0);
    half _S290 = taakit_logarithm_0(8.0h * _S244->edge_0);
    half _S291 = log2(min(_S251, 2.0h));
    half _S292 = taakit_logarithm_0(0.5h * contrast_0);
    half _S293 = taakit_logarithm_0(abs(_S268) * gain_1);
    taakit_Real4_0 _S294 = taakit_x2B_0(&_S242->low_2, &_S242->high_0);
    thread taakit_Real4_0 _S295 = _S246;
    thread taakit_Real4_0 _S296 = _S294;
    half _S297 = taakit_dot_0(&_S295, &_S296);
    thread taakit_Real4_0 _S298 = _S246;
    half _S299 = taakit_dot_0(&_S298, &_S242->mean_0);
    half _S300 = taakit_logarithm_0(abs(_S297 - 2.0h * _S299) * gain_1);
    taakit_Real4_0 _S301 = taakit_real4_1(0.25h * gain_1);
    thread taakit_Real4_0 _S302 = steps_2;
    taakit_Real4_0 _S303 = taakit_abs_0(&_S302);
    thread taakit_Real4_0 _S304 = _S301;
    thread taakit_Real4_0 _S305 = _S303;
    half _S306 = taakit_dot_0(&_S304, &_S305);
    half _S307 = taakit_logarithm_0(_S306);
    half _S308 = (&_S243->moments_1)->uncertainty_0;
    half _S309 = (&_S243->moments_1)->memory0_0;
    half _S310 = (&_S243->moments_1)->memory1_0;
    half _S311 = abs((&_S243->moments_1)->memory0_0 - 0.5h);
    thread taakit_Real4_0 _S312 = _S260;
    taakit_Real4_0 _S313 = taakit_abs_0(&_S312);
    thread taakit_Real4_0 _S314 = _S248;
    thread taakit_Real4_0 _S315 = _S313;
    half _S316 = taakit_dot_0(&_S314, &_S315);
    half _S317 = taakit_logarithm_0(_S316 * strict_0);
    taakit_Real4_0 _S318 = taakit_clamp_0(&_S243->color_4, &_S242->low_2, &_S242->high_0);
    thread taakit_Real4_0 _S319 = _S318;
    taakit_Real4_0 _S320 = taakit_x2D_0(&_S319, &_S243->color_4);
    thread taakit_Real4_0 _S321 = _S320;
    taakit_Real4_0 _S322 = taakit_abs_0(&_S321);
    thread taakit_Real4_0 _S323 = _S248;
    thread taakit_Real4_0 _S324 = _S322;
    half _S325 = taakit_dot_0(&_S323, &_S324);
    half _S326 = taakit_logarithm_0(_S325 * strict_0);
    half _S327 = taakit_logarithm_0(abs(drift_0) * strict_0);
    half _S328 = saturate(0.5h + clamp(drift_0 * strict_0, -1.0h, 1.0h) / (min(contrast_0, 2.0h) + 0.0200042724609375h));
    half _S329 = taakit_logarithm_0(abs(surprise_0) * strict_0);
    half _S330 = taakit_logarithm_0(abs(surprise_0 - drift_0) * strict_0);
    half _S331 = saturate(0.5h + 16.0h * ((&_S244->stored_0)->level_0 - _S244->level_1));
    half _S332 = taakit_logarithm_0(abs((&_S244->stored_0)->speed_0 - _S287));
    thread array<half, int(31)> _S333;
    _S333[int(0)] = _S281;
    _S333[int(1)] = _S282;
    _S333[int(2)] = _S249;
    _S333[int(3)] = _S283;
    _S333[int(4)] = _S284;
    _S333[int(5)] = _S285;
    _S333[int(6)] = _S286;
    _S333[int(7)] = _S288;
    _S333[int(8)] = _S289;
    _S333[int(9)] = _S290;
    _S333[int(10)] = _S291;
    _S333[int(11)] = _S292;
    _S333[int(12)] = _S293;
    _S333[int(13)] = _S300;
    _S333[int(14)] = _S307;
    _S333[int(15)] = _S308;
    _S333[int(16)] = _S309;
    _S333[int(17)] = _S310;
    _S333[int(18)] = _S311;
    _S333[int(19)] = _S317;
    _S333[int(20)] = _S326;
    _S333[int(21)] = _S327;
    _S333[int(22)] = _S328;
    _S333[int(23)] = _S329;
    _S333[int(24)] = _S330;
    _S333[int(25)] = _S331;
    _S333[int(26)] = _S332;
    _S333[int(27)] = _S245;
    _S333[int(28)] = (&_S243->beside_1)->uncertainty_0;
    _S333[int(29)] = (&_S243->beside_1)->memory0_0;
    _S333[int(30)] = (&_S243->beside_1)->memory1_0;
    taakit_Features_0 _S334 = taakit_Features_x24init_0(&_S333);
    return _S334;
}

struct taakit_Decision_0
{
    half forget_0;
    half sampleWeight_0;
    half clip_0;
    half follow_0;
    half restore_0;
    half interpolate_0;
    half soften_0;
    half target0_0;
    half rate0_0;
    half target1_0;
    half rate1_0;
};

taakit_Decision_0 taakit_Decision_x24init_0(half forget_1, half sampleWeight_1, half clip_1, half follow_1, half restore_1, half interpolate_1, half soften_1, half target0_1, half rate0_1, half target1_1, half rate1_1)
{
    thread taakit_Decision_0 _S335;
    (&_S335)->forget_0 = forget_1;
    (&_S335)->sampleWeight_0 = sampleWeight_1;
    (&_S335)->clip_0 = clip_1;
    (&_S335)->follow_0 = follow_1;
    (&_S335)->restore_0 = restore_1;
    (&_S335)->interpolate_0 = interpolate_1;
    (&_S335)->soften_0 = soften_1;
    (&_S335)->target0_0 = target0_1;
    (&_S335)->rate0_0 = rate0_1;
    (&_S335)->target1_0 = target1_1;
    (&_S335)->rate1_0 = rate1_1;
    return _S335;
}

taakit_Decision_0 taakit_QualityNetwork_decide_0(const taakit_Features_0 thread* features_1)
{
    half h1_0 = saturate(1.9833984375h - 1.5361328125h * features_1->values_0[int(0)] - 1.7666015625h * features_1->values_0[int(5)] - 1.9248046875h * features_1->values_0[int(6)] + 0.1517333984375h * features_1->values_0[int(7)] + 0.26611328125h * features_1->values_0[int(12)] - 0.07720947265625h * features_1->values_0[int(13)] - 1.845703125h * features_1->values_0[int(16)] - 1.130859375h * features_1->values_0[int(18)] - 0.267333984375h * features_1->values_0[int(20)] - 0.99755859375h * features_1->values_0[int(22)] - 0.2342529296875h * features_1->values_0[int(24)] + 0.1304931640625h * features_1->values_0[int(26)] - 1.88671875h * features_1->values_0[int(29)] + 1.05078125h * features_1->values_0[int(30)]);
    half h2_0 = saturate(-2.064453125h + 1.3603515625h * features_1->values_0[int(0)] + 2.376953125h * features_1->values_0[int(16)] + 2.35546875h * features_1->values_0[int(29)]);
    half h3_0 = satu)msl" R"msl(rate(1.2509765625h + 0.5185546875h * features_1->values_0[int(0)] + 0.63671875h * features_1->values_0[int(2)] - 0.6748046875h * features_1->values_0[int(3)] + 1.6318359375h * features_1->values_0[int(6)] - 0.07403564453125h * features_1->values_0[int(8)] + 0.1026611328125h * features_1->values_0[int(10)] + 0.171142578125h * features_1->values_0[int(11)] - 0.08685302734375h * features_1->values_0[int(13)] - 0.2310791015625h * features_1->values_0[int(14)] - 0.8349609375h * features_1->values_0[int(22)] + 0.08990478515625h * features_1->values_0[int(23)] - 0.51171875h * features_1->values_0[int(25)] + 0.08416748046875h * features_1->values_0[int(26)] - 1.0732421875h * features_1->values_0[int(28)]);
    half h5_0 = saturate(0.30712890625h - 1.4697265625h * features_1->values_0[int(0)] + 0.06500244140625h * features_1->values_0[int(7)] + 0.58203125h * features_1->values_0[int(27)]);
    half _S336 = 0.1346435546875h * features_1->values_0[int(8)];
    half h6_0 = saturate(-0.87158203125h - 0.2257080078125h * features_1->values_0[int(1)] - 0.1549072265625h * features_1->values_0[int(7)] + _S336 + 2.37890625h * features_1->values_0[int(17)] - 2.78515625h * features_1->values_0[int(18)]);
    half h7_0 = saturate(-2.89453125h + 0.06298828125h * features_1->values_0[int(7)] - 0.08245849609375h * features_1->values_0[int(8)] + 0.042999267578125h * features_1->values_0[int(9)] - 0.10968017578125h * features_1->values_0[int(14)] + 0.96435546875h * features_1->values_0[int(15)] + 0.65625h * features_1->values_0[int(16)] + 1.7568359375h * features_1->values_0[int(17)] + 0.1763916015625h * features_1->values_0[int(19)] - 0.399658203125h * features_1->values_0[int(20)] - 0.609375h * features_1->values_0[int(22)] + 0.84423828125h * features_1->values_0[int(25)] + 0.07330322265625h * features_1->values_0[int(26)] - 0.84228515625h * features_1->values_0[int(28)] - 1.458984375h * features_1->values_0[int(29)]);
    half h10_0 = saturate(-2.30859375h + 4.91796875h * features_1->values_0[int(17)]);
    half h11_0 = saturate(-3.490234375h - 0.406494140625h * features_1->values_0[int(0)] + 0.209228515625h * features_1->values_0[int(3)] - 1.6376953125h * features_1->values_0[int(5)] + 0.810546875h * features_1->values_0[int(6)] - 0.1558837890625h * features_1->values_0[int(11)] - 0.1011962890625h * features_1->values_0[int(12)] + 0.07464599609375h * features_1->values_0[int(13)] + 1.326171875h * features_1->values_0[int(15)] - 0.7421875h * features_1->values_0[int(16)] + 1.7197265625h * features_1->values_0[int(18)] - 0.33349609375h * features_1->values_0[int(20)] + 0.08355712890625h * features_1->values_0[int(21)] + 0.07635498046875h * features_1->values_0[int(23)] + 0.4140625h * features_1->values_0[int(25)] - 0.056976318359375h * features_1->values_0[int(26)] + 0.273193359375h * features_1->values_0[int(27)] - 0.7890625h * features_1->values_0[int(30)]);
    half h12_0 = saturate(0.642578125h - 0.1883544921875h * features_1->values_0[int(1)] + 0.86474609375h * features_1->values_0[int(2)] - 1.26953125h * features_1->values_0[int(4)] - 1.6796875h * features_1->values_0[int(6)] + 0.07696533203125h * features_1->values_0[int(7)] - 0.04052734375h * features_1->values_0[int(8)] - 0.0260162353515625h * features_1->values_0[int(9)] - 0.0948486328125h * features_1->values_0[int(10)] - 0.17724609375h * features_1->values_0[int(12)] + 0.0374755859375h * features_1->values_0[int(13)] + 0.13037109375h * features_1->values_0[int(14)] - 1.423828125h * features_1->values_0[int(17)] - 1.453125h * features_1->values_0[int(18)] + 0.1480712890625h * features_1->values_0[int(19)] - 0.26171875h * features_1->values_0[int(20)] - 0.1563720703125h * features_1->values_0[int(21)] - 0.548828125h * features_1->values_0[int(22)] + 0.15771484375h * features_1->values_0[int(24)] + 0.08905029296875h * features_1->values_0[int(26)]);
    half h13_0 = saturate(0.125732421875h + 0.1627197265625h * features_1->values_0[int(7)] - _S336 - 0.1578369140625h * features_1->values_0[int(12)] + 1.7890625h * features_1->values_0[int(18)] + 0.1943359375h * features_1->values_0[int(23)] + 0.54296875h * features_1->values_0[int(27)]);
    half h14_0 = saturate(-0.277099609375h - 0.8828125h * features_1->values_0[int(0)] + 0.42041015625h * features_1->values_0[int(1)] - 1.0791015625h * features_1->values_0[int(2)] + 0.701171875h * features_1->values_0[int(3)] - 1.421875h * features_1->values_0[int(5)] + 0.05206298828125h * features_1->values_0[int(7)] + 0.0880126953125h * features_1->values_0[int(9)] - 0.1285400390625h * features_1->values_0[int(13)] - 1.3134765625h * features_1->values_0[int(17)] + 1.8583984375h * features_1->values_0[int(18)] - 0.129638671875h * features_1->values_0[int(19)] + 0.77978515625h * features_1->values_0[int(25)] + 0.490478515625h * features_1->values_0[int(27)] + 0.9521484375h * features_1->values_0[int(29)] - 1.4912109375h * features_1->values_0[int(30)]);
    half h15_0 = saturate(0.0986328125h - 0.94189453125h * features_1->values_0[int(0)] + 1.244140625h * features_1->values_0[int(5)] + 0.061553955078125h * features_1->values_0[int(7)] - 0.07177734375h * features_1->values_0[int(9)] - 0.0804443359375h * features_1->values_0[int(10)] - 0.1658935546875h * features_1->values_0[int(11)] + 0.09100341796875h * features_1->values_0[int(12)] + 0.10028076171875h * features_1->values_0[int(13)] - 0.7392578125h * features_1->values_0[int(15)] + 1.7451171875h * features_1->values_0[int(16)] + 0.11181640625h * features_1->values_0[int(19)] - 0.681640625h * features_1->values_0[int(22)] - 0.96240234375h * features_1->values_0[int(25)] - 0.06353759765625h * features_1->values_0[int(26)] - 0.25732421875h * features_1->values_0[int(27)] + 0.76708984375h * features_1->values_0[int(28)] + 1.119140625h * features_1->values_0[int(29)]);
    half h16_0 = saturate(0.09503173828125h - 0.383056640625h * features_1->values_0[int(2)] + 0.4677734375h * features_1->values_0[int(3)] + 0.0684814453125h * features_1->values_0[int(8)] - 0.161865234375h * features_1->values_0[int(10)] + 0.2607421875h * features_1->values_0[int(11)] - 0.190185546875h * features_1->values_0[int(13)] - 0.95263671875h * features_1->values_0[int(16)] + 1.1220703125h * features_1->values_0[int(17)] - 0.1348876953125h * features_1->values_0[int(24)] - 1.1142578125h * features_1->values_0[int(30)]);
    half h17_0 = saturate(-0.177978515625h - 0.09228515625h * features_1->values_0[int(8)] - 0.133544921875h * features_1->values_0[int(11)] + 0.1156005859375h * features_1->values_0[int(13)] + 1.7255859375h * features_1->values_0[int(15)] - 1.1767578125h * features_1->values_0[int(18)] + 0.1689453125h * features_1->values_0[int(19)]);
    half h19_0 = saturate(0.04095458984375h);
    half h20_0 = saturate(-1.0654296875h + 3.01953125h * features_1->values_0[int(30)]);
    half h21_0 = saturate(-2.107421875h - 1.6142578125h * features_1->values_0[int(6)] + 0.11053466796875h * features_1->values_0[int(8)] - 0.047607421875h * features_1->values_0[int(9)] - 0.12451171875h * features_1->values_0[int(21)] + 0.93994140625h * features_1->values_0[int(22)] - 0.1019287109375h * features_1->values_0[int(26)] + 1.1083984375h * features_1->values_0[int(28)] + 1.4033203125h * features_1->values_0[int(30)]);
    half h22_0 = saturate(2.6640625h - 0.59423828125h * features_1->values_0[int(0)] - 0.420166015625h * features_1->values_0[int(1)] + 0.8359375h * features_1->values_0[int(2)] - 0.70849609375h * features_1->values_0[int(3)] + 0.69873046875h * features_1->values_0[int(4)] + 1.4541015625h * features_1->values_0[int(5)] + 0.053985595703125h * features_1->values_0[int(7)] - 0.1617431640625h * features_1->values_0[int(8)] + 0.074951171875h * features_1->values_0[int(10)] + 0.1029052734375h * features_1->values_0[int(13)] - 1.291015625h * features_1->values_0[int(16)] - 1.21875h * features_1->values_0[int(17)] + 1.294921875h * features_1->values_0[int(18)] + 0.27294921875h * features_1->values_0[int(20)] + 0.583984375h * features_1->values_0[int(22)] - 0.11297607421875h * features_1->values_0[int(23)] + 0.10650634765625h * features_1->values_0[int(24)] + 0.328857421875h * features_1->values_0[int(27)] + 1.4775390625h * features_1->values_0[int(28)]);
    half h23_0 = saturate(-2.4609375h + 0.8271484375h * features_1->values_0[int(0)] - 0.291015625h * features_1->values_0[int(4)] + 1.2099609375h * features_1->values_0[int(5)] - 0.09027099609375h * features_1->values_0[int(8)] + 0.15576171875h * features_1->values_0[int(10)] - 0.27392578125h * features_1->values_0[int(11)] + 0.1785888671875h * features_1->values_0[int(12)] + 0.1805419921875h * features_1->values_0[int(14)] + 1.8681640625h * features_1->values_0[int(16)] + 1.013671875h * features_1->values_0[int(17)] + 0.9716796875h * features_1->values_0[int(18)] - 0.313720703125h * features_1->values_0[int(20)] + 0.1754150390625h * features_1->values_0[int(21)] - 1.0205078125h * features_1->values_0[int(22)] - 0.11865234375h * features_1->values_0[int(23)] + 0.0640869140625h * features_1->values_0[int(26)] + 1.5771484375h * features_1->values_0[int(29)]);
    return taakit_Decision_x24init_0(saturate(0.11529541015625h - 0.0439453125h * features_1->values_0[int(3)] + 0.0102081298828125h * features_1->values_0[int(12)] - 0.0145111083984375h * features_1->values_0[int(14)] + 0.051177978515625h * features_1->values_0[int(16)] + 0.00664138793945312h * features_1->values_0[int(21)] - 0.03240966796875h * features_1->values_0[int(22)] + 0.00360870361328125h * features_1->values_0[int(23)] - 0.0117340087890625h * features_1->values_0[int(24)] + 0.0261688232421875h * features_1->values_0[int(27)] + 0.0677490234375h * features_1->values_0[int(30)] + 0.03106689453125h * h1_0 - 0.02301025390625h * h2_0 + 0.0289154052734375h * h3_0 - 0.056396484375h * h6_0 + 0.0621337890625h * h7_0 + 0.01273345947265625h * h10_0 + 0.06524658203125h * h11_0 + 0.07366943359375h * h12_0 + 0.05975341796875h * h13_0 - 0.04388427734375h * h14_0 + 0.07470703125h * h15_0 - 0.045623779296875h * h16_0 - 0.0223846435546875h * h17_0 + 0.04449462890625h * h19_0 - 0.09112548828125h * h21_0 - 0.03955078125h * h22_0 - 0.06402587890625h * h23_0), saturate(0.7900390625h - 0.045379638671875h * features_1->values_0[int(3)] + 0.0111083984375h * features_1->values_0[int(12)] - 0.013885498046875h * features_1->values_0[int(14)] + 0.048553466796875h * features_1->values_0[int(16)] + 0.00859832763671875h * features_1->values_0[int(21)] - 0.037078857421875h * features_1->values_0[int(22)] + 0.00311088562011719h * features_1->values_0[int(23)] - 0.011749267578125h * features_1->values_0[int(24)] + 0.0188140869140625h * features_1->values_0[int(27)] + 0.07598876953125h * features_1->values_0[int(30)] + 0.0234832763671875h * h1_0 - 0.0195770263671875h * h2_0 + 0.029083251953125h * h3_0 - 0.0596923828125h * h6_0 + 0.05889892578125h * h7_0 + 0.0176239013671875h * h10_0 + 0.0638427734375h * h11_0 + 0.069091796875h * h12_0 + 0.0584716796875h * h13_0 - 0.054931640625h * h14_0 + 0.0650634765625h * h15_0 - 0.03460693359375h * h16_0 - 0.0216064453125h * h17_0 + 0.046722412109375h * h19_0 - 0.0826416015625h * h21_0 - 0.0276031494140625h * h22_0 - 0.06134033203125h * h23_0), saturate(0.31103515625h - 0.06842041015625h * features_1->values_0[int(3)] + 0.08306884765625h * features_1->values_0[int(4)] + 0.00600433349609375h * features_1->values_0[int(7)] - 0.00740814208984375h * features_1->values_0[int(8)] + 0.00258636474609375h * features_1->values_0[int(9)] + 0.00734329223632812h * features_1->values_0[int(11)] + 0.00727081298828125h * features_1->values_0[int(12)] - 0.0124969482421875h * features_1->values_0[int(14)] + 0.07733154296875h * features_1->values_0[int(15)] - 0.00470352172851562h * features_1->values_0[int(20)] - 0.03399658203125h * features_1->values_0[int(22)] + 0.00687408447265625h * features_1->values_0[int(23)] - 0.011474609375h * features_1->values_0[int(24)] + 0.058990478515625h * features_1->values_0[int(25)] + 0.0264892578125h * features_1->values_0[int(27)] - 0.06878662109375h * features_1->values_0[int(28)] + 0.07421875h * features_1->values_0[int(29)] + 0.11053466796875h * features_1->values_0[int(30)] + 0.054840087890625h * saturate(0.1268310546875h) + 0.0653076171875h * h1_0 - 0.06146240234375h * h2_0 + 0.025482177734375h * h3_0 - 0.04388427734375h * saturate(1.8134765625h - 2.875h * features_1->values_0[int(17)]) + 0.03033447265625h * h5_0 - 0.05340576171875h * h6_0 + 0.08612060546875h * h11_0 + 0.05572509765625h * h12_0 - 0.045867919921875h * h13_0 - 0.07177734375h * h14_0 + 0.055694580078125h * h16_0 - 0.047515869140625h * h17_0 - 0.022918701171875h * h20_0 - 0.034698486328125h * h21_0 - 0.0248870849609375h * h22_0), saturate(0.1065673828125h - 0.09326171875h * features_1->values_0[int(3)] + 0.0596923828125h * features_1->values_0[int(4)] + 0.01042938232421875h * features_1->values_0[int(12)] - 0.01385498046875h * features_1->values_0[int(14)] + 0.07928466796875h * features_1->values_0[int(15)] + 0.0065765380859375h * features_1->values_0[int(21)] - 0.036102294921875h * features_1->values_0[int(22)] + 0.0071563720703125h * features_1->values_0[int(23)] - 0.01221466064453125h * features_1->values_0[int(24)] - 0.0775146484375h * features_1->values_0[int(28)] + 0.05517578125h * features_1->values_0[int(29)] + 0.07110595703125h * features_1->values_0[int(30)] + 0.040802001953125h * h1_0 - 0.0288848876953125h * h2_0 + 0.017486572265625h * h3_0 + 0.0164947509765625h * h5_0 - 0.0491943359375h * h6_0 + 0.04949951171875h * h7_0 - 0.044921875h * saturate(-0.65625h + 2.09765625h * features_1->values_0[int(29)]) + 0.09405517578125h * h11_0 + 0.08135986328125h * h12_0 - 0.06378173828125h * h14_0 + 0.1015625h * h15_0 - 0.0408935546875h * h17_0 - 0.06622314453125h * h21_0 - 0.046356201171875h * h22_0 - 0.06488037109375h * h23_0), saturate(0.35009765625h), saturate(0.50537109375h), saturate(0.6298828125h - 0.03851318359375h * features_1->values_0[int(2)] + 0.0452880859375h * features_1->values_0[int(4)] + 0.00487518310546875h * features_1->values_0[int(10)] + 0.01369476318359375h * features_1->values_0[int(11)] - 0.006591796875h * features_1->values_0[int(12)] - 0.00513458251953125h * features_1->values_0[int(13)] + 0.06280517578125h * features_1->values_0[int(18)] - 0.00879669189453125h * features_1->values_0[int(19)] + 0.0169677734375h * features_1->values_0[int(20)] - 0.0176239013671875h * features_1->values_0[int(25)] + 0.039581298828125h * h1_0 - 0.042083740234375h * h3_0 + 0.01849365234375h * h5_0 + 0.064697265625h * h6_0 - 0.057708740234375h * h7_0 - 0.0218658447265625h * saturate(-2.69921875h - 0.80859375h * features_1->values_0[int(0)] + 0.9501953125h * features_1->values_0[int(3)] - 1.09765625h * features_1->values_0[int(4)] - 0.12158203125h * features_1->values_0[int(10)] - 0.131103515625h * features_1->values_0[int(12)] - 0.0792236328125h * features_1->values_0[int(13)] + 0.134521484375h * features_1->values_0[int(14)] + 1.9970703125h * features_1->values_0[int(18)] - 0.330078125h * features_1->values_0[int(20)] + 0.107177734375h * features_1->values_0[int(21)] - 0.71337890625h * features_1->values_0[int(22)] + 0.427001953125h * features_1->values_0[int(27)]) - 0.032806396484375h * h10_0 - 0.016754150390625h * h12_0 - 0.0543212890625h * h13_0 + 0.0267181396484375h * h14_0 - 0.0323486328125h * h19_0 + 0.0237884521484375h * h20_0), saturate(0.376708984375h), saturate(0.39990234375h), saturate(0.33056640625h), saturate(0.199951171875h));
}

struct taakit_Blended_0
{
    taakit_Real4_0 color_6;
    taakit_Moments_0 moments_4;
    half share_0;
    half forgotten_0;
    half clipped_0;
};

half taakit_eased_0(half share_1)
{
    return share_1 * (0.875h * share_1 + 0.125h);
}

taakit_Real4_0 taakit_filterSteps_0(const taakit_History_0 thread* history_0, const taakit_Real4_0 thread* weights_0)
{
    taakit_Real4_0 _S337 = taakit_x2A_1(weights_0->x_0, &history_0->steps_0[int(0)]);
    taakit_Real4_0 _S338 = taakit_x2A_1(weights_0->y_0, &history_0->steps_0[int(1)]);
    thread taakit_Real4_0 _S339 = _S33)msl" R"msl(7;
    thread taakit_Real4_0 _S340 = _S338;
    taakit_Real4_0 _S341 = taakit_x2B_0(&_S339, &_S340);
    taakit_Real4_0 _S342 = taakit_x2A_1(weights_0->z_0, &history_0->steps_0[int(2)]);
    thread taakit_Real4_0 _S343 = _S341;
    thread taakit_Real4_0 _S344 = _S342;
    taakit_Real4_0 _S345 = taakit_x2B_0(&_S343, &_S344);
    taakit_Real4_0 _S346 = taakit_x2A_1(weights_0->w_0, &history_0->steps_0[int(3)]);
    thread taakit_Real4_0 _S347 = _S345;
    thread taakit_Real4_0 _S348 = _S346;
    taakit_Real4_0 _S349 = taakit_x2B_0(&_S347, &_S348);
    return _S349;
}

taakit_Blended_0 taakit_blend_0(uint _S350, const taakit_Filters_0 thread* _S351, const taakit_Neighbourhood_0 thread* _S352, const taakit_History_0 thread* _S353, const taakit_Geometry_0 thread* _S354, const taakit_Decision_0 thread* _S355, KernelContext_0 thread* kernelContext_15)
{
    half held_0 = clamp(1.0h / max((&_S353->moments_1)->uncertainty_0 * (&_S353->moments_1)->uncertainty_0, 0.00400161743164062h) - 1.0h, 0.0h, half(kernelContext_15->constants_0->historyLength_0 - 1.0f));
    half spared_0 = 1.0h - _S355->forget_0;
    half kept_0 = spared_0 / (spared_0 + held_0 * _S355->forget_0 * (_S355->forget_0 + 0.0200042724609375h) + 0.00020003318786621h);
    half fresh_1 = 0.998046875h * _S355->sampleWeight_0 * _S355->sampleWeight_0 + 0.00200080871582031h;
    half weight_0 = held_0 * kept_0;
    half weight_1;
    if(taakit_has_0(_S350, 18U))
    {
        weight_1 = weight_0 * ((1.0h - _S354->distrust_0) * fresh_1 / (weight_0 * _S354->distrust_0 + fresh_1));
    }
    else
    {
        weight_1 = weight_0;
    }
    half share_2 = clamp(fresh_1 / (weight_1 + fresh_1), half(kernelContext_15->constants_0->leastShare_0), 1.0h);
    taakit_Real4_0 _S356 = taakit_x2D_0(&_S352->mean_0, &_S353->color_4);
    half clip_2 = max(taakit_eased_0(_S355->clip_0), half(kernelContext_15->constants_0->leastClip_0));
    half follow_2 = taakit_eased_0(_S355->follow_0);
    thread taakit_Real4_0 _S357 = _S356;
    taakit_Real4_0 _S358 = taakit_x2A_1(follow_2, &_S357);
    taakit_Real4_0 _S359 = taakit_clamp_0(&_S353->color_4, &_S352->low_2, &_S352->high_0);
    thread taakit_Real4_0 _S360 = _S359;
    taakit_Real4_0 _S361 = taakit_x2D_0(&_S360, &_S353->color_4);
    thread taakit_Real4_0 _S362 = _S361;
    taakit_Real4_0 _S363 = taakit_x2A_1(clip_2, &_S362);
    thread taakit_Real4_0 _S364 = _S358;
    thread taakit_Real4_0 _S365 = _S363;
    taakit_Real4_0 _S366 = taakit_x2B_0(&_S364, &_S365);
    half _S367 = -1.5h * _S355->restore_0;
    thread taakit_Real4_0 _S368 = taakit_real4_0(_S354->blurX_0, _S354->blurX_0, _S354->blurY_0, _S354->blurY_0);
    taakit_Real4_0 _S369 = taakit_x2A_1(_S367, &_S368);
    half _S370 = taakit_upscaleOf_0(_S350, kernelContext_15);
    taakit_Real4_0 _S371 = taakit_blurWeights_0(_S351, _S370, _S354);
    thread taakit_Real4_0 _S372 = _S371;
    taakit_Real4_0 _S373 = taakit_x2A_1(follow_2, &_S372);
    thread taakit_Real4_0 _S374 = _S369;
    thread taakit_Real4_0 _S375 = _S373;
    taakit_Real4_0 _S376 = taakit_x2D_0(&_S374, &_S375);
    half predict_0 = min(1.0h - _S355->interpolate_0, weight_1);
    half _S377 = 2.0h - 2.0h * _S355->soften_0;
    taakit_Real4_0 _S378 = taakit_x2D_0(&_S352->sharp_0, &_S352->mean_0);
    thread taakit_Real4_0 _S379 = _S378;
    taakit_Real4_0 _S380 = taakit_x2A_1(_S377, &_S379);
    thread taakit_Real4_0 _S381 = _S356;
    thread taakit_Real4_0 _S382 = _S380;
    taakit_Real4_0 _S383 = taakit_x2B_0(&_S381, &_S382);
    taakit_Real4_0 _S384 = taakit_x2D_0(&_S352->centre_1, &_S352->sharp_0);
    thread taakit_Real4_0 _S385 = _S384;
    taakit_Real4_0 _S386 = taakit_x2A_1(predict_0, &_S385);
    thread taakit_Real4_0 _S387 = _S383;
    thread taakit_Real4_0 _S388 = _S386;
    taakit_Real4_0 _S389 = taakit_x2B_0(&_S387, &_S388);
    half _S390 = - predict_0;
    taakit_Real4_0 _S391 = taakit_predictionWeights_0(_S351, _S354);
    thread taakit_Real4_0 _S392 = _S391;
    taakit_Real4_0 _S393 = taakit_x2A_1(_S390, &_S392);
    half _S394 = 1.0h - share_2;
    thread taakit_Real4_0 _S395 = _S366;
    taakit_Real4_0 _S396 = taakit_x2A_1(_S394, &_S395);
    thread taakit_Real4_0 _S397 = _S389;
    taakit_Real4_0 _S398 = taakit_x2A_1(share_2, &_S397);
    thread taakit_Real4_0 _S399 = _S396;
    thread taakit_Real4_0 _S400 = _S398;
    taakit_Real4_0 _S401 = taakit_x2B_0(&_S399, &_S400);
    thread taakit_Real4_0 _S402 = _S376;
    taakit_Real4_0 _S403 = taakit_x2A_1(_S394, &_S402);
    thread taakit_Real4_0 _S404 = _S393;
    taakit_Real4_0 _S405 = taakit_x2A_1(share_2, &_S404);
    thread taakit_Real4_0 _S406 = _S403;
    thread taakit_Real4_0 _S407 = _S405;
    taakit_Real4_0 _S408 = taakit_x2B_0(&_S406, &_S407);
    thread taakit_Real4_0 _S409 = _S408;
    taakit_Real4_0 _S410 = taakit_filterSteps_0(_S353, &_S409);
    thread taakit_Real4_0 _S411 = _S401;
    thread taakit_Real4_0 _S412 = _S410;
    taakit_Real4_0 _S413 = taakit_x2B_0(&_S411, &_S412);
    taakit_Real4_0 _S414 = taakit_x2A_1(half(kernelContext_15->constants_0->dither_0 / 1024.0f), &_S353->color_4);
    thread taakit_Real4_0 _S415 = _S413;
    thread taakit_Real4_0 _S416 = _S414;
    taakit_Real4_0 _S417 = taakit_x2B_0(&_S415, &_S416);
    thread taakit_Blended_0 blended_0;
    taakit_Real4_0 _S418 = taakit_real4_1(8192.0h);
    thread taakit_Real4_0 _S419 = _S417;
    thread taakit_Real4_0 _S420 = _S418;
    taakit_Real4_0 _S421 = taakit_min_0(&_S419, &_S420);
    thread taakit_Real4_0 _S422 = _S421;
    taakit_Real4_0 _S423 = taakit_x2B_0(&_S353->color_4, &_S422);
    taakit_Real4_0 _S424 = taakit_min_0(&_S352->low_2, &_S353->color_4);
    taakit_Real4_0 _S425 = taakit_max_0(&_S352->high_0, &_S353->color_4);
    thread taakit_Real4_0 _S426 = _S423;
    thread taakit_Real4_0 _S427 = _S424;
    thread taakit_Real4_0 _S428 = _S425;
    taakit_Real4_0 _S429 = taakit_clamp_0(&_S426, &_S427, &_S428);
    (&blended_0)->color_6 = _S429;
    (&blended_0)->moments_4 = taakit_Moments_x24init_0(rsqrt(1.0h + weight_1 + fresh_1), mix((&_S353->moments_1)->translucency_0, _S352->translucency_2, share_2), mix((&_S353->moments_1)->memory0_0, _S355->target0_0, _S355->rate0_0), mix((&_S353->moments_1)->memory1_0, _S355->target1_0, _S355->rate1_0));
    (&blended_0)->share_0 = share_2;
    (&blended_0)->forgotten_0 = 1.0h - kept_0;
    (&blended_0)->clipped_0 = clip_2;
    return blended_0;
}

float4 taakit_roundToHalf_0(float4 value_0)
{
    return abs(value_0);
}

bool taakit_overshoots_0(const taakit_Neighbourhood_0 thread* around_1, const taakit_History_0 thread* history_1, int lane_3)
{
    float4 _S430 = float4(float((&history_1->color_4)->x_0), float((&history_1->color_4)->y_0), float((&history_1->color_4)->z_0), float((&history_1->color_4)->w_0));
    bool _S431;
    if(any(_S430 > (float4(1.01999998092651367f)  * float4(float((&around_1->high_0)->x_0), float((&around_1->high_0)->y_0), float((&around_1->high_0)->z_0), float((&around_1->high_0)->w_0)))))
    {
        _S431 = true;
    }
    else
    {
        _S431 = any(_S430 < (float4(0.98000001907348633f)  * float4(float((&around_1->low_2)->x_0), float((&around_1->low_2)->y_0), float((&around_1->low_2)->z_0), float((&around_1->low_2)->w_0))));
    }
    return _S431;
}

float taakit_opacityOf_0(const taakit_Neighbourhood_0 thread* around_2, const taakit_History_0 thread* history_2, const taakit_Blended_0 thread* blended_1, int lane_4)
{
    float opacity_0 = saturate(1.0f - float((&blended_1->moments_4)->translucency_0) / max(1.0f - mix(float((&history_2->color_4)->w_0), float((&around_2->sharp_0)->w_0), float(blended_1->share_0)), 0.00100000004749745f));
    half _S432 = around_2->highAlpha_0;
    bool unseen_0;
    if((around_2->highAlpha_0) < 0.0h)
    {
        unseen_0 = true;
    }
    else
    {
        bool _S433 = taakit_overshoots_0(around_2, history_2, lane_4);
        unseen_0 = _S433;
    }
    float _S434;
    if(unseen_0)
    {
        _S434 = opacity_0;
    }
    else
    {
        _S434 = clamp(opacity_0, float(around_2->lowAlpha_0), float(_S432));
    }
    return _S434;
}

taakit_Real4_0 taakit_texelOf_0(const taakit_Moments_0 thread* moments_5)
{
    return taakit_Real4_x24init_0(moments_5->uncertainty_0, moments_5->translucency_0, moments_5->memory0_0, moments_5->memory1_0);
}

taakit_Real4_0 taakit_texelOf_1(const taakit_Surface_0 thread* surface_2)
{
    return taakit_Real4_x24init_0(surface_2->level_0, surface_2->speed_0, surface_2->checkpoint_0, surface_2->mismatch_0);
}

float4 taakit_expand_0(bool _S435, float4 _S436, float _S437, KernelContext_0 thread* kernelContext_16)
{
    float white_1 = kernelContext_16->constants_0->white_0;
    float3 c_3 = _S436.xyz * float3(kernelContext_16->constants_0->workingUnscale_0) ;
    float3 c_4;
    if(_S435)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S438 = float4(c_4, 1.0f);
    float _S439 = _S436.w;
    bool plain_0;
    if((as_type<uint>((_S439 + _S437))) == 0U)
    {
        plain_0 = (taakit_largest_0((as_type<uint3>((c_3))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_7;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S440 = max(1.0f - _S439, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S440 - _S437);
        float share_3 = mix(1.0f, _S440, saturate(64.0f * alpha_0 / _S440));
        if(!_S435)
        {
            float3 _S441 = float3(share_3) ;
            c_4 = _S441 * taakit_expandAny_0(min(c_3 / _S441, float3(4.0f) ));
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S442 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S443;
        if(alpha_0 < 0.001953125f)
        {
            _S443 = 0.0f;
        }
        else
        {
            _S443 = alpha_0;
        }
        color_7 = float4(_S442, _S443);
    }
    else
    {
        color_7 = _S438;
    }
    return color_7;
}

float taakit_largest_2(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float taakit_compositorDepth_0(float4 _S444, float _S445, float _S446, KernelContext_0 thread* kernelContext_17)
{
    bool visible_0 = (max(taakit_largest_2(_S444.xyz), _S444.w)) > 0.000244140625f;
    bool _S447;
    if(_S445 == 0.0f)
    {
        _S447 = visible_0;
    }
    else
    {
        _S447 = false;
    }
    float nearness_2;
    if(_S447)
    {
        nearness_2 = max(_S446, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S445;
    }
    return (nearness_2 - kernelContext_17->constants_0->depthToNearness_0.y) * kernelContext_17->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Neighbourhood_0 thread* _S448, const taakit_History_0 thread* _S449, const taakit_Geometry_0 thread* _S450, const taakit_Blended_0 thread* _S451, int _S452, KernelContext_0 thread* kernelContext_18)
{
    float3 motion_5 = clamp(float3(_S450->motion_0[_S452], length(_S450->motion_0[_S452])) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) );
    half _S453 = _S450->keep_0;
    float _S454 = 1.0f - float(_S450->keep_0);
    bool _S455 = taakit_overshoots_0(_S448, _S449, _S452);
    float _S456;
    if(_S455)
    {
        _S456 = float(_S451->clipped_0);
    }
    else
    {
        _S456 = 0.0f;
    }
    float _S457;
    if(_S453 > 0.0h)
    {
        _S457 = float(_S451->forgotten_0);
    }
    else
    {
        _S457 = 0.0f;
    }
    return float4(select(select(motion_5, float3(_S454, _S456, _S457), bool3(((kernelContext_18->constants_0->debugView_0) == 2U)) ), float3((1.0f - float(_S451->share_0))) , bool3(((kernelContext_18->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_finish_0(uint _S458, const taakit_Neighbourhood_0 thread* _S459, const taakit_History_0 thread* _S460, const taakit_Geometry_0 thread* _S461, const taakit_Blended_0 thread* _S462, const taakit_Surface_0 thread* _S463, int _S464, KernelContext_0 thread* kernelContext_19)
{
    float4 _S465 = taakit_roundToHalf_0(float4(float((&_S462->color_6)->x_0), float((&_S462->color_6)->y_0), float((&_S462->color_6)->z_0), float((&_S462->color_6)->w_0)));
    thread float4 color_8 = _S465;
    bool _S466;
    if((_S465.w) > 0.0f)
    {
        _S466 = true;
    }
    else
    {
        _S466 = ((&_S462->moments_4)->translucency_0) > 0.0h;
    }
    if(_S466)
    {
        _S466 = true;
    }
    else
    {
        _S466 = (_S459->lowAlpha_0) < 1.0h;
    }
    float translucency_4;
    if(_S466)
    {
        float3 brightest_0 = max(float3(float((&_S459->high_0)->x_0), float((&_S459->high_0)->y_0), float((&_S459->high_0)->z_0)), float3(float((&_S460->color_4)->x_0), float((&_S460->color_4)->y_0), float((&_S460->color_4)->z_0)) / float3(max(1.0f - float((&_S460->color_4)->w_0), 0.00100000004749745f)) );
        color_8.w = min(color_8.w, 1.0f);
        color_8.xyz = min(color_8.xyz, taakit_roundToHalf_0(float4(float3((1.0f - color_8.w))  * brightest_0, 0.0f)).xyz);
        float _S467 = 1.0f - color_8.w;
        float _S468 = taakit_opacityOf_0(_S459, _S460, _S462, _S464);
        translucency_4 = _S467 * (1.0f - _S468);
    }
    else
    {
        translucency_4 = 0.0f;
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_2 = color_8;
    taakit_Real4_0 _S469 = taakit_texelOf_0(&_S462->moments_4);
    (&resolved_0)->moments_0 = float4(float(_S469.x_0), float(_S469.y_0), float(_S469.z_0), float(_S469.w_0));
    (&resolved_0)->moments_0.y = translucency_4;
    (&resolved_0)->moments_0 = (&resolved_0)->moments_0 + float4((kernelContext_19->constants_0->dither_0 * 0.00384313729591668f)) ;
    taakit_Real4_0 _S470 = taakit_texelOf_1(_S463);
    (&resolved_0)->surface_0 = float4(float(_S470.x_0), float(_S470.y_0), float(_S470.z_0), float(_S470.w_0));
    float4 _S471 = taakit_expand_0(taakit_has_0(_S458, 32U), color_8, translucency_4, kernelContext_19);
    (&resolved_0)->output_0 = _S471;
    float _S472 = taakit_compositorDepth_0(_S471, taakit_nearnessOf_0(_S461->centreDepth_0[_S464]), taakit_nearnessOf_0(_S461->nearestDepth_0[_S464]), kernelContext_19);
    (&resolved_0)->depth_0 = _S472;
    if(taakit_has_0(_S458, 64U))
    {
        float4 _S473 = taakit_debugColor_0(_S459, _S460, _S461, _S462, _S464, kernelContext_19);
        (&resolved_0)->output_0 = _S473;
    }
    return resolved_0;
}

void taakit_resolve_0(uint _S474, texture2d<float, access::sample> _S475, texture2d<float, access::sample> _S476, texture2d<float, access::sample> _S477, texture2d<float, access::sample> _S478, texture2d<float, access::sample> _S479, packed_float4 device* _S480, sampler _S481, const taakit_FetchedSamples_0 thread* _S482, const array<taakit_Footprint_0, int(1)> thread* _S483, array<taakit_Resolved_0, int(1)> thread* _S484, KernelContext_0 thread* kernelContext_20)
{
    taakit_Filters_0 _S485 = taakit_QualityNetwork_filters_0();
    thread taakit_Geometry_0 geometry_3;
    taakit_History_0 _S486 = taakit_reproject_0(_S474, _S475, _S476, _S477, _S478, _S479, _S480, _S481, _S482, _S483, &geometry_3, kernelContext_20);
    taakit_SampledColors_0 _S487 = taakit_sampledColors_0(_S482, _S483);
    half x_6 = _S487.offsetX_0;
    taakit_Real4_0 wide_0 = taakit_sides_0(_S487.offsetX_0, _S487.offsetY_0, _S485.meanWidth_0 + _S485.meanGrowth_0 * (x_6 * x_6), _S485.meanWidth_0 + _S485.meanGrowth_0 * (_S487.offsetY_0 * _S487.offsetY_0));
    half _S488 = abs(_S487.offsetX_0);
    half _S489 = abs(_S487.offsetY_0);
    taakit_Real4_0 narrow_0 = taakit_sides_0(_S487.offsetX_0, _S487.offsetY_0, (_S485.sharpSlope_0 + _S485.sharpCurve_0 * _S488) * _S488, (_S485.sharpSlope_0 + _S485.sharpCurve_0 * _S489) * _S489);
    half _S490 = 1.0h - wide_0.x_0 - wide_0.y_0;
    half _S491 = 1.0h - wide_0.z_0 - wide_0.w_0;
    half sharpCentre_0 = 1.0h - narrow_0.x_0 - narrow_0.y_0 - narrow_0.z_0 - narrow_0.w_0;
    thread taakit_Real4_0 _S492 = _S487.colors_0[int(4)];
    taakit_Real4_0 _S49)msl" R"msl(3 = taakit_withEmptiness_0(&_S492);
    half _S494 = _S490 * _S491;
    thread taakit_Real4_0 _S495 = _S493;
    taakit_Real4_0 _S496 = taakit_x2A_1(_S494, &_S495);
    thread taakit_Real4_0 _S497 = _S493;
    taakit_Real4_0 _S498 = taakit_x2A_1(sharpCentre_0, &_S497);
    half lowAlpha_2 = abs(_S487.colors_0[int(4)].w_0);
    half _S499 = sharpCentre_0 * (1.0h - lowAlpha_2);
    thread taakit_Real4_0 _S500 = _S487.colors_0[int(0)];
    taakit_Real4_0 _S501 = taakit_withEmptiness_0(&_S500);
    half _S502 = wide_0.x_0 * wide_0.z_0;
    thread taakit_Real4_0 _S503 = _S501;
    taakit_Real4_0 _S504 = taakit_x2A_1(_S502, &_S503);
    thread taakit_Real4_0 _S505 = _S496;
    thread taakit_Real4_0 _S506 = _S504;
    taakit_Real4_0 _S507 = taakit_x2B_0(&_S505, &_S506);
    thread taakit_Real4_0 _S508 = _S487.colors_0[int(4)];
    thread taakit_Real4_0 _S509 = _S487.colors_0[int(0)];
    taakit_Real4_0 _S510 = taakit_min_0(&_S508, &_S509);
    thread taakit_Real4_0 _S511 = _S487.colors_0[int(4)];
    thread taakit_Real4_0 _S512 = _S487.colors_0[int(0)];
    taakit_Real4_0 _S513 = taakit_max_0(&_S511, &_S512);
    half _S514 = min(lowAlpha_2, abs(_S487.colors_0[int(0)].w_0));
    thread taakit_Real4_0 _S515 = _S487.colors_0[int(1)];
    taakit_Real4_0 _S516 = taakit_withEmptiness_0(&_S515);
    half _S517 = _S490 * wide_0.z_0;
    thread taakit_Real4_0 _S518 = _S516;
    taakit_Real4_0 _S519 = taakit_x2A_1(_S517, &_S518);
    thread taakit_Real4_0 _S520 = _S507;
    thread taakit_Real4_0 _S521 = _S519;
    taakit_Real4_0 _S522 = taakit_x2B_0(&_S520, &_S521);
    thread taakit_Real4_0 _S523 = _S510;
    thread taakit_Real4_0 _S524 = _S487.colors_0[int(1)];
    taakit_Real4_0 _S525 = taakit_min_0(&_S523, &_S524);
    thread taakit_Real4_0 _S526 = _S513;
    thread taakit_Real4_0 _S527 = _S487.colors_0[int(1)];
    taakit_Real4_0 _S528 = taakit_max_0(&_S526, &_S527);
    half _S529 = abs(_S487.colors_0[int(1)].w_0);
    half _S530 = min(_S514, _S529);
    thread taakit_Real4_0 _S531 = _S516;
    taakit_Real4_0 _S532 = taakit_x2A_1(narrow_0.z_0, &_S531);
    thread taakit_Real4_0 _S533 = _S498;
    thread taakit_Real4_0 _S534 = _S532;
    taakit_Real4_0 _S535 = taakit_x2B_0(&_S533, &_S534);
    half translucency_5 = _S499 + narrow_0.z_0 * (1.0h - _S529);
    thread taakit_Real4_0 _S536 = _S487.colors_0[int(2)];
    taakit_Real4_0 _S537 = taakit_withEmptiness_0(&_S536);
    half _S538 = wide_0.y_0 * wide_0.z_0;
    thread taakit_Real4_0 _S539 = _S537;
    taakit_Real4_0 _S540 = taakit_x2A_1(_S538, &_S539);
    thread taakit_Real4_0 _S541 = _S522;
    thread taakit_Real4_0 _S542 = _S540;
    taakit_Real4_0 _S543 = taakit_x2B_0(&_S541, &_S542);
    thread taakit_Real4_0 _S544 = _S525;
    thread taakit_Real4_0 _S545 = _S487.colors_0[int(2)];
    taakit_Real4_0 _S546 = taakit_min_0(&_S544, &_S545);
    thread taakit_Real4_0 _S547 = _S528;
    thread taakit_Real4_0 _S548 = _S487.colors_0[int(2)];
    taakit_Real4_0 _S549 = taakit_max_0(&_S547, &_S548);
    half _S550 = min(_S530, abs(_S487.colors_0[int(2)].w_0));
    thread taakit_Real4_0 _S551 = _S487.colors_0[int(3)];
    taakit_Real4_0 _S552 = taakit_withEmptiness_0(&_S551);
    half _S553 = wide_0.x_0 * _S491;
    thread taakit_Real4_0 _S554 = _S552;
    taakit_Real4_0 _S555 = taakit_x2A_1(_S553, &_S554);
    thread taakit_Real4_0 _S556 = _S543;
    thread taakit_Real4_0 _S557 = _S555;
    taakit_Real4_0 _S558 = taakit_x2B_0(&_S556, &_S557);
    thread taakit_Real4_0 _S559 = _S546;
    thread taakit_Real4_0 _S560 = _S487.colors_0[int(3)];
    taakit_Real4_0 _S561 = taakit_min_0(&_S559, &_S560);
    thread taakit_Real4_0 _S562 = _S549;
    thread taakit_Real4_0 _S563 = _S487.colors_0[int(3)];
    taakit_Real4_0 _S564 = taakit_max_0(&_S562, &_S563);
    half _S565 = abs(_S487.colors_0[int(3)].w_0);
    half _S566 = min(_S550, _S565);
    thread taakit_Real4_0 _S567 = _S552;
    taakit_Real4_0 _S568 = taakit_x2A_1(narrow_0.x_0, &_S567);
    thread taakit_Real4_0 _S569 = _S535;
    thread taakit_Real4_0 _S570 = _S568;
    taakit_Real4_0 _S571 = taakit_x2B_0(&_S569, &_S570);
    half translucency_6 = translucency_5 + narrow_0.x_0 * (1.0h - _S565);
    thread taakit_Real4_0 _S572 = _S487.colors_0[int(5)];
    taakit_Real4_0 _S573 = taakit_withEmptiness_0(&_S572);
    half _S574 = wide_0.y_0 * _S491;
    thread taakit_Real4_0 _S575 = _S573;
    taakit_Real4_0 _S576 = taakit_x2A_1(_S574, &_S575);
    thread taakit_Real4_0 _S577 = _S558;
    thread taakit_Real4_0 _S578 = _S576;
    taakit_Real4_0 _S579 = taakit_x2B_0(&_S577, &_S578);
    thread taakit_Real4_0 _S580 = _S561;
    thread taakit_Real4_0 _S581 = _S487.colors_0[int(5)];
    taakit_Real4_0 _S582 = taakit_min_0(&_S580, &_S581);
    thread taakit_Real4_0 _S583 = _S564;
    thread taakit_Real4_0 _S584 = _S487.colors_0[int(5)];
    taakit_Real4_0 _S585 = taakit_max_0(&_S583, &_S584);
    half _S586 = abs(_S487.colors_0[int(5)].w_0);
    half _S587 = min(_S566, _S586);
    thread taakit_Real4_0 _S588 = _S573;
    taakit_Real4_0 _S589 = taakit_x2A_1(narrow_0.y_0, &_S588);
    thread taakit_Real4_0 _S590 = _S571;
    thread taakit_Real4_0 _S591 = _S589;
    taakit_Real4_0 _S592 = taakit_x2B_0(&_S590, &_S591);
    half translucency_7 = translucency_6 + narrow_0.y_0 * (1.0h - _S586);
    thread taakit_Real4_0 _S593 = _S487.colors_0[int(6)];
    taakit_Real4_0 _S594 = taakit_withEmptiness_0(&_S593);
    half _S595 = wide_0.x_0 * wide_0.w_0;
    thread taakit_Real4_0 _S596 = _S594;
    taakit_Real4_0 _S597 = taakit_x2A_1(_S595, &_S596);
    thread taakit_Real4_0 _S598 = _S579;
    thread taakit_Real4_0 _S599 = _S597;
    taakit_Real4_0 _S600 = taakit_x2B_0(&_S598, &_S599);
    thread taakit_Real4_0 _S601 = _S582;
    thread taakit_Real4_0 _S602 = _S487.colors_0[int(6)];
    taakit_Real4_0 _S603 = taakit_min_0(&_S601, &_S602);
    thread taakit_Real4_0 _S604 = _S585;
    thread taakit_Real4_0 _S605 = _S487.colors_0[int(6)];
    taakit_Real4_0 _S606 = taakit_max_0(&_S604, &_S605);
    half _S607 = min(_S587, abs(_S487.colors_0[int(6)].w_0));
    thread taakit_Real4_0 _S608 = _S487.colors_0[int(7)];
    taakit_Real4_0 _S609 = taakit_withEmptiness_0(&_S608);
    half _S610 = _S490 * wide_0.w_0;
    thread taakit_Real4_0 _S611 = _S609;
    taakit_Real4_0 _S612 = taakit_x2A_1(_S610, &_S611);
    thread taakit_Real4_0 _S613 = _S600;
    thread taakit_Real4_0 _S614 = _S612;
    taakit_Real4_0 _S615 = taakit_x2B_0(&_S613, &_S614);
    thread taakit_Real4_0 _S616 = _S603;
    thread taakit_Real4_0 _S617 = _S487.colors_0[int(7)];
    taakit_Real4_0 _S618 = taakit_min_0(&_S616, &_S617);
    thread taakit_Real4_0 _S619 = _S606;
    thread taakit_Real4_0 _S620 = _S487.colors_0[int(7)];
    taakit_Real4_0 _S621 = taakit_max_0(&_S619, &_S620);
    half _S622 = abs(_S487.colors_0[int(7)].w_0);
    half _S623 = min(_S607, _S622);
    thread taakit_Real4_0 _S624 = _S609;
    taakit_Real4_0 _S625 = taakit_x2A_1(narrow_0.w_0, &_S624);
    thread taakit_Real4_0 _S626 = _S592;
    thread taakit_Real4_0 _S627 = _S625;
    taakit_Real4_0 _S628 = taakit_x2B_0(&_S626, &_S627);
    half translucency_8 = translucency_7 + narrow_0.w_0 * (1.0h - _S622);
    thread taakit_Real4_0 _S629 = _S487.colors_0[int(8)];
    taakit_Real4_0 _S630 = taakit_withEmptiness_0(&_S629);
    half _S631 = wide_0.y_0 * wide_0.w_0;
    thread taakit_Real4_0 _S632 = _S630;
    taakit_Real4_0 _S633 = taakit_x2A_1(_S631, &_S632);
    thread taakit_Real4_0 _S634 = _S615;
    thread taakit_Real4_0 _S635 = _S633;
    taakit_Real4_0 _S636 = taakit_x2B_0(&_S634, &_S635);
    thread taakit_Real4_0 _S637 = _S618;
    thread taakit_Real4_0 _S638 = _S487.colors_0[int(8)];
    taakit_Real4_0 _S639 = taakit_min_0(&_S637, &_S638);
    thread taakit_Real4_0 _S640 = _S621;
    thread taakit_Real4_0 _S641 = _S487.colors_0[int(8)];
    taakit_Real4_0 _S642 = taakit_max_0(&_S640, &_S641);
    half _S643 = min(_S623, abs(_S487.colors_0[int(8)].w_0));
    taakit_Real4_0 _S644 = taakit_real4_0(_S639.x_0, _S639.y_0, _S639.z_0, saturate(- _S642.w_0));
    taakit_Real4_0 _S645 = taakit_real4_0(_S642.x_0, _S642.y_0, _S642.z_0, saturate(- _S639.w_0));
    thread taakit_Real4_0 _S646 = _S493;
    thread taakit_Real4_0 _S647 = _S628;
    thread taakit_Real4_0 _S648 = _S636;
    thread taakit_Real4_0 _S649 = _S644;
    thread taakit_Real4_0 _S650 = _S645;
    taakit_Neighbourhood_0 _S651 = taakit_Neighbourhood_x24init_0(&_S646, &_S647, &_S648, &_S649, &_S650, translucency_8, _S643, _S642.w_0);
    thread taakit_Neighbourhood_0 _S652 = _S651;
    thread taakit_Geometry_0 _S653 = geometry_3;
    taakit_Surface_0 _S654 = taakit_updateSurface_0(&_S652, &_S653, kernelContext_20);
    thread taakit_Filters_0 _S655 = _S485;
    thread taakit_Neighbourhood_0 _S656 = _S651;
    thread taakit_History_0 _S657 = _S486;
    thread taakit_Geometry_0 _S658 = geometry_3;
    taakit_Features_0 _S659 = taakit_describe_0(_S474, &_S655, &_S656, &_S657, &_S658, _S654.mismatch_0, kernelContext_20);
    thread taakit_Features_0 _S660 = _S659;
    taakit_Decision_0 _S661 = taakit_QualityNetwork_decide_0(&_S660);
    thread taakit_Filters_0 _S662 = _S485;
    thread taakit_Neighbourhood_0 _S663 = _S651;
    thread taakit_History_0 _S664 = _S486;
    thread taakit_Geometry_0 _S665 = geometry_3;
    thread taakit_Decision_0 _S666 = _S661;
    taakit_Blended_0 _S667 = taakit_blend_0(_S474, &_S662, &_S663, &_S664, &_S665, &_S666, kernelContext_20);
    thread taakit_Neighbourhood_0 _S668 = _S651;
    thread taakit_History_0 _S669 = _S486;
    thread taakit_Geometry_0 _S670 = geometry_3;
    thread taakit_Blended_0 _S671 = _S667;
    thread taakit_Surface_0 _S672 = _S654;
    taakit_Resolved_0 _S673 = taakit_finish_0(_S474, &_S668, &_S669, &_S670, &_S671, &_S672, int(0), kernelContext_20);
    (*_S484)[int(0)] = _S673;
    return;
}

constant uint fc_features_2 [[function_constant(0)]];
constant uint features_2 = is_function_constant_defined(fc_features_2) ? fc_features_2 : 0U;
void resolveSamples_0(const taakit_FetchedSamples_0 thread* samples_4, const array<taakit_Footprint_0, int(1)> thread* footprints_1, array<taakit_Resolved_0, int(1)> thread* resolved_1, KernelContext_0 thread* kernelContext_21)
{
    taakit_resolve_0(features_2, kernelContext_21->velocity_0, kernelContext_21->reactive_0, kernelContext_21->historyColor_0, kernelContext_21->historyMoments_0, kernelContext_21->historySurface_0, kernelContext_21->previousRateMap_0, kernelContext_21->linearSampler_0, samples_4, footprints_1, resolved_1, kernelContext_21);
    return;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_2, int2 centre_3, float2 offset_2)
{
    thread taakit_Footprint_0 _S674;
    (&_S674)->screen_0 = screen_1;
    (&_S674)->size_0 = size_2;
    (&_S674)->centre_0 = centre_3;
    (&_S674)->offset_0 = offset_2;
    return _S674;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_7, float4 y_5, float2 position_5)
{
    float2 cell_1 = clamp(position_5 * float2(x_7.x, y_5.x), float2(0.0f) , float2(x_7.y, y_5.y));
    float4 _S675 = float4(*(table_1+uint(floor(cell_1.x) + x_7.z))) ;
    float4 _S676 = float4(*(table_1+uint(floor(cell_1.y) + y_5.z))) ;
    float2 beyond_1 = position_5 - float2(_S675.x, _S676.x);
    thread taakit_Mapped_0 mapped_1;
    float _S677;
    if((beyond_1.x) < 0.0f)
    {
        _S677 = _S675.z;
    }
    else
    {
        _S677 = _S675.w;
    }
    float _S678;
    if((beyond_1.y) < 0.0f)
    {
        _S678 = _S676.z;
    }
    else
    {
        _S678 = _S676.w;
    }
    float2 _S679 = float2(_S677, _S678);
    (&mapped_1)->slope_0 = _S679;
    (&mapped_1)->position_3 = float2(_S675.y, _S676.y) + beyond_1 * _S679;
    return mapped_1;
}

taakit_FetchedSamples_0 taakit_FetchedSamples_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_2, int2 first_2)
{
    thread taakit_FetchedSamples_0 _S680;
    (&_S680)->texels_0 = *texels_2;
    (&_S680)->first_0 = first_2;
    return _S680;
}

taakit_Footprint_0 taakit_locate_0(uint _S681, packed_float4 device* _S682, int2 _S683, KernelContext_0 thread* kernelContext_22)
{
    float2 _S684 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S683) + _S684, float2(1.0f) , _S683 + kernelContext_22->constants_0->jitterWhole_0, kernelContext_22->constants_0->jitterRest_0);
    if(!taakit_has_0(_S681, 3U))
    {
        return footprint_1;
    }
    float2 _S685 = kernelContext_22->constants_0->jitter_0;
    float2 _S686 = (&footprint_1)->screen_0 * kernelContext_22->constants_0->inputPerOutput_0 + kernelContext_22->constants_0->jitter_0;
    float2 position_6;
    if(taakit_has_0(_S681, 2U))
    {
        taakit_Mapped_0 _S687 = taakit_mapThrough_1(_S682, kernelContext_22->constants_0->toScreenX_0, kernelContext_22->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S687.position_3;
        (&footprint_1)->size_0 = _S687.slope_0;
        position_6 = taakit_mapThrough_1(_S682, kernelContext_22->constants_0->toPhysicalX_0, kernelContext_22->constants_0->toPhysicalY_0, _S687.position_3 + _S685).position_3;
    }
    else
    {
        position_6 = _S686;
    }
    float2 whole_0 = floor(position_6 + float2(0.00390625f) );
    (&footprint_1)->centre_0 = int2(whole_0);
    (&footprint_1)->offset_0 = position_6 - whole_0 - _S684;
    return footprint_1;
}

float4 taakit_compressBits_0(bool _S688, uint4 _S689, KernelContext_0 thread* kernelContext_23)
{
    float white_2 = kernelContext_23->constants_0->white_0;
    uint3 _S690 = _S689.xyz;
    float3 color_9 = (as_type<float3>((_S690)));
    float3 _S691 = float3(kernelContext_23->constants_0->workingScale_0) ;
    float3 _S692 = _S691 * color_9;
    float3 _S693;
    if(_S688)
    {
        _S693 = float3(white_2) ;
    }
    else
    {
        _S693 = float3(white_2)  + color_9;
    }
    float4 _S694 = float4(_S692 / _S693, 1.0f);
    uint _S695 = taakit_largest_0(_S690);
    float alpha_1;
    if(_S688)
    {
        alpha_1 = white_2;
    }
    else
    {
        alpha_1 = 8.0f * white_2;
    }
    bool _S696;
    if(_S695 > (as_type<uint>((min(alpha_1, 65504.0f)))))
    {
        _S696 = true;
    }
    else
    {
        _S696 = (_S689.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S696)
    {
        float3 c_6 = float3(taakit_sanitizeBits_0(_S689.x, 65504.0f), taakit_sanitizeBits_0(_S689.y, 65504.0f), taakit_sanitizeBits_0(_S689.z, 65504.0f)) / float3(white_2) ;
        uint _S697 = _S689.w;
        if((_S697 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S697, 1.0f);
        }
        if(_S688)
        {
            _S693 = c_6;
        }
        else
        {
            _S693 = taakit_compressAny_0(c_6);
        }
        float3 _S698 = min(_S691 * _S693, float3(4096.0f) );
        if((max(taakit_largest_2(c_6), alpha_1)) > 0.0f)
        {
        }
        else
        {
            alpha_1 = -1.0f;
        }
        compressed_0 = float4(_S698, alpha_1);
    }
    else
    {
        compressed_0 = _S694;
    }
    return compressed_0;
}

uint taakit_depthToNearnessBits_0(uint _S699, KernelContext_0 thread* kernelContext_24)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S699))) * kernelContext_24->constants_0->depthToNearness_0.x + kernelContext_24->constants_0->depthToNearness_0.y)));
    uint _S700;
    if(((_S699 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S700 = 0U;
    }
    else
    {
        _S700 = nearness_3;
    }
    return _S700;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S701, int2 _S702, uint4 _S703, uint _S704, KernelContext_0 thread* kernelContext_25)
{
    thread taakit_Texel_0 made_0;
    float4 _S705 = taakit_compressBits_0(taakit_has_0(_S701, 32U), _S703, kernelContext_25);
    (&made_0)->color_0 = half4(_S705);
    uint _S706 = taakit_depthToNearnessBits_0(_S704, kernelContext_25);
    ()msl" R"msl(&made_0)->depthKey_0 = (_S706 & 4294966272U) | uint(_S702.x + int(32) * _S702.y);
    return made_0;
}

taakit_FetchedSamples_0 taakit_fetchSamples_0(uint _S707, texture2d<float, access::sample> _S708, texture2d<float, access::sample> _S709, sampler _S710, int2 _S711, KernelContext_0 thread* kernelContext_26)
{
    int2 _S712 = taakit_clampToInput_0(_S711, kernelContext_26);
    float2 _S713 = float2(_S712 + kernelContext_26->constants_0->depthOrigin_0);
    float2 low_5 = _S713 * kernelContext_26->constants_0->depthTexel_0;
    float2 high_3 = (_S713 + float2(1.0f) ) * kernelContext_26->constants_0->depthTexel_0;
    float4 _S714 = ((_S709).gather((_S710), (low_5), int2(0), metal::component((int(0)))));
    uint4 a_10 = (as_type<uint4>((_S714)));
    float4 _S715 = ((_S709).gather((_S710), (float2(high_3.x, low_5.y)), int2(0), metal::component((int(0)))));
    uint4 b_8 = (as_type<uint4>((_S715)));
    float4 _S716 = ((_S709).gather((_S710), (float2(low_5.x, high_3.y)), int2(0), metal::component((int(0)))));
    uint4 c_7 = (as_type<uint4>((_S716)));
    float4 _S717 = ((_S709).gather((_S710), (high_3), int2(0), metal::component((int(0)))));
    uint4 d_0 = (as_type<uint4>((_S717)));
    uint3 _S718 = uint3(a_10.w, a_10.z, b_8.z);
    uint _S719 = a_10.x;
    uint _S720 = a_10.y;
    uint _S721 = d_0.z;
    uint3 _S722 = uint3(_S719, _S720, _S721);
    uint3 _S723 = uint3(c_7.x, d_0.x, d_0.y);
    taakit_Texel_0 _S724 = { half4(0.0h) , 0U };
    int2 _S725 = int2(int(0)) ;
    thread array<taakit_Texel_0, int(9)> _S726;
    _S726[int(0)] = _S724;
    _S726[int(1)] = _S724;
    _S726[int(2)] = _S724;
    _S726[int(3)] = _S724;
    _S726[int(4)] = _S724;
    _S726[int(5)] = _S724;
    _S726[int(6)] = _S724;
    _S726[int(7)] = _S724;
    _S726[int(8)] = _S724;
    taakit_FetchedSamples_0 _S727 = taakit_FetchedSamples_x24init_0(&_S726, _S725);
    thread taakit_FetchedSamples_0 samples_5 = _S727;
    int2 _S728 = _S711 - int2(int(1)) ;
    int2 _S729 = taakit_clampToInput_0(_S728, kernelContext_26);
    (&samples_5)->first_0 = _S729;
    int _S730 = _S712.y;
    uint3 row_0;
    if((_S729.y) == _S730)
    {
        row_0 = _S722;
    }
    else
    {
        row_0 = _S718;
    }
    int2 _S731 = _S729 - (&samples_5)->first_0;
    int2 _S732 = kernelContext_26->constants_0->colorOrigin_0;
    int3 _S733 = int3(_S729 + kernelContext_26->constants_0->colorOrigin_0, int(0));
    uint4 _S734 = (as_type<uint4>((((_S708).read(vec<uint,2>(((_S733)).xy), uint(((_S733)).z))))));
    int _S735 = _S712.x;
    uint _S736;
    if((_S729.x) == _S735)
    {
        _S736 = row_0[int(1)];
    }
    else
    {
        _S736 = row_0[int(0)];
    }
    taakit_Texel_0 _S737 = taakit_makeTexel_0(_S707, _S731, _S734, _S736, kernelContext_26);
    (&samples_5)->texels_0[int(0)] = _S737;
    int2 _S738 = taakit_clampToInput_0(_S728 + int2(int(1), int(0)), kernelContext_26);
    if((_S738.y) == _S730)
    {
        row_0 = _S722;
    }
    else
    {
        row_0 = _S718;
    }
    int2 _S739 = _S738 - (&samples_5)->first_0;
    int3 _S740 = int3(_S738 + _S732, int(0));
    uint4 _S741 = (as_type<uint4>((((_S708).read(vec<uint,2>(((_S740)).xy), uint(((_S740)).z))))));
    if((_S738.x) == _S735)
    {
        _S736 = row_0[int(1)];
    }
    else
    {
        _S736 = row_0[int(1)];
    }
    taakit_Texel_0 _S742 = taakit_makeTexel_0(_S707, _S739, _S741, _S736, kernelContext_26);
    (&samples_5)->texels_0[int(1)] = _S742;
    int2 _S743 = taakit_clampToInput_0(_S728 + int2(int(2), int(0)), kernelContext_26);
    if((_S743.y) == _S730)
    {
        row_0 = _S722;
    }
    else
    {
        row_0 = _S718;
    }
    int2 _S744 = _S743 - (&samples_5)->first_0;
    int3 _S745 = int3(_S743 + _S732, int(0));
    uint4 _S746 = (as_type<uint4>((((_S708).read(vec<uint,2>(((_S745)).xy), uint(((_S745)).z))))));
    if((_S743.x) == _S735)
    {
        _S736 = row_0[int(1)];
    }
    else
    {
        _S736 = row_0[int(2)];
    }
    taakit_Texel_0 _S747 = taakit_makeTexel_0(_S707, _S744, _S746, _S736, kernelContext_26);
    (&samples_5)->texels_0[int(2)] = _S747;
    int2 _S748 = taakit_clampToInput_0(_S728 + int2(int(0), int(1)), kernelContext_26);
    int2 _S749 = _S748 - (&samples_5)->first_0;
    int3 _S750 = int3(_S748 + _S732, int(0));
    uint4 _S751 = (as_type<uint4>((((_S708).read(vec<uint,2>(((_S750)).xy), uint(((_S750)).z))))));
    if((_S748.x) == _S735)
    {
        _S736 = _S720;
    }
    else
    {
        _S736 = _S719;
    }
    taakit_Texel_0 _S752 = taakit_makeTexel_0(_S707, _S749, _S751, _S736, kernelContext_26);
    (&samples_5)->texels_0[int(3)] = _S752;
    int2 _S753 = taakit_clampToInput_0(_S728 + int2(int(1), int(1)), kernelContext_26);
    int3 _S754 = int3(_S753 + _S732, int(0));
    taakit_Texel_0 _S755 = taakit_makeTexel_0(_S707, _S753 - (&samples_5)->first_0, (as_type<uint4>((((_S708).read(vec<uint,2>(((_S754)).xy), uint(((_S754)).z)))))), _S720, kernelContext_26);
    (&samples_5)->texels_0[int(4)] = _S755;
    int2 _S756 = taakit_clampToInput_0(_S728 + int2(int(2), int(1)), kernelContext_26);
    int2 _S757 = _S756 - (&samples_5)->first_0;
    int3 _S758 = int3(_S756 + _S732, int(0));
    uint4 _S759 = (as_type<uint4>((((_S708).read(vec<uint,2>(((_S758)).xy), uint(((_S758)).z))))));
    if((_S756.x) == _S735)
    {
        _S736 = _S720;
    }
    else
    {
        _S736 = _S721;
    }
    taakit_Texel_0 _S760 = taakit_makeTexel_0(_S707, _S757, _S759, _S736, kernelContext_26);
    (&samples_5)->texels_0[int(5)] = _S760;
    int2 _S761 = taakit_clampToInput_0(_S728 + int2(int(0), int(2)), kernelContext_26);
    if((_S761.y) == _S730)
    {
        row_0 = _S722;
    }
    else
    {
        row_0 = _S723;
    }
    int2 _S762 = _S761 - (&samples_5)->first_0;
    int3 _S763 = int3(_S761 + _S732, int(0));
    uint4 _S764 = (as_type<uint4>((((_S708).read(vec<uint,2>(((_S763)).xy), uint(((_S763)).z))))));
    if((_S761.x) == _S735)
    {
        _S736 = row_0[int(1)];
    }
    else
    {
        _S736 = row_0[int(0)];
    }
    taakit_Texel_0 _S765 = taakit_makeTexel_0(_S707, _S762, _S764, _S736, kernelContext_26);
    (&samples_5)->texels_0[int(6)] = _S765;
    int2 _S766 = taakit_clampToInput_0(_S728 + int2(int(1), int(2)), kernelContext_26);
    if((_S766.y) == _S730)
    {
        row_0 = _S722;
    }
    else
    {
        row_0 = _S723;
    }
    int2 _S767 = _S766 - (&samples_5)->first_0;
    int3 _S768 = int3(_S766 + _S732, int(0));
    uint4 _S769 = (as_type<uint4>((((_S708).read(vec<uint,2>(((_S768)).xy), uint(((_S768)).z))))));
    if((_S766.x) == _S735)
    {
        _S736 = row_0[int(1)];
    }
    else
    {
        _S736 = row_0[int(1)];
    }
    taakit_Texel_0 _S770 = taakit_makeTexel_0(_S707, _S767, _S769, _S736, kernelContext_26);
    (&samples_5)->texels_0[int(7)] = _S770;
    int2 _S771 = taakit_clampToInput_0(_S728 + int2(int(2), int(2)), kernelContext_26);
    if((_S771.y) == _S730)
    {
        row_0 = _S722;
    }
    else
    {
        row_0 = _S723;
    }
    int2 _S772 = _S771 - (&samples_5)->first_0;
    int3 _S773 = int3(_S771 + _S732, int(0));
    uint4 _S774 = (as_type<uint4>((((_S708).read(vec<uint,2>(((_S773)).xy), uint(((_S773)).z))))));
    if((_S771.x) == _S735)
    {
        _S736 = row_0[int(1)];
    }
    else
    {
        _S736 = row_0[int(2)];
    }
    taakit_Texel_0 _S775 = taakit_makeTexel_0(_S707, _S772, _S774, _S736, kernelContext_26);
    (&samples_5)->texels_0[int(8)] = _S775;
    return samples_5;
}

taakit_Resolved_0 resolveFragment_0(float2 position_7, KernelContext_0 thread* kernelContext_27)
{
    taakit_Footprint_0 _S776 = taakit_locate_0(features_2, kernelContext_27->rateMap_0, int2(position_7) - kernelContext_27->constants_0->outputOrigin_0, kernelContext_27);
    taakit_FetchedSamples_0 _S777 = taakit_fetchSamples_0(features_2, kernelContext_27->color_3, kernelContext_27->depth_1, kernelContext_27->nearestSampler_0, _S776.centre_0, kernelContext_27);
    thread taakit_FetchedSamples_0 _S778 = _S777;
    thread array<taakit_Footprint_0, int(1)> _S779;
    _S779[int(0)] = _S776;
    thread array<taakit_Resolved_0, int(1)> resolved_2;
    resolveSamples_0(&_S778, &_S779, &resolved_2, kernelContext_27);
    return resolved_2[int(0)];
}

struct Targets_0
{
    float4 output_1 [[color(0)]];
    float4 color_10 [[color(1)]];
    float4 moments_6 [[color(2)]];
    float4 surface_3 [[color(3)]];
};

Targets_0 Targets_x24init_0(float4 output_2, float4 color_11, float4 moments_7, float4 surface_4)
{
    thread Targets_0 _S780;
    (&_S780)->output_1 = output_2;
    (&_S780)->color_10 = color_11;
    (&_S780)->moments_6 = moments_7;
    (&_S780)->surface_3 = surface_4;
    return _S780;
}

[[fragment]] Targets_0 fragmentMain(float4 position_8 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_12 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], texture2d<float, access::sample> historySurface_1 [[texture(6)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_1 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_28;
    (&kernelContext_28)->constants_0 = constants_1;
    (&kernelContext_28)->rateMap_0 = rateMap_1;
    (&kernelContext_28)->color_3 = color_12;
    (&kernelContext_28)->depth_1 = depth_2;
    (&kernelContext_28)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_28)->velocity_0 = velocity_1;
    (&kernelContext_28)->reactive_0 = reactive_2;
    (&kernelContext_28)->historyColor_0 = historyColor_1;
    (&kernelContext_28)->historyMoments_0 = historyMoments_1;
    (&kernelContext_28)->historySurface_0 = historySurface_1;
    (&kernelContext_28)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_28)->linearSampler_0 = linearSampler_1;
    taakit_Resolved_0 _S781 = resolveFragment_0(position_8.xy, &kernelContext_28);
    return Targets_x24init_0(_S781.output_0, _S781.color_2, _S781.moments_0, _S781.surface_0);
}

)msl";

inline constexpr const char* mslQualityFragmentWithDepth = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct taakit_Real4_0
{
    half x_0;
    half y_0;
    half z_0;
    half w_0;
};

struct taakit_Texel_0
{
    half4 color_0;
    uint depthKey_0;
};

struct taakit_FetchedSamples_0
{
    array<taakit_Texel_0, int(9)> texels_0;
    int2 first_0;
};

taakit_Real4_0 taakit_Real4_x24init_0(half x_1, half y_1, half z_1, half w_1)
{
    thread taakit_Real4_0 _S1;
    (&_S1)->x_0 = x_1;
    (&_S1)->y_0 = y_1;
    (&_S1)->z_0 = z_1;
    (&_S1)->w_0 = w_1;
    return _S1;
}

taakit_Texel_0 taakit_FetchedSamples_texel_0(const taakit_FetchedSamples_0 thread* this_0, int lane_0, int index_0)
{
    return this_0->texels_0[index_0];
}

taakit_Real4_0 taakit_colorAt_0(const taakit_FetchedSamples_0 thread* samples_0, int index_1)
{
    thread taakit_Real4_0 color_1 = taakit_Real4_x24init_0(0.0h, 0.0h, 0.0h, 0.0h);
    taakit_Texel_0 _S2 = taakit_FetchedSamples_texel_0(samples_0, int(0), index_1);
    (&color_1)->x_0 = _S2.color_0.x;
    (&color_1)->y_0 = _S2.color_0.y;
    (&color_1)->z_0 = _S2.color_0.z;
    (&color_1)->w_0 = _S2.color_0.w;
    return color_1;
}

taakit_Texel_0 taakit_FetchedSamples_texel_1(const taakit_FetchedSamples_0 thread* this_1, int lane_1, int index_2)
{
    return this_1->texels_0[index_2];
}

uint2 taakit_depthRange_0(const taakit_FetchedSamples_0 thread* samples_1, int lane_2)
{
    taakit_Texel_0 _S3 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(4));
    uint2 _S4 = uint2(_S3.depthKey_0) ;
    taakit_Texel_0 _S5 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(0));
    uint _S6 = max(_S4.x, _S5.depthKey_0);
    uint _S7 = min(_S4.y, _S5.depthKey_0);
    taakit_Texel_0 _S8 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(1));
    uint _S9 = max(_S6, _S8.depthKey_0);
    uint _S10 = min(_S7, _S8.depthKey_0);
    taakit_Texel_0 _S11 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(2));
    uint _S12 = max(_S9, _S11.depthKey_0);
    uint _S13 = min(_S10, _S11.depthKey_0);
    taakit_Texel_0 _S14 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(3));
    uint _S15 = max(max(_S12, _S14.depthKey_0), _S3.depthKey_0);
    uint _S16 = min(min(_S13, _S14.depthKey_0), _S3.depthKey_0);
    taakit_Texel_0 _S17 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(5));
    uint _S18 = max(_S15, _S17.depthKey_0);
    uint _S19 = min(_S16, _S17.depthKey_0);
    taakit_Texel_0 _S20 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(6));
    uint _S21 = max(_S18, _S20.depthKey_0);
    uint _S22 = min(_S19, _S20.depthKey_0);
    taakit_Texel_0 _S23 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(7));
    uint _S24 = max(_S21, _S23.depthKey_0);
    uint _S25 = min(_S22, _S23.depthKey_0);
    taakit_Texel_0 _S26 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(8));
    uint _S27 = max(_S24, _S26.depthKey_0);
    uint _S28 = min(_S25, _S26.depthKey_0);
    uint _S29;
    if(_S27 <= (_S3.depthKey_0 + 8192U))
    {
        _S29 = _S3.depthKey_0;
    }
    else
    {
        _S29 = _S27;
    }
    return uint2(_S29, _S28);
}

struct taakit_SampledColors_0
{
    array<taakit_Real4_0, int(9)> colors_0;
    half offsetX_0;
    half offsetY_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_0;
    float2 offset_0;
};

taakit_SampledColors_0 taakit_SampledColors_x24init_0(const array<taakit_Real4_0, int(9)> thread* colors_1, half offsetX_1, half offsetY_1)
{
    thread taakit_SampledColors_0 _S30;
    (&_S30)->colors_0 = *colors_1;
    (&_S30)->offsetX_0 = offsetX_1;
    (&_S30)->offsetY_0 = offsetY_1;
    return _S30;
}

taakit_SampledColors_0 taakit_sampledColors_0(const taakit_FetchedSamples_0 thread* samples_2, const array<taakit_Footprint_0, int(1)> thread* footprints_0)
{
    taakit_Real4_0 _S31 = { 0.0h, 0.0h, 0.0h, 0.0h };
    thread array<taakit_Real4_0, int(9)> _S32;
    _S32[int(0)] = _S31;
    _S32[int(1)] = _S31;
    _S32[int(2)] = _S31;
    _S32[int(3)] = _S31;
    _S32[int(4)] = _S31;
    _S32[int(5)] = _S31;
    _S32[int(6)] = _S31;
    _S32[int(7)] = _S31;
    _S32[int(8)] = _S31;
    taakit_SampledColors_0 _S33 = taakit_SampledColors_x24init_0(&_S32, 0.0h, 0.0h);
    thread taakit_SampledColors_0 sampled_0 = _S33;
    taakit_Real4_0 _S34 = taakit_colorAt_0(samples_2, int(0));
    (&sampled_0)->colors_0[int(0)] = _S34;
    taakit_Real4_0 _S35 = taakit_colorAt_0(samples_2, int(1));
    (&sampled_0)->colors_0[int(1)] = _S35;
    taakit_Real4_0 _S36 = taakit_colorAt_0(samples_2, int(2));
    (&sampled_0)->colors_0[int(2)] = _S36;
    taakit_Real4_0 _S37 = taakit_colorAt_0(samples_2, int(3));
    (&sampled_0)->colors_0[int(3)] = _S37;
    taakit_Real4_0 _S38 = taakit_colorAt_0(samples_2, int(4));
    (&sampled_0)->colors_0[int(4)] = _S38;
    taakit_Real4_0 _S39 = taakit_colorAt_0(samples_2, int(5));
    (&sampled_0)->colors_0[int(5)] = _S39;
    taakit_Real4_0 _S40 = taakit_colorAt_0(samples_2, int(6));
    (&sampled_0)->colors_0[int(6)] = _S40;
    taakit_Real4_0 _S41 = taakit_colorAt_0(samples_2, int(7));
    (&sampled_0)->colors_0[int(7)] = _S41;
    taakit_Real4_0 _S42 = taakit_colorAt_0(samples_2, int(8));
    (&sampled_0)->colors_0[int(8)] = _S42;
    (&sampled_0)->offsetX_0 = half((&(*footprints_0)[int(0)])->offset_0.x);
    (&sampled_0)->offsetY_0 = half((&(*footprints_0)[int(0)])->offset_0.y);
    return sampled_0;
}

struct taakit_Resolved_0
{
    float4 output_0;
    float4 color_2;
    float4 moments_0;
    float4 surface_0;
    float depth_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 nearnessOfInfinity_0;
    float4 toScreenX_0;
    float4 toScreenY_0;
    float4 toPhysicalX_0;
    float4 toPhysicalY_0;
    float4 toPreviousPhysicalX_0;
    float4 toPreviousPhysicalY_0;
    int2 lastInput_0;
    int2 outputSize_0;
    int2 colorOrigin_0;
    int2 depthOrigin_0;
    int2 velocityOrigin_0;
    int2 reactiveOrigin_0;
    int2 outputOrigin_0;
    int2 historyOrigin_0;
    int2 sampledDepthOrigin_0;
    int2 sampledVelocityOrigin_0;
    int2 jitterWhole_0;
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 beside_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float workingScale_0;
    float workingUnscale_0;
    float toneScale_0;
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float cycle_0;
    float multisampled_0;
    float sharpness_0;
    float dither_0;
    uint exposureChanged_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_3;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> color_3;
    texture2d<float, access::sample> depth_1;
    sampler nearestSampler_0;
    texture2d<float, access::sample> velocity_0;
    texture2d<float, access::sample> reactive_0;
    texture2d<float, access::sample> historyColor_0;
    texture2d<float, access::sample> historyMoments_0;
    texture2d<float, access::sample> historySurface_0;
    packed_float4 device* previousRateMap_0;
    sampler linearSampler_0;
};

struct taakit_Filters_0
{
    half meanWidth_0;
    half meanGrowth_0;
    half sharpSlope_0;
    half sharpCurve_0;
    half curvature_0;
    half blurWidth_0;
    half blurGrowth_0;
};

taakit_Filters_0 taakit_Filters_x24init_0(half meanWidth_1, half meanGrowth_1, half sharpSlope_1, half sharpCurve_1, half curvature_1, half blurWidth_1, half blurGrowth_1)
{
    thread taakit_Filters_0 _S43;
    (&_S43)->meanWidth_0 = meanWidth_1;
    (&_S43)->meanGrowth_0 = meanGrowth_1;
    (&_S43)->sharpSlope_0 = sharpSlope_1;
    (&_S43)->sharpCurve_0 = sharpCurve_1;
    (&_S43)->curvature_0 = curvature_1;
    (&_S43)->blurWidth_0 = blurWidth_1;
    (&_S43)->blurGrowth_0 = blurGrowth_1;
    return _S43;
}

taakit_Filters_0 taakit_QualityNetwork_filters_0()
{
    return taakit_Filters_x24init_0(0.443115234375h, 0.4921875h, 0.39990234375h, 0.60009765625h, 0.712890625h, 0.401123046875h, 0.293212890625h);
}

struct taakit_Surface_0
{
    half level_0;
    half speed_0;
    half checkpoint_0;
    half mismatch_0;
};

struct taakit_Geometry_0
{
    half offsetX_2;
    half offsetY_2;
    half blurX_0;
    half blurY_0;
    half speed_1;
    half slip_0;
    half level_1;
    half edge_0;
    half keep_0;
    half distrust_0;
    taakit_Surface_0 stored_0;
    array<float2, int(1)> motion_0;
    array<float2, int(1)> position_0;
    array<uint, int(1)> centreDepth_0;
    array<uint, int(1)> nearestDepth_0;
};

struct taakit_Moments_0
{
    half uncertainty_0;
    half translucency_0;
    half memory0_0;
    half memory1_0;
};

struct taakit_History_0
{
    taakit_Real4_0 color_4;
    array<taakit_Real4_0, int(4)> steps_0;
    taakit_Moments_0 moments_1;
    taakit_Moments_0 beside_1;
};

taakit_Surface_0 taakit_Surface_x24init_0(half level_2, half speed_2, half checkpoint_1, half mismatch_1)
{
    thread taakit_Surface_0 _S44;
    (&_S44)->level_0 = level_2;
    (&_S44)->speed_0 = speed_2;
    (&_S44)->checkpoint_0 = checkpoint_1;
    (&_S44)->mismatch_0 = mismatch_1;
    return _S44;
}

taakit_Geometry_0 taakit_Geometry_x24init_0(half offsetX_3, half offsetY_3, half blurX_1, half blurY_1, half speed_3, half slip_1, half level_3, half edge_1, half keep_1, half distrust_1, const taakit_Surface_0 thread* stored_1, const array<float2, int(1)> thread* motion_1, const array<float2, int(1)> thread* position_1, const array<uint, int(1)> thread* centreDepth_1, const array<uint, int(1)> thread* nearestDepth_1)
{
    thread taakit_Geometry_0 _S45;
    (&_S45)->offsetX_2 = offsetX_3;
    (&_S45)->offsetY_2 = offsetY_3;
    (&_S45)->blurX_0 = blurX_1;
    (&_S45)->blurY_0 = blurY_1;
    (&_S45)->speed_1 = speed_3;
    (&_S45)->slip_0 = slip_1;
    (&_S45)->level_1 = level_3;
    (&_S45)->edge_0 = edge_1;
    (&_S45)->keep_0 = keep_1;
    (&_S45)->distrust_0 = distrust_1;
    (&_S45)->stored_0 = *stored_1;
    (&_S45)->motion_0 = *motion_1;
    (&_S45)->position_0 = *position_1;
    (&_S45)->centreDepth_0 = *centreDepth_1;
    (&_S45)->nearestDepth_0 = *nearestDepth_1;
    return _S45;
}

int2 taakit_FetchedSamples_corner_0(const taakit_FetchedSamples_0 thread* this_2)
{
    return this_2->first_0;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S46, float _S47, KernelContext_0 thread* kernelContext_0)
{
    float _S48;
    if(_S47 == 0.0f)
    {
        _S48 = dot(kernelContext_0->constants_0->nearnessOfInfinity_0.xyw, float3(_S46, 1.0f));
    }
    else
    {
        _S48 = _S47;
    }
    return float4(_S46, _S48, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S49, float _S50, KernelContext_0 thread* kernelContext_1)
{
    float4 _S51 = taakit_pointAt_0(_S49, _S50, kernelContext_1);
    float change_0 = dot(kernelContext_1->constants_0->motionW_0, _S51);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_1->constants_0->motionX_0, _S51), dot(kernelContext_1->constants_0->motionY_0, _S51)) - _S49 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 31U), int((depthKey_2 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S52, texture2d<float, access::sample> _S53, float2 _S54, int2 _S55, uint _S56, KernelContext_0 thread* kernelContext_2)
{
    float nearness_0 = taakit_nearnessOf_0(_S56);
    float2 _S57 = taakit_cameraMotion_0(_S54, nearness_0, kernelContext_2);
    if(!taakit_has_0(_S52, 4U))
    {
        return _S57;
    }
    int3 _S58 = int3(_S55 + kernelContext_2->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S56), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S53).read(vec<uint,2>(((_S58)).xy), uint(((_S58)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_2->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_2->constants_0->velocityBias_0;
    if(!taakit_has_0(_S52, 8U))
    {
        return written_0;
    }
    uint _S59 = bits_0.x;
    bool sentinel_0;
    if((_S59 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S59))) / kernelContext_2->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S57, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_2->constants_0->velocityCoverage_0) == 1U)) ), _S57 + scaled_0, bool2(((kernelContext_2->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S60;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S60 = float2(1.0e+06f) ;
    }
    else
    {
        _S60 = motion_2;
    }
    return _S60;
}

struct taakit_Source_0
{
    float2 position_2;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_3;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_2, float4 y_2, float2 position_4)
{
    float2 cell_0 = clamp(position_4 * float2(x_2.x, y_2.x), float2(0.0f) , float2(x_2.y, y_2.y));
    float4 _S61 = float4(*(table_0+uint(floor(cell_0.x) + x_2.z))) ;
    float4 _S62 = float4(*(table_0+uint(floor(cell_0.y) + y_2.z))) ;
    float2 beyond_0 = position_4 - float2(_S61.x, _S62.x);
    thread taakit_Mapped_0 mapped_0;
    float _S63;
    if((beyond_0.x) < 0.0f)
    {
        _S63 = _S61.z;
    }
    else
    {
        _S63 = _S61.w;
    }
    float _S64;
    if((beyond_0.y) < 0.0f)
    {
        _S64 = _S62.z;
    }
    else
    {
        _S64 = _S62.w;
    }
    float2 _S65 = float2(_S63, _S64);
    (&mapped_0)->slope_0 = _S65;
    (&mapped_0)->position_3 = float2(_S61.y, _S62.y) + beyond_0 * _S65;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S66, packed_float4 device* _S67, const taakit_Footprint_0 thread* _S68, float2 _S69, KernelContext_0 thread* kernelContext_3)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_2 = _S68->screen_0 + _S69;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S66, 2U))
    {
        taakit_Mapped_0 _S70 = taakit_mapThrough_0(_S67, kernelContext_3->constants_0->toPreviousPhysicalX_0, kernelContext_3->constants_0->toPreviousPhysicalY_0, (&source_0)->position_2 * kernelContext_3->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S70.slope_0 * kernelContext_3->constants_0->screenToPreviousScreen_0 * _S68->size_0;
        (&source_0)->position_2 = _S70.position_3;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_2))) < (as_type<uint2>((kernelContext_3->constants_0->previousSize_0))));
    return source_0;
}

float2 taakit_clampToHistory_0(float2 _S71, KernelContext_0 thread* kernelContext_4)
{
    return clamp(_S71, kernelContext_4->constants_0->firstHistory_0, kernelContext_4->constants_0->lastHistory_0);
}

float4 taakit_tap_0(texture2d<float, access::sample> _S72, texture2d<float, access::sample> _S73, texture2d<float, access::sample> _S74, texture2)msl" R"msl(d<float, access::sample> _S75, texture2d<float, access::sample> _S76, packed_float4 device* _S77, sampler _S78, texture2d<float, access::sample> _S79, float2 _S80, KernelContext_0 thread* kernelContext_5)
{
    return ((_S79).sample((_S78), (_S80 * kernelContext_5->constants_0->historyTexel_0 + kernelContext_5->constants_0->historyCorner_0), level((0.0f))));
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

float3 taakit_expandAny_0(float3 c_0)
{
    float3 low_0 = min(c_0, float3(0.8888888955116272f) );
    float3 _S81 = float3(1.0f) ;
    return (low_0 + select(float3(0.0f) , exp((c_0 - low_0) * float3(9.0f) ) - _S81, c_0 > (float3(0.8888888955116272f) ))) / (_S81 - low_0);
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(8.0f) );
    float3 _S82 = float3(1.0f) ;
    float3 _S83 = float3(9.0f) ;
    return low_1 / (_S82 + low_1) + select(float3(0.0f) , log((_S82 + c_1) / _S83) / _S83, c_1 > (float3(8.0f) ));
}

float3 taakit_exposureGain_0(bool _S84, float4 _S85, KernelContext_0 thread* kernelContext_6)
{
    float3 _S86 = float3(kernelContext_6->constants_0->historyUnscale_0) ;
    float3 c_2 = clamp(_S85.xyz * _S86 / float3(max(1.0f - _S85.w, 0.00100000004749745f)) , float3(9.999999960041972e-13f) , float3(4.0f) );
    float3 gain_0;
    if(_S84)
    {
        gain_0 = float3(kernelContext_6->constants_0->historyExposure_0) ;
    }
    else
    {
        gain_0 = taakit_compressAny_0(taakit_expandAny_0(c_2) * float3(kernelContext_6->constants_0->historyExposure_0) ) / c_2;
    }
    return gain_0 * _S86 * float3(kernelContext_6->constants_0->workingScale_0) ;
}

bool taakit_fetchColors_0(uint _S87, texture2d<float, access::sample> _S88, texture2d<float, access::sample> _S89, texture2d<float, access::sample> _S90, texture2d<float, access::sample> _S91, texture2d<float, access::sample> _S92, packed_float4 device* _S93, sampler _S94, float2 _S95, array<float4, int(5)> thread* _S96, KernelContext_0 thread* kernelContext_7)
{
    float2 _S97 = float2(1.0f) ;
    float2 before_0 = max(_S95 - _S97, kernelContext_7->constants_0->firstHistory_0);
    float2 after_0 = min(_S95 + _S97, kernelContext_7->constants_0->lastHistory_0);
    float _S98 = _S95.y;
    float2 _S99 = float2(before_0.x, _S98);
    float2 _S100 = float2(after_0.x, _S98);
    float _S101 = _S95.x;
    float2 _S102 = float2(_S101, before_0.y);
    float2 _S103 = float2(_S101, after_0.y);
    float2 _S104 = kernelContext_7->constants_0->historyTexel_0;
    float2 _S105 = kernelContext_7->constants_0->historyCorner_0;
    uint4 bits_3 = (as_type<uint4>((((_S90).sample((_S94), (_S95 * kernelContext_7->constants_0->historyTexel_0 + kernelContext_7->constants_0->historyCorner_0), level((0.0f)))))));
    uint4 _S106 = max(uint4(int4(int(0)) ), bits_3);
    (*_S96)[int(0)] = (as_type<float4>((bits_3)));
    uint4 bits_4 = (as_type<uint4>((((_S90).sample((_S94), (_S99 * _S104 + _S105), level((0.0f)))))));
    uint4 _S107 = max(_S106, bits_4);
    (*_S96)[int(1)] = (as_type<float4>((bits_4)));
    uint4 bits_5 = (as_type<uint4>((((_S90).sample((_S94), (_S100 * _S104 + _S105), level((0.0f)))))));
    uint4 _S108 = max(_S107, bits_5);
    (*_S96)[int(2)] = (as_type<float4>((bits_5)));
    uint4 bits_6 = (as_type<uint4>((((_S90).sample((_S94), (_S102 * _S104 + _S105), level((0.0f)))))));
    uint4 _S109 = max(_S108, bits_6);
    (*_S96)[int(3)] = (as_type<float4>((bits_6)));
    uint4 bits_7 = (as_type<uint4>((((_S90).sample((_S94), (_S103 * _S104 + _S105), level((0.0f)))))));
    uint4 most_0 = max(_S109, bits_7);
    (*_S96)[int(4)] = (as_type<float4>((bits_7)));
    bool sound_0 = (taakit_largest_1(most_0)) <= (as_type<uint>((8192.0f)));
    if(sound_0 & ((kernelContext_7->constants_0->exposureChanged_0) != 0U))
    {
        float3 _S110 = taakit_exposureGain_0(taakit_has_0(_S87, 32U), (*_S96)[int(0)], kernelContext_7);
        float3 _S111 = float3(4096.0f) ;
        (*_S96)[int(0)].xyz = min((*_S96)[int(0)].xyz * _S110, _S111);
        (*_S96)[int(1)].xyz = min((*_S96)[int(1)].xyz * _S110, _S111);
        (*_S96)[int(2)].xyz = min((*_S96)[int(2)].xyz * _S110, _S111);
        (*_S96)[int(3)].xyz = min((*_S96)[int(3)].xyz * _S110, _S111);
        (*_S96)[int(4)].xyz = min((*_S96)[int(4)].xyz * _S110, _S111);
    }
    return sound_0;
}

int2 taakit_clampToInput_0(int2 _S112, KernelContext_0 thread* kernelContext_8)
{
    return clamp(_S112, int2(int(0)) , kernelContext_8->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_8, float limit_0)
{
    uint _S113;
    if(bits_8 > 2139095040U)
    {
        _S113 = 0U;
    }
    else
    {
        _S113 = min(bits_8, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S113)));
}

float taakit_levelOf_0(uint _S114, KernelContext_0 thread* kernelContext_9)
{
    float nearness_1 = taakit_nearnessOf_0(_S114);
    return saturate(1.0f + dot(kernelContext_9->constants_0->nearnessToLevel_0, float2(log2(nearness_1 + 1.00000000317107685e-30f), nearness_1 - 1.0f)));
}

half taakit_speedOf_0(float2 motion_3, const taakit_Footprint_0 thread* footprint_0)
{
    float2 texels_1 = abs(motion_3 / footprint_0->size_0);
    return half(saturate((texels_1.x + texels_1.y) / 16.0f));
}

taakit_Surface_0 taakit_surfaceOf_0(const taakit_Real4_0 thread* texel_0)
{
    return taakit_Surface_x24init_0(texel_0->x_0, texel_0->y_0, texel_0->z_0, texel_0->w_0);
}

bool taakit_isUncovered_0(const taakit_Geometry_0 thread* geometry_0)
{
    return (((&geometry_0->stored_0)->level_0 - geometry_0->level_1) > 0.00588226318359375h) && ((abs((&geometry_0->stored_0)->speed_0 - geometry_0->speed_1)) > 0.0625h);
}

bool any_0(bool x_3)
{
    return any(x_3);
}

taakit_Real4_0 taakit_real4_0(half x_4, half y_3, half z_2, half w_2)
{
    return taakit_Real4_x24init_0(x_4, y_3, z_2, w_2);
}

taakit_Real4_0 taakit_withEmptiness_0(const taakit_Real4_0 thread* sample_0)
{
    return taakit_real4_0(sample_0->x_0, sample_0->y_0, sample_0->z_0, saturate(- sample_0->w_0));
}

taakit_Real4_0 taakit_select_0(bool first_1, const taakit_Real4_0 thread* a_0, const taakit_Real4_0 thread* b_0)
{
    return taakit_real4_0(select(b_0->x_0, a_0->x_0, first_1), select(b_0->y_0, a_0->y_0, first_1), select(b_0->z_0, a_0->z_0, first_1), select(b_0->w_0, a_0->w_0, first_1));
}

taakit_Real4_0 taakit_x2D_0(const taakit_Real4_0 thread* a_1, const taakit_Real4_0 thread* b_1)
{
    return taakit_real4_0(a_1->x_0 - b_1->x_0, a_1->y_0 - b_1->y_0, a_1->z_0 - b_1->z_0, a_1->w_0 - b_1->w_0);
}

taakit_Moments_0 taakit_Moments_x24init_0(half uncertainty_1, half translucency_1, half memory0_1, half memory1_1)
{
    thread taakit_Moments_0 _S115;
    (&_S115)->uncertainty_0 = uncertainty_1;
    (&_S115)->translucency_0 = translucency_1;
    (&_S115)->memory0_0 = memory0_1;
    (&_S115)->memory1_0 = memory1_1;
    return _S115;
}

taakit_Moments_0 taakit_momentsOf_0(const taakit_Real4_0 thread* texel_1)
{
    return taakit_Moments_x24init_0(texel_1->x_0, texel_1->y_0, texel_1->z_0, texel_1->w_0);
}

taakit_History_0 taakit_History_x24init_0(const taakit_Real4_0 thread* color_5, const array<taakit_Real4_0, int(4)> thread* steps_1, const taakit_Moments_0 thread* moments_2, const taakit_Moments_0 thread* beside_2)
{
    thread taakit_History_0 _S116;
    (&_S116)->color_4 = *color_5;
    (&_S116)->steps_0 = *steps_1;
    (&_S116)->moments_1 = *moments_2;
    (&_S116)->beside_1 = *beside_2;
    return _S116;
}

taakit_History_0 taakit_reproject_0(uint _S117, texture2d<float, access::sample> _S118, texture2d<float, access::sample> _S119, texture2d<float, access::sample> _S120, texture2d<float, access::sample> _S121, texture2d<float, access::sample> _S122, packed_float4 device* _S123, sampler _S124, const taakit_FetchedSamples_0 thread* _S125, const array<taakit_Footprint_0, int(1)> thread* _S126, taakit_Geometry_0 thread* _S127, KernelContext_0 thread* kernelContext_10)
{
    float2 _S128 = float2(0.0f) ;
    thread taakit_Surface_0 _S129 = taakit_Surface_x24init_0(0.0h, 0.0h, 0.0h, 0.0h);
    thread array<float2, int(1)> _S130;
    _S130[int(0)] = _S128;
    thread array<float2, int(1)> _S131;
    _S131[int(0)] = _S128;
    thread array<uint, int(1)> _S132;
    _S132[int(0)] = 0U;
    thread array<uint, int(1)> _S133;
    _S133[int(0)] = 0U;
    taakit_Geometry_0 _S134 = taakit_Geometry_x24init_0(0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, &_S129, &_S130, &_S131, &_S132, &_S133);
    *_S127 = _S134;
    taakit_Real4_0 _S135 = { 0.0h, 0.0h, 0.0h, 0.0h };
    thread array<taakit_Real4_0, int(5)> colors_2;
    colors_2[int(0)] = _S135;
    colors_2[int(1)] = _S135;
    colors_2[int(2)] = _S135;
    colors_2[int(3)] = _S135;
    colors_2[int(4)] = _S135;
    taakit_Real4_0 _S136 = taakit_Real4_x24init_0(0.0h, 0.0h, 0.0h, 0.0h);
    thread taakit_Real4_0 moments_3 = _S136;
    thread taakit_Real4_0 beside_3 = _S136;
    thread taakit_Real4_0 surface_1 = _S136;
    uint2 _S137 = taakit_depthRange_0(_S125, int(0));
    int2 _S138 = taakit_FetchedSamples_corner_0(_S125);
    float2 _S139 = (&(*_S126)[int(0)])->screen_0;
    uint _S140 = _S137.x;
    float2 _S141 = taakit_findMotion_0(_S117, _S118, (&(*_S126)[int(0)])->screen_0, _S138, _S140, kernelContext_10);
    float2 motion_4 = taakit_tame_0(_S141);
    uint _S142 = _S137.y;
    float2 _S143 = taakit_findMotion_0(_S117, _S118, _S139, _S138, _S142, kernelContext_10);
    taakit_Source_0 _S144 = taakit_locateInHistory_0(_S117, _S123, &(*_S126)[int(0)], motion_4, kernelContext_10);
    float2 _S145 = taakit_clampToHistory_0(_S144.position_2 - float2(0.5f) , kernelContext_10);
    float4 _S146 = taakit_tap_0(_S118, _S119, _S120, _S121, _S122, _S123, _S124, _S121, _S145, kernelContext_10);
    (&moments_3)->x_0 = half(_S146.x);
    (&moments_3)->y_0 = half(_S146.y);
    (&moments_3)->z_0 = half(_S146.z);
    (&moments_3)->w_0 = half(_S146.w);
    float4 _S147 = taakit_tap_0(_S118, _S119, _S120, _S121, _S122, _S123, _S124, _S122, _S145, kernelContext_10);
    (&surface_1)->x_0 = half(_S147.x);
    (&surface_1)->y_0 = half(_S147.y);
    (&surface_1)->z_0 = half(_S147.z);
    (&surface_1)->w_0 = half(_S147.w);
    float2 _S148 = taakit_clampToHistory_0(_S145 + kernelContext_10->constants_0->beside_0, kernelContext_10);
    float4 _S149 = taakit_tap_0(_S118, _S119, _S120, _S121, _S122, _S123, _S124, _S121, _S148, kernelContext_10);
    (&beside_3)->x_0 = half(_S149.x);
    (&beside_3)->y_0 = half(_S149.y);
    (&beside_3)->z_0 = half(_S149.z);
    (&beside_3)->w_0 = half(_S149.w);
    thread array<float4, int(5)> fetched_0;
    bool _S150 = taakit_fetchColors_0(_S117, _S118, _S119, _S120, _S121, _S122, _S123, _S124, _S145, &fetched_0, kernelContext_10);
    (&colors_2[int(0)])->x_0 = half(fetched_0[int(0)].x);
    (&colors_2[int(0)])->y_0 = half(fetched_0[int(0)].y);
    (&colors_2[int(0)])->z_0 = half(fetched_0[int(0)].z);
    (&colors_2[int(0)])->w_0 = half(fetched_0[int(0)].w);
    (&colors_2[int(1)])->x_0 = half(fetched_0[int(1)].x);
    (&colors_2[int(1)])->y_0 = half(fetched_0[int(1)].y);
    (&colors_2[int(1)])->z_0 = half(fetched_0[int(1)].z);
    (&colors_2[int(1)])->w_0 = half(fetched_0[int(1)].w);
    (&colors_2[int(2)])->x_0 = half(fetched_0[int(2)].x);
    (&colors_2[int(2)])->y_0 = half(fetched_0[int(2)].y);
    (&colors_2[int(2)])->z_0 = half(fetched_0[int(2)].z);
    (&colors_2[int(2)])->w_0 = half(fetched_0[int(2)].w);
    (&colors_2[int(3)])->x_0 = half(fetched_0[int(3)].x);
    (&colors_2[int(3)])->y_0 = half(fetched_0[int(3)].y);
    (&colors_2[int(3)])->z_0 = half(fetched_0[int(3)].z);
    (&colors_2[int(3)])->w_0 = half(fetched_0[int(3)].w);
    (&colors_2[int(4)])->x_0 = half(fetched_0[int(4)].x);
    (&colors_2[int(4)])->y_0 = half(fetched_0[int(4)].y);
    (&colors_2[int(4)])->z_0 = half(fetched_0[int(4)].z);
    (&colors_2[int(4)])->w_0 = half(fetched_0[int(4)].w);
    float keep_2;
    if((_S144.inside_0) & _S150)
    {
        keep_2 = _S144.density_0;
    }
    else
    {
        keep_2 = 0.0f;
    }
    if(taakit_has_0(_S117, 16U))
    {
        int2 _S151 = taakit_clampToInput_0((&(*_S126)[int(0)])->centre_0, kernelContext_10);
        int3 _S152 = int3(_S151 + kernelContext_10->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S119).read(vec<uint,2>(((_S152)).xy), uint(((_S152)).z)).x)))), 1.0f);
        keep_2 = keep_2 * (1.0f - reactive_1 * reactive_1);
    }
    float2 _S153 = (&(*_S126)[int(0)])->offset_0;
    float2 _S154;
    if(taakit_has_0(_S117, 1U))
    {
        _S154 = kernelContext_10->constants_0->outputPerInput_0;
    }
    else
    {
        _S154 = float2(1.0f) ;
    }
    float2 offset_1 = _S153 * _S154;
    float2 fraction_0 = _S145 - floor(_S145);
    float _S155 = taakit_levelOf_0(_S140, kernelContext_10);
    _S127->offsetX_2 = half(offset_1.x);
    _S127->offsetY_2 = half(offset_1.y);
    float _S156 = fraction_0.x;
    _S127->blurX_0 = half(_S156 - _S156 * _S156);
    float _S157 = fraction_0.y;
    _S127->blurY_0 = half(_S157 - _S157 * _S157);
    half _S158 = taakit_speedOf_0(motion_4, &(*_S126)[int(0)]);
    _S127->speed_1 = _S158;
    half _S159 = taakit_speedOf_0(taakit_tame_0(_S143) - motion_4, &(*_S126)[int(0)]);
    _S127->slip_0 = _S159;
    _S127->level_1 = half(_S155);
    float _S160 = taakit_levelOf_0(_S142, kernelContext_10);
    _S127->edge_0 = half(_S155 - _S160);
    _S127->keep_0 = half(keep_2);
    _S127->motion_0[int(0)] = motion_4;
    _S127->position_0[int(0)] = _S145;
    taakit_Texel_0 _S161 = taakit_FetchedSamples_texel_0(_S125, int(0), int(4));
    _S127->centreDepth_0[int(0)] = _S161.depthKey_0;
    _S127->nearestDepth_0[int(0)] = _S140;
    thread taakit_Real4_0 _S162 = surface_1;
    taakit_Surface_0 _S163 = taakit_surfaceOf_0(&_S162);
    _S127->stored_0 = _S163;
    thread taakit_Geometry_0 _S164 = *_S127;
    bool _S165 = taakit_isUncovered_0(&_S164);
    half _S166 = select(_S127->keep_0, 0.0h, _S165);
    _S127->keep_0 = _S166;
    bool dropped_0 = _S166 == 0.0h;
    if(taakit_has_0(_S117, 18U))
    {
        _S127->distrust_0 = select(1.0h - _S127->keep_0, 0.0h, dropped_0);
    }
    if(any_0(dropped_0))
    {
        taakit_Real4_0 _S167 = taakit_colorAt_0(_S125, int(4));
        thread taakit_Real4_0 _S168 = _S167;
        taakit_Real4_0 _S169 = taakit_withEmptiness_0(&_S168);
        taakit_Real4_0 fresh_0 = taakit_real4_0(1.0h, 0.0h, 0.5h, 0.5h);
        thread taakit_Real4_0 _S170 = _S169;
        thread taakit_Real4_0 _S171 = colors_2[int(0)];
        taakit_Real4_0 _S172 = taakit_select_0(dropped_0, &_S170, &_S171);
        colors_2[int(0)] = _S172;
        thread taakit_Real4_0 _S173 = _S169;
        thread taakit_Real4_0 _S174 = colors_2[int(1)];
        taakit_Real4_0 _S175 = taakit_select_0(dropped_0, &_S173, &_S174);
        colors_2[int(1)] = _S175;
        thread taakit_Real4_0 _S176 = _S169;
        thread taakit_Real4_0 _S177 = colors_2[int(2)];
        taakit_Real4_0 _S178 = taakit_select_0(dropped_0, &_S176, &_S177);
        colors_2[int(2)] = _S178;
        thread taakit_Real4_0 _S179 = _S169;
        thread taakit_Real4_0 _S180 = colors_2[int(3)];
        taakit_Real4_0 _S181 = taakit_select_0(dropped_0, &_S179, &_S180);
        colors_2[int(3)] = _S181;
        thread taakit_Real4_0 _S182 = _S169;
        thread taakit_Real4_0 _S183 = colors_2[int(4)];
        taakit_Real4_0 _S184 = taakit_select_0(dropped_0, &_S182, &_S183);
        colors_2[int(4)] = _S184;
        thread taakit_Real4_0 _S185 = fresh_0;
        thread taakit_Real4_0 _S186 = moments_3;
        taakit_Real4_0 _S187 = taakit_select_0(dropped_0, &_S185, &_S186);
        moments_3 = _S187;
        thread taakit_Real4_0 _S188 = fresh_0;
        thread taakit_Real4_0 _S189 = beside_3;
        taakit_Real4_0 _S190 = taakit_select_0(dropped_0, &_S188, &_S189);
        beside_3 = _S190;
        thr)msl" R"msl(ead taakit_Real4_0 _S191 = taakit_real4_0(_S127->level_1, _S127->speed_1, 0.0h, 1.0h);
        thread taakit_Real4_0 _S192 = surface_1;
        taakit_Real4_0 _S193 = taakit_select_0(dropped_0, &_S191, &_S192);
        thread taakit_Real4_0 _S194 = _S193;
        taakit_Surface_0 _S195 = taakit_surfaceOf_0(&_S194);
        _S127->stored_0 = _S195;
        _S127->blurX_0 = select(_S127->blurX_0, 0.0h, dropped_0);
        _S127->blurY_0 = select(_S127->blurY_0, 0.0h, dropped_0);
    }
    thread taakit_Real4_0 _S196 = colors_2[int(1)];
    thread taakit_Real4_0 _S197 = colors_2[int(0)];
    taakit_Real4_0 _S198 = taakit_x2D_0(&_S196, &_S197);
    thread taakit_Real4_0 _S199 = colors_2[int(2)];
    thread taakit_Real4_0 _S200 = colors_2[int(0)];
    taakit_Real4_0 _S201 = taakit_x2D_0(&_S199, &_S200);
    thread taakit_Real4_0 _S202 = colors_2[int(3)];
    thread taakit_Real4_0 _S203 = colors_2[int(0)];
    taakit_Real4_0 _S204 = taakit_x2D_0(&_S202, &_S203);
    thread taakit_Real4_0 _S205 = colors_2[int(4)];
    thread taakit_Real4_0 _S206 = colors_2[int(0)];
    taakit_Real4_0 _S207 = taakit_x2D_0(&_S205, &_S206);
    thread taakit_Real4_0 _S208 = moments_3;
    taakit_Moments_0 _S209 = taakit_momentsOf_0(&_S208);
    thread taakit_Real4_0 _S210 = beside_3;
    taakit_Moments_0 _S211 = taakit_momentsOf_0(&_S210);
    thread taakit_Real4_0 _S212 = colors_2[int(0)];
    thread array<taakit_Real4_0, int(4)> _S213;
    _S213[int(0)] = _S198;
    _S213[int(1)] = _S201;
    _S213[int(2)] = _S204;
    _S213[int(3)] = _S207;
    thread taakit_Moments_0 _S214 = _S209;
    thread taakit_Moments_0 _S215 = _S211;
    taakit_History_0 _S216 = taakit_History_x24init_0(&_S212, &_S213, &_S214, &_S215);
    return _S216;
}

taakit_Real4_0 taakit_x2A_0(half a_2, const taakit_Real4_0 thread* b_2)
{
    return taakit_real4_0(a_2 * b_2->x_0, a_2 * b_2->y_0, a_2 * b_2->z_0, a_2 * b_2->w_0);
}

taakit_Real4_0 taakit_sides_0(half shiftX_0, half shiftY_0, half widthX_0, half widthY_0)
{
    thread taakit_Real4_0 _S217 = taakit_real4_0(widthX_0 - shiftX_0, widthX_0 + shiftX_0, widthY_0 - shiftY_0, widthY_0 + shiftY_0);
    taakit_Real4_0 _S218 = taakit_x2A_0(0.5h, &_S217);
    return _S218;
}

taakit_Real4_0 taakit_x2A_1(half a_3, const taakit_Real4_0 thread* b_3)
{
    return taakit_real4_0(a_3 * b_3->x_0, a_3 * b_3->y_0, a_3 * b_3->z_0, a_3 * b_3->w_0);
}

taakit_Real4_0 taakit_x2B_0(const taakit_Real4_0 thread* a_4, const taakit_Real4_0 thread* b_4)
{
    return taakit_real4_0(a_4->x_0 + b_4->x_0, a_4->y_0 + b_4->y_0, a_4->z_0 + b_4->z_0, a_4->w_0 + b_4->w_0);
}

taakit_Real4_0 taakit_min_0(const taakit_Real4_0 thread* a_5, const taakit_Real4_0 thread* b_5)
{
    return taakit_real4_0(min(a_5->x_0, b_5->x_0), min(a_5->y_0, b_5->y_0), min(a_5->z_0, b_5->z_0), min(a_5->w_0, b_5->w_0));
}

taakit_Real4_0 taakit_max_0(const taakit_Real4_0 thread* a_6, const taakit_Real4_0 thread* b_6)
{
    return taakit_real4_0(max(a_6->x_0, b_6->x_0), max(a_6->y_0, b_6->y_0), max(a_6->z_0, b_6->z_0), max(a_6->w_0, b_6->w_0));
}

struct taakit_Neighbourhood_0
{
    taakit_Real4_0 centre_1;
    taakit_Real4_0 sharp_0;
    taakit_Real4_0 mean_0;
    taakit_Real4_0 low_2;
    taakit_Real4_0 high_0;
    half translucency_2;
    half lowAlpha_0;
    half highAlpha_0;
};

taakit_Neighbourhood_0 taakit_Neighbourhood_x24init_0(const taakit_Real4_0 thread* centre_2, const taakit_Real4_0 thread* sharp_1, const taakit_Real4_0 thread* mean_1, const taakit_Real4_0 thread* low_3, const taakit_Real4_0 thread* high_1, half translucency_3, half lowAlpha_1, half highAlpha_1)
{
    thread taakit_Neighbourhood_0 _S219;
    (&_S219)->centre_1 = *centre_2;
    (&_S219)->sharp_0 = *sharp_1;
    (&_S219)->mean_0 = *mean_1;
    (&_S219)->low_2 = *low_3;
    (&_S219)->high_0 = *high_1;
    (&_S219)->translucency_2 = translucency_3;
    (&_S219)->lowAlpha_0 = lowAlpha_1;
    (&_S219)->highAlpha_0 = highAlpha_1;
    return _S219;
}

taakit_Real4_0 taakit_toneWeights_0(KernelContext_0 thread* kernelContext_11)
{
    half _S220 = half(kernelContext_11->constants_0->toneScale_0);
    return taakit_real4_0(0.300048828125h * _S220, 0.5498046875h * _S220, 0.1500244140625h * _S220, -0.25h);
}

taakit_Real4_0 taakit_abs_0(const taakit_Real4_0 thread* a_7)
{
    return taakit_real4_0(abs(a_7->x_0), abs(a_7->y_0), abs(a_7->z_0), abs(a_7->w_0));
}

half taakit_dot_0(const taakit_Real4_0 thread* a_8, const taakit_Real4_0 thread* b_7)
{
    return a_8->x_0 * b_7->x_0 + a_8->y_0 * b_7->y_0 + a_8->z_0 * b_7->z_0 + a_8->w_0 * b_7->w_0;
}

half taakit_brightnessOf_0(const taakit_Real4_0 thread* tone_0, const taakit_Neighbourhood_0 thread* around_0)
{
    taakit_Real4_0 _S221 = taakit_abs_0(tone_0);
    thread taakit_Real4_0 _S222 = _S221;
    half _S223 = taakit_dot_0(&_S222, &around_0->mean_0);
    return max(_S223, 0.0h) + 0.00200080871582031h;
}

half taakit_logarithm_0(half size_1)
{
    return log2(saturate(size_1 + 0.00200080871582031h));
}

taakit_Surface_0 taakit_updateSurface_0(const taakit_Neighbourhood_0 thread* _S224, const taakit_Geometry_0 thread* _S225, KernelContext_0 thread* kernelContext_12)
{
    taakit_Real4_0 _S226 = taakit_toneWeights_0(kernelContext_12);
    thread taakit_Real4_0 _S227 = _S226;
    half _S228 = taakit_brightnessOf_0(&_S227, _S224);
    half lightness_0 = saturate(sqrt(_S228));
    bool _S229 = (kernelContext_12->constants_0->cycleCheck_0) == 0U;
    return taakit_Surface_x24init_0(_S225->level_1, _S225->speed_1, select(lightness_0, (&_S225->stored_0)->checkpoint_0, _S229), select(select(1.0h, 1.0h + taakit_logarithm_0(4.0h * max(abs(lightness_0 - (&_S225->stored_0)->checkpoint_0) - 0.00196075439453125h, 0.0h)) * 0.111083984375h, (kernelContext_12->constants_0->cycleCheck_0) == 1U), (&_S225->stored_0)->mismatch_0, _S229));
}

struct taakit_Features_0
{
    array<half, int(31)> values_0;
};

half taakit_upscaleOf_0(uint _S230, KernelContext_0 thread* kernelContext_13)
{
    half _S231;
    if(taakit_has_0(_S230, 1U))
    {
        _S231 = half(kernelContext_13->constants_0->upscale_0);
    }
    else
    {
        _S231 = 0.0h;
    }
    return _S231;
}

taakit_Real4_0 taakit_blurWeights_0(const taakit_Filters_0 thread* filters_0, half upscale_1, const taakit_Geometry_0 thread* geometry_1)
{
    half width_0 = filters_0->blurWidth_0 + filters_0->blurGrowth_0 * upscale_1;
    half _S232 = width_0 - geometry_1->blurX_0;
    half _S233 = width_0 - geometry_1->blurY_0;
    thread taakit_Real4_0 _S234 = taakit_real4_0(_S232, _S232, _S233, _S233);
    taakit_Real4_0 _S235 = taakit_x2A_1(0.5h, &_S234);
    return _S235;
}

taakit_Real4_0 taakit_predictionWeights_0(const taakit_Filters_0 thread* filters_1, const taakit_Geometry_0 thread* geometry_2)
{
    half x_5 = clamp(geometry_2->offsetX_2, -1.0h, 1.0h);
    half y_4 = clamp(geometry_2->offsetY_2, -1.0h, 1.0h);
    return taakit_sides_0(- x_5, - y_4, filters_1->curvature_0 * (x_5 * x_5 - 0.08331298828125h), filters_1->curvature_0 * (y_4 * y_4 - 0.08331298828125h));
}

taakit_Real4_0 taakit_real4_1(half all_0)
{
    return taakit_real4_0(all_0, all_0, all_0, all_0);
}

taakit_Real4_0 taakit_clamp_0(const taakit_Real4_0 thread* a_9, const taakit_Real4_0 thread* low_4, const taakit_Real4_0 thread* high_2)
{
    taakit_Real4_0 _S236 = taakit_max_0(a_9, low_4);
    thread taakit_Real4_0 _S237 = _S236;
    taakit_Real4_0 _S238 = taakit_min_0(&_S237, high_2);
    return _S238;
}

taakit_Features_0 taakit_Features_x24init_0(const array<half, int(31)> thread* values_1)
{
    thread taakit_Features_0 _S239;
    (&_S239)->values_0 = *values_1;
    return _S239;
}

taakit_Features_0 taakit_describe_0(uint _S240, const taakit_Filters_0 thread* _S241, const taakit_Neighbourhood_0 thread* _S242, const taakit_History_0 thread* _S243, const taakit_Geometry_0 thread* _S244, half _S245, KernelContext_0 thread* kernelContext_14)
{
    taakit_Real4_0 _S246 = taakit_toneWeights_0(kernelContext_14);
    thread taakit_Real4_0 _S247 = _S246;
    taakit_Real4_0 _S248 = taakit_abs_0(&_S247);
    half _S249 = taakit_upscaleOf_0(_S240, kernelContext_14);
    thread taakit_Real4_0 _S250 = _S246;
    half _S251 = taakit_brightnessOf_0(&_S250, _S242);
    half gain_1 = 0.5h * rsqrt(_S251);
    half strict_0 = gain_1 * half(kernelContext_14->constants_0->strictness_0);
    thread taakit_Real4_0 _S252 = _S246;
    half _S253 = taakit_dot_0(&_S252, &_S243->steps_0[int(0)]);
    thread taakit_Real4_0 _S254 = _S246;
    half _S255 = taakit_dot_0(&_S254, &_S243->steps_0[int(1)]);
    thread taakit_Real4_0 _S256 = _S246;
    half _S257 = taakit_dot_0(&_S256, &_S243->steps_0[int(2)]);
    thread taakit_Real4_0 _S258 = _S246;
    half _S259 = taakit_dot_0(&_S258, &_S243->steps_0[int(3)]);
    taakit_Real4_0 steps_2 = taakit_real4_0(_S253, _S255, _S257, _S259);
    taakit_Real4_0 _S260 = taakit_x2D_0(&_S242->mean_0, &_S243->color_4);
    taakit_Real4_0 _S261 = taakit_x2D_0(&_S242->high_0, &_S242->low_2);
    thread taakit_Real4_0 _S262 = _S248;
    thread taakit_Real4_0 _S263 = _S261;
    half _S264 = taakit_dot_0(&_S262, &_S263);
    half contrast_0 = _S264 * gain_1;
    taakit_Real4_0 _S265 = taakit_x2D_0(&_S242->centre_1, &_S242->mean_0);
    thread taakit_Real4_0 _S266 = _S246;
    thread taakit_Real4_0 _S267 = _S265;
    half _S268 = taakit_dot_0(&_S266, &_S267);
    thread taakit_Real4_0 _S269 = _S246;
    thread taakit_Real4_0 _S270 = _S260;
    half _S271 = taakit_dot_0(&_S269, &_S270);
    taakit_Real4_0 _S272 = taakit_blurWeights_0(_S241, _S249, _S244);
    thread taakit_Real4_0 _S273 = _S272;
    thread taakit_Real4_0 _S274 = steps_2;
    half _S275 = taakit_dot_0(&_S273, &_S274);
    half drift_0 = _S271 - _S275;
    half _S276 = _S271 + _S268;
    taakit_Real4_0 _S277 = taakit_predictionWeights_0(_S241, _S244);
    thread taakit_Real4_0 _S278 = _S277;
    thread taakit_Real4_0 _S279 = steps_2;
    half _S280 = taakit_dot_0(&_S278, &_S279);
    half surprise_0 = _S276 - _S280;
    half reach_0 = max(abs(_S244->offsetX_2), abs(_S244->offsetY_2));
    half _S281 = half(kernelContext_14->constants_0->multisampled_0);
    half _S282 = half(kernelContext_14->constants_0->cycle_0);
    half _S283 = min(_S244->offsetX_2 * _S244->offsetX_2 + _S244->offsetY_2 * _S244->offsetY_2, 2.0h);
    half _S284;
    if(taakit_has_0(_S240, 1U))
    {
        _S284 = saturate(3.0h * reach_0 - 1.5h);
    }
    else
    {
        _S284 = 0.0h;
    }
    half _S285 = _S244->distrust_0;
    half _S286 = _S244->blurX_0 + _S244->blurY_0;
    half _S287 = _S244->speed_1;
    half _S288 = log2(_S244->speed_1 + 0.00050020217895508h);
    half _S289 = taakit_logarithm_0(2.0h * _S244->slip_0);
    half _S290 = taakit_logarithm_0(8.0h * _S244->edge_0);
    half _S291 = log2(min(_S251, 2.0h));
    half _S292 = taakit_logarithm_0(0.5h * contrast_0);
    half _S293 = taakit_logarithm_0(abs(_S268) * gain_1);
    taakit_Real4_0 _S294 = taakit_x2B_0(&_S242->low_2, &_S242->high_0);
    thread taakit_Real4_0 _S295 = _S246;
    thread taakit_Real4_0 _S296 = _S294;
    half _S297 = taakit_dot_0(&_S295, &_S296);
    thread taakit_Real4_0 _S298 = _S246;
    half _S299 = taakit_dot_0(&_S298, &_S242->mean_0);
    half _S300 = taakit_logarithm_0(abs(_S297 - 2.0h * _S299) * gain_1);
    taakit_Real4_0 _S301 = taakit_real4_1(0.25h * gain_1);
    thread taakit_Real4_0 _S302 = steps_2;
    taakit_Real4_0 _S303 = taakit_abs_0(&_S302);
    thread taakit_Real4_0 _S304 = _S301;
    thread taakit_Real4_0 _S305 = _S303;
    half _S306 = taakit_dot_0(&_S304, &_S305);
    half _S307 = taakit_logarithm_0(_S306);
    half _S308 = (&_S243->moments_1)->uncertainty_0;
    half _S309 = (&_S243->moments_1)->memory0_0;
    half _S310 = (&_S243->moments_1)->memory1_0;
    half _S311 = abs((&_S243->moments_1)->memory0_0 - 0.5h);
    thread taakit_Real4_0 _S312 = _S260;
    taakit_Real4_0 _S313 = taakit_abs_0(&_S312);
    thread taakit_Real4_0 _S314 = _S248;
    thread taakit_Real4_0 _S315 = _S313;
    half _S316 = taakit_dot_0(&_S314, &_S315);
    half _S317 = taakit_logarithm_0(_S316 * strict_0);
    taakit_Real4_0 _S318 = taakit_clamp_0(&_S243->color_4, &_S242->low_2, &_S242->high_0);
    thread taakit_Real4_0 _S319 = _S318;
    taakit_Real4_0 _S320 = taakit_x2D_0(&_S319, &_S243->color_4);
    thread taakit_Real4_0 _S321 = _S320;
    taakit_Real4_0 _S322 = taakit_abs_0(&_S321);
    thread taakit_Real4_0 _S323 = _S248;
    thread taakit_Real4_0 _S324 = _S322;
    half _S325 = taakit_dot_0(&_S323, &_S324);
    half _S326 = taakit_logarithm_0(_S325 * strict_0);
    half _S327 = taakit_logarithm_0(abs(drift_0) * strict_0);
    half _S328 = saturate(0.5h + clamp(drift_0 * strict_0, -1.0h, 1.0h) / (min(contrast_0, 2.0h) + 0.0200042724609375h));
    half _S329 = taakit_logarithm_0(abs(surprise_0) * strict_0);
    half _S330 = taakit_logarithm_0(abs(surprise_0 - drift_0) * strict_0);
    half _S331 = saturate(0.5h + 16.0h * ((&_S244->stored_0)->level_0 - _S244->level_1));
    half _S332 = taakit_logarithm_0(abs((&_S244->stored_0)->speed_0 - _S287));
    thread array<half, int(31)> _S333;
    _S333[int(0)] = _S281;
    _S333[int(1)] = _S282;
    _S333[int(2)] = _S249;
    _S333[int(3)] = _S283;
    _S333[int(4)] = _S284;
    _S333[int(5)] = _S285;
    _S333[int(6)] = _S286;
    _S333[int(7)] = _S288;
    _S333[int(8)] = _S289;
    _S333[int(9)] = _S290;
    _S333[int(10)] = _S291;
    _S333[int(11)] = _S292;
    _S333[int(12)] = _S293;
    _S333[int(13)] = _S300;
    _S333[int(14)] = _S307;
    _S333[int(15)] = _S308;
    _S333[int(16)] = _S309;
    _S333[int(17)] = _S310;
    _S333[int(18)] = _S311;
    _S333[int(19)] = _S317;
    _S333[int(20)] = _S326;
    _S333[int(21)] = _S327;
    _S333[int(22)] = _S328;
    _S333[int(23)] = _S329;
    _S333[int(24)] = _S330;
    _S333[int(25)] = _S331;
    _S333[int(26)] = _S332;
    _S333[int(27)] = _S245;
    _S333[int(28)] = (&_S243->beside_1)->uncertainty_0;
    _S333[int(29)] = (&_S243->beside_1)->memory0_0;
    _S333[int(30)] = (&_S243->beside_1)->memory1_0;
    taakit_Features_0 _S334 = taakit_Features_x24init_0(&_S333);
    return _S334;
}

struct taakit_Decision_0
{
    half forget_0;
    half sampleWeight_0;
    half clip_0;
    half follow_0;
    half restore_0;
    half interpolate_0;
    half soften_0;
    half target0_0;
    half rate0_0;
    half target1_0;
    half rate1_0;
};

taakit_Decision_0 taakit_Decision_x24init_0(half forget_1, half sampleWeight_1, half clip_1, half follow_1, half restore_1, half interpolate_1, half soften_1, half target0_1, half rate0_1, half target1_1, half rate1_1)
{
    thread taakit_Decision_0 _S335;
    (&_S335)->forget_0 = forget_1;
    (&_S335)->sampleWeight_0 = sampleWeight_1;
    (&_S335)->clip_0 = clip_1;
    (&_S335)->follow_0 = follow_1;
    (&_S335)->restore_0 = restore_1;
    (&_S335)->interpolate_0 = interpolate_1;
    (&_S335)->soften_0 = soften_1;
    (&_S335)->target0_0 = target0_1;
    (&_S335)->rate0_0 = rate0_1;
    (&_S335)->target1_0 = target1_1;
    (&_S335)->rate1_0 = rate1_1;
    return _S335;
}

taakit_Decision_0 taakit_QualityNetwork_decide_0(const taakit_Features_0 thread* features_1)
{
    half h1_0 = saturate(1.9833984375h - 1.5361328125h * features_1->values_0[int(0)] - 1.7666015625h * features_1->values_0[int(5)] - 1.9248046875h * features_1->values_0[int(6)] + 0.1517333984375h * features_1->values_0[int(7)] + 0.26611328125h * features_1->values_0[int(12)] - 0.07720947265625h * features_1->values_0[int(13)] - 1.845703125h * features_1->values_0[int(16)] - 1.130859375h * features_1->values_0[int(18)] - 0.267333984375h * features_1->values_0[int(20)] - 0.99755859375h * features_1->values_0[int(22)] - 0.2342529296875h * features_1->values_0[int(24)] + 0.1304931640625h * features_1->values_0[int(26)] - 1.88671875h * features_1->values_0[int(29)] + 1.05078125h * features_1->values_0[int(30)]);
    half h2_0 = saturate(-2.064453125h + 1.3603515625h * features_1->values_0[int(0)] + 2.376953125h * features_1->values_0[int(16)] + 2.35546875h * features_1->values_0[int(29)]);
    half h3_0 = satu)msl" R"msl(rate(1.2509765625h + 0.5185546875h * features_1->values_0[int(0)] + 0.63671875h * features_1->values_0[int(2)] - 0.6748046875h * features_1->values_0[int(3)] + 1.6318359375h * features_1->values_0[int(6)] - 0.07403564453125h * features_1->values_0[int(8)] + 0.1026611328125h * features_1->values_0[int(10)] + 0.171142578125h * features_1->values_0[int(11)] - 0.08685302734375h * features_1->values_0[int(13)] - 0.2310791015625h * features_1->values_0[int(14)] - 0.8349609375h * features_1->values_0[int(22)] + 0.08990478515625h * features_1->values_0[int(23)] - 0.51171875h * features_1->values_0[int(25)] + 0.08416748046875h * features_1->values_0[int(26)] - 1.0732421875h * features_1->values_0[int(28)]);
    half h5_0 = saturate(0.30712890625h - 1.4697265625h * features_1->values_0[int(0)] + 0.06500244140625h * features_1->values_0[int(7)] + 0.58203125h * features_1->values_0[int(27)]);
    half _S336 = 0.1346435546875h * features_1->values_0[int(8)];
    half h6_0 = saturate(-0.87158203125h - 0.2257080078125h * features_1->values_0[int(1)] - 0.1549072265625h * features_1->values_0[int(7)] + _S336 + 2.37890625h * features_1->values_0[int(17)] - 2.78515625h * features_1->values_0[int(18)]);
    half h7_0 = saturate(-2.89453125h + 0.06298828125h * features_1->values_0[int(7)] - 0.08245849609375h * features_1->values_0[int(8)] + 0.042999267578125h * features_1->values_0[int(9)] - 0.10968017578125h * features_1->values_0[int(14)] + 0.96435546875h * features_1->values_0[int(15)] + 0.65625h * features_1->values_0[int(16)] + 1.7568359375h * features_1->values_0[int(17)] + 0.1763916015625h * features_1->values_0[int(19)] - 0.399658203125h * features_1->values_0[int(20)] - 0.609375h * features_1->values_0[int(22)] + 0.84423828125h * features_1->values_0[int(25)] + 0.07330322265625h * features_1->values_0[int(26)] - 0.84228515625h * features_1->values_0[int(28)] - 1.458984375h * features_1->values_0[int(29)]);
    half h10_0 = saturate(-2.30859375h + 4.91796875h * features_1->values_0[int(17)]);
    half h11_0 = saturate(-3.490234375h - 0.406494140625h * features_1->values_0[int(0)] + 0.209228515625h * features_1->values_0[int(3)] - 1.6376953125h * features_1->values_0[int(5)] + 0.810546875h * features_1->values_0[int(6)] - 0.1558837890625h * features_1->values_0[int(11)] - 0.1011962890625h * features_1->values_0[int(12)] + 0.07464599609375h * features_1->values_0[int(13)] + 1.326171875h * features_1->values_0[int(15)] - 0.7421875h * features_1->values_0[int(16)] + 1.7197265625h * features_1->values_0[int(18)] - 0.33349609375h * features_1->values_0[int(20)] + 0.08355712890625h * features_1->values_0[int(21)] + 0.07635498046875h * features_1->values_0[int(23)] + 0.4140625h * features_1->values_0[int(25)] - 0.056976318359375h * features_1->values_0[int(26)] + 0.273193359375h * features_1->values_0[int(27)] - 0.7890625h * features_1->values_0[int(30)]);
    half h12_0 = saturate(0.642578125h - 0.1883544921875h * features_1->values_0[int(1)] + 0.86474609375h * features_1->values_0[int(2)] - 1.26953125h * features_1->values_0[int(4)] - 1.6796875h * features_1->values_0[int(6)] + 0.07696533203125h * features_1->values_0[int(7)] - 0.04052734375h * features_1->values_0[int(8)] - 0.0260162353515625h * features_1->values_0[int(9)] - 0.0948486328125h * features_1->values_0[int(10)] - 0.17724609375h * features_1->values_0[int(12)] + 0.0374755859375h * features_1->values_0[int(13)] + 0.13037109375h * features_1->values_0[int(14)] - 1.423828125h * features_1->values_0[int(17)] - 1.453125h * features_1->values_0[int(18)] + 0.1480712890625h * features_1->values_0[int(19)] - 0.26171875h * features_1->values_0[int(20)] - 0.1563720703125h * features_1->values_0[int(21)] - 0.548828125h * features_1->values_0[int(22)] + 0.15771484375h * features_1->values_0[int(24)] + 0.08905029296875h * features_1->values_0[int(26)]);
    half h13_0 = saturate(0.125732421875h + 0.1627197265625h * features_1->values_0[int(7)] - _S336 - 0.1578369140625h * features_1->values_0[int(12)] + 1.7890625h * features_1->values_0[int(18)] + 0.1943359375h * features_1->values_0[int(23)] + 0.54296875h * features_1->values_0[int(27)]);
    half h14_0 = saturate(-0.277099609375h - 0.8828125h * features_1->values_0[int(0)] + 0.42041015625h * features_1->values_0[int(1)] - 1.0791015625h * features_1->values_0[int(2)] + 0.701171875h * features_1->values_0[int(3)] - 1.421875h * features_1->values_0[int(5)] + 0.05206298828125h * features_1->values_0[int(7)] + 0.0880126953125h * features_1->values_0[int(9)] - 0.1285400390625h * features_1->values_0[int(13)] - 1.3134765625h * features_1->values_0[int(17)] + 1.8583984375h * features_1->values_0[int(18)] - 0.129638671875h * features_1->values_0[int(19)] + 0.77978515625h * features_1->values_0[int(25)] + 0.490478515625h * features_1->values_0[int(27)] + 0.9521484375h * features_1->values_0[int(29)] - 1.4912109375h * features_1->values_0[int(30)]);
    half h15_0 = saturate(0.0986328125h - 0.94189453125h * features_1->values_0[int(0)] + 1.244140625h * features_1->values_0[int(5)] + 0.061553955078125h * features_1->values_0[int(7)] - 0.07177734375h * features_1->values_0[int(9)] - 0.0804443359375h * features_1->values_0[int(10)] - 0.1658935546875h * features_1->values_0[int(11)] + 0.09100341796875h * features_1->values_0[int(12)] + 0.10028076171875h * features_1->values_0[int(13)] - 0.7392578125h * features_1->values_0[int(15)] + 1.7451171875h * features_1->values_0[int(16)] + 0.11181640625h * features_1->values_0[int(19)] - 0.681640625h * features_1->values_0[int(22)] - 0.96240234375h * features_1->values_0[int(25)] - 0.06353759765625h * features_1->values_0[int(26)] - 0.25732421875h * features_1->values_0[int(27)] + 0.76708984375h * features_1->values_0[int(28)] + 1.119140625h * features_1->values_0[int(29)]);
    half h16_0 = saturate(0.09503173828125h - 0.383056640625h * features_1->values_0[int(2)] + 0.4677734375h * features_1->values_0[int(3)] + 0.0684814453125h * features_1->values_0[int(8)] - 0.161865234375h * features_1->values_0[int(10)] + 0.2607421875h * features_1->values_0[int(11)] - 0.190185546875h * features_1->values_0[int(13)] - 0.95263671875h * features_1->values_0[int(16)] + 1.1220703125h * features_1->values_0[int(17)] - 0.1348876953125h * features_1->values_0[int(24)] - 1.1142578125h * features_1->values_0[int(30)]);
    half h17_0 = saturate(-0.177978515625h - 0.09228515625h * features_1->values_0[int(8)] - 0.133544921875h * features_1->values_0[int(11)] + 0.1156005859375h * features_1->values_0[int(13)] + 1.7255859375h * features_1->values_0[int(15)] - 1.1767578125h * features_1->values_0[int(18)] + 0.1689453125h * features_1->values_0[int(19)]);
    half h19_0 = saturate(0.04095458984375h);
    half h20_0 = saturate(-1.0654296875h + 3.01953125h * features_1->values_0[int(30)]);
    half h21_0 = saturate(-2.107421875h - 1.6142578125h * features_1->values_0[int(6)] + 0.11053466796875h * features_1->values_0[int(8)] - 0.047607421875h * features_1->values_0[int(9)] - 0.12451171875h * features_1->values_0[int(21)] + 0.93994140625h * features_1->values_0[int(22)] - 0.1019287109375h * features_1->values_0[int(26)] + 1.1083984375h * features_1->values_0[int(28)] + 1.4033203125h * features_1->values_0[int(30)]);
    half h22_0 = saturate(2.6640625h - 0.59423828125h * features_1->values_0[int(0)] - 0.420166015625h * features_1->values_0[int(1)] + 0.8359375h * features_1->values_0[int(2)] - 0.70849609375h * features_1->values_0[int(3)] + 0.69873046875h * features_1->values_0[int(4)] + 1.4541015625h * features_1->values_0[int(5)] + 0.053985595703125h * features_1->values_0[int(7)] - 0.1617431640625h * features_1->values_0[int(8)] + 0.074951171875h * features_1->values_0[int(10)] + 0.1029052734375h * features_1->values_0[int(13)] - 1.291015625h * features_1->values_0[int(16)] - 1.21875h * features_1->values_0[int(17)] + 1.294921875h * features_1->values_0[int(18)] + 0.27294921875h * features_1->values_0[int(20)] + 0.583984375h * features_1->values_0[int(22)] - 0.11297607421875h * features_1->values_0[int(23)] + 0.10650634765625h * features_1->values_0[int(24)] + 0.328857421875h * features_1->values_0[int(27)] + 1.4775390625h * features_1->values_0[int(28)]);
    half h23_0 = saturate(-2.4609375h + 0.8271484375h * features_1->values_0[int(0)] - 0.291015625h * features_1->values_0[int(4)] + 1.2099609375h * features_1->values_0[int(5)] - 0.09027099609375h * features_1->values_0[int(8)] + 0.15576171875h * features_1->values_0[int(10)] - 0.27392578125h * features_1->values_0[int(11)] + 0.1785888671875h * features_1->values_0[int(12)] + 0.1805419921875h * features_1->values_0[int(14)] + 1.8681640625h * features_1->values_0[int(16)] + 1.013671875h * features_1->values_0[int(17)] + 0.9716796875h * features_1->values_0[int(18)] - 0.313720703125h * features_1->values_0[int(20)] + 0.1754150390625h * features_1->values_0[int(21)] - 1.0205078125h * features_1->values_0[int(22)] - 0.11865234375h * features_1->values_0[int(23)] + 0.0640869140625h * features_1->values_0[int(26)] + 1.5771484375h * features_1->values_0[int(29)]);
    return taakit_Decision_x24init_0(saturate(0.11529541015625h - 0.0439453125h * features_1->values_0[int(3)] + 0.0102081298828125h * features_1->values_0[int(12)] - 0.0145111083984375h * features_1->values_0[int(14)] + 0.051177978515625h * features_1->values_0[int(16)] + 0.00664138793945312h * features_1->values_0[int(21)] - 0.03240966796875h * features_1->values_0[int(22)] + 0.00360870361328125h * features_1->values_0[int(23)] - 0.0117340087890625h * features_1->values_0[int(24)] + 0.0261688232421875h * features_1->values_0[int(27)] + 0.0677490234375h * features_1->values_0[int(30)] + 0.03106689453125h * h1_0 - 0.02301025390625h * h2_0 + 0.0289154052734375h * h3_0 - 0.056396484375h * h6_0 + 0.0621337890625h * h7_0 + 0.01273345947265625h * h10_0 + 0.06524658203125h * h11_0 + 0.07366943359375h * h12_0 + 0.05975341796875h * h13_0 - 0.04388427734375h * h14_0 + 0.07470703125h * h15_0 - 0.045623779296875h * h16_0 - 0.0223846435546875h * h17_0 + 0.04449462890625h * h19_0 - 0.09112548828125h * h21_0 - 0.03955078125h * h22_0 - 0.06402587890625h * h23_0), saturate(0.7900390625h - 0.045379638671875h * features_1->values_0[int(3)] + 0.0111083984375h * features_1->values_0[int(12)] - 0.013885498046875h * features_1->values_0[int(14)] + 0.048553466796875h * features_1->values_0[int(16)] + 0.00859832763671875h * features_1->values_0[int(21)] - 0.037078857421875h * features_1->values_0[int(22)] + 0.00311088562011719h * features_1->values_0[int(23)] - 0.011749267578125h * features_1->values_0[int(24)] + 0.0188140869140625h * features_1->values_0[int(27)] + 0.07598876953125h * features_1->values_0[int(30)] + 0.0234832763671875h * h1_0 - 0.0195770263671875h * h2_0 + 0.029083251953125h * h3_0 - 0.0596923828125h * h6_0 + 0.05889892578125h * h7_0 + 0.0176239013671875h * h10_0 + 0.0638427734375h * h11_0 + 0.069091796875h * h12_0 + 0.0584716796875h * h13_0 - 0.054931640625h * h14_0 + 0.0650634765625h * h15_0 - 0.03460693359375h * h16_0 - 0.0216064453125h * h17_0 + 0.046722412109375h * h19_0 - 0.0826416015625h * h21_0 - 0.0276031494140625h * h22_0 - 0.06134033203125h * h23_0), saturate(0.31103515625h - 0.06842041015625h * features_1->values_0[int(3)] + 0.08306884765625h * features_1->values_0[int(4)] + 0.00600433349609375h * features_1->values_0[int(7)] - 0.00740814208984375h * features_1->values_0[int(8)] + 0.00258636474609375h * features_1->values_0[int(9)] + 0.00734329223632812h * features_1->values_0[int(11)] + 0.00727081298828125h * features_1->values_0[int(12)] - 0.0124969482421875h * features_1->values_0[int(14)] + 0.07733154296875h * features_1->values_0[int(15)] - 0.00470352172851562h * features_1->values_0[int(20)] - 0.03399658203125h * features_1->values_0[int(22)] + 0.00687408447265625h * features_1->values_0[int(23)] - 0.011474609375h * features_1->values_0[int(24)] + 0.058990478515625h * features_1->values_0[int(25)] + 0.0264892578125h * features_1->values_0[int(27)] - 0.06878662109375h * features_1->values_0[int(28)] + 0.07421875h * features_1->values_0[int(29)] + 0.11053466796875h * features_1->values_0[int(30)] + 0.054840087890625h * saturate(0.1268310546875h) + 0.0653076171875h * h1_0 - 0.06146240234375h * h2_0 + 0.025482177734375h * h3_0 - 0.04388427734375h * saturate(1.8134765625h - 2.875h * features_1->values_0[int(17)]) + 0.03033447265625h * h5_0 - 0.05340576171875h * h6_0 + 0.08612060546875h * h11_0 + 0.05572509765625h * h12_0 - 0.045867919921875h * h13_0 - 0.07177734375h * h14_0 + 0.055694580078125h * h16_0 - 0.047515869140625h * h17_0 - 0.022918701171875h * h20_0 - 0.034698486328125h * h21_0 - 0.0248870849609375h * h22_0), saturate(0.1065673828125h - 0.09326171875h * features_1->values_0[int(3)] + 0.0596923828125h * features_1->values_0[int(4)] + 0.01042938232421875h * features_1->values_0[int(12)] - 0.01385498046875h * features_1->values_0[int(14)] + 0.07928466796875h * features_1->values_0[int(15)] + 0.0065765380859375h * features_1->values_0[int(21)] - 0.036102294921875h * features_1->values_0[int(22)] + 0.0071563720703125h * features_1->values_0[int(23)] - 0.01221466064453125h * features_1->values_0[int(24)] - 0.0775146484375h * features_1->values_0[int(28)] + 0.05517578125h * features_1->values_0[int(29)] + 0.07110595703125h * features_1->values_0[int(30)] + 0.040802001953125h * h1_0 - 0.0288848876953125h * h2_0 + 0.017486572265625h * h3_0 + 0.0164947509765625h * h5_0 - 0.0491943359375h * h6_0 + 0.04949951171875h * h7_0 - 0.044921875h * saturate(-0.65625h + 2.09765625h * features_1->values_0[int(29)]) + 0.09405517578125h * h11_0 + 0.08135986328125h * h12_0 - 0.06378173828125h * h14_0 + 0.1015625h * h15_0 - 0.0408935546875h * h17_0 - 0.06622314453125h * h21_0 - 0.046356201171875h * h22_0 - 0.06488037109375h * h23_0), saturate(0.35009765625h), saturate(0.50537109375h), saturate(0.6298828125h - 0.03851318359375h * features_1->values_0[int(2)] + 0.0452880859375h * features_1->values_0[int(4)] + 0.00487518310546875h * features_1->values_0[int(10)] + 0.01369476318359375h * features_1->values_0[int(11)] - 0.006591796875h * features_1->values_0[int(12)] - 0.00513458251953125h * features_1->values_0[int(13)] + 0.06280517578125h * features_1->values_0[int(18)] - 0.00879669189453125h * features_1->values_0[int(19)] + 0.0169677734375h * features_1->values_0[int(20)] - 0.0176239013671875h * features_1->values_0[int(25)] + 0.039581298828125h * h1_0 - 0.042083740234375h * h3_0 + 0.01849365234375h * h5_0 + 0.064697265625h * h6_0 - 0.057708740234375h * h7_0 - 0.0218658447265625h * saturate(-2.69921875h - 0.80859375h * features_1->values_0[int(0)] + 0.9501953125h * features_1->values_0[int(3)] - 1.09765625h * features_1->values_0[int(4)] - 0.12158203125h * features_1->values_0[int(10)] - 0.131103515625h * features_1->values_0[int(12)] - 0.0792236328125h * features_1->values_0[int(13)] + 0.134521484375h * features_1->values_0[int(14)] + 1.9970703125h * features_1->values_0[int(18)] - 0.330078125h * features_1->values_0[int(20)] + 0.107177734375h * features_1->values_0[int(21)] - 0.71337890625h * features_1->values_0[int(22)] + 0.427001953125h * features_1->values_0[int(27)]) - 0.032806396484375h * h10_0 - 0.016754150390625h * h12_0 - 0.0543212890625h * h13_0 + 0.0267181396484375h * h14_0 - 0.0323486328125h * h19_0 + 0.0237884521484375h * h20_0), saturate(0.376708984375h), saturate(0.39990234375h), saturate(0.33056640625h), saturate(0.199951171875h));
}

struct taakit_Blended_0
{
    taakit_Real4_0 color_6;
    taakit_Moments_0 moments_4;
    half share_0;
    half forgotten_0;
    half clipped_0;
};

half taakit_eased_0(half share_1)
{
    return share_1 * (0.875h * share_1 + 0.125h);
}

taakit_Real4_0 taakit_filterSteps_0(const taakit_History_0 thread* history_0, const taakit_Real4_0 thread* weights_0)
{
    taakit_Real4_0 _S337 = taakit_x2A_1(weights_0->x_0, &history_0->steps_0[int(0)]);
    taakit_Real4_0 _S338 = taakit_x2A_1(weights_0->y_0, &history_0->steps_0[int(1)]);
    thread taakit_Real4_0 _S339 = _S33)msl" R"msl(7;
    thread taakit_Real4_0 _S340 = _S338;
    taakit_Real4_0 _S341 = taakit_x2B_0(&_S339, &_S340);
    taakit_Real4_0 _S342 = taakit_x2A_1(weights_0->z_0, &history_0->steps_0[int(2)]);
    thread taakit_Real4_0 _S343 = _S341;
    thread taakit_Real4_0 _S344 = _S342;
    taakit_Real4_0 _S345 = taakit_x2B_0(&_S343, &_S344);
    taakit_Real4_0 _S346 = taakit_x2A_1(weights_0->w_0, &history_0->steps_0[int(3)]);
    thread taakit_Real4_0 _S347 = _S345;
    thread taakit_Real4_0 _S348 = _S346;
    taakit_Real4_0 _S349 = taakit_x2B_0(&_S347, &_S348);
    return _S349;
}

taakit_Blended_0 taakit_blend_0(uint _S350, const taakit_Filters_0 thread* _S351, const taakit_Neighbourhood_0 thread* _S352, const taakit_History_0 thread* _S353, const taakit_Geometry_0 thread* _S354, const taakit_Decision_0 thread* _S355, KernelContext_0 thread* kernelContext_15)
{
    half held_0 = clamp(1.0h / max((&_S353->moments_1)->uncertainty_0 * (&_S353->moments_1)->uncertainty_0, 0.00400161743164062h) - 1.0h, 0.0h, half(kernelContext_15->constants_0->historyLength_0 - 1.0f));
    half spared_0 = 1.0h - _S355->forget_0;
    half kept_0 = spared_0 / (spared_0 + held_0 * _S355->forget_0 * (_S355->forget_0 + 0.0200042724609375h) + 0.00020003318786621h);
    half fresh_1 = 0.998046875h * _S355->sampleWeight_0 * _S355->sampleWeight_0 + 0.00200080871582031h;
    half weight_0 = held_0 * kept_0;
    half weight_1;
    if(taakit_has_0(_S350, 18U))
    {
        weight_1 = weight_0 * ((1.0h - _S354->distrust_0) * fresh_1 / (weight_0 * _S354->distrust_0 + fresh_1));
    }
    else
    {
        weight_1 = weight_0;
    }
    half share_2 = clamp(fresh_1 / (weight_1 + fresh_1), half(kernelContext_15->constants_0->leastShare_0), 1.0h);
    taakit_Real4_0 _S356 = taakit_x2D_0(&_S352->mean_0, &_S353->color_4);
    half clip_2 = max(taakit_eased_0(_S355->clip_0), half(kernelContext_15->constants_0->leastClip_0));
    half follow_2 = taakit_eased_0(_S355->follow_0);
    thread taakit_Real4_0 _S357 = _S356;
    taakit_Real4_0 _S358 = taakit_x2A_1(follow_2, &_S357);
    taakit_Real4_0 _S359 = taakit_clamp_0(&_S353->color_4, &_S352->low_2, &_S352->high_0);
    thread taakit_Real4_0 _S360 = _S359;
    taakit_Real4_0 _S361 = taakit_x2D_0(&_S360, &_S353->color_4);
    thread taakit_Real4_0 _S362 = _S361;
    taakit_Real4_0 _S363 = taakit_x2A_1(clip_2, &_S362);
    thread taakit_Real4_0 _S364 = _S358;
    thread taakit_Real4_0 _S365 = _S363;
    taakit_Real4_0 _S366 = taakit_x2B_0(&_S364, &_S365);
    half _S367 = -1.5h * _S355->restore_0;
    thread taakit_Real4_0 _S368 = taakit_real4_0(_S354->blurX_0, _S354->blurX_0, _S354->blurY_0, _S354->blurY_0);
    taakit_Real4_0 _S369 = taakit_x2A_1(_S367, &_S368);
    half _S370 = taakit_upscaleOf_0(_S350, kernelContext_15);
    taakit_Real4_0 _S371 = taakit_blurWeights_0(_S351, _S370, _S354);
    thread taakit_Real4_0 _S372 = _S371;
    taakit_Real4_0 _S373 = taakit_x2A_1(follow_2, &_S372);
    thread taakit_Real4_0 _S374 = _S369;
    thread taakit_Real4_0 _S375 = _S373;
    taakit_Real4_0 _S376 = taakit_x2D_0(&_S374, &_S375);
    half predict_0 = min(1.0h - _S355->interpolate_0, weight_1);
    half _S377 = 2.0h - 2.0h * _S355->soften_0;
    taakit_Real4_0 _S378 = taakit_x2D_0(&_S352->sharp_0, &_S352->mean_0);
    thread taakit_Real4_0 _S379 = _S378;
    taakit_Real4_0 _S380 = taakit_x2A_1(_S377, &_S379);
    thread taakit_Real4_0 _S381 = _S356;
    thread taakit_Real4_0 _S382 = _S380;
    taakit_Real4_0 _S383 = taakit_x2B_0(&_S381, &_S382);
    taakit_Real4_0 _S384 = taakit_x2D_0(&_S352->centre_1, &_S352->sharp_0);
    thread taakit_Real4_0 _S385 = _S384;
    taakit_Real4_0 _S386 = taakit_x2A_1(predict_0, &_S385);
    thread taakit_Real4_0 _S387 = _S383;
    thread taakit_Real4_0 _S388 = _S386;
    taakit_Real4_0 _S389 = taakit_x2B_0(&_S387, &_S388);
    half _S390 = - predict_0;
    taakit_Real4_0 _S391 = taakit_predictionWeights_0(_S351, _S354);
    thread taakit_Real4_0 _S392 = _S391;
    taakit_Real4_0 _S393 = taakit_x2A_1(_S390, &_S392);
    half _S394 = 1.0h - share_2;
    thread taakit_Real4_0 _S395 = _S366;
    taakit_Real4_0 _S396 = taakit_x2A_1(_S394, &_S395);
    thread taakit_Real4_0 _S397 = _S389;
    taakit_Real4_0 _S398 = taakit_x2A_1(share_2, &_S397);
    thread taakit_Real4_0 _S399 = _S396;
    thread taakit_Real4_0 _S400 = _S398;
    taakit_Real4_0 _S401 = taakit_x2B_0(&_S399, &_S400);
    thread taakit_Real4_0 _S402 = _S376;
    taakit_Real4_0 _S403 = taakit_x2A_1(_S394, &_S402);
    thread taakit_Real4_0 _S404 = _S393;
    taakit_Real4_0 _S405 = taakit_x2A_1(share_2, &_S404);
    thread taakit_Real4_0 _S406 = _S403;
    thread taakit_Real4_0 _S407 = _S405;
    taakit_Real4_0 _S408 = taakit_x2B_0(&_S406, &_S407);
    thread taakit_Real4_0 _S409 = _S408;
    taakit_Real4_0 _S410 = taakit_filterSteps_0(_S353, &_S409);
    thread taakit_Real4_0 _S411 = _S401;
    thread taakit_Real4_0 _S412 = _S410;
    taakit_Real4_0 _S413 = taakit_x2B_0(&_S411, &_S412);
    taakit_Real4_0 _S414 = taakit_x2A_1(half(kernelContext_15->constants_0->dither_0 / 1024.0f), &_S353->color_4);
    thread taakit_Real4_0 _S415 = _S413;
    thread taakit_Real4_0 _S416 = _S414;
    taakit_Real4_0 _S417 = taakit_x2B_0(&_S415, &_S416);
    thread taakit_Blended_0 blended_0;
    taakit_Real4_0 _S418 = taakit_real4_1(8192.0h);
    thread taakit_Real4_0 _S419 = _S417;
    thread taakit_Real4_0 _S420 = _S418;
    taakit_Real4_0 _S421 = taakit_min_0(&_S419, &_S420);
    thread taakit_Real4_0 _S422 = _S421;
    taakit_Real4_0 _S423 = taakit_x2B_0(&_S353->color_4, &_S422);
    taakit_Real4_0 _S424 = taakit_min_0(&_S352->low_2, &_S353->color_4);
    taakit_Real4_0 _S425 = taakit_max_0(&_S352->high_0, &_S353->color_4);
    thread taakit_Real4_0 _S426 = _S423;
    thread taakit_Real4_0 _S427 = _S424;
    thread taakit_Real4_0 _S428 = _S425;
    taakit_Real4_0 _S429 = taakit_clamp_0(&_S426, &_S427, &_S428);
    (&blended_0)->color_6 = _S429;
    (&blended_0)->moments_4 = taakit_Moments_x24init_0(rsqrt(1.0h + weight_1 + fresh_1), mix((&_S353->moments_1)->translucency_0, _S352->translucency_2, share_2), mix((&_S353->moments_1)->memory0_0, _S355->target0_0, _S355->rate0_0), mix((&_S353->moments_1)->memory1_0, _S355->target1_0, _S355->rate1_0));
    (&blended_0)->share_0 = share_2;
    (&blended_0)->forgotten_0 = 1.0h - kept_0;
    (&blended_0)->clipped_0 = clip_2;
    return blended_0;
}

float4 taakit_roundToHalf_0(float4 value_0)
{
    return abs(value_0);
}

bool taakit_overshoots_0(const taakit_Neighbourhood_0 thread* around_1, const taakit_History_0 thread* history_1, int lane_3)
{
    float4 _S430 = float4(float((&history_1->color_4)->x_0), float((&history_1->color_4)->y_0), float((&history_1->color_4)->z_0), float((&history_1->color_4)->w_0));
    bool _S431;
    if(any(_S430 > (float4(1.01999998092651367f)  * float4(float((&around_1->high_0)->x_0), float((&around_1->high_0)->y_0), float((&around_1->high_0)->z_0), float((&around_1->high_0)->w_0)))))
    {
        _S431 = true;
    }
    else
    {
        _S431 = any(_S430 < (float4(0.98000001907348633f)  * float4(float((&around_1->low_2)->x_0), float((&around_1->low_2)->y_0), float((&around_1->low_2)->z_0), float((&around_1->low_2)->w_0))));
    }
    return _S431;
}

float taakit_opacityOf_0(const taakit_Neighbourhood_0 thread* around_2, const taakit_History_0 thread* history_2, const taakit_Blended_0 thread* blended_1, int lane_4)
{
    float opacity_0 = saturate(1.0f - float((&blended_1->moments_4)->translucency_0) / max(1.0f - mix(float((&history_2->color_4)->w_0), float((&around_2->sharp_0)->w_0), float(blended_1->share_0)), 0.00100000004749745f));
    half _S432 = around_2->highAlpha_0;
    bool unseen_0;
    if((around_2->highAlpha_0) < 0.0h)
    {
        unseen_0 = true;
    }
    else
    {
        bool _S433 = taakit_overshoots_0(around_2, history_2, lane_4);
        unseen_0 = _S433;
    }
    float _S434;
    if(unseen_0)
    {
        _S434 = opacity_0;
    }
    else
    {
        _S434 = clamp(opacity_0, float(around_2->lowAlpha_0), float(_S432));
    }
    return _S434;
}

taakit_Real4_0 taakit_texelOf_0(const taakit_Moments_0 thread* moments_5)
{
    return taakit_Real4_x24init_0(moments_5->uncertainty_0, moments_5->translucency_0, moments_5->memory0_0, moments_5->memory1_0);
}

taakit_Real4_0 taakit_texelOf_1(const taakit_Surface_0 thread* surface_2)
{
    return taakit_Real4_x24init_0(surface_2->level_0, surface_2->speed_0, surface_2->checkpoint_0, surface_2->mismatch_0);
}

float4 taakit_expand_0(bool _S435, float4 _S436, float _S437, KernelContext_0 thread* kernelContext_16)
{
    float white_1 = kernelContext_16->constants_0->white_0;
    float3 c_3 = _S436.xyz * float3(kernelContext_16->constants_0->workingUnscale_0) ;
    float3 c_4;
    if(_S435)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S438 = float4(c_4, 1.0f);
    float _S439 = _S436.w;
    bool plain_0;
    if((as_type<uint>((_S439 + _S437))) == 0U)
    {
        plain_0 = (taakit_largest_0((as_type<uint3>((c_3))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_7;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S440 = max(1.0f - _S439, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S440 - _S437);
        float share_3 = mix(1.0f, _S440, saturate(64.0f * alpha_0 / _S440));
        if(!_S435)
        {
            float3 _S441 = float3(share_3) ;
            c_4 = _S441 * taakit_expandAny_0(min(c_3 / _S441, float3(4.0f) ));
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S442 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S443;
        if(alpha_0 < 0.001953125f)
        {
            _S443 = 0.0f;
        }
        else
        {
            _S443 = alpha_0;
        }
        color_7 = float4(_S442, _S443);
    }
    else
    {
        color_7 = _S438;
    }
    return color_7;
}

float taakit_largest_2(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float taakit_compositorDepth_0(float4 _S444, float _S445, float _S446, KernelContext_0 thread* kernelContext_17)
{
    bool visible_0 = (max(taakit_largest_2(_S444.xyz), _S444.w)) > 0.000244140625f;
    bool _S447;
    if(_S445 == 0.0f)
    {
        _S447 = visible_0;
    }
    else
    {
        _S447 = false;
    }
    float nearness_2;
    if(_S447)
    {
        nearness_2 = max(_S446, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S445;
    }
    return (nearness_2 - kernelContext_17->constants_0->depthToNearness_0.y) * kernelContext_17->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Neighbourhood_0 thread* _S448, const taakit_History_0 thread* _S449, const taakit_Geometry_0 thread* _S450, const taakit_Blended_0 thread* _S451, int _S452, KernelContext_0 thread* kernelContext_18)
{
    float3 motion_5 = clamp(float3(_S450->motion_0[_S452], length(_S450->motion_0[_S452])) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) );
    half _S453 = _S450->keep_0;
    float _S454 = 1.0f - float(_S450->keep_0);
    bool _S455 = taakit_overshoots_0(_S448, _S449, _S452);
    float _S456;
    if(_S455)
    {
        _S456 = float(_S451->clipped_0);
    }
    else
    {
        _S456 = 0.0f;
    }
    float _S457;
    if(_S453 > 0.0h)
    {
        _S457 = float(_S451->forgotten_0);
    }
    else
    {
        _S457 = 0.0f;
    }
    return float4(select(select(motion_5, float3(_S454, _S456, _S457), bool3(((kernelContext_18->constants_0->debugView_0) == 2U)) ), float3((1.0f - float(_S451->share_0))) , bool3(((kernelContext_18->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_finish_0(uint _S458, const taakit_Neighbourhood_0 thread* _S459, const taakit_History_0 thread* _S460, const taakit_Geometry_0 thread* _S461, const taakit_Blended_0 thread* _S462, const taakit_Surface_0 thread* _S463, int _S464, KernelContext_0 thread* kernelContext_19)
{
    float4 _S465 = taakit_roundToHalf_0(float4(float((&_S462->color_6)->x_0), float((&_S462->color_6)->y_0), float((&_S462->color_6)->z_0), float((&_S462->color_6)->w_0)));
    thread float4 color_8 = _S465;
    bool _S466;
    if((_S465.w) > 0.0f)
    {
        _S466 = true;
    }
    else
    {
        _S466 = ((&_S462->moments_4)->translucency_0) > 0.0h;
    }
    if(_S466)
    {
        _S466 = true;
    }
    else
    {
        _S466 = (_S459->lowAlpha_0) < 1.0h;
    }
    float translucency_4;
    if(_S466)
    {
        float3 brightest_0 = max(float3(float((&_S459->high_0)->x_0), float((&_S459->high_0)->y_0), float((&_S459->high_0)->z_0)), float3(float((&_S460->color_4)->x_0), float((&_S460->color_4)->y_0), float((&_S460->color_4)->z_0)) / float3(max(1.0f - float((&_S460->color_4)->w_0), 0.00100000004749745f)) );
        color_8.w = min(color_8.w, 1.0f);
        color_8.xyz = min(color_8.xyz, taakit_roundToHalf_0(float4(float3((1.0f - color_8.w))  * brightest_0, 0.0f)).xyz);
        float _S467 = 1.0f - color_8.w;
        float _S468 = taakit_opacityOf_0(_S459, _S460, _S462, _S464);
        translucency_4 = _S467 * (1.0f - _S468);
    }
    else
    {
        translucency_4 = 0.0f;
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_2 = color_8;
    taakit_Real4_0 _S469 = taakit_texelOf_0(&_S462->moments_4);
    (&resolved_0)->moments_0 = float4(float(_S469.x_0), float(_S469.y_0), float(_S469.z_0), float(_S469.w_0));
    (&resolved_0)->moments_0.y = translucency_4;
    (&resolved_0)->moments_0 = (&resolved_0)->moments_0 + float4((kernelContext_19->constants_0->dither_0 * 0.00384313729591668f)) ;
    taakit_Real4_0 _S470 = taakit_texelOf_1(_S463);
    (&resolved_0)->surface_0 = float4(float(_S470.x_0), float(_S470.y_0), float(_S470.z_0), float(_S470.w_0));
    float4 _S471 = taakit_expand_0(taakit_has_0(_S458, 32U), color_8, translucency_4, kernelContext_19);
    (&resolved_0)->output_0 = _S471;
    float _S472 = taakit_compositorDepth_0(_S471, taakit_nearnessOf_0(_S461->centreDepth_0[_S464]), taakit_nearnessOf_0(_S461->nearestDepth_0[_S464]), kernelContext_19);
    (&resolved_0)->depth_0 = _S472;
    if(taakit_has_0(_S458, 64U))
    {
        float4 _S473 = taakit_debugColor_0(_S459, _S460, _S461, _S462, _S464, kernelContext_19);
        (&resolved_0)->output_0 = _S473;
    }
    return resolved_0;
}

void taakit_resolve_0(uint _S474, texture2d<float, access::sample> _S475, texture2d<float, access::sample> _S476, texture2d<float, access::sample> _S477, texture2d<float, access::sample> _S478, texture2d<float, access::sample> _S479, packed_float4 device* _S480, sampler _S481, const taakit_FetchedSamples_0 thread* _S482, const array<taakit_Footprint_0, int(1)> thread* _S483, array<taakit_Resolved_0, int(1)> thread* _S484, KernelContext_0 thread* kernelContext_20)
{
    taakit_Filters_0 _S485 = taakit_QualityNetwork_filters_0();
    thread taakit_Geometry_0 geometry_3;
    taakit_History_0 _S486 = taakit_reproject_0(_S474, _S475, _S476, _S477, _S478, _S479, _S480, _S481, _S482, _S483, &geometry_3, kernelContext_20);
    taakit_SampledColors_0 _S487 = taakit_sampledColors_0(_S482, _S483);
    half x_6 = _S487.offsetX_0;
    taakit_Real4_0 wide_0 = taakit_sides_0(_S487.offsetX_0, _S487.offsetY_0, _S485.meanWidth_0 + _S485.meanGrowth_0 * (x_6 * x_6), _S485.meanWidth_0 + _S485.meanGrowth_0 * (_S487.offsetY_0 * _S487.offsetY_0));
    half _S488 = abs(_S487.offsetX_0);
    half _S489 = abs(_S487.offsetY_0);
    taakit_Real4_0 narrow_0 = taakit_sides_0(_S487.offsetX_0, _S487.offsetY_0, (_S485.sharpSlope_0 + _S485.sharpCurve_0 * _S488) * _S488, (_S485.sharpSlope_0 + _S485.sharpCurve_0 * _S489) * _S489);
    half _S490 = 1.0h - wide_0.x_0 - wide_0.y_0;
    half _S491 = 1.0h - wide_0.z_0 - wide_0.w_0;
    half sharpCentre_0 = 1.0h - narrow_0.x_0 - narrow_0.y_0 - narrow_0.z_0 - narrow_0.w_0;
    thread taakit_Real4_0 _S492 = _S487.colors_0[int(4)];
    taakit_Real4_0 _S49)msl" R"msl(3 = taakit_withEmptiness_0(&_S492);
    half _S494 = _S490 * _S491;
    thread taakit_Real4_0 _S495 = _S493;
    taakit_Real4_0 _S496 = taakit_x2A_1(_S494, &_S495);
    thread taakit_Real4_0 _S497 = _S493;
    taakit_Real4_0 _S498 = taakit_x2A_1(sharpCentre_0, &_S497);
    half lowAlpha_2 = abs(_S487.colors_0[int(4)].w_0);
    half _S499 = sharpCentre_0 * (1.0h - lowAlpha_2);
    thread taakit_Real4_0 _S500 = _S487.colors_0[int(0)];
    taakit_Real4_0 _S501 = taakit_withEmptiness_0(&_S500);
    half _S502 = wide_0.x_0 * wide_0.z_0;
    thread taakit_Real4_0 _S503 = _S501;
    taakit_Real4_0 _S504 = taakit_x2A_1(_S502, &_S503);
    thread taakit_Real4_0 _S505 = _S496;
    thread taakit_Real4_0 _S506 = _S504;
    taakit_Real4_0 _S507 = taakit_x2B_0(&_S505, &_S506);
    thread taakit_Real4_0 _S508 = _S487.colors_0[int(4)];
    thread taakit_Real4_0 _S509 = _S487.colors_0[int(0)];
    taakit_Real4_0 _S510 = taakit_min_0(&_S508, &_S509);
    thread taakit_Real4_0 _S511 = _S487.colors_0[int(4)];
    thread taakit_Real4_0 _S512 = _S487.colors_0[int(0)];
    taakit_Real4_0 _S513 = taakit_max_0(&_S511, &_S512);
    half _S514 = min(lowAlpha_2, abs(_S487.colors_0[int(0)].w_0));
    thread taakit_Real4_0 _S515 = _S487.colors_0[int(1)];
    taakit_Real4_0 _S516 = taakit_withEmptiness_0(&_S515);
    half _S517 = _S490 * wide_0.z_0;
    thread taakit_Real4_0 _S518 = _S516;
    taakit_Real4_0 _S519 = taakit_x2A_1(_S517, &_S518);
    thread taakit_Real4_0 _S520 = _S507;
    thread taakit_Real4_0 _S521 = _S519;
    taakit_Real4_0 _S522 = taakit_x2B_0(&_S520, &_S521);
    thread taakit_Real4_0 _S523 = _S510;
    thread taakit_Real4_0 _S524 = _S487.colors_0[int(1)];
    taakit_Real4_0 _S525 = taakit_min_0(&_S523, &_S524);
    thread taakit_Real4_0 _S526 = _S513;
    thread taakit_Real4_0 _S527 = _S487.colors_0[int(1)];
    taakit_Real4_0 _S528 = taakit_max_0(&_S526, &_S527);
    half _S529 = abs(_S487.colors_0[int(1)].w_0);
    half _S530 = min(_S514, _S529);
    thread taakit_Real4_0 _S531 = _S516;
    taakit_Real4_0 _S532 = taakit_x2A_1(narrow_0.z_0, &_S531);
    thread taakit_Real4_0 _S533 = _S498;
    thread taakit_Real4_0 _S534 = _S532;
    taakit_Real4_0 _S535 = taakit_x2B_0(&_S533, &_S534);
    half translucency_5 = _S499 + narrow_0.z_0 * (1.0h - _S529);
    thread taakit_Real4_0 _S536 = _S487.colors_0[int(2)];
    taakit_Real4_0 _S537 = taakit_withEmptiness_0(&_S536);
    half _S538 = wide_0.y_0 * wide_0.z_0;
    thread taakit_Real4_0 _S539 = _S537;
    taakit_Real4_0 _S540 = taakit_x2A_1(_S538, &_S539);
    thread taakit_Real4_0 _S541 = _S522;
    thread taakit_Real4_0 _S542 = _S540;
    taakit_Real4_0 _S543 = taakit_x2B_0(&_S541, &_S542);
    thread taakit_Real4_0 _S544 = _S525;
    thread taakit_Real4_0 _S545 = _S487.colors_0[int(2)];
    taakit_Real4_0 _S546 = taakit_min_0(&_S544, &_S545);
    thread taakit_Real4_0 _S547 = _S528;
    thread taakit_Real4_0 _S548 = _S487.colors_0[int(2)];
    taakit_Real4_0 _S549 = taakit_max_0(&_S547, &_S548);
    half _S550 = min(_S530, abs(_S487.colors_0[int(2)].w_0));
    thread taakit_Real4_0 _S551 = _S487.colors_0[int(3)];
    taakit_Real4_0 _S552 = taakit_withEmptiness_0(&_S551);
    half _S553 = wide_0.x_0 * _S491;
    thread taakit_Real4_0 _S554 = _S552;
    taakit_Real4_0 _S555 = taakit_x2A_1(_S553, &_S554);
    thread taakit_Real4_0 _S556 = _S543;
    thread taakit_Real4_0 _S557 = _S555;
    taakit_Real4_0 _S558 = taakit_x2B_0(&_S556, &_S557);
    thread taakit_Real4_0 _S559 = _S546;
    thread taakit_Real4_0 _S560 = _S487.colors_0[int(3)];
    taakit_Real4_0 _S561 = taakit_min_0(&_S559, &_S560);
    thread taakit_Real4_0 _S562 = _S549;
    thread taakit_Real4_0 _S563 = _S487.colors_0[int(3)];
    taakit_Real4_0 _S564 = taakit_max_0(&_S562, &_S563);
    half _S565 = abs(_S487.colors_0[int(3)].w_0);
    half _S566 = min(_S550, _S565);
    thread taakit_Real4_0 _S567 = _S552;
    taakit_Real4_0 _S568 = taakit_x2A_1(narrow_0.x_0, &_S567);
    thread taakit_Real4_0 _S569 = _S535;
    thread taakit_Real4_0 _S570 = _S568;
    taakit_Real4_0 _S571 = taakit_x2B_0(&_S569, &_S570);
    half translucency_6 = translucency_5 + narrow_0.x_0 * (1.0h - _S565);
    thread taakit_Real4_0 _S572 = _S487.colors_0[int(5)];
    taakit_Real4_0 _S573 = taakit_withEmptiness_0(&_S572);
    half _S574 = wide_0.y_0 * _S491;
    thread taakit_Real4_0 _S575 = _S573;
    taakit_Real4_0 _S576 = taakit_x2A_1(_S574, &_S575);
    thread taakit_Real4_0 _S577 = _S558;
    thread taakit_Real4_0 _S578 = _S576;
    taakit_Real4_0 _S579 = taakit_x2B_0(&_S577, &_S578);
    thread taakit_Real4_0 _S580 = _S561;
    thread taakit_Real4_0 _S581 = _S487.colors_0[int(5)];
    taakit_Real4_0 _S582 = taakit_min_0(&_S580, &_S581);
    thread taakit_Real4_0 _S583 = _S564;
    thread taakit_Real4_0 _S584 = _S487.colors_0[int(5)];
    taakit_Real4_0 _S585 = taakit_max_0(&_S583, &_S584);
    half _S586 = abs(_S487.colors_0[int(5)].w_0);
    half _S587 = min(_S566, _S586);
    thread taakit_Real4_0 _S588 = _S573;
    taakit_Real4_0 _S589 = taakit_x2A_1(narrow_0.y_0, &_S588);
    thread taakit_Real4_0 _S590 = _S571;
    thread taakit_Real4_0 _S591 = _S589;
    taakit_Real4_0 _S592 = taakit_x2B_0(&_S590, &_S591);
    half translucency_7 = translucency_6 + narrow_0.y_0 * (1.0h - _S586);
    thread taakit_Real4_0 _S593 = _S487.colors_0[int(6)];
    taakit_Real4_0 _S594 = taakit_withEmptiness_0(&_S593);
    half _S595 = wide_0.x_0 * wide_0.w_0;
    thread taakit_Real4_0 _S596 = _S594;
    taakit_Real4_0 _S597 = taakit_x2A_1(_S595, &_S596);
    thread taakit_Real4_0 _S598 = _S579;
    thread taakit_Real4_0 _S599 = _S597;
    taakit_Real4_0 _S600 = taakit_x2B_0(&_S598, &_S599);
    thread taakit_Real4_0 _S601 = _S582;
    thread taakit_Real4_0 _S602 = _S487.colors_0[int(6)];
    taakit_Real4_0 _S603 = taakit_min_0(&_S601, &_S602);
    thread taakit_Real4_0 _S604 = _S585;
    thread taakit_Real4_0 _S605 = _S487.colors_0[int(6)];
    taakit_Real4_0 _S606 = taakit_max_0(&_S604, &_S605);
    half _S607 = min(_S587, abs(_S487.colors_0[int(6)].w_0));
    thread taakit_Real4_0 _S608 = _S487.colors_0[int(7)];
    taakit_Real4_0 _S609 = taakit_withEmptiness_0(&_S608);
    half _S610 = _S490 * wide_0.w_0;
    thread taakit_Real4_0 _S611 = _S609;
    taakit_Real4_0 _S612 = taakit_x2A_1(_S610, &_S611);
    thread taakit_Real4_0 _S613 = _S600;
    thread taakit_Real4_0 _S614 = _S612;
    taakit_Real4_0 _S615 = taakit_x2B_0(&_S613, &_S614);
    thread taakit_Real4_0 _S616 = _S603;
    thread taakit_Real4_0 _S617 = _S487.colors_0[int(7)];
    taakit_Real4_0 _S618 = taakit_min_0(&_S616, &_S617);
    thread taakit_Real4_0 _S619 = _S606;
    thread taakit_Real4_0 _S620 = _S487.colors_0[int(7)];
    taakit_Real4_0 _S621 = taakit_max_0(&_S619, &_S620);
    half _S622 = abs(_S487.colors_0[int(7)].w_0);
    half _S623 = min(_S607, _S622);
    thread taakit_Real4_0 _S624 = _S609;
    taakit_Real4_0 _S625 = taakit_x2A_1(narrow_0.w_0, &_S624);
    thread taakit_Real4_0 _S626 = _S592;
    thread taakit_Real4_0 _S627 = _S625;
    taakit_Real4_0 _S628 = taakit_x2B_0(&_S626, &_S627);
    half translucency_8 = translucency_7 + narrow_0.w_0 * (1.0h - _S622);
    thread taakit_Real4_0 _S629 = _S487.colors_0[int(8)];
    taakit_Real4_0 _S630 = taakit_withEmptiness_0(&_S629);
    half _S631 = wide_0.y_0 * wide_0.w_0;
    thread taakit_Real4_0 _S632 = _S630;
    taakit_Real4_0 _S633 = taakit_x2A_1(_S631, &_S632);
    thread taakit_Real4_0 _S634 = _S615;
    thread taakit_Real4_0 _S635 = _S633;
    taakit_Real4_0 _S636 = taakit_x2B_0(&_S634, &_S635);
    thread taakit_Real4_0 _S637 = _S618;
    thread taakit_Real4_0 _S638 = _S487.colors_0[int(8)];
    taakit_Real4_0 _S639 = taakit_min_0(&_S637, &_S638);
    thread taakit_Real4_0 _S640 = _S621;
    thread taakit_Real4_0 _S641 = _S487.colors_0[int(8)];
    taakit_Real4_0 _S642 = taakit_max_0(&_S640, &_S641);
    half _S643 = min(_S623, abs(_S487.colors_0[int(8)].w_0));
    taakit_Real4_0 _S644 = taakit_real4_0(_S639.x_0, _S639.y_0, _S639.z_0, saturate(- _S642.w_0));
    taakit_Real4_0 _S645 = taakit_real4_0(_S642.x_0, _S642.y_0, _S642.z_0, saturate(- _S639.w_0));
    thread taakit_Real4_0 _S646 = _S493;
    thread taakit_Real4_0 _S647 = _S628;
    thread taakit_Real4_0 _S648 = _S636;
    thread taakit_Real4_0 _S649 = _S644;
    thread taakit_Real4_0 _S650 = _S645;
    taakit_Neighbourhood_0 _S651 = taakit_Neighbourhood_x24init_0(&_S646, &_S647, &_S648, &_S649, &_S650, translucency_8, _S643, _S642.w_0);
    thread taakit_Neighbourhood_0 _S652 = _S651;
    thread taakit_Geometry_0 _S653 = geometry_3;
    taakit_Surface_0 _S654 = taakit_updateSurface_0(&_S652, &_S653, kernelContext_20);
    thread taakit_Filters_0 _S655 = _S485;
    thread taakit_Neighbourhood_0 _S656 = _S651;
    thread taakit_History_0 _S657 = _S486;
    thread taakit_Geometry_0 _S658 = geometry_3;
    taakit_Features_0 _S659 = taakit_describe_0(_S474, &_S655, &_S656, &_S657, &_S658, _S654.mismatch_0, kernelContext_20);
    thread taakit_Features_0 _S660 = _S659;
    taakit_Decision_0 _S661 = taakit_QualityNetwork_decide_0(&_S660);
    thread taakit_Filters_0 _S662 = _S485;
    thread taakit_Neighbourhood_0 _S663 = _S651;
    thread taakit_History_0 _S664 = _S486;
    thread taakit_Geometry_0 _S665 = geometry_3;
    thread taakit_Decision_0 _S666 = _S661;
    taakit_Blended_0 _S667 = taakit_blend_0(_S474, &_S662, &_S663, &_S664, &_S665, &_S666, kernelContext_20);
    thread taakit_Neighbourhood_0 _S668 = _S651;
    thread taakit_History_0 _S669 = _S486;
    thread taakit_Geometry_0 _S670 = geometry_3;
    thread taakit_Blended_0 _S671 = _S667;
    thread taakit_Surface_0 _S672 = _S654;
    taakit_Resolved_0 _S673 = taakit_finish_0(_S474, &_S668, &_S669, &_S670, &_S671, &_S672, int(0), kernelContext_20);
    (*_S484)[int(0)] = _S673;
    return;
}

constant uint fc_features_2 [[function_constant(0)]];
constant uint features_2 = is_function_constant_defined(fc_features_2) ? fc_features_2 : 0U;
void resolveSamples_0(const taakit_FetchedSamples_0 thread* samples_4, const array<taakit_Footprint_0, int(1)> thread* footprints_1, array<taakit_Resolved_0, int(1)> thread* resolved_1, KernelContext_0 thread* kernelContext_21)
{
    taakit_resolve_0(features_2, kernelContext_21->velocity_0, kernelContext_21->reactive_0, kernelContext_21->historyColor_0, kernelContext_21->historyMoments_0, kernelContext_21->historySurface_0, kernelContext_21->previousRateMap_0, kernelContext_21->linearSampler_0, samples_4, footprints_1, resolved_1, kernelContext_21);
    return;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_2, int2 centre_3, float2 offset_2)
{
    thread taakit_Footprint_0 _S674;
    (&_S674)->screen_0 = screen_1;
    (&_S674)->size_0 = size_2;
    (&_S674)->centre_0 = centre_3;
    (&_S674)->offset_0 = offset_2;
    return _S674;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_7, float4 y_5, float2 position_5)
{
    float2 cell_1 = clamp(position_5 * float2(x_7.x, y_5.x), float2(0.0f) , float2(x_7.y, y_5.y));
    float4 _S675 = float4(*(table_1+uint(floor(cell_1.x) + x_7.z))) ;
    float4 _S676 = float4(*(table_1+uint(floor(cell_1.y) + y_5.z))) ;
    float2 beyond_1 = position_5 - float2(_S675.x, _S676.x);
    thread taakit_Mapped_0 mapped_1;
    float _S677;
    if((beyond_1.x) < 0.0f)
    {
        _S677 = _S675.z;
    }
    else
    {
        _S677 = _S675.w;
    }
    float _S678;
    if((beyond_1.y) < 0.0f)
    {
        _S678 = _S676.z;
    }
    else
    {
        _S678 = _S676.w;
    }
    float2 _S679 = float2(_S677, _S678);
    (&mapped_1)->slope_0 = _S679;
    (&mapped_1)->position_3 = float2(_S675.y, _S676.y) + beyond_1 * _S679;
    return mapped_1;
}

taakit_FetchedSamples_0 taakit_FetchedSamples_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_2, int2 first_2)
{
    thread taakit_FetchedSamples_0 _S680;
    (&_S680)->texels_0 = *texels_2;
    (&_S680)->first_0 = first_2;
    return _S680;
}

taakit_Footprint_0 taakit_locate_0(uint _S681, packed_float4 device* _S682, int2 _S683, KernelContext_0 thread* kernelContext_22)
{
    float2 _S684 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S683) + _S684, float2(1.0f) , _S683 + kernelContext_22->constants_0->jitterWhole_0, kernelContext_22->constants_0->jitterRest_0);
    if(!taakit_has_0(_S681, 3U))
    {
        return footprint_1;
    }
    float2 _S685 = kernelContext_22->constants_0->jitter_0;
    float2 _S686 = (&footprint_1)->screen_0 * kernelContext_22->constants_0->inputPerOutput_0 + kernelContext_22->constants_0->jitter_0;
    float2 position_6;
    if(taakit_has_0(_S681, 2U))
    {
        taakit_Mapped_0 _S687 = taakit_mapThrough_1(_S682, kernelContext_22->constants_0->toScreenX_0, kernelContext_22->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S687.position_3;
        (&footprint_1)->size_0 = _S687.slope_0;
        position_6 = taakit_mapThrough_1(_S682, kernelContext_22->constants_0->toPhysicalX_0, kernelContext_22->constants_0->toPhysicalY_0, _S687.position_3 + _S685).position_3;
    }
    else
    {
        position_6 = _S686;
    }
    float2 whole_0 = floor(position_6 + float2(0.00390625f) );
    (&footprint_1)->centre_0 = int2(whole_0);
    (&footprint_1)->offset_0 = position_6 - whole_0 - _S684;
    return footprint_1;
}

float4 taakit_compressBits_0(bool _S688, uint4 _S689, KernelContext_0 thread* kernelContext_23)
{
    float white_2 = kernelContext_23->constants_0->white_0;
    uint3 _S690 = _S689.xyz;
    float3 color_9 = (as_type<float3>((_S690)));
    float3 _S691 = float3(kernelContext_23->constants_0->workingScale_0) ;
    float3 _S692 = _S691 * color_9;
    float3 _S693;
    if(_S688)
    {
        _S693 = float3(white_2) ;
    }
    else
    {
        _S693 = float3(white_2)  + color_9;
    }
    float4 _S694 = float4(_S692 / _S693, 1.0f);
    uint _S695 = taakit_largest_0(_S690);
    float alpha_1;
    if(_S688)
    {
        alpha_1 = white_2;
    }
    else
    {
        alpha_1 = 8.0f * white_2;
    }
    bool _S696;
    if(_S695 > (as_type<uint>((min(alpha_1, 65504.0f)))))
    {
        _S696 = true;
    }
    else
    {
        _S696 = (_S689.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S696)
    {
        float3 c_6 = float3(taakit_sanitizeBits_0(_S689.x, 65504.0f), taakit_sanitizeBits_0(_S689.y, 65504.0f), taakit_sanitizeBits_0(_S689.z, 65504.0f)) / float3(white_2) ;
        uint _S697 = _S689.w;
        if((_S697 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S697, 1.0f);
        }
        if(_S688)
        {
            _S693 = c_6;
        }
        else
        {
            _S693 = taakit_compressAny_0(c_6);
        }
        float3 _S698 = min(_S691 * _S693, float3(4096.0f) );
        if((max(taakit_largest_2(c_6), alpha_1)) > 0.0f)
        {
        }
        else
        {
            alpha_1 = -1.0f;
        }
        compressed_0 = float4(_S698, alpha_1);
    }
    else
    {
        compressed_0 = _S694;
    }
    return compressed_0;
}

uint taakit_depthToNearnessBits_0(uint _S699, KernelContext_0 thread* kernelContext_24)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S699))) * kernelContext_24->constants_0->depthToNearness_0.x + kernelContext_24->constants_0->depthToNearness_0.y)));
    uint _S700;
    if(((_S699 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S700 = 0U;
    }
    else
    {
        _S700 = nearness_3;
    }
    return _S700;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S701, int2 _S702, uint4 _S703, uint _S704, KernelContext_0 thread* kernelContext_25)
{
    thread taakit_Texel_0 made_0;
    float4 _S705 = taakit_compressBits_0(taakit_has_0(_S701, 32U), _S703, kernelContext_25);
    (&made_0)->color_0 = half4(_S705);
    uint _S706 = taakit_depthToNearnessBits_0(_S704, kernelContext_25);
    ()msl" R"msl(&made_0)->depthKey_0 = (_S706 & 4294966272U) | uint(_S702.x + int(32) * _S702.y);
    return made_0;
}

taakit_FetchedSamples_0 taakit_fetchSamples_0(uint _S707, texture2d<float, access::sample> _S708, texture2d<float, access::sample> _S709, sampler _S710, int2 _S711, KernelContext_0 thread* kernelContext_26)
{
    int2 _S712 = taakit_clampToInput_0(_S711, kernelContext_26);
    float2 _S713 = float2(_S712 + kernelContext_26->constants_0->depthOrigin_0);
    float2 low_5 = _S713 * kernelContext_26->constants_0->depthTexel_0;
    float2 high_3 = (_S713 + float2(1.0f) ) * kernelContext_26->constants_0->depthTexel_0;
    float4 _S714 = ((_S709).gather((_S710), (low_5), int2(0), metal::component((int(0)))));
    uint4 a_10 = (as_type<uint4>((_S714)));
    float4 _S715 = ((_S709).gather((_S710), (float2(high_3.x, low_5.y)), int2(0), metal::component((int(0)))));
    uint4 b_8 = (as_type<uint4>((_S715)));
    float4 _S716 = ((_S709).gather((_S710), (float2(low_5.x, high_3.y)), int2(0), metal::component((int(0)))));
    uint4 c_7 = (as_type<uint4>((_S716)));
    float4 _S717 = ((_S709).gather((_S710), (high_3), int2(0), metal::component((int(0)))));
    uint4 d_0 = (as_type<uint4>((_S717)));
    uint3 _S718 = uint3(a_10.w, a_10.z, b_8.z);
    uint _S719 = a_10.x;
    uint _S720 = a_10.y;
    uint _S721 = d_0.z;
    uint3 _S722 = uint3(_S719, _S720, _S721);
    uint3 _S723 = uint3(c_7.x, d_0.x, d_0.y);
    taakit_Texel_0 _S724 = { half4(0.0h) , 0U };
    int2 _S725 = int2(int(0)) ;
    thread array<taakit_Texel_0, int(9)> _S726;
    _S726[int(0)] = _S724;
    _S726[int(1)] = _S724;
    _S726[int(2)] = _S724;
    _S726[int(3)] = _S724;
    _S726[int(4)] = _S724;
    _S726[int(5)] = _S724;
    _S726[int(6)] = _S724;
    _S726[int(7)] = _S724;
    _S726[int(8)] = _S724;
    taakit_FetchedSamples_0 _S727 = taakit_FetchedSamples_x24init_0(&_S726, _S725);
    thread taakit_FetchedSamples_0 samples_5 = _S727;
    int2 _S728 = _S711 - int2(int(1)) ;
    int2 _S729 = taakit_clampToInput_0(_S728, kernelContext_26);
    (&samples_5)->first_0 = _S729;
    int _S730 = _S712.y;
    uint3 row_0;
    if((_S729.y) == _S730)
    {
        row_0 = _S722;
    }
    else
    {
        row_0 = _S718;
    }
    int2 _S731 = _S729 - (&samples_5)->first_0;
    int2 _S732 = kernelContext_26->constants_0->colorOrigin_0;
    int3 _S733 = int3(_S729 + kernelContext_26->constants_0->colorOrigin_0, int(0));
    uint4 _S734 = (as_type<uint4>((((_S708).read(vec<uint,2>(((_S733)).xy), uint(((_S733)).z))))));
    int _S735 = _S712.x;
    uint _S736;
    if((_S729.x) == _S735)
    {
        _S736 = row_0[int(1)];
    }
    else
    {
        _S736 = row_0[int(0)];
    }
    taakit_Texel_0 _S737 = taakit_makeTexel_0(_S707, _S731, _S734, _S736, kernelContext_26);
    (&samples_5)->texels_0[int(0)] = _S737;
    int2 _S738 = taakit_clampToInput_0(_S728 + int2(int(1), int(0)), kernelContext_26);
    if((_S738.y) == _S730)
    {
        row_0 = _S722;
    }
    else
    {
        row_0 = _S718;
    }
    int2 _S739 = _S738 - (&samples_5)->first_0;
    int3 _S740 = int3(_S738 + _S732, int(0));
    uint4 _S741 = (as_type<uint4>((((_S708).read(vec<uint,2>(((_S740)).xy), uint(((_S740)).z))))));
    if((_S738.x) == _S735)
    {
        _S736 = row_0[int(1)];
    }
    else
    {
        _S736 = row_0[int(1)];
    }
    taakit_Texel_0 _S742 = taakit_makeTexel_0(_S707, _S739, _S741, _S736, kernelContext_26);
    (&samples_5)->texels_0[int(1)] = _S742;
    int2 _S743 = taakit_clampToInput_0(_S728 + int2(int(2), int(0)), kernelContext_26);
    if((_S743.y) == _S730)
    {
        row_0 = _S722;
    }
    else
    {
        row_0 = _S718;
    }
    int2 _S744 = _S743 - (&samples_5)->first_0;
    int3 _S745 = int3(_S743 + _S732, int(0));
    uint4 _S746 = (as_type<uint4>((((_S708).read(vec<uint,2>(((_S745)).xy), uint(((_S745)).z))))));
    if((_S743.x) == _S735)
    {
        _S736 = row_0[int(1)];
    }
    else
    {
        _S736 = row_0[int(2)];
    }
    taakit_Texel_0 _S747 = taakit_makeTexel_0(_S707, _S744, _S746, _S736, kernelContext_26);
    (&samples_5)->texels_0[int(2)] = _S747;
    int2 _S748 = taakit_clampToInput_0(_S728 + int2(int(0), int(1)), kernelContext_26);
    int2 _S749 = _S748 - (&samples_5)->first_0;
    int3 _S750 = int3(_S748 + _S732, int(0));
    uint4 _S751 = (as_type<uint4>((((_S708).read(vec<uint,2>(((_S750)).xy), uint(((_S750)).z))))));
    if((_S748.x) == _S735)
    {
        _S736 = _S720;
    }
    else
    {
        _S736 = _S719;
    }
    taakit_Texel_0 _S752 = taakit_makeTexel_0(_S707, _S749, _S751, _S736, kernelContext_26);
    (&samples_5)->texels_0[int(3)] = _S752;
    int2 _S753 = taakit_clampToInput_0(_S728 + int2(int(1), int(1)), kernelContext_26);
    int3 _S754 = int3(_S753 + _S732, int(0));
    taakit_Texel_0 _S755 = taakit_makeTexel_0(_S707, _S753 - (&samples_5)->first_0, (as_type<uint4>((((_S708).read(vec<uint,2>(((_S754)).xy), uint(((_S754)).z)))))), _S720, kernelContext_26);
    (&samples_5)->texels_0[int(4)] = _S755;
    int2 _S756 = taakit_clampToInput_0(_S728 + int2(int(2), int(1)), kernelContext_26);
    int2 _S757 = _S756 - (&samples_5)->first_0;
    int3 _S758 = int3(_S756 + _S732, int(0));
    uint4 _S759 = (as_type<uint4>((((_S708).read(vec<uint,2>(((_S758)).xy), uint(((_S758)).z))))));
    if((_S756.x) == _S735)
    {
        _S736 = _S720;
    }
    else
    {
        _S736 = _S721;
    }
    taakit_Texel_0 _S760 = taakit_makeTexel_0(_S707, _S757, _S759, _S736, kernelContext_26);
    (&samples_5)->texels_0[int(5)] = _S760;
    int2 _S761 = taakit_clampToInput_0(_S728 + int2(int(0), int(2)), kernelContext_26);
    if((_S761.y) == _S730)
    {
        row_0 = _S722;
    }
    else
    {
        row_0 = _S723;
    }
    int2 _S762 = _S761 - (&samples_5)->first_0;
    int3 _S763 = int3(_S761 + _S732, int(0));
    uint4 _S764 = (as_type<uint4>((((_S708).read(vec<uint,2>(((_S763)).xy), uint(((_S763)).z))))));
    if((_S761.x) == _S735)
    {
        _S736 = row_0[int(1)];
    }
    else
    {
        _S736 = row_0[int(0)];
    }
    taakit_Texel_0 _S765 = taakit_makeTexel_0(_S707, _S762, _S764, _S736, kernelContext_26);
    (&samples_5)->texels_0[int(6)] = _S765;
    int2 _S766 = taakit_clampToInput_0(_S728 + int2(int(1), int(2)), kernelContext_26);
    if((_S766.y) == _S730)
    {
        row_0 = _S722;
    }
    else
    {
        row_0 = _S723;
    }
    int2 _S767 = _S766 - (&samples_5)->first_0;
    int3 _S768 = int3(_S766 + _S732, int(0));
    uint4 _S769 = (as_type<uint4>((((_S708).read(vec<uint,2>(((_S768)).xy), uint(((_S768)).z))))));
    if((_S766.x) == _S735)
    {
        _S736 = row_0[int(1)];
    }
    else
    {
        _S736 = row_0[int(1)];
    }
    taakit_Texel_0 _S770 = taakit_makeTexel_0(_S707, _S767, _S769, _S736, kernelContext_26);
    (&samples_5)->texels_0[int(7)] = _S770;
    int2 _S771 = taakit_clampToInput_0(_S728 + int2(int(2), int(2)), kernelContext_26);
    if((_S771.y) == _S730)
    {
        row_0 = _S722;
    }
    else
    {
        row_0 = _S723;
    }
    int2 _S772 = _S771 - (&samples_5)->first_0;
    int3 _S773 = int3(_S771 + _S732, int(0));
    uint4 _S774 = (as_type<uint4>((((_S708).read(vec<uint,2>(((_S773)).xy), uint(((_S773)).z))))));
    if((_S771.x) == _S735)
    {
        _S736 = row_0[int(1)];
    }
    else
    {
        _S736 = row_0[int(2)];
    }
    taakit_Texel_0 _S775 = taakit_makeTexel_0(_S707, _S772, _S774, _S736, kernelContext_26);
    (&samples_5)->texels_0[int(8)] = _S775;
    return samples_5;
}

taakit_Resolved_0 resolveFragment_0(float2 position_7, KernelContext_0 thread* kernelContext_27)
{
    taakit_Footprint_0 _S776 = taakit_locate_0(features_2, kernelContext_27->rateMap_0, int2(position_7) - kernelContext_27->constants_0->outputOrigin_0, kernelContext_27);
    taakit_FetchedSamples_0 _S777 = taakit_fetchSamples_0(features_2, kernelContext_27->color_3, kernelContext_27->depth_1, kernelContext_27->nearestSampler_0, _S776.centre_0, kernelContext_27);
    thread taakit_FetchedSamples_0 _S778 = _S777;
    thread array<taakit_Footprint_0, int(1)> _S779;
    _S779[int(0)] = _S776;
    thread array<taakit_Resolved_0, int(1)> resolved_2;
    resolveSamples_0(&_S778, &_S779, &resolved_2, kernelContext_27);
    return resolved_2[int(0)];
}

struct TargetsWithDepth_0
{
    float4 output_1 [[color(0)]];
    float4 color_10 [[color(1)]];
    float4 moments_6 [[color(2)]];
    float4 surface_3 [[color(3)]];
    float depth_2 [[depth(any)]];
};

TargetsWithDepth_0 TargetsWithDepth_x24init_0(float4 output_2, float4 color_11, float4 moments_7, float4 surface_4, float depth_3)
{
    thread TargetsWithDepth_0 _S780;
    (&_S780)->output_1 = output_2;
    (&_S780)->color_10 = color_11;
    (&_S780)->moments_6 = moments_7;
    (&_S780)->surface_3 = surface_4;
    (&_S780)->depth_2 = depth_3;
    return _S780;
}

[[fragment]] TargetsWithDepth_0 fragmentWithDepthMain(float4 position_8 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_12 [[texture(0)]], texture2d<float, access::sample> depth_4 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], texture2d<float, access::sample> historySurface_1 [[texture(6)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_1 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_28;
    (&kernelContext_28)->constants_0 = constants_1;
    (&kernelContext_28)->rateMap_0 = rateMap_1;
    (&kernelContext_28)->color_3 = color_12;
    (&kernelContext_28)->depth_1 = depth_4;
    (&kernelContext_28)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_28)->velocity_0 = velocity_1;
    (&kernelContext_28)->reactive_0 = reactive_2;
    (&kernelContext_28)->historyColor_0 = historyColor_1;
    (&kernelContext_28)->historyMoments_0 = historyMoments_1;
    (&kernelContext_28)->historySurface_0 = historySurface_1;
    (&kernelContext_28)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_28)->linearSampler_0 = linearSampler_1;
    taakit_Resolved_0 _S781 = resolveFragment_0(position_8.xy, &kernelContext_28);
    return TargetsWithDepth_x24init_0(_S781.output_0, _S781.color_2, _S781.moments_0, _S781.surface_0, _S781.depth_0);
}

)msl";

inline constexpr const char* mslFastCompute = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct taakit_Real4_0
{
    half2 x_0;
    half2 y_0;
    half2 z_0;
    half2 w_0;
};

struct TileSamples_0
{
    array<int, int(2)> starts_0;
    int stride_0;
    int2 first_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 nearnessOfInfinity_0;
    float4 toScreenX_0;
    float4 toScreenY_0;
    float4 toPhysicalX_0;
    float4 toPhysicalY_0;
    float4 toPreviousPhysicalX_0;
    float4 toPreviousPhysicalY_0;
    int2 lastInput_0;
    int2 outputSize_0;
    int2 colorOrigin_0;
    int2 depthOrigin_0;
    int2 velocityOrigin_0;
    int2 reactiveOrigin_0;
    int2 outputOrigin_0;
    int2 historyOrigin_0;
    int2 sampledDepthOrigin_0;
    int2 sampledVelocityOrigin_0;
    int2 jitterWhole_0;
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 beside_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float workingScale_0;
    float workingUnscale_0;
    float toneScale_0;
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float cycle_0;
    float multisampled_0;
    float sharpness_0;
    float dither_0;
    uint exposureChanged_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> historyColor_0;
    texture2d<float, access::sample> historyMoments_0;
    texture2d<float, access::sample> velocity_0;
    texture2d<float, access::sample> color_0;
    texture2d<float, access::sample> depth_0;
    texture2d<float, access::sample> reactive_0;
    packed_float4 device* previousRateMap_0;
    sampler linearSampler_0;
    texture2d<float, access::write> output_0;
    texture2d<float, access::write> nextColor_0;
    texture2d<float, access::write> nextMoments_0;
    array<float4, int(1)> threadgroup* tileAxes_0;
    array<half4, int(324)> threadgroup* tileColor_0;
    array<uint, int(325)> threadgroup* tileDepthKey_0;
};

taakit_Real4_0 taakit_Real4_x24init_0(half2 x_1, half2 y_1, half2 z_1, half2 w_1)
{
    thread taakit_Real4_0 _S1;
    (&_S1)->x_0 = x_1;
    (&_S1)->y_0 = y_1;
    (&_S1)->z_0 = z_1;
    (&_S1)->w_0 = w_1;
    return _S1;
}

struct taakit_Texel_0
{
    half4 color_1;
    uint depthKey_0;
};

taakit_Texel_0 taakit_Texel_x24init_0(half4 color_2, uint depthKey_1)
{
    thread taakit_Texel_0 _S2;
    (&_S2)->color_1 = color_2;
    (&_S2)->depthKey_0 = depthKey_1;
    return _S2;
}

taakit_Texel_0 TileSamples_texel_0(const TileSamples_0 thread* this_0, int lane_0, int index_0, KernelContext_0 thread* kernelContext_0)
{
    int at_0 = this_0->starts_0[lane_0] + index_0 / int(3) * this_0->stride_0 + index_0 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_0->tileColor_0)[at_0], (*kernelContext_0->tileDepthKey_0)[at_0]);
}

taakit_Real4_0 taakit_colorAt_0(const TileSamples_0 thread* samples_1, int index_1, KernelContext_0 thread* kernelContext_1)
{
    half2 _S3 = half2(0.0h) ;
    thread taakit_Real4_0 color_3 = taakit_Real4_x24init_0(_S3, _S3, _S3, _S3);
    taakit_Texel_0 _S4 = TileSamples_texel_0(samples_1, int(0), index_1, kernelContext_1);
    (&color_3)->x_0.x = _S4.color_1.x;
    (&color_3)->y_0.x = _S4.color_1.y;
    (&color_3)->z_0.x = _S4.color_1.z;
    (&color_3)->w_0.x = _S4.color_1.w;
    taakit_Texel_0 _S5 = TileSamples_texel_0(samples_1, int(1), index_1, kernelContext_1);
    (&color_3)->x_0.y = _S5.color_1.x;
    (&color_3)->y_0.y = _S5.color_1.y;
    (&color_3)->z_0.y = _S5.color_1.z;
    (&color_3)->w_0.y = _S5.color_1.w;
    return color_3;
}

taakit_Texel_0 TileSamples_texel_1(const TileSamples_0 thread* this_1, int lane_1, int index_2, KernelContext_0 thread* kernelContext_2)
{
    int at_1 = this_1->starts_0[lane_1] + index_2 / int(3) * this_1->stride_0 + index_2 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_2->tileColor_0)[at_1], (*kernelContext_2->tileDepthKey_0)[at_1]);
}

bool taakit_isCorner_0(int index_3)
{
    bool _S6;
    if((index_3 % int(2)) == int(0))
    {
        _S6 = index_3 != int(4);
    }
    else
    {
        _S6 = false;
    }
    return _S6;
}

uint2 taakit_depthRange_0(const TileSamples_0 thread* samples_2, int lane_2, KernelContext_0 thread* kernelContext_3)
{
    taakit_Texel_0 _S7 = TileSamples_texel_1(samples_2, lane_2, int(4), kernelContext_3);
    uint2 _S8 = uint2(_S7.depthKey_0) ;
    taakit_Texel_0 _S9 = TileSamples_texel_1(samples_2, lane_2, int(0), kernelContext_3);
    uint2 range_0;
    if(!taakit_isCorner_0(int(0)))
    {
        range_0 = uint2(max(_S8.x, _S9.depthKey_0), min(_S8.y, _S9.depthKey_0));
    }
    else
    {
        range_0 = _S8;
    }
    taakit_Texel_0 _S10 = TileSamples_texel_1(samples_2, lane_2, int(1), kernelContext_3);
    if(!taakit_isCorner_0(int(1)))
    {
        range_0 = uint2(max(range_0.x, _S10.depthKey_0), min(range_0.y, _S10.depthKey_0));
    }
    taakit_Texel_0 _S11 = TileSamples_texel_1(samples_2, lane_2, int(2), kernelContext_3);
    if(!taakit_isCorner_0(int(2)))
    {
        range_0 = uint2(max(range_0.x, _S11.depthKey_0), min(range_0.y, _S11.depthKey_0));
    }
    taakit_Texel_0 _S12 = TileSamples_texel_1(samples_2, lane_2, int(3), kernelContext_3);
    if(!taakit_isCorner_0(int(3)))
    {
        range_0 = uint2(max(range_0.x, _S12.depthKey_0), min(range_0.y, _S12.depthKey_0));
    }
    taakit_Texel_0 _S13 = TileSamples_texel_1(samples_2, lane_2, int(4), kernelContext_3);
    if(!taakit_isCorner_0(int(4)))
    {
        range_0 = uint2(max(range_0.x, _S13.depthKey_0), min(range_0.y, _S13.depthKey_0));
    }
    taakit_Texel_0 _S14 = TileSamples_texel_1(samples_2, lane_2, int(5), kernelContext_3);
    if(!taakit_isCorner_0(int(5)))
    {
        range_0 = uint2(max(range_0.x, _S14.depthKey_0), min(range_0.y, _S14.depthKey_0));
    }
    taakit_Texel_0 _S15 = TileSamples_texel_1(samples_2, lane_2, int(6), kernelContext_3);
    if(!taakit_isCorner_0(int(6)))
    {
        range_0 = uint2(max(range_0.x, _S15.depthKey_0), min(range_0.y, _S15.depthKey_0));
    }
    taakit_Texel_0 _S16 = TileSamples_texel_1(samples_2, lane_2, int(7), kernelContext_3);
    if(!taakit_isCorner_0(int(7)))
    {
        range_0 = uint2(max(range_0.x, _S16.depthKey_0), min(range_0.y, _S16.depthKey_0));
    }
    taakit_Texel_0 _S17 = TileSamples_texel_1(samples_2, lane_2, int(8), kernelContext_3);
    if(!taakit_isCorner_0(int(8)))
    {
        range_0 = uint2(max(range_0.x, _S17.depthKey_0), min(range_0.y, _S17.depthKey_0));
    }
    uint _S18 = range_0.x;
    uint _S19;
    if(_S18 <= (_S7.depthKey_0 + 8192U))
    {
        _S19 = _S7.depthKey_0;
    }
    else
    {
        _S19 = _S18;
    }
    return uint2(_S19, range_0.y);
}

struct taakit_SampledColors_0
{
    array<taakit_Real4_0, int(9)> colors_0;
    half2 offsetX_0;
    half2 offsetY_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_0;
    float2 offset_0;
};

taakit_SampledColors_0 taakit_SampledColors_x24init_0(const array<taakit_Real4_0, int(9)> thread* colors_1, half2 offsetX_1, half2 offsetY_1)
{
    thread taakit_SampledColors_0 _S20;
    (&_S20)->colors_0 = *colors_1;
    (&_S20)->offsetX_0 = offsetX_1;
    (&_S20)->offsetY_0 = offsetY_1;
    return _S20;
}

taakit_SampledColors_0 taakit_sampledColors_0(const TileSamples_0 thread* samples_3, const array<taakit_Footprint_0, int(2)> thread* footprints_0, KernelContext_0 thread* kernelContext_4)
{
    half2 _S21 = half2(0.0h) ;
    taakit_Real4_0 _S22 = { _S21, _S21, _S21, _S21 };
    thread array<taakit_Real4_0, int(9)> _S23;
    _S23[int(0)] = _S22;
    _S23[int(1)] = _S22;
    _S23[int(2)] = _S22;
    _S23[int(3)] = _S22;
    _S23[int(4)] = _S22;
    _S23[int(5)] = _S22;
    _S23[int(6)] = _S22;
    _S23[int(7)] = _S22;
    _S23[int(8)] = _S22;
    taakit_SampledColors_0 _S24 = taakit_SampledColors_x24init_0(&_S23, _S21, _S21);
    thread taakit_SampledColors_0 sampled_0 = _S24;
    taakit_Real4_0 _S25 = taakit_colorAt_0(samples_3, int(0), kernelContext_4);
    (&sampled_0)->colors_0[int(0)] = _S25;
    taakit_Real4_0 _S26 = taakit_colorAt_0(samples_3, int(1), kernelContext_4);
    (&sampled_0)->colors_0[int(1)] = _S26;
    taakit_Real4_0 _S27 = taakit_colorAt_0(samples_3, int(2), kernelContext_4);
    (&sampled_0)->colors_0[int(2)] = _S27;
    taakit_Real4_0 _S28 = taakit_colorAt_0(samples_3, int(3), kernelContext_4);
    (&sampled_0)->colors_0[int(3)] = _S28;
    taakit_Real4_0 _S29 = taakit_colorAt_0(samples_3, int(4), kernelContext_4);
    (&sampled_0)->colors_0[int(4)] = _S29;
    taakit_Real4_0 _S30 = taakit_colorAt_0(samples_3, int(5), kernelContext_4);
    (&sampled_0)->colors_0[int(5)] = _S30;
    taakit_Real4_0 _S31 = taakit_colorAt_0(samples_3, int(6), kernelContext_4);
    (&sampled_0)->colors_0[int(6)] = _S31;
    taakit_Real4_0 _S32 = taakit_colorAt_0(samples_3, int(7), kernelContext_4);
    (&sampled_0)->colors_0[int(7)] = _S32;
    taakit_Real4_0 _S33 = taakit_colorAt_0(samples_3, int(8), kernelContext_4);
    (&sampled_0)->colors_0[int(8)] = _S33;
    (&sampled_0)->offsetX_0.x = half((&(*footprints_0)[int(0)])->offset_0.x);
    (&sampled_0)->offsetY_0.x = half((&(*footprints_0)[int(0)])->offset_0.y);
    (&sampled_0)->offsetX_0.y = half((&(*footprints_0)[int(1)])->offset_0.x);
    (&sampled_0)->offsetY_0.y = half((&(*footprints_0)[int(1)])->offset_0.y);
    return sampled_0;
}

struct taakit_Resolved_0
{
    float4 output_1;
    float4 color_4;
    float4 moments_0;
    float4 surface_0;
    float depth_1;
};

struct taakit_Filters_0
{
    half2 meanWidth_0;
    half2 meanGrowth_0;
    half2 sharpSlope_0;
    half2 sharpCurve_0;
    half2 curvature_0;
    half2 blurWidth_0;
    half2 blurGrowth_0;
};

taakit_Filters_0 taakit_Filters_x24init_0(half2 meanWidth_1, half2 meanGrowth_1, half2 sharpSlope_1, half2 sharpCurve_1, half2 curvature_1, half2 blurWidth_1, half2 blurGrowth_1)
{
    thread taakit_Filters_0 _S34;
    (&_S34)->meanWidth_0 = meanWidth_1;
    (&_S34)->meanGrowth_0 = meanGrowth_1;
    (&_S34)->sharpSlope_0 = sharpSlope_1;
    (&_S34)->sharpCurve_0 = sharpCurve_1;
    (&_S34)->curvature_0 = curvature_1;
    (&_S34)->blurWidth_0 = blurWidth_1;
    (&_S34)->blurGrowth_0 = blurGrowth_1;
    return _S34;
}

taakit_Filters_0 taakit_FastNetwork_filters_0()
{
    return taakit_Filters_x24init_0(half2(0.450439453125h) , half2(0.49951171875h) , half2(0.39990234375h) , half2(0.60009765625h) , half2(0.70068359375h) , half2(0.3994140625h) , half2(0.300048828125h) );
}

struct taakit_Surface_0
{
    half2 level_0;
    half2 speed_0;
    half2 checkpoint_0;
    half2 mismatch_0;
};

struct taakit_Geometry_0
{
    half2 offsetX_2;
    half2 offsetY_2;
    half2 blurX_0;
    half2 blurY_0;
    half2 speed_1;
    half2 slip_0;
    half2 level_1;
    half2 edge_0;
    half2 keep_0;
    half2 distrust_0;
    taakit_Surface_0 stored_0;
    array<float2, int(2)> motion_0;
    array<float2, int(2)> position_0;
    array<uint, int(2)> centreDepth_0;
    array<uint, int(2)> nearestDepth_0;
};

struct taakit_Moments_0
{
    half2 uncertainty_0;
    half2 translucency_0;
    half2 memory0_0;
    half2 memory1_0;
};

struct taakit_History_0
{
    taakit_Real4_0 color_5;
    array<taakit_Real4_0, int(4)> steps_0;
    taakit_Moments_0 moments_1;
    taakit_Moments_0 beside_1;
};

taakit_Surface_0 taakit_Surface_x24init_0(half2 level_2, half2 speed_2, half2 checkpoint_1, half2 mismatch_1)
{
    thread taakit_Surface_0 _S35;
    (&_S35)->level_0 = level_2;
    (&_S35)->speed_0 = speed_2;
    (&_S35)->checkpoint_0 = checkpoint_1;
    (&_S35)->mismatch_0 = mismatch_1;
    return _S35;
}

taakit_Geometry_0 taakit_Geometry_x24init_0(half2 offsetX_3, half2 offsetY_3, half2 blurX_1, half2 blurY_1, half2 speed_3, half2 slip_1, half2 level_3, half2 edge_1, half2 keep_1, half2 distrust_1, const taakit_Surface_0 thread* stored_1, const array<float2, int(2)> thread* motion_1, const array<float2, int(2)> thread* position_1, const array<uint, int(2)> thread* centreDepth_1, const array<uint, int(2)> thread* nearestDepth_1)
{
    thread taakit_Geometry_0 _S36;
    (&_S36)->offsetX_2 = offsetX_3;
    (&_S36)->offsetY_2 = offsetY_3;
    (&_S36)->blurX_0 = blurX_1;
    (&_S36)->blurY_0 = blurY_1;
    (&_S36)->speed_1 = speed_3;
    (&_S36)->slip_0 = slip_1;
    (&_S36)->level_1 = level_3;
    (&_S36)->edge_0 = edge_1;
    (&_S36)->keep_0 = keep_1;
    (&_S36)->distrust_0 = distrust_1;
    (&_S36)->stored_0 = *stored_1;
    (&_S36)->motion_0 = *motion_1;
    (&_S36)->position_0 = *position_1;
    (&_S36)->centreDepth_0 = *centreDepth_1;
    (&_S36)->nearestDepth_0 = *nearestDepth_1;
    return _S36;
}

int2 TileSamples_corner_0(const TileSamples_0 thread* this_2)
{
    return this_2->first_0;
}

float taakit_nearnessOf_0(uint depthKey_2)
{
    return (as_type<float>((depthKey_2 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S37, float _S38, KernelContext_0 thread* kernelContext_5)
{
    float _S39;
    if(_S38 == 0.0f)
    {
        _S39 = dot(kernelContext_5->constants_0->nearnessOfInfinity_0.xyw, float3(_S37, 1.0f));
    }
    else
    {
        _S39 = _S38;
    }
    return float4(_S37, _S39, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S40, float _S41, KernelContext_0 thread* kernelContext_6)
{
    float4 _S42 = taakit_pointAt_0(_S40, _S41, kernelContext_6);
    float change_0 = dot(kernelContext_6->constants_0->motionW_0, _S42);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_6->constants_0->motionX_0, _S42), dot(kernelContext_6->constants_0->motionY_0, _S42)) - _S40 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

int2 taakit_placeOf_0(uint depthKey_3)
{
    return int2(int(depthKey_3 & 31U), int((depthKey_3 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S43, texture2d<float, access::sample> _S44, float2 _S45, int2 _S46, uint _S47, KernelContext_0 thread* kernelContext_7)
{
    float nearness_0 = taakit_nearnessOf_0(_S47);
    float2 _S48 = taakit_cameraMotion_0(_S45, nearness_0, kernelContext_7);
    if(!taakit_has_0(_S43, 4U))
    {
        return _S48;
    }
    int3 _S49 = int3(_S46 + kernelContext_7->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S47), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S44).read(vec<uint,2>(((_S49)).xy), uint(((_S49)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_7->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_7->constants_0->velocityBias_0;
    if(!taakit_has_0(_S43, 8U))
    {
        return written_0;
    }
    uint _S50 = bits_0.x;
    bool sentinel_0;
    if((_S50 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S50))) / kernelContext_7->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S48, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_7->constants_0->velocityCoverage_0) == 1U)) ), _S48 + scaled_0, bool2(((kernelContext_7->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S51;
    if((as_type<uint>((abs(m)msl" R"msl(otion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S51 = float2(1.0e+06f) ;
    }
    else
    {
        _S51 = motion_2;
    }
    return _S51;
}

struct taakit_Source_0
{
    float2 position_2;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_3;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_2, float4 y_2, float2 position_4)
{
    float2 cell_0 = clamp(position_4 * float2(x_2.x, y_2.x), float2(0.0f) , float2(x_2.y, y_2.y));
    float4 _S52 = float4(*(table_0+uint(floor(cell_0.x) + x_2.z))) ;
    float4 _S53 = float4(*(table_0+uint(floor(cell_0.y) + y_2.z))) ;
    float2 beyond_0 = position_4 - float2(_S52.x, _S53.x);
    thread taakit_Mapped_0 mapped_0;
    float _S54;
    if((beyond_0.x) < 0.0f)
    {
        _S54 = _S52.z;
    }
    else
    {
        _S54 = _S52.w;
    }
    float _S55;
    if((beyond_0.y) < 0.0f)
    {
        _S55 = _S53.z;
    }
    else
    {
        _S55 = _S53.w;
    }
    float2 _S56 = float2(_S54, _S55);
    (&mapped_0)->slope_0 = _S56;
    (&mapped_0)->position_3 = float2(_S52.y, _S53.y) + beyond_0 * _S56;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S57, packed_float4 device* _S58, const taakit_Footprint_0 thread* _S59, float2 _S60, KernelContext_0 thread* kernelContext_8)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_2 = _S59->screen_0 + _S60;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S57, 2U))
    {
        taakit_Mapped_0 _S61 = taakit_mapThrough_0(_S58, kernelContext_8->constants_0->toPreviousPhysicalX_0, kernelContext_8->constants_0->toPreviousPhysicalY_0, (&source_0)->position_2 * kernelContext_8->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S61.slope_0 * kernelContext_8->constants_0->screenToPreviousScreen_0 * _S59->size_0;
        (&source_0)->position_2 = _S61.position_3;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_2))) < (as_type<uint2>((kernelContext_8->constants_0->previousSize_0))));
    return source_0;
}

float2 taakit_clampToHistory_0(float2 _S62, KernelContext_0 thread* kernelContext_9)
{
    return clamp(_S62, kernelContext_9->constants_0->firstHistory_0, kernelContext_9->constants_0->lastHistory_0);
}

float4 taakit_tap_0(texture2d<float, access::sample> _S63, texture2d<float, access::sample> _S64, texture2d<float, access::sample> _S65, texture2d<float, access::sample> _S66, texture2d<float, access::sample> _S67, packed_float4 device* _S68, sampler _S69, texture2d<float, access::sample> _S70, float2 _S71, KernelContext_0 thread* kernelContext_10)
{
    return ((_S70).sample((_S69), (_S71 * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0), level((0.0f))));
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

float3 taakit_expandAny_0(float3 c_0)
{
    float3 low_0 = min(c_0, float3(0.8888888955116272f) );
    float3 _S72 = float3(1.0f) ;
    return (low_0 + select(float3(0.0f) , exp((c_0 - low_0) * float3(9.0f) ) - _S72, c_0 > (float3(0.8888888955116272f) ))) / (_S72 - low_0);
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(8.0f) );
    float3 _S73 = float3(1.0f) ;
    float3 _S74 = float3(9.0f) ;
    return low_1 / (_S73 + low_1) + select(float3(0.0f) , log((_S73 + c_1) / _S74) / _S74, c_1 > (float3(8.0f) ));
}

float3 taakit_exposureGain_0(bool _S75, float4 _S76, KernelContext_0 thread* kernelContext_11)
{
    float3 _S77 = float3(kernelContext_11->constants_0->historyUnscale_0) ;
    float3 c_2 = clamp(_S76.xyz * _S77 / float3(max(1.0f - _S76.w, 0.00100000004749745f)) , float3(9.999999960041972e-13f) , float3(4.0f) );
    float3 gain_0;
    if(_S75)
    {
        gain_0 = float3(kernelContext_11->constants_0->historyExposure_0) ;
    }
    else
    {
        gain_0 = taakit_compressAny_0(taakit_expandAny_0(c_2) * float3(kernelContext_11->constants_0->historyExposure_0) ) / c_2;
    }
    return gain_0 * _S77 * float3(kernelContext_11->constants_0->workingScale_0) ;
}

bool taakit_fetchColors_0(uint _S78, texture2d<float, access::sample> _S79, texture2d<float, access::sample> _S80, texture2d<float, access::sample> _S81, texture2d<float, access::sample> _S82, texture2d<float, access::sample> _S83, packed_float4 device* _S84, sampler _S85, float2 _S86, array<float4, int(5)> thread* _S87, KernelContext_0 thread* kernelContext_12)
{
    float2 _S88 = float2(1.0f) ;
    float2 before_0 = max(_S86 - _S88, kernelContext_12->constants_0->firstHistory_0);
    float2 after_0 = min(_S86 + _S88, kernelContext_12->constants_0->lastHistory_0);
    float _S89 = _S86.y;
    float2 _S90 = float2(before_0.x, _S89);
    float2 _S91 = float2(after_0.x, _S89);
    float _S92 = _S86.x;
    float2 _S93 = float2(_S92, before_0.y);
    float2 _S94 = float2(_S92, after_0.y);
    float2 _S95 = kernelContext_12->constants_0->historyTexel_0;
    float2 _S96 = kernelContext_12->constants_0->historyCorner_0;
    uint4 bits_3 = (as_type<uint4>((((_S81).sample((_S85), (_S86 * kernelContext_12->constants_0->historyTexel_0 + kernelContext_12->constants_0->historyCorner_0), level((0.0f)))))));
    uint4 _S97 = max(uint4(int4(int(0)) ), bits_3);
    (*_S87)[int(0)] = (as_type<float4>((bits_3)));
    uint4 bits_4 = (as_type<uint4>((((_S81).sample((_S85), (_S90 * _S95 + _S96), level((0.0f)))))));
    uint4 _S98 = max(_S97, bits_4);
    (*_S87)[int(1)] = (as_type<float4>((bits_4)));
    uint4 bits_5 = (as_type<uint4>((((_S81).sample((_S85), (_S91 * _S95 + _S96), level((0.0f)))))));
    uint4 _S99 = max(_S98, bits_5);
    (*_S87)[int(2)] = (as_type<float4>((bits_5)));
    uint4 bits_6 = (as_type<uint4>((((_S81).sample((_S85), (_S93 * _S95 + _S96), level((0.0f)))))));
    uint4 _S100 = max(_S99, bits_6);
    (*_S87)[int(3)] = (as_type<float4>((bits_6)));
    uint4 bits_7 = (as_type<uint4>((((_S81).sample((_S85), (_S94 * _S95 + _S96), level((0.0f)))))));
    uint4 most_0 = max(_S100, bits_7);
    (*_S87)[int(4)] = (as_type<float4>((bits_7)));
    bool sound_0 = (taakit_largest_1(most_0)) <= (as_type<uint>((8192.0f)));
    if(sound_0 & ((kernelContext_12->constants_0->exposureChanged_0) != 0U))
    {
        float3 _S101 = taakit_exposureGain_0(taakit_has_0(_S78, 32U), (*_S87)[int(0)], kernelContext_12);
        float3 _S102 = float3(4096.0f) ;
        (*_S87)[int(0)].xyz = min((*_S87)[int(0)].xyz * _S101, _S102);
        (*_S87)[int(1)].xyz = min((*_S87)[int(1)].xyz * _S101, _S102);
        (*_S87)[int(2)].xyz = min((*_S87)[int(2)].xyz * _S101, _S102);
        (*_S87)[int(3)].xyz = min((*_S87)[int(3)].xyz * _S101, _S102);
        (*_S87)[int(4)].xyz = min((*_S87)[int(4)].xyz * _S101, _S102);
    }
    return sound_0;
}

int2 taakit_clampToInput_0(int2 _S103, KernelContext_0 thread* kernelContext_13)
{
    return clamp(_S103, int2(int(0)) , kernelContext_13->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_8, float limit_0)
{
    uint _S104;
    if(bits_8 > 2139095040U)
    {
        _S104 = 0U;
    }
    else
    {
        _S104 = min(bits_8, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S104)));
}

float taakit_levelOf_0(uint _S105, KernelContext_0 thread* kernelContext_14)
{
    float nearness_1 = taakit_nearnessOf_0(_S105);
    return saturate(1.0f + dot(kernelContext_14->constants_0->nearnessToLevel_0, float2(log2(nearness_1 + 1.00000000317107685e-30f), nearness_1 - 1.0f)));
}

half taakit_speedOf_0(float2 motion_3, const taakit_Footprint_0 thread* footprint_0)
{
    float2 texels_0 = abs(motion_3 / footprint_0->size_0);
    return half(saturate((texels_0.x + texels_0.y) / 16.0f));
}

taakit_Surface_0 taakit_surfaceOf_0(const taakit_Real4_0 thread* texel_0)
{
    return taakit_Surface_x24init_0(texel_0->x_0, texel_0->y_0, texel_0->z_0, texel_0->w_0);
}

taakit_Real4_0 taakit_real4_0(half2 x_3, half2 y_3, half2 z_2, half2 w_2)
{
    return taakit_Real4_x24init_0(x_3, y_3, z_2, w_2);
}

taakit_Real4_0 taakit_withEmptiness_0(const taakit_Real4_0 thread* sample_0)
{
    return taakit_real4_0(sample_0->x_0, sample_0->y_0, sample_0->z_0, saturate(- sample_0->w_0));
}

taakit_Real4_0 taakit_select_0(bool2 first_1, const taakit_Real4_0 thread* a_0, const taakit_Real4_0 thread* b_0)
{
    return taakit_real4_0(select(b_0->x_0, a_0->x_0, first_1), select(b_0->y_0, a_0->y_0, first_1), select(b_0->z_0, a_0->z_0, first_1), select(b_0->w_0, a_0->w_0, first_1));
}

taakit_Real4_0 taakit_x2D_0(const taakit_Real4_0 thread* a_1, const taakit_Real4_0 thread* b_1)
{
    return taakit_real4_0(a_1->x_0 - b_1->x_0, a_1->y_0 - b_1->y_0, a_1->z_0 - b_1->z_0, a_1->w_0 - b_1->w_0);
}

taakit_Moments_0 taakit_Moments_x24init_0(half2 uncertainty_1, half2 translucency_1, half2 memory0_1, half2 memory1_1)
{
    thread taakit_Moments_0 _S106;
    (&_S106)->uncertainty_0 = uncertainty_1;
    (&_S106)->translucency_0 = translucency_1;
    (&_S106)->memory0_0 = memory0_1;
    (&_S106)->memory1_0 = memory1_1;
    return _S106;
}

taakit_Moments_0 taakit_momentsOf_0(const taakit_Real4_0 thread* texel_1)
{
    return taakit_Moments_x24init_0(texel_1->x_0, texel_1->y_0, texel_1->z_0, texel_1->w_0);
}

taakit_History_0 taakit_History_x24init_0(const taakit_Real4_0 thread* color_6, const array<taakit_Real4_0, int(4)> thread* steps_1, const taakit_Moments_0 thread* moments_2, const taakit_Moments_0 thread* beside_2)
{
    thread taakit_History_0 _S107;
    (&_S107)->color_5 = *color_6;
    (&_S107)->steps_0 = *steps_1;
    (&_S107)->moments_1 = *moments_2;
    (&_S107)->beside_1 = *beside_2;
    return _S107;
}

taakit_History_0 taakit_reproject_0(uint _S108, texture2d<float, access::sample> _S109, texture2d<float, access::sample> _S110, texture2d<float, access::sample> _S111, texture2d<float, access::sample> _S112, texture2d<float, access::sample> _S113, packed_float4 device* _S114, sampler _S115, const TileSamples_0 thread* _S116, const array<taakit_Footprint_0, int(2)> thread* _S117, taakit_Geometry_0 thread* _S118, KernelContext_0 thread* kernelContext_15)
{
    half2 _S119 = half2(0.0h) ;
    float2 _S120 = float2(0.0f) ;
    thread taakit_Surface_0 _S121 = taakit_Surface_x24init_0(_S119, _S119, _S119, _S119);
    thread array<float2, int(2)> _S122;
    _S122[int(0)] = _S120;
    _S122[int(1)] = _S120;
    thread array<float2, int(2)> _S123;
    _S123[int(0)] = _S120;
    _S123[int(1)] = _S120;
    thread array<uint, int(2)> _S124;
    _S124[int(0)] = 0U;
    _S124[int(1)] = 0U;
    thread array<uint, int(2)> _S125;
    _S125[int(0)] = 0U;
    _S125[int(1)] = 0U;
    taakit_Geometry_0 _S126 = taakit_Geometry_x24init_0(_S119, _S119, _S119, _S119, _S119, _S119, _S119, _S119, _S119, _S119, &_S121, &_S122, &_S123, &_S124, &_S125);
    *_S118 = _S126;
    taakit_Real4_0 _S127 = { _S119, _S119, _S119, _S119 };
    thread array<taakit_Real4_0, int(5)> colors_2;
    colors_2[int(0)] = _S127;
    colors_2[int(1)] = _S127;
    colors_2[int(2)] = _S127;
    colors_2[int(3)] = _S127;
    colors_2[int(4)] = _S127;
    taakit_Real4_0 surface_1 = taakit_Real4_x24init_0(_S119, _S119, _S119, _S119);
    thread taakit_Real4_0 moments_3 = surface_1;
    uint2 _S128 = taakit_depthRange_0(_S116, int(0), kernelContext_15);
    int2 _S129 = TileSamples_corner_0(_S116);
    float2 _S130 = (&(*_S117)[int(0)])->screen_0;
    uint _S131 = _S128.x;
    float2 _S132 = taakit_findMotion_0(_S108, _S109, (&(*_S117)[int(0)])->screen_0, _S129, _S131, kernelContext_15);
    float2 motion_4 = taakit_tame_0(_S132);
    uint _S133 = _S128.y;
    float2 _S134 = taakit_findMotion_0(_S108, _S109, _S130, _S129, _S133, kernelContext_15);
    taakit_Source_0 _S135 = taakit_locateInHistory_0(_S108, _S114, &(*_S117)[int(0)], motion_4, kernelContext_15);
    float2 _S136 = float2(0.5f) ;
    float2 _S137 = taakit_clampToHistory_0(_S135.position_2 - _S136, kernelContext_15);
    float4 _S138 = taakit_tap_0(_S109, _S110, _S111, _S112, _S113, _S114, _S115, _S112, _S137, kernelContext_15);
    (&moments_3)->x_0.x = half(_S138.x);
    (&moments_3)->y_0.x = half(_S138.y);
    (&moments_3)->z_0.x = half(_S138.z);
    (&moments_3)->w_0.x = half(_S138.w);
    thread array<float4, int(5)> fetched_0;
    bool _S139 = taakit_fetchColors_0(_S108, _S109, _S110, _S111, _S112, _S113, _S114, _S115, _S137, &fetched_0, kernelContext_15);
    (&colors_2[int(0)])->x_0.x = half(fetched_0[int(0)].x);
    (&colors_2[int(0)])->y_0.x = half(fetched_0[int(0)].y);
    (&colors_2[int(0)])->z_0.x = half(fetched_0[int(0)].z);
    (&colors_2[int(0)])->w_0.x = half(fetched_0[int(0)].w);
    (&colors_2[int(1)])->x_0.x = half(fetched_0[int(1)].x);
    (&colors_2[int(1)])->y_0.x = half(fetched_0[int(1)].y);
    (&colors_2[int(1)])->z_0.x = half(fetched_0[int(1)].z);
    (&colors_2[int(1)])->w_0.x = half(fetched_0[int(1)].w);
    (&colors_2[int(2)])->x_0.x = half(fetched_0[int(2)].x);
    (&colors_2[int(2)])->y_0.x = half(fetched_0[int(2)].y);
    (&colors_2[int(2)])->z_0.x = half(fetched_0[int(2)].z);
    (&colors_2[int(2)])->w_0.x = half(fetched_0[int(2)].w);
    (&colors_2[int(3)])->x_0.x = half(fetched_0[int(3)].x);
    (&colors_2[int(3)])->y_0.x = half(fetched_0[int(3)].y);
    (&colors_2[int(3)])->z_0.x = half(fetched_0[int(3)].z);
    (&colors_2[int(3)])->w_0.x = half(fetched_0[int(3)].w);
    (&colors_2[int(4)])->x_0.x = half(fetched_0[int(4)].x);
    (&colors_2[int(4)])->y_0.x = half(fetched_0[int(4)].y);
    (&colors_2[int(4)])->z_0.x = half(fetched_0[int(4)].z);
    (&colors_2[int(4)])->w_0.x = half(fetched_0[int(4)].w);
    float keep_2;
    if((_S135.inside_0) & _S139)
    {
        keep_2 = _S135.density_0;
    }
    else
    {
        keep_2 = 0.0f;
    }
    bool _S140 = taakit_has_0(_S108, 16U);
    if(_S140)
    {
        int2 _S141 = taakit_clampToInput_0((&(*_S117)[int(0)])->centre_0, kernelContext_15);
        int3 _S142 = int3(_S141 + kernelContext_15->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S110).read(vec<uint,2>(((_S142)).xy), uint(((_S142)).z)).x)))), 1.0f);
        keep_2 = keep_2 * (1.0f - reactive_1 * reactive_1);
    }
    float2 _S143 = (&(*_S117)[int(0)])->offset_0;
    bool _S144 = taakit_has_0(_S108, 1U);
    float2 _S145;
    if(_S144)
    {
        _S145 = kernelContext_15->constants_0->outputPerInput_0;
    }
    else
    {
        _S145 = float2(1.0f) ;
    }
    float2 offset_1 = _S143 * _S145;
    float2 fraction_0 = _S137 - floor(_S137);
    float _S146 = taakit_levelOf_0(_S131, kernelContext_15);
    _S118->offsetX_2.x = half(offset_1.x);
    _S118->offsetY_2.x = half(offset_1.y);
    float _S147 = fraction_0.x;
    _S118->blurX_0.x = half(_S147 - _S147 * _S147);
    float _S148 = fraction_0.y;
    _S118->blurY_0.x = half(_S148 - _S148 * _S148);
    half _S149 = taakit_speedOf_0(motion_4, &(*_S117)[int(0)]);
    _S118->speed_1.x = _S149;
    half _S150 = taakit_speedOf_0(taakit_tame_0(_S134) - motion_4, &(*_S117)[int(0)]);
    _S118->slip_0.x = _S150;
    _S118->level_1.x = half(_S146);
    float _S151 = taakit_levelOf_0(_S133, kernelContext_15);
    _S118->edge_0.x = half(_S146 - _S151);
    _S118->keep_0.x = half(keep_2);
    _S118->motion_0[int(0)] = motion_4;
    _S118->position_0[int(0)] = _S137;
    taakit_Texel_0 _S152 = TileSamples_texel_0(_S116, int(0), int(4), kernelContext_15);
    _S118->centreDepth_0[int(0)] = _S152.depthKey_0;
    _S118->nearestDepth_0[int(0)] = _S131;
    uint2 _S153 = taakit_depthRange_0(_S116, int(1), kernelContext_15);
    float2 _S154 = (&(*_S117)[int(1)])->screen_0;
    uint _S155 = _S153.x;
    float2 _S156 = taakit_findMotion_0(_S108, _S109, (&(*_S117)[int(1)])->screen_0, _S129, _S155, kernelContext_15);
    float2 motion_5 = taakit_tame_0(_S156);
    uint _S157 = _S153.y;
    float)msl" R"msl(2 _S158 = taakit_findMotion_0(_S108, _S109, _S154, _S129, _S157, kernelContext_15);
    taakit_Source_0 _S159 = taakit_locateInHistory_0(_S108, _S114, &(*_S117)[int(1)], motion_5, kernelContext_15);
    float2 _S160 = taakit_clampToHistory_0(_S159.position_2 - _S136, kernelContext_15);
    float4 _S161 = taakit_tap_0(_S109, _S110, _S111, _S112, _S113, _S114, _S115, _S112, _S160, kernelContext_15);
    (&moments_3)->x_0.y = half(_S161.x);
    (&moments_3)->y_0.y = half(_S161.y);
    (&moments_3)->z_0.y = half(_S161.z);
    (&moments_3)->w_0.y = half(_S161.w);
    thread array<float4, int(5)> fetched_1;
    bool _S162 = taakit_fetchColors_0(_S108, _S109, _S110, _S111, _S112, _S113, _S114, _S115, _S160, &fetched_1, kernelContext_15);
    (&colors_2[int(0)])->x_0.y = half(fetched_1[int(0)].x);
    (&colors_2[int(0)])->y_0.y = half(fetched_1[int(0)].y);
    (&colors_2[int(0)])->z_0.y = half(fetched_1[int(0)].z);
    (&colors_2[int(0)])->w_0.y = half(fetched_1[int(0)].w);
    (&colors_2[int(1)])->x_0.y = half(fetched_1[int(1)].x);
    (&colors_2[int(1)])->y_0.y = half(fetched_1[int(1)].y);
    (&colors_2[int(1)])->z_0.y = half(fetched_1[int(1)].z);
    (&colors_2[int(1)])->w_0.y = half(fetched_1[int(1)].w);
    (&colors_2[int(2)])->x_0.y = half(fetched_1[int(2)].x);
    (&colors_2[int(2)])->y_0.y = half(fetched_1[int(2)].y);
    (&colors_2[int(2)])->z_0.y = half(fetched_1[int(2)].z);
    (&colors_2[int(2)])->w_0.y = half(fetched_1[int(2)].w);
    (&colors_2[int(3)])->x_0.y = half(fetched_1[int(3)].x);
    (&colors_2[int(3)])->y_0.y = half(fetched_1[int(3)].y);
    (&colors_2[int(3)])->z_0.y = half(fetched_1[int(3)].z);
    (&colors_2[int(3)])->w_0.y = half(fetched_1[int(3)].w);
    (&colors_2[int(4)])->x_0.y = half(fetched_1[int(4)].x);
    (&colors_2[int(4)])->y_0.y = half(fetched_1[int(4)].y);
    (&colors_2[int(4)])->z_0.y = half(fetched_1[int(4)].z);
    (&colors_2[int(4)])->w_0.y = half(fetched_1[int(4)].w);
    if((_S159.inside_0) & _S162)
    {
        keep_2 = _S159.density_0;
    }
    else
    {
        keep_2 = 0.0f;
    }
    if(_S140)
    {
        int2 _S163 = taakit_clampToInput_0((&(*_S117)[int(1)])->centre_0, kernelContext_15);
        int3 _S164 = int3(_S163 + kernelContext_15->constants_0->reactiveOrigin_0, int(0));
        float reactive_2 = taakit_sanitizeBits_0((as_type<uint>((((_S110).read(vec<uint,2>(((_S164)).xy), uint(((_S164)).z)).x)))), 1.0f);
        keep_2 = keep_2 * (1.0f - reactive_2 * reactive_2);
    }
    float2 _S165 = (&(*_S117)[int(1)])->offset_0;
    if(_S144)
    {
        _S145 = kernelContext_15->constants_0->outputPerInput_0;
    }
    else
    {
        _S145 = float2(1.0f) ;
    }
    float2 offset_2 = _S165 * _S145;
    float2 fraction_1 = _S160 - floor(_S160);
    float _S166 = taakit_levelOf_0(_S155, kernelContext_15);
    _S118->offsetX_2.y = half(offset_2.x);
    _S118->offsetY_2.y = half(offset_2.y);
    float _S167 = fraction_1.x;
    _S118->blurX_0.y = half(_S167 - _S167 * _S167);
    float _S168 = fraction_1.y;
    _S118->blurY_0.y = half(_S168 - _S168 * _S168);
    half _S169 = taakit_speedOf_0(motion_5, &(*_S117)[int(1)]);
    _S118->speed_1.y = _S169;
    half _S170 = taakit_speedOf_0(taakit_tame_0(_S158) - motion_5, &(*_S117)[int(1)]);
    _S118->slip_0.y = _S170;
    _S118->level_1.y = half(_S166);
    float _S171 = taakit_levelOf_0(_S157, kernelContext_15);
    _S118->edge_0.y = half(_S166 - _S171);
    _S118->keep_0.y = half(keep_2);
    _S118->motion_0[int(1)] = motion_5;
    _S118->position_0[int(1)] = _S160;
    taakit_Texel_0 _S172 = TileSamples_texel_0(_S116, int(1), int(4), kernelContext_15);
    _S118->centreDepth_0[int(1)] = _S172.depthKey_0;
    _S118->nearestDepth_0[int(1)] = _S155;
    thread taakit_Real4_0 _S173 = surface_1;
    taakit_Surface_0 _S174 = taakit_surfaceOf_0(&_S173);
    _S118->stored_0 = _S174;
    bool2 dropped_0 = (_S118->keep_0) == (half2(0.0h) );
    if(taakit_has_0(_S108, 18U))
    {
        _S118->distrust_0 = select(half2(1.0h)  - _S118->keep_0, _S119, dropped_0);
    }
    taakit_Real4_0 beside_3;
    if(any(dropped_0))
    {
        taakit_Real4_0 _S175 = taakit_colorAt_0(_S116, int(4), kernelContext_15);
        thread taakit_Real4_0 _S176 = _S175;
        taakit_Real4_0 _S177 = taakit_withEmptiness_0(&_S176);
        half2 _S178 = half2(1.0h) ;
        half2 _S179 = half2(0.5h) ;
        taakit_Real4_0 fresh_0 = taakit_real4_0(_S178, _S119, _S179, _S179);
        thread taakit_Real4_0 _S180 = _S177;
        thread taakit_Real4_0 _S181 = colors_2[int(0)];
        taakit_Real4_0 _S182 = taakit_select_0(dropped_0, &_S180, &_S181);
        colors_2[int(0)] = _S182;
        thread taakit_Real4_0 _S183 = _S177;
        thread taakit_Real4_0 _S184 = colors_2[int(1)];
        taakit_Real4_0 _S185 = taakit_select_0(dropped_0, &_S183, &_S184);
        colors_2[int(1)] = _S185;
        thread taakit_Real4_0 _S186 = _S177;
        thread taakit_Real4_0 _S187 = colors_2[int(2)];
        taakit_Real4_0 _S188 = taakit_select_0(dropped_0, &_S186, &_S187);
        colors_2[int(2)] = _S188;
        thread taakit_Real4_0 _S189 = _S177;
        thread taakit_Real4_0 _S190 = colors_2[int(3)];
        taakit_Real4_0 _S191 = taakit_select_0(dropped_0, &_S189, &_S190);
        colors_2[int(3)] = _S191;
        thread taakit_Real4_0 _S192 = _S177;
        thread taakit_Real4_0 _S193 = colors_2[int(4)];
        taakit_Real4_0 _S194 = taakit_select_0(dropped_0, &_S192, &_S193);
        colors_2[int(4)] = _S194;
        thread taakit_Real4_0 _S195 = fresh_0;
        thread taakit_Real4_0 _S196 = moments_3;
        taakit_Real4_0 _S197 = taakit_select_0(dropped_0, &_S195, &_S196);
        moments_3 = _S197;
        thread taakit_Real4_0 _S198 = fresh_0;
        thread taakit_Real4_0 _S199 = surface_1;
        taakit_Real4_0 _S200 = taakit_select_0(dropped_0, &_S198, &_S199);
        thread taakit_Real4_0 _S201 = taakit_real4_0(_S118->level_1, _S118->speed_1, _S119, _S178);
        thread taakit_Real4_0 _S202 = surface_1;
        taakit_Real4_0 _S203 = taakit_select_0(dropped_0, &_S201, &_S202);
        thread taakit_Real4_0 _S204 = _S203;
        taakit_Surface_0 _S205 = taakit_surfaceOf_0(&_S204);
        _S118->stored_0 = _S205;
        _S118->blurX_0 = select(_S118->blurX_0, _S119, dropped_0);
        _S118->blurY_0 = select(_S118->blurY_0, _S119, dropped_0);
        beside_3 = _S200;
    }
    else
    {
        beside_3 = surface_1;
    }
    thread taakit_Real4_0 _S206 = colors_2[int(1)];
    thread taakit_Real4_0 _S207 = colors_2[int(0)];
    taakit_Real4_0 _S208 = taakit_x2D_0(&_S206, &_S207);
    thread taakit_Real4_0 _S209 = colors_2[int(2)];
    thread taakit_Real4_0 _S210 = colors_2[int(0)];
    taakit_Real4_0 _S211 = taakit_x2D_0(&_S209, &_S210);
    thread taakit_Real4_0 _S212 = colors_2[int(3)];
    thread taakit_Real4_0 _S213 = colors_2[int(0)];
    taakit_Real4_0 _S214 = taakit_x2D_0(&_S212, &_S213);
    thread taakit_Real4_0 _S215 = colors_2[int(4)];
    thread taakit_Real4_0 _S216 = colors_2[int(0)];
    taakit_Real4_0 _S217 = taakit_x2D_0(&_S215, &_S216);
    thread taakit_Real4_0 _S218 = moments_3;
    taakit_Moments_0 _S219 = taakit_momentsOf_0(&_S218);
    thread taakit_Real4_0 _S220 = beside_3;
    taakit_Moments_0 _S221 = taakit_momentsOf_0(&_S220);
    thread taakit_Real4_0 _S222 = colors_2[int(0)];
    thread array<taakit_Real4_0, int(4)> _S223;
    _S223[int(0)] = _S208;
    _S223[int(1)] = _S211;
    _S223[int(2)] = _S214;
    _S223[int(3)] = _S217;
    thread taakit_Moments_0 _S224 = _S219;
    thread taakit_Moments_0 _S225 = _S221;
    taakit_History_0 _S226 = taakit_History_x24init_0(&_S222, &_S223, &_S224, &_S225);
    return _S226;
}

taakit_Real4_0 taakit_x2A_0(half2 a_2, const taakit_Real4_0 thread* b_2)
{
    return taakit_real4_0(a_2 * b_2->x_0, a_2 * b_2->y_0, a_2 * b_2->z_0, a_2 * b_2->w_0);
}

taakit_Real4_0 taakit_sides_0(half2 shiftX_0, half2 shiftY_0, half2 widthX_0, half2 widthY_0)
{
    half2 _S227 = half2(0.5h) ;
    thread taakit_Real4_0 _S228 = taakit_real4_0(widthX_0 - shiftX_0, widthX_0 + shiftX_0, widthY_0 - shiftY_0, widthY_0 + shiftY_0);
    taakit_Real4_0 _S229 = taakit_x2A_0(_S227, &_S228);
    return _S229;
}

taakit_Real4_0 taakit_x2A_1(half2 a_3, const taakit_Real4_0 thread* b_3)
{
    return taakit_real4_0(a_3 * b_3->x_0, a_3 * b_3->y_0, a_3 * b_3->z_0, a_3 * b_3->w_0);
}

taakit_Real4_0 taakit_x2B_0(const taakit_Real4_0 thread* a_4, const taakit_Real4_0 thread* b_4)
{
    return taakit_real4_0(a_4->x_0 + b_4->x_0, a_4->y_0 + b_4->y_0, a_4->z_0 + b_4->z_0, a_4->w_0 + b_4->w_0);
}

taakit_Real4_0 taakit_min_0(const taakit_Real4_0 thread* a_5, const taakit_Real4_0 thread* b_5)
{
    return taakit_real4_0(min(a_5->x_0, b_5->x_0), min(a_5->y_0, b_5->y_0), min(a_5->z_0, b_5->z_0), min(a_5->w_0, b_5->w_0));
}

taakit_Real4_0 taakit_max_0(const taakit_Real4_0 thread* a_6, const taakit_Real4_0 thread* b_6)
{
    return taakit_real4_0(max(a_6->x_0, b_6->x_0), max(a_6->y_0, b_6->y_0), max(a_6->z_0, b_6->z_0), max(a_6->w_0, b_6->w_0));
}

struct taakit_Neighbourhood_0
{
    taakit_Real4_0 centre_1;
    taakit_Real4_0 sharp_0;
    taakit_Real4_0 mean_0;
    taakit_Real4_0 low_2;
    taakit_Real4_0 high_0;
    half2 translucency_2;
    half2 lowAlpha_0;
    half2 highAlpha_0;
};

taakit_Neighbourhood_0 taakit_Neighbourhood_x24init_0(const taakit_Real4_0 thread* centre_2, const taakit_Real4_0 thread* sharp_1, const taakit_Real4_0 thread* mean_1, const taakit_Real4_0 thread* low_3, const taakit_Real4_0 thread* high_1, half2 translucency_3, half2 lowAlpha_1, half2 highAlpha_1)
{
    thread taakit_Neighbourhood_0 _S230;
    (&_S230)->centre_1 = *centre_2;
    (&_S230)->sharp_0 = *sharp_1;
    (&_S230)->mean_0 = *mean_1;
    (&_S230)->low_2 = *low_3;
    (&_S230)->high_0 = *high_1;
    (&_S230)->translucency_2 = translucency_3;
    (&_S230)->lowAlpha_0 = lowAlpha_1;
    (&_S230)->highAlpha_0 = highAlpha_1;
    return _S230;
}

taakit_Real4_0 taakit_toneWeights_0(KernelContext_0 thread* kernelContext_16)
{
    half2 _S231 = half2(half(kernelContext_16->constants_0->toneScale_0)) ;
    return taakit_real4_0(half2(0.300048828125h)  * _S231, half2(0.5498046875h)  * _S231, half2(0.1500244140625h)  * _S231, half2(-0.25h) );
}

taakit_Real4_0 taakit_abs_0(const taakit_Real4_0 thread* a_7)
{
    return taakit_real4_0(abs(a_7->x_0), abs(a_7->y_0), abs(a_7->z_0), abs(a_7->w_0));
}

half2 taakit_dot_0(const taakit_Real4_0 thread* a_8, const taakit_Real4_0 thread* b_7)
{
    return a_8->x_0 * b_7->x_0 + a_8->y_0 * b_7->y_0 + a_8->z_0 * b_7->z_0 + a_8->w_0 * b_7->w_0;
}

half2 taakit_brightnessOf_0(const taakit_Real4_0 thread* tone_0, const taakit_Neighbourhood_0 thread* around_0)
{
    taakit_Real4_0 _S232 = taakit_abs_0(tone_0);
    thread taakit_Real4_0 _S233 = _S232;
    half2 _S234 = taakit_dot_0(&_S233, &around_0->mean_0);
    return max(_S234, half2(0.0h) ) + half2(0.00200080871582031h) ;
}

half2 taakit_logarithm_0(half2 size_1)
{
    return log2(saturate(size_1 + half2(0.00200080871582031h) ));
}

taakit_Surface_0 taakit_updateSurface_0(const taakit_Neighbourhood_0 thread* _S235, const taakit_Geometry_0 thread* _S236, KernelContext_0 thread* kernelContext_17)
{
    taakit_Real4_0 _S237 = taakit_toneWeights_0(kernelContext_17);
    thread taakit_Real4_0 _S238 = _S237;
    half2 _S239 = taakit_brightnessOf_0(&_S238, _S235);
    half2 lightness_0 = saturate(sqrt(_S239));
    bool2 between_0 = bool2(((kernelContext_17->constants_0->cycleCheck_0) == 0U)) ;
    return taakit_Surface_x24init_0(_S236->level_1, _S236->speed_1, select(lightness_0, (&_S236->stored_0)->checkpoint_0, between_0), select(select(half2(1.0h) , half2(1.0h)  + taakit_logarithm_0(half2(4.0h)  * max(abs(lightness_0 - (&_S236->stored_0)->checkpoint_0) - half2(0.00196075439453125h) , half2(0.0h) )) * half2(0.111083984375h) , bool2(((kernelContext_17->constants_0->cycleCheck_0) == 1U)) ), (&_S236->stored_0)->mismatch_0, between_0));
}

struct taakit_Features_0
{
    array<half2, int(31)> values_0;
};

half2 taakit_upscaleOf_0(uint _S240, KernelContext_0 thread* kernelContext_18)
{
    half2 _S241;
    if(taakit_has_0(_S240, 1U))
    {
        _S241 = half2(half(kernelContext_18->constants_0->upscale_0)) ;
    }
    else
    {
        _S241 = half2(0.0h) ;
    }
    return _S241;
}

taakit_Real4_0 taakit_blurWeights_0(const taakit_Filters_0 thread* filters_0, half2 upscale_1, const taakit_Geometry_0 thread* geometry_0)
{
    half2 width_0 = filters_0->blurWidth_0 + filters_0->blurGrowth_0 * upscale_1;
    half2 _S242 = half2(0.5h) ;
    half2 _S243 = width_0 - geometry_0->blurX_0;
    half2 _S244 = width_0 - geometry_0->blurY_0;
    thread taakit_Real4_0 _S245 = taakit_real4_0(_S243, _S243, _S244, _S244);
    taakit_Real4_0 _S246 = taakit_x2A_1(_S242, &_S245);
    return _S246;
}

taakit_Real4_0 taakit_predictionWeights_0(const taakit_Filters_0 thread* filters_1, const taakit_Geometry_0 thread* geometry_1)
{
    half2 _S247 = half2(-1.0h) ;
    half2 _S248 = half2(1.0h) ;
    half2 x_4 = clamp(geometry_1->offsetX_2, _S247, _S248);
    half2 y_4 = clamp(geometry_1->offsetY_2, _S247, _S248);
    half2 _S249 = half2(0.08331298828125h) ;
    return taakit_sides_0(- x_4, - y_4, filters_1->curvature_0 * (x_4 * x_4 - _S249), filters_1->curvature_0 * (y_4 * y_4 - _S249));
}

taakit_Real4_0 taakit_real4_1(half2 all_0)
{
    return taakit_real4_0(all_0, all_0, all_0, all_0);
}

taakit_Real4_0 taakit_clamp_0(const taakit_Real4_0 thread* a_9, const taakit_Real4_0 thread* low_4, const taakit_Real4_0 thread* high_2)
{
    taakit_Real4_0 _S250 = taakit_max_0(a_9, low_4);
    thread taakit_Real4_0 _S251 = _S250;
    taakit_Real4_0 _S252 = taakit_min_0(&_S251, high_2);
    return _S252;
}

taakit_Features_0 taakit_Features_x24init_0(const array<half2, int(31)> thread* values_1)
{
    thread taakit_Features_0 _S253;
    (&_S253)->values_0 = *values_1;
    return _S253;
}

taakit_Features_0 taakit_describe_0(uint _S254, const taakit_Filters_0 thread* _S255, const taakit_Neighbourhood_0 thread* _S256, const taakit_History_0 thread* _S257, const taakit_Geometry_0 thread* _S258, half2 _S259, KernelContext_0 thread* kernelContext_19)
{
    taakit_Real4_0 _S260 = taakit_toneWeights_0(kernelContext_19);
    thread taakit_Real4_0 _S261 = _S260;
    taakit_Real4_0 _S262 = taakit_abs_0(&_S261);
    half2 _S263 = taakit_upscaleOf_0(_S254, kernelContext_19);
    thread taakit_Real4_0 _S264 = _S260;
    half2 _S265 = taakit_brightnessOf_0(&_S264, _S256);
    half2 _S266 = half2(0.5h) ;
    half2 gain_1 = _S266 * rsqrt(_S265);
    half2 strict_0 = gain_1 * half2(half(kernelContext_19->constants_0->strictness_0)) ;
    thread taakit_Real4_0 _S267 = _S260;
    half2 _S268 = taakit_dot_0(&_S267, &_S257->steps_0[int(0)]);
    thread taakit_Real4_0 _S269 = _S260;
    half2 _S270 = taakit_dot_0(&_S269, &_S257->steps_0[int(1)]);
    thread taakit_Real4_0 _S271 = _S260;
    half2 _S272 = taakit_dot_0(&_S271, &_S257->steps_0[int(2)]);
    thread taakit_Real4_0 _S273 = _S260;
    half2 _S274 = taakit_dot_0(&_S273, &_S257->steps_0[int(3)]);
    taakit_Real4_0 steps_2 = taakit_real4_0(_S268, _S270, _S272, _S274);
    taakit_Real4_0 _S275 = taakit_x2D_0(&_S256->mean_0, &_S257->color_5);
    taakit_Real4_0 _S276 = taakit_x2D_0(&_S256->high_0, &_S256->low_2);
    thread taakit_Real4_0 _S277 = _S262;
    thread taakit_Real4_0 _S278 = _S276;
    half2 _S279 = taakit_dot_0(&_S277, &_S278);
    half2 contrast_0 = _S279 * gain_1;
    taakit_Real4_0 _S280 = taakit_x2D_0(&_S256->centre_1, &_S256->mean_0);
    thread taakit_Real4_0 _S281 = _S260;
    thread taakit_Real4_0 _S282 = _S280;
    half2 _S283 = taakit_dot_0(&_S281, &_S282);
    thread taakit_Real4_0 _S284 = _S260;
    thread taakit_Real4_0 _S285 = _S275;
    half2 _S286 = taakit_dot_0(&_S284, &_S285);
    taakit_Real4_0 _S287 = taakit_blurWeights_0(_S255, _S263, _S258);
    thread taakit_Real4_0 _S288 = _S287;
    thread taakit_Real4_0 _S289 = steps_2;
    half2 _S290 = taakit_dot_0(&_S288, &_S289);
    half2 drift_0 = _S286 -)msl" R"msl( _S290;
    half2 _S291 = _S286 + _S283;
    taakit_Real4_0 _S292 = taakit_predictionWeights_0(_S255, _S258);
    thread taakit_Real4_0 _S293 = _S292;
    thread taakit_Real4_0 _S294 = steps_2;
    half2 _S295 = taakit_dot_0(&_S293, &_S294);
    half2 surprise_0 = _S291 - _S295;
    half2 reach_0 = max(abs(_S258->offsetX_2), abs(_S258->offsetY_2));
    half2 _S296 = half2(half(kernelContext_19->constants_0->multisampled_0)) ;
    half2 _S297 = half2(half(kernelContext_19->constants_0->cycle_0)) ;
    half2 _S298 = half2(2.0h) ;
    half2 _S299 = min(_S258->offsetX_2 * _S258->offsetX_2 + _S258->offsetY_2 * _S258->offsetY_2, _S298);
    half2 _S300;
    if(taakit_has_0(_S254, 1U))
    {
        _S300 = saturate(half2(3.0h)  * reach_0 - half2(1.5h) );
    }
    else
    {
        _S300 = half2(0.0h) ;
    }
    half2 _S301 = _S258->distrust_0;
    half2 _S302 = _S258->blurX_0 + _S258->blurY_0;
    half2 _S303 = _S258->speed_1;
    half2 _S304 = log2(_S258->speed_1 + half2(0.00050020217895508h) );
    half2 _S305 = half2(2.0h) ;
    half2 _S306 = taakit_logarithm_0(_S305 * _S258->slip_0);
    half2 _S307 = taakit_logarithm_0(half2(8.0h)  * _S258->edge_0);
    half2 _S308 = log2(min(_S265, _S298));
    half2 _S309 = taakit_logarithm_0(_S266 * contrast_0);
    half2 _S310 = taakit_logarithm_0(abs(_S283) * gain_1);
    taakit_Real4_0 _S311 = taakit_x2B_0(&_S256->low_2, &_S256->high_0);
    thread taakit_Real4_0 _S312 = _S260;
    thread taakit_Real4_0 _S313 = _S311;
    half2 _S314 = taakit_dot_0(&_S312, &_S313);
    thread taakit_Real4_0 _S315 = _S260;
    half2 _S316 = taakit_dot_0(&_S315, &_S256->mean_0);
    half2 _S317 = taakit_logarithm_0(abs(_S314 - _S305 * _S316) * gain_1);
    taakit_Real4_0 _S318 = taakit_real4_1(half2(0.25h)  * gain_1);
    thread taakit_Real4_0 _S319 = steps_2;
    taakit_Real4_0 _S320 = taakit_abs_0(&_S319);
    thread taakit_Real4_0 _S321 = _S318;
    thread taakit_Real4_0 _S322 = _S320;
    half2 _S323 = taakit_dot_0(&_S321, &_S322);
    half2 _S324 = taakit_logarithm_0(_S323);
    half2 _S325 = (&_S257->moments_1)->uncertainty_0;
    half2 _S326 = (&_S257->moments_1)->memory0_0;
    half2 _S327 = (&_S257->moments_1)->memory1_0;
    half2 _S328 = abs((&_S257->moments_1)->memory0_0 - _S266);
    thread taakit_Real4_0 _S329 = _S275;
    taakit_Real4_0 _S330 = taakit_abs_0(&_S329);
    thread taakit_Real4_0 _S331 = _S262;
    thread taakit_Real4_0 _S332 = _S330;
    half2 _S333 = taakit_dot_0(&_S331, &_S332);
    half2 _S334 = taakit_logarithm_0(_S333 * strict_0);
    taakit_Real4_0 _S335 = taakit_clamp_0(&_S257->color_5, &_S256->low_2, &_S256->high_0);
    thread taakit_Real4_0 _S336 = _S335;
    taakit_Real4_0 _S337 = taakit_x2D_0(&_S336, &_S257->color_5);
    thread taakit_Real4_0 _S338 = _S337;
    taakit_Real4_0 _S339 = taakit_abs_0(&_S338);
    thread taakit_Real4_0 _S340 = _S262;
    thread taakit_Real4_0 _S341 = _S339;
    half2 _S342 = taakit_dot_0(&_S340, &_S341);
    half2 _S343 = taakit_logarithm_0(_S342 * strict_0);
    half2 _S344 = taakit_logarithm_0(abs(drift_0) * strict_0);
    half2 _S345 = saturate(_S266 + clamp(drift_0 * strict_0, half2(-1.0h) , half2(1.0h) ) / (min(contrast_0, _S298) + half2(0.0200042724609375h) ));
    half2 _S346 = taakit_logarithm_0(abs(surprise_0) * strict_0);
    half2 _S347 = taakit_logarithm_0(abs(surprise_0 - drift_0) * strict_0);
    half2 _S348 = saturate(_S266 + half2(16.0h)  * ((&_S258->stored_0)->level_0 - _S258->level_1));
    half2 _S349 = taakit_logarithm_0(abs((&_S258->stored_0)->speed_0 - _S303));
    thread array<half2, int(31)> _S350;
    _S350[int(0)] = _S296;
    _S350[int(1)] = _S297;
    _S350[int(2)] = _S263;
    _S350[int(3)] = _S299;
    _S350[int(4)] = _S300;
    _S350[int(5)] = _S301;
    _S350[int(6)] = _S302;
    _S350[int(7)] = _S304;
    _S350[int(8)] = _S306;
    _S350[int(9)] = _S307;
    _S350[int(10)] = _S308;
    _S350[int(11)] = _S309;
    _S350[int(12)] = _S310;
    _S350[int(13)] = _S317;
    _S350[int(14)] = _S324;
    _S350[int(15)] = _S325;
    _S350[int(16)] = _S326;
    _S350[int(17)] = _S327;
    _S350[int(18)] = _S328;
    _S350[int(19)] = _S334;
    _S350[int(20)] = _S343;
    _S350[int(21)] = _S344;
    _S350[int(22)] = _S345;
    _S350[int(23)] = _S346;
    _S350[int(24)] = _S347;
    _S350[int(25)] = _S348;
    _S350[int(26)] = _S349;
    _S350[int(27)] = _S259;
    _S350[int(28)] = (&_S257->beside_1)->uncertainty_0;
    _S350[int(29)] = (&_S257->beside_1)->memory0_0;
    _S350[int(30)] = (&_S257->beside_1)->memory1_0;
    taakit_Features_0 _S351 = taakit_Features_x24init_0(&_S350);
    return _S351;
}

struct taakit_Decision_0
{
    half2 forget_0;
    half2 sampleWeight_0;
    half2 clip_0;
    half2 follow_0;
    half2 restore_0;
    half2 interpolate_0;
    half2 soften_0;
    half2 target0_0;
    half2 rate0_0;
    half2 target1_0;
    half2 rate1_0;
};

taakit_Decision_0 taakit_Decision_x24init_0(half2 forget_1, half2 sampleWeight_1, half2 clip_1, half2 follow_1, half2 restore_1, half2 interpolate_1, half2 soften_1, half2 target0_1, half2 rate0_1, half2 target1_1, half2 rate1_1)
{
    thread taakit_Decision_0 _S352;
    (&_S352)->forget_0 = forget_1;
    (&_S352)->sampleWeight_0 = sampleWeight_1;
    (&_S352)->clip_0 = clip_1;
    (&_S352)->follow_0 = follow_1;
    (&_S352)->restore_0 = restore_1;
    (&_S352)->interpolate_0 = interpolate_1;
    (&_S352)->soften_0 = soften_1;
    (&_S352)->target0_0 = target0_1;
    (&_S352)->rate0_0 = rate0_1;
    (&_S352)->target1_0 = target1_1;
    (&_S352)->rate1_0 = rate1_1;
    return _S352;
}

taakit_Decision_0 taakit_FastNetwork_decide_0(const taakit_Features_0 thread* features_1)
{
    half2 h0_0 = saturate(half2(5.07421875h)  + half2(0.54296875h)  * features_1->values_0[int(8)] - half2(0.3935546875h)  * features_1->values_0[int(9)] - half2(0.78857421875h)  * features_1->values_0[int(10)] + half2(1.1171875h)  * features_1->values_0[int(11)] + half2(0.390869140625h)  * features_1->values_0[int(12)] - half2(0.28125h)  * features_1->values_0[int(13)] + half2(0.277099609375h)  * features_1->values_0[int(14)] - half2(0.66943359375h)  * features_1->values_0[int(24)]);
    half2 h1_0 = saturate(half2(15.671875h)  + half2(1.7021484375h)  * features_1->values_0[int(8)]);
    half2 h2_0 = saturate(half2(21.53125h)  + half2(0.43896484375h)  * features_1->values_0[int(7)] + half2(1.748046875h)  * features_1->values_0[int(8)] + half2(0.282958984375h)  * features_1->values_0[int(9)] + half2(0.9169921875h)  * features_1->values_0[int(10)] - half2(0.75927734375h)  * features_1->values_0[int(11)] - half2(0.380615234375h)  * features_1->values_0[int(19)] + half2(0.382568359375h)  * features_1->values_0[int(21)] + half2(1.53515625h)  * features_1->values_0[int(22)] + half2(0.3525390625h)  * features_1->values_0[int(23)]);
    half2 h4_0 = saturate(half2(-2.3359375h) );
    half2 h6_0 = saturate(half2(2.669921875h) );
    half2 h7_0 = saturate(half2(-0.30859375h) );
    half2 h8_0 = saturate(half2(0.0704345703125h) );
    half2 h9_0 = saturate(half2(-4.875h)  + half2(1.6552734375h)  * features_1->values_0[int(7)] - half2(2.9921875h)  * features_1->values_0[int(10)]);
    half2 h12_0 = saturate(half2(-10.8046875h)  - half2(0.30712890625h)  * features_1->values_0[int(7)] - half2(0.54248046875h)  * features_1->values_0[int(8)] + half2(0.30224609375h)  * features_1->values_0[int(9)] - half2(1.5390625h)  * features_1->values_0[int(10)] + half2(0.3466796875h)  * features_1->values_0[int(11)] + half2(0.2607421875h)  * features_1->values_0[int(14)] + half2(1.2607421875h)  * features_1->values_0[int(17)] + half2(0.6640625h)  * features_1->values_0[int(20)] - half2(0.310546875h)  * features_1->values_0[int(21)] - half2(0.28369140625h)  * features_1->values_0[int(23)] - half2(0.467529296875h)  * features_1->values_0[int(24)]);
    half2 h15_0 = saturate(half2(-0.345947265625h) );
    half2 h16_0 = saturate(half2(11.7734375h)  + half2(1.232421875h)  * features_1->values_0[int(8)]);
    half2 h17_0 = saturate(half2(20.21875h)  + half2(2.1640625h)  * features_1->values_0[int(8)]);
    half2 h18_0 = saturate(half2(16.5625h)  + half2(0.64404296875h)  * features_1->values_0[int(8)] + half2(0.40625h)  * features_1->values_0[int(9)] + half2(1.7763671875h)  * features_1->values_0[int(10)] - half2(0.7783203125h)  * features_1->values_0[int(13)] + half2(1.1220703125h)  * features_1->values_0[int(14)] - half2(0.54150390625h)  * features_1->values_0[int(21)]);
    half2 h19_0 = saturate(half2(11.3515625h)  - half2(0.59130859375h)  * features_1->values_0[int(7)] + half2(0.8779296875h)  * features_1->values_0[int(8)] + half2(1.3212890625h)  * features_1->values_0[int(10)]);
    half2 _S353 = half2(1.4443359375h)  * features_1->values_0[int(11)];
    half2 h20_0 = saturate(half2(-8.1953125h)  - half2(0.2783203125h)  * features_1->values_0[int(8)] + half2(0.751953125h)  * features_1->values_0[int(9)] - _S353);
    half2 h21_0 = saturate(half2(10.7109375h)  + half2(0.9248046875h)  * features_1->values_0[int(8)] + _S353 - half2(1.185546875h)  * features_1->values_0[int(12)]);
    half2 h22_0 = saturate(half2(16.640625h)  - half2(0.318603515625h)  * features_1->values_0[int(7)] + half2(1.876953125h)  * features_1->values_0[int(8)] - half2(0.9091796875h)  * features_1->values_0[int(9)] + half2(1.07421875h)  * features_1->values_0[int(13)] - half2(0.98193359375h)  * features_1->values_0[int(14)] + half2(0.53369140625h)  * features_1->values_0[int(21)] - half2(0.4814453125h)  * features_1->values_0[int(23)] + half2(0.85888671875h)  * features_1->values_0[int(24)]);
    half2 h23_0 = saturate(half2(-6.45703125h)  - half2(1.21484375h)  * features_1->values_0[int(7)]);
    return taakit_Decision_x24init_0(saturate(half2(0.10003662109375h)  + half2(0.00757980346679688h)  * features_1->values_0[int(8)] + half2(0.008056640625h)  * features_1->values_0[int(9)] - half2(0.0185089111328125h)  * features_1->values_0[int(12)] - half2(0.0055084228515625h)  * features_1->values_0[int(13)] - half2(0.00537109375h)  * features_1->values_0[int(14)] + half2(0.01629638671875h)  * features_1->values_0[int(17)] + half2(0.00798797607421875h)  * features_1->values_0[int(19)] - half2(0.0170745849609375h)  * features_1->values_0[int(20)] + half2(0.0128173828125h)  * features_1->values_0[int(23)] - half2(0.031982421875h)  * h0_0 - half2(0.0184783935546875h)  * h1_0 + half2(0.025146484375h)  * h2_0 + half2(0.0242156982421875h)  * h4_0 + half2(0.00921630859375h)  * h6_0 + half2(0.030426025390625h)  * h7_0 + half2(0.01381683349609375h)  * h8_0 - half2(0.0269622802734375h)  * h12_0 - half2(0.0146942138671875h)  * h15_0 + half2(0.00658416748046875h)  * h16_0 + half2(0.01898193359375h)  * h17_0 - half2(0.0165252685546875h)  * h18_0 - half2(0.0309906005859375h)  * h19_0 + half2(0.0270843505859375h)  * h20_0 - half2(0.017303466796875h)  * h21_0 + half2(0.0159149169921875h)  * h22_0 + half2(0.01543426513671875h)  * h23_0), saturate(half2(0.77197265625h)  + half2(0.00282096862792969h)  * features_1->values_0[int(7)] + half2(0.00494384765625h)  * features_1->values_0[int(8)] + half2(0.0079498291015625h)  * features_1->values_0[int(9)] + half2(0.00592041015625h)  * features_1->values_0[int(10)] - half2(0.00286102294921875h)  * features_1->values_0[int(11)] - half2(0.0173797607421875h)  * features_1->values_0[int(12)] - half2(0.0046844482421875h)  * features_1->values_0[int(13)] - half2(0.00514984130859375h)  * features_1->values_0[int(14)] + half2(0.0130615234375h)  * features_1->values_0[int(17)] + half2(0.00882720947265625h)  * features_1->values_0[int(19)] - half2(0.0178680419921875h)  * features_1->values_0[int(20)] + half2(0.01300048828125h)  * features_1->values_0[int(23)] - half2(0.032958984375h)  * h0_0 - half2(0.023529052734375h)  * h1_0 + half2(0.02325439453125h)  * h2_0 + half2(0.025054931640625h)  * h4_0 + half2(0.00936126708984375h)  * h6_0 + half2(0.03692626953125h)  * h7_0 + half2(0.0119476318359375h)  * h8_0 + half2(0.01239013671875h)  * h9_0 - half2(0.0233306884765625h)  * h12_0 - half2(0.01209259033203125h)  * h15_0 + half2(0.0119171142578125h)  * h16_0 + half2(0.01551055908203125h)  * h17_0 - half2(0.0181732177734375h)  * h18_0 - half2(0.0256500244140625h)  * h19_0 + half2(0.024932861328125h)  * h20_0 - half2(0.0145416259765625h)  * h21_0 + half2(0.0162353515625h)  * h22_0 + half2(0.0158233642578125h)  * h23_0), saturate(half2(0.382080078125h)  - half2(0.00391006469726562h)  * features_1->values_0[int(8)] + half2(0.00879669189453125h)  * features_1->values_0[int(9)] - half2(0.007171630859375h)  * features_1->values_0[int(10)] - half2(0.00868988037109375h)  * features_1->values_0[int(11)] + half2(0.0090179443359375h)  * features_1->values_0[int(12)] + half2(0.0218505859375h)  * features_1->values_0[int(17)] - half2(0.01490020751953125h)  * features_1->values_0[int(19)] + half2(0.01267242431640625h)  * features_1->values_0[int(21)] - half2(0.0274505615234375h)  * features_1->values_0[int(22)] - half2(0.012786865234375h)  * features_1->values_0[int(24)] + half2(0.0135955810546875h)  * h2_0 + half2(0.01068878173828125h)  * saturate(half2(0.9345703125h) ) + half2(0.0226593017578125h)  * h4_0 - half2(0.025421142578125h)  * h9_0 + half2(0.01287841796875h)  * h15_0 + half2(0.0163421630859375h)  * h16_0 - half2(0.014678955078125h)  * h17_0 - half2(0.020294189453125h)  * h18_0 - half2(0.0125885009765625h)  * h21_0 + half2(0.0163116455078125h)  * h22_0), saturate(half2(0.118408203125h)  + half2(0.00934600830078125h)  * features_1->values_0[int(8)] + half2(0.00933074951171875h)  * features_1->values_0[int(9)] - half2(0.01123809814453125h)  * features_1->values_0[int(11)] - half2(0.01003265380859375h)  * features_1->values_0[int(12)] + half2(0.00511932373046875h)  * features_1->values_0[int(19)] - half2(0.0099945068359375h)  * features_1->values_0[int(20)] + half2(0.00368309020996094h)  * features_1->values_0[int(23)] - half2(0.0185394287109375h)  * h0_0 + half2(0.023712158203125h)  * h7_0 - half2(0.0169830322265625h)  * saturate(half2(-9.6015625h)  - half2(1.072265625h)  * features_1->values_0[int(8)]) - half2(0.032073974609375h)  * h19_0 + half2(0.0163726806640625h)  * h22_0), saturate(half2(0.35009765625h) ), saturate(half2(0.52734375h)  - half2(0.0135345458984375h)  * features_1->values_0[int(11)] + half2(0.0155181884765625h)  * features_1->values_0[int(13)] + half2(0.008392333984375h)  * features_1->values_0[int(19)] - half2(0.00747299194335938h)  * features_1->values_0[int(23)] + half2(0.03759765625h)  * h19_0), saturate(half2(0.6611328125h)  + half2(0.02587890625h)  * features_1->values_0[int(3)] + half2(0.00558090209960938h)  * features_1->values_0[int(8)] - half2(0.00735092163085938h)  * features_1->values_0[int(9)] + half2(0.00690078735351562h)  * features_1->values_0[int(12)] + half2(0.0106201171875h)  * features_1->values_0[int(13)] + half2(0.00716400146484375h)  * features_1->values_0[int(14)] + half2(0.00545883178710938h)  * features_1->values_0[int(20)] - half2(0.00995635986328125h)  * features_1->values_0[int(23)] - half2(0.028564453125h)  * saturate(half2(10.1015625h)  + half2(1.6259765625h)  * features_1->values_0[int(8)] - half2(0.80126953125h)  * features_1->values_0[int(9)] + half2(1.3828125h)  * features_1->values_0[int(11)] - half2(2.06640625h)  * features_1->values_0[int(14)] + half2(0.9140625h)  * features_1->values_0[int(23)]) + half2(0.018524169921875h)  * h15_0 - half2(0.0160675048828125h)  * h17_0 + half2(0.031707763671875h)  * h19_0 + half2(0.016632080078125h)  * h21_0 - half2(0.012939453125h)  * h22_0), saturate(half2(0.75439453125h) ), saturate(half2(0.39990234375h) ), saturate(half2(-0.0263824462890625h) ), saturate(half2(0.199951171875h) ));
}

struct taakit_Blended_0
{
    taakit_Real4_0 color_7;
    taakit_Moments_0 moments_4;
    half2 share_0;
    half2 forgotten_0;
    half2 clipped_0;
};

half2 taakit_eased_0(half2 share_1)
{
    return share_1 * (half2(0.875h)  * share_1 + half2(0.125h) );
}

taakit_Real4_0 taakit_filterSteps_0(const taakit_History_0 thread* history_0, const taa)msl" R"msl(kit_Real4_0 thread* weights_0)
{
    taakit_Real4_0 _S354 = taakit_x2A_1(weights_0->x_0, &history_0->steps_0[int(0)]);
    taakit_Real4_0 _S355 = taakit_x2A_1(weights_0->y_0, &history_0->steps_0[int(1)]);
    thread taakit_Real4_0 _S356 = _S354;
    thread taakit_Real4_0 _S357 = _S355;
    taakit_Real4_0 _S358 = taakit_x2B_0(&_S356, &_S357);
    taakit_Real4_0 _S359 = taakit_x2A_1(weights_0->z_0, &history_0->steps_0[int(2)]);
    thread taakit_Real4_0 _S360 = _S358;
    thread taakit_Real4_0 _S361 = _S359;
    taakit_Real4_0 _S362 = taakit_x2B_0(&_S360, &_S361);
    taakit_Real4_0 _S363 = taakit_x2A_1(weights_0->w_0, &history_0->steps_0[int(3)]);
    thread taakit_Real4_0 _S364 = _S362;
    thread taakit_Real4_0 _S365 = _S363;
    taakit_Real4_0 _S366 = taakit_x2B_0(&_S364, &_S365);
    return _S366;
}

taakit_Blended_0 taakit_blend_0(uint _S367, const taakit_Filters_0 thread* _S368, const taakit_Neighbourhood_0 thread* _S369, const taakit_History_0 thread* _S370, const taakit_Geometry_0 thread* _S371, const taakit_Decision_0 thread* _S372, KernelContext_0 thread* kernelContext_20)
{
    half2 _S373 = half2(1.0h) ;
    half2 held_0 = clamp(_S373 / max((&_S370->moments_1)->uncertainty_0 * (&_S370->moments_1)->uncertainty_0, half2(0.00400161743164062h) ) - _S373, half2(0.0h) , half2(half(kernelContext_20->constants_0->historyLength_0 - 1.0f)) );
    half2 spared_0 = _S373 - _S372->forget_0;
    half2 kept_0 = spared_0 / (spared_0 + held_0 * _S372->forget_0 * (_S372->forget_0 + half2(0.0200042724609375h) ) + half2(0.00020003318786621h) );
    half2 fresh_1 = half2(0.998046875h)  * _S372->sampleWeight_0 * _S372->sampleWeight_0 + half2(0.00200080871582031h) ;
    half2 weight_0 = held_0 * kept_0;
    half2 weight_1;
    if(taakit_has_0(_S367, 18U))
    {
        weight_1 = weight_0 * ((_S373 - _S371->distrust_0) * fresh_1 / (weight_0 * _S371->distrust_0 + fresh_1));
    }
    else
    {
        weight_1 = weight_0;
    }
    half2 share_2 = clamp(fresh_1 / (weight_1 + fresh_1), half2(half(kernelContext_20->constants_0->leastShare_0)) , half2(1.0h) );
    taakit_Real4_0 _S374 = taakit_x2D_0(&_S369->mean_0, &_S370->color_5);
    half2 clip_2 = max(taakit_eased_0(_S372->clip_0), half2(half(kernelContext_20->constants_0->leastClip_0)) );
    half2 follow_2 = taakit_eased_0(_S372->follow_0);
    thread taakit_Real4_0 _S375 = _S374;
    taakit_Real4_0 _S376 = taakit_x2A_1(follow_2, &_S375);
    taakit_Real4_0 _S377 = taakit_clamp_0(&_S370->color_5, &_S369->low_2, &_S369->high_0);
    thread taakit_Real4_0 _S378 = _S377;
    taakit_Real4_0 _S379 = taakit_x2D_0(&_S378, &_S370->color_5);
    thread taakit_Real4_0 _S380 = _S379;
    taakit_Real4_0 _S381 = taakit_x2A_1(clip_2, &_S380);
    thread taakit_Real4_0 _S382 = _S376;
    thread taakit_Real4_0 _S383 = _S381;
    taakit_Real4_0 _S384 = taakit_x2B_0(&_S382, &_S383);
    half2 _S385 = half2(-1.5h)  * _S372->restore_0;
    thread taakit_Real4_0 _S386 = taakit_real4_0(_S371->blurX_0, _S371->blurX_0, _S371->blurY_0, _S371->blurY_0);
    taakit_Real4_0 _S387 = taakit_x2A_1(_S385, &_S386);
    half2 _S388 = taakit_upscaleOf_0(_S367, kernelContext_20);
    taakit_Real4_0 _S389 = taakit_blurWeights_0(_S368, _S388, _S371);
    thread taakit_Real4_0 _S390 = _S389;
    taakit_Real4_0 _S391 = taakit_x2A_1(follow_2, &_S390);
    thread taakit_Real4_0 _S392 = _S387;
    thread taakit_Real4_0 _S393 = _S391;
    taakit_Real4_0 _S394 = taakit_x2D_0(&_S392, &_S393);
    half2 predict_0 = min(_S373 - _S372->interpolate_0, weight_1);
    half2 _S395 = half2(2.0h) ;
    half2 _S396 = _S395 - _S395 * _S372->soften_0;
    taakit_Real4_0 _S397 = taakit_x2D_0(&_S369->sharp_0, &_S369->mean_0);
    thread taakit_Real4_0 _S398 = _S397;
    taakit_Real4_0 _S399 = taakit_x2A_1(_S396, &_S398);
    thread taakit_Real4_0 _S400 = _S374;
    thread taakit_Real4_0 _S401 = _S399;
    taakit_Real4_0 _S402 = taakit_x2B_0(&_S400, &_S401);
    taakit_Real4_0 _S403 = taakit_x2D_0(&_S369->centre_1, &_S369->sharp_0);
    thread taakit_Real4_0 _S404 = _S403;
    taakit_Real4_0 _S405 = taakit_x2A_1(predict_0, &_S404);
    thread taakit_Real4_0 _S406 = _S402;
    thread taakit_Real4_0 _S407 = _S405;
    taakit_Real4_0 _S408 = taakit_x2B_0(&_S406, &_S407);
    half2 _S409 = - predict_0;
    taakit_Real4_0 _S410 = taakit_predictionWeights_0(_S368, _S371);
    thread taakit_Real4_0 _S411 = _S410;
    taakit_Real4_0 _S412 = taakit_x2A_1(_S409, &_S411);
    half2 _S413 = _S373 - share_2;
    thread taakit_Real4_0 _S414 = _S384;
    taakit_Real4_0 _S415 = taakit_x2A_1(_S413, &_S414);
    thread taakit_Real4_0 _S416 = _S408;
    taakit_Real4_0 _S417 = taakit_x2A_1(share_2, &_S416);
    thread taakit_Real4_0 _S418 = _S415;
    thread taakit_Real4_0 _S419 = _S417;
    taakit_Real4_0 _S420 = taakit_x2B_0(&_S418, &_S419);
    thread taakit_Real4_0 _S421 = _S394;
    taakit_Real4_0 _S422 = taakit_x2A_1(_S413, &_S421);
    thread taakit_Real4_0 _S423 = _S412;
    taakit_Real4_0 _S424 = taakit_x2A_1(share_2, &_S423);
    thread taakit_Real4_0 _S425 = _S422;
    thread taakit_Real4_0 _S426 = _S424;
    taakit_Real4_0 _S427 = taakit_x2B_0(&_S425, &_S426);
    thread taakit_Real4_0 _S428 = _S427;
    taakit_Real4_0 _S429 = taakit_filterSteps_0(_S370, &_S428);
    thread taakit_Real4_0 _S430 = _S420;
    thread taakit_Real4_0 _S431 = _S429;
    taakit_Real4_0 _S432 = taakit_x2B_0(&_S430, &_S431);
    taakit_Real4_0 _S433 = taakit_x2A_1(half2(half(kernelContext_20->constants_0->dither_0 / 1024.0f)) , &_S370->color_5);
    thread taakit_Real4_0 _S434 = _S432;
    thread taakit_Real4_0 _S435 = _S433;
    taakit_Real4_0 _S436 = taakit_x2B_0(&_S434, &_S435);
    thread taakit_Blended_0 blended_0;
    taakit_Real4_0 _S437 = taakit_real4_1(half2(8192.0h) );
    thread taakit_Real4_0 _S438 = _S436;
    thread taakit_Real4_0 _S439 = _S437;
    taakit_Real4_0 _S440 = taakit_min_0(&_S438, &_S439);
    thread taakit_Real4_0 _S441 = _S440;
    taakit_Real4_0 _S442 = taakit_x2B_0(&_S370->color_5, &_S441);
    taakit_Real4_0 _S443 = taakit_min_0(&_S369->low_2, &_S370->color_5);
    taakit_Real4_0 _S444 = taakit_max_0(&_S369->high_0, &_S370->color_5);
    thread taakit_Real4_0 _S445 = _S442;
    thread taakit_Real4_0 _S446 = _S443;
    thread taakit_Real4_0 _S447 = _S444;
    taakit_Real4_0 _S448 = taakit_clamp_0(&_S445, &_S446, &_S447);
    (&blended_0)->color_7 = _S448;
    (&blended_0)->moments_4 = taakit_Moments_x24init_0(rsqrt(_S373 + weight_1 + fresh_1), mix((&_S370->moments_1)->translucency_0, _S369->translucency_2, share_2), mix((&_S370->moments_1)->memory0_0, _S372->target0_0, _S372->rate0_0), mix((&_S370->moments_1)->memory1_0, _S372->target1_0, _S372->rate1_0));
    (&blended_0)->share_0 = share_2;
    (&blended_0)->forgotten_0 = _S373 - kept_0;
    (&blended_0)->clipped_0 = clip_2;
    return blended_0;
}

float4 taakit_roundToHalf_0(float4 value_0)
{
    return abs(value_0);
}

bool taakit_overshoots_0(const taakit_Neighbourhood_0 thread* around_1, const taakit_History_0 thread* history_1, int lane_3)
{
    float4 _S449 = float4(float((&history_1->color_5)->x_0[lane_3]), float((&history_1->color_5)->y_0[lane_3]), float((&history_1->color_5)->z_0[lane_3]), float((&history_1->color_5)->w_0[lane_3]));
    bool _S450;
    if(any(_S449 > (float4(1.01999998092651367f)  * float4(float((&around_1->high_0)->x_0[lane_3]), float((&around_1->high_0)->y_0[lane_3]), float((&around_1->high_0)->z_0[lane_3]), float((&around_1->high_0)->w_0[lane_3])))))
    {
        _S450 = true;
    }
    else
    {
        _S450 = any(_S449 < (float4(0.98000001907348633f)  * float4(float((&around_1->low_2)->x_0[lane_3]), float((&around_1->low_2)->y_0[lane_3]), float((&around_1->low_2)->z_0[lane_3]), float((&around_1->low_2)->w_0[lane_3]))));
    }
    return _S450;
}

float taakit_opacityOf_0(const taakit_Neighbourhood_0 thread* around_2, const taakit_History_0 thread* history_2, const taakit_Blended_0 thread* blended_1, int lane_4)
{
    float opacity_0 = saturate(1.0f - float((&blended_1->moments_4)->translucency_0[lane_4]) / max(1.0f - mix(float((&history_2->color_5)->w_0[lane_4]), float((&around_2->sharp_0)->w_0[lane_4]), float(blended_1->share_0[lane_4])), 0.00100000004749745f));
    half _S451 = around_2->highAlpha_0[lane_4];
    bool unseen_0;
    if((around_2->highAlpha_0[lane_4]) < 0.0h)
    {
        unseen_0 = true;
    }
    else
    {
        bool _S452 = taakit_overshoots_0(around_2, history_2, lane_4);
        unseen_0 = _S452;
    }
    float _S453;
    if(unseen_0)
    {
        _S453 = opacity_0;
    }
    else
    {
        _S453 = clamp(opacity_0, float(around_2->lowAlpha_0[lane_4]), float(_S451));
    }
    return _S453;
}

taakit_Real4_0 taakit_texelOf_0(const taakit_Moments_0 thread* moments_5)
{
    return taakit_Real4_x24init_0(moments_5->uncertainty_0, moments_5->translucency_0, moments_5->memory0_0, moments_5->memory1_0);
}

taakit_Real4_0 taakit_texelOf_1(const taakit_Surface_0 thread* surface_2)
{
    return taakit_Real4_x24init_0(surface_2->level_0, surface_2->speed_0, surface_2->checkpoint_0, surface_2->mismatch_0);
}

float4 taakit_expand_0(bool _S454, float4 _S455, float _S456, KernelContext_0 thread* kernelContext_21)
{
    float white_1 = kernelContext_21->constants_0->white_0;
    float3 c_3 = _S455.xyz * float3(kernelContext_21->constants_0->workingUnscale_0) ;
    float3 c_4;
    if(_S454)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S457 = float4(c_4, 1.0f);
    float _S458 = _S455.w;
    bool plain_0;
    if((as_type<uint>((_S458 + _S456))) == 0U)
    {
        plain_0 = (taakit_largest_0((as_type<uint3>((c_3))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_8;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S459 = max(1.0f - _S458, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S459 - _S456);
        float share_3 = mix(1.0f, _S459, saturate(64.0f * alpha_0 / _S459));
        if(!_S454)
        {
            float3 _S460 = float3(share_3) ;
            c_4 = _S460 * taakit_expandAny_0(min(c_3 / _S460, float3(4.0f) ));
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S461 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S462;
        if(alpha_0 < 0.001953125f)
        {
            _S462 = 0.0f;
        }
        else
        {
            _S462 = alpha_0;
        }
        color_8 = float4(_S461, _S462);
    }
    else
    {
        color_8 = _S457;
    }
    return color_8;
}

float taakit_largest_2(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float taakit_compositorDepth_0(float4 _S463, float _S464, float _S465, KernelContext_0 thread* kernelContext_22)
{
    bool visible_0 = (max(taakit_largest_2(_S463.xyz), _S463.w)) > 0.000244140625f;
    bool _S466;
    if(_S464 == 0.0f)
    {
        _S466 = visible_0;
    }
    else
    {
        _S466 = false;
    }
    float nearness_2;
    if(_S466)
    {
        nearness_2 = max(_S465, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S464;
    }
    return (nearness_2 - kernelContext_22->constants_0->depthToNearness_0.y) * kernelContext_22->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Neighbourhood_0 thread* _S467, const taakit_History_0 thread* _S468, const taakit_Geometry_0 thread* _S469, const taakit_Blended_0 thread* _S470, int _S471, KernelContext_0 thread* kernelContext_23)
{
    float3 motion_6 = clamp(float3(_S469->motion_0[_S471], length(_S469->motion_0[_S471])) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) );
    half _S472 = _S469->keep_0[_S471];
    float _S473 = 1.0f - float(_S469->keep_0[_S471]);
    bool _S474 = taakit_overshoots_0(_S467, _S468, _S471);
    float _S475;
    if(_S474)
    {
        _S475 = float(_S470->clipped_0[_S471]);
    }
    else
    {
        _S475 = 0.0f;
    }
    float _S476;
    if(_S472 > 0.0h)
    {
        _S476 = float(_S470->forgotten_0[_S471]);
    }
    else
    {
        _S476 = 0.0f;
    }
    return float4(select(select(motion_6, float3(_S473, _S475, _S476), bool3(((kernelContext_23->constants_0->debugView_0) == 2U)) ), float3((1.0f - float(_S470->share_0[_S471]))) , bool3(((kernelContext_23->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_finish_0(uint _S477, const taakit_Neighbourhood_0 thread* _S478, const taakit_History_0 thread* _S479, const taakit_Geometry_0 thread* _S480, const taakit_Blended_0 thread* _S481, const taakit_Surface_0 thread* _S482, int _S483, KernelContext_0 thread* kernelContext_24)
{
    float4 _S484 = taakit_roundToHalf_0(float4(float((&_S481->color_7)->x_0[_S483]), float((&_S481->color_7)->y_0[_S483]), float((&_S481->color_7)->z_0[_S483]), float((&_S481->color_7)->w_0[_S483])));
    thread float4 color_9 = _S484;
    bool _S485;
    if((_S484.w) > 0.0f)
    {
        _S485 = true;
    }
    else
    {
        _S485 = ((&_S481->moments_4)->translucency_0[_S483]) > 0.0h;
    }
    if(_S485)
    {
        _S485 = true;
    }
    else
    {
        _S485 = (_S478->lowAlpha_0[_S483]) < 1.0h;
    }
    float translucency_4;
    if(_S485)
    {
        float3 brightest_0 = max(float3(float((&_S478->high_0)->x_0[_S483]), float((&_S478->high_0)->y_0[_S483]), float((&_S478->high_0)->z_0[_S483])), float3(float((&_S479->color_5)->x_0[_S483]), float((&_S479->color_5)->y_0[_S483]), float((&_S479->color_5)->z_0[_S483])) / float3(max(1.0f - float((&_S479->color_5)->w_0[_S483]), 0.00100000004749745f)) );
        color_9.w = min(color_9.w, 1.0f);
        color_9.xyz = min(color_9.xyz, taakit_roundToHalf_0(float4(float3((1.0f - color_9.w))  * brightest_0, 0.0f)).xyz);
        float _S486 = 1.0f - color_9.w;
        float _S487 = taakit_opacityOf_0(_S478, _S479, _S481, _S483);
        translucency_4 = _S486 * (1.0f - _S487);
    }
    else
    {
        translucency_4 = 0.0f;
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_4 = color_9;
    taakit_Real4_0 _S488 = taakit_texelOf_0(&_S481->moments_4);
    (&resolved_0)->moments_0 = float4(float(_S488.x_0[_S483]), float(_S488.y_0[_S483]), float(_S488.z_0[_S483]), float(_S488.w_0[_S483]));
    (&resolved_0)->moments_0.y = translucency_4;
    (&resolved_0)->moments_0 = (&resolved_0)->moments_0 + float4((kernelContext_24->constants_0->dither_0 * 0.00384313729591668f)) ;
    taakit_Real4_0 _S489 = taakit_texelOf_1(_S482);
    (&resolved_0)->surface_0 = float4(float(_S489.x_0[_S483]), float(_S489.y_0[_S483]), float(_S489.z_0[_S483]), float(_S489.w_0[_S483]));
    float4 _S490 = taakit_expand_0(taakit_has_0(_S477, 32U), color_9, translucency_4, kernelContext_24);
    (&resolved_0)->output_1 = _S490;
    float _S491 = taakit_compositorDepth_0(_S490, taakit_nearnessOf_0(_S480->centreDepth_0[_S483]), taakit_nearnessOf_0(_S480->nearestDepth_0[_S483]), kernelContext_24);
    (&resolved_0)->depth_1 = _S491;
    if(taakit_has_0(_S477, 64U))
    {
        float4 _S492 = taakit_debugColor_0(_S478, _S479, _S480, _S481, _S483, kernelContext_24);
        (&resolved_0)->output_1 = _S492;
    }
    return resolved_0;
}

void taakit_resolve_0(uint _S493, texture2d<float, access::sample> _S494, texture2d<float, access::sample> _S495, texture2d<float, access::sample> _S496, texture2d<float, access::sample> _S497, texture2d<float, access::sample> _S498, packed_float4 device* _S499, sampler _S500, const TileSamples_0 thread* _S501, const array<taakit_Footprint_0, int(2)> thread* _S502, array<taakit_Resolved_0, int(2)> thread* _S503, KernelContext_0 thread* kernelContext_25)
{
    taakit_Filters_0 _S504 = taakit_FastNetwork_filters_0();
    thread taakit_Geometry_0 geometry_2;
    taakit_History_0 _S505 = taakit_reproject_0(_S493, _S494, _S495, _S496, _S497, _S498, _S499, _S500, _S501, _S502, &geometry_2, kernelContext_25);
    taakit_SampledColors_0 _S506 = taakit_sampledColors_0(_S501, _S502, kernelContext_25);
    half2 x_5)msl" R"msl( = _S506.offsetX_0;
    taakit_Real4_0 wide_0 = taakit_sides_0(_S506.offsetX_0, _S506.offsetY_0, _S504.meanWidth_0 + _S504.meanGrowth_0 * (x_5 * x_5), _S504.meanWidth_0 + _S504.meanGrowth_0 * (_S506.offsetY_0 * _S506.offsetY_0));
    half2 _S507 = abs(_S506.offsetX_0);
    half2 _S508 = abs(_S506.offsetY_0);
    taakit_Real4_0 narrow_0 = taakit_sides_0(_S506.offsetX_0, _S506.offsetY_0, (_S504.sharpSlope_0 + _S504.sharpCurve_0 * _S507) * _S507, (_S504.sharpSlope_0 + _S504.sharpCurve_0 * _S508) * _S508);
    half2 _S509 = half2(1.0h) ;
    half2 _S510 = _S509 - wide_0.x_0 - wide_0.y_0;
    half2 _S511 = _S509 - wide_0.z_0 - wide_0.w_0;
    half2 sharpCentre_0 = _S509 - narrow_0.x_0 - narrow_0.y_0 - narrow_0.z_0 - narrow_0.w_0;
    thread taakit_Real4_0 _S512 = _S506.colors_0[int(4)];
    taakit_Real4_0 _S513 = taakit_withEmptiness_0(&_S512);
    half2 _S514 = _S510 + _S511 - _S509;
    thread taakit_Real4_0 _S515 = _S513;
    taakit_Real4_0 _S516 = taakit_x2A_1(_S514, &_S515);
    thread taakit_Real4_0 _S517 = _S513;
    taakit_Real4_0 _S518 = taakit_x2A_1(sharpCentre_0, &_S517);
    half2 lowAlpha_2 = abs(_S506.colors_0[int(4)].w_0);
    half2 _S519 = sharpCentre_0 * (_S509 - lowAlpha_2);
    thread taakit_Real4_0 _S520 = _S506.colors_0[int(1)];
    taakit_Real4_0 _S521 = taakit_withEmptiness_0(&_S520);
    thread taakit_Real4_0 _S522 = _S521;
    taakit_Real4_0 _S523 = taakit_x2A_1(wide_0.z_0, &_S522);
    thread taakit_Real4_0 _S524 = _S516;
    thread taakit_Real4_0 _S525 = _S523;
    taakit_Real4_0 _S526 = taakit_x2B_0(&_S524, &_S525);
    thread taakit_Real4_0 _S527 = _S506.colors_0[int(4)];
    thread taakit_Real4_0 _S528 = _S506.colors_0[int(1)];
    taakit_Real4_0 _S529 = taakit_min_0(&_S527, &_S528);
    thread taakit_Real4_0 _S530 = _S506.colors_0[int(4)];
    thread taakit_Real4_0 _S531 = _S506.colors_0[int(1)];
    taakit_Real4_0 _S532 = taakit_max_0(&_S530, &_S531);
    half2 _S533 = abs(_S506.colors_0[int(1)].w_0);
    half2 _S534 = min(lowAlpha_2, _S533);
    thread taakit_Real4_0 _S535 = _S521;
    taakit_Real4_0 _S536 = taakit_x2A_1(narrow_0.z_0, &_S535);
    thread taakit_Real4_0 _S537 = _S518;
    thread taakit_Real4_0 _S538 = _S536;
    taakit_Real4_0 _S539 = taakit_x2B_0(&_S537, &_S538);
    half2 translucency_5 = _S519 + narrow_0.z_0 * (_S509 - _S533);
    thread taakit_Real4_0 _S540 = _S506.colors_0[int(3)];
    taakit_Real4_0 _S541 = taakit_withEmptiness_0(&_S540);
    thread taakit_Real4_0 _S542 = _S541;
    taakit_Real4_0 _S543 = taakit_x2A_1(wide_0.x_0, &_S542);
    thread taakit_Real4_0 _S544 = _S526;
    thread taakit_Real4_0 _S545 = _S543;
    taakit_Real4_0 _S546 = taakit_x2B_0(&_S544, &_S545);
    thread taakit_Real4_0 _S547 = _S529;
    thread taakit_Real4_0 _S548 = _S506.colors_0[int(3)];
    taakit_Real4_0 _S549 = taakit_min_0(&_S547, &_S548);
    thread taakit_Real4_0 _S550 = _S532;
    thread taakit_Real4_0 _S551 = _S506.colors_0[int(3)];
    taakit_Real4_0 _S552 = taakit_max_0(&_S550, &_S551);
    half2 _S553 = abs(_S506.colors_0[int(3)].w_0);
    half2 _S554 = min(_S534, _S553);
    thread taakit_Real4_0 _S555 = _S541;
    taakit_Real4_0 _S556 = taakit_x2A_1(narrow_0.x_0, &_S555);
    thread taakit_Real4_0 _S557 = _S539;
    thread taakit_Real4_0 _S558 = _S556;
    taakit_Real4_0 _S559 = taakit_x2B_0(&_S557, &_S558);
    half2 translucency_6 = translucency_5 + narrow_0.x_0 * (_S509 - _S553);
    thread taakit_Real4_0 _S560 = _S506.colors_0[int(5)];
    taakit_Real4_0 _S561 = taakit_withEmptiness_0(&_S560);
    thread taakit_Real4_0 _S562 = _S561;
    taakit_Real4_0 _S563 = taakit_x2A_1(wide_0.y_0, &_S562);
    thread taakit_Real4_0 _S564 = _S546;
    thread taakit_Real4_0 _S565 = _S563;
    taakit_Real4_0 _S566 = taakit_x2B_0(&_S564, &_S565);
    thread taakit_Real4_0 _S567 = _S549;
    thread taakit_Real4_0 _S568 = _S506.colors_0[int(5)];
    taakit_Real4_0 _S569 = taakit_min_0(&_S567, &_S568);
    thread taakit_Real4_0 _S570 = _S552;
    thread taakit_Real4_0 _S571 = _S506.colors_0[int(5)];
    taakit_Real4_0 _S572 = taakit_max_0(&_S570, &_S571);
    half2 _S573 = abs(_S506.colors_0[int(5)].w_0);
    half2 _S574 = min(_S554, _S573);
    thread taakit_Real4_0 _S575 = _S561;
    taakit_Real4_0 _S576 = taakit_x2A_1(narrow_0.y_0, &_S575);
    thread taakit_Real4_0 _S577 = _S559;
    thread taakit_Real4_0 _S578 = _S576;
    taakit_Real4_0 _S579 = taakit_x2B_0(&_S577, &_S578);
    half2 translucency_7 = translucency_6 + narrow_0.y_0 * (_S509 - _S573);
    thread taakit_Real4_0 _S580 = _S506.colors_0[int(7)];
    taakit_Real4_0 _S581 = taakit_withEmptiness_0(&_S580);
    thread taakit_Real4_0 _S582 = _S581;
    taakit_Real4_0 _S583 = taakit_x2A_1(wide_0.w_0, &_S582);
    thread taakit_Real4_0 _S584 = _S566;
    thread taakit_Real4_0 _S585 = _S583;
    taakit_Real4_0 _S586 = taakit_x2B_0(&_S584, &_S585);
    thread taakit_Real4_0 _S587 = _S569;
    thread taakit_Real4_0 _S588 = _S506.colors_0[int(7)];
    taakit_Real4_0 _S589 = taakit_min_0(&_S587, &_S588);
    thread taakit_Real4_0 _S590 = _S572;
    thread taakit_Real4_0 _S591 = _S506.colors_0[int(7)];
    taakit_Real4_0 _S592 = taakit_max_0(&_S590, &_S591);
    half2 _S593 = abs(_S506.colors_0[int(7)].w_0);
    half2 _S594 = min(_S574, _S593);
    thread taakit_Real4_0 _S595 = _S581;
    taakit_Real4_0 _S596 = taakit_x2A_1(narrow_0.w_0, &_S595);
    thread taakit_Real4_0 _S597 = _S579;
    thread taakit_Real4_0 _S598 = _S596;
    taakit_Real4_0 _S599 = taakit_x2B_0(&_S597, &_S598);
    half2 translucency_8 = translucency_7 + narrow_0.w_0 * (_S509 - _S593);
    taakit_Real4_0 _S600 = taakit_real4_0(_S589.x_0, _S589.y_0, _S589.z_0, saturate(- _S592.w_0));
    taakit_Real4_0 _S601 = taakit_real4_0(_S592.x_0, _S592.y_0, _S592.z_0, saturate(- _S589.w_0));
    thread taakit_Real4_0 _S602 = _S513;
    thread taakit_Real4_0 _S603 = _S599;
    thread taakit_Real4_0 _S604 = _S586;
    thread taakit_Real4_0 _S605 = _S600;
    thread taakit_Real4_0 _S606 = _S601;
    taakit_Neighbourhood_0 _S607 = taakit_Neighbourhood_x24init_0(&_S602, &_S603, &_S604, &_S605, &_S606, translucency_8, _S594, _S592.w_0);
    thread taakit_Neighbourhood_0 _S608 = _S607;
    thread taakit_Geometry_0 _S609 = geometry_2;
    taakit_Surface_0 _S610 = taakit_updateSurface_0(&_S608, &_S609, kernelContext_25);
    thread taakit_Filters_0 _S611 = _S504;
    thread taakit_Neighbourhood_0 _S612 = _S607;
    thread taakit_History_0 _S613 = _S505;
    thread taakit_Geometry_0 _S614 = geometry_2;
    taakit_Features_0 _S615 = taakit_describe_0(_S493, &_S611, &_S612, &_S613, &_S614, _S610.mismatch_0, kernelContext_25);
    thread taakit_Features_0 _S616 = _S615;
    taakit_Decision_0 _S617 = taakit_FastNetwork_decide_0(&_S616);
    thread taakit_Filters_0 _S618 = _S504;
    thread taakit_Neighbourhood_0 _S619 = _S607;
    thread taakit_History_0 _S620 = _S505;
    thread taakit_Geometry_0 _S621 = geometry_2;
    thread taakit_Decision_0 _S622 = _S617;
    taakit_Blended_0 _S623 = taakit_blend_0(_S493, &_S618, &_S619, &_S620, &_S621, &_S622, kernelContext_25);
    thread taakit_Neighbourhood_0 _S624 = _S607;
    thread taakit_History_0 _S625 = _S505;
    thread taakit_Geometry_0 _S626 = geometry_2;
    thread taakit_Blended_0 _S627 = _S623;
    thread taakit_Surface_0 _S628 = _S610;
    taakit_Resolved_0 _S629 = taakit_finish_0(_S493, &_S624, &_S625, &_S626, &_S627, &_S628, int(0), kernelContext_25);
    (*_S503)[int(0)] = _S629;
    thread taakit_Neighbourhood_0 _S630 = _S607;
    thread taakit_History_0 _S631 = _S505;
    thread taakit_Geometry_0 _S632 = geometry_2;
    thread taakit_Blended_0 _S633 = _S623;
    thread taakit_Surface_0 _S634 = _S610;
    taakit_Resolved_0 _S635 = taakit_finish_0(_S493, &_S630, &_S631, &_S632, &_S633, &_S634, int(1), kernelContext_25);
    (*_S503)[int(1)] = _S635;
    return;
}

constant uint fc_features_2 [[function_constant(0)]];
constant uint features_2 = is_function_constant_defined(fc_features_2) ? fc_features_2 : 0U;
void resolveSamples_0(const TileSamples_0 thread* samples_4, const array<taakit_Footprint_0, int(2)> thread* footprints_1, array<taakit_Resolved_0, int(2)> thread* resolved_1, KernelContext_0 thread* kernelContext_26)
{
    taakit_resolve_0(features_2, kernelContext_26->velocity_0, kernelContext_26->reactive_0, kernelContext_26->historyColor_0, kernelContext_26->historyMoments_0, kernelContext_26->historyMoments_0, kernelContext_26->previousRateMap_0, kernelContext_26->linearSampler_0, samples_4, footprints_1, resolved_1, kernelContext_26);
    return;
}

int2 cornerOf_0(uint2 group_0)
{
    return int2(group_0) * int2(int(16), int(16));
}

bool sharesAxes_0()
{
    return false;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_2, int2 centre_3, float2 offset_3)
{
    thread taakit_Footprint_0 _S636;
    (&_S636)->screen_0 = screen_1;
    (&_S636)->size_0 = size_2;
    (&_S636)->centre_0 = centre_3;
    (&_S636)->offset_0 = offset_3;
    return _S636;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_6, float4 y_5, float2 position_5)
{
    float2 cell_1 = clamp(position_5 * float2(x_6.x, y_5.x), float2(0.0f) , float2(x_6.y, y_5.y));
    float4 _S637 = float4(*(table_1+uint(floor(cell_1.x) + x_6.z))) ;
    float4 _S638 = float4(*(table_1+uint(floor(cell_1.y) + y_5.z))) ;
    float2 beyond_1 = position_5 - float2(_S637.x, _S638.x);
    thread taakit_Mapped_0 mapped_1;
    float _S639;
    if((beyond_1.x) < 0.0f)
    {
        _S639 = _S637.z;
    }
    else
    {
        _S639 = _S637.w;
    }
    float _S640;
    if((beyond_1.y) < 0.0f)
    {
        _S640 = _S638.z;
    }
    else
    {
        _S640 = _S638.w;
    }
    float2 _S641 = float2(_S639, _S640);
    (&mapped_1)->slope_0 = _S641;
    (&mapped_1)->position_3 = float2(_S637.y, _S638.y) + beyond_1 * _S641;
    return mapped_1;
}

taakit_Footprint_0 taakit_locate_0(uint _S642, packed_float4 device* _S643, int2 _S644, KernelContext_0 thread* kernelContext_27)
{
    float2 _S645 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S644) + _S645, float2(1.0f) , _S644 + kernelContext_27->constants_0->jitterWhole_0, kernelContext_27->constants_0->jitterRest_0);
    if(!taakit_has_0(_S642, 3U))
    {
        return footprint_1;
    }
    float2 _S646 = kernelContext_27->constants_0->jitter_0;
    float2 _S647 = (&footprint_1)->screen_0 * kernelContext_27->constants_0->inputPerOutput_0 + kernelContext_27->constants_0->jitter_0;
    float2 position_6;
    if(taakit_has_0(_S642, 2U))
    {
        taakit_Mapped_0 _S648 = taakit_mapThrough_1(_S643, kernelContext_27->constants_0->toScreenX_0, kernelContext_27->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S648.position_3;
        (&footprint_1)->size_0 = _S648.slope_0;
        position_6 = taakit_mapThrough_1(_S643, kernelContext_27->constants_0->toPhysicalX_0, kernelContext_27->constants_0->toPhysicalY_0, _S648.position_3 + _S646).position_3;
    }
    else
    {
        position_6 = _S647;
    }
    float2 whole_0 = floor(position_6 + float2(0.00390625f) );
    (&footprint_1)->centre_0 = int2(whole_0);
    (&footprint_1)->offset_0 = position_6 - whole_0 - _S645;
    return footprint_1;
}

taakit_Footprint_0 locateInGroup_0(int2 corner_0, int2 local_0, KernelContext_0 thread* kernelContext_28)
{
    if(!sharesAxes_0())
    {
        taakit_Footprint_0 _S649 = taakit_locate_0(features_2, kernelContext_28->rateMap_0, corner_0 + local_0, kernelContext_28);
        return _S649;
    }
    return taakit_Footprint_x24init_0(float2((*kernelContext_28->tileAxes_0)[local_0.x].x, (*kernelContext_28->tileAxes_0)[int(16) + local_0.y].x), float2((*kernelContext_28->tileAxes_0)[local_0.x].y, (*kernelContext_28->tileAxes_0)[int(16) + local_0.y].y), int2(float2((*kernelContext_28->tileAxes_0)[local_0.x].z, (*kernelContext_28->tileAxes_0)[int(16) + local_0.y].z)), float2((*kernelContext_28->tileAxes_0)[local_0.x].w, (*kernelContext_28->tileAxes_0)[int(16) + local_0.y].w));
}

struct Tile_0
{
    int2 first_2;
    int2 extent_0;
    int2 corner_1;
};

Tile_0 Tile_x24init_0(int2 first_3, int2 extent_1, int2 corner_2)
{
    thread Tile_0 _S650;
    (&_S650)->first_2 = first_3;
    (&_S650)->extent_0 = extent_1;
    (&_S650)->corner_1 = corner_2;
    return _S650;
}

uint touchLaterReads_0(int2 corner_3, int2 inputCorner_0, int thread_0, KernelContext_0 thread* kernelContext_29)
{
    int part_0 = thread_0 / int(32);
    int2 local_1 = int2(thread_0 % int(4) * int(4) + part_0 % int(2) * int(2), thread_0 / int(4) % int(8) * int(2));
    int3 texel_2 = int3(min(corner_3 + local_1, int2(kernelContext_29->constants_0->lastHistory_0)), int(0));
    uint touched_0;
    if(part_0 < int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_29->historyColor_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    else
    {
        touched_0 = 0U;
    }
    if(part_0 == int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_29->historyMoments_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    bool _S651;
    if(part_0 == int(3))
    {
        _S651 = taakit_has_0(features_2, 4U);
    }
    else
    {
        _S651 = false;
    }
    if(_S651)
    {
        int3 _S652 = int3(min(inputCorner_0 + local_1, kernelContext_29->constants_0->lastInput_0) + kernelContext_29->constants_0->velocityOrigin_0, int(0));
        touched_0 = (as_type<uint>((((kernelContext_29->velocity_0).read(vec<uint,2>(((_S652)).xy), uint(((_S652)).z)).xy).x)));
    }
    return touched_0;
}

float4 taakit_compressBits_0(bool _S653, uint4 _S654, KernelContext_0 thread* kernelContext_30)
{
    float white_2 = kernelContext_30->constants_0->white_0;
    uint3 _S655 = _S654.xyz;
    float3 color_10 = (as_type<float3>((_S655)));
    float3 _S656 = float3(kernelContext_30->constants_0->workingScale_0) ;
    float3 _S657 = _S656 * color_10;
    float3 _S658;
    if(_S653)
    {
        _S658 = float3(white_2) ;
    }
    else
    {
        _S658 = float3(white_2)  + color_10;
    }
    float4 _S659 = float4(_S657 / _S658, 1.0f);
    uint _S660 = taakit_largest_0(_S655);
    float alpha_1;
    if(_S653)
    {
        alpha_1 = white_2;
    }
    else
    {
        alpha_1 = 8.0f * white_2;
    }
    bool _S661;
    if(_S660 > (as_type<uint>((min(alpha_1, 65504.0f)))))
    {
        _S661 = true;
    }
    else
    {
        _S661 = (_S654.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S661)
    {
        float3 c_6 = float3(taakit_sanitizeBits_0(_S654.x, 65504.0f), taakit_sanitizeBits_0(_S654.y, 65504.0f), taakit_sanitizeBits_0(_S654.z, 65504.0f)) / float3(white_2) ;
        uint _S662 = _S654.w;
        if((_S662 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S662, 1.0f);
        }
        if(_S653)
        {
            _S658 = c_6;
        }
        else
        {
            _S658 = taakit_compressAny_0(c_6);
        }
        float3 _S663 = min(_S656 * _S658, float3(4096.0f) );
        if((max(taakit_largest_2(c_6), alpha_1)) > 0.0f)
        {
        }
        else
        {
            alpha_1 = -1.0f;
        }
        compressed_0 = float4(_S663, alpha_1);
    }
    else
    {
        compressed_0 = _S659;
    }
    return compressed_0;
}

uint taakit_depthToNearnessBits_0(uint _S664, KernelContext_0 thread* kernelContext_31)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S664))) * kernelContext_31->constants_0->depthToNearness_0.x + kernelContext_31->constants_0->depthToNearness_0.y)));
    uint _S665;
    if(((_S664 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S665 = 0U;
    }
    else
    {
        _S665 = nearness_3;
    }
    return _S665;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S666, int2 _S667, uint4 _S668, uint _S669, KernelContext_0 thread* kernelContext_32)
{
    thread taaki)msl" R"msl(t_Texel_0 made_0;
    float4 _S670 = taakit_compressBits_0(taakit_has_0(_S666, 32U), _S668, kernelContext_32);
    (&made_0)->color_1 = half4(_S670);
    uint _S671 = taakit_depthToNearnessBits_0(_S669, kernelContext_32);
    (&made_0)->depthKey_0 = (_S671 & 4294966272U) | uint(_S667.x + int(32) * _S667.y);
    return made_0;
}

Tile_0 loadTile_0(int2 corner_4, int thread_1, KernelContext_0 thread* kernelContext_33)
{
    bool _S672;
    int _S673;
    bool _S674;
    int _S675;
    bool _S676;
    if(sharesAxes_0())
    {
        bool _S677 = thread_1 < int(16);
        if(_S677)
        {
            taakit_Footprint_0 _S678 = taakit_locate_0(features_2, kernelContext_33->rateMap_0, corner_4 + int2(thread_1) , kernelContext_33);
            (*kernelContext_33->tileAxes_0)[thread_1] = float4(_S678.screen_0.x, _S678.size_0.x, float(_S678.centre_0.x), _S678.offset_0.x);
            if(_S677)
            {
                (*kernelContext_33->tileAxes_0)[int(16) + thread_1] = float4(_S678.screen_0.y, _S678.size_0.y, float(_S678.centre_0.y), _S678.offset_0.y);
            }
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
    }
    int2 _S679 = int2(int(0)) ;
    taakit_Footprint_0 _S680 = locateInGroup_0(corner_4, _S679, kernelContext_33);
    int2 _S681 = int2(int(2)) ;
    thread Tile_0 tile_0 = Tile_x24init_0(_S680.centre_0 - int2(int(1)) , int2(int(16), int(16)) + _S681, _S679);
    int2 _S682 = taakit_clampToInput_0((&tile_0)->first_2, kernelContext_33);
    (&tile_0)->corner_1 = _S682;
    if(taakit_has_0(features_2, 3U))
    {
        taakit_Footprint_0 _S683 = locateInGroup_0(corner_4, (&tile_0)->extent_0 - int2(int(3)) , kernelContext_33);
        (&tile_0)->extent_0 = min(_S683.centre_0 + _S681 - (&tile_0)->first_2, (&tile_0)->extent_0);
    }
    int _S684 = (&tile_0)->extent_0.x * (&tile_0)->extent_0.y;
    int _S685 = int(6.5536e+04f / float((&tile_0)->extent_0.x)) + int(2);
    uint _S686 = touchLaterReads_0(corner_4, (&tile_0)->corner_1, thread_1, kernelContext_33);
    thread array<int2, int(3)> places_0;
    places_0[int(0)] = _S679;
    places_0[int(1)] = _S679;
    places_0[int(2)] = _S679;
    uint4 _S687 = uint4(0U) ;
    thread array<uint4, int(3)> colors_3;
    colors_3[int(0)] = _S687;
    colors_3[int(1)] = _S687;
    colors_3[int(2)] = _S687;
    thread array<uint, int(3)> depths_0;
    depths_0[int(0)] = 0U;
    depths_0[int(1)] = 0U;
    depths_0[int(2)] = 0U;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S688 = thread_1 >= _S684;
                _S672 = _S688;
                if(_S688)
                {
                    break;
                }
                int row_0 = (thread_1 * _S685) >> 16U;
                int2 _S689 = taakit_clampToInput_0((&tile_0)->first_2 + int2(thread_1 - row_0 * (&tile_0)->extent_0.x, row_0), kernelContext_33);
                places_0[int(0)] = _S689 - (&tile_0)->corner_1;
                int3 _S690 = int3(_S689 + kernelContext_33->constants_0->colorOrigin_0, int(0));
                colors_3[int(0)] = (as_type<uint4>((((kernelContext_33->color_0).read(vec<uint,2>(((_S690)).xy), uint(((_S690)).z))))));
                int3 _S691 = int3(_S689 + kernelContext_33->constants_0->depthOrigin_0, int(0));
                depths_0[int(0)] = (as_type<uint>((((kernelContext_33->depth_0).read(vec<uint,2>(((_S691)).xy), uint(((_S691)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_2 = thread_1 + int(128);
                _S673 = at_2;
                bool _S692 = at_2 >= _S684;
                _S674 = _S692;
                if(_S692)
                {
                    break;
                }
                int row_1 = (at_2 * _S685) >> 16U;
                int2 _S693 = taakit_clampToInput_0((&tile_0)->first_2 + int2(at_2 - row_1 * (&tile_0)->extent_0.x, row_1), kernelContext_33);
                places_0[int(1)] = _S693 - (&tile_0)->corner_1;
                int3 _S694 = int3(_S693 + kernelContext_33->constants_0->colorOrigin_0, int(0));
                colors_3[int(1)] = (as_type<uint4>((((kernelContext_33->color_0).read(vec<uint,2>(((_S694)).xy), uint(((_S694)).z))))));
                int3 _S695 = int3(_S693 + kernelContext_33->constants_0->depthOrigin_0, int(0));
                depths_0[int(1)] = (as_type<uint>((((kernelContext_33->depth_0).read(vec<uint,2>(((_S695)).xy), uint(((_S695)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_3 = thread_1 + int(256);
                _S675 = at_3;
                bool _S696 = at_3 >= _S684;
                _S676 = _S696;
                if(_S696)
                {
                    break;
                }
                int row_2 = (at_3 * _S685) >> 16U;
                int2 _S697 = taakit_clampToInput_0((&tile_0)->first_2 + int2(at_3 - row_2 * (&tile_0)->extent_0.x, row_2), kernelContext_33);
                places_0[int(2)] = _S697 - (&tile_0)->corner_1;
                int3 _S698 = int3(_S697 + kernelContext_33->constants_0->colorOrigin_0, int(0));
                colors_3[int(2)] = (as_type<uint4>((((kernelContext_33->color_0).read(vec<uint,2>(((_S698)).xy), uint(((_S698)).z))))));
                int3 _S699 = int3(_S697 + kernelContext_33->constants_0->depthOrigin_0, int(0));
                depths_0[int(2)] = (as_type<uint>((((kernelContext_33->depth_0).read(vec<uint,2>(((_S699)).xy), uint(((_S699)).z)).x))));
                break;
            }
            break;
        }
        break;
    }
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                if(_S672)
                {
                    break;
                }
                taakit_Texel_0 _S700 = taakit_makeTexel_0(features_2, places_0[int(0)], colors_3[int(0)], depths_0[int(0)], kernelContext_33);
                (*kernelContext_33->tileColor_0)[thread_1] = _S700.color_1;
                (*kernelContext_33->tileDepthKey_0)[thread_1] = _S700.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S674)
                {
                    break;
                }
                taakit_Texel_0 _S701 = taakit_makeTexel_0(features_2, places_0[int(1)], colors_3[int(1)], depths_0[int(1)], kernelContext_33);
                (*kernelContext_33->tileColor_0)[_S673] = _S701.color_1;
                (*kernelContext_33->tileDepthKey_0)[_S673] = _S701.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S676)
                {
                    break;
                }
                taakit_Texel_0 _S702 = taakit_makeTexel_0(features_2, places_0[int(2)], colors_3[int(2)], depths_0[int(2)], kernelContext_33);
                (*kernelContext_33->tileColor_0)[_S675] = _S702.color_1;
                (*kernelContext_33->tileDepthKey_0)[_S675] = _S702.depthKey_0;
                break;
            }
            break;
        }
        break;
    }
    if(_S686 == 2143363909U)
    {
        (*kernelContext_33->tileDepthKey_0)[int(324)] = _S686;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    return tile_0;
}

int2 localTexel_0(uint thread_2, int index_4)
{
    return int2(int((thread_2 & 7U) | ((thread_2 >> 2U) & 8U)), int(((thread_2 >> 3U) & 3U) | ((thread_2 >> 4U) & 4U)) + index_4 * int(8));
}

TileSamples_0 TileSamples_x24init_0(const array<int, int(2)> thread* starts_1, int stride_1, int2 first_4)
{
    thread TileSamples_0 _S703;
    (&_S703)->starts_0 = *starts_1;
    (&_S703)->stride_0 = stride_1;
    (&_S703)->first_0 = first_4;
    return _S703;
}

TileSamples_0 Tile_samplesAt_0(const Tile_0 thread* this_3, const array<taakit_Footprint_0, int(2)> thread* footprints_2)
{
    int2 _S704 = this_3->extent_0;
    int _S705 = this_3->extent_0.x;
    thread array<int, int(2)> _S706;
    _S706[int(0)] = int(0);
    _S706[int(1)] = int(0);
    TileSamples_0 _S707 = TileSamples_x24init_0(&_S706, _S705, this_3->corner_1);
    thread TileSamples_0 samples_5 = _S707;
    int2 _S708 = int2(int(1)) ;
    int2 _S709 = this_3->first_2;
    int2 place_0 = (&(*footprints_2)[int(0)])->centre_0 - _S708 - this_3->first_2;
    bool _S710 = taakit_has_0(features_2, 3U);
    int2 place_1;
    if(_S710)
    {
        place_1 = clamp(place_0, int2(int(0)) , _S704 - int2(int(3)) );
    }
    else
    {
        place_1 = place_0;
    }
    (&samples_5)->starts_0[int(0)] = place_1.y * _S705 + place_1.x;
    int2 place_2 = (&(*footprints_2)[int(1)])->centre_0 - _S708 - _S709;
    if(_S710)
    {
        place_1 = clamp(place_2, int2(int(0)) , _S704 - int2(int(3)) );
    }
    else
    {
        place_1 = place_2;
    }
    (&samples_5)->starts_0[int(1)] = place_1.y * _S705 + place_1.x;
    return samples_5;
}

bool inOutput_0(int2 texel_3, KernelContext_0 thread* kernelContext_34)
{
    bool _S711;
    if((texel_3.x) < (kernelContext_34->constants_0->outputSize_0.x))
    {
        _S711 = (texel_3.y) < (kernelContext_34->constants_0->outputSize_0.y);
    }
    else
    {
        _S711 = false;
    }
    return _S711;
}

void store_0(int2 texel_4, const taakit_Resolved_0 thread* resolved_2, KernelContext_0 thread* kernelContext_35)
{
    bool _S712 = inOutput_0(texel_4, kernelContext_35);
    if(!_S712)
    {
        return;
    }
    if(!taakit_has_0(features_2, 128U))
    {
        kernelContext_35->output_0.write(resolved_2->output_1,uint2(texel_4 + kernelContext_35->constants_0->outputOrigin_0));
    }
    uint2 _S713 = uint2(texel_4);
    kernelContext_35->nextColor_0.write(resolved_2->color_4,_S713);
    kernelContext_35->nextMoments_0.write(resolved_2->moments_0,_S713);
    return;
}

[[kernel]] void computeMain(uint3 sv_groupthreadid_0 [[thread_position_in_threadgroup]], uint3 group_1 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> color_11 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], texture2d<float, access::sample> reactive_3 [[texture(3)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_1 [[sampler(0)]], texture2d<float, access::write> output_2 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]], texture2d<float, access::write> nextMoments_1 [[texture(9)]])
{
    thread KernelContext_0 kernelContext_36;
    (&kernelContext_36)->constants_0 = constants_1;
    (&kernelContext_36)->rateMap_0 = rateMap_1;
    (&kernelContext_36)->historyColor_0 = historyColor_1;
    (&kernelContext_36)->historyMoments_0 = historyMoments_1;
    (&kernelContext_36)->velocity_0 = velocity_1;
    (&kernelContext_36)->color_0 = color_11;
    (&kernelContext_36)->depth_0 = depth_2;
    (&kernelContext_36)->reactive_0 = reactive_3;
    (&kernelContext_36)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_36)->linearSampler_0 = linearSampler_1;
    (&kernelContext_36)->output_0 = output_2;
    (&kernelContext_36)->nextColor_0 = nextColor_1;
    (&kernelContext_36)->nextMoments_0 = nextMoments_1;
    threadgroup array<float4, int(1)> tileAxes_1;
    (&kernelContext_36)->tileAxes_0 = &tileAxes_1;
    threadgroup array<half4, int(324)> tileColor_1;
    (&kernelContext_36)->tileColor_0 = &tileColor_1;
    threadgroup array<uint, int(325)> tileDepthKey_1;
    (&kernelContext_36)->tileDepthKey_0 = &tileDepthKey_1;
    uint sv_groupindex_0 = (sv_groupthreadid_0[int(2)] * 8U + sv_groupthreadid_0[int(1)]) * 16U + sv_groupthreadid_0[int(0)];
    int2 corner_5 = cornerOf_0(group_1.xy);
    Tile_0 _S714 = loadTile_0(corner_5, int(sv_groupindex_0 % 128U), &kernelContext_36);
    thread array<taakit_Footprint_0, int(2)> footprints_3;
    int2 _S715 = localTexel_0(sv_groupindex_0, int(0));
    taakit_Footprint_0 _S716 = locateInGroup_0(corner_5, _S715, &kernelContext_36);
    footprints_3[int(0)] = _S716;
    int2 _S717 = localTexel_0(sv_groupindex_0, int(1));
    taakit_Footprint_0 _S718 = locateInGroup_0(corner_5, _S717, &kernelContext_36);
    footprints_3[int(1)] = _S718;
    thread Tile_0 _S719 = _S714;
    thread array<taakit_Footprint_0, int(2)> _S720 = footprints_3;
    TileSamples_0 _S721 = Tile_samplesAt_0(&_S719, &_S720);
    thread TileSamples_0 _S722 = _S721;
    thread array<taakit_Footprint_0, int(2)> _S723 = footprints_3;
    thread array<taakit_Resolved_0, int(2)> resolved_3;
    resolveSamples_0(&_S722, &_S723, &resolved_3, &kernelContext_36);
    int2 _S724 = corner_5 + _S715;
    thread taakit_Resolved_0 _S725 = resolved_3[int(0)];
    store_0(_S724, &_S725, &kernelContext_36);
    int2 _S726 = corner_5 + _S717;
    thread taakit_Resolved_0 _S727 = resolved_3[int(1)];
    store_0(_S726, &_S727, &kernelContext_36);
    return;
}

)msl";

inline constexpr const char* mslFastFragment = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct taakit_Real4_0
{
    half x_0;
    half y_0;
    half z_0;
    half w_0;
};

struct taakit_Texel_0
{
    half4 color_0;
    uint depthKey_0;
};

struct taakit_FetchedSamples_0
{
    array<taakit_Texel_0, int(9)> texels_0;
    int2 first_0;
};

taakit_Real4_0 taakit_Real4_x24init_0(half x_1, half y_1, half z_1, half w_1)
{
    thread taakit_Real4_0 _S1;
    (&_S1)->x_0 = x_1;
    (&_S1)->y_0 = y_1;
    (&_S1)->z_0 = z_1;
    (&_S1)->w_0 = w_1;
    return _S1;
}

taakit_Texel_0 taakit_FetchedSamples_texel_0(const taakit_FetchedSamples_0 thread* this_0, int lane_0, int index_0)
{
    return this_0->texels_0[index_0];
}

taakit_Real4_0 taakit_colorAt_0(const taakit_FetchedSamples_0 thread* samples_0, int index_1)
{
    thread taakit_Real4_0 color_1 = taakit_Real4_x24init_0(0.0h, 0.0h, 0.0h, 0.0h);
    taakit_Texel_0 _S2 = taakit_FetchedSamples_texel_0(samples_0, int(0), index_1);
    (&color_1)->x_0 = _S2.color_0.x;
    (&color_1)->y_0 = _S2.color_0.y;
    (&color_1)->z_0 = _S2.color_0.z;
    (&color_1)->w_0 = _S2.color_0.w;
    return color_1;
}

taakit_Texel_0 taakit_FetchedSamples_texel_1(const taakit_FetchedSamples_0 thread* this_1, int lane_1, int index_2)
{
    return this_1->texels_0[index_2];
}

bool taakit_isCorner_0(int index_3)
{
    bool _S3;
    if((index_3 % int(2)) == int(0))
    {
        _S3 = index_3 != int(4);
    }
    else
    {
        _S3 = false;
    }
    return _S3;
}

uint2 taakit_depthRange_0(const taakit_FetchedSamples_0 thread* samples_1, int lane_2)
{
    taakit_Texel_0 _S4 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(4));
    uint2 _S5 = uint2(_S4.depthKey_0) ;
    taakit_Texel_0 _S6 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(0));
    uint2 range_0;
    if(!taakit_isCorner_0(int(0)))
    {
        range_0 = uint2(max(_S5.x, _S6.depthKey_0), min(_S5.y, _S6.depthKey_0));
    }
    else
    {
        range_0 = _S5;
    }
    taakit_Texel_0 _S7 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(1));
    if(!taakit_isCorner_0(int(1)))
    {
        range_0 = uint2(max(range_0.x, _S7.depthKey_0), min(range_0.y, _S7.depthKey_0));
    }
    taakit_Texel_0 _S8 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(2));
    if(!taakit_isCorner_0(int(2)))
    {
        range_0 = uint2(max(range_0.x, _S8.depthKey_0), min(range_0.y, _S8.depthKey_0));
    }
    taakit_Texel_0 _S9 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(3));
    if(!taakit_isCorner_0(int(3)))
    {
        range_0 = uint2(max(range_0.x, _S9.depthKey_0), min(range_0.y, _S9.depthKey_0));
    }
    if(!taakit_isCorner_0(int(4)))
    {
        range_0 = uint2(max(range_0.x, _S4.depthKey_0), min(range_0.y, _S4.depthKey_0));
    }
    taakit_Texel_0 _S10 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(5));
    if(!taakit_isCorner_0(int(5)))
    {
        range_0 = uint2(max(range_0.x, _S10.depthKey_0), min(range_0.y, _S10.depthKey_0));
    }
    taakit_Texel_0 _S11 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(6));
    if(!taakit_isCorner_0(int(6)))
    {
        range_0 = uint2(max(range_0.x, _S11.depthKey_0), min(range_0.y, _S11.depthKey_0));
    }
    taakit_Texel_0 _S12 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(7));
    if(!taakit_isCorner_0(int(7)))
    {
        range_0 = uint2(max(range_0.x, _S12.depthKey_0), min(range_0.y, _S12.depthKey_0));
    }
    taakit_Texel_0 _S13 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(8));
    if(!taakit_isCorner_0(int(8)))
    {
        range_0 = uint2(max(range_0.x, _S13.depthKey_0), min(range_0.y, _S13.depthKey_0));
    }
    uint _S14 = range_0.x;
    uint _S15;
    if(_S14 <= (_S4.depthKey_0 + 8192U))
    {
        _S15 = _S4.depthKey_0;
    }
    else
    {
        _S15 = _S14;
    }
    return uint2(_S15, range_0.y);
}

struct taakit_SampledColors_0
{
    array<taakit_Real4_0, int(9)> colors_0;
    half offsetX_0;
    half offsetY_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_0;
    float2 offset_0;
};

taakit_SampledColors_0 taakit_SampledColors_x24init_0(const array<taakit_Real4_0, int(9)> thread* colors_1, half offsetX_1, half offsetY_1)
{
    thread taakit_SampledColors_0 _S16;
    (&_S16)->colors_0 = *colors_1;
    (&_S16)->offsetX_0 = offsetX_1;
    (&_S16)->offsetY_0 = offsetY_1;
    return _S16;
}

taakit_SampledColors_0 taakit_sampledColors_0(const taakit_FetchedSamples_0 thread* samples_2, const array<taakit_Footprint_0, int(1)> thread* footprints_0)
{
    taakit_Real4_0 _S17 = { 0.0h, 0.0h, 0.0h, 0.0h };
    thread array<taakit_Real4_0, int(9)> _S18;
    _S18[int(0)] = _S17;
    _S18[int(1)] = _S17;
    _S18[int(2)] = _S17;
    _S18[int(3)] = _S17;
    _S18[int(4)] = _S17;
    _S18[int(5)] = _S17;
    _S18[int(6)] = _S17;
    _S18[int(7)] = _S17;
    _S18[int(8)] = _S17;
    taakit_SampledColors_0 _S19 = taakit_SampledColors_x24init_0(&_S18, 0.0h, 0.0h);
    thread taakit_SampledColors_0 sampled_0 = _S19;
    taakit_Real4_0 _S20 = taakit_colorAt_0(samples_2, int(0));
    (&sampled_0)->colors_0[int(0)] = _S20;
    taakit_Real4_0 _S21 = taakit_colorAt_0(samples_2, int(1));
    (&sampled_0)->colors_0[int(1)] = _S21;
    taakit_Real4_0 _S22 = taakit_colorAt_0(samples_2, int(2));
    (&sampled_0)->colors_0[int(2)] = _S22;
    taakit_Real4_0 _S23 = taakit_colorAt_0(samples_2, int(3));
    (&sampled_0)->colors_0[int(3)] = _S23;
    taakit_Real4_0 _S24 = taakit_colorAt_0(samples_2, int(4));
    (&sampled_0)->colors_0[int(4)] = _S24;
    taakit_Real4_0 _S25 = taakit_colorAt_0(samples_2, int(5));
    (&sampled_0)->colors_0[int(5)] = _S25;
    taakit_Real4_0 _S26 = taakit_colorAt_0(samples_2, int(6));
    (&sampled_0)->colors_0[int(6)] = _S26;
    taakit_Real4_0 _S27 = taakit_colorAt_0(samples_2, int(7));
    (&sampled_0)->colors_0[int(7)] = _S27;
    taakit_Real4_0 _S28 = taakit_colorAt_0(samples_2, int(8));
    (&sampled_0)->colors_0[int(8)] = _S28;
    (&sampled_0)->offsetX_0 = half((&(*footprints_0)[int(0)])->offset_0.x);
    (&sampled_0)->offsetY_0 = half((&(*footprints_0)[int(0)])->offset_0.y);
    return sampled_0;
}

struct taakit_Resolved_0
{
    float4 output_0;
    float4 color_2;
    float4 moments_0;
    float4 surface_0;
    float depth_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 nearnessOfInfinity_0;
    float4 toScreenX_0;
    float4 toScreenY_0;
    float4 toPhysicalX_0;
    float4 toPhysicalY_0;
    float4 toPreviousPhysicalX_0;
    float4 toPreviousPhysicalY_0;
    int2 lastInput_0;
    int2 outputSize_0;
    int2 colorOrigin_0;
    int2 depthOrigin_0;
    int2 velocityOrigin_0;
    int2 reactiveOrigin_0;
    int2 outputOrigin_0;
    int2 historyOrigin_0;
    int2 sampledDepthOrigin_0;
    int2 sampledVelocityOrigin_0;
    int2 jitterWhole_0;
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 beside_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float workingScale_0;
    float workingUnscale_0;
    float toneScale_0;
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float cycle_0;
    float multisampled_0;
    float sharpness_0;
    float dither_0;
    uint exposureChanged_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_3;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> color_3;
    texture2d<float, access::sample> depth_1;
    sampler nearestSampler_0;
    texture2d<float, access::sample> velocity_0;
    texture2d<float, access::sample> reactive_0;
    texture2d<float, access::sample> historyColor_0;
    texture2d<float, access::sample> historyMoments_0;
    packed_float4 device* previousRateMap_0;
    sampler linearSampler_0;
};

struct taakit_Filters_0
{
    half meanWidth_0;
    half meanGrowth_0;
    half sharpSlope_0;
    half sharpCurve_0;
    half curvature_0;
    half blurWidth_0;
    half blurGrowth_0;
};

taakit_Filters_0 taakit_Filters_x24init_0(half meanWidth_1, half meanGrowth_1, half sharpSlope_1, half sharpCurve_1, half curvature_1, half blurWidth_1, half blurGrowth_1)
{
    thread taakit_Filters_0 _S29;
    (&_S29)->meanWidth_0 = meanWidth_1;
    (&_S29)->meanGrowth_0 = meanGrowth_1;
    (&_S29)->sharpSlope_0 = sharpSlope_1;
    (&_S29)->sharpCurve_0 = sharpCurve_1;
    (&_S29)->curvature_0 = curvature_1;
    (&_S29)->blurWidth_0 = blurWidth_1;
    (&_S29)->blurGrowth_0 = blurGrowth_1;
    return _S29;
}

taakit_Filters_0 taakit_FastNetwork_filters_0()
{
    return taakit_Filters_x24init_0(0.450439453125h, 0.49951171875h, 0.39990234375h, 0.60009765625h, 0.70068359375h, 0.3994140625h, 0.300048828125h);
}

struct taakit_Surface_0
{
    half level_0;
    half speed_0;
    half checkpoint_0;
    half mismatch_0;
};

struct taakit_Geometry_0
{
    half offsetX_2;
    half offsetY_2;
    half blurX_0;
    half blurY_0;
    half speed_1;
    half slip_0;
    half level_1;
    half edge_0;
    half keep_0;
    half distrust_0;
    taakit_Surface_0 stored_0;
    array<float2, int(1)> motion_0;
    array<float2, int(1)> position_0;
    array<uint, int(1)> centreDepth_0;
    array<uint, int(1)> nearestDepth_0;
};

struct taakit_Moments_0
{
    half uncertainty_0;
    half translucency_0;
    half memory0_0;
    half memory1_0;
};

struct taakit_History_0
{
    taakit_Real4_0 color_4;
    array<taakit_Real4_0, int(4)> steps_0;
    taakit_Moments_0 moments_1;
    taakit_Moments_0 beside_1;
};

taakit_Surface_0 taakit_Surface_x24init_0(half level_2, half speed_2, half checkpoint_1, half mismatch_1)
{
    thread taakit_Surface_0 _S30;
    (&_S30)->level_0 = level_2;
    (&_S30)->speed_0 = speed_2;
    (&_S30)->checkpoint_0 = checkpoint_1;
    (&_S30)->mismatch_0 = mismatch_1;
    return _S30;
}

taakit_Geometry_0 taakit_Geometry_x24init_0(half offsetX_3, half offsetY_3, half blurX_1, half blurY_1, half speed_3, half slip_1, half level_3, half edge_1, half keep_1, half distrust_1, const taakit_Surface_0 thread* stored_1, const array<float2, int(1)> thread* motion_1, const array<float2, int(1)> thread* position_1, const array<uint, int(1)> thread* centreDepth_1, const array<uint, int(1)> thread* nearestDepth_1)
{
    thread taakit_Geometry_0 _S31;
    (&_S31)->offsetX_2 = offsetX_3;
    (&_S31)->offsetY_2 = offsetY_3;
    (&_S31)->blurX_0 = blurX_1;
    (&_S31)->blurY_0 = blurY_1;
    (&_S31)->speed_1 = speed_3;
    (&_S31)->slip_0 = slip_1;
    (&_S31)->level_1 = level_3;
    (&_S31)->edge_0 = edge_1;
    (&_S31)->keep_0 = keep_1;
    (&_S31)->distrust_0 = distrust_1;
    (&_S31)->stored_0 = *stored_1;
    (&_S31)->motion_0 = *motion_1;
    (&_S31)->position_0 = *position_1;
    (&_S31)->centreDepth_0 = *centreDepth_1;
    (&_S31)->nearestDepth_0 = *nearestDepth_1;
    return _S31;
}

int2 taakit_FetchedSamples_corner_0(const taakit_FetchedSamples_0 thread* this_2)
{
    return this_2->first_0;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S32, float _S33, KernelContext_0 thread* kernelContext_0)
{
    float _S34;
    if(_S33 == 0.0f)
    {
        _S34 = dot(kernelContext_0->constants_0->nearnessOfInfinity_0.xyw, float3(_S32, 1.0f));
    }
    else
    {
        _S34 = _S33;
    }
    return float4(_S32, _S34, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S35, float _S36, KernelContext_0 thread* kernelContext_1)
{
    float4 _S37 = taakit_pointAt_0(_S35, _S36, kernelContext_1);
    float change_0 = dot(kernelContext_1->constants_0->motionW_0, _S37);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_1->constants_0->motionX_0, _S37), dot(kernelContext_1->constants_0->motionY_0, _S37)) - _S35 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 31U), int((depthKey_2 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S38, texture2d<float, access::sample> _S39, float2 _S40, int2 _S41, uint _S42, KernelContext_0 thread* kernelContext_2)
{
    float nearness_0 = taakit_nearnessOf_0(_S42);
    float2 _S43 = taakit_cameraMotion_0(_S40, nearness_0, kernelContext_2);
    if(!taakit_has_0(_S38, 4U))
    {
        return _S43;
    }
    int3 _S44 = int3(_S41 + kernelContext_2->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S42), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S39).read(vec<uint,2>(((_S44)).xy), uint(((_S44)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_2->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_2->constants_0->velocityBias_0;
    if(!taakit_has_0(_S38, 8U))
    {
        return written_0;
    }
    uint _S45 = bits_0.x;
    bool sentinel_0;
    if((_S45 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S45))) / kernelContext_2->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S43, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_2->constants_0->velocityCoverage_0) == 1U)) ), _S43 + scaled_0, bool2(((kernelContext_2->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S46;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S46 = float2(1.0e+06f) ;
    }
    else
    {
        _S46 = motion_2;
    }
    return _S46;
}

struct taakit_Source_0
{
    float2 position_2;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_3;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_2, float4 y_2, float2 position_4)
{
    float2 cell_0 = clamp(position_4 * float2(x_2.x, y_2.x), float2(0.0f) , float2(x_2.y, y_2.y));
    float4 _S47 = float4(*(table_0+uint(floor(cell_0.x) + x_2.z))) ;
    float4 _S48 = float4(*(table_0+uint(floor(cell_0.y) + y_2.z))) ;
    float2 beyond_0 = position_4 - float2(_S47.x, _S48.x);
    thread taakit_Mapped_0 mapped_0;
    float _S49;
    if((beyond_0.x) < 0.0f)
    {
        _S49 = _S47.z;
    }
    else
    {
        _S49 = _S47.w;
    }
    float _S50;
    if((beyond_0.y) < 0.0f)
    {
        _S50 = _S48.z;
    }
    else
    {
        _S50 = _S48.w;
    }
    float2 _S51 = float2(_S49, _S50);
    (&mapped_0)->slope_0 = _S51;
    (&mapped_0)->position_3 = float2(_S47.y, _S48.y) + beyond_0 * _S51;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S52, packed_float4 device* _S53, const taakit_Footprint_0 thread* _S54, float2 _S55, KernelContext_0 thread* kernelContext_3)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_2 = _S54->screen_0 + _S55;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S52, 2U))
    {
        taakit_Mapped_0 _S56 = taakit_mapThrough_0(_S53, kernelContext_3->constants_0->toPreviousPhysicalX_0, kernelContext_3->constants_0->toPreviousPhysicalY_0, (&source_0)->position_2 * kernelContext_3->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S56.slope_0 * kernelContext_3->con)msl" R"msl(stants_0->screenToPreviousScreen_0 * _S54->size_0;
        (&source_0)->position_2 = _S56.position_3;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_2))) < (as_type<uint2>((kernelContext_3->constants_0->previousSize_0))));
    return source_0;
}

float2 taakit_clampToHistory_0(float2 _S57, KernelContext_0 thread* kernelContext_4)
{
    return clamp(_S57, kernelContext_4->constants_0->firstHistory_0, kernelContext_4->constants_0->lastHistory_0);
}

float4 taakit_tap_0(texture2d<float, access::sample> _S58, texture2d<float, access::sample> _S59, texture2d<float, access::sample> _S60, texture2d<float, access::sample> _S61, texture2d<float, access::sample> _S62, packed_float4 device* _S63, sampler _S64, texture2d<float, access::sample> _S65, float2 _S66, KernelContext_0 thread* kernelContext_5)
{
    return ((_S65).sample((_S64), (_S66 * kernelContext_5->constants_0->historyTexel_0 + kernelContext_5->constants_0->historyCorner_0), level((0.0f))));
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

float3 taakit_expandAny_0(float3 c_0)
{
    float3 low_0 = min(c_0, float3(0.8888888955116272f) );
    float3 _S67 = float3(1.0f) ;
    return (low_0 + select(float3(0.0f) , exp((c_0 - low_0) * float3(9.0f) ) - _S67, c_0 > (float3(0.8888888955116272f) ))) / (_S67 - low_0);
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(8.0f) );
    float3 _S68 = float3(1.0f) ;
    float3 _S69 = float3(9.0f) ;
    return low_1 / (_S68 + low_1) + select(float3(0.0f) , log((_S68 + c_1) / _S69) / _S69, c_1 > (float3(8.0f) ));
}

float3 taakit_exposureGain_0(bool _S70, float4 _S71, KernelContext_0 thread* kernelContext_6)
{
    float3 _S72 = float3(kernelContext_6->constants_0->historyUnscale_0) ;
    float3 c_2 = clamp(_S71.xyz * _S72 / float3(max(1.0f - _S71.w, 0.00100000004749745f)) , float3(9.999999960041972e-13f) , float3(4.0f) );
    float3 gain_0;
    if(_S70)
    {
        gain_0 = float3(kernelContext_6->constants_0->historyExposure_0) ;
    }
    else
    {
        gain_0 = taakit_compressAny_0(taakit_expandAny_0(c_2) * float3(kernelContext_6->constants_0->historyExposure_0) ) / c_2;
    }
    return gain_0 * _S72 * float3(kernelContext_6->constants_0->workingScale_0) ;
}

bool taakit_fetchColors_0(uint _S73, texture2d<float, access::sample> _S74, texture2d<float, access::sample> _S75, texture2d<float, access::sample> _S76, texture2d<float, access::sample> _S77, texture2d<float, access::sample> _S78, packed_float4 device* _S79, sampler _S80, float2 _S81, array<float4, int(5)> thread* _S82, KernelContext_0 thread* kernelContext_7)
{
    float2 _S83 = float2(1.0f) ;
    float2 before_0 = max(_S81 - _S83, kernelContext_7->constants_0->firstHistory_0);
    float2 after_0 = min(_S81 + _S83, kernelContext_7->constants_0->lastHistory_0);
    float _S84 = _S81.y;
    float2 _S85 = float2(before_0.x, _S84);
    float2 _S86 = float2(after_0.x, _S84);
    float _S87 = _S81.x;
    float2 _S88 = float2(_S87, before_0.y);
    float2 _S89 = float2(_S87, after_0.y);
    float2 _S90 = kernelContext_7->constants_0->historyTexel_0;
    float2 _S91 = kernelContext_7->constants_0->historyCorner_0;
    uint4 bits_3 = (as_type<uint4>((((_S76).sample((_S80), (_S81 * kernelContext_7->constants_0->historyTexel_0 + kernelContext_7->constants_0->historyCorner_0), level((0.0f)))))));
    uint4 _S92 = max(uint4(int4(int(0)) ), bits_3);
    (*_S82)[int(0)] = (as_type<float4>((bits_3)));
    uint4 bits_4 = (as_type<uint4>((((_S76).sample((_S80), (_S85 * _S90 + _S91), level((0.0f)))))));
    uint4 _S93 = max(_S92, bits_4);
    (*_S82)[int(1)] = (as_type<float4>((bits_4)));
    uint4 bits_5 = (as_type<uint4>((((_S76).sample((_S80), (_S86 * _S90 + _S91), level((0.0f)))))));
    uint4 _S94 = max(_S93, bits_5);
    (*_S82)[int(2)] = (as_type<float4>((bits_5)));
    uint4 bits_6 = (as_type<uint4>((((_S76).sample((_S80), (_S88 * _S90 + _S91), level((0.0f)))))));
    uint4 _S95 = max(_S94, bits_6);
    (*_S82)[int(3)] = (as_type<float4>((bits_6)));
    uint4 bits_7 = (as_type<uint4>((((_S76).sample((_S80), (_S89 * _S90 + _S91), level((0.0f)))))));
    uint4 most_0 = max(_S95, bits_7);
    (*_S82)[int(4)] = (as_type<float4>((bits_7)));
    bool sound_0 = (taakit_largest_1(most_0)) <= (as_type<uint>((8192.0f)));
    if(sound_0 & ((kernelContext_7->constants_0->exposureChanged_0) != 0U))
    {
        float3 _S96 = taakit_exposureGain_0(taakit_has_0(_S73, 32U), (*_S82)[int(0)], kernelContext_7);
        float3 _S97 = float3(4096.0f) ;
        (*_S82)[int(0)].xyz = min((*_S82)[int(0)].xyz * _S96, _S97);
        (*_S82)[int(1)].xyz = min((*_S82)[int(1)].xyz * _S96, _S97);
        (*_S82)[int(2)].xyz = min((*_S82)[int(2)].xyz * _S96, _S97);
        (*_S82)[int(3)].xyz = min((*_S82)[int(3)].xyz * _S96, _S97);
        (*_S82)[int(4)].xyz = min((*_S82)[int(4)].xyz * _S96, _S97);
    }
    return sound_0;
}

int2 taakit_clampToInput_0(int2 _S98, KernelContext_0 thread* kernelContext_8)
{
    return clamp(_S98, int2(int(0)) , kernelContext_8->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_8, float limit_0)
{
    uint _S99;
    if(bits_8 > 2139095040U)
    {
        _S99 = 0U;
    }
    else
    {
        _S99 = min(bits_8, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S99)));
}

float taakit_levelOf_0(uint _S100, KernelContext_0 thread* kernelContext_9)
{
    float nearness_1 = taakit_nearnessOf_0(_S100);
    return saturate(1.0f + dot(kernelContext_9->constants_0->nearnessToLevel_0, float2(log2(nearness_1 + 1.00000000317107685e-30f), nearness_1 - 1.0f)));
}

half taakit_speedOf_0(float2 motion_3, const taakit_Footprint_0 thread* footprint_0)
{
    float2 texels_1 = abs(motion_3 / footprint_0->size_0);
    return half(saturate((texels_1.x + texels_1.y) / 16.0f));
}

taakit_Surface_0 taakit_surfaceOf_0(const taakit_Real4_0 thread* texel_0)
{
    return taakit_Surface_x24init_0(texel_0->x_0, texel_0->y_0, texel_0->z_0, texel_0->w_0);
}

bool any_0(bool x_3)
{
    return any(x_3);
}

taakit_Real4_0 taakit_real4_0(half x_4, half y_3, half z_2, half w_2)
{
    return taakit_Real4_x24init_0(x_4, y_3, z_2, w_2);
}

taakit_Real4_0 taakit_withEmptiness_0(const taakit_Real4_0 thread* sample_0)
{
    return taakit_real4_0(sample_0->x_0, sample_0->y_0, sample_0->z_0, saturate(- sample_0->w_0));
}

taakit_Real4_0 taakit_select_0(bool first_1, const taakit_Real4_0 thread* a_0, const taakit_Real4_0 thread* b_0)
{
    return taakit_real4_0(select(b_0->x_0, a_0->x_0, first_1), select(b_0->y_0, a_0->y_0, first_1), select(b_0->z_0, a_0->z_0, first_1), select(b_0->w_0, a_0->w_0, first_1));
}

taakit_Real4_0 taakit_x2D_0(const taakit_Real4_0 thread* a_1, const taakit_Real4_0 thread* b_1)
{
    return taakit_real4_0(a_1->x_0 - b_1->x_0, a_1->y_0 - b_1->y_0, a_1->z_0 - b_1->z_0, a_1->w_0 - b_1->w_0);
}

taakit_Moments_0 taakit_Moments_x24init_0(half uncertainty_1, half translucency_1, half memory0_1, half memory1_1)
{
    thread taakit_Moments_0 _S101;
    (&_S101)->uncertainty_0 = uncertainty_1;
    (&_S101)->translucency_0 = translucency_1;
    (&_S101)->memory0_0 = memory0_1;
    (&_S101)->memory1_0 = memory1_1;
    return _S101;
}

taakit_Moments_0 taakit_momentsOf_0(const taakit_Real4_0 thread* texel_1)
{
    return taakit_Moments_x24init_0(texel_1->x_0, texel_1->y_0, texel_1->z_0, texel_1->w_0);
}

taakit_History_0 taakit_History_x24init_0(const taakit_Real4_0 thread* color_5, const array<taakit_Real4_0, int(4)> thread* steps_1, const taakit_Moments_0 thread* moments_2, const taakit_Moments_0 thread* beside_2)
{
    thread taakit_History_0 _S102;
    (&_S102)->color_4 = *color_5;
    (&_S102)->steps_0 = *steps_1;
    (&_S102)->moments_1 = *moments_2;
    (&_S102)->beside_1 = *beside_2;
    return _S102;
}

taakit_History_0 taakit_reproject_0(uint _S103, texture2d<float, access::sample> _S104, texture2d<float, access::sample> _S105, texture2d<float, access::sample> _S106, texture2d<float, access::sample> _S107, texture2d<float, access::sample> _S108, packed_float4 device* _S109, sampler _S110, const taakit_FetchedSamples_0 thread* _S111, const array<taakit_Footprint_0, int(1)> thread* _S112, taakit_Geometry_0 thread* _S113, KernelContext_0 thread* kernelContext_10)
{
    float2 _S114 = float2(0.0f) ;
    thread taakit_Surface_0 _S115 = taakit_Surface_x24init_0(0.0h, 0.0h, 0.0h, 0.0h);
    thread array<float2, int(1)> _S116;
    _S116[int(0)] = _S114;
    thread array<float2, int(1)> _S117;
    _S117[int(0)] = _S114;
    thread array<uint, int(1)> _S118;
    _S118[int(0)] = 0U;
    thread array<uint, int(1)> _S119;
    _S119[int(0)] = 0U;
    taakit_Geometry_0 _S120 = taakit_Geometry_x24init_0(0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, &_S115, &_S116, &_S117, &_S118, &_S119);
    *_S113 = _S120;
    taakit_Real4_0 _S121 = { 0.0h, 0.0h, 0.0h, 0.0h };
    thread array<taakit_Real4_0, int(5)> colors_2;
    colors_2[int(0)] = _S121;
    colors_2[int(1)] = _S121;
    colors_2[int(2)] = _S121;
    colors_2[int(3)] = _S121;
    colors_2[int(4)] = _S121;
    taakit_Real4_0 surface_1 = taakit_Real4_x24init_0(0.0h, 0.0h, 0.0h, 0.0h);
    thread taakit_Real4_0 moments_3 = surface_1;
    uint2 _S122 = taakit_depthRange_0(_S111, int(0));
    int2 _S123 = taakit_FetchedSamples_corner_0(_S111);
    float2 _S124 = (&(*_S112)[int(0)])->screen_0;
    uint _S125 = _S122.x;
    float2 _S126 = taakit_findMotion_0(_S103, _S104, (&(*_S112)[int(0)])->screen_0, _S123, _S125, kernelContext_10);
    float2 motion_4 = taakit_tame_0(_S126);
    uint _S127 = _S122.y;
    float2 _S128 = taakit_findMotion_0(_S103, _S104, _S124, _S123, _S127, kernelContext_10);
    taakit_Source_0 _S129 = taakit_locateInHistory_0(_S103, _S109, &(*_S112)[int(0)], motion_4, kernelContext_10);
    float2 _S130 = taakit_clampToHistory_0(_S129.position_2 - float2(0.5f) , kernelContext_10);
    float4 _S131 = taakit_tap_0(_S104, _S105, _S106, _S107, _S108, _S109, _S110, _S107, _S130, kernelContext_10);
    (&moments_3)->x_0 = half(_S131.x);
    (&moments_3)->y_0 = half(_S131.y);
    (&moments_3)->z_0 = half(_S131.z);
    (&moments_3)->w_0 = half(_S131.w);
    thread array<float4, int(5)> fetched_0;
    bool _S132 = taakit_fetchColors_0(_S103, _S104, _S105, _S106, _S107, _S108, _S109, _S110, _S130, &fetched_0, kernelContext_10);
    (&colors_2[int(0)])->x_0 = half(fetched_0[int(0)].x);
    (&colors_2[int(0)])->y_0 = half(fetched_0[int(0)].y);
    (&colors_2[int(0)])->z_0 = half(fetched_0[int(0)].z);
    (&colors_2[int(0)])->w_0 = half(fetched_0[int(0)].w);
    (&colors_2[int(1)])->x_0 = half(fetched_0[int(1)].x);
    (&colors_2[int(1)])->y_0 = half(fetched_0[int(1)].y);
    (&colors_2[int(1)])->z_0 = half(fetched_0[int(1)].z);
    (&colors_2[int(1)])->w_0 = half(fetched_0[int(1)].w);
    (&colors_2[int(2)])->x_0 = half(fetched_0[int(2)].x);
    (&colors_2[int(2)])->y_0 = half(fetched_0[int(2)].y);
    (&colors_2[int(2)])->z_0 = half(fetched_0[int(2)].z);
    (&colors_2[int(2)])->w_0 = half(fetched_0[int(2)].w);
    (&colors_2[int(3)])->x_0 = half(fetched_0[int(3)].x);
    (&colors_2[int(3)])->y_0 = half(fetched_0[int(3)].y);
    (&colors_2[int(3)])->z_0 = half(fetched_0[int(3)].z);
    (&colors_2[int(3)])->w_0 = half(fetched_0[int(3)].w);
    (&colors_2[int(4)])->x_0 = half(fetched_0[int(4)].x);
    (&colors_2[int(4)])->y_0 = half(fetched_0[int(4)].y);
    (&colors_2[int(4)])->z_0 = half(fetched_0[int(4)].z);
    (&colors_2[int(4)])->w_0 = half(fetched_0[int(4)].w);
    float keep_2;
    if((_S129.inside_0) & _S132)
    {
        keep_2 = _S129.density_0;
    }
    else
    {
        keep_2 = 0.0f;
    }
    if(taakit_has_0(_S103, 16U))
    {
        int2 _S133 = taakit_clampToInput_0((&(*_S112)[int(0)])->centre_0, kernelContext_10);
        int3 _S134 = int3(_S133 + kernelContext_10->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S105).read(vec<uint,2>(((_S134)).xy), uint(((_S134)).z)).x)))), 1.0f);
        keep_2 = keep_2 * (1.0f - reactive_1 * reactive_1);
    }
    float2 _S135 = (&(*_S112)[int(0)])->offset_0;
    float2 _S136;
    if(taakit_has_0(_S103, 1U))
    {
        _S136 = kernelContext_10->constants_0->outputPerInput_0;
    }
    else
    {
        _S136 = float2(1.0f) ;
    }
    float2 offset_1 = _S135 * _S136;
    float2 fraction_0 = _S130 - floor(_S130);
    float _S137 = taakit_levelOf_0(_S125, kernelContext_10);
    _S113->offsetX_2 = half(offset_1.x);
    _S113->offsetY_2 = half(offset_1.y);
    float _S138 = fraction_0.x;
    _S113->blurX_0 = half(_S138 - _S138 * _S138);
    float _S139 = fraction_0.y;
    _S113->blurY_0 = half(_S139 - _S139 * _S139);
    half _S140 = taakit_speedOf_0(motion_4, &(*_S112)[int(0)]);
    _S113->speed_1 = _S140;
    half _S141 = taakit_speedOf_0(taakit_tame_0(_S128) - motion_4, &(*_S112)[int(0)]);
    _S113->slip_0 = _S141;
    _S113->level_1 = half(_S137);
    float _S142 = taakit_levelOf_0(_S127, kernelContext_10);
    _S113->edge_0 = half(_S137 - _S142);
    _S113->keep_0 = half(keep_2);
    _S113->motion_0[int(0)] = motion_4;
    _S113->position_0[int(0)] = _S130;
    taakit_Texel_0 _S143 = taakit_FetchedSamples_texel_0(_S111, int(0), int(4));
    _S113->centreDepth_0[int(0)] = _S143.depthKey_0;
    _S113->nearestDepth_0[int(0)] = _S125;
    thread taakit_Real4_0 _S144 = surface_1;
    taakit_Surface_0 _S145 = taakit_surfaceOf_0(&_S144);
    _S113->stored_0 = _S145;
    bool dropped_0 = (_S113->keep_0) == 0.0h;
    if(taakit_has_0(_S103, 18U))
    {
        _S113->distrust_0 = select(1.0h - _S113->keep_0, 0.0h, dropped_0);
    }
    taakit_Real4_0 beside_3;
    if(any_0(dropped_0))
    {
        taakit_Real4_0 _S146 = taakit_colorAt_0(_S111, int(4));
        thread taakit_Real4_0 _S147 = _S146;
        taakit_Real4_0 _S148 = taakit_withEmptiness_0(&_S147);
        taakit_Real4_0 fresh_0 = taakit_real4_0(1.0h, 0.0h, 0.5h, 0.5h);
        thread taakit_Real4_0 _S149 = _S148;
        thread taakit_Real4_0 _S150 = colors_2[int(0)];
        taakit_Real4_0 _S151 = taakit_select_0(dropped_0, &_S149, &_S150);
        colors_2[int(0)] = _S151;
        thread taakit_Real4_0 _S152 = _S148;
        thread taakit_Real4_0 _S153 = colors_2[int(1)];
        taakit_Real4_0 _S154 = taakit_select_0(dropped_0, &_S152, &_S153);
        colors_2[int(1)] = _S154;
        thread taakit_Real4_0 _S155 = _S148;
        thread taakit_Real4_0 _S156 = colors_2[int(2)];
        taakit_Real4_0 _S157 = taakit_select_0(dropped_0, &_S155, &_S156);
        colors_2[int(2)] = _S157;
        thread taakit_Real4_0 _S158 = _S148;
        thread taakit_Real4_0 _S159 = colors_2[int(3)];
        taakit_Real4_0 _S160 = taakit_select_0(dropped_0, &_S158, &_S159);
        colors_2[int(3)] = _S160;
        thread taakit_Real4_0 _S161 = _S148;
        thread taakit_Real4_0 _S162 = colors_2[int(4)];
        taakit_Real4_0 _S163 = taakit_select_0(dropped_0, &_S161, &_S162);
        colors_2[int(4)] = _S163;
        thread taakit_Real4_0 _S164 = fresh_0;
        thread taakit_Real4_0 _S165 = moments_3;
        taakit_Real4_0 _S166 = taakit_select_0(dropped_0, &_S164, &_S165);
        moments_3 = _S166;
        thread taakit_Real4_0 _S167 = fresh_0;
        thread taakit_Real4_0 _S168 = surface_1;
        taakit_Real4_0 _S169 = taakit_select_0(dropped_0, &_S167, &_S168);
        thread taakit_Real4_0 _S170 = taakit_real4_0(_S113->level_1, _S113->speed_1, 0.0h, 1.0h);
        thread taakit_Real4_0 _S171 = surface_1;
        taakit_Real4_0 _S172 = taakit_select_0(dropped_0, &_S170, &_S171);
        thread taakit_Real4_0 _S173 = _S172;
        taakit_Surface_0 _S174 = taakit_surfaceOf_0(&_S173);
        _S113->stored_0 = _S174;
        _S113->blurX_0 = select(_S113->blurX_0, 0.0h, dropped_0);
        _S113->blurY_0 = select(_S113->bl)msl" R"msl(urY_0, 0.0h, dropped_0);
        beside_3 = _S169;
    }
    else
    {
        beside_3 = surface_1;
    }
    thread taakit_Real4_0 _S175 = colors_2[int(1)];
    thread taakit_Real4_0 _S176 = colors_2[int(0)];
    taakit_Real4_0 _S177 = taakit_x2D_0(&_S175, &_S176);
    thread taakit_Real4_0 _S178 = colors_2[int(2)];
    thread taakit_Real4_0 _S179 = colors_2[int(0)];
    taakit_Real4_0 _S180 = taakit_x2D_0(&_S178, &_S179);
    thread taakit_Real4_0 _S181 = colors_2[int(3)];
    thread taakit_Real4_0 _S182 = colors_2[int(0)];
    taakit_Real4_0 _S183 = taakit_x2D_0(&_S181, &_S182);
    thread taakit_Real4_0 _S184 = colors_2[int(4)];
    thread taakit_Real4_0 _S185 = colors_2[int(0)];
    taakit_Real4_0 _S186 = taakit_x2D_0(&_S184, &_S185);
    thread taakit_Real4_0 _S187 = moments_3;
    taakit_Moments_0 _S188 = taakit_momentsOf_0(&_S187);
    thread taakit_Real4_0 _S189 = beside_3;
    taakit_Moments_0 _S190 = taakit_momentsOf_0(&_S189);
    thread taakit_Real4_0 _S191 = colors_2[int(0)];
    thread array<taakit_Real4_0, int(4)> _S192;
    _S192[int(0)] = _S177;
    _S192[int(1)] = _S180;
    _S192[int(2)] = _S183;
    _S192[int(3)] = _S186;
    thread taakit_Moments_0 _S193 = _S188;
    thread taakit_Moments_0 _S194 = _S190;
    taakit_History_0 _S195 = taakit_History_x24init_0(&_S191, &_S192, &_S193, &_S194);
    return _S195;
}

taakit_Real4_0 taakit_x2A_0(half a_2, const taakit_Real4_0 thread* b_2)
{
    return taakit_real4_0(a_2 * b_2->x_0, a_2 * b_2->y_0, a_2 * b_2->z_0, a_2 * b_2->w_0);
}

taakit_Real4_0 taakit_sides_0(half shiftX_0, half shiftY_0, half widthX_0, half widthY_0)
{
    thread taakit_Real4_0 _S196 = taakit_real4_0(widthX_0 - shiftX_0, widthX_0 + shiftX_0, widthY_0 - shiftY_0, widthY_0 + shiftY_0);
    taakit_Real4_0 _S197 = taakit_x2A_0(0.5h, &_S196);
    return _S197;
}

taakit_Real4_0 taakit_x2A_1(half a_3, const taakit_Real4_0 thread* b_3)
{
    return taakit_real4_0(a_3 * b_3->x_0, a_3 * b_3->y_0, a_3 * b_3->z_0, a_3 * b_3->w_0);
}

taakit_Real4_0 taakit_x2B_0(const taakit_Real4_0 thread* a_4, const taakit_Real4_0 thread* b_4)
{
    return taakit_real4_0(a_4->x_0 + b_4->x_0, a_4->y_0 + b_4->y_0, a_4->z_0 + b_4->z_0, a_4->w_0 + b_4->w_0);
}

taakit_Real4_0 taakit_min_0(const taakit_Real4_0 thread* a_5, const taakit_Real4_0 thread* b_5)
{
    return taakit_real4_0(min(a_5->x_0, b_5->x_0), min(a_5->y_0, b_5->y_0), min(a_5->z_0, b_5->z_0), min(a_5->w_0, b_5->w_0));
}

taakit_Real4_0 taakit_max_0(const taakit_Real4_0 thread* a_6, const taakit_Real4_0 thread* b_6)
{
    return taakit_real4_0(max(a_6->x_0, b_6->x_0), max(a_6->y_0, b_6->y_0), max(a_6->z_0, b_6->z_0), max(a_6->w_0, b_6->w_0));
}

struct taakit_Neighbourhood_0
{
    taakit_Real4_0 centre_1;
    taakit_Real4_0 sharp_0;
    taakit_Real4_0 mean_0;
    taakit_Real4_0 low_2;
    taakit_Real4_0 high_0;
    half translucency_2;
    half lowAlpha_0;
    half highAlpha_0;
};

taakit_Neighbourhood_0 taakit_Neighbourhood_x24init_0(const taakit_Real4_0 thread* centre_2, const taakit_Real4_0 thread* sharp_1, const taakit_Real4_0 thread* mean_1, const taakit_Real4_0 thread* low_3, const taakit_Real4_0 thread* high_1, half translucency_3, half lowAlpha_1, half highAlpha_1)
{
    thread taakit_Neighbourhood_0 _S198;
    (&_S198)->centre_1 = *centre_2;
    (&_S198)->sharp_0 = *sharp_1;
    (&_S198)->mean_0 = *mean_1;
    (&_S198)->low_2 = *low_3;
    (&_S198)->high_0 = *high_1;
    (&_S198)->translucency_2 = translucency_3;
    (&_S198)->lowAlpha_0 = lowAlpha_1;
    (&_S198)->highAlpha_0 = highAlpha_1;
    return _S198;
}

taakit_Real4_0 taakit_toneWeights_0(KernelContext_0 thread* kernelContext_11)
{
    half _S199 = half(kernelContext_11->constants_0->toneScale_0);
    return taakit_real4_0(0.300048828125h * _S199, 0.5498046875h * _S199, 0.1500244140625h * _S199, -0.25h);
}

taakit_Real4_0 taakit_abs_0(const taakit_Real4_0 thread* a_7)
{
    return taakit_real4_0(abs(a_7->x_0), abs(a_7->y_0), abs(a_7->z_0), abs(a_7->w_0));
}

half taakit_dot_0(const taakit_Real4_0 thread* a_8, const taakit_Real4_0 thread* b_7)
{
    return a_8->x_0 * b_7->x_0 + a_8->y_0 * b_7->y_0 + a_8->z_0 * b_7->z_0 + a_8->w_0 * b_7->w_0;
}

half taakit_brightnessOf_0(const taakit_Real4_0 thread* tone_0, const taakit_Neighbourhood_0 thread* around_0)
{
    taakit_Real4_0 _S200 = taakit_abs_0(tone_0);
    thread taakit_Real4_0 _S201 = _S200;
    half _S202 = taakit_dot_0(&_S201, &around_0->mean_0);
    return max(_S202, 0.0h) + 0.00200080871582031h;
}

half taakit_logarithm_0(half size_1)
{
    return log2(saturate(size_1 + 0.00200080871582031h));
}

taakit_Surface_0 taakit_updateSurface_0(const taakit_Neighbourhood_0 thread* _S203, const taakit_Geometry_0 thread* _S204, KernelContext_0 thread* kernelContext_12)
{
    taakit_Real4_0 _S205 = taakit_toneWeights_0(kernelContext_12);
    thread taakit_Real4_0 _S206 = _S205;
    half _S207 = taakit_brightnessOf_0(&_S206, _S203);
    half lightness_0 = saturate(sqrt(_S207));
    bool _S208 = (kernelContext_12->constants_0->cycleCheck_0) == 0U;
    return taakit_Surface_x24init_0(_S204->level_1, _S204->speed_1, select(lightness_0, (&_S204->stored_0)->checkpoint_0, _S208), select(select(1.0h, 1.0h + taakit_logarithm_0(4.0h * max(abs(lightness_0 - (&_S204->stored_0)->checkpoint_0) - 0.00196075439453125h, 0.0h)) * 0.111083984375h, (kernelContext_12->constants_0->cycleCheck_0) == 1U), (&_S204->stored_0)->mismatch_0, _S208));
}

struct taakit_Features_0
{
    array<half, int(31)> values_0;
};

half taakit_upscaleOf_0(uint _S209, KernelContext_0 thread* kernelContext_13)
{
    half _S210;
    if(taakit_has_0(_S209, 1U))
    {
        _S210 = half(kernelContext_13->constants_0->upscale_0);
    }
    else
    {
        _S210 = 0.0h;
    }
    return _S210;
}

taakit_Real4_0 taakit_blurWeights_0(const taakit_Filters_0 thread* filters_0, half upscale_1, const taakit_Geometry_0 thread* geometry_0)
{
    half width_0 = filters_0->blurWidth_0 + filters_0->blurGrowth_0 * upscale_1;
    half _S211 = width_0 - geometry_0->blurX_0;
    half _S212 = width_0 - geometry_0->blurY_0;
    thread taakit_Real4_0 _S213 = taakit_real4_0(_S211, _S211, _S212, _S212);
    taakit_Real4_0 _S214 = taakit_x2A_1(0.5h, &_S213);
    return _S214;
}

taakit_Real4_0 taakit_predictionWeights_0(const taakit_Filters_0 thread* filters_1, const taakit_Geometry_0 thread* geometry_1)
{
    half x_5 = clamp(geometry_1->offsetX_2, -1.0h, 1.0h);
    half y_4 = clamp(geometry_1->offsetY_2, -1.0h, 1.0h);
    return taakit_sides_0(- x_5, - y_4, filters_1->curvature_0 * (x_5 * x_5 - 0.08331298828125h), filters_1->curvature_0 * (y_4 * y_4 - 0.08331298828125h));
}

taakit_Real4_0 taakit_real4_1(half all_0)
{
    return taakit_real4_0(all_0, all_0, all_0, all_0);
}

taakit_Real4_0 taakit_clamp_0(const taakit_Real4_0 thread* a_9, const taakit_Real4_0 thread* low_4, const taakit_Real4_0 thread* high_2)
{
    taakit_Real4_0 _S215 = taakit_max_0(a_9, low_4);
    thread taakit_Real4_0 _S216 = _S215;
    taakit_Real4_0 _S217 = taakit_min_0(&_S216, high_2);
    return _S217;
}

taakit_Features_0 taakit_Features_x24init_0(const array<half, int(31)> thread* values_1)
{
    thread taakit_Features_0 _S218;
    (&_S218)->values_0 = *values_1;
    return _S218;
}

taakit_Features_0 taakit_describe_0(uint _S219, const taakit_Filters_0 thread* _S220, const taakit_Neighbourhood_0 thread* _S221, const taakit_History_0 thread* _S222, const taakit_Geometry_0 thread* _S223, half _S224, KernelContext_0 thread* kernelContext_14)
{
    taakit_Real4_0 _S225 = taakit_toneWeights_0(kernelContext_14);
    thread taakit_Real4_0 _S226 = _S225;
    taakit_Real4_0 _S227 = taakit_abs_0(&_S226);
    half _S228 = taakit_upscaleOf_0(_S219, kernelContext_14);
    thread taakit_Real4_0 _S229 = _S225;
    half _S230 = taakit_brightnessOf_0(&_S229, _S221);
    half gain_1 = 0.5h * rsqrt(_S230);
    half strict_0 = gain_1 * half(kernelContext_14->constants_0->strictness_0);
    thread taakit_Real4_0 _S231 = _S225;
    half _S232 = taakit_dot_0(&_S231, &_S222->steps_0[int(0)]);
    thread taakit_Real4_0 _S233 = _S225;
    half _S234 = taakit_dot_0(&_S233, &_S222->steps_0[int(1)]);
    thread taakit_Real4_0 _S235 = _S225;
    half _S236 = taakit_dot_0(&_S235, &_S222->steps_0[int(2)]);
    thread taakit_Real4_0 _S237 = _S225;
    half _S238 = taakit_dot_0(&_S237, &_S222->steps_0[int(3)]);
    taakit_Real4_0 steps_2 = taakit_real4_0(_S232, _S234, _S236, _S238);
    taakit_Real4_0 _S239 = taakit_x2D_0(&_S221->mean_0, &_S222->color_4);
    taakit_Real4_0 _S240 = taakit_x2D_0(&_S221->high_0, &_S221->low_2);
    thread taakit_Real4_0 _S241 = _S227;
    thread taakit_Real4_0 _S242 = _S240;
    half _S243 = taakit_dot_0(&_S241, &_S242);
    half contrast_0 = _S243 * gain_1;
    taakit_Real4_0 _S244 = taakit_x2D_0(&_S221->centre_1, &_S221->mean_0);
    thread taakit_Real4_0 _S245 = _S225;
    thread taakit_Real4_0 _S246 = _S244;
    half _S247 = taakit_dot_0(&_S245, &_S246);
    thread taakit_Real4_0 _S248 = _S225;
    thread taakit_Real4_0 _S249 = _S239;
    half _S250 = taakit_dot_0(&_S248, &_S249);
    taakit_Real4_0 _S251 = taakit_blurWeights_0(_S220, _S228, _S223);
    thread taakit_Real4_0 _S252 = _S251;
    thread taakit_Real4_0 _S253 = steps_2;
    half _S254 = taakit_dot_0(&_S252, &_S253);
    half drift_0 = _S250 - _S254;
    half _S255 = _S250 + _S247;
    taakit_Real4_0 _S256 = taakit_predictionWeights_0(_S220, _S223);
    thread taakit_Real4_0 _S257 = _S256;
    thread taakit_Real4_0 _S258 = steps_2;
    half _S259 = taakit_dot_0(&_S257, &_S258);
    half surprise_0 = _S255 - _S259;
    half reach_0 = max(abs(_S223->offsetX_2), abs(_S223->offsetY_2));
    half _S260 = half(kernelContext_14->constants_0->multisampled_0);
    half _S261 = half(kernelContext_14->constants_0->cycle_0);
    half _S262 = min(_S223->offsetX_2 * _S223->offsetX_2 + _S223->offsetY_2 * _S223->offsetY_2, 2.0h);
    half _S263;
    if(taakit_has_0(_S219, 1U))
    {
        _S263 = saturate(3.0h * reach_0 - 1.5h);
    }
    else
    {
        _S263 = 0.0h;
    }
    half _S264 = _S223->distrust_0;
    half _S265 = _S223->blurX_0 + _S223->blurY_0;
    half _S266 = _S223->speed_1;
    half _S267 = log2(_S223->speed_1 + 0.00050020217895508h);
    half _S268 = taakit_logarithm_0(2.0h * _S223->slip_0);
    half _S269 = taakit_logarithm_0(8.0h * _S223->edge_0);
    half _S270 = log2(min(_S230, 2.0h));
    half _S271 = taakit_logarithm_0(0.5h * contrast_0);
    half _S272 = taakit_logarithm_0(abs(_S247) * gain_1);
    taakit_Real4_0 _S273 = taakit_x2B_0(&_S221->low_2, &_S221->high_0);
    thread taakit_Real4_0 _S274 = _S225;
    thread taakit_Real4_0 _S275 = _S273;
    half _S276 = taakit_dot_0(&_S274, &_S275);
    thread taakit_Real4_0 _S277 = _S225;
    half _S278 = taakit_dot_0(&_S277, &_S221->mean_0);
    half _S279 = taakit_logarithm_0(abs(_S276 - 2.0h * _S278) * gain_1);
    taakit_Real4_0 _S280 = taakit_real4_1(0.25h * gain_1);
    thread taakit_Real4_0 _S281 = steps_2;
    taakit_Real4_0 _S282 = taakit_abs_0(&_S281);
    thread taakit_Real4_0 _S283 = _S280;
    thread taakit_Real4_0 _S284 = _S282;
    half _S285 = taakit_dot_0(&_S283, &_S284);
    half _S286 = taakit_logarithm_0(_S285);
    half _S287 = (&_S222->moments_1)->uncertainty_0;
    half _S288 = (&_S222->moments_1)->memory0_0;
    half _S289 = (&_S222->moments_1)->memory1_0;
    half _S290 = abs((&_S222->moments_1)->memory0_0 - 0.5h);
    thread taakit_Real4_0 _S291 = _S239;
    taakit_Real4_0 _S292 = taakit_abs_0(&_S291);
    thread taakit_Real4_0 _S293 = _S227;
    thread taakit_Real4_0 _S294 = _S292;
    half _S295 = taakit_dot_0(&_S293, &_S294);
    half _S296 = taakit_logarithm_0(_S295 * strict_0);
    taakit_Real4_0 _S297 = taakit_clamp_0(&_S222->color_4, &_S221->low_2, &_S221->high_0);
    thread taakit_Real4_0 _S298 = _S297;
    taakit_Real4_0 _S299 = taakit_x2D_0(&_S298, &_S222->color_4);
    thread taakit_Real4_0 _S300 = _S299;
    taakit_Real4_0 _S301 = taakit_abs_0(&_S300);
    thread taakit_Real4_0 _S302 = _S227;
    thread taakit_Real4_0 _S303 = _S301;
    half _S304 = taakit_dot_0(&_S302, &_S303);
    half _S305 = taakit_logarithm_0(_S304 * strict_0);
    half _S306 = taakit_logarithm_0(abs(drift_0) * strict_0);
    half _S307 = saturate(0.5h + clamp(drift_0 * strict_0, -1.0h, 1.0h) / (min(contrast_0, 2.0h) + 0.0200042724609375h));
    half _S308 = taakit_logarithm_0(abs(surprise_0) * strict_0);
    half _S309 = taakit_logarithm_0(abs(surprise_0 - drift_0) * strict_0);
    half _S310 = saturate(0.5h + 16.0h * ((&_S223->stored_0)->level_0 - _S223->level_1));
    half _S311 = taakit_logarithm_0(abs((&_S223->stored_0)->speed_0 - _S266));
    thread array<half, int(31)> _S312;
    _S312[int(0)] = _S260;
    _S312[int(1)] = _S261;
    _S312[int(2)] = _S228;
    _S312[int(3)] = _S262;
    _S312[int(4)] = _S263;
    _S312[int(5)] = _S264;
    _S312[int(6)] = _S265;
    _S312[int(7)] = _S267;
    _S312[int(8)] = _S268;
    _S312[int(9)] = _S269;
    _S312[int(10)] = _S270;
    _S312[int(11)] = _S271;
    _S312[int(12)] = _S272;
    _S312[int(13)] = _S279;
    _S312[int(14)] = _S286;
    _S312[int(15)] = _S287;
    _S312[int(16)] = _S288;
    _S312[int(17)] = _S289;
    _S312[int(18)] = _S290;
    _S312[int(19)] = _S296;
    _S312[int(20)] = _S305;
    _S312[int(21)] = _S306;
    _S312[int(22)] = _S307;
    _S312[int(23)] = _S308;
    _S312[int(24)] = _S309;
    _S312[int(25)] = _S310;
    _S312[int(26)] = _S311;
    _S312[int(27)] = _S224;
    _S312[int(28)] = (&_S222->beside_1)->uncertainty_0;
    _S312[int(29)] = (&_S222->beside_1)->memory0_0;
    _S312[int(30)] = (&_S222->beside_1)->memory1_0;
    taakit_Features_0 _S313 = taakit_Features_x24init_0(&_S312);
    return _S313;
}

struct taakit_Decision_0
{
    half forget_0;
    half sampleWeight_0;
    half clip_0;
    half follow_0;
    half restore_0;
    half interpolate_0;
    half soften_0;
    half target0_0;
    half rate0_0;
    half target1_0;
    half rate1_0;
};

taakit_Decision_0 taakit_Decision_x24init_0(half forget_1, half sampleWeight_1, half clip_1, half follow_1, half restore_1, half interpolate_1, half soften_1, half target0_1, half rate0_1, half target1_1, half rate1_1)
{
    thread taakit_Decision_0 _S314;
    (&_S314)->forget_0 = forget_1;
    (&_S314)->sampleWeight_0 = sampleWeight_1;
    (&_S314)->clip_0 = clip_1;
    (&_S314)->follow_0 = follow_1;
    (&_S314)->restore_0 = restore_1;
    (&_S314)->interpolate_0 = interpolate_1;
    (&_S314)->soften_0 = soften_1;
    (&_S314)->target0_0 = target0_1;
    (&_S314)->rate0_0 = rate0_1;
    (&_S314)->target1_0 = target1_1;
    (&_S314)->rate1_0 = rate1_1;
    return _S314;
}

taakit_Decision_0 taakit_FastNetwork_decide_0(const taakit_Features_0 thread* features_1)
{
    half h0_0 = saturate(5.07421875h + 0.54296875h * features_1->values_0[int(8)] - 0.3935546875h * features_1->values_0[int(9)] - 0.78857421875h * features_1->values_0[int(10)] + 1.1171875h * features_1->values_0[int(11)] + 0.390869140625h * features_1->values_0[int(12)] - 0.28125h * features_1->values_0[int(13)] + 0.277099609375h * features_1->values_0[int(14)] - 0.66943359375h * features_1->values_0[int(24)]);
    half h1_0 = saturate(15.671875h + 1.7021484375h * features_1->values_0[int(8)]);
    half h2_0 = saturate(21.53125h + 0.43896484375h * features_1->values_0[int(7)] + 1.748046875h * features_1->values_0[int(8)] + 0.282958984375h * features_1->values_0[int(9)] + 0.9169921875h * features_1->values_0[int(10)] - 0.75927734375h * features_1->values_0[int(11)] - 0.380615234375h * features_1->values_0[int(19)] + 0.382568359375h * features_1->values_0[int(21)] + 1.53515625h * features_1->values_0[int(22)] + 0.3525390625h * features_1->values_0[int(23)]);
    half h4_0 = saturate(-2.3359375h);
    half h6_0 = saturate(2.669921875h);
    half h7_0 = saturate(-0.30859375h);
    half h8_0 = saturate(0.0704345703125h);
    half h9_0 = saturate(-4.875h + 1.6552734375h * features_1->values_0[int(7)] - 2.9921875h * features_1->values_0[int(10)]);
    half h12_0 = saturate(-10.8046875h - )msl" R"msl(0.30712890625h * features_1->values_0[int(7)] - 0.54248046875h * features_1->values_0[int(8)] + 0.30224609375h * features_1->values_0[int(9)] - 1.5390625h * features_1->values_0[int(10)] + 0.3466796875h * features_1->values_0[int(11)] + 0.2607421875h * features_1->values_0[int(14)] + 1.2607421875h * features_1->values_0[int(17)] + 0.6640625h * features_1->values_0[int(20)] - 0.310546875h * features_1->values_0[int(21)] - 0.28369140625h * features_1->values_0[int(23)] - 0.467529296875h * features_1->values_0[int(24)]);
    half h15_0 = saturate(-0.345947265625h);
    half h16_0 = saturate(11.7734375h + 1.232421875h * features_1->values_0[int(8)]);
    half h17_0 = saturate(20.21875h + 2.1640625h * features_1->values_0[int(8)]);
    half h18_0 = saturate(16.5625h + 0.64404296875h * features_1->values_0[int(8)] + 0.40625h * features_1->values_0[int(9)] + 1.7763671875h * features_1->values_0[int(10)] - 0.7783203125h * features_1->values_0[int(13)] + 1.1220703125h * features_1->values_0[int(14)] - 0.54150390625h * features_1->values_0[int(21)]);
    half h19_0 = saturate(11.3515625h - 0.59130859375h * features_1->values_0[int(7)] + 0.8779296875h * features_1->values_0[int(8)] + 1.3212890625h * features_1->values_0[int(10)]);
    half _S315 = 1.4443359375h * features_1->values_0[int(11)];
    half h20_0 = saturate(-8.1953125h - 0.2783203125h * features_1->values_0[int(8)] + 0.751953125h * features_1->values_0[int(9)] - _S315);
    half h21_0 = saturate(10.7109375h + 0.9248046875h * features_1->values_0[int(8)] + _S315 - 1.185546875h * features_1->values_0[int(12)]);
    half h22_0 = saturate(16.640625h - 0.318603515625h * features_1->values_0[int(7)] + 1.876953125h * features_1->values_0[int(8)] - 0.9091796875h * features_1->values_0[int(9)] + 1.07421875h * features_1->values_0[int(13)] - 0.98193359375h * features_1->values_0[int(14)] + 0.53369140625h * features_1->values_0[int(21)] - 0.4814453125h * features_1->values_0[int(23)] + 0.85888671875h * features_1->values_0[int(24)]);
    half h23_0 = saturate(-6.45703125h - 1.21484375h * features_1->values_0[int(7)]);
    return taakit_Decision_x24init_0(saturate(0.10003662109375h + 0.00757980346679688h * features_1->values_0[int(8)] + 0.008056640625h * features_1->values_0[int(9)] - 0.0185089111328125h * features_1->values_0[int(12)] - 0.0055084228515625h * features_1->values_0[int(13)] - 0.00537109375h * features_1->values_0[int(14)] + 0.01629638671875h * features_1->values_0[int(17)] + 0.00798797607421875h * features_1->values_0[int(19)] - 0.0170745849609375h * features_1->values_0[int(20)] + 0.0128173828125h * features_1->values_0[int(23)] - 0.031982421875h * h0_0 - 0.0184783935546875h * h1_0 + 0.025146484375h * h2_0 + 0.0242156982421875h * h4_0 + 0.00921630859375h * h6_0 + 0.030426025390625h * h7_0 + 0.01381683349609375h * h8_0 - 0.0269622802734375h * h12_0 - 0.0146942138671875h * h15_0 + 0.00658416748046875h * h16_0 + 0.01898193359375h * h17_0 - 0.0165252685546875h * h18_0 - 0.0309906005859375h * h19_0 + 0.0270843505859375h * h20_0 - 0.017303466796875h * h21_0 + 0.0159149169921875h * h22_0 + 0.01543426513671875h * h23_0), saturate(0.77197265625h + 0.00282096862792969h * features_1->values_0[int(7)] + 0.00494384765625h * features_1->values_0[int(8)] + 0.0079498291015625h * features_1->values_0[int(9)] + 0.00592041015625h * features_1->values_0[int(10)] - 0.00286102294921875h * features_1->values_0[int(11)] - 0.0173797607421875h * features_1->values_0[int(12)] - 0.0046844482421875h * features_1->values_0[int(13)] - 0.00514984130859375h * features_1->values_0[int(14)] + 0.0130615234375h * features_1->values_0[int(17)] + 0.00882720947265625h * features_1->values_0[int(19)] - 0.0178680419921875h * features_1->values_0[int(20)] + 0.01300048828125h * features_1->values_0[int(23)] - 0.032958984375h * h0_0 - 0.023529052734375h * h1_0 + 0.02325439453125h * h2_0 + 0.025054931640625h * h4_0 + 0.00936126708984375h * h6_0 + 0.03692626953125h * h7_0 + 0.0119476318359375h * h8_0 + 0.01239013671875h * h9_0 - 0.0233306884765625h * h12_0 - 0.01209259033203125h * h15_0 + 0.0119171142578125h * h16_0 + 0.01551055908203125h * h17_0 - 0.0181732177734375h * h18_0 - 0.0256500244140625h * h19_0 + 0.024932861328125h * h20_0 - 0.0145416259765625h * h21_0 + 0.0162353515625h * h22_0 + 0.0158233642578125h * h23_0), saturate(0.382080078125h - 0.00391006469726562h * features_1->values_0[int(8)] + 0.00879669189453125h * features_1->values_0[int(9)] - 0.007171630859375h * features_1->values_0[int(10)] - 0.00868988037109375h * features_1->values_0[int(11)] + 0.0090179443359375h * features_1->values_0[int(12)] + 0.0218505859375h * features_1->values_0[int(17)] - 0.01490020751953125h * features_1->values_0[int(19)] + 0.01267242431640625h * features_1->values_0[int(21)] - 0.0274505615234375h * features_1->values_0[int(22)] - 0.012786865234375h * features_1->values_0[int(24)] + 0.0135955810546875h * h2_0 + 0.01068878173828125h * saturate(0.9345703125h) + 0.0226593017578125h * h4_0 - 0.025421142578125h * h9_0 + 0.01287841796875h * h15_0 + 0.0163421630859375h * h16_0 - 0.014678955078125h * h17_0 - 0.020294189453125h * h18_0 - 0.0125885009765625h * h21_0 + 0.0163116455078125h * h22_0), saturate(0.118408203125h + 0.00934600830078125h * features_1->values_0[int(8)] + 0.00933074951171875h * features_1->values_0[int(9)] - 0.01123809814453125h * features_1->values_0[int(11)] - 0.01003265380859375h * features_1->values_0[int(12)] + 0.00511932373046875h * features_1->values_0[int(19)] - 0.0099945068359375h * features_1->values_0[int(20)] + 0.00368309020996094h * features_1->values_0[int(23)] - 0.0185394287109375h * h0_0 + 0.023712158203125h * h7_0 - 0.0169830322265625h * saturate(-9.6015625h - 1.072265625h * features_1->values_0[int(8)]) - 0.032073974609375h * h19_0 + 0.0163726806640625h * h22_0), saturate(0.35009765625h), saturate(0.52734375h - 0.0135345458984375h * features_1->values_0[int(11)] + 0.0155181884765625h * features_1->values_0[int(13)] + 0.008392333984375h * features_1->values_0[int(19)] - 0.00747299194335938h * features_1->values_0[int(23)] + 0.03759765625h * h19_0), saturate(0.6611328125h + 0.02587890625h * features_1->values_0[int(3)] + 0.00558090209960938h * features_1->values_0[int(8)] - 0.00735092163085938h * features_1->values_0[int(9)] + 0.00690078735351562h * features_1->values_0[int(12)] + 0.0106201171875h * features_1->values_0[int(13)] + 0.00716400146484375h * features_1->values_0[int(14)] + 0.00545883178710938h * features_1->values_0[int(20)] - 0.00995635986328125h * features_1->values_0[int(23)] - 0.028564453125h * saturate(10.1015625h + 1.6259765625h * features_1->values_0[int(8)] - 0.80126953125h * features_1->values_0[int(9)] + 1.3828125h * features_1->values_0[int(11)] - 2.06640625h * features_1->values_0[int(14)] + 0.9140625h * features_1->values_0[int(23)]) + 0.018524169921875h * h15_0 - 0.0160675048828125h * h17_0 + 0.031707763671875h * h19_0 + 0.016632080078125h * h21_0 - 0.012939453125h * h22_0), saturate(0.75439453125h), saturate(0.39990234375h), saturate(-0.0263824462890625h), saturate(0.199951171875h));
}

struct taakit_Blended_0
{
    taakit_Real4_0 color_6;
    taakit_Moments_0 moments_4;
    half share_0;
    half forgotten_0;
    half clipped_0;
};

half taakit_eased_0(half share_1)
{
    return share_1 * (0.875h * share_1 + 0.125h);
}

taakit_Real4_0 taakit_filterSteps_0(const taakit_History_0 thread* history_0, const taakit_Real4_0 thread* weights_0)
{
    taakit_Real4_0 _S316 = taakit_x2A_1(weights_0->x_0, &history_0->steps_0[int(0)]);
    taakit_Real4_0 _S317 = taakit_x2A_1(weights_0->y_0, &history_0->steps_0[int(1)]);
    thread taakit_Real4_0 _S318 = _S316;
    thread taakit_Real4_0 _S319 = _S317;
    taakit_Real4_0 _S320 = taakit_x2B_0(&_S318, &_S319);
    taakit_Real4_0 _S321 = taakit_x2A_1(weights_0->z_0, &history_0->steps_0[int(2)]);
    thread taakit_Real4_0 _S322 = _S320;
    thread taakit_Real4_0 _S323 = _S321;
    taakit_Real4_0 _S324 = taakit_x2B_0(&_S322, &_S323);
    taakit_Real4_0 _S325 = taakit_x2A_1(weights_0->w_0, &history_0->steps_0[int(3)]);
    thread taakit_Real4_0 _S326 = _S324;
    thread taakit_Real4_0 _S327 = _S325;
    taakit_Real4_0 _S328 = taakit_x2B_0(&_S326, &_S327);
    return _S328;
}

taakit_Blended_0 taakit_blend_0(uint _S329, const taakit_Filters_0 thread* _S330, const taakit_Neighbourhood_0 thread* _S331, const taakit_History_0 thread* _S332, const taakit_Geometry_0 thread* _S333, const taakit_Decision_0 thread* _S334, KernelContext_0 thread* kernelContext_15)
{
    half held_0 = clamp(1.0h / max((&_S332->moments_1)->uncertainty_0 * (&_S332->moments_1)->uncertainty_0, 0.00400161743164062h) - 1.0h, 0.0h, half(kernelContext_15->constants_0->historyLength_0 - 1.0f));
    half spared_0 = 1.0h - _S334->forget_0;
    half kept_0 = spared_0 / (spared_0 + held_0 * _S334->forget_0 * (_S334->forget_0 + 0.0200042724609375h) + 0.00020003318786621h);
    half fresh_1 = 0.998046875h * _S334->sampleWeight_0 * _S334->sampleWeight_0 + 0.00200080871582031h;
    half weight_0 = held_0 * kept_0;
    half weight_1;
    if(taakit_has_0(_S329, 18U))
    {
        weight_1 = weight_0 * ((1.0h - _S333->distrust_0) * fresh_1 / (weight_0 * _S333->distrust_0 + fresh_1));
    }
    else
    {
        weight_1 = weight_0;
    }
    half share_2 = clamp(fresh_1 / (weight_1 + fresh_1), half(kernelContext_15->constants_0->leastShare_0), 1.0h);
    taakit_Real4_0 _S335 = taakit_x2D_0(&_S331->mean_0, &_S332->color_4);
    half clip_2 = max(taakit_eased_0(_S334->clip_0), half(kernelContext_15->constants_0->leastClip_0));
    half follow_2 = taakit_eased_0(_S334->follow_0);
    thread taakit_Real4_0 _S336 = _S335;
    taakit_Real4_0 _S337 = taakit_x2A_1(follow_2, &_S336);
    taakit_Real4_0 _S338 = taakit_clamp_0(&_S332->color_4, &_S331->low_2, &_S331->high_0);
    thread taakit_Real4_0 _S339 = _S338;
    taakit_Real4_0 _S340 = taakit_x2D_0(&_S339, &_S332->color_4);
    thread taakit_Real4_0 _S341 = _S340;
    taakit_Real4_0 _S342 = taakit_x2A_1(clip_2, &_S341);
    thread taakit_Real4_0 _S343 = _S337;
    thread taakit_Real4_0 _S344 = _S342;
    taakit_Real4_0 _S345 = taakit_x2B_0(&_S343, &_S344);
    half _S346 = -1.5h * _S334->restore_0;
    thread taakit_Real4_0 _S347 = taakit_real4_0(_S333->blurX_0, _S333->blurX_0, _S333->blurY_0, _S333->blurY_0);
    taakit_Real4_0 _S348 = taakit_x2A_1(_S346, &_S347);
    half _S349 = taakit_upscaleOf_0(_S329, kernelContext_15);
    taakit_Real4_0 _S350 = taakit_blurWeights_0(_S330, _S349, _S333);
    thread taakit_Real4_0 _S351 = _S350;
    taakit_Real4_0 _S352 = taakit_x2A_1(follow_2, &_S351);
    thread taakit_Real4_0 _S353 = _S348;
    thread taakit_Real4_0 _S354 = _S352;
    taakit_Real4_0 _S355 = taakit_x2D_0(&_S353, &_S354);
    half predict_0 = min(1.0h - _S334->interpolate_0, weight_1);
    half _S356 = 2.0h - 2.0h * _S334->soften_0;
    taakit_Real4_0 _S357 = taakit_x2D_0(&_S331->sharp_0, &_S331->mean_0);
    thread taakit_Real4_0 _S358 = _S357;
    taakit_Real4_0 _S359 = taakit_x2A_1(_S356, &_S358);
    thread taakit_Real4_0 _S360 = _S335;
    thread taakit_Real4_0 _S361 = _S359;
    taakit_Real4_0 _S362 = taakit_x2B_0(&_S360, &_S361);
    taakit_Real4_0 _S363 = taakit_x2D_0(&_S331->centre_1, &_S331->sharp_0);
    thread taakit_Real4_0 _S364 = _S363;
    taakit_Real4_0 _S365 = taakit_x2A_1(predict_0, &_S364);
    thread taakit_Real4_0 _S366 = _S362;
    thread taakit_Real4_0 _S367 = _S365;
    taakit_Real4_0 _S368 = taakit_x2B_0(&_S366, &_S367);
    half _S369 = - predict_0;
    taakit_Real4_0 _S370 = taakit_predictionWeights_0(_S330, _S333);
    thread taakit_Real4_0 _S371 = _S370;
    taakit_Real4_0 _S372 = taakit_x2A_1(_S369, &_S371);
    half _S373 = 1.0h - share_2;
    thread taakit_Real4_0 _S374 = _S345;
    taakit_Real4_0 _S375 = taakit_x2A_1(_S373, &_S374);
    thread taakit_Real4_0 _S376 = _S368;
    taakit_Real4_0 _S377 = taakit_x2A_1(share_2, &_S376);
    thread taakit_Real4_0 _S378 = _S375;
    thread taakit_Real4_0 _S379 = _S377;
    taakit_Real4_0 _S380 = taakit_x2B_0(&_S378, &_S379);
    thread taakit_Real4_0 _S381 = _S355;
    taakit_Real4_0 _S382 = taakit_x2A_1(_S373, &_S381);
    thread taakit_Real4_0 _S383 = _S372;
    taakit_Real4_0 _S384 = taakit_x2A_1(share_2, &_S383);
    thread taakit_Real4_0 _S385 = _S382;
    thread taakit_Real4_0 _S386 = _S384;
    taakit_Real4_0 _S387 = taakit_x2B_0(&_S385, &_S386);
    thread taakit_Real4_0 _S388 = _S387;
    taakit_Real4_0 _S389 = taakit_filterSteps_0(_S332, &_S388);
    thread taakit_Real4_0 _S390 = _S380;
    thread taakit_Real4_0 _S391 = _S389;
    taakit_Real4_0 _S392 = taakit_x2B_0(&_S390, &_S391);
    taakit_Real4_0 _S393 = taakit_x2A_1(half(kernelContext_15->constants_0->dither_0 / 1024.0f), &_S332->color_4);
    thread taakit_Real4_0 _S394 = _S392;
    thread taakit_Real4_0 _S395 = _S393;
    taakit_Real4_0 _S396 = taakit_x2B_0(&_S394, &_S395);
    thread taakit_Blended_0 blended_0;
    taakit_Real4_0 _S397 = taakit_real4_1(8192.0h);
    thread taakit_Real4_0 _S398 = _S396;
    thread taakit_Real4_0 _S399 = _S397;
    taakit_Real4_0 _S400 = taakit_min_0(&_S398, &_S399);
    thread taakit_Real4_0 _S401 = _S400;
    taakit_Real4_0 _S402 = taakit_x2B_0(&_S332->color_4, &_S401);
    taakit_Real4_0 _S403 = taakit_min_0(&_S331->low_2, &_S332->color_4);
    taakit_Real4_0 _S404 = taakit_max_0(&_S331->high_0, &_S332->color_4);
    thread taakit_Real4_0 _S405 = _S402;
    thread taakit_Real4_0 _S406 = _S403;
    thread taakit_Real4_0 _S407 = _S404;
    taakit_Real4_0 _S408 = taakit_clamp_0(&_S405, &_S406, &_S407);
    (&blended_0)->color_6 = _S408;
    (&blended_0)->moments_4 = taakit_Moments_x24init_0(rsqrt(1.0h + weight_1 + fresh_1), mix((&_S332->moments_1)->translucency_0, _S331->translucency_2, share_2), mix((&_S332->moments_1)->memory0_0, _S334->target0_0, _S334->rate0_0), mix((&_S332->moments_1)->memory1_0, _S334->target1_0, _S334->rate1_0));
    (&blended_0)->share_0 = share_2;
    (&blended_0)->forgotten_0 = 1.0h - kept_0;
    (&blended_0)->clipped_0 = clip_2;
    return blended_0;
}

float4 taakit_roundToHalf_0(float4 value_0)
{
    return abs(value_0);
}

bool taakit_overshoots_0(const taakit_Neighbourhood_0 thread* around_1, const taakit_History_0 thread* history_1, int lane_3)
{
    float4 _S409 = float4(float((&history_1->color_4)->x_0), float((&history_1->color_4)->y_0), float((&history_1->color_4)->z_0), float((&history_1->color_4)->w_0));
    bool _S410;
    if(any(_S409 > (float4(1.01999998092651367f)  * float4(float((&around_1->high_0)->x_0), float((&around_1->high_0)->y_0), float((&around_1->high_0)->z_0), float((&around_1->high_0)->w_0)))))
    {
        _S410 = true;
    }
    else
    {
        _S410 = any(_S409 < (float4(0.98000001907348633f)  * float4(float((&around_1->low_2)->x_0), float((&around_1->low_2)->y_0), float((&around_1->low_2)->z_0), float((&around_1->low_2)->w_0))));
    }
    return _S410;
}

float taakit_opacityOf_0(const taakit_Neighbourhood_0 thread* around_2, const taakit_History_0 thread* history_2, const taakit_Blended_0 thread* blended_1, int lane_4)
{
    float opacity_0 = saturate(1.0f - float((&blended_1->moments_4)->translucency_0) / max(1.0f - mix(float((&history_2->color_4)->w_0), float((&around_2->sharp_0)->w_0), float(blended_1->share_0)), 0.00100000004749745f));
    half _S411 = around_2->highAlpha_0;
    bool unseen_0;
    if((around_2->highAlpha_0) < 0.0h)
    {
        unseen_0 = true;
    }
    else
    {
        bool _S412 = taakit_overshoots_0(around_2, history_2, lane_4);
        unseen_0 = _S412;
    }
    float _S413;
    if(unseen_0)
    {
        _S413 = opacity_0;
    }
    else
    {
        _S413 = clamp(opacity_0, float(around_2->lowAlpha_0), float(_S411));
    }
    return _S413;
}

taakit_Real4_0 taakit_texelOf_0(const taakit_Moments_0 thread* moments_5)
{
    return taakit_Real4_x24init_0(moments_5->uncertainty_0, moments_5->translucency_0, moments_5->memory0_0, moments_5->memory1_0);
}

taakit_Real4_0 taakit_texelOf_1(const taakit_Surface_0 thread* surface_2)
{
    )msl" R"msl(return taakit_Real4_x24init_0(surface_2->level_0, surface_2->speed_0, surface_2->checkpoint_0, surface_2->mismatch_0);
}

float4 taakit_expand_0(bool _S414, float4 _S415, float _S416, KernelContext_0 thread* kernelContext_16)
{
    float white_1 = kernelContext_16->constants_0->white_0;
    float3 c_3 = _S415.xyz * float3(kernelContext_16->constants_0->workingUnscale_0) ;
    float3 c_4;
    if(_S414)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S417 = float4(c_4, 1.0f);
    float _S418 = _S415.w;
    bool plain_0;
    if((as_type<uint>((_S418 + _S416))) == 0U)
    {
        plain_0 = (taakit_largest_0((as_type<uint3>((c_3))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_7;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S419 = max(1.0f - _S418, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S419 - _S416);
        float share_3 = mix(1.0f, _S419, saturate(64.0f * alpha_0 / _S419));
        if(!_S414)
        {
            float3 _S420 = float3(share_3) ;
            c_4 = _S420 * taakit_expandAny_0(min(c_3 / _S420, float3(4.0f) ));
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S421 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S422;
        if(alpha_0 < 0.001953125f)
        {
            _S422 = 0.0f;
        }
        else
        {
            _S422 = alpha_0;
        }
        color_7 = float4(_S421, _S422);
    }
    else
    {
        color_7 = _S417;
    }
    return color_7;
}

float taakit_largest_2(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float taakit_compositorDepth_0(float4 _S423, float _S424, float _S425, KernelContext_0 thread* kernelContext_17)
{
    bool visible_0 = (max(taakit_largest_2(_S423.xyz), _S423.w)) > 0.000244140625f;
    bool _S426;
    if(_S424 == 0.0f)
    {
        _S426 = visible_0;
    }
    else
    {
        _S426 = false;
    }
    float nearness_2;
    if(_S426)
    {
        nearness_2 = max(_S425, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S424;
    }
    return (nearness_2 - kernelContext_17->constants_0->depthToNearness_0.y) * kernelContext_17->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Neighbourhood_0 thread* _S427, const taakit_History_0 thread* _S428, const taakit_Geometry_0 thread* _S429, const taakit_Blended_0 thread* _S430, int _S431, KernelContext_0 thread* kernelContext_18)
{
    float3 motion_5 = clamp(float3(_S429->motion_0[_S431], length(_S429->motion_0[_S431])) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) );
    half _S432 = _S429->keep_0;
    float _S433 = 1.0f - float(_S429->keep_0);
    bool _S434 = taakit_overshoots_0(_S427, _S428, _S431);
    float _S435;
    if(_S434)
    {
        _S435 = float(_S430->clipped_0);
    }
    else
    {
        _S435 = 0.0f;
    }
    float _S436;
    if(_S432 > 0.0h)
    {
        _S436 = float(_S430->forgotten_0);
    }
    else
    {
        _S436 = 0.0f;
    }
    return float4(select(select(motion_5, float3(_S433, _S435, _S436), bool3(((kernelContext_18->constants_0->debugView_0) == 2U)) ), float3((1.0f - float(_S430->share_0))) , bool3(((kernelContext_18->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_finish_0(uint _S437, const taakit_Neighbourhood_0 thread* _S438, const taakit_History_0 thread* _S439, const taakit_Geometry_0 thread* _S440, const taakit_Blended_0 thread* _S441, const taakit_Surface_0 thread* _S442, int _S443, KernelContext_0 thread* kernelContext_19)
{
    float4 _S444 = taakit_roundToHalf_0(float4(float((&_S441->color_6)->x_0), float((&_S441->color_6)->y_0), float((&_S441->color_6)->z_0), float((&_S441->color_6)->w_0)));
    thread float4 color_8 = _S444;
    bool _S445;
    if((_S444.w) > 0.0f)
    {
        _S445 = true;
    }
    else
    {
        _S445 = ((&_S441->moments_4)->translucency_0) > 0.0h;
    }
    if(_S445)
    {
        _S445 = true;
    }
    else
    {
        _S445 = (_S438->lowAlpha_0) < 1.0h;
    }
    float translucency_4;
    if(_S445)
    {
        float3 brightest_0 = max(float3(float((&_S438->high_0)->x_0), float((&_S438->high_0)->y_0), float((&_S438->high_0)->z_0)), float3(float((&_S439->color_4)->x_0), float((&_S439->color_4)->y_0), float((&_S439->color_4)->z_0)) / float3(max(1.0f - float((&_S439->color_4)->w_0), 0.00100000004749745f)) );
        color_8.w = min(color_8.w, 1.0f);
        color_8.xyz = min(color_8.xyz, taakit_roundToHalf_0(float4(float3((1.0f - color_8.w))  * brightest_0, 0.0f)).xyz);
        float _S446 = 1.0f - color_8.w;
        float _S447 = taakit_opacityOf_0(_S438, _S439, _S441, _S443);
        translucency_4 = _S446 * (1.0f - _S447);
    }
    else
    {
        translucency_4 = 0.0f;
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_2 = color_8;
    taakit_Real4_0 _S448 = taakit_texelOf_0(&_S441->moments_4);
    (&resolved_0)->moments_0 = float4(float(_S448.x_0), float(_S448.y_0), float(_S448.z_0), float(_S448.w_0));
    (&resolved_0)->moments_0.y = translucency_4;
    (&resolved_0)->moments_0 = (&resolved_0)->moments_0 + float4((kernelContext_19->constants_0->dither_0 * 0.00384313729591668f)) ;
    taakit_Real4_0 _S449 = taakit_texelOf_1(_S442);
    (&resolved_0)->surface_0 = float4(float(_S449.x_0), float(_S449.y_0), float(_S449.z_0), float(_S449.w_0));
    float4 _S450 = taakit_expand_0(taakit_has_0(_S437, 32U), color_8, translucency_4, kernelContext_19);
    (&resolved_0)->output_0 = _S450;
    float _S451 = taakit_compositorDepth_0(_S450, taakit_nearnessOf_0(_S440->centreDepth_0[_S443]), taakit_nearnessOf_0(_S440->nearestDepth_0[_S443]), kernelContext_19);
    (&resolved_0)->depth_0 = _S451;
    if(taakit_has_0(_S437, 64U))
    {
        float4 _S452 = taakit_debugColor_0(_S438, _S439, _S440, _S441, _S443, kernelContext_19);
        (&resolved_0)->output_0 = _S452;
    }
    return resolved_0;
}

void taakit_resolve_0(uint _S453, texture2d<float, access::sample> _S454, texture2d<float, access::sample> _S455, texture2d<float, access::sample> _S456, texture2d<float, access::sample> _S457, texture2d<float, access::sample> _S458, packed_float4 device* _S459, sampler _S460, const taakit_FetchedSamples_0 thread* _S461, const array<taakit_Footprint_0, int(1)> thread* _S462, array<taakit_Resolved_0, int(1)> thread* _S463, KernelContext_0 thread* kernelContext_20)
{
    taakit_Filters_0 _S464 = taakit_FastNetwork_filters_0();
    thread taakit_Geometry_0 geometry_2;
    taakit_History_0 _S465 = taakit_reproject_0(_S453, _S454, _S455, _S456, _S457, _S458, _S459, _S460, _S461, _S462, &geometry_2, kernelContext_20);
    taakit_SampledColors_0 _S466 = taakit_sampledColors_0(_S461, _S462);
    half x_6 = _S466.offsetX_0;
    taakit_Real4_0 wide_0 = taakit_sides_0(_S466.offsetX_0, _S466.offsetY_0, _S464.meanWidth_0 + _S464.meanGrowth_0 * (x_6 * x_6), _S464.meanWidth_0 + _S464.meanGrowth_0 * (_S466.offsetY_0 * _S466.offsetY_0));
    half _S467 = abs(_S466.offsetX_0);
    half _S468 = abs(_S466.offsetY_0);
    taakit_Real4_0 narrow_0 = taakit_sides_0(_S466.offsetX_0, _S466.offsetY_0, (_S464.sharpSlope_0 + _S464.sharpCurve_0 * _S467) * _S467, (_S464.sharpSlope_0 + _S464.sharpCurve_0 * _S468) * _S468);
    half _S469 = 1.0h - wide_0.x_0 - wide_0.y_0;
    half _S470 = 1.0h - wide_0.z_0 - wide_0.w_0;
    half sharpCentre_0 = 1.0h - narrow_0.x_0 - narrow_0.y_0 - narrow_0.z_0 - narrow_0.w_0;
    thread taakit_Real4_0 _S471 = _S466.colors_0[int(4)];
    taakit_Real4_0 _S472 = taakit_withEmptiness_0(&_S471);
    half _S473 = _S469 + _S470 - 1.0h;
    thread taakit_Real4_0 _S474 = _S472;
    taakit_Real4_0 _S475 = taakit_x2A_1(_S473, &_S474);
    thread taakit_Real4_0 _S476 = _S472;
    taakit_Real4_0 _S477 = taakit_x2A_1(sharpCentre_0, &_S476);
    half lowAlpha_2 = abs(_S466.colors_0[int(4)].w_0);
    half _S478 = sharpCentre_0 * (1.0h - lowAlpha_2);
    thread taakit_Real4_0 _S479 = _S466.colors_0[int(1)];
    taakit_Real4_0 _S480 = taakit_withEmptiness_0(&_S479);
    thread taakit_Real4_0 _S481 = _S480;
    taakit_Real4_0 _S482 = taakit_x2A_1(wide_0.z_0, &_S481);
    thread taakit_Real4_0 _S483 = _S475;
    thread taakit_Real4_0 _S484 = _S482;
    taakit_Real4_0 _S485 = taakit_x2B_0(&_S483, &_S484);
    thread taakit_Real4_0 _S486 = _S466.colors_0[int(4)];
    thread taakit_Real4_0 _S487 = _S466.colors_0[int(1)];
    taakit_Real4_0 _S488 = taakit_min_0(&_S486, &_S487);
    thread taakit_Real4_0 _S489 = _S466.colors_0[int(4)];
    thread taakit_Real4_0 _S490 = _S466.colors_0[int(1)];
    taakit_Real4_0 _S491 = taakit_max_0(&_S489, &_S490);
    half _S492 = abs(_S466.colors_0[int(1)].w_0);
    half _S493 = min(lowAlpha_2, _S492);
    thread taakit_Real4_0 _S494 = _S480;
    taakit_Real4_0 _S495 = taakit_x2A_1(narrow_0.z_0, &_S494);
    thread taakit_Real4_0 _S496 = _S477;
    thread taakit_Real4_0 _S497 = _S495;
    taakit_Real4_0 _S498 = taakit_x2B_0(&_S496, &_S497);
    half translucency_5 = _S478 + narrow_0.z_0 * (1.0h - _S492);
    thread taakit_Real4_0 _S499 = _S466.colors_0[int(3)];
    taakit_Real4_0 _S500 = taakit_withEmptiness_0(&_S499);
    thread taakit_Real4_0 _S501 = _S500;
    taakit_Real4_0 _S502 = taakit_x2A_1(wide_0.x_0, &_S501);
    thread taakit_Real4_0 _S503 = _S485;
    thread taakit_Real4_0 _S504 = _S502;
    taakit_Real4_0 _S505 = taakit_x2B_0(&_S503, &_S504);
    thread taakit_Real4_0 _S506 = _S488;
    thread taakit_Real4_0 _S507 = _S466.colors_0[int(3)];
    taakit_Real4_0 _S508 = taakit_min_0(&_S506, &_S507);
    thread taakit_Real4_0 _S509 = _S491;
    thread taakit_Real4_0 _S510 = _S466.colors_0[int(3)];
    taakit_Real4_0 _S511 = taakit_max_0(&_S509, &_S510);
    half _S512 = abs(_S466.colors_0[int(3)].w_0);
    half _S513 = min(_S493, _S512);
    thread taakit_Real4_0 _S514 = _S500;
    taakit_Real4_0 _S515 = taakit_x2A_1(narrow_0.x_0, &_S514);
    thread taakit_Real4_0 _S516 = _S498;
    thread taakit_Real4_0 _S517 = _S515;
    taakit_Real4_0 _S518 = taakit_x2B_0(&_S516, &_S517);
    half translucency_6 = translucency_5 + narrow_0.x_0 * (1.0h - _S512);
    thread taakit_Real4_0 _S519 = _S466.colors_0[int(5)];
    taakit_Real4_0 _S520 = taakit_withEmptiness_0(&_S519);
    thread taakit_Real4_0 _S521 = _S520;
    taakit_Real4_0 _S522 = taakit_x2A_1(wide_0.y_0, &_S521);
    thread taakit_Real4_0 _S523 = _S505;
    thread taakit_Real4_0 _S524 = _S522;
    taakit_Real4_0 _S525 = taakit_x2B_0(&_S523, &_S524);
    thread taakit_Real4_0 _S526 = _S508;
    thread taakit_Real4_0 _S527 = _S466.colors_0[int(5)];
    taakit_Real4_0 _S528 = taakit_min_0(&_S526, &_S527);
    thread taakit_Real4_0 _S529 = _S511;
    thread taakit_Real4_0 _S530 = _S466.colors_0[int(5)];
    taakit_Real4_0 _S531 = taakit_max_0(&_S529, &_S530);
    half _S532 = abs(_S466.colors_0[int(5)].w_0);
    half _S533 = min(_S513, _S532);
    thread taakit_Real4_0 _S534 = _S520;
    taakit_Real4_0 _S535 = taakit_x2A_1(narrow_0.y_0, &_S534);
    thread taakit_Real4_0 _S536 = _S518;
    thread taakit_Real4_0 _S537 = _S535;
    taakit_Real4_0 _S538 = taakit_x2B_0(&_S536, &_S537);
    half translucency_7 = translucency_6 + narrow_0.y_0 * (1.0h - _S532);
    thread taakit_Real4_0 _S539 = _S466.colors_0[int(7)];
    taakit_Real4_0 _S540 = taakit_withEmptiness_0(&_S539);
    thread taakit_Real4_0 _S541 = _S540;
    taakit_Real4_0 _S542 = taakit_x2A_1(wide_0.w_0, &_S541);
    thread taakit_Real4_0 _S543 = _S525;
    thread taakit_Real4_0 _S544 = _S542;
    taakit_Real4_0 _S545 = taakit_x2B_0(&_S543, &_S544);
    thread taakit_Real4_0 _S546 = _S528;
    thread taakit_Real4_0 _S547 = _S466.colors_0[int(7)];
    taakit_Real4_0 _S548 = taakit_min_0(&_S546, &_S547);
    thread taakit_Real4_0 _S549 = _S531;
    thread taakit_Real4_0 _S550 = _S466.colors_0[int(7)];
    taakit_Real4_0 _S551 = taakit_max_0(&_S549, &_S550);
    half _S552 = abs(_S466.colors_0[int(7)].w_0);
    half _S553 = min(_S533, _S552);
    thread taakit_Real4_0 _S554 = _S540;
    taakit_Real4_0 _S555 = taakit_x2A_1(narrow_0.w_0, &_S554);
    thread taakit_Real4_0 _S556 = _S538;
    thread taakit_Real4_0 _S557 = _S555;
    taakit_Real4_0 _S558 = taakit_x2B_0(&_S556, &_S557);
    half translucency_8 = translucency_7 + narrow_0.w_0 * (1.0h - _S552);
    taakit_Real4_0 _S559 = taakit_real4_0(_S548.x_0, _S548.y_0, _S548.z_0, saturate(- _S551.w_0));
    taakit_Real4_0 _S560 = taakit_real4_0(_S551.x_0, _S551.y_0, _S551.z_0, saturate(- _S548.w_0));
    thread taakit_Real4_0 _S561 = _S472;
    thread taakit_Real4_0 _S562 = _S558;
    thread taakit_Real4_0 _S563 = _S545;
    thread taakit_Real4_0 _S564 = _S559;
    thread taakit_Real4_0 _S565 = _S560;
    taakit_Neighbourhood_0 _S566 = taakit_Neighbourhood_x24init_0(&_S561, &_S562, &_S563, &_S564, &_S565, translucency_8, _S553, _S551.w_0);
    thread taakit_Neighbourhood_0 _S567 = _S566;
    thread taakit_Geometry_0 _S568 = geometry_2;
    taakit_Surface_0 _S569 = taakit_updateSurface_0(&_S567, &_S568, kernelContext_20);
    thread taakit_Filters_0 _S570 = _S464;
    thread taakit_Neighbourhood_0 _S571 = _S566;
    thread taakit_History_0 _S572 = _S465;
    thread taakit_Geometry_0 _S573 = geometry_2;
    taakit_Features_0 _S574 = taakit_describe_0(_S453, &_S570, &_S571, &_S572, &_S573, _S569.mismatch_0, kernelContext_20);
    thread taakit_Features_0 _S575 = _S574;
    taakit_Decision_0 _S576 = taakit_FastNetwork_decide_0(&_S575);
    thread taakit_Filters_0 _S577 = _S464;
    thread taakit_Neighbourhood_0 _S578 = _S566;
    thread taakit_History_0 _S579 = _S465;
    thread taakit_Geometry_0 _S580 = geometry_2;
    thread taakit_Decision_0 _S581 = _S576;
    taakit_Blended_0 _S582 = taakit_blend_0(_S453, &_S577, &_S578, &_S579, &_S580, &_S581, kernelContext_20);
    thread taakit_Neighbourhood_0 _S583 = _S566;
    thread taakit_History_0 _S584 = _S465;
    thread taakit_Geometry_0 _S585 = geometry_2;
    thread taakit_Blended_0 _S586 = _S582;
    thread taakit_Surface_0 _S587 = _S569;
    taakit_Resolved_0 _S588 = taakit_finish_0(_S453, &_S583, &_S584, &_S585, &_S586, &_S587, int(0), kernelContext_20);
    (*_S463)[int(0)] = _S588;
    return;
}

constant uint fc_features_2 [[function_constant(0)]];
constant uint features_2 = is_function_constant_defined(fc_features_2) ? fc_features_2 : 0U;
void resolveSamples_0(const taakit_FetchedSamples_0 thread* samples_4, const array<taakit_Footprint_0, int(1)> thread* footprints_1, array<taakit_Resolved_0, int(1)> thread* resolved_1, KernelContext_0 thread* kernelContext_21)
{
    taakit_resolve_0(features_2, kernelContext_21->velocity_0, kernelContext_21->reactive_0, kernelContext_21->historyColor_0, kernelContext_21->historyMoments_0, kernelContext_21->historyMoments_0, kernelContext_21->previousRateMap_0, kernelContext_21->linearSampler_0, samples_4, footprints_1, resolved_1, kernelContext_21);
    return;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_2, int2 centre_3, float2 offset_2)
{
    thread taakit_Footprint_0 _S589;
    (&_S589)->screen_0 = screen_1;
    (&_S589)->size_0 = size_2;
    (&_S589)->centre_0 = centre_3;
    (&_S589)->offset_0 = offset_2;
    return _S589;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_7, float4 y_5, float2 position_5)
{
    float2 cell_1 = clamp(position_5 * float2(x_7.x, y_5.x), float2(0.0f) , float2(x_7.y, y_5.y));
    float4 _S590 = float4(*(table_1+uint(floor(cell_1.x) + x_7.z))) ;
    float4 _S591 = float4(*(table_1+uint(floor(cell_1.y) + y_5.z))) ;
    float2 beyond_1 = position_5 - float2(_S590.x, _S591.x);
    thread taakit_Mapped_0 mapped_1;
    float _S592;
    if((beyond_1.x) < 0.0f)
    {
        _S592 = _S590.z;
    }
    else
    {
        _S592 = _S590.w;
    }
    float _S593;
    if((beyond_1.y) < 0.0f)
    {
        _S593 = _S591.z;
    }
    else
    {
        _S593 = _S591.w;
    }
    float2 _S594 = float2(_S592, _S593);
 )msl" R"msl(   (&mapped_1)->slope_0 = _S594;
    (&mapped_1)->position_3 = float2(_S590.y, _S591.y) + beyond_1 * _S594;
    return mapped_1;
}

taakit_FetchedSamples_0 taakit_FetchedSamples_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_2, int2 first_2)
{
    thread taakit_FetchedSamples_0 _S595;
    (&_S595)->texels_0 = *texels_2;
    (&_S595)->first_0 = first_2;
    return _S595;
}

taakit_Footprint_0 taakit_locate_0(uint _S596, packed_float4 device* _S597, int2 _S598, KernelContext_0 thread* kernelContext_22)
{
    float2 _S599 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S598) + _S599, float2(1.0f) , _S598 + kernelContext_22->constants_0->jitterWhole_0, kernelContext_22->constants_0->jitterRest_0);
    if(!taakit_has_0(_S596, 3U))
    {
        return footprint_1;
    }
    float2 _S600 = kernelContext_22->constants_0->jitter_0;
    float2 _S601 = (&footprint_1)->screen_0 * kernelContext_22->constants_0->inputPerOutput_0 + kernelContext_22->constants_0->jitter_0;
    float2 position_6;
    if(taakit_has_0(_S596, 2U))
    {
        taakit_Mapped_0 _S602 = taakit_mapThrough_1(_S597, kernelContext_22->constants_0->toScreenX_0, kernelContext_22->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S602.position_3;
        (&footprint_1)->size_0 = _S602.slope_0;
        position_6 = taakit_mapThrough_1(_S597, kernelContext_22->constants_0->toPhysicalX_0, kernelContext_22->constants_0->toPhysicalY_0, _S602.position_3 + _S600).position_3;
    }
    else
    {
        position_6 = _S601;
    }
    float2 whole_0 = floor(position_6 + float2(0.00390625f) );
    (&footprint_1)->centre_0 = int2(whole_0);
    (&footprint_1)->offset_0 = position_6 - whole_0 - _S599;
    return footprint_1;
}

float4 taakit_compressBits_0(bool _S603, uint4 _S604, KernelContext_0 thread* kernelContext_23)
{
    float white_2 = kernelContext_23->constants_0->white_0;
    uint3 _S605 = _S604.xyz;
    float3 color_9 = (as_type<float3>((_S605)));
    float3 _S606 = float3(kernelContext_23->constants_0->workingScale_0) ;
    float3 _S607 = _S606 * color_9;
    float3 _S608;
    if(_S603)
    {
        _S608 = float3(white_2) ;
    }
    else
    {
        _S608 = float3(white_2)  + color_9;
    }
    float4 _S609 = float4(_S607 / _S608, 1.0f);
    uint _S610 = taakit_largest_0(_S605);
    float alpha_1;
    if(_S603)
    {
        alpha_1 = white_2;
    }
    else
    {
        alpha_1 = 8.0f * white_2;
    }
    bool _S611;
    if(_S610 > (as_type<uint>((min(alpha_1, 65504.0f)))))
    {
        _S611 = true;
    }
    else
    {
        _S611 = (_S604.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S611)
    {
        float3 c_6 = float3(taakit_sanitizeBits_0(_S604.x, 65504.0f), taakit_sanitizeBits_0(_S604.y, 65504.0f), taakit_sanitizeBits_0(_S604.z, 65504.0f)) / float3(white_2) ;
        uint _S612 = _S604.w;
        if((_S612 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S612, 1.0f);
        }
        if(_S603)
        {
            _S608 = c_6;
        }
        else
        {
            _S608 = taakit_compressAny_0(c_6);
        }
        float3 _S613 = min(_S606 * _S608, float3(4096.0f) );
        if((max(taakit_largest_2(c_6), alpha_1)) > 0.0f)
        {
        }
        else
        {
            alpha_1 = -1.0f;
        }
        compressed_0 = float4(_S613, alpha_1);
    }
    else
    {
        compressed_0 = _S609;
    }
    return compressed_0;
}

uint taakit_depthToNearnessBits_0(uint _S614, KernelContext_0 thread* kernelContext_24)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S614))) * kernelContext_24->constants_0->depthToNearness_0.x + kernelContext_24->constants_0->depthToNearness_0.y)));
    uint _S615;
    if(((_S614 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S615 = 0U;
    }
    else
    {
        _S615 = nearness_3;
    }
    return _S615;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S616, int2 _S617, uint4 _S618, uint _S619, KernelContext_0 thread* kernelContext_25)
{
    thread taakit_Texel_0 made_0;
    float4 _S620 = taakit_compressBits_0(taakit_has_0(_S616, 32U), _S618, kernelContext_25);
    (&made_0)->color_0 = half4(_S620);
    uint _S621 = taakit_depthToNearnessBits_0(_S619, kernelContext_25);
    (&made_0)->depthKey_0 = (_S621 & 4294966272U) | uint(_S617.x + int(32) * _S617.y);
    return made_0;
}

taakit_FetchedSamples_0 taakit_fetchSamples_0(uint _S622, texture2d<float, access::sample> _S623, texture2d<float, access::sample> _S624, sampler _S625, int2 _S626, KernelContext_0 thread* kernelContext_26)
{
    int2 _S627 = taakit_clampToInput_0(_S626, kernelContext_26);
    float2 _S628 = float2(_S627 + kernelContext_26->constants_0->depthOrigin_0);
    float2 low_5 = _S628 * kernelContext_26->constants_0->depthTexel_0;
    float2 high_3 = (_S628 + float2(1.0f) ) * kernelContext_26->constants_0->depthTexel_0;
    float4 _S629 = ((_S624).gather((_S625), (low_5), int2(0), metal::component((int(0)))));
    uint4 a_10 = (as_type<uint4>((_S629)));
    float4 _S630 = ((_S624).gather((_S625), (float2(high_3.x, low_5.y)), int2(0), metal::component((int(0)))));
    uint4 b_8 = (as_type<uint4>((_S630)));
    float4 _S631 = ((_S624).gather((_S625), (float2(low_5.x, high_3.y)), int2(0), metal::component((int(0)))));
    uint4 c_7 = (as_type<uint4>((_S631)));
    float4 _S632 = ((_S624).gather((_S625), (high_3), int2(0), metal::component((int(0)))));
    uint4 d_0 = (as_type<uint4>((_S632)));
    uint3 _S633 = uint3(a_10.w, a_10.z, b_8.z);
    uint _S634 = a_10.x;
    uint _S635 = a_10.y;
    uint _S636 = d_0.z;
    uint3 _S637 = uint3(_S634, _S635, _S636);
    uint3 _S638 = uint3(c_7.x, d_0.x, d_0.y);
    taakit_Texel_0 _S639 = { half4(0.0h) , 0U };
    int2 _S640 = int2(int(0)) ;
    thread array<taakit_Texel_0, int(9)> _S641;
    _S641[int(0)] = _S639;
    _S641[int(1)] = _S639;
    _S641[int(2)] = _S639;
    _S641[int(3)] = _S639;
    _S641[int(4)] = _S639;
    _S641[int(5)] = _S639;
    _S641[int(6)] = _S639;
    _S641[int(7)] = _S639;
    _S641[int(8)] = _S639;
    taakit_FetchedSamples_0 _S642 = taakit_FetchedSamples_x24init_0(&_S641, _S640);
    thread taakit_FetchedSamples_0 samples_5 = _S642;
    int2 _S643 = _S626 - int2(int(1)) ;
    int2 _S644 = taakit_clampToInput_0(_S643, kernelContext_26);
    (&samples_5)->first_0 = _S644;
    int _S645 = _S627.y;
    uint3 row_0;
    if((_S644.y) == _S645)
    {
        row_0 = _S637;
    }
    else
    {
        row_0 = _S633;
    }
    int2 _S646 = _S644 - (&samples_5)->first_0;
    int2 _S647 = kernelContext_26->constants_0->colorOrigin_0;
    int3 _S648 = int3(_S644 + kernelContext_26->constants_0->colorOrigin_0, int(0));
    uint4 _S649 = (as_type<uint4>((((_S623).read(vec<uint,2>(((_S648)).xy), uint(((_S648)).z))))));
    int _S650 = _S627.x;
    uint _S651;
    if((_S644.x) == _S650)
    {
        _S651 = row_0[int(1)];
    }
    else
    {
        _S651 = row_0[int(0)];
    }
    taakit_Texel_0 _S652 = taakit_makeTexel_0(_S622, _S646, _S649, _S651, kernelContext_26);
    (&samples_5)->texels_0[int(0)] = _S652;
    int2 _S653 = taakit_clampToInput_0(_S643 + int2(int(1), int(0)), kernelContext_26);
    if((_S653.y) == _S645)
    {
        row_0 = _S637;
    }
    else
    {
        row_0 = _S633;
    }
    int2 _S654 = _S653 - (&samples_5)->first_0;
    int3 _S655 = int3(_S653 + _S647, int(0));
    uint4 _S656 = (as_type<uint4>((((_S623).read(vec<uint,2>(((_S655)).xy), uint(((_S655)).z))))));
    if((_S653.x) == _S650)
    {
        _S651 = row_0[int(1)];
    }
    else
    {
        _S651 = row_0[int(1)];
    }
    taakit_Texel_0 _S657 = taakit_makeTexel_0(_S622, _S654, _S656, _S651, kernelContext_26);
    (&samples_5)->texels_0[int(1)] = _S657;
    int2 _S658 = taakit_clampToInput_0(_S643 + int2(int(2), int(0)), kernelContext_26);
    if((_S658.y) == _S645)
    {
        row_0 = _S637;
    }
    else
    {
        row_0 = _S633;
    }
    int2 _S659 = _S658 - (&samples_5)->first_0;
    int3 _S660 = int3(_S658 + _S647, int(0));
    uint4 _S661 = (as_type<uint4>((((_S623).read(vec<uint,2>(((_S660)).xy), uint(((_S660)).z))))));
    if((_S658.x) == _S650)
    {
        _S651 = row_0[int(1)];
    }
    else
    {
        _S651 = row_0[int(2)];
    }
    taakit_Texel_0 _S662 = taakit_makeTexel_0(_S622, _S659, _S661, _S651, kernelContext_26);
    (&samples_5)->texels_0[int(2)] = _S662;
    int2 _S663 = taakit_clampToInput_0(_S643 + int2(int(0), int(1)), kernelContext_26);
    int2 _S664 = _S663 - (&samples_5)->first_0;
    int3 _S665 = int3(_S663 + _S647, int(0));
    uint4 _S666 = (as_type<uint4>((((_S623).read(vec<uint,2>(((_S665)).xy), uint(((_S665)).z))))));
    if((_S663.x) == _S650)
    {
        _S651 = _S635;
    }
    else
    {
        _S651 = _S634;
    }
    taakit_Texel_0 _S667 = taakit_makeTexel_0(_S622, _S664, _S666, _S651, kernelContext_26);
    (&samples_5)->texels_0[int(3)] = _S667;
    int2 _S668 = taakit_clampToInput_0(_S643 + int2(int(1), int(1)), kernelContext_26);
    int3 _S669 = int3(_S668 + _S647, int(0));
    taakit_Texel_0 _S670 = taakit_makeTexel_0(_S622, _S668 - (&samples_5)->first_0, (as_type<uint4>((((_S623).read(vec<uint,2>(((_S669)).xy), uint(((_S669)).z)))))), _S635, kernelContext_26);
    (&samples_5)->texels_0[int(4)] = _S670;
    int2 _S671 = taakit_clampToInput_0(_S643 + int2(int(2), int(1)), kernelContext_26);
    int2 _S672 = _S671 - (&samples_5)->first_0;
    int3 _S673 = int3(_S671 + _S647, int(0));
    uint4 _S674 = (as_type<uint4>((((_S623).read(vec<uint,2>(((_S673)).xy), uint(((_S673)).z))))));
    if((_S671.x) == _S650)
    {
        _S651 = _S635;
    }
    else
    {
        _S651 = _S636;
    }
    taakit_Texel_0 _S675 = taakit_makeTexel_0(_S622, _S672, _S674, _S651, kernelContext_26);
    (&samples_5)->texels_0[int(5)] = _S675;
    int2 _S676 = taakit_clampToInput_0(_S643 + int2(int(0), int(2)), kernelContext_26);
    if((_S676.y) == _S645)
    {
        row_0 = _S637;
    }
    else
    {
        row_0 = _S638;
    }
    int2 _S677 = _S676 - (&samples_5)->first_0;
    int3 _S678 = int3(_S676 + _S647, int(0));
    uint4 _S679 = (as_type<uint4>((((_S623).read(vec<uint,2>(((_S678)).xy), uint(((_S678)).z))))));
    if((_S676.x) == _S650)
    {
        _S651 = row_0[int(1)];
    }
    else
    {
        _S651 = row_0[int(0)];
    }
    taakit_Texel_0 _S680 = taakit_makeTexel_0(_S622, _S677, _S679, _S651, kernelContext_26);
    (&samples_5)->texels_0[int(6)] = _S680;
    int2 _S681 = taakit_clampToInput_0(_S643 + int2(int(1), int(2)), kernelContext_26);
    if((_S681.y) == _S645)
    {
        row_0 = _S637;
    }
    else
    {
        row_0 = _S638;
    }
    int2 _S682 = _S681 - (&samples_5)->first_0;
    int3 _S683 = int3(_S681 + _S647, int(0));
    uint4 _S684 = (as_type<uint4>((((_S623).read(vec<uint,2>(((_S683)).xy), uint(((_S683)).z))))));
    if((_S681.x) == _S650)
    {
        _S651 = row_0[int(1)];
    }
    else
    {
        _S651 = row_0[int(1)];
    }
    taakit_Texel_0 _S685 = taakit_makeTexel_0(_S622, _S682, _S684, _S651, kernelContext_26);
    (&samples_5)->texels_0[int(7)] = _S685;
    int2 _S686 = taakit_clampToInput_0(_S643 + int2(int(2), int(2)), kernelContext_26);
    if((_S686.y) == _S645)
    {
        row_0 = _S637;
    }
    else
    {
        row_0 = _S638;
    }
    int2 _S687 = _S686 - (&samples_5)->first_0;
    int3 _S688 = int3(_S686 + _S647, int(0));
    uint4 _S689 = (as_type<uint4>((((_S623).read(vec<uint,2>(((_S688)).xy), uint(((_S688)).z))))));
    if((_S686.x) == _S650)
    {
        _S651 = row_0[int(1)];
    }
    else
    {
        _S651 = row_0[int(2)];
    }
    taakit_Texel_0 _S690 = taakit_makeTexel_0(_S622, _S687, _S689, _S651, kernelContext_26);
    (&samples_5)->texels_0[int(8)] = _S690;
    return samples_5;
}

taakit_Resolved_0 resolveFragment_0(float2 position_7, KernelContext_0 thread* kernelContext_27)
{
    taakit_Footprint_0 _S691 = taakit_locate_0(features_2, kernelContext_27->rateMap_0, int2(position_7) - kernelContext_27->constants_0->outputOrigin_0, kernelContext_27);
    taakit_FetchedSamples_0 _S692 = taakit_fetchSamples_0(features_2, kernelContext_27->color_3, kernelContext_27->depth_1, kernelContext_27->nearestSampler_0, _S691.centre_0, kernelContext_27);
    thread taakit_FetchedSamples_0 _S693 = _S692;
    thread array<taakit_Footprint_0, int(1)> _S694;
    _S694[int(0)] = _S691;
    thread array<taakit_Resolved_0, int(1)> resolved_2;
    resolveSamples_0(&_S693, &_S694, &resolved_2, kernelContext_27);
    return resolved_2[int(0)];
}

struct Targets_0
{
    float4 output_1 [[color(0)]];
    float4 color_10 [[color(1)]];
    float4 moments_6 [[color(2)]];
};

Targets_0 Targets_x24init_0(float4 output_2, float4 color_11, float4 moments_7)
{
    thread Targets_0 _S695;
    (&_S695)->output_1 = output_2;
    (&_S695)->color_10 = color_11;
    (&_S695)->moments_6 = moments_7;
    return _S695;
}

[[fragment]] Targets_0 fragmentMain(float4 position_8 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_12 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_1 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_28;
    (&kernelContext_28)->constants_0 = constants_1;
    (&kernelContext_28)->rateMap_0 = rateMap_1;
    (&kernelContext_28)->color_3 = color_12;
    (&kernelContext_28)->depth_1 = depth_2;
    (&kernelContext_28)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_28)->velocity_0 = velocity_1;
    (&kernelContext_28)->reactive_0 = reactive_2;
    (&kernelContext_28)->historyColor_0 = historyColor_1;
    (&kernelContext_28)->historyMoments_0 = historyMoments_1;
    (&kernelContext_28)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_28)->linearSampler_0 = linearSampler_1;
    taakit_Resolved_0 _S696 = resolveFragment_0(position_8.xy, &kernelContext_28);
    return Targets_x24init_0(_S696.output_0, _S696.color_2, _S696.moments_0);
}

)msl";

inline constexpr const char* mslFastFragmentWithDepth = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct taakit_Real4_0
{
    half x_0;
    half y_0;
    half z_0;
    half w_0;
};

struct taakit_Texel_0
{
    half4 color_0;
    uint depthKey_0;
};

struct taakit_FetchedSamples_0
{
    array<taakit_Texel_0, int(9)> texels_0;
    int2 first_0;
};

taakit_Real4_0 taakit_Real4_x24init_0(half x_1, half y_1, half z_1, half w_1)
{
    thread taakit_Real4_0 _S1;
    (&_S1)->x_0 = x_1;
    (&_S1)->y_0 = y_1;
    (&_S1)->z_0 = z_1;
    (&_S1)->w_0 = w_1;
    return _S1;
}

taakit_Texel_0 taakit_FetchedSamples_texel_0(const taakit_FetchedSamples_0 thread* this_0, int lane_0, int index_0)
{
    return this_0->texels_0[index_0];
}

taakit_Real4_0 taakit_colorAt_0(const taakit_FetchedSamples_0 thread* samples_0, int index_1)
{
    thread taakit_Real4_0 color_1 = taakit_Real4_x24init_0(0.0h, 0.0h, 0.0h, 0.0h);
    taakit_Texel_0 _S2 = taakit_FetchedSamples_texel_0(samples_0, int(0), index_1);
    (&color_1)->x_0 = _S2.color_0.x;
    (&color_1)->y_0 = _S2.color_0.y;
    (&color_1)->z_0 = _S2.color_0.z;
    (&color_1)->w_0 = _S2.color_0.w;
    return color_1;
}

taakit_Texel_0 taakit_FetchedSamples_texel_1(const taakit_FetchedSamples_0 thread* this_1, int lane_1, int index_2)
{
    return this_1->texels_0[index_2];
}

bool taakit_isCorner_0(int index_3)
{
    bool _S3;
    if((index_3 % int(2)) == int(0))
    {
        _S3 = index_3 != int(4);
    }
    else
    {
        _S3 = false;
    }
    return _S3;
}

uint2 taakit_depthRange_0(const taakit_FetchedSamples_0 thread* samples_1, int lane_2)
{
    taakit_Texel_0 _S4 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(4));
    uint2 _S5 = uint2(_S4.depthKey_0) ;
    taakit_Texel_0 _S6 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(0));
    uint2 range_0;
    if(!taakit_isCorner_0(int(0)))
    {
        range_0 = uint2(max(_S5.x, _S6.depthKey_0), min(_S5.y, _S6.depthKey_0));
    }
    else
    {
        range_0 = _S5;
    }
    taakit_Texel_0 _S7 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(1));
    if(!taakit_isCorner_0(int(1)))
    {
        range_0 = uint2(max(range_0.x, _S7.depthKey_0), min(range_0.y, _S7.depthKey_0));
    }
    taakit_Texel_0 _S8 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(2));
    if(!taakit_isCorner_0(int(2)))
    {
        range_0 = uint2(max(range_0.x, _S8.depthKey_0), min(range_0.y, _S8.depthKey_0));
    }
    taakit_Texel_0 _S9 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(3));
    if(!taakit_isCorner_0(int(3)))
    {
        range_0 = uint2(max(range_0.x, _S9.depthKey_0), min(range_0.y, _S9.depthKey_0));
    }
    if(!taakit_isCorner_0(int(4)))
    {
        range_0 = uint2(max(range_0.x, _S4.depthKey_0), min(range_0.y, _S4.depthKey_0));
    }
    taakit_Texel_0 _S10 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(5));
    if(!taakit_isCorner_0(int(5)))
    {
        range_0 = uint2(max(range_0.x, _S10.depthKey_0), min(range_0.y, _S10.depthKey_0));
    }
    taakit_Texel_0 _S11 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(6));
    if(!taakit_isCorner_0(int(6)))
    {
        range_0 = uint2(max(range_0.x, _S11.depthKey_0), min(range_0.y, _S11.depthKey_0));
    }
    taakit_Texel_0 _S12 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(7));
    if(!taakit_isCorner_0(int(7)))
    {
        range_0 = uint2(max(range_0.x, _S12.depthKey_0), min(range_0.y, _S12.depthKey_0));
    }
    taakit_Texel_0 _S13 = taakit_FetchedSamples_texel_1(samples_1, lane_2, int(8));
    if(!taakit_isCorner_0(int(8)))
    {
        range_0 = uint2(max(range_0.x, _S13.depthKey_0), min(range_0.y, _S13.depthKey_0));
    }
    uint _S14 = range_0.x;
    uint _S15;
    if(_S14 <= (_S4.depthKey_0 + 8192U))
    {
        _S15 = _S4.depthKey_0;
    }
    else
    {
        _S15 = _S14;
    }
    return uint2(_S15, range_0.y);
}

struct taakit_SampledColors_0
{
    array<taakit_Real4_0, int(9)> colors_0;
    half offsetX_0;
    half offsetY_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_0;
    float2 offset_0;
};

taakit_SampledColors_0 taakit_SampledColors_x24init_0(const array<taakit_Real4_0, int(9)> thread* colors_1, half offsetX_1, half offsetY_1)
{
    thread taakit_SampledColors_0 _S16;
    (&_S16)->colors_0 = *colors_1;
    (&_S16)->offsetX_0 = offsetX_1;
    (&_S16)->offsetY_0 = offsetY_1;
    return _S16;
}

taakit_SampledColors_0 taakit_sampledColors_0(const taakit_FetchedSamples_0 thread* samples_2, const array<taakit_Footprint_0, int(1)> thread* footprints_0)
{
    taakit_Real4_0 _S17 = { 0.0h, 0.0h, 0.0h, 0.0h };
    thread array<taakit_Real4_0, int(9)> _S18;
    _S18[int(0)] = _S17;
    _S18[int(1)] = _S17;
    _S18[int(2)] = _S17;
    _S18[int(3)] = _S17;
    _S18[int(4)] = _S17;
    _S18[int(5)] = _S17;
    _S18[int(6)] = _S17;
    _S18[int(7)] = _S17;
    _S18[int(8)] = _S17;
    taakit_SampledColors_0 _S19 = taakit_SampledColors_x24init_0(&_S18, 0.0h, 0.0h);
    thread taakit_SampledColors_0 sampled_0 = _S19;
    taakit_Real4_0 _S20 = taakit_colorAt_0(samples_2, int(0));
    (&sampled_0)->colors_0[int(0)] = _S20;
    taakit_Real4_0 _S21 = taakit_colorAt_0(samples_2, int(1));
    (&sampled_0)->colors_0[int(1)] = _S21;
    taakit_Real4_0 _S22 = taakit_colorAt_0(samples_2, int(2));
    (&sampled_0)->colors_0[int(2)] = _S22;
    taakit_Real4_0 _S23 = taakit_colorAt_0(samples_2, int(3));
    (&sampled_0)->colors_0[int(3)] = _S23;
    taakit_Real4_0 _S24 = taakit_colorAt_0(samples_2, int(4));
    (&sampled_0)->colors_0[int(4)] = _S24;
    taakit_Real4_0 _S25 = taakit_colorAt_0(samples_2, int(5));
    (&sampled_0)->colors_0[int(5)] = _S25;
    taakit_Real4_0 _S26 = taakit_colorAt_0(samples_2, int(6));
    (&sampled_0)->colors_0[int(6)] = _S26;
    taakit_Real4_0 _S27 = taakit_colorAt_0(samples_2, int(7));
    (&sampled_0)->colors_0[int(7)] = _S27;
    taakit_Real4_0 _S28 = taakit_colorAt_0(samples_2, int(8));
    (&sampled_0)->colors_0[int(8)] = _S28;
    (&sampled_0)->offsetX_0 = half((&(*footprints_0)[int(0)])->offset_0.x);
    (&sampled_0)->offsetY_0 = half((&(*footprints_0)[int(0)])->offset_0.y);
    return sampled_0;
}

struct taakit_Resolved_0
{
    float4 output_0;
    float4 color_2;
    float4 moments_0;
    float4 surface_0;
    float depth_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 nearnessOfInfinity_0;
    float4 toScreenX_0;
    float4 toScreenY_0;
    float4 toPhysicalX_0;
    float4 toPhysicalY_0;
    float4 toPreviousPhysicalX_0;
    float4 toPreviousPhysicalY_0;
    int2 lastInput_0;
    int2 outputSize_0;
    int2 colorOrigin_0;
    int2 depthOrigin_0;
    int2 velocityOrigin_0;
    int2 reactiveOrigin_0;
    int2 outputOrigin_0;
    int2 historyOrigin_0;
    int2 sampledDepthOrigin_0;
    int2 sampledVelocityOrigin_0;
    int2 jitterWhole_0;
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 beside_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float workingScale_0;
    float workingUnscale_0;
    float toneScale_0;
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float cycle_0;
    float multisampled_0;
    float sharpness_0;
    float dither_0;
    uint exposureChanged_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_3;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> color_3;
    texture2d<float, access::sample> depth_1;
    sampler nearestSampler_0;
    texture2d<float, access::sample> velocity_0;
    texture2d<float, access::sample> reactive_0;
    texture2d<float, access::sample> historyColor_0;
    texture2d<float, access::sample> historyMoments_0;
    packed_float4 device* previousRateMap_0;
    sampler linearSampler_0;
};

struct taakit_Filters_0
{
    half meanWidth_0;
    half meanGrowth_0;
    half sharpSlope_0;
    half sharpCurve_0;
    half curvature_0;
    half blurWidth_0;
    half blurGrowth_0;
};

taakit_Filters_0 taakit_Filters_x24init_0(half meanWidth_1, half meanGrowth_1, half sharpSlope_1, half sharpCurve_1, half curvature_1, half blurWidth_1, half blurGrowth_1)
{
    thread taakit_Filters_0 _S29;
    (&_S29)->meanWidth_0 = meanWidth_1;
    (&_S29)->meanGrowth_0 = meanGrowth_1;
    (&_S29)->sharpSlope_0 = sharpSlope_1;
    (&_S29)->sharpCurve_0 = sharpCurve_1;
    (&_S29)->curvature_0 = curvature_1;
    (&_S29)->blurWidth_0 = blurWidth_1;
    (&_S29)->blurGrowth_0 = blurGrowth_1;
    return _S29;
}

taakit_Filters_0 taakit_FastNetwork_filters_0()
{
    return taakit_Filters_x24init_0(0.450439453125h, 0.49951171875h, 0.39990234375h, 0.60009765625h, 0.70068359375h, 0.3994140625h, 0.300048828125h);
}

struct taakit_Surface_0
{
    half level_0;
    half speed_0;
    half checkpoint_0;
    half mismatch_0;
};

struct taakit_Geometry_0
{
    half offsetX_2;
    half offsetY_2;
    half blurX_0;
    half blurY_0;
    half speed_1;
    half slip_0;
    half level_1;
    half edge_0;
    half keep_0;
    half distrust_0;
    taakit_Surface_0 stored_0;
    array<float2, int(1)> motion_0;
    array<float2, int(1)> position_0;
    array<uint, int(1)> centreDepth_0;
    array<uint, int(1)> nearestDepth_0;
};

struct taakit_Moments_0
{
    half uncertainty_0;
    half translucency_0;
    half memory0_0;
    half memory1_0;
};

struct taakit_History_0
{
    taakit_Real4_0 color_4;
    array<taakit_Real4_0, int(4)> steps_0;
    taakit_Moments_0 moments_1;
    taakit_Moments_0 beside_1;
};

taakit_Surface_0 taakit_Surface_x24init_0(half level_2, half speed_2, half checkpoint_1, half mismatch_1)
{
    thread taakit_Surface_0 _S30;
    (&_S30)->level_0 = level_2;
    (&_S30)->speed_0 = speed_2;
    (&_S30)->checkpoint_0 = checkpoint_1;
    (&_S30)->mismatch_0 = mismatch_1;
    return _S30;
}

taakit_Geometry_0 taakit_Geometry_x24init_0(half offsetX_3, half offsetY_3, half blurX_1, half blurY_1, half speed_3, half slip_1, half level_3, half edge_1, half keep_1, half distrust_1, const taakit_Surface_0 thread* stored_1, const array<float2, int(1)> thread* motion_1, const array<float2, int(1)> thread* position_1, const array<uint, int(1)> thread* centreDepth_1, const array<uint, int(1)> thread* nearestDepth_1)
{
    thread taakit_Geometry_0 _S31;
    (&_S31)->offsetX_2 = offsetX_3;
    (&_S31)->offsetY_2 = offsetY_3;
    (&_S31)->blurX_0 = blurX_1;
    (&_S31)->blurY_0 = blurY_1;
    (&_S31)->speed_1 = speed_3;
    (&_S31)->slip_0 = slip_1;
    (&_S31)->level_1 = level_3;
    (&_S31)->edge_0 = edge_1;
    (&_S31)->keep_0 = keep_1;
    (&_S31)->distrust_0 = distrust_1;
    (&_S31)->stored_0 = *stored_1;
    (&_S31)->motion_0 = *motion_1;
    (&_S31)->position_0 = *position_1;
    (&_S31)->centreDepth_0 = *centreDepth_1;
    (&_S31)->nearestDepth_0 = *nearestDepth_1;
    return _S31;
}

int2 taakit_FetchedSamples_corner_0(const taakit_FetchedSamples_0 thread* this_2)
{
    return this_2->first_0;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S32, float _S33, KernelContext_0 thread* kernelContext_0)
{
    float _S34;
    if(_S33 == 0.0f)
    {
        _S34 = dot(kernelContext_0->constants_0->nearnessOfInfinity_0.xyw, float3(_S32, 1.0f));
    }
    else
    {
        _S34 = _S33;
    }
    return float4(_S32, _S34, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S35, float _S36, KernelContext_0 thread* kernelContext_1)
{
    float4 _S37 = taakit_pointAt_0(_S35, _S36, kernelContext_1);
    float change_0 = dot(kernelContext_1->constants_0->motionW_0, _S37);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_1->constants_0->motionX_0, _S37), dot(kernelContext_1->constants_0->motionY_0, _S37)) - _S35 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 31U), int((depthKey_2 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S38, texture2d<float, access::sample> _S39, float2 _S40, int2 _S41, uint _S42, KernelContext_0 thread* kernelContext_2)
{
    float nearness_0 = taakit_nearnessOf_0(_S42);
    float2 _S43 = taakit_cameraMotion_0(_S40, nearness_0, kernelContext_2);
    if(!taakit_has_0(_S38, 4U))
    {
        return _S43;
    }
    int3 _S44 = int3(_S41 + kernelContext_2->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S42), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S39).read(vec<uint,2>(((_S44)).xy), uint(((_S44)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_2->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_2->constants_0->velocityBias_0;
    if(!taakit_has_0(_S38, 8U))
    {
        return written_0;
    }
    uint _S45 = bits_0.x;
    bool sentinel_0;
    if((_S45 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S45))) / kernelContext_2->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S43, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_2->constants_0->velocityCoverage_0) == 1U)) ), _S43 + scaled_0, bool2(((kernelContext_2->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S46;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S46 = float2(1.0e+06f) ;
    }
    else
    {
        _S46 = motion_2;
    }
    return _S46;
}

struct taakit_Source_0
{
    float2 position_2;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_3;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_2, float4 y_2, float2 position_4)
{
    float2 cell_0 = clamp(position_4 * float2(x_2.x, y_2.x), float2(0.0f) , float2(x_2.y, y_2.y));
    float4 _S47 = float4(*(table_0+uint(floor(cell_0.x) + x_2.z))) ;
    float4 _S48 = float4(*(table_0+uint(floor(cell_0.y) + y_2.z))) ;
    float2 beyond_0 = position_4 - float2(_S47.x, _S48.x);
    thread taakit_Mapped_0 mapped_0;
    float _S49;
    if((beyond_0.x) < 0.0f)
    {
        _S49 = _S47.z;
    }
    else
    {
        _S49 = _S47.w;
    }
    float _S50;
    if((beyond_0.y) < 0.0f)
    {
        _S50 = _S48.z;
    }
    else
    {
        _S50 = _S48.w;
    }
    float2 _S51 = float2(_S49, _S50);
    (&mapped_0)->slope_0 = _S51;
    (&mapped_0)->position_3 = float2(_S47.y, _S48.y) + beyond_0 * _S51;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S52, packed_float4 device* _S53, const taakit_Footprint_0 thread* _S54, float2 _S55, KernelContext_0 thread* kernelContext_3)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_2 = _S54->screen_0 + _S55;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S52, 2U))
    {
        taakit_Mapped_0 _S56 = taakit_mapThrough_0(_S53, kernelContext_3->constants_0->toPreviousPhysicalX_0, kernelContext_3->constants_0->toPreviousPhysicalY_0, (&source_0)->position_2 * kernelContext_3->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S56.slope_0 * kernelContext_3->con)msl" R"msl(stants_0->screenToPreviousScreen_0 * _S54->size_0;
        (&source_0)->position_2 = _S56.position_3;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_2))) < (as_type<uint2>((kernelContext_3->constants_0->previousSize_0))));
    return source_0;
}

float2 taakit_clampToHistory_0(float2 _S57, KernelContext_0 thread* kernelContext_4)
{
    return clamp(_S57, kernelContext_4->constants_0->firstHistory_0, kernelContext_4->constants_0->lastHistory_0);
}

float4 taakit_tap_0(texture2d<float, access::sample> _S58, texture2d<float, access::sample> _S59, texture2d<float, access::sample> _S60, texture2d<float, access::sample> _S61, texture2d<float, access::sample> _S62, packed_float4 device* _S63, sampler _S64, texture2d<float, access::sample> _S65, float2 _S66, KernelContext_0 thread* kernelContext_5)
{
    return ((_S65).sample((_S64), (_S66 * kernelContext_5->constants_0->historyTexel_0 + kernelContext_5->constants_0->historyCorner_0), level((0.0f))));
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

float3 taakit_expandAny_0(float3 c_0)
{
    float3 low_0 = min(c_0, float3(0.8888888955116272f) );
    float3 _S67 = float3(1.0f) ;
    return (low_0 + select(float3(0.0f) , exp((c_0 - low_0) * float3(9.0f) ) - _S67, c_0 > (float3(0.8888888955116272f) ))) / (_S67 - low_0);
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(8.0f) );
    float3 _S68 = float3(1.0f) ;
    float3 _S69 = float3(9.0f) ;
    return low_1 / (_S68 + low_1) + select(float3(0.0f) , log((_S68 + c_1) / _S69) / _S69, c_1 > (float3(8.0f) ));
}

float3 taakit_exposureGain_0(bool _S70, float4 _S71, KernelContext_0 thread* kernelContext_6)
{
    float3 _S72 = float3(kernelContext_6->constants_0->historyUnscale_0) ;
    float3 c_2 = clamp(_S71.xyz * _S72 / float3(max(1.0f - _S71.w, 0.00100000004749745f)) , float3(9.999999960041972e-13f) , float3(4.0f) );
    float3 gain_0;
    if(_S70)
    {
        gain_0 = float3(kernelContext_6->constants_0->historyExposure_0) ;
    }
    else
    {
        gain_0 = taakit_compressAny_0(taakit_expandAny_0(c_2) * float3(kernelContext_6->constants_0->historyExposure_0) ) / c_2;
    }
    return gain_0 * _S72 * float3(kernelContext_6->constants_0->workingScale_0) ;
}

bool taakit_fetchColors_0(uint _S73, texture2d<float, access::sample> _S74, texture2d<float, access::sample> _S75, texture2d<float, access::sample> _S76, texture2d<float, access::sample> _S77, texture2d<float, access::sample> _S78, packed_float4 device* _S79, sampler _S80, float2 _S81, array<float4, int(5)> thread* _S82, KernelContext_0 thread* kernelContext_7)
{
    float2 _S83 = float2(1.0f) ;
    float2 before_0 = max(_S81 - _S83, kernelContext_7->constants_0->firstHistory_0);
    float2 after_0 = min(_S81 + _S83, kernelContext_7->constants_0->lastHistory_0);
    float _S84 = _S81.y;
    float2 _S85 = float2(before_0.x, _S84);
    float2 _S86 = float2(after_0.x, _S84);
    float _S87 = _S81.x;
    float2 _S88 = float2(_S87, before_0.y);
    float2 _S89 = float2(_S87, after_0.y);
    float2 _S90 = kernelContext_7->constants_0->historyTexel_0;
    float2 _S91 = kernelContext_7->constants_0->historyCorner_0;
    uint4 bits_3 = (as_type<uint4>((((_S76).sample((_S80), (_S81 * kernelContext_7->constants_0->historyTexel_0 + kernelContext_7->constants_0->historyCorner_0), level((0.0f)))))));
    uint4 _S92 = max(uint4(int4(int(0)) ), bits_3);
    (*_S82)[int(0)] = (as_type<float4>((bits_3)));
    uint4 bits_4 = (as_type<uint4>((((_S76).sample((_S80), (_S85 * _S90 + _S91), level((0.0f)))))));
    uint4 _S93 = max(_S92, bits_4);
    (*_S82)[int(1)] = (as_type<float4>((bits_4)));
    uint4 bits_5 = (as_type<uint4>((((_S76).sample((_S80), (_S86 * _S90 + _S91), level((0.0f)))))));
    uint4 _S94 = max(_S93, bits_5);
    (*_S82)[int(2)] = (as_type<float4>((bits_5)));
    uint4 bits_6 = (as_type<uint4>((((_S76).sample((_S80), (_S88 * _S90 + _S91), level((0.0f)))))));
    uint4 _S95 = max(_S94, bits_6);
    (*_S82)[int(3)] = (as_type<float4>((bits_6)));
    uint4 bits_7 = (as_type<uint4>((((_S76).sample((_S80), (_S89 * _S90 + _S91), level((0.0f)))))));
    uint4 most_0 = max(_S95, bits_7);
    (*_S82)[int(4)] = (as_type<float4>((bits_7)));
    bool sound_0 = (taakit_largest_1(most_0)) <= (as_type<uint>((8192.0f)));
    if(sound_0 & ((kernelContext_7->constants_0->exposureChanged_0) != 0U))
    {
        float3 _S96 = taakit_exposureGain_0(taakit_has_0(_S73, 32U), (*_S82)[int(0)], kernelContext_7);
        float3 _S97 = float3(4096.0f) ;
        (*_S82)[int(0)].xyz = min((*_S82)[int(0)].xyz * _S96, _S97);
        (*_S82)[int(1)].xyz = min((*_S82)[int(1)].xyz * _S96, _S97);
        (*_S82)[int(2)].xyz = min((*_S82)[int(2)].xyz * _S96, _S97);
        (*_S82)[int(3)].xyz = min((*_S82)[int(3)].xyz * _S96, _S97);
        (*_S82)[int(4)].xyz = min((*_S82)[int(4)].xyz * _S96, _S97);
    }
    return sound_0;
}

int2 taakit_clampToInput_0(int2 _S98, KernelContext_0 thread* kernelContext_8)
{
    return clamp(_S98, int2(int(0)) , kernelContext_8->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_8, float limit_0)
{
    uint _S99;
    if(bits_8 > 2139095040U)
    {
        _S99 = 0U;
    }
    else
    {
        _S99 = min(bits_8, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S99)));
}

float taakit_levelOf_0(uint _S100, KernelContext_0 thread* kernelContext_9)
{
    float nearness_1 = taakit_nearnessOf_0(_S100);
    return saturate(1.0f + dot(kernelContext_9->constants_0->nearnessToLevel_0, float2(log2(nearness_1 + 1.00000000317107685e-30f), nearness_1 - 1.0f)));
}

half taakit_speedOf_0(float2 motion_3, const taakit_Footprint_0 thread* footprint_0)
{
    float2 texels_1 = abs(motion_3 / footprint_0->size_0);
    return half(saturate((texels_1.x + texels_1.y) / 16.0f));
}

taakit_Surface_0 taakit_surfaceOf_0(const taakit_Real4_0 thread* texel_0)
{
    return taakit_Surface_x24init_0(texel_0->x_0, texel_0->y_0, texel_0->z_0, texel_0->w_0);
}

bool any_0(bool x_3)
{
    return any(x_3);
}

taakit_Real4_0 taakit_real4_0(half x_4, half y_3, half z_2, half w_2)
{
    return taakit_Real4_x24init_0(x_4, y_3, z_2, w_2);
}

taakit_Real4_0 taakit_withEmptiness_0(const taakit_Real4_0 thread* sample_0)
{
    return taakit_real4_0(sample_0->x_0, sample_0->y_0, sample_0->z_0, saturate(- sample_0->w_0));
}

taakit_Real4_0 taakit_select_0(bool first_1, const taakit_Real4_0 thread* a_0, const taakit_Real4_0 thread* b_0)
{
    return taakit_real4_0(select(b_0->x_0, a_0->x_0, first_1), select(b_0->y_0, a_0->y_0, first_1), select(b_0->z_0, a_0->z_0, first_1), select(b_0->w_0, a_0->w_0, first_1));
}

taakit_Real4_0 taakit_x2D_0(const taakit_Real4_0 thread* a_1, const taakit_Real4_0 thread* b_1)
{
    return taakit_real4_0(a_1->x_0 - b_1->x_0, a_1->y_0 - b_1->y_0, a_1->z_0 - b_1->z_0, a_1->w_0 - b_1->w_0);
}

taakit_Moments_0 taakit_Moments_x24init_0(half uncertainty_1, half translucency_1, half memory0_1, half memory1_1)
{
    thread taakit_Moments_0 _S101;
    (&_S101)->uncertainty_0 = uncertainty_1;
    (&_S101)->translucency_0 = translucency_1;
    (&_S101)->memory0_0 = memory0_1;
    (&_S101)->memory1_0 = memory1_1;
    return _S101;
}

taakit_Moments_0 taakit_momentsOf_0(const taakit_Real4_0 thread* texel_1)
{
    return taakit_Moments_x24init_0(texel_1->x_0, texel_1->y_0, texel_1->z_0, texel_1->w_0);
}

taakit_History_0 taakit_History_x24init_0(const taakit_Real4_0 thread* color_5, const array<taakit_Real4_0, int(4)> thread* steps_1, const taakit_Moments_0 thread* moments_2, const taakit_Moments_0 thread* beside_2)
{
    thread taakit_History_0 _S102;
    (&_S102)->color_4 = *color_5;
    (&_S102)->steps_0 = *steps_1;
    (&_S102)->moments_1 = *moments_2;
    (&_S102)->beside_1 = *beside_2;
    return _S102;
}

taakit_History_0 taakit_reproject_0(uint _S103, texture2d<float, access::sample> _S104, texture2d<float, access::sample> _S105, texture2d<float, access::sample> _S106, texture2d<float, access::sample> _S107, texture2d<float, access::sample> _S108, packed_float4 device* _S109, sampler _S110, const taakit_FetchedSamples_0 thread* _S111, const array<taakit_Footprint_0, int(1)> thread* _S112, taakit_Geometry_0 thread* _S113, KernelContext_0 thread* kernelContext_10)
{
    float2 _S114 = float2(0.0f) ;
    thread taakit_Surface_0 _S115 = taakit_Surface_x24init_0(0.0h, 0.0h, 0.0h, 0.0h);
    thread array<float2, int(1)> _S116;
    _S116[int(0)] = _S114;
    thread array<float2, int(1)> _S117;
    _S117[int(0)] = _S114;
    thread array<uint, int(1)> _S118;
    _S118[int(0)] = 0U;
    thread array<uint, int(1)> _S119;
    _S119[int(0)] = 0U;
    taakit_Geometry_0 _S120 = taakit_Geometry_x24init_0(0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, 0.0h, &_S115, &_S116, &_S117, &_S118, &_S119);
    *_S113 = _S120;
    taakit_Real4_0 _S121 = { 0.0h, 0.0h, 0.0h, 0.0h };
    thread array<taakit_Real4_0, int(5)> colors_2;
    colors_2[int(0)] = _S121;
    colors_2[int(1)] = _S121;
    colors_2[int(2)] = _S121;
    colors_2[int(3)] = _S121;
    colors_2[int(4)] = _S121;
    taakit_Real4_0 surface_1 = taakit_Real4_x24init_0(0.0h, 0.0h, 0.0h, 0.0h);
    thread taakit_Real4_0 moments_3 = surface_1;
    uint2 _S122 = taakit_depthRange_0(_S111, int(0));
    int2 _S123 = taakit_FetchedSamples_corner_0(_S111);
    float2 _S124 = (&(*_S112)[int(0)])->screen_0;
    uint _S125 = _S122.x;
    float2 _S126 = taakit_findMotion_0(_S103, _S104, (&(*_S112)[int(0)])->screen_0, _S123, _S125, kernelContext_10);
    float2 motion_4 = taakit_tame_0(_S126);
    uint _S127 = _S122.y;
    float2 _S128 = taakit_findMotion_0(_S103, _S104, _S124, _S123, _S127, kernelContext_10);
    taakit_Source_0 _S129 = taakit_locateInHistory_0(_S103, _S109, &(*_S112)[int(0)], motion_4, kernelContext_10);
    float2 _S130 = taakit_clampToHistory_0(_S129.position_2 - float2(0.5f) , kernelContext_10);
    float4 _S131 = taakit_tap_0(_S104, _S105, _S106, _S107, _S108, _S109, _S110, _S107, _S130, kernelContext_10);
    (&moments_3)->x_0 = half(_S131.x);
    (&moments_3)->y_0 = half(_S131.y);
    (&moments_3)->z_0 = half(_S131.z);
    (&moments_3)->w_0 = half(_S131.w);
    thread array<float4, int(5)> fetched_0;
    bool _S132 = taakit_fetchColors_0(_S103, _S104, _S105, _S106, _S107, _S108, _S109, _S110, _S130, &fetched_0, kernelContext_10);
    (&colors_2[int(0)])->x_0 = half(fetched_0[int(0)].x);
    (&colors_2[int(0)])->y_0 = half(fetched_0[int(0)].y);
    (&colors_2[int(0)])->z_0 = half(fetched_0[int(0)].z);
    (&colors_2[int(0)])->w_0 = half(fetched_0[int(0)].w);
    (&colors_2[int(1)])->x_0 = half(fetched_0[int(1)].x);
    (&colors_2[int(1)])->y_0 = half(fetched_0[int(1)].y);
    (&colors_2[int(1)])->z_0 = half(fetched_0[int(1)].z);
    (&colors_2[int(1)])->w_0 = half(fetched_0[int(1)].w);
    (&colors_2[int(2)])->x_0 = half(fetched_0[int(2)].x);
    (&colors_2[int(2)])->y_0 = half(fetched_0[int(2)].y);
    (&colors_2[int(2)])->z_0 = half(fetched_0[int(2)].z);
    (&colors_2[int(2)])->w_0 = half(fetched_0[int(2)].w);
    (&colors_2[int(3)])->x_0 = half(fetched_0[int(3)].x);
    (&colors_2[int(3)])->y_0 = half(fetched_0[int(3)].y);
    (&colors_2[int(3)])->z_0 = half(fetched_0[int(3)].z);
    (&colors_2[int(3)])->w_0 = half(fetched_0[int(3)].w);
    (&colors_2[int(4)])->x_0 = half(fetched_0[int(4)].x);
    (&colors_2[int(4)])->y_0 = half(fetched_0[int(4)].y);
    (&colors_2[int(4)])->z_0 = half(fetched_0[int(4)].z);
    (&colors_2[int(4)])->w_0 = half(fetched_0[int(4)].w);
    float keep_2;
    if((_S129.inside_0) & _S132)
    {
        keep_2 = _S129.density_0;
    }
    else
    {
        keep_2 = 0.0f;
    }
    if(taakit_has_0(_S103, 16U))
    {
        int2 _S133 = taakit_clampToInput_0((&(*_S112)[int(0)])->centre_0, kernelContext_10);
        int3 _S134 = int3(_S133 + kernelContext_10->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S105).read(vec<uint,2>(((_S134)).xy), uint(((_S134)).z)).x)))), 1.0f);
        keep_2 = keep_2 * (1.0f - reactive_1 * reactive_1);
    }
    float2 _S135 = (&(*_S112)[int(0)])->offset_0;
    float2 _S136;
    if(taakit_has_0(_S103, 1U))
    {
        _S136 = kernelContext_10->constants_0->outputPerInput_0;
    }
    else
    {
        _S136 = float2(1.0f) ;
    }
    float2 offset_1 = _S135 * _S136;
    float2 fraction_0 = _S130 - floor(_S130);
    float _S137 = taakit_levelOf_0(_S125, kernelContext_10);
    _S113->offsetX_2 = half(offset_1.x);
    _S113->offsetY_2 = half(offset_1.y);
    float _S138 = fraction_0.x;
    _S113->blurX_0 = half(_S138 - _S138 * _S138);
    float _S139 = fraction_0.y;
    _S113->blurY_0 = half(_S139 - _S139 * _S139);
    half _S140 = taakit_speedOf_0(motion_4, &(*_S112)[int(0)]);
    _S113->speed_1 = _S140;
    half _S141 = taakit_speedOf_0(taakit_tame_0(_S128) - motion_4, &(*_S112)[int(0)]);
    _S113->slip_0 = _S141;
    _S113->level_1 = half(_S137);
    float _S142 = taakit_levelOf_0(_S127, kernelContext_10);
    _S113->edge_0 = half(_S137 - _S142);
    _S113->keep_0 = half(keep_2);
    _S113->motion_0[int(0)] = motion_4;
    _S113->position_0[int(0)] = _S130;
    taakit_Texel_0 _S143 = taakit_FetchedSamples_texel_0(_S111, int(0), int(4));
    _S113->centreDepth_0[int(0)] = _S143.depthKey_0;
    _S113->nearestDepth_0[int(0)] = _S125;
    thread taakit_Real4_0 _S144 = surface_1;
    taakit_Surface_0 _S145 = taakit_surfaceOf_0(&_S144);
    _S113->stored_0 = _S145;
    bool dropped_0 = (_S113->keep_0) == 0.0h;
    if(taakit_has_0(_S103, 18U))
    {
        _S113->distrust_0 = select(1.0h - _S113->keep_0, 0.0h, dropped_0);
    }
    taakit_Real4_0 beside_3;
    if(any_0(dropped_0))
    {
        taakit_Real4_0 _S146 = taakit_colorAt_0(_S111, int(4));
        thread taakit_Real4_0 _S147 = _S146;
        taakit_Real4_0 _S148 = taakit_withEmptiness_0(&_S147);
        taakit_Real4_0 fresh_0 = taakit_real4_0(1.0h, 0.0h, 0.5h, 0.5h);
        thread taakit_Real4_0 _S149 = _S148;
        thread taakit_Real4_0 _S150 = colors_2[int(0)];
        taakit_Real4_0 _S151 = taakit_select_0(dropped_0, &_S149, &_S150);
        colors_2[int(0)] = _S151;
        thread taakit_Real4_0 _S152 = _S148;
        thread taakit_Real4_0 _S153 = colors_2[int(1)];
        taakit_Real4_0 _S154 = taakit_select_0(dropped_0, &_S152, &_S153);
        colors_2[int(1)] = _S154;
        thread taakit_Real4_0 _S155 = _S148;
        thread taakit_Real4_0 _S156 = colors_2[int(2)];
        taakit_Real4_0 _S157 = taakit_select_0(dropped_0, &_S155, &_S156);
        colors_2[int(2)] = _S157;
        thread taakit_Real4_0 _S158 = _S148;
        thread taakit_Real4_0 _S159 = colors_2[int(3)];
        taakit_Real4_0 _S160 = taakit_select_0(dropped_0, &_S158, &_S159);
        colors_2[int(3)] = _S160;
        thread taakit_Real4_0 _S161 = _S148;
        thread taakit_Real4_0 _S162 = colors_2[int(4)];
        taakit_Real4_0 _S163 = taakit_select_0(dropped_0, &_S161, &_S162);
        colors_2[int(4)] = _S163;
        thread taakit_Real4_0 _S164 = fresh_0;
        thread taakit_Real4_0 _S165 = moments_3;
        taakit_Real4_0 _S166 = taakit_select_0(dropped_0, &_S164, &_S165);
        moments_3 = _S166;
        thread taakit_Real4_0 _S167 = fresh_0;
        thread taakit_Real4_0 _S168 = surface_1;
        taakit_Real4_0 _S169 = taakit_select_0(dropped_0, &_S167, &_S168);
        thread taakit_Real4_0 _S170 = taakit_real4_0(_S113->level_1, _S113->speed_1, 0.0h, 1.0h);
        thread taakit_Real4_0 _S171 = surface_1;
        taakit_Real4_0 _S172 = taakit_select_0(dropped_0, &_S170, &_S171);
        thread taakit_Real4_0 _S173 = _S172;
        taakit_Surface_0 _S174 = taakit_surfaceOf_0(&_S173);
        _S113->stored_0 = _S174;
        _S113->blurX_0 = select(_S113->blurX_0, 0.0h, dropped_0);
        _S113->blurY_0 = select(_S113->bl)msl" R"msl(urY_0, 0.0h, dropped_0);
        beside_3 = _S169;
    }
    else
    {
        beside_3 = surface_1;
    }
    thread taakit_Real4_0 _S175 = colors_2[int(1)];
    thread taakit_Real4_0 _S176 = colors_2[int(0)];
    taakit_Real4_0 _S177 = taakit_x2D_0(&_S175, &_S176);
    thread taakit_Real4_0 _S178 = colors_2[int(2)];
    thread taakit_Real4_0 _S179 = colors_2[int(0)];
    taakit_Real4_0 _S180 = taakit_x2D_0(&_S178, &_S179);
    thread taakit_Real4_0 _S181 = colors_2[int(3)];
    thread taakit_Real4_0 _S182 = colors_2[int(0)];
    taakit_Real4_0 _S183 = taakit_x2D_0(&_S181, &_S182);
    thread taakit_Real4_0 _S184 = colors_2[int(4)];
    thread taakit_Real4_0 _S185 = colors_2[int(0)];
    taakit_Real4_0 _S186 = taakit_x2D_0(&_S184, &_S185);
    thread taakit_Real4_0 _S187 = moments_3;
    taakit_Moments_0 _S188 = taakit_momentsOf_0(&_S187);
    thread taakit_Real4_0 _S189 = beside_3;
    taakit_Moments_0 _S190 = taakit_momentsOf_0(&_S189);
    thread taakit_Real4_0 _S191 = colors_2[int(0)];
    thread array<taakit_Real4_0, int(4)> _S192;
    _S192[int(0)] = _S177;
    _S192[int(1)] = _S180;
    _S192[int(2)] = _S183;
    _S192[int(3)] = _S186;
    thread taakit_Moments_0 _S193 = _S188;
    thread taakit_Moments_0 _S194 = _S190;
    taakit_History_0 _S195 = taakit_History_x24init_0(&_S191, &_S192, &_S193, &_S194);
    return _S195;
}

taakit_Real4_0 taakit_x2A_0(half a_2, const taakit_Real4_0 thread* b_2)
{
    return taakit_real4_0(a_2 * b_2->x_0, a_2 * b_2->y_0, a_2 * b_2->z_0, a_2 * b_2->w_0);
}

taakit_Real4_0 taakit_sides_0(half shiftX_0, half shiftY_0, half widthX_0, half widthY_0)
{
    thread taakit_Real4_0 _S196 = taakit_real4_0(widthX_0 - shiftX_0, widthX_0 + shiftX_0, widthY_0 - shiftY_0, widthY_0 + shiftY_0);
    taakit_Real4_0 _S197 = taakit_x2A_0(0.5h, &_S196);
    return _S197;
}

taakit_Real4_0 taakit_x2A_1(half a_3, const taakit_Real4_0 thread* b_3)
{
    return taakit_real4_0(a_3 * b_3->x_0, a_3 * b_3->y_0, a_3 * b_3->z_0, a_3 * b_3->w_0);
}

taakit_Real4_0 taakit_x2B_0(const taakit_Real4_0 thread* a_4, const taakit_Real4_0 thread* b_4)
{
    return taakit_real4_0(a_4->x_0 + b_4->x_0, a_4->y_0 + b_4->y_0, a_4->z_0 + b_4->z_0, a_4->w_0 + b_4->w_0);
}

taakit_Real4_0 taakit_min_0(const taakit_Real4_0 thread* a_5, const taakit_Real4_0 thread* b_5)
{
    return taakit_real4_0(min(a_5->x_0, b_5->x_0), min(a_5->y_0, b_5->y_0), min(a_5->z_0, b_5->z_0), min(a_5->w_0, b_5->w_0));
}

taakit_Real4_0 taakit_max_0(const taakit_Real4_0 thread* a_6, const taakit_Real4_0 thread* b_6)
{
    return taakit_real4_0(max(a_6->x_0, b_6->x_0), max(a_6->y_0, b_6->y_0), max(a_6->z_0, b_6->z_0), max(a_6->w_0, b_6->w_0));
}

struct taakit_Neighbourhood_0
{
    taakit_Real4_0 centre_1;
    taakit_Real4_0 sharp_0;
    taakit_Real4_0 mean_0;
    taakit_Real4_0 low_2;
    taakit_Real4_0 high_0;
    half translucency_2;
    half lowAlpha_0;
    half highAlpha_0;
};

taakit_Neighbourhood_0 taakit_Neighbourhood_x24init_0(const taakit_Real4_0 thread* centre_2, const taakit_Real4_0 thread* sharp_1, const taakit_Real4_0 thread* mean_1, const taakit_Real4_0 thread* low_3, const taakit_Real4_0 thread* high_1, half translucency_3, half lowAlpha_1, half highAlpha_1)
{
    thread taakit_Neighbourhood_0 _S198;
    (&_S198)->centre_1 = *centre_2;
    (&_S198)->sharp_0 = *sharp_1;
    (&_S198)->mean_0 = *mean_1;
    (&_S198)->low_2 = *low_3;
    (&_S198)->high_0 = *high_1;
    (&_S198)->translucency_2 = translucency_3;
    (&_S198)->lowAlpha_0 = lowAlpha_1;
    (&_S198)->highAlpha_0 = highAlpha_1;
    return _S198;
}

taakit_Real4_0 taakit_toneWeights_0(KernelContext_0 thread* kernelContext_11)
{
    half _S199 = half(kernelContext_11->constants_0->toneScale_0);
    return taakit_real4_0(0.300048828125h * _S199, 0.5498046875h * _S199, 0.1500244140625h * _S199, -0.25h);
}

taakit_Real4_0 taakit_abs_0(const taakit_Real4_0 thread* a_7)
{
    return taakit_real4_0(abs(a_7->x_0), abs(a_7->y_0), abs(a_7->z_0), abs(a_7->w_0));
}

half taakit_dot_0(const taakit_Real4_0 thread* a_8, const taakit_Real4_0 thread* b_7)
{
    return a_8->x_0 * b_7->x_0 + a_8->y_0 * b_7->y_0 + a_8->z_0 * b_7->z_0 + a_8->w_0 * b_7->w_0;
}

half taakit_brightnessOf_0(const taakit_Real4_0 thread* tone_0, const taakit_Neighbourhood_0 thread* around_0)
{
    taakit_Real4_0 _S200 = taakit_abs_0(tone_0);
    thread taakit_Real4_0 _S201 = _S200;
    half _S202 = taakit_dot_0(&_S201, &around_0->mean_0);
    return max(_S202, 0.0h) + 0.00200080871582031h;
}

half taakit_logarithm_0(half size_1)
{
    return log2(saturate(size_1 + 0.00200080871582031h));
}

taakit_Surface_0 taakit_updateSurface_0(const taakit_Neighbourhood_0 thread* _S203, const taakit_Geometry_0 thread* _S204, KernelContext_0 thread* kernelContext_12)
{
    taakit_Real4_0 _S205 = taakit_toneWeights_0(kernelContext_12);
    thread taakit_Real4_0 _S206 = _S205;
    half _S207 = taakit_brightnessOf_0(&_S206, _S203);
    half lightness_0 = saturate(sqrt(_S207));
    bool _S208 = (kernelContext_12->constants_0->cycleCheck_0) == 0U;
    return taakit_Surface_x24init_0(_S204->level_1, _S204->speed_1, select(lightness_0, (&_S204->stored_0)->checkpoint_0, _S208), select(select(1.0h, 1.0h + taakit_logarithm_0(4.0h * max(abs(lightness_0 - (&_S204->stored_0)->checkpoint_0) - 0.00196075439453125h, 0.0h)) * 0.111083984375h, (kernelContext_12->constants_0->cycleCheck_0) == 1U), (&_S204->stored_0)->mismatch_0, _S208));
}

struct taakit_Features_0
{
    array<half, int(31)> values_0;
};

half taakit_upscaleOf_0(uint _S209, KernelContext_0 thread* kernelContext_13)
{
    half _S210;
    if(taakit_has_0(_S209, 1U))
    {
        _S210 = half(kernelContext_13->constants_0->upscale_0);
    }
    else
    {
        _S210 = 0.0h;
    }
    return _S210;
}

taakit_Real4_0 taakit_blurWeights_0(const taakit_Filters_0 thread* filters_0, half upscale_1, const taakit_Geometry_0 thread* geometry_0)
{
    half width_0 = filters_0->blurWidth_0 + filters_0->blurGrowth_0 * upscale_1;
    half _S211 = width_0 - geometry_0->blurX_0;
    half _S212 = width_0 - geometry_0->blurY_0;
    thread taakit_Real4_0 _S213 = taakit_real4_0(_S211, _S211, _S212, _S212);
    taakit_Real4_0 _S214 = taakit_x2A_1(0.5h, &_S213);
    return _S214;
}

taakit_Real4_0 taakit_predictionWeights_0(const taakit_Filters_0 thread* filters_1, const taakit_Geometry_0 thread* geometry_1)
{
    half x_5 = clamp(geometry_1->offsetX_2, -1.0h, 1.0h);
    half y_4 = clamp(geometry_1->offsetY_2, -1.0h, 1.0h);
    return taakit_sides_0(- x_5, - y_4, filters_1->curvature_0 * (x_5 * x_5 - 0.08331298828125h), filters_1->curvature_0 * (y_4 * y_4 - 0.08331298828125h));
}

taakit_Real4_0 taakit_real4_1(half all_0)
{
    return taakit_real4_0(all_0, all_0, all_0, all_0);
}

taakit_Real4_0 taakit_clamp_0(const taakit_Real4_0 thread* a_9, const taakit_Real4_0 thread* low_4, const taakit_Real4_0 thread* high_2)
{
    taakit_Real4_0 _S215 = taakit_max_0(a_9, low_4);
    thread taakit_Real4_0 _S216 = _S215;
    taakit_Real4_0 _S217 = taakit_min_0(&_S216, high_2);
    return _S217;
}

taakit_Features_0 taakit_Features_x24init_0(const array<half, int(31)> thread* values_1)
{
    thread taakit_Features_0 _S218;
    (&_S218)->values_0 = *values_1;
    return _S218;
}

taakit_Features_0 taakit_describe_0(uint _S219, const taakit_Filters_0 thread* _S220, const taakit_Neighbourhood_0 thread* _S221, const taakit_History_0 thread* _S222, const taakit_Geometry_0 thread* _S223, half _S224, KernelContext_0 thread* kernelContext_14)
{
    taakit_Real4_0 _S225 = taakit_toneWeights_0(kernelContext_14);
    thread taakit_Real4_0 _S226 = _S225;
    taakit_Real4_0 _S227 = taakit_abs_0(&_S226);
    half _S228 = taakit_upscaleOf_0(_S219, kernelContext_14);
    thread taakit_Real4_0 _S229 = _S225;
    half _S230 = taakit_brightnessOf_0(&_S229, _S221);
    half gain_1 = 0.5h * rsqrt(_S230);
    half strict_0 = gain_1 * half(kernelContext_14->constants_0->strictness_0);
    thread taakit_Real4_0 _S231 = _S225;
    half _S232 = taakit_dot_0(&_S231, &_S222->steps_0[int(0)]);
    thread taakit_Real4_0 _S233 = _S225;
    half _S234 = taakit_dot_0(&_S233, &_S222->steps_0[int(1)]);
    thread taakit_Real4_0 _S235 = _S225;
    half _S236 = taakit_dot_0(&_S235, &_S222->steps_0[int(2)]);
    thread taakit_Real4_0 _S237 = _S225;
    half _S238 = taakit_dot_0(&_S237, &_S222->steps_0[int(3)]);
    taakit_Real4_0 steps_2 = taakit_real4_0(_S232, _S234, _S236, _S238);
    taakit_Real4_0 _S239 = taakit_x2D_0(&_S221->mean_0, &_S222->color_4);
    taakit_Real4_0 _S240 = taakit_x2D_0(&_S221->high_0, &_S221->low_2);
    thread taakit_Real4_0 _S241 = _S227;
    thread taakit_Real4_0 _S242 = _S240;
    half _S243 = taakit_dot_0(&_S241, &_S242);
    half contrast_0 = _S243 * gain_1;
    taakit_Real4_0 _S244 = taakit_x2D_0(&_S221->centre_1, &_S221->mean_0);
    thread taakit_Real4_0 _S245 = _S225;
    thread taakit_Real4_0 _S246 = _S244;
    half _S247 = taakit_dot_0(&_S245, &_S246);
    thread taakit_Real4_0 _S248 = _S225;
    thread taakit_Real4_0 _S249 = _S239;
    half _S250 = taakit_dot_0(&_S248, &_S249);
    taakit_Real4_0 _S251 = taakit_blurWeights_0(_S220, _S228, _S223);
    thread taakit_Real4_0 _S252 = _S251;
    thread taakit_Real4_0 _S253 = steps_2;
    half _S254 = taakit_dot_0(&_S252, &_S253);
    half drift_0 = _S250 - _S254;
    half _S255 = _S250 + _S247;
    taakit_Real4_0 _S256 = taakit_predictionWeights_0(_S220, _S223);
    thread taakit_Real4_0 _S257 = _S256;
    thread taakit_Real4_0 _S258 = steps_2;
    half _S259 = taakit_dot_0(&_S257, &_S258);
    half surprise_0 = _S255 - _S259;
    half reach_0 = max(abs(_S223->offsetX_2), abs(_S223->offsetY_2));
    half _S260 = half(kernelContext_14->constants_0->multisampled_0);
    half _S261 = half(kernelContext_14->constants_0->cycle_0);
    half _S262 = min(_S223->offsetX_2 * _S223->offsetX_2 + _S223->offsetY_2 * _S223->offsetY_2, 2.0h);
    half _S263;
    if(taakit_has_0(_S219, 1U))
    {
        _S263 = saturate(3.0h * reach_0 - 1.5h);
    }
    else
    {
        _S263 = 0.0h;
    }
    half _S264 = _S223->distrust_0;
    half _S265 = _S223->blurX_0 + _S223->blurY_0;
    half _S266 = _S223->speed_1;
    half _S267 = log2(_S223->speed_1 + 0.00050020217895508h);
    half _S268 = taakit_logarithm_0(2.0h * _S223->slip_0);
    half _S269 = taakit_logarithm_0(8.0h * _S223->edge_0);
    half _S270 = log2(min(_S230, 2.0h));
    half _S271 = taakit_logarithm_0(0.5h * contrast_0);
    half _S272 = taakit_logarithm_0(abs(_S247) * gain_1);
    taakit_Real4_0 _S273 = taakit_x2B_0(&_S221->low_2, &_S221->high_0);
    thread taakit_Real4_0 _S274 = _S225;
    thread taakit_Real4_0 _S275 = _S273;
    half _S276 = taakit_dot_0(&_S274, &_S275);
    thread taakit_Real4_0 _S277 = _S225;
    half _S278 = taakit_dot_0(&_S277, &_S221->mean_0);
    half _S279 = taakit_logarithm_0(abs(_S276 - 2.0h * _S278) * gain_1);
    taakit_Real4_0 _S280 = taakit_real4_1(0.25h * gain_1);
    thread taakit_Real4_0 _S281 = steps_2;
    taakit_Real4_0 _S282 = taakit_abs_0(&_S281);
    thread taakit_Real4_0 _S283 = _S280;
    thread taakit_Real4_0 _S284 = _S282;
    half _S285 = taakit_dot_0(&_S283, &_S284);
    half _S286 = taakit_logarithm_0(_S285);
    half _S287 = (&_S222->moments_1)->uncertainty_0;
    half _S288 = (&_S222->moments_1)->memory0_0;
    half _S289 = (&_S222->moments_1)->memory1_0;
    half _S290 = abs((&_S222->moments_1)->memory0_0 - 0.5h);
    thread taakit_Real4_0 _S291 = _S239;
    taakit_Real4_0 _S292 = taakit_abs_0(&_S291);
    thread taakit_Real4_0 _S293 = _S227;
    thread taakit_Real4_0 _S294 = _S292;
    half _S295 = taakit_dot_0(&_S293, &_S294);
    half _S296 = taakit_logarithm_0(_S295 * strict_0);
    taakit_Real4_0 _S297 = taakit_clamp_0(&_S222->color_4, &_S221->low_2, &_S221->high_0);
    thread taakit_Real4_0 _S298 = _S297;
    taakit_Real4_0 _S299 = taakit_x2D_0(&_S298, &_S222->color_4);
    thread taakit_Real4_0 _S300 = _S299;
    taakit_Real4_0 _S301 = taakit_abs_0(&_S300);
    thread taakit_Real4_0 _S302 = _S227;
    thread taakit_Real4_0 _S303 = _S301;
    half _S304 = taakit_dot_0(&_S302, &_S303);
    half _S305 = taakit_logarithm_0(_S304 * strict_0);
    half _S306 = taakit_logarithm_0(abs(drift_0) * strict_0);
    half _S307 = saturate(0.5h + clamp(drift_0 * strict_0, -1.0h, 1.0h) / (min(contrast_0, 2.0h) + 0.0200042724609375h));
    half _S308 = taakit_logarithm_0(abs(surprise_0) * strict_0);
    half _S309 = taakit_logarithm_0(abs(surprise_0 - drift_0) * strict_0);
    half _S310 = saturate(0.5h + 16.0h * ((&_S223->stored_0)->level_0 - _S223->level_1));
    half _S311 = taakit_logarithm_0(abs((&_S223->stored_0)->speed_0 - _S266));
    thread array<half, int(31)> _S312;
    _S312[int(0)] = _S260;
    _S312[int(1)] = _S261;
    _S312[int(2)] = _S228;
    _S312[int(3)] = _S262;
    _S312[int(4)] = _S263;
    _S312[int(5)] = _S264;
    _S312[int(6)] = _S265;
    _S312[int(7)] = _S267;
    _S312[int(8)] = _S268;
    _S312[int(9)] = _S269;
    _S312[int(10)] = _S270;
    _S312[int(11)] = _S271;
    _S312[int(12)] = _S272;
    _S312[int(13)] = _S279;
    _S312[int(14)] = _S286;
    _S312[int(15)] = _S287;
    _S312[int(16)] = _S288;
    _S312[int(17)] = _S289;
    _S312[int(18)] = _S290;
    _S312[int(19)] = _S296;
    _S312[int(20)] = _S305;
    _S312[int(21)] = _S306;
    _S312[int(22)] = _S307;
    _S312[int(23)] = _S308;
    _S312[int(24)] = _S309;
    _S312[int(25)] = _S310;
    _S312[int(26)] = _S311;
    _S312[int(27)] = _S224;
    _S312[int(28)] = (&_S222->beside_1)->uncertainty_0;
    _S312[int(29)] = (&_S222->beside_1)->memory0_0;
    _S312[int(30)] = (&_S222->beside_1)->memory1_0;
    taakit_Features_0 _S313 = taakit_Features_x24init_0(&_S312);
    return _S313;
}

struct taakit_Decision_0
{
    half forget_0;
    half sampleWeight_0;
    half clip_0;
    half follow_0;
    half restore_0;
    half interpolate_0;
    half soften_0;
    half target0_0;
    half rate0_0;
    half target1_0;
    half rate1_0;
};

taakit_Decision_0 taakit_Decision_x24init_0(half forget_1, half sampleWeight_1, half clip_1, half follow_1, half restore_1, half interpolate_1, half soften_1, half target0_1, half rate0_1, half target1_1, half rate1_1)
{
    thread taakit_Decision_0 _S314;
    (&_S314)->forget_0 = forget_1;
    (&_S314)->sampleWeight_0 = sampleWeight_1;
    (&_S314)->clip_0 = clip_1;
    (&_S314)->follow_0 = follow_1;
    (&_S314)->restore_0 = restore_1;
    (&_S314)->interpolate_0 = interpolate_1;
    (&_S314)->soften_0 = soften_1;
    (&_S314)->target0_0 = target0_1;
    (&_S314)->rate0_0 = rate0_1;
    (&_S314)->target1_0 = target1_1;
    (&_S314)->rate1_0 = rate1_1;
    return _S314;
}

taakit_Decision_0 taakit_FastNetwork_decide_0(const taakit_Features_0 thread* features_1)
{
    half h0_0 = saturate(5.07421875h + 0.54296875h * features_1->values_0[int(8)] - 0.3935546875h * features_1->values_0[int(9)] - 0.78857421875h * features_1->values_0[int(10)] + 1.1171875h * features_1->values_0[int(11)] + 0.390869140625h * features_1->values_0[int(12)] - 0.28125h * features_1->values_0[int(13)] + 0.277099609375h * features_1->values_0[int(14)] - 0.66943359375h * features_1->values_0[int(24)]);
    half h1_0 = saturate(15.671875h + 1.7021484375h * features_1->values_0[int(8)]);
    half h2_0 = saturate(21.53125h + 0.43896484375h * features_1->values_0[int(7)] + 1.748046875h * features_1->values_0[int(8)] + 0.282958984375h * features_1->values_0[int(9)] + 0.9169921875h * features_1->values_0[int(10)] - 0.75927734375h * features_1->values_0[int(11)] - 0.380615234375h * features_1->values_0[int(19)] + 0.382568359375h * features_1->values_0[int(21)] + 1.53515625h * features_1->values_0[int(22)] + 0.3525390625h * features_1->values_0[int(23)]);
    half h4_0 = saturate(-2.3359375h);
    half h6_0 = saturate(2.669921875h);
    half h7_0 = saturate(-0.30859375h);
    half h8_0 = saturate(0.0704345703125h);
    half h9_0 = saturate(-4.875h + 1.6552734375h * features_1->values_0[int(7)] - 2.9921875h * features_1->values_0[int(10)]);
    half h12_0 = saturate(-10.8046875h - )msl" R"msl(0.30712890625h * features_1->values_0[int(7)] - 0.54248046875h * features_1->values_0[int(8)] + 0.30224609375h * features_1->values_0[int(9)] - 1.5390625h * features_1->values_0[int(10)] + 0.3466796875h * features_1->values_0[int(11)] + 0.2607421875h * features_1->values_0[int(14)] + 1.2607421875h * features_1->values_0[int(17)] + 0.6640625h * features_1->values_0[int(20)] - 0.310546875h * features_1->values_0[int(21)] - 0.28369140625h * features_1->values_0[int(23)] - 0.467529296875h * features_1->values_0[int(24)]);
    half h15_0 = saturate(-0.345947265625h);
    half h16_0 = saturate(11.7734375h + 1.232421875h * features_1->values_0[int(8)]);
    half h17_0 = saturate(20.21875h + 2.1640625h * features_1->values_0[int(8)]);
    half h18_0 = saturate(16.5625h + 0.64404296875h * features_1->values_0[int(8)] + 0.40625h * features_1->values_0[int(9)] + 1.7763671875h * features_1->values_0[int(10)] - 0.7783203125h * features_1->values_0[int(13)] + 1.1220703125h * features_1->values_0[int(14)] - 0.54150390625h * features_1->values_0[int(21)]);
    half h19_0 = saturate(11.3515625h - 0.59130859375h * features_1->values_0[int(7)] + 0.8779296875h * features_1->values_0[int(8)] + 1.3212890625h * features_1->values_0[int(10)]);
    half _S315 = 1.4443359375h * features_1->values_0[int(11)];
    half h20_0 = saturate(-8.1953125h - 0.2783203125h * features_1->values_0[int(8)] + 0.751953125h * features_1->values_0[int(9)] - _S315);
    half h21_0 = saturate(10.7109375h + 0.9248046875h * features_1->values_0[int(8)] + _S315 - 1.185546875h * features_1->values_0[int(12)]);
    half h22_0 = saturate(16.640625h - 0.318603515625h * features_1->values_0[int(7)] + 1.876953125h * features_1->values_0[int(8)] - 0.9091796875h * features_1->values_0[int(9)] + 1.07421875h * features_1->values_0[int(13)] - 0.98193359375h * features_1->values_0[int(14)] + 0.53369140625h * features_1->values_0[int(21)] - 0.4814453125h * features_1->values_0[int(23)] + 0.85888671875h * features_1->values_0[int(24)]);
    half h23_0 = saturate(-6.45703125h - 1.21484375h * features_1->values_0[int(7)]);
    return taakit_Decision_x24init_0(saturate(0.10003662109375h + 0.00757980346679688h * features_1->values_0[int(8)] + 0.008056640625h * features_1->values_0[int(9)] - 0.0185089111328125h * features_1->values_0[int(12)] - 0.0055084228515625h * features_1->values_0[int(13)] - 0.00537109375h * features_1->values_0[int(14)] + 0.01629638671875h * features_1->values_0[int(17)] + 0.00798797607421875h * features_1->values_0[int(19)] - 0.0170745849609375h * features_1->values_0[int(20)] + 0.0128173828125h * features_1->values_0[int(23)] - 0.031982421875h * h0_0 - 0.0184783935546875h * h1_0 + 0.025146484375h * h2_0 + 0.0242156982421875h * h4_0 + 0.00921630859375h * h6_0 + 0.030426025390625h * h7_0 + 0.01381683349609375h * h8_0 - 0.0269622802734375h * h12_0 - 0.0146942138671875h * h15_0 + 0.00658416748046875h * h16_0 + 0.01898193359375h * h17_0 - 0.0165252685546875h * h18_0 - 0.0309906005859375h * h19_0 + 0.0270843505859375h * h20_0 - 0.017303466796875h * h21_0 + 0.0159149169921875h * h22_0 + 0.01543426513671875h * h23_0), saturate(0.77197265625h + 0.00282096862792969h * features_1->values_0[int(7)] + 0.00494384765625h * features_1->values_0[int(8)] + 0.0079498291015625h * features_1->values_0[int(9)] + 0.00592041015625h * features_1->values_0[int(10)] - 0.00286102294921875h * features_1->values_0[int(11)] - 0.0173797607421875h * features_1->values_0[int(12)] - 0.0046844482421875h * features_1->values_0[int(13)] - 0.00514984130859375h * features_1->values_0[int(14)] + 0.0130615234375h * features_1->values_0[int(17)] + 0.00882720947265625h * features_1->values_0[int(19)] - 0.0178680419921875h * features_1->values_0[int(20)] + 0.01300048828125h * features_1->values_0[int(23)] - 0.032958984375h * h0_0 - 0.023529052734375h * h1_0 + 0.02325439453125h * h2_0 + 0.025054931640625h * h4_0 + 0.00936126708984375h * h6_0 + 0.03692626953125h * h7_0 + 0.0119476318359375h * h8_0 + 0.01239013671875h * h9_0 - 0.0233306884765625h * h12_0 - 0.01209259033203125h * h15_0 + 0.0119171142578125h * h16_0 + 0.01551055908203125h * h17_0 - 0.0181732177734375h * h18_0 - 0.0256500244140625h * h19_0 + 0.024932861328125h * h20_0 - 0.0145416259765625h * h21_0 + 0.0162353515625h * h22_0 + 0.0158233642578125h * h23_0), saturate(0.382080078125h - 0.00391006469726562h * features_1->values_0[int(8)] + 0.00879669189453125h * features_1->values_0[int(9)] - 0.007171630859375h * features_1->values_0[int(10)] - 0.00868988037109375h * features_1->values_0[int(11)] + 0.0090179443359375h * features_1->values_0[int(12)] + 0.0218505859375h * features_1->values_0[int(17)] - 0.01490020751953125h * features_1->values_0[int(19)] + 0.01267242431640625h * features_1->values_0[int(21)] - 0.0274505615234375h * features_1->values_0[int(22)] - 0.012786865234375h * features_1->values_0[int(24)] + 0.0135955810546875h * h2_0 + 0.01068878173828125h * saturate(0.9345703125h) + 0.0226593017578125h * h4_0 - 0.025421142578125h * h9_0 + 0.01287841796875h * h15_0 + 0.0163421630859375h * h16_0 - 0.014678955078125h * h17_0 - 0.020294189453125h * h18_0 - 0.0125885009765625h * h21_0 + 0.0163116455078125h * h22_0), saturate(0.118408203125h + 0.00934600830078125h * features_1->values_0[int(8)] + 0.00933074951171875h * features_1->values_0[int(9)] - 0.01123809814453125h * features_1->values_0[int(11)] - 0.01003265380859375h * features_1->values_0[int(12)] + 0.00511932373046875h * features_1->values_0[int(19)] - 0.0099945068359375h * features_1->values_0[int(20)] + 0.00368309020996094h * features_1->values_0[int(23)] - 0.0185394287109375h * h0_0 + 0.023712158203125h * h7_0 - 0.0169830322265625h * saturate(-9.6015625h - 1.072265625h * features_1->values_0[int(8)]) - 0.032073974609375h * h19_0 + 0.0163726806640625h * h22_0), saturate(0.35009765625h), saturate(0.52734375h - 0.0135345458984375h * features_1->values_0[int(11)] + 0.0155181884765625h * features_1->values_0[int(13)] + 0.008392333984375h * features_1->values_0[int(19)] - 0.00747299194335938h * features_1->values_0[int(23)] + 0.03759765625h * h19_0), saturate(0.6611328125h + 0.02587890625h * features_1->values_0[int(3)] + 0.00558090209960938h * features_1->values_0[int(8)] - 0.00735092163085938h * features_1->values_0[int(9)] + 0.00690078735351562h * features_1->values_0[int(12)] + 0.0106201171875h * features_1->values_0[int(13)] + 0.00716400146484375h * features_1->values_0[int(14)] + 0.00545883178710938h * features_1->values_0[int(20)] - 0.00995635986328125h * features_1->values_0[int(23)] - 0.028564453125h * saturate(10.1015625h + 1.6259765625h * features_1->values_0[int(8)] - 0.80126953125h * features_1->values_0[int(9)] + 1.3828125h * features_1->values_0[int(11)] - 2.06640625h * features_1->values_0[int(14)] + 0.9140625h * features_1->values_0[int(23)]) + 0.018524169921875h * h15_0 - 0.0160675048828125h * h17_0 + 0.031707763671875h * h19_0 + 0.016632080078125h * h21_0 - 0.012939453125h * h22_0), saturate(0.75439453125h), saturate(0.39990234375h), saturate(-0.0263824462890625h), saturate(0.199951171875h));
}

struct taakit_Blended_0
{
    taakit_Real4_0 color_6;
    taakit_Moments_0 moments_4;
    half share_0;
    half forgotten_0;
    half clipped_0;
};

half taakit_eased_0(half share_1)
{
    return share_1 * (0.875h * share_1 + 0.125h);
}

taakit_Real4_0 taakit_filterSteps_0(const taakit_History_0 thread* history_0, const taakit_Real4_0 thread* weights_0)
{
    taakit_Real4_0 _S316 = taakit_x2A_1(weights_0->x_0, &history_0->steps_0[int(0)]);
    taakit_Real4_0 _S317 = taakit_x2A_1(weights_0->y_0, &history_0->steps_0[int(1)]);
    thread taakit_Real4_0 _S318 = _S316;
    thread taakit_Real4_0 _S319 = _S317;
    taakit_Real4_0 _S320 = taakit_x2B_0(&_S318, &_S319);
    taakit_Real4_0 _S321 = taakit_x2A_1(weights_0->z_0, &history_0->steps_0[int(2)]);
    thread taakit_Real4_0 _S322 = _S320;
    thread taakit_Real4_0 _S323 = _S321;
    taakit_Real4_0 _S324 = taakit_x2B_0(&_S322, &_S323);
    taakit_Real4_0 _S325 = taakit_x2A_1(weights_0->w_0, &history_0->steps_0[int(3)]);
    thread taakit_Real4_0 _S326 = _S324;
    thread taakit_Real4_0 _S327 = _S325;
    taakit_Real4_0 _S328 = taakit_x2B_0(&_S326, &_S327);
    return _S328;
}

taakit_Blended_0 taakit_blend_0(uint _S329, const taakit_Filters_0 thread* _S330, const taakit_Neighbourhood_0 thread* _S331, const taakit_History_0 thread* _S332, const taakit_Geometry_0 thread* _S333, const taakit_Decision_0 thread* _S334, KernelContext_0 thread* kernelContext_15)
{
    half held_0 = clamp(1.0h / max((&_S332->moments_1)->uncertainty_0 * (&_S332->moments_1)->uncertainty_0, 0.00400161743164062h) - 1.0h, 0.0h, half(kernelContext_15->constants_0->historyLength_0 - 1.0f));
    half spared_0 = 1.0h - _S334->forget_0;
    half kept_0 = spared_0 / (spared_0 + held_0 * _S334->forget_0 * (_S334->forget_0 + 0.0200042724609375h) + 0.00020003318786621h);
    half fresh_1 = 0.998046875h * _S334->sampleWeight_0 * _S334->sampleWeight_0 + 0.00200080871582031h;
    half weight_0 = held_0 * kept_0;
    half weight_1;
    if(taakit_has_0(_S329, 18U))
    {
        weight_1 = weight_0 * ((1.0h - _S333->distrust_0) * fresh_1 / (weight_0 * _S333->distrust_0 + fresh_1));
    }
    else
    {
        weight_1 = weight_0;
    }
    half share_2 = clamp(fresh_1 / (weight_1 + fresh_1), half(kernelContext_15->constants_0->leastShare_0), 1.0h);
    taakit_Real4_0 _S335 = taakit_x2D_0(&_S331->mean_0, &_S332->color_4);
    half clip_2 = max(taakit_eased_0(_S334->clip_0), half(kernelContext_15->constants_0->leastClip_0));
    half follow_2 = taakit_eased_0(_S334->follow_0);
    thread taakit_Real4_0 _S336 = _S335;
    taakit_Real4_0 _S337 = taakit_x2A_1(follow_2, &_S336);
    taakit_Real4_0 _S338 = taakit_clamp_0(&_S332->color_4, &_S331->low_2, &_S331->high_0);
    thread taakit_Real4_0 _S339 = _S338;
    taakit_Real4_0 _S340 = taakit_x2D_0(&_S339, &_S332->color_4);
    thread taakit_Real4_0 _S341 = _S340;
    taakit_Real4_0 _S342 = taakit_x2A_1(clip_2, &_S341);
    thread taakit_Real4_0 _S343 = _S337;
    thread taakit_Real4_0 _S344 = _S342;
    taakit_Real4_0 _S345 = taakit_x2B_0(&_S343, &_S344);
    half _S346 = -1.5h * _S334->restore_0;
    thread taakit_Real4_0 _S347 = taakit_real4_0(_S333->blurX_0, _S333->blurX_0, _S333->blurY_0, _S333->blurY_0);
    taakit_Real4_0 _S348 = taakit_x2A_1(_S346, &_S347);
    half _S349 = taakit_upscaleOf_0(_S329, kernelContext_15);
    taakit_Real4_0 _S350 = taakit_blurWeights_0(_S330, _S349, _S333);
    thread taakit_Real4_0 _S351 = _S350;
    taakit_Real4_0 _S352 = taakit_x2A_1(follow_2, &_S351);
    thread taakit_Real4_0 _S353 = _S348;
    thread taakit_Real4_0 _S354 = _S352;
    taakit_Real4_0 _S355 = taakit_x2D_0(&_S353, &_S354);
    half predict_0 = min(1.0h - _S334->interpolate_0, weight_1);
    half _S356 = 2.0h - 2.0h * _S334->soften_0;
    taakit_Real4_0 _S357 = taakit_x2D_0(&_S331->sharp_0, &_S331->mean_0);
    thread taakit_Real4_0 _S358 = _S357;
    taakit_Real4_0 _S359 = taakit_x2A_1(_S356, &_S358);
    thread taakit_Real4_0 _S360 = _S335;
    thread taakit_Real4_0 _S361 = _S359;
    taakit_Real4_0 _S362 = taakit_x2B_0(&_S360, &_S361);
    taakit_Real4_0 _S363 = taakit_x2D_0(&_S331->centre_1, &_S331->sharp_0);
    thread taakit_Real4_0 _S364 = _S363;
    taakit_Real4_0 _S365 = taakit_x2A_1(predict_0, &_S364);
    thread taakit_Real4_0 _S366 = _S362;
    thread taakit_Real4_0 _S367 = _S365;
    taakit_Real4_0 _S368 = taakit_x2B_0(&_S366, &_S367);
    half _S369 = - predict_0;
    taakit_Real4_0 _S370 = taakit_predictionWeights_0(_S330, _S333);
    thread taakit_Real4_0 _S371 = _S370;
    taakit_Real4_0 _S372 = taakit_x2A_1(_S369, &_S371);
    half _S373 = 1.0h - share_2;
    thread taakit_Real4_0 _S374 = _S345;
    taakit_Real4_0 _S375 = taakit_x2A_1(_S373, &_S374);
    thread taakit_Real4_0 _S376 = _S368;
    taakit_Real4_0 _S377 = taakit_x2A_1(share_2, &_S376);
    thread taakit_Real4_0 _S378 = _S375;
    thread taakit_Real4_0 _S379 = _S377;
    taakit_Real4_0 _S380 = taakit_x2B_0(&_S378, &_S379);
    thread taakit_Real4_0 _S381 = _S355;
    taakit_Real4_0 _S382 = taakit_x2A_1(_S373, &_S381);
    thread taakit_Real4_0 _S383 = _S372;
    taakit_Real4_0 _S384 = taakit_x2A_1(share_2, &_S383);
    thread taakit_Real4_0 _S385 = _S382;
    thread taakit_Real4_0 _S386 = _S384;
    taakit_Real4_0 _S387 = taakit_x2B_0(&_S385, &_S386);
    thread taakit_Real4_0 _S388 = _S387;
    taakit_Real4_0 _S389 = taakit_filterSteps_0(_S332, &_S388);
    thread taakit_Real4_0 _S390 = _S380;
    thread taakit_Real4_0 _S391 = _S389;
    taakit_Real4_0 _S392 = taakit_x2B_0(&_S390, &_S391);
    taakit_Real4_0 _S393 = taakit_x2A_1(half(kernelContext_15->constants_0->dither_0 / 1024.0f), &_S332->color_4);
    thread taakit_Real4_0 _S394 = _S392;
    thread taakit_Real4_0 _S395 = _S393;
    taakit_Real4_0 _S396 = taakit_x2B_0(&_S394, &_S395);
    thread taakit_Blended_0 blended_0;
    taakit_Real4_0 _S397 = taakit_real4_1(8192.0h);
    thread taakit_Real4_0 _S398 = _S396;
    thread taakit_Real4_0 _S399 = _S397;
    taakit_Real4_0 _S400 = taakit_min_0(&_S398, &_S399);
    thread taakit_Real4_0 _S401 = _S400;
    taakit_Real4_0 _S402 = taakit_x2B_0(&_S332->color_4, &_S401);
    taakit_Real4_0 _S403 = taakit_min_0(&_S331->low_2, &_S332->color_4);
    taakit_Real4_0 _S404 = taakit_max_0(&_S331->high_0, &_S332->color_4);
    thread taakit_Real4_0 _S405 = _S402;
    thread taakit_Real4_0 _S406 = _S403;
    thread taakit_Real4_0 _S407 = _S404;
    taakit_Real4_0 _S408 = taakit_clamp_0(&_S405, &_S406, &_S407);
    (&blended_0)->color_6 = _S408;
    (&blended_0)->moments_4 = taakit_Moments_x24init_0(rsqrt(1.0h + weight_1 + fresh_1), mix((&_S332->moments_1)->translucency_0, _S331->translucency_2, share_2), mix((&_S332->moments_1)->memory0_0, _S334->target0_0, _S334->rate0_0), mix((&_S332->moments_1)->memory1_0, _S334->target1_0, _S334->rate1_0));
    (&blended_0)->share_0 = share_2;
    (&blended_0)->forgotten_0 = 1.0h - kept_0;
    (&blended_0)->clipped_0 = clip_2;
    return blended_0;
}

float4 taakit_roundToHalf_0(float4 value_0)
{
    return abs(value_0);
}

bool taakit_overshoots_0(const taakit_Neighbourhood_0 thread* around_1, const taakit_History_0 thread* history_1, int lane_3)
{
    float4 _S409 = float4(float((&history_1->color_4)->x_0), float((&history_1->color_4)->y_0), float((&history_1->color_4)->z_0), float((&history_1->color_4)->w_0));
    bool _S410;
    if(any(_S409 > (float4(1.01999998092651367f)  * float4(float((&around_1->high_0)->x_0), float((&around_1->high_0)->y_0), float((&around_1->high_0)->z_0), float((&around_1->high_0)->w_0)))))
    {
        _S410 = true;
    }
    else
    {
        _S410 = any(_S409 < (float4(0.98000001907348633f)  * float4(float((&around_1->low_2)->x_0), float((&around_1->low_2)->y_0), float((&around_1->low_2)->z_0), float((&around_1->low_2)->w_0))));
    }
    return _S410;
}

float taakit_opacityOf_0(const taakit_Neighbourhood_0 thread* around_2, const taakit_History_0 thread* history_2, const taakit_Blended_0 thread* blended_1, int lane_4)
{
    float opacity_0 = saturate(1.0f - float((&blended_1->moments_4)->translucency_0) / max(1.0f - mix(float((&history_2->color_4)->w_0), float((&around_2->sharp_0)->w_0), float(blended_1->share_0)), 0.00100000004749745f));
    half _S411 = around_2->highAlpha_0;
    bool unseen_0;
    if((around_2->highAlpha_0) < 0.0h)
    {
        unseen_0 = true;
    }
    else
    {
        bool _S412 = taakit_overshoots_0(around_2, history_2, lane_4);
        unseen_0 = _S412;
    }
    float _S413;
    if(unseen_0)
    {
        _S413 = opacity_0;
    }
    else
    {
        _S413 = clamp(opacity_0, float(around_2->lowAlpha_0), float(_S411));
    }
    return _S413;
}

taakit_Real4_0 taakit_texelOf_0(const taakit_Moments_0 thread* moments_5)
{
    return taakit_Real4_x24init_0(moments_5->uncertainty_0, moments_5->translucency_0, moments_5->memory0_0, moments_5->memory1_0);
}

taakit_Real4_0 taakit_texelOf_1(const taakit_Surface_0 thread* surface_2)
{
    )msl" R"msl(return taakit_Real4_x24init_0(surface_2->level_0, surface_2->speed_0, surface_2->checkpoint_0, surface_2->mismatch_0);
}

float4 taakit_expand_0(bool _S414, float4 _S415, float _S416, KernelContext_0 thread* kernelContext_16)
{
    float white_1 = kernelContext_16->constants_0->white_0;
    float3 c_3 = _S415.xyz * float3(kernelContext_16->constants_0->workingUnscale_0) ;
    float3 c_4;
    if(_S414)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S417 = float4(c_4, 1.0f);
    float _S418 = _S415.w;
    bool plain_0;
    if((as_type<uint>((_S418 + _S416))) == 0U)
    {
        plain_0 = (taakit_largest_0((as_type<uint3>((c_3))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_7;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S419 = max(1.0f - _S418, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S419 - _S416);
        float share_3 = mix(1.0f, _S419, saturate(64.0f * alpha_0 / _S419));
        if(!_S414)
        {
            float3 _S420 = float3(share_3) ;
            c_4 = _S420 * taakit_expandAny_0(min(c_3 / _S420, float3(4.0f) ));
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S421 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S422;
        if(alpha_0 < 0.001953125f)
        {
            _S422 = 0.0f;
        }
        else
        {
            _S422 = alpha_0;
        }
        color_7 = float4(_S421, _S422);
    }
    else
    {
        color_7 = _S417;
    }
    return color_7;
}

float taakit_largest_2(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float taakit_compositorDepth_0(float4 _S423, float _S424, float _S425, KernelContext_0 thread* kernelContext_17)
{
    bool visible_0 = (max(taakit_largest_2(_S423.xyz), _S423.w)) > 0.000244140625f;
    bool _S426;
    if(_S424 == 0.0f)
    {
        _S426 = visible_0;
    }
    else
    {
        _S426 = false;
    }
    float nearness_2;
    if(_S426)
    {
        nearness_2 = max(_S425, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S424;
    }
    return (nearness_2 - kernelContext_17->constants_0->depthToNearness_0.y) * kernelContext_17->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Neighbourhood_0 thread* _S427, const taakit_History_0 thread* _S428, const taakit_Geometry_0 thread* _S429, const taakit_Blended_0 thread* _S430, int _S431, KernelContext_0 thread* kernelContext_18)
{
    float3 motion_5 = clamp(float3(_S429->motion_0[_S431], length(_S429->motion_0[_S431])) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) );
    half _S432 = _S429->keep_0;
    float _S433 = 1.0f - float(_S429->keep_0);
    bool _S434 = taakit_overshoots_0(_S427, _S428, _S431);
    float _S435;
    if(_S434)
    {
        _S435 = float(_S430->clipped_0);
    }
    else
    {
        _S435 = 0.0f;
    }
    float _S436;
    if(_S432 > 0.0h)
    {
        _S436 = float(_S430->forgotten_0);
    }
    else
    {
        _S436 = 0.0f;
    }
    return float4(select(select(motion_5, float3(_S433, _S435, _S436), bool3(((kernelContext_18->constants_0->debugView_0) == 2U)) ), float3((1.0f - float(_S430->share_0))) , bool3(((kernelContext_18->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_finish_0(uint _S437, const taakit_Neighbourhood_0 thread* _S438, const taakit_History_0 thread* _S439, const taakit_Geometry_0 thread* _S440, const taakit_Blended_0 thread* _S441, const taakit_Surface_0 thread* _S442, int _S443, KernelContext_0 thread* kernelContext_19)
{
    float4 _S444 = taakit_roundToHalf_0(float4(float((&_S441->color_6)->x_0), float((&_S441->color_6)->y_0), float((&_S441->color_6)->z_0), float((&_S441->color_6)->w_0)));
    thread float4 color_8 = _S444;
    bool _S445;
    if((_S444.w) > 0.0f)
    {
        _S445 = true;
    }
    else
    {
        _S445 = ((&_S441->moments_4)->translucency_0) > 0.0h;
    }
    if(_S445)
    {
        _S445 = true;
    }
    else
    {
        _S445 = (_S438->lowAlpha_0) < 1.0h;
    }
    float translucency_4;
    if(_S445)
    {
        float3 brightest_0 = max(float3(float((&_S438->high_0)->x_0), float((&_S438->high_0)->y_0), float((&_S438->high_0)->z_0)), float3(float((&_S439->color_4)->x_0), float((&_S439->color_4)->y_0), float((&_S439->color_4)->z_0)) / float3(max(1.0f - float((&_S439->color_4)->w_0), 0.00100000004749745f)) );
        color_8.w = min(color_8.w, 1.0f);
        color_8.xyz = min(color_8.xyz, taakit_roundToHalf_0(float4(float3((1.0f - color_8.w))  * brightest_0, 0.0f)).xyz);
        float _S446 = 1.0f - color_8.w;
        float _S447 = taakit_opacityOf_0(_S438, _S439, _S441, _S443);
        translucency_4 = _S446 * (1.0f - _S447);
    }
    else
    {
        translucency_4 = 0.0f;
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_2 = color_8;
    taakit_Real4_0 _S448 = taakit_texelOf_0(&_S441->moments_4);
    (&resolved_0)->moments_0 = float4(float(_S448.x_0), float(_S448.y_0), float(_S448.z_0), float(_S448.w_0));
    (&resolved_0)->moments_0.y = translucency_4;
    (&resolved_0)->moments_0 = (&resolved_0)->moments_0 + float4((kernelContext_19->constants_0->dither_0 * 0.00384313729591668f)) ;
    taakit_Real4_0 _S449 = taakit_texelOf_1(_S442);
    (&resolved_0)->surface_0 = float4(float(_S449.x_0), float(_S449.y_0), float(_S449.z_0), float(_S449.w_0));
    float4 _S450 = taakit_expand_0(taakit_has_0(_S437, 32U), color_8, translucency_4, kernelContext_19);
    (&resolved_0)->output_0 = _S450;
    float _S451 = taakit_compositorDepth_0(_S450, taakit_nearnessOf_0(_S440->centreDepth_0[_S443]), taakit_nearnessOf_0(_S440->nearestDepth_0[_S443]), kernelContext_19);
    (&resolved_0)->depth_0 = _S451;
    if(taakit_has_0(_S437, 64U))
    {
        float4 _S452 = taakit_debugColor_0(_S438, _S439, _S440, _S441, _S443, kernelContext_19);
        (&resolved_0)->output_0 = _S452;
    }
    return resolved_0;
}

void taakit_resolve_0(uint _S453, texture2d<float, access::sample> _S454, texture2d<float, access::sample> _S455, texture2d<float, access::sample> _S456, texture2d<float, access::sample> _S457, texture2d<float, access::sample> _S458, packed_float4 device* _S459, sampler _S460, const taakit_FetchedSamples_0 thread* _S461, const array<taakit_Footprint_0, int(1)> thread* _S462, array<taakit_Resolved_0, int(1)> thread* _S463, KernelContext_0 thread* kernelContext_20)
{
    taakit_Filters_0 _S464 = taakit_FastNetwork_filters_0();
    thread taakit_Geometry_0 geometry_2;
    taakit_History_0 _S465 = taakit_reproject_0(_S453, _S454, _S455, _S456, _S457, _S458, _S459, _S460, _S461, _S462, &geometry_2, kernelContext_20);
    taakit_SampledColors_0 _S466 = taakit_sampledColors_0(_S461, _S462);
    half x_6 = _S466.offsetX_0;
    taakit_Real4_0 wide_0 = taakit_sides_0(_S466.offsetX_0, _S466.offsetY_0, _S464.meanWidth_0 + _S464.meanGrowth_0 * (x_6 * x_6), _S464.meanWidth_0 + _S464.meanGrowth_0 * (_S466.offsetY_0 * _S466.offsetY_0));
    half _S467 = abs(_S466.offsetX_0);
    half _S468 = abs(_S466.offsetY_0);
    taakit_Real4_0 narrow_0 = taakit_sides_0(_S466.offsetX_0, _S466.offsetY_0, (_S464.sharpSlope_0 + _S464.sharpCurve_0 * _S467) * _S467, (_S464.sharpSlope_0 + _S464.sharpCurve_0 * _S468) * _S468);
    half _S469 = 1.0h - wide_0.x_0 - wide_0.y_0;
    half _S470 = 1.0h - wide_0.z_0 - wide_0.w_0;
    half sharpCentre_0 = 1.0h - narrow_0.x_0 - narrow_0.y_0 - narrow_0.z_0 - narrow_0.w_0;
    thread taakit_Real4_0 _S471 = _S466.colors_0[int(4)];
    taakit_Real4_0 _S472 = taakit_withEmptiness_0(&_S471);
    half _S473 = _S469 + _S470 - 1.0h;
    thread taakit_Real4_0 _S474 = _S472;
    taakit_Real4_0 _S475 = taakit_x2A_1(_S473, &_S474);
    thread taakit_Real4_0 _S476 = _S472;
    taakit_Real4_0 _S477 = taakit_x2A_1(sharpCentre_0, &_S476);
    half lowAlpha_2 = abs(_S466.colors_0[int(4)].w_0);
    half _S478 = sharpCentre_0 * (1.0h - lowAlpha_2);
    thread taakit_Real4_0 _S479 = _S466.colors_0[int(1)];
    taakit_Real4_0 _S480 = taakit_withEmptiness_0(&_S479);
    thread taakit_Real4_0 _S481 = _S480;
    taakit_Real4_0 _S482 = taakit_x2A_1(wide_0.z_0, &_S481);
    thread taakit_Real4_0 _S483 = _S475;
    thread taakit_Real4_0 _S484 = _S482;
    taakit_Real4_0 _S485 = taakit_x2B_0(&_S483, &_S484);
    thread taakit_Real4_0 _S486 = _S466.colors_0[int(4)];
    thread taakit_Real4_0 _S487 = _S466.colors_0[int(1)];
    taakit_Real4_0 _S488 = taakit_min_0(&_S486, &_S487);
    thread taakit_Real4_0 _S489 = _S466.colors_0[int(4)];
    thread taakit_Real4_0 _S490 = _S466.colors_0[int(1)];
    taakit_Real4_0 _S491 = taakit_max_0(&_S489, &_S490);
    half _S492 = abs(_S466.colors_0[int(1)].w_0);
    half _S493 = min(lowAlpha_2, _S492);
    thread taakit_Real4_0 _S494 = _S480;
    taakit_Real4_0 _S495 = taakit_x2A_1(narrow_0.z_0, &_S494);
    thread taakit_Real4_0 _S496 = _S477;
    thread taakit_Real4_0 _S497 = _S495;
    taakit_Real4_0 _S498 = taakit_x2B_0(&_S496, &_S497);
    half translucency_5 = _S478 + narrow_0.z_0 * (1.0h - _S492);
    thread taakit_Real4_0 _S499 = _S466.colors_0[int(3)];
    taakit_Real4_0 _S500 = taakit_withEmptiness_0(&_S499);
    thread taakit_Real4_0 _S501 = _S500;
    taakit_Real4_0 _S502 = taakit_x2A_1(wide_0.x_0, &_S501);
    thread taakit_Real4_0 _S503 = _S485;
    thread taakit_Real4_0 _S504 = _S502;
    taakit_Real4_0 _S505 = taakit_x2B_0(&_S503, &_S504);
    thread taakit_Real4_0 _S506 = _S488;
    thread taakit_Real4_0 _S507 = _S466.colors_0[int(3)];
    taakit_Real4_0 _S508 = taakit_min_0(&_S506, &_S507);
    thread taakit_Real4_0 _S509 = _S491;
    thread taakit_Real4_0 _S510 = _S466.colors_0[int(3)];
    taakit_Real4_0 _S511 = taakit_max_0(&_S509, &_S510);
    half _S512 = abs(_S466.colors_0[int(3)].w_0);
    half _S513 = min(_S493, _S512);
    thread taakit_Real4_0 _S514 = _S500;
    taakit_Real4_0 _S515 = taakit_x2A_1(narrow_0.x_0, &_S514);
    thread taakit_Real4_0 _S516 = _S498;
    thread taakit_Real4_0 _S517 = _S515;
    taakit_Real4_0 _S518 = taakit_x2B_0(&_S516, &_S517);
    half translucency_6 = translucency_5 + narrow_0.x_0 * (1.0h - _S512);
    thread taakit_Real4_0 _S519 = _S466.colors_0[int(5)];
    taakit_Real4_0 _S520 = taakit_withEmptiness_0(&_S519);
    thread taakit_Real4_0 _S521 = _S520;
    taakit_Real4_0 _S522 = taakit_x2A_1(wide_0.y_0, &_S521);
    thread taakit_Real4_0 _S523 = _S505;
    thread taakit_Real4_0 _S524 = _S522;
    taakit_Real4_0 _S525 = taakit_x2B_0(&_S523, &_S524);
    thread taakit_Real4_0 _S526 = _S508;
    thread taakit_Real4_0 _S527 = _S466.colors_0[int(5)];
    taakit_Real4_0 _S528 = taakit_min_0(&_S526, &_S527);
    thread taakit_Real4_0 _S529 = _S511;
    thread taakit_Real4_0 _S530 = _S466.colors_0[int(5)];
    taakit_Real4_0 _S531 = taakit_max_0(&_S529, &_S530);
    half _S532 = abs(_S466.colors_0[int(5)].w_0);
    half _S533 = min(_S513, _S532);
    thread taakit_Real4_0 _S534 = _S520;
    taakit_Real4_0 _S535 = taakit_x2A_1(narrow_0.y_0, &_S534);
    thread taakit_Real4_0 _S536 = _S518;
    thread taakit_Real4_0 _S537 = _S535;
    taakit_Real4_0 _S538 = taakit_x2B_0(&_S536, &_S537);
    half translucency_7 = translucency_6 + narrow_0.y_0 * (1.0h - _S532);
    thread taakit_Real4_0 _S539 = _S466.colors_0[int(7)];
    taakit_Real4_0 _S540 = taakit_withEmptiness_0(&_S539);
    thread taakit_Real4_0 _S541 = _S540;
    taakit_Real4_0 _S542 = taakit_x2A_1(wide_0.w_0, &_S541);
    thread taakit_Real4_0 _S543 = _S525;
    thread taakit_Real4_0 _S544 = _S542;
    taakit_Real4_0 _S545 = taakit_x2B_0(&_S543, &_S544);
    thread taakit_Real4_0 _S546 = _S528;
    thread taakit_Real4_0 _S547 = _S466.colors_0[int(7)];
    taakit_Real4_0 _S548 = taakit_min_0(&_S546, &_S547);
    thread taakit_Real4_0 _S549 = _S531;
    thread taakit_Real4_0 _S550 = _S466.colors_0[int(7)];
    taakit_Real4_0 _S551 = taakit_max_0(&_S549, &_S550);
    half _S552 = abs(_S466.colors_0[int(7)].w_0);
    half _S553 = min(_S533, _S552);
    thread taakit_Real4_0 _S554 = _S540;
    taakit_Real4_0 _S555 = taakit_x2A_1(narrow_0.w_0, &_S554);
    thread taakit_Real4_0 _S556 = _S538;
    thread taakit_Real4_0 _S557 = _S555;
    taakit_Real4_0 _S558 = taakit_x2B_0(&_S556, &_S557);
    half translucency_8 = translucency_7 + narrow_0.w_0 * (1.0h - _S552);
    taakit_Real4_0 _S559 = taakit_real4_0(_S548.x_0, _S548.y_0, _S548.z_0, saturate(- _S551.w_0));
    taakit_Real4_0 _S560 = taakit_real4_0(_S551.x_0, _S551.y_0, _S551.z_0, saturate(- _S548.w_0));
    thread taakit_Real4_0 _S561 = _S472;
    thread taakit_Real4_0 _S562 = _S558;
    thread taakit_Real4_0 _S563 = _S545;
    thread taakit_Real4_0 _S564 = _S559;
    thread taakit_Real4_0 _S565 = _S560;
    taakit_Neighbourhood_0 _S566 = taakit_Neighbourhood_x24init_0(&_S561, &_S562, &_S563, &_S564, &_S565, translucency_8, _S553, _S551.w_0);
    thread taakit_Neighbourhood_0 _S567 = _S566;
    thread taakit_Geometry_0 _S568 = geometry_2;
    taakit_Surface_0 _S569 = taakit_updateSurface_0(&_S567, &_S568, kernelContext_20);
    thread taakit_Filters_0 _S570 = _S464;
    thread taakit_Neighbourhood_0 _S571 = _S566;
    thread taakit_History_0 _S572 = _S465;
    thread taakit_Geometry_0 _S573 = geometry_2;
    taakit_Features_0 _S574 = taakit_describe_0(_S453, &_S570, &_S571, &_S572, &_S573, _S569.mismatch_0, kernelContext_20);
    thread taakit_Features_0 _S575 = _S574;
    taakit_Decision_0 _S576 = taakit_FastNetwork_decide_0(&_S575);
    thread taakit_Filters_0 _S577 = _S464;
    thread taakit_Neighbourhood_0 _S578 = _S566;
    thread taakit_History_0 _S579 = _S465;
    thread taakit_Geometry_0 _S580 = geometry_2;
    thread taakit_Decision_0 _S581 = _S576;
    taakit_Blended_0 _S582 = taakit_blend_0(_S453, &_S577, &_S578, &_S579, &_S580, &_S581, kernelContext_20);
    thread taakit_Neighbourhood_0 _S583 = _S566;
    thread taakit_History_0 _S584 = _S465;
    thread taakit_Geometry_0 _S585 = geometry_2;
    thread taakit_Blended_0 _S586 = _S582;
    thread taakit_Surface_0 _S587 = _S569;
    taakit_Resolved_0 _S588 = taakit_finish_0(_S453, &_S583, &_S584, &_S585, &_S586, &_S587, int(0), kernelContext_20);
    (*_S463)[int(0)] = _S588;
    return;
}

constant uint fc_features_2 [[function_constant(0)]];
constant uint features_2 = is_function_constant_defined(fc_features_2) ? fc_features_2 : 0U;
void resolveSamples_0(const taakit_FetchedSamples_0 thread* samples_4, const array<taakit_Footprint_0, int(1)> thread* footprints_1, array<taakit_Resolved_0, int(1)> thread* resolved_1, KernelContext_0 thread* kernelContext_21)
{
    taakit_resolve_0(features_2, kernelContext_21->velocity_0, kernelContext_21->reactive_0, kernelContext_21->historyColor_0, kernelContext_21->historyMoments_0, kernelContext_21->historyMoments_0, kernelContext_21->previousRateMap_0, kernelContext_21->linearSampler_0, samples_4, footprints_1, resolved_1, kernelContext_21);
    return;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_2, int2 centre_3, float2 offset_2)
{
    thread taakit_Footprint_0 _S589;
    (&_S589)->screen_0 = screen_1;
    (&_S589)->size_0 = size_2;
    (&_S589)->centre_0 = centre_3;
    (&_S589)->offset_0 = offset_2;
    return _S589;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_7, float4 y_5, float2 position_5)
{
    float2 cell_1 = clamp(position_5 * float2(x_7.x, y_5.x), float2(0.0f) , float2(x_7.y, y_5.y));
    float4 _S590 = float4(*(table_1+uint(floor(cell_1.x) + x_7.z))) ;
    float4 _S591 = float4(*(table_1+uint(floor(cell_1.y) + y_5.z))) ;
    float2 beyond_1 = position_5 - float2(_S590.x, _S591.x);
    thread taakit_Mapped_0 mapped_1;
    float _S592;
    if((beyond_1.x) < 0.0f)
    {
        _S592 = _S590.z;
    }
    else
    {
        _S592 = _S590.w;
    }
    float _S593;
    if((beyond_1.y) < 0.0f)
    {
        _S593 = _S591.z;
    }
    else
    {
        _S593 = _S591.w;
    }
    float2 _S594 = float2(_S592, _S593);
 )msl" R"msl(   (&mapped_1)->slope_0 = _S594;
    (&mapped_1)->position_3 = float2(_S590.y, _S591.y) + beyond_1 * _S594;
    return mapped_1;
}

taakit_FetchedSamples_0 taakit_FetchedSamples_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_2, int2 first_2)
{
    thread taakit_FetchedSamples_0 _S595;
    (&_S595)->texels_0 = *texels_2;
    (&_S595)->first_0 = first_2;
    return _S595;
}

taakit_Footprint_0 taakit_locate_0(uint _S596, packed_float4 device* _S597, int2 _S598, KernelContext_0 thread* kernelContext_22)
{
    float2 _S599 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S598) + _S599, float2(1.0f) , _S598 + kernelContext_22->constants_0->jitterWhole_0, kernelContext_22->constants_0->jitterRest_0);
    if(!taakit_has_0(_S596, 3U))
    {
        return footprint_1;
    }
    float2 _S600 = kernelContext_22->constants_0->jitter_0;
    float2 _S601 = (&footprint_1)->screen_0 * kernelContext_22->constants_0->inputPerOutput_0 + kernelContext_22->constants_0->jitter_0;
    float2 position_6;
    if(taakit_has_0(_S596, 2U))
    {
        taakit_Mapped_0 _S602 = taakit_mapThrough_1(_S597, kernelContext_22->constants_0->toScreenX_0, kernelContext_22->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S602.position_3;
        (&footprint_1)->size_0 = _S602.slope_0;
        position_6 = taakit_mapThrough_1(_S597, kernelContext_22->constants_0->toPhysicalX_0, kernelContext_22->constants_0->toPhysicalY_0, _S602.position_3 + _S600).position_3;
    }
    else
    {
        position_6 = _S601;
    }
    float2 whole_0 = floor(position_6 + float2(0.00390625f) );
    (&footprint_1)->centre_0 = int2(whole_0);
    (&footprint_1)->offset_0 = position_6 - whole_0 - _S599;
    return footprint_1;
}

float4 taakit_compressBits_0(bool _S603, uint4 _S604, KernelContext_0 thread* kernelContext_23)
{
    float white_2 = kernelContext_23->constants_0->white_0;
    uint3 _S605 = _S604.xyz;
    float3 color_9 = (as_type<float3>((_S605)));
    float3 _S606 = float3(kernelContext_23->constants_0->workingScale_0) ;
    float3 _S607 = _S606 * color_9;
    float3 _S608;
    if(_S603)
    {
        _S608 = float3(white_2) ;
    }
    else
    {
        _S608 = float3(white_2)  + color_9;
    }
    float4 _S609 = float4(_S607 / _S608, 1.0f);
    uint _S610 = taakit_largest_0(_S605);
    float alpha_1;
    if(_S603)
    {
        alpha_1 = white_2;
    }
    else
    {
        alpha_1 = 8.0f * white_2;
    }
    bool _S611;
    if(_S610 > (as_type<uint>((min(alpha_1, 65504.0f)))))
    {
        _S611 = true;
    }
    else
    {
        _S611 = (_S604.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S611)
    {
        float3 c_6 = float3(taakit_sanitizeBits_0(_S604.x, 65504.0f), taakit_sanitizeBits_0(_S604.y, 65504.0f), taakit_sanitizeBits_0(_S604.z, 65504.0f)) / float3(white_2) ;
        uint _S612 = _S604.w;
        if((_S612 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S612, 1.0f);
        }
        if(_S603)
        {
            _S608 = c_6;
        }
        else
        {
            _S608 = taakit_compressAny_0(c_6);
        }
        float3 _S613 = min(_S606 * _S608, float3(4096.0f) );
        if((max(taakit_largest_2(c_6), alpha_1)) > 0.0f)
        {
        }
        else
        {
            alpha_1 = -1.0f;
        }
        compressed_0 = float4(_S613, alpha_1);
    }
    else
    {
        compressed_0 = _S609;
    }
    return compressed_0;
}

uint taakit_depthToNearnessBits_0(uint _S614, KernelContext_0 thread* kernelContext_24)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S614))) * kernelContext_24->constants_0->depthToNearness_0.x + kernelContext_24->constants_0->depthToNearness_0.y)));
    uint _S615;
    if(((_S614 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S615 = 0U;
    }
    else
    {
        _S615 = nearness_3;
    }
    return _S615;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S616, int2 _S617, uint4 _S618, uint _S619, KernelContext_0 thread* kernelContext_25)
{
    thread taakit_Texel_0 made_0;
    float4 _S620 = taakit_compressBits_0(taakit_has_0(_S616, 32U), _S618, kernelContext_25);
    (&made_0)->color_0 = half4(_S620);
    uint _S621 = taakit_depthToNearnessBits_0(_S619, kernelContext_25);
    (&made_0)->depthKey_0 = (_S621 & 4294966272U) | uint(_S617.x + int(32) * _S617.y);
    return made_0;
}

taakit_FetchedSamples_0 taakit_fetchSamples_0(uint _S622, texture2d<float, access::sample> _S623, texture2d<float, access::sample> _S624, sampler _S625, int2 _S626, KernelContext_0 thread* kernelContext_26)
{
    int2 _S627 = taakit_clampToInput_0(_S626, kernelContext_26);
    float2 _S628 = float2(_S627 + kernelContext_26->constants_0->depthOrigin_0);
    float2 low_5 = _S628 * kernelContext_26->constants_0->depthTexel_0;
    float2 high_3 = (_S628 + float2(1.0f) ) * kernelContext_26->constants_0->depthTexel_0;
    float4 _S629 = ((_S624).gather((_S625), (low_5), int2(0), metal::component((int(0)))));
    uint4 a_10 = (as_type<uint4>((_S629)));
    float4 _S630 = ((_S624).gather((_S625), (float2(high_3.x, low_5.y)), int2(0), metal::component((int(0)))));
    uint4 b_8 = (as_type<uint4>((_S630)));
    float4 _S631 = ((_S624).gather((_S625), (float2(low_5.x, high_3.y)), int2(0), metal::component((int(0)))));
    uint4 c_7 = (as_type<uint4>((_S631)));
    float4 _S632 = ((_S624).gather((_S625), (high_3), int2(0), metal::component((int(0)))));
    uint4 d_0 = (as_type<uint4>((_S632)));
    uint3 _S633 = uint3(a_10.w, a_10.z, b_8.z);
    uint _S634 = a_10.x;
    uint _S635 = a_10.y;
    uint _S636 = d_0.z;
    uint3 _S637 = uint3(_S634, _S635, _S636);
    uint3 _S638 = uint3(c_7.x, d_0.x, d_0.y);
    taakit_Texel_0 _S639 = { half4(0.0h) , 0U };
    int2 _S640 = int2(int(0)) ;
    thread array<taakit_Texel_0, int(9)> _S641;
    _S641[int(0)] = _S639;
    _S641[int(1)] = _S639;
    _S641[int(2)] = _S639;
    _S641[int(3)] = _S639;
    _S641[int(4)] = _S639;
    _S641[int(5)] = _S639;
    _S641[int(6)] = _S639;
    _S641[int(7)] = _S639;
    _S641[int(8)] = _S639;
    taakit_FetchedSamples_0 _S642 = taakit_FetchedSamples_x24init_0(&_S641, _S640);
    thread taakit_FetchedSamples_0 samples_5 = _S642;
    int2 _S643 = _S626 - int2(int(1)) ;
    int2 _S644 = taakit_clampToInput_0(_S643, kernelContext_26);
    (&samples_5)->first_0 = _S644;
    int _S645 = _S627.y;
    uint3 row_0;
    if((_S644.y) == _S645)
    {
        row_0 = _S637;
    }
    else
    {
        row_0 = _S633;
    }
    int2 _S646 = _S644 - (&samples_5)->first_0;
    int2 _S647 = kernelContext_26->constants_0->colorOrigin_0;
    int3 _S648 = int3(_S644 + kernelContext_26->constants_0->colorOrigin_0, int(0));
    uint4 _S649 = (as_type<uint4>((((_S623).read(vec<uint,2>(((_S648)).xy), uint(((_S648)).z))))));
    int _S650 = _S627.x;
    uint _S651;
    if((_S644.x) == _S650)
    {
        _S651 = row_0[int(1)];
    }
    else
    {
        _S651 = row_0[int(0)];
    }
    taakit_Texel_0 _S652 = taakit_makeTexel_0(_S622, _S646, _S649, _S651, kernelContext_26);
    (&samples_5)->texels_0[int(0)] = _S652;
    int2 _S653 = taakit_clampToInput_0(_S643 + int2(int(1), int(0)), kernelContext_26);
    if((_S653.y) == _S645)
    {
        row_0 = _S637;
    }
    else
    {
        row_0 = _S633;
    }
    int2 _S654 = _S653 - (&samples_5)->first_0;
    int3 _S655 = int3(_S653 + _S647, int(0));
    uint4 _S656 = (as_type<uint4>((((_S623).read(vec<uint,2>(((_S655)).xy), uint(((_S655)).z))))));
    if((_S653.x) == _S650)
    {
        _S651 = row_0[int(1)];
    }
    else
    {
        _S651 = row_0[int(1)];
    }
    taakit_Texel_0 _S657 = taakit_makeTexel_0(_S622, _S654, _S656, _S651, kernelContext_26);
    (&samples_5)->texels_0[int(1)] = _S657;
    int2 _S658 = taakit_clampToInput_0(_S643 + int2(int(2), int(0)), kernelContext_26);
    if((_S658.y) == _S645)
    {
        row_0 = _S637;
    }
    else
    {
        row_0 = _S633;
    }
    int2 _S659 = _S658 - (&samples_5)->first_0;
    int3 _S660 = int3(_S658 + _S647, int(0));
    uint4 _S661 = (as_type<uint4>((((_S623).read(vec<uint,2>(((_S660)).xy), uint(((_S660)).z))))));
    if((_S658.x) == _S650)
    {
        _S651 = row_0[int(1)];
    }
    else
    {
        _S651 = row_0[int(2)];
    }
    taakit_Texel_0 _S662 = taakit_makeTexel_0(_S622, _S659, _S661, _S651, kernelContext_26);
    (&samples_5)->texels_0[int(2)] = _S662;
    int2 _S663 = taakit_clampToInput_0(_S643 + int2(int(0), int(1)), kernelContext_26);
    int2 _S664 = _S663 - (&samples_5)->first_0;
    int3 _S665 = int3(_S663 + _S647, int(0));
    uint4 _S666 = (as_type<uint4>((((_S623).read(vec<uint,2>(((_S665)).xy), uint(((_S665)).z))))));
    if((_S663.x) == _S650)
    {
        _S651 = _S635;
    }
    else
    {
        _S651 = _S634;
    }
    taakit_Texel_0 _S667 = taakit_makeTexel_0(_S622, _S664, _S666, _S651, kernelContext_26);
    (&samples_5)->texels_0[int(3)] = _S667;
    int2 _S668 = taakit_clampToInput_0(_S643 + int2(int(1), int(1)), kernelContext_26);
    int3 _S669 = int3(_S668 + _S647, int(0));
    taakit_Texel_0 _S670 = taakit_makeTexel_0(_S622, _S668 - (&samples_5)->first_0, (as_type<uint4>((((_S623).read(vec<uint,2>(((_S669)).xy), uint(((_S669)).z)))))), _S635, kernelContext_26);
    (&samples_5)->texels_0[int(4)] = _S670;
    int2 _S671 = taakit_clampToInput_0(_S643 + int2(int(2), int(1)), kernelContext_26);
    int2 _S672 = _S671 - (&samples_5)->first_0;
    int3 _S673 = int3(_S671 + _S647, int(0));
    uint4 _S674 = (as_type<uint4>((((_S623).read(vec<uint,2>(((_S673)).xy), uint(((_S673)).z))))));
    if((_S671.x) == _S650)
    {
        _S651 = _S635;
    }
    else
    {
        _S651 = _S636;
    }
    taakit_Texel_0 _S675 = taakit_makeTexel_0(_S622, _S672, _S674, _S651, kernelContext_26);
    (&samples_5)->texels_0[int(5)] = _S675;
    int2 _S676 = taakit_clampToInput_0(_S643 + int2(int(0), int(2)), kernelContext_26);
    if((_S676.y) == _S645)
    {
        row_0 = _S637;
    }
    else
    {
        row_0 = _S638;
    }
    int2 _S677 = _S676 - (&samples_5)->first_0;
    int3 _S678 = int3(_S676 + _S647, int(0));
    uint4 _S679 = (as_type<uint4>((((_S623).read(vec<uint,2>(((_S678)).xy), uint(((_S678)).z))))));
    if((_S676.x) == _S650)
    {
        _S651 = row_0[int(1)];
    }
    else
    {
        _S651 = row_0[int(0)];
    }
    taakit_Texel_0 _S680 = taakit_makeTexel_0(_S622, _S677, _S679, _S651, kernelContext_26);
    (&samples_5)->texels_0[int(6)] = _S680;
    int2 _S681 = taakit_clampToInput_0(_S643 + int2(int(1), int(2)), kernelContext_26);
    if((_S681.y) == _S645)
    {
        row_0 = _S637;
    }
    else
    {
        row_0 = _S638;
    }
    int2 _S682 = _S681 - (&samples_5)->first_0;
    int3 _S683 = int3(_S681 + _S647, int(0));
    uint4 _S684 = (as_type<uint4>((((_S623).read(vec<uint,2>(((_S683)).xy), uint(((_S683)).z))))));
    if((_S681.x) == _S650)
    {
        _S651 = row_0[int(1)];
    }
    else
    {
        _S651 = row_0[int(1)];
    }
    taakit_Texel_0 _S685 = taakit_makeTexel_0(_S622, _S682, _S684, _S651, kernelContext_26);
    (&samples_5)->texels_0[int(7)] = _S685;
    int2 _S686 = taakit_clampToInput_0(_S643 + int2(int(2), int(2)), kernelContext_26);
    if((_S686.y) == _S645)
    {
        row_0 = _S637;
    }
    else
    {
        row_0 = _S638;
    }
    int2 _S687 = _S686 - (&samples_5)->first_0;
    int3 _S688 = int3(_S686 + _S647, int(0));
    uint4 _S689 = (as_type<uint4>((((_S623).read(vec<uint,2>(((_S688)).xy), uint(((_S688)).z))))));
    if((_S686.x) == _S650)
    {
        _S651 = row_0[int(1)];
    }
    else
    {
        _S651 = row_0[int(2)];
    }
    taakit_Texel_0 _S690 = taakit_makeTexel_0(_S622, _S687, _S689, _S651, kernelContext_26);
    (&samples_5)->texels_0[int(8)] = _S690;
    return samples_5;
}

taakit_Resolved_0 resolveFragment_0(float2 position_7, KernelContext_0 thread* kernelContext_27)
{
    taakit_Footprint_0 _S691 = taakit_locate_0(features_2, kernelContext_27->rateMap_0, int2(position_7) - kernelContext_27->constants_0->outputOrigin_0, kernelContext_27);
    taakit_FetchedSamples_0 _S692 = taakit_fetchSamples_0(features_2, kernelContext_27->color_3, kernelContext_27->depth_1, kernelContext_27->nearestSampler_0, _S691.centre_0, kernelContext_27);
    thread taakit_FetchedSamples_0 _S693 = _S692;
    thread array<taakit_Footprint_0, int(1)> _S694;
    _S694[int(0)] = _S691;
    thread array<taakit_Resolved_0, int(1)> resolved_2;
    resolveSamples_0(&_S693, &_S694, &resolved_2, kernelContext_27);
    return resolved_2[int(0)];
}

struct TargetsWithDepth_0
{
    float4 output_1 [[color(0)]];
    float4 color_10 [[color(1)]];
    float4 moments_6 [[color(2)]];
    float depth_2 [[depth(any)]];
};

TargetsWithDepth_0 TargetsWithDepth_x24init_0(float4 output_2, float4 color_11, float4 moments_7, float depth_3)
{
    thread TargetsWithDepth_0 _S695;
    (&_S695)->output_1 = output_2;
    (&_S695)->color_10 = color_11;
    (&_S695)->moments_6 = moments_7;
    (&_S695)->depth_2 = depth_3;
    return _S695;
}

[[fragment]] TargetsWithDepth_0 fragmentWithDepthMain(float4 position_8 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_12 [[texture(0)]], texture2d<float, access::sample> depth_4 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> reactive_2 [[texture(3)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_1 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_28;
    (&kernelContext_28)->constants_0 = constants_1;
    (&kernelContext_28)->rateMap_0 = rateMap_1;
    (&kernelContext_28)->color_3 = color_12;
    (&kernelContext_28)->depth_1 = depth_4;
    (&kernelContext_28)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_28)->velocity_0 = velocity_1;
    (&kernelContext_28)->reactive_0 = reactive_2;
    (&kernelContext_28)->historyColor_0 = historyColor_1;
    (&kernelContext_28)->historyMoments_0 = historyMoments_1;
    (&kernelContext_28)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_28)->linearSampler_0 = linearSampler_1;
    taakit_Resolved_0 _S696 = resolveFragment_0(position_8.xy, &kernelContext_28);
    return TargetsWithDepth_x24init_0(_S696.output_0, _S696.color_2, _S696.moments_0, _S696.depth_0);
}

)msl";

inline constexpr const char* mslPresentCompute = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
int2 cornerOf_0(uint2 group_0)
{
    return int2(group_0) * int2(int(16), int(16));
}

int2 localTexel_0(uint thread_0, int index_0)
{
    return int2(int((thread_0 & 7U) | ((thread_0 >> 2U) & 8U)), int(((thread_0 >> 3U) & 3U) | ((thread_0 >> 4U) & 4U)) + index_0 * int(8));
}

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 nearnessOfInfinity_0;
    float4 toScreenX_0;
    float4 toScreenY_0;
    float4 toPhysicalX_0;
    float4 toPhysicalY_0;
    float4 toPreviousPhysicalX_0;
    float4 toPreviousPhysicalY_0;
    int2 lastInput_0;
    int2 outputSize_0;
    int2 colorOrigin_0;
    int2 depthOrigin_0;
    int2 velocityOrigin_0;
    int2 reactiveOrigin_0;
    int2 outputOrigin_0;
    int2 historyOrigin_0;
    int2 sampledDepthOrigin_0;
    int2 sampledVelocityOrigin_0;
    int2 jitterWhole_0;
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 beside_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float workingScale_0;
    float workingUnscale_0;
    float toneScale_0;
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float cycle_0;
    float multisampled_0;
    float sharpness_0;
    float dither_0;
    uint exposureChanged_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    texture2d<float, access::sample> color_0;
    texture2d<float, access::sample> historyMoments_0;
    texture2d<float, access::write> output_0;
};

bool inOutput_0(int2 texel_0, KernelContext_0 thread* kernelContext_0)
{
    bool _S1;
    if((texel_0.x) < (kernelContext_0->constants_0->outputSize_0.x))
    {
        _S1 = (texel_0.y) < (kernelContext_0->constants_0->outputSize_0.y);
    }
    else
    {
        _S1 = false;
    }
    return _S1;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
int3 inHistory_0(int2 texel_1, KernelContext_0 thread* kernelContext_1)
{
    return int3(clamp(texel_1, int2(int(0)) , kernelContext_1->constants_0->outputSize_0 - int2(int(1)) ) + kernelContext_1->constants_0->historyOrigin_0, int(0));
}

float4 loadResolved_0(int2 texel_2, KernelContext_0 thread* kernelContext_2)
{
    int3 _S2 = inHistory_0(texel_2, kernelContext_2);
    float4 stored_0 = ((kernelContext_2->color_0).read(vec<uint,2>(((_S2)).xy), uint(((_S2)).z)));
    return float4(stored_0.xyz * float3(kernelContext_2->constants_0->workingUnscale_0) , stored_0.w);
}

float taakit_largest_0(float3 c_0)
{
    return max(c_0.x, max(c_0.y, c_0.z));
}

float4 taakit_sharpen_0(float4 centre_0, float4 left_0, float4 right_0, float4 above_0, float4 below_0, float strength_0)
{
    float4 low_0 = min(min(min(left_0, right_0), min(above_0, below_0)), centre_0);
    float4 high_0 = max(max(max(left_0, right_0), max(above_0, below_0)), centre_0);
    float4 detail_0 = centre_0 - float4(0.25f)  * (left_0 + right_0 + above_0 + below_0);
    float3 _S3 = high_0.xyz;
    float _S4 = taakit_largest_0(_S3);
    float4 limits_0 = (mix(centre_0 - low_0, high_0 - centre_0, step(float4(0.0f) , detail_0)) + float4((0.00100000004749745f * _S4))  + float4(9.99999997475242708e-07f) ) / max(abs(detail_0), float4(9.99999971718068537e-10f) );
    return clamp(centre_0 + float4(min(strength_0 * (2.0f - taakit_largest_0(_S3 - low_0.xyz) / (_S4 + 0.00100000004749745f)) * saturate(1.0f - 64.0f * (high_0.w - low_0.w)), min(min(limits_0.x, limits_0.y), min(limits_0.z, limits_0.w))))  * detail_0, low_0, high_0);
}

uint taakit_largest_1(uint3 bits_0)
{
    return max(bits_0.x, max(bits_0.y, bits_0.z));
}

float3 taakit_expandAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(0.8888888955116272f) );
    float3 _S5 = float3(1.0f) ;
    return (low_1 + select(float3(0.0f) , exp((c_1 - low_1) * float3(9.0f) ) - _S5, c_1 > (float3(0.8888888955116272f) ))) / (_S5 - low_1);
}

int2 taakit_clampToInput_0(int2 _S6, KernelContext_0 thread* kernelContext_3)
{
    return clamp(_S6, int2(int(0)) , kernelContext_3->constants_0->lastInput_0);
}

float4 loadColor_0(int2 texel_3, KernelContext_0 thread* kernelContext_4)
{
    int2 _S7 = taakit_clampToInput_0(texel_3, kernelContext_4);
    int3 _S8 = int3(_S7 + kernelContext_4->constants_0->colorOrigin_0, int(0));
    return ((kernelContext_4->color_0).read(vec<uint,2>(((_S8)).xy), uint(((_S8)).z)));
}

float4 taakit_expand_0(bool _S9, float4 _S10, float _S11, KernelContext_0 thread* kernelContext_5)
{
    float white_1 = kernelContext_5->constants_0->white_0;
    float3 c_2 = _S10.xyz * float3(kernelContext_5->constants_0->workingUnscale_0) ;
    float3 c_3;
    if(_S9)
    {
        c_3 = c_2 * float3(white_1) ;
    }
    else
    {
        c_3 = c_2 * float3(white_1)  / (float3(1.0f)  - c_2);
    }
    float4 _S12 = float4(c_3, 1.0f);
    float _S13 = _S10.w;
    bool plain_0;
    if((as_type<uint>((_S13 + _S11))) == 0U)
    {
        plain_0 = (taakit_largest_1((as_type<uint3>((c_2))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_1;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S14 = max(1.0f - _S13, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S14 - _S11);
        float share_0 = mix(1.0f, _S14, saturate(64.0f * alpha_0 / _S14));
        if(!_S9)
        {
            float3 _S15 = float3(share_0) ;
            c_3 = _S15 * taakit_expandAny_0(min(c_2 / _S15, float3(4.0f) ));
        }
        else
        {
            c_3 = c_2;
        }
        float3 _S16 = min(c_3 * float3(white_1) , float3(65504.0f) );
        float _S17;
        if(alpha_0 < 0.001953125f)
        {
            _S17 = 0.0f;
        }
        else
        {
            _S17 = alpha_0;
        }
        color_1 = float4(_S16, _S17);
    }
    else
    {
        color_1 = _S12;
    }
    return color_1;
}

float4 present_0(int2 texel_4, KernelContext_0 thread* kernelContext_6)
{
    if(taakit_has_0(features_1, 128U))
    {
        float4 _S18 = loadResolved_0(texel_4, kernelContext_6);
        int2 _S19 = int2(int(1), int(0));
        float4 _S20 = loadResolved_0(texel_4 - _S19, kernelContext_6);
        float4 _S21 = loadResolved_0(texel_4 + _S19, kernelContext_6);
        int2 _S22 = int2(int(0), int(1));
        float4 _S23 = loadResolved_0(texel_4 - _S22, kernelContext_6);
        float4 _S24 = loadResolved_0(texel_4 + _S22, kernelContext_6);
        float4 sharp_0 = taakit_sharpen_0(_S18, _S20, _S21, _S23, _S24, kernelContext_6->constants_0->sharpness_0);
        bool _S25 = taakit_has_0(features_1, 32U);
        float4 _S26 = float4(sharp_0.xyz * float3(kernelContext_6->constants_0->workingScale_0) , sharp_0.w);
        int3 _S27 = inHistory_0(texel_4, kernelContext_6);
        float4 _S28 = taakit_expand_0(_S25, _S26, ((kernelContext_6->historyMoments_0).read(vec<uint,2>(((_S27)).xy), uint(((_S27)).z))).y, kernelContext_6);
        return _S28;
    }
    if(!taakit_has_0(features_1, 1U))
    {
        float4 _S29 = loadColor_0(texel_4, kernelContext_6);
        return _S29;
    }
    float2 _S30 = float2(0.5f) ;
    float2 position_0 = (float2(texel_4) + _S30) * kernelContext_6->constants_0->inputPerOutput_0 - _S30;
    float2 _S31 = floor(position_0);
    int2 _S32 = int2(_S31);
    float2 f_0 = position_0 - _S31;
    float4 _S33 = loadColor_0(_S32, kernelContext_6);
    float4 _S34 = loadColor_0(_S32 + int2(int(1), int(0)), kernelContext_6);
    float4 _S35 = float4(f_0.x) ;
    float4 _S36 = mix(_S33, _S34, _S35);
    float4 _S37 = loadColor_0(_S32 + int2(int(0), int(1)), kernelContext_6);
    float4 _S38 = loadColor_0(_S32 + int2(int(1)) , kernelContext_6);
    return mix(_S36, mix(_S37, _S38, _S35), float4(f_0.y) );
}

[[kernel]] void computeMain(uint3 sv_groupthreadid_0 [[thread_position_in_threadgroup]], uint3 group_1 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], texture2d<float, access::sample> color_2 [[texture(0)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], texture2d<float, access::write> output_1 [[texture(7)]])
{
    thread KernelContext_0 kernelContext_7;
    (&kernelContext_7)->constants_0 = constants_1;
    (&kernelContext_7)->color_0 = color_2;
    (&kernelContext_7)->historyMoments_0 = historyMoments_1;
    (&kernelContext_7)->output_0 = output_1;
    uint sv_groupindex_0 = (sv_groupthreadid_0[int(2)] * 8U + sv_groupthreadid_0[int(1)]) * 16U + sv_groupthreadid_0[int(0)];
    uint2 group_2 = group_1.xy;
    int index_1 = int(0);
    for(;;)
    {
        if(index_1 < int(2))
        {
        }
        else
        {
            break;
        }
        int2 texel_5 = cornerOf_0(group_2) + localTexel_0(sv_groupindex_0, index_1);
        bool _S39 = inOutput_0(texel_5, &kernelContext_7);
        if(_S39)
        {
            uint2 _S40 = uint2(texel_5 + (&kernelContext_7)->constants_0->outputOrigin_0);
            float4 _S41 = present_0(texel_5, &kernelContext_7);
            (&kernelContext_7)->output_0.write(_S41,_S40);
        }
        index_1 = index_1 + int(1);
    }
    return;
}

)msl";

inline constexpr const char* mslPresentFragment = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 nearnessOfInfinity_0;
    float4 toScreenX_0;
    float4 toScreenY_0;
    float4 toPhysicalX_0;
    float4 toPhysicalY_0;
    float4 toPreviousPhysicalX_0;
    float4 toPreviousPhysicalY_0;
    int2 lastInput_0;
    int2 outputSize_0;
    int2 colorOrigin_0;
    int2 depthOrigin_0;
    int2 velocityOrigin_0;
    int2 reactiveOrigin_0;
    int2 outputOrigin_0;
    int2 historyOrigin_0;
    int2 sampledDepthOrigin_0;
    int2 sampledVelocityOrigin_0;
    int2 jitterWhole_0;
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 beside_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float workingScale_0;
    float workingUnscale_0;
    float toneScale_0;
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float cycle_0;
    float multisampled_0;
    float sharpness_0;
    float dither_0;
    uint exposureChanged_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    texture2d<float, access::sample> color_0;
    texture2d<float, access::sample> historyMoments_0;
};

int3 inHistory_0(int2 texel_0, KernelContext_0 thread* kernelContext_0)
{
    return int3(clamp(texel_0, int2(int(0)) , kernelContext_0->constants_0->outputSize_0 - int2(int(1)) ) + kernelContext_0->constants_0->historyOrigin_0, int(0));
}

float4 loadResolved_0(int2 texel_1, KernelContext_0 thread* kernelContext_1)
{
    int3 _S1 = inHistory_0(texel_1, kernelContext_1);
    float4 stored_0 = ((kernelContext_1->color_0).read(vec<uint,2>(((_S1)).xy), uint(((_S1)).z)));
    return float4(stored_0.xyz * float3(kernelContext_1->constants_0->workingUnscale_0) , stored_0.w);
}

float taakit_largest_0(float3 c_0)
{
    return max(c_0.x, max(c_0.y, c_0.z));
}

float4 taakit_sharpen_0(float4 centre_0, float4 left_0, float4 right_0, float4 above_0, float4 below_0, float strength_0)
{
    float4 low_0 = min(min(min(left_0, right_0), min(above_0, below_0)), centre_0);
    float4 high_0 = max(max(max(left_0, right_0), max(above_0, below_0)), centre_0);
    float4 detail_0 = centre_0 - float4(0.25f)  * (left_0 + right_0 + above_0 + below_0);
    float3 _S2 = high_0.xyz;
    float _S3 = taakit_largest_0(_S2);
    float4 limits_0 = (mix(centre_0 - low_0, high_0 - centre_0, step(float4(0.0f) , detail_0)) + float4((0.00100000004749745f * _S3))  + float4(9.99999997475242708e-07f) ) / max(abs(detail_0), float4(9.99999971718068537e-10f) );
    return clamp(centre_0 + float4(min(strength_0 * (2.0f - taakit_largest_0(_S2 - low_0.xyz) / (_S3 + 0.00100000004749745f)) * saturate(1.0f - 64.0f * (high_0.w - low_0.w)), min(min(limits_0.x, limits_0.y), min(limits_0.z, limits_0.w))))  * detail_0, low_0, high_0);
}

uint taakit_largest_1(uint3 bits_0)
{
    return max(bits_0.x, max(bits_0.y, bits_0.z));
}

float3 taakit_expandAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(0.8888888955116272f) );
    float3 _S4 = float3(1.0f) ;
    return (low_1 + select(float3(0.0f) , exp((c_1 - low_1) * float3(9.0f) ) - _S4, c_1 > (float3(0.8888888955116272f) ))) / (_S4 - low_1);
}

int2 taakit_clampToInput_0(int2 _S5, KernelContext_0 thread* kernelContext_2)
{
    return clamp(_S5, int2(int(0)) , kernelContext_2->constants_0->lastInput_0);
}

float4 loadColor_0(int2 texel_2, KernelContext_0 thread* kernelContext_3)
{
    int2 _S6 = taakit_clampToInput_0(texel_2, kernelContext_3);
    int3 _S7 = int3(_S6 + kernelContext_3->constants_0->colorOrigin_0, int(0));
    return ((kernelContext_3->color_0).read(vec<uint,2>(((_S7)).xy), uint(((_S7)).z)));
}

float4 taakit_expand_0(bool _S8, float4 _S9, float _S10, KernelContext_0 thread* kernelContext_4)
{
    float white_1 = kernelContext_4->constants_0->white_0;
    float3 c_2 = _S9.xyz * float3(kernelContext_4->constants_0->workingUnscale_0) ;
    float3 c_3;
    if(_S8)
    {
        c_3 = c_2 * float3(white_1) ;
    }
    else
    {
        c_3 = c_2 * float3(white_1)  / (float3(1.0f)  - c_2);
    }
    float4 _S11 = float4(c_3, 1.0f);
    float _S12 = _S9.w;
    bool plain_0;
    if((as_type<uint>((_S12 + _S10))) == 0U)
    {
        plain_0 = (taakit_largest_1((as_type<uint3>((c_2))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_1;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S13 = max(1.0f - _S12, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S13 - _S10);
        float share_0 = mix(1.0f, _S13, saturate(64.0f * alpha_0 / _S13));
        if(!_S8)
        {
            float3 _S14 = float3(share_0) ;
            c_3 = _S14 * taakit_expandAny_0(min(c_2 / _S14, float3(4.0f) ));
        }
        else
        {
            c_3 = c_2;
        }
        float3 _S15 = min(c_3 * float3(white_1) , float3(65504.0f) );
        float _S16;
        if(alpha_0 < 0.001953125f)
        {
            _S16 = 0.0f;
        }
        else
        {
            _S16 = alpha_0;
        }
        color_1 = float4(_S15, _S16);
    }
    else
    {
        color_1 = _S11;
    }
    return color_1;
}

float4 present_0(int2 texel_3, KernelContext_0 thread* kernelContext_5)
{
    if(taakit_has_0(features_1, 128U))
    {
        float4 _S17 = loadResolved_0(texel_3, kernelContext_5);
        int2 _S18 = int2(int(1), int(0));
        float4 _S19 = loadResolved_0(texel_3 - _S18, kernelContext_5);
        float4 _S20 = loadResolved_0(texel_3 + _S18, kernelContext_5);
        int2 _S21 = int2(int(0), int(1));
        float4 _S22 = loadResolved_0(texel_3 - _S21, kernelContext_5);
        float4 _S23 = loadResolved_0(texel_3 + _S21, kernelContext_5);
        float4 sharp_0 = taakit_sharpen_0(_S17, _S19, _S20, _S22, _S23, kernelContext_5->constants_0->sharpness_0);
        bool _S24 = taakit_has_0(features_1, 32U);
        float4 _S25 = float4(sharp_0.xyz * float3(kernelContext_5->constants_0->workingScale_0) , sharp_0.w);
        int3 _S26 = inHistory_0(texel_3, kernelContext_5);
        float4 _S27 = taakit_expand_0(_S24, _S25, ((kernelContext_5->historyMoments_0).read(vec<uint,2>(((_S26)).xy), uint(((_S26)).z))).y, kernelContext_5);
        return _S27;
    }
    if(!taakit_has_0(features_1, 1U))
    {
        float4 _S28 = loadColor_0(texel_3, kernelContext_5);
        return _S28;
    }
    float2 _S29 = float2(0.5f) ;
    float2 position_0 = (float2(texel_3) + _S29) * kernelContext_5->constants_0->inputPerOutput_0 - _S29;
    float2 _S30 = floor(position_0);
    int2 _S31 = int2(_S30);
    float2 f_0 = position_0 - _S30;
    float4 _S32 = loadColor_0(_S31, kernelContext_5);
    float4 _S33 = loadColor_0(_S31 + int2(int(1), int(0)), kernelContext_5);
    float4 _S34 = float4(f_0.x) ;
    float4 _S35 = mix(_S32, _S33, _S34);
    float4 _S36 = loadColor_0(_S31 + int2(int(0), int(1)), kernelContext_5);
    float4 _S37 = loadColor_0(_S31 + int2(int(1)) , kernelContext_5);
    return mix(_S35, mix(_S36, _S37, _S34), float4(f_0.y) );
}

struct pixelOutput_0
{
    float4 output_0 [[color(0)]];
};

[[fragment]] pixelOutput_0 fragmentMain(float4 position_1 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], texture2d<float, access::sample> color_2 [[texture(0)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]])
{
    thread KernelContext_0 kernelContext_6;
    (&kernelContext_6)->constants_0 = constants_1;
    (&kernelContext_6)->color_0 = color_2;
    (&kernelContext_6)->historyMoments_0 = historyMoments_1;
    float4 _S38 = present_0(int2(position_1.xy) - constants_1->outputOrigin_0, &kernelContext_6);
    pixelOutput_0 _S39 = { _S38 };
    return _S39;
}

)msl";

inline constexpr const char* mslPresentFragmentWithDepth = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 nearnessOfInfinity_0;
    float4 toScreenX_0;
    float4 toScreenY_0;
    float4 toPhysicalX_0;
    float4 toPhysicalY_0;
    float4 toPreviousPhysicalX_0;
    float4 toPreviousPhysicalY_0;
    int2 lastInput_0;
    int2 outputSize_0;
    int2 colorOrigin_0;
    int2 depthOrigin_0;
    int2 velocityOrigin_0;
    int2 reactiveOrigin_0;
    int2 outputOrigin_0;
    int2 historyOrigin_0;
    int2 sampledDepthOrigin_0;
    int2 sampledVelocityOrigin_0;
    int2 jitterWhole_0;
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 beside_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float workingScale_0;
    float workingUnscale_0;
    float toneScale_0;
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float cycle_0;
    float multisampled_0;
    float sharpness_0;
    float dither_0;
    uint exposureChanged_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    texture2d<float, access::sample> color_0;
    texture2d<float, access::sample> historyMoments_0;
    texture2d<float, access::sample> depth_0;
};

int3 inHistory_0(int2 texel_0, KernelContext_0 thread* kernelContext_0)
{
    return int3(clamp(texel_0, int2(int(0)) , kernelContext_0->constants_0->outputSize_0 - int2(int(1)) ) + kernelContext_0->constants_0->historyOrigin_0, int(0));
}

float4 loadResolved_0(int2 texel_1, KernelContext_0 thread* kernelContext_1)
{
    int3 _S1 = inHistory_0(texel_1, kernelContext_1);
    float4 stored_0 = ((kernelContext_1->color_0).read(vec<uint,2>(((_S1)).xy), uint(((_S1)).z)));
    return float4(stored_0.xyz * float3(kernelContext_1->constants_0->workingUnscale_0) , stored_0.w);
}

float taakit_largest_0(float3 c_0)
{
    return max(c_0.x, max(c_0.y, c_0.z));
}

float4 taakit_sharpen_0(float4 centre_0, float4 left_0, float4 right_0, float4 above_0, float4 below_0, float strength_0)
{
    float4 low_0 = min(min(min(left_0, right_0), min(above_0, below_0)), centre_0);
    float4 high_0 = max(max(max(left_0, right_0), max(above_0, below_0)), centre_0);
    float4 detail_0 = centre_0 - float4(0.25f)  * (left_0 + right_0 + above_0 + below_0);
    float3 _S2 = high_0.xyz;
    float _S3 = taakit_largest_0(_S2);
    float4 limits_0 = (mix(centre_0 - low_0, high_0 - centre_0, step(float4(0.0f) , detail_0)) + float4((0.00100000004749745f * _S3))  + float4(9.99999997475242708e-07f) ) / max(abs(detail_0), float4(9.99999971718068537e-10f) );
    return clamp(centre_0 + float4(min(strength_0 * (2.0f - taakit_largest_0(_S2 - low_0.xyz) / (_S3 + 0.00100000004749745f)) * saturate(1.0f - 64.0f * (high_0.w - low_0.w)), min(min(limits_0.x, limits_0.y), min(limits_0.z, limits_0.w))))  * detail_0, low_0, high_0);
}

uint taakit_largest_1(uint3 bits_0)
{
    return max(bits_0.x, max(bits_0.y, bits_0.z));
}

float3 taakit_expandAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(0.8888888955116272f) );
    float3 _S4 = float3(1.0f) ;
    return (low_1 + select(float3(0.0f) , exp((c_1 - low_1) * float3(9.0f) ) - _S4, c_1 > (float3(0.8888888955116272f) ))) / (_S4 - low_1);
}

int2 taakit_clampToInput_0(int2 _S5, KernelContext_0 thread* kernelContext_2)
{
    return clamp(_S5, int2(int(0)) , kernelContext_2->constants_0->lastInput_0);
}

float4 loadColor_0(int2 texel_2, KernelContext_0 thread* kernelContext_3)
{
    int2 _S6 = taakit_clampToInput_0(texel_2, kernelContext_3);
    int3 _S7 = int3(_S6 + kernelContext_3->constants_0->colorOrigin_0, int(0));
    return ((kernelContext_3->color_0).read(vec<uint,2>(((_S7)).xy), uint(((_S7)).z)));
}

float4 taakit_expand_0(bool _S8, float4 _S9, float _S10, KernelContext_0 thread* kernelContext_4)
{
    float white_1 = kernelContext_4->constants_0->white_0;
    float3 c_2 = _S9.xyz * float3(kernelContext_4->constants_0->workingUnscale_0) ;
    float3 c_3;
    if(_S8)
    {
        c_3 = c_2 * float3(white_1) ;
    }
    else
    {
        c_3 = c_2 * float3(white_1)  / (float3(1.0f)  - c_2);
    }
    float4 _S11 = float4(c_3, 1.0f);
    float _S12 = _S9.w;
    bool plain_0;
    if((as_type<uint>((_S12 + _S10))) == 0U)
    {
        plain_0 = (taakit_largest_1((as_type<uint3>((c_2))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_1;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S13 = max(1.0f - _S12, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S13 - _S10);
        float share_0 = mix(1.0f, _S13, saturate(64.0f * alpha_0 / _S13));
        if(!_S8)
        {
            float3 _S14 = float3(share_0) ;
            c_3 = _S14 * taakit_expandAny_0(min(c_2 / _S14, float3(4.0f) ));
        }
        else
        {
            c_3 = c_2;
        }
        float3 _S15 = min(c_3 * float3(white_1) , float3(65504.0f) );
        float _S16;
        if(alpha_0 < 0.001953125f)
        {
            _S16 = 0.0f;
        }
        else
        {
            _S16 = alpha_0;
        }
        color_1 = float4(_S15, _S16);
    }
    else
    {
        color_1 = _S11;
    }
    return color_1;
}

float4 present_0(int2 texel_3, KernelContext_0 thread* kernelContext_5)
{
    if(taakit_has_0(features_1, 128U))
    {
        float4 _S17 = loadResolved_0(texel_3, kernelContext_5);
        int2 _S18 = int2(int(1), int(0));
        float4 _S19 = loadResolved_0(texel_3 - _S18, kernelContext_5);
        float4 _S20 = loadResolved_0(texel_3 + _S18, kernelContext_5);
        int2 _S21 = int2(int(0), int(1));
        float4 _S22 = loadResolved_0(texel_3 - _S21, kernelContext_5);
        float4 _S23 = loadResolved_0(texel_3 + _S21, kernelContext_5);
        float4 sharp_0 = taakit_sharpen_0(_S17, _S19, _S20, _S22, _S23, kernelContext_5->constants_0->sharpness_0);
        bool _S24 = taakit_has_0(features_1, 32U);
        float4 _S25 = float4(sharp_0.xyz * float3(kernelContext_5->constants_0->workingScale_0) , sharp_0.w);
        int3 _S26 = inHistory_0(texel_3, kernelContext_5);
        float4 _S27 = taakit_expand_0(_S24, _S25, ((kernelContext_5->historyMoments_0).read(vec<uint,2>(((_S26)).xy), uint(((_S26)).z))).y, kernelContext_5);
        return _S27;
    }
    if(!taakit_has_0(features_1, 1U))
    {
        float4 _S28 = loadColor_0(texel_3, kernelContext_5);
        return _S28;
    }
    float2 _S29 = float2(0.5f) ;
    float2 position_0 = (float2(texel_3) + _S29) * kernelContext_5->constants_0->inputPerOutput_0 - _S29;
    float2 _S30 = floor(position_0);
    int2 _S31 = int2(_S30);
    float2 f_0 = position_0 - _S30;
    float4 _S32 = loadColor_0(_S31, kernelContext_5);
    float4 _S33 = loadColor_0(_S31 + int2(int(1), int(0)), kernelContext_5);
    float4 _S34 = float4(f_0.x) ;
    float4 _S35 = mix(_S32, _S33, _S34);
    float4 _S36 = loadColor_0(_S31 + int2(int(0), int(1)), kernelContext_5);
    float4 _S37 = loadColor_0(_S31 + int2(int(1)) , kernelContext_5);
    return mix(_S35, mix(_S36, _S37, _S34), float4(f_0.y) );
}

float taakit_nearnessOf_0(uint depthKey_0)
{
    return (as_type<float>((depthKey_0 & 4294966272U)));
}

struct TargetsWithDepth_0
{
    float4 output_0 [[color(0)]];
    float depth_1 [[depth(any)]];
};

TargetsWithDepth_0 TargetsWithDepth_x24init_0(float4 output_1, float depth_2)
{
    thread TargetsWithDepth_0 _S38;
    (&_S38)->output_0 = output_1;
    (&_S38)->depth_1 = depth_2;
    return _S38;
}

uint taakit_depthToNearnessBits_0(uint _S39, KernelContext_0 thread* kernelContext_6)
{
    uint nearness_0 = (as_type<uint>(((as_type<float>((_S39))) * kernelContext_6->constants_0->depthToNearness_0.x + kernelContext_6->constants_0->depthToNearness_0.y)));
    uint _S40;
    if(((_S39 & 2147483647U) >= 2139095040U) | (nearness_0 > (as_type<uint>((1.0f)))))
    {
        _S40 = 0U;
    }
    else
    {
        _S40 = nearness_0;
    }
    return _S40;
}

float taakit_compositorDepth_0(float4 _S41, float _S42, float _S43, KernelContext_0 thread* kernelContext_7)
{
    bool visible_0 = (max(taakit_largest_0(_S41.xyz), _S41.w)) > 0.000244140625f;
    bool _S44;
    if(_S42 == 0.0f)
    {
        _S44 = visible_0;
    }
    else
    {
        _S44 = false;
    }
    float nearness_1;
    if(_S44)
    {
        nearness_1 = max(_S43, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_1 = _S42;
    }
    return (nearness_1 - kernelContext_7->constants_0->depthToNearness_0.y) * kernelContext_7->constants_0->depthToNearness_0.x;
}

[[fragment]] TargetsWithDepth_0 fragmentWithDepthMain(float4 position_1 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], texture2d<float, access::sample> color_2 [[texture(0)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], texture2d<float, access::sample> depth_3 [[texture(1)]])
{
    thread KernelContext_0 kernelContext_8;
    (&kernelContext_8)->constants_0 = constants_1;
    (&kernelContext_8)->color_0 = color_2;
    (&kernelContext_8)->historyMoments_0 = historyMoments_1;
    (&kernelContext_8)->depth_0 = depth_3;
    int2 texel_4 = int2(position_1.xy) - constants_1->outputOrigin_0;
    float4 _S45 = present_0(texel_4, &kernelContext_8);
    int2 _S46 = taakit_clampToInput_0(int2((float2(texel_4) + float2(0.5f) ) * (&kernelContext_8)->constants_0->inputPerOutput_0), &kernelContext_8);
    int3 _S47 = int3(_S46 + (&kernelContext_8)->constants_0->depthOrigin_0, int(0));
    uint _S48 = taakit_depthToNearnessBits_0((as_type<uint>(((((&kernelContext_8)->depth_0).read(vec<uint,2>(((_S47)).xy), uint(((_S47)).z)).x)))), &kernelContext_8);
    float nearness_2 = taakit_nearnessOf_0(_S48);
    float _S49 = taakit_compositorDepth_0(_S45, nearness_2, nearness_2, &kernelContext_8);
    return TargetsWithDepth_x24init_0(_S45, _S49);
}

)msl";

inline constexpr const char* mslNearestSampleCompute = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
int2 cornerOf_0(uint2 group_0)
{
    return int2(group_0) * int2(int(16), int(16));
}

int2 localTexel_0(uint thread_0, int index_0)
{
    return int2(int((thread_0 & 7U) | ((thread_0 >> 2U) & 8U)), int(((thread_0 >> 3U) & 3U) | ((thread_0 >> 4U) & 4U)) + index_0 * int(8));
}

struct Targets_0
{
    float4 depth_0;
    float4 velocity_0;
};

Targets_0 Targets_x24init_0(float4 depth_1, float4 velocity_1)
{
    thread Targets_0 _S1;
    (&_S1)->depth_0 = depth_1;
    (&_S1)->velocity_0 = velocity_1;
    return _S1;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 nearnessOfInfinity_0;
    float4 toScreenX_0;
    float4 toScreenY_0;
    float4 toPhysicalX_0;
    float4 toPhysicalY_0;
    float4 toPreviousPhysicalX_0;
    float4 toPreviousPhysicalY_0;
    int2 lastInput_0;
    int2 outputSize_0;
    int2 colorOrigin_0;
    int2 depthOrigin_0;
    int2 velocityOrigin_0;
    int2 reactiveOrigin_0;
    int2 outputOrigin_0;
    int2 historyOrigin_0;
    int2 sampledDepthOrigin_0;
    int2 sampledVelocityOrigin_0;
    int2 jitterWhole_0;
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 beside_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float workingScale_0;
    float workingUnscale_0;
    float toneScale_0;
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float cycle_0;
    float multisampled_0;
    float sharpness_0;
    float dither_0;
    uint exposureChanged_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    texture2d_ms<float, access::read> depth_2;
    texture2d_ms<float, access::read> velocity_2;
    texture2d<float, access::write> output_0;
    texture2d<float, access::write> nextColor_0;
};

uint taakit_depthToNearnessBits_0(uint _S2, KernelContext_0 thread* kernelContext_0)
{
    uint nearness_0 = (as_type<uint>(((as_type<float>((_S2))) * kernelContext_0->constants_0->depthToNearness_0.x + kernelContext_0->constants_0->depthToNearness_0.y)));
    uint _S3;
    if(((_S2 & 2147483647U) >= 2139095040U) | (nearness_0 > (as_type<uint>((1.0f)))))
    {
        _S3 = 0U;
    }
    else
    {
        _S3 = nearness_0;
    }
    return _S3;
}

Targets_0 nearestSample_0(int2 texel_0, KernelContext_0 thread* kernelContext_1)
{
    float4 _S4 = float4(0.0f) ;
    thread Targets_0 nearest_0 = Targets_x24init_0(_S4, _S4);
    uint best_0 = 0U;
    uint chosen_0 = 0U;
    uint i_0 = 0U;
    for(;;)
    {
        if(i_0 < (kernelContext_1->constants_0->samples_0))
        {
        }
        else
        {
            break;
        }
        uint sampled_0 = (as_type<uint>((kernelContext_1->depth_2).read((uint2(texel_0 + kernelContext_1->constants_0->sampledDepthOrigin_0)), (i_0)).x));
        uint _S5 = taakit_depthToNearnessBits_0(sampled_0, kernelContext_1);
        bool _S6;
        if(i_0 == 0U)
        {
            _S6 = true;
        }
        else
        {
            _S6 = _S5 > best_0;
        }
        if(_S6)
        {
            (&nearest_0)->depth_0.x = (as_type<float>((sampled_0)));
            best_0 = _S5;
            chosen_0 = i_0;
        }
        i_0 = i_0 + 1U;
    }
    if(taakit_has_0(features_1, 4U))
    {
        uint2 _S7 = (as_type<uint2>((kernelContext_1->velocity_2).read((uint2(texel_0 + kernelContext_1->constants_0->sampledVelocityOrigin_0)), (chosen_0)).xy));
        (&nearest_0)->velocity_0.xy = (as_type<float2>((_S7)));
    }
    return nearest_0;
}

[[kernel]] void computeMain(uint3 sv_groupthreadid_0 [[thread_position_in_threadgroup]], uint3 group_1 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], texture2d_ms<float, access::read> depth_3 [[texture(1)]], texture2d_ms<float, access::read> velocity_3 [[texture(2)]], texture2d<float, access::write> output_1 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]])
{
    thread KernelContext_0 kernelContext_2;
    (&kernelContext_2)->constants_0 = constants_1;
    (&kernelContext_2)->depth_2 = depth_3;
    (&kernelContext_2)->velocity_2 = velocity_3;
    (&kernelContext_2)->output_0 = output_1;
    (&kernelContext_2)->nextColor_0 = nextColor_1;
    uint sv_groupindex_0 = (sv_groupthreadid_0[int(2)] * 8U + sv_groupthreadid_0[int(1)]) * 16U + sv_groupthreadid_0[int(0)];
    uint2 group_2 = group_1.xy;
    int index_1 = int(0);
    for(;;)
    {
        if(index_1 < int(2))
        {
        }
        else
        {
            break;
        }
        int2 texel_1 = cornerOf_0(group_2) + localTexel_0(sv_groupindex_0, index_1);
        bool _S8;
        if((texel_1.x) > ((&kernelContext_2)->constants_0->lastInput_0.x))
        {
            _S8 = true;
        }
        else
        {
            _S8 = (texel_1.y) > ((&kernelContext_2)->constants_0->lastInput_0.y);
        }
        if(_S8)
        {
            return;
        }
        Targets_0 _S9 = nearestSample_0(texel_1, &kernelContext_2);
        uint2 _S10 = uint2(texel_1);
        (&kernelContext_2)->output_0.write(_S9.depth_0,_S10);
        (&kernelContext_2)->nextColor_0.write(_S9.velocity_0,_S10);
        index_1 = index_1 + int(1);
    }
    return;
}

)msl";

inline constexpr const char* mslNearestSampleFragment = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct Targets_0
{
    float4 depth_0 [[color(0)]];
    float4 velocity_0 [[color(1)]];
};

Targets_0 Targets_x24init_0(float4 depth_1, float4 velocity_1)
{
    thread Targets_0 _S1;
    (&_S1)->depth_0 = depth_1;
    (&_S1)->velocity_0 = velocity_1;
    return _S1;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 nearnessOfInfinity_0;
    float4 toScreenX_0;
    float4 toScreenY_0;
    float4 toPhysicalX_0;
    float4 toPhysicalY_0;
    float4 toPreviousPhysicalX_0;
    float4 toPreviousPhysicalY_0;
    int2 lastInput_0;
    int2 outputSize_0;
    int2 colorOrigin_0;
    int2 depthOrigin_0;
    int2 velocityOrigin_0;
    int2 reactiveOrigin_0;
    int2 outputOrigin_0;
    int2 historyOrigin_0;
    int2 sampledDepthOrigin_0;
    int2 sampledVelocityOrigin_0;
    int2 jitterWhole_0;
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 beside_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float workingScale_0;
    float workingUnscale_0;
    float toneScale_0;
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float cycle_0;
    float multisampled_0;
    float sharpness_0;
    float dither_0;
    uint exposureChanged_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    texture2d_ms<float, access::read> depth_2;
    texture2d_ms<float, access::read> velocity_2;
};

uint taakit_depthToNearnessBits_0(uint _S2, KernelContext_0 thread* kernelContext_0)
{
    uint nearness_0 = (as_type<uint>(((as_type<float>((_S2))) * kernelContext_0->constants_0->depthToNearness_0.x + kernelContext_0->constants_0->depthToNearness_0.y)));
    uint _S3;
    if(((_S2 & 2147483647U) >= 2139095040U) | (nearness_0 > (as_type<uint>((1.0f)))))
    {
        _S3 = 0U;
    }
    else
    {
        _S3 = nearness_0;
    }
    return _S3;
}

Targets_0 nearestSample_0(int2 texel_0, KernelContext_0 thread* kernelContext_1)
{
    float4 _S4 = float4(0.0f) ;
    thread Targets_0 nearest_0 = Targets_x24init_0(_S4, _S4);
    uint best_0 = 0U;
    uint chosen_0 = 0U;
    uint i_0 = 0U;
    for(;;)
    {
        if(i_0 < (kernelContext_1->constants_0->samples_0))
        {
        }
        else
        {
            break;
        }
        uint sampled_0 = (as_type<uint>((kernelContext_1->depth_2).read((uint2(texel_0 + kernelContext_1->constants_0->sampledDepthOrigin_0)), (i_0)).x));
        uint _S5 = taakit_depthToNearnessBits_0(sampled_0, kernelContext_1);
        bool _S6;
        if(i_0 == 0U)
        {
            _S6 = true;
        }
        else
        {
            _S6 = _S5 > best_0;
        }
        if(_S6)
        {
            (&nearest_0)->depth_0.x = (as_type<float>((sampled_0)));
            best_0 = _S5;
            chosen_0 = i_0;
        }
        i_0 = i_0 + 1U;
    }
    if(taakit_has_0(features_1, 4U))
    {
        uint2 _S7 = (as_type<uint2>((kernelContext_1->velocity_2).read((uint2(texel_0 + kernelContext_1->constants_0->sampledVelocityOrigin_0)), (chosen_0)).xy));
        (&nearest_0)->velocity_0.xy = (as_type<float2>((_S7)));
    }
    return nearest_0;
}

[[fragment]] Targets_0 fragmentMain(float4 position_0 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], texture2d_ms<float, access::read> depth_3 [[texture(1)]], texture2d_ms<float, access::read> velocity_3 [[texture(2)]])
{
    thread KernelContext_0 kernelContext_2;
    (&kernelContext_2)->constants_0 = constants_1;
    (&kernelContext_2)->depth_2 = depth_3;
    (&kernelContext_2)->velocity_2 = velocity_3;
    Targets_0 _S8 = nearestSample_0(int2(position_0.xy), &kernelContext_2);
    return _S8;
}

)msl";

inline constexpr const char* mslQualityFoveatedCompute = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct taakit_Real4_0
{
    half2 x_0;
    half2 y_0;
    half2 z_0;
    half2 w_0;
};

struct TileSamples_0
{
    array<int, int(2)> starts_0;
    int stride_0;
    int2 first_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 nearnessOfInfinity_0;
    float4 toScreenX_0;
    float4 toScreenY_0;
    float4 toPhysicalX_0;
    float4 toPhysicalY_0;
    float4 toPreviousPhysicalX_0;
    float4 toPreviousPhysicalY_0;
    int2 lastInput_0;
    int2 outputSize_0;
    int2 colorOrigin_0;
    int2 depthOrigin_0;
    int2 velocityOrigin_0;
    int2 reactiveOrigin_0;
    int2 outputOrigin_0;
    int2 historyOrigin_0;
    int2 sampledDepthOrigin_0;
    int2 sampledVelocityOrigin_0;
    int2 jitterWhole_0;
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 beside_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float workingScale_0;
    float workingUnscale_0;
    float toneScale_0;
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float cycle_0;
    float multisampled_0;
    float sharpness_0;
    float dither_0;
    uint exposureChanged_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> historyColor_0;
    texture2d<float, access::sample> historyMoments_0;
    texture2d<float, access::sample> velocity_0;
    texture2d<float, access::sample> historySurface_0;
    texture2d<float, access::sample> color_0;
    texture2d<float, access::sample> depth_0;
    texture2d<float, access::sample> reactive_0;
    packed_float4 device* previousRateMap_0;
    sampler linearSampler_0;
    texture2d<float, access::write> output_0;
    texture2d<float, access::write> nextColor_0;
    texture2d<float, access::write> nextMoments_0;
    texture2d<float, access::write> nextSurface_0;
    array<float4, int(32)> threadgroup* tileAxes_0;
    array<half4, int(484)> threadgroup* tileColor_0;
    array<uint, int(485)> threadgroup* tileDepthKey_0;
};

taakit_Real4_0 taakit_Real4_x24init_0(half2 x_1, half2 y_1, half2 z_1, half2 w_1)
{
    thread taakit_Real4_0 _S1;
    (&_S1)->x_0 = x_1;
    (&_S1)->y_0 = y_1;
    (&_S1)->z_0 = z_1;
    (&_S1)->w_0 = w_1;
    return _S1;
}

struct taakit_Texel_0
{
    half4 color_1;
    uint depthKey_0;
};

taakit_Texel_0 taakit_Texel_x24init_0(half4 color_2, uint depthKey_1)
{
    thread taakit_Texel_0 _S2;
    (&_S2)->color_1 = color_2;
    (&_S2)->depthKey_0 = depthKey_1;
    return _S2;
}

taakit_Texel_0 TileSamples_texel_0(const TileSamples_0 thread* this_0, int lane_0, int index_0, KernelContext_0 thread* kernelContext_0)
{
    int at_0 = this_0->starts_0[lane_0] + index_0 / int(3) * this_0->stride_0 + index_0 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_0->tileColor_0)[at_0], (*kernelContext_0->tileDepthKey_0)[at_0]);
}

taakit_Real4_0 taakit_colorAt_0(const TileSamples_0 thread* samples_1, int index_1, KernelContext_0 thread* kernelContext_1)
{
    half2 _S3 = half2(0.0h) ;
    thread taakit_Real4_0 color_3 = taakit_Real4_x24init_0(_S3, _S3, _S3, _S3);
    taakit_Texel_0 _S4 = TileSamples_texel_0(samples_1, int(0), index_1, kernelContext_1);
    (&color_3)->x_0.x = _S4.color_1.x;
    (&color_3)->y_0.x = _S4.color_1.y;
    (&color_3)->z_0.x = _S4.color_1.z;
    (&color_3)->w_0.x = _S4.color_1.w;
    taakit_Texel_0 _S5 = TileSamples_texel_0(samples_1, int(1), index_1, kernelContext_1);
    (&color_3)->x_0.y = _S5.color_1.x;
    (&color_3)->y_0.y = _S5.color_1.y;
    (&color_3)->z_0.y = _S5.color_1.z;
    (&color_3)->w_0.y = _S5.color_1.w;
    return color_3;
}

taakit_Texel_0 TileSamples_texel_1(const TileSamples_0 thread* this_1, int lane_1, int index_2, KernelContext_0 thread* kernelContext_2)
{
    int at_1 = this_1->starts_0[lane_1] + index_2 / int(3) * this_1->stride_0 + index_2 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_2->tileColor_0)[at_1], (*kernelContext_2->tileDepthKey_0)[at_1]);
}

uint2 taakit_depthRange_0(const TileSamples_0 thread* samples_2, int lane_2, KernelContext_0 thread* kernelContext_3)
{
    taakit_Texel_0 _S6 = TileSamples_texel_1(samples_2, lane_2, int(4), kernelContext_3);
    uint2 _S7 = uint2(_S6.depthKey_0) ;
    taakit_Texel_0 _S8 = TileSamples_texel_1(samples_2, lane_2, int(0), kernelContext_3);
    uint _S9 = max(_S7.x, _S8.depthKey_0);
    uint _S10 = min(_S7.y, _S8.depthKey_0);
    taakit_Texel_0 _S11 = TileSamples_texel_1(samples_2, lane_2, int(1), kernelContext_3);
    uint _S12 = max(_S9, _S11.depthKey_0);
    uint _S13 = min(_S10, _S11.depthKey_0);
    taakit_Texel_0 _S14 = TileSamples_texel_1(samples_2, lane_2, int(2), kernelContext_3);
    uint _S15 = max(_S12, _S14.depthKey_0);
    uint _S16 = min(_S13, _S14.depthKey_0);
    taakit_Texel_0 _S17 = TileSamples_texel_1(samples_2, lane_2, int(3), kernelContext_3);
    uint _S18 = max(_S15, _S17.depthKey_0);
    uint _S19 = min(_S16, _S17.depthKey_0);
    taakit_Texel_0 _S20 = TileSamples_texel_1(samples_2, lane_2, int(4), kernelContext_3);
    uint _S21 = max(_S18, _S20.depthKey_0);
    uint _S22 = min(_S19, _S20.depthKey_0);
    taakit_Texel_0 _S23 = TileSamples_texel_1(samples_2, lane_2, int(5), kernelContext_3);
    uint _S24 = max(_S21, _S23.depthKey_0);
    uint _S25 = min(_S22, _S23.depthKey_0);
    taakit_Texel_0 _S26 = TileSamples_texel_1(samples_2, lane_2, int(6), kernelContext_3);
    uint _S27 = max(_S24, _S26.depthKey_0);
    uint _S28 = min(_S25, _S26.depthKey_0);
    taakit_Texel_0 _S29 = TileSamples_texel_1(samples_2, lane_2, int(7), kernelContext_3);
    uint _S30 = max(_S27, _S29.depthKey_0);
    uint _S31 = min(_S28, _S29.depthKey_0);
    taakit_Texel_0 _S32 = TileSamples_texel_1(samples_2, lane_2, int(8), kernelContext_3);
    uint _S33 = max(_S30, _S32.depthKey_0);
    uint _S34 = min(_S31, _S32.depthKey_0);
    uint _S35;
    if(_S33 <= (_S6.depthKey_0 + 8192U))
    {
        _S35 = _S6.depthKey_0;
    }
    else
    {
        _S35 = _S33;
    }
    return uint2(_S35, _S34);
}

struct taakit_SampledColors_0
{
    array<taakit_Real4_0, int(9)> colors_0;
    half2 offsetX_0;
    half2 offsetY_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_0;
    float2 offset_0;
};

taakit_SampledColors_0 taakit_SampledColors_x24init_0(const array<taakit_Real4_0, int(9)> thread* colors_1, half2 offsetX_1, half2 offsetY_1)
{
    thread taakit_SampledColors_0 _S36;
    (&_S36)->colors_0 = *colors_1;
    (&_S36)->offsetX_0 = offsetX_1;
    (&_S36)->offsetY_0 = offsetY_1;
    return _S36;
}

taakit_SampledColors_0 taakit_sampledColors_0(const TileSamples_0 thread* samples_3, const array<taakit_Footprint_0, int(2)> thread* footprints_0, KernelContext_0 thread* kernelContext_4)
{
    half2 _S37 = half2(0.0h) ;
    taakit_Real4_0 _S38 = { _S37, _S37, _S37, _S37 };
    thread array<taakit_Real4_0, int(9)> _S39;
    _S39[int(0)] = _S38;
    _S39[int(1)] = _S38;
    _S39[int(2)] = _S38;
    _S39[int(3)] = _S38;
    _S39[int(4)] = _S38;
    _S39[int(5)] = _S38;
    _S39[int(6)] = _S38;
    _S39[int(7)] = _S38;
    _S39[int(8)] = _S38;
    taakit_SampledColors_0 _S40 = taakit_SampledColors_x24init_0(&_S39, _S37, _S37);
    thread taakit_SampledColors_0 sampled_0 = _S40;
    taakit_Real4_0 _S41 = taakit_colorAt_0(samples_3, int(0), kernelContext_4);
    (&sampled_0)->colors_0[int(0)] = _S41;
    taakit_Real4_0 _S42 = taakit_colorAt_0(samples_3, int(1), kernelContext_4);
    (&sampled_0)->colors_0[int(1)] = _S42;
    taakit_Real4_0 _S43 = taakit_colorAt_0(samples_3, int(2), kernelContext_4);
    (&sampled_0)->colors_0[int(2)] = _S43;
    taakit_Real4_0 _S44 = taakit_colorAt_0(samples_3, int(3), kernelContext_4);
    (&sampled_0)->colors_0[int(3)] = _S44;
    taakit_Real4_0 _S45 = taakit_colorAt_0(samples_3, int(4), kernelContext_4);
    (&sampled_0)->colors_0[int(4)] = _S45;
    taakit_Real4_0 _S46 = taakit_colorAt_0(samples_3, int(5), kernelContext_4);
    (&sampled_0)->colors_0[int(5)] = _S46;
    taakit_Real4_0 _S47 = taakit_colorAt_0(samples_3, int(6), kernelContext_4);
    (&sampled_0)->colors_0[int(6)] = _S47;
    taakit_Real4_0 _S48 = taakit_colorAt_0(samples_3, int(7), kernelContext_4);
    (&sampled_0)->colors_0[int(7)] = _S48;
    taakit_Real4_0 _S49 = taakit_colorAt_0(samples_3, int(8), kernelContext_4);
    (&sampled_0)->colors_0[int(8)] = _S49;
    (&sampled_0)->offsetX_0.x = half((&(*footprints_0)[int(0)])->offset_0.x);
    (&sampled_0)->offsetY_0.x = half((&(*footprints_0)[int(0)])->offset_0.y);
    (&sampled_0)->offsetX_0.y = half((&(*footprints_0)[int(1)])->offset_0.x);
    (&sampled_0)->offsetY_0.y = half((&(*footprints_0)[int(1)])->offset_0.y);
    return sampled_0;
}

struct taakit_Resolved_0
{
    float4 output_1;
    float4 color_4;
    float4 moments_0;
    float4 surface_0;
    float depth_1;
};

struct taakit_Filters_0
{
    half2 meanWidth_0;
    half2 meanGrowth_0;
    half2 sharpSlope_0;
    half2 sharpCurve_0;
    half2 curvature_0;
    half2 blurWidth_0;
    half2 blurGrowth_0;
};

taakit_Filters_0 taakit_Filters_x24init_0(half2 meanWidth_1, half2 meanGrowth_1, half2 sharpSlope_1, half2 sharpCurve_1, half2 curvature_1, half2 blurWidth_1, half2 blurGrowth_1)
{
    thread taakit_Filters_0 _S50;
    (&_S50)->meanWidth_0 = meanWidth_1;
    (&_S50)->meanGrowth_0 = meanGrowth_1;
    (&_S50)->sharpSlope_0 = sharpSlope_1;
    (&_S50)->sharpCurve_0 = sharpCurve_1;
    (&_S50)->curvature_0 = curvature_1;
    (&_S50)->blurWidth_0 = blurWidth_1;
    (&_S50)->blurGrowth_0 = blurGrowth_1;
    return _S50;
}

taakit_Filters_0 taakit_QualityNetwork_filters_0()
{
    return taakit_Filters_x24init_0(half2(0.443115234375h) , half2(0.4921875h) , half2(0.39990234375h) , half2(0.60009765625h) , half2(0.712890625h) , half2(0.401123046875h) , half2(0.293212890625h) );
}

struct taakit_Surface_0
{
    half2 level_0;
    half2 speed_0;
    half2 checkpoint_0;
    half2 mismatch_0;
};

struct taakit_Geometry_0
{
    half2 offsetX_2;
    half2 offsetY_2;
    half2 blurX_0;
    half2 blurY_0;
    half2 speed_1;
    half2 slip_0;
    half2 level_1;
    half2 edge_0;
    half2 keep_0;
    half2 distrust_0;
    taakit_Surface_0 stored_0;
    array<float2, int(2)> motion_0;
    array<float2, int(2)> position_0;
    array<uint, int(2)> centreDepth_0;
    array<uint, int(2)> nearestDepth_0;
};

struct taakit_Moments_0
{
    half2 uncertainty_0;
    half2 translucency_0;
    half2 memory0_0;
    half2 memory1_0;
};

struct taakit_History_0
{
    taakit_Real4_0 color_5;
    array<taakit_Real4_0, int(4)> steps_0;
    taakit_Moments_0 moments_1;
    taakit_Moments_0 beside_1;
};

taakit_Surface_0 taakit_Surface_x24init_0(half2 level_2, half2 speed_2, half2 checkpoint_1, half2 mismatch_1)
{
    thread taakit_Surface_0 _S51;
    (&_S51)->level_0 = level_2;
    (&_S51)->speed_0 = speed_2;
    (&_S51)->checkpoint_0 = checkpoint_1;
    (&_S51)->mismatch_0 = mismatch_1;
    return _S51;
}

taakit_Geometry_0 taakit_Geometry_x24init_0(half2 offsetX_3, half2 offsetY_3, half2 blurX_1, half2 blurY_1, half2 speed_3, half2 slip_1, half2 level_3, half2 edge_1, half2 keep_1, half2 distrust_1, const taakit_Surface_0 thread* stored_1, const array<float2, int(2)> thread* motion_1, const array<float2, int(2)> thread* position_1, const array<uint, int(2)> thread* centreDepth_1, const array<uint, int(2)> thread* nearestDepth_1)
{
    thread taakit_Geometry_0 _S52;
    (&_S52)->offsetX_2 = offsetX_3;
    (&_S52)->offsetY_2 = offsetY_3;
    (&_S52)->blurX_0 = blurX_1;
    (&_S52)->blurY_0 = blurY_1;
    (&_S52)->speed_1 = speed_3;
    (&_S52)->slip_0 = slip_1;
    (&_S52)->level_1 = level_3;
    (&_S52)->edge_0 = edge_1;
    (&_S52)->keep_0 = keep_1;
    (&_S52)->distrust_0 = distrust_1;
    (&_S52)->stored_0 = *stored_1;
    (&_S52)->motion_0 = *motion_1;
    (&_S52)->position_0 = *position_1;
    (&_S52)->centreDepth_0 = *centreDepth_1;
    (&_S52)->nearestDepth_0 = *nearestDepth_1;
    return _S52;
}

int2 TileSamples_corner_0(const TileSamples_0 thread* this_2)
{
    return this_2->first_0;
}

float taakit_nearnessOf_0(uint depthKey_2)
{
    return (as_type<float>((depthKey_2 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S53, float _S54, KernelContext_0 thread* kernelContext_5)
{
    float _S55;
    if(_S54 == 0.0f)
    {
        _S55 = dot(kernelContext_5->constants_0->nearnessOfInfinity_0.xyw, float3(_S53, 1.0f));
    }
    else
    {
        _S55 = _S54;
    }
    return float4(_S53, _S55, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S56, float _S57, KernelContext_0 thread* kernelContext_6)
{
    float4 _S58 = taakit_pointAt_0(_S56, _S57, kernelContext_6);
    float change_0 = dot(kernelContext_6->constants_0->motionW_0, _S58);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_6->constants_0->motionX_0, _S58), dot(kernelContext_6->constants_0->motionY_0, _S58)) - _S56 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

int2 taakit_placeOf_0(uint depthKey_3)
{
    return int2(int(depthKey_3 & 31U), int((depthKey_3 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S59, texture2d<float, access::sample> _S60, float2 _S61, int2 _S62, uint _S63, KernelContext_0 thread* kernelContext_7)
{
    float nearness_0 = taakit_nearnessOf_0(_S63);
    float2 _S64 = taakit_cameraMotion_0(_S61, nearness_0, kernelContext_7);
    if(!taakit_has_0(_S59, 4U))
    {
        return _S64;
    }
    int3 _S65 = int3(_S62 + kernelContext_7->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S63), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S60).read(vec<uint,2>(((_S65)).xy), uint(((_S65)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_7->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_7->constants_0->velocityBias_0;
    if(!taakit_has_0(_S59, 8U))
    {
        return written_0;
    }
    uint _S66 = bits_0.x;
    bool sentinel_0;
    if((_S66 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S66))) / kernelContext_7->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S64, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_7->constants_0->velocityCoverage_0) == 1U)) ), _S64 + scaled_0, bool2(((kernelContext_7->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S67;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S67 = float2(1.0e+06f) ;
    }
    else
    {
        _S67 = motion_2;
    }
    return _S67;
}

struct taakit_Source_0
{
    float2 position_2;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_3;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_2, float4 y_2, float2 position_4)
{
    float2 cell_0 = clamp(position_4 * float2(x_2.x, y_2.x), float2(0.0f) , float2(x_2.y, y_2.y));
    float4 _S68 = float4(*(table_0+uint(floor(cell_0.x) + x_2.z))) ;
    flo)msl" R"msl(at4 _S69 = float4(*(table_0+uint(floor(cell_0.y) + y_2.z))) ;
    float2 beyond_0 = position_4 - float2(_S68.x, _S69.x);
    thread taakit_Mapped_0 mapped_0;
    float _S70;
    if((beyond_0.x) < 0.0f)
    {
        _S70 = _S68.z;
    }
    else
    {
        _S70 = _S68.w;
    }
    float _S71;
    if((beyond_0.y) < 0.0f)
    {
        _S71 = _S69.z;
    }
    else
    {
        _S71 = _S69.w;
    }
    float2 _S72 = float2(_S70, _S71);
    (&mapped_0)->slope_0 = _S72;
    (&mapped_0)->position_3 = float2(_S68.y, _S69.y) + beyond_0 * _S72;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S73, packed_float4 device* _S74, const taakit_Footprint_0 thread* _S75, float2 _S76, KernelContext_0 thread* kernelContext_8)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_2 = _S75->screen_0 + _S76;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S73, 2U))
    {
        taakit_Mapped_0 _S77 = taakit_mapThrough_0(_S74, kernelContext_8->constants_0->toPreviousPhysicalX_0, kernelContext_8->constants_0->toPreviousPhysicalY_0, (&source_0)->position_2 * kernelContext_8->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S77.slope_0 * kernelContext_8->constants_0->screenToPreviousScreen_0 * _S75->size_0;
        (&source_0)->position_2 = _S77.position_3;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_2))) < (as_type<uint2>((kernelContext_8->constants_0->previousSize_0))));
    return source_0;
}

float2 taakit_clampToHistory_0(float2 _S78, KernelContext_0 thread* kernelContext_9)
{
    return clamp(_S78, kernelContext_9->constants_0->firstHistory_0, kernelContext_9->constants_0->lastHistory_0);
}

float4 taakit_tap_0(texture2d<float, access::sample> _S79, texture2d<float, access::sample> _S80, texture2d<float, access::sample> _S81, texture2d<float, access::sample> _S82, texture2d<float, access::sample> _S83, packed_float4 device* _S84, sampler _S85, texture2d<float, access::sample> _S86, float2 _S87, KernelContext_0 thread* kernelContext_10)
{
    return ((_S86).sample((_S85), (_S87 * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0), level((0.0f))));
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

float3 taakit_expandAny_0(float3 c_0)
{
    float3 low_0 = min(c_0, float3(0.8888888955116272f) );
    float3 _S88 = float3(1.0f) ;
    return (low_0 + select(float3(0.0f) , exp((c_0 - low_0) * float3(9.0f) ) - _S88, c_0 > (float3(0.8888888955116272f) ))) / (_S88 - low_0);
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(8.0f) );
    float3 _S89 = float3(1.0f) ;
    float3 _S90 = float3(9.0f) ;
    return low_1 / (_S89 + low_1) + select(float3(0.0f) , log((_S89 + c_1) / _S90) / _S90, c_1 > (float3(8.0f) ));
}

float3 taakit_exposureGain_0(bool _S91, float4 _S92, KernelContext_0 thread* kernelContext_11)
{
    float3 _S93 = float3(kernelContext_11->constants_0->historyUnscale_0) ;
    float3 c_2 = clamp(_S92.xyz * _S93 / float3(max(1.0f - _S92.w, 0.00100000004749745f)) , float3(9.999999960041972e-13f) , float3(4.0f) );
    float3 gain_0;
    if(_S91)
    {
        gain_0 = float3(kernelContext_11->constants_0->historyExposure_0) ;
    }
    else
    {
        gain_0 = taakit_compressAny_0(taakit_expandAny_0(c_2) * float3(kernelContext_11->constants_0->historyExposure_0) ) / c_2;
    }
    return gain_0 * _S93 * float3(kernelContext_11->constants_0->workingScale_0) ;
}

bool taakit_fetchColors_0(uint _S94, texture2d<float, access::sample> _S95, texture2d<float, access::sample> _S96, texture2d<float, access::sample> _S97, texture2d<float, access::sample> _S98, texture2d<float, access::sample> _S99, packed_float4 device* _S100, sampler _S101, float2 _S102, array<float4, int(5)> thread* _S103, KernelContext_0 thread* kernelContext_12)
{
    float2 _S104 = float2(1.0f) ;
    float2 before_0 = max(_S102 - _S104, kernelContext_12->constants_0->firstHistory_0);
    float2 after_0 = min(_S102 + _S104, kernelContext_12->constants_0->lastHistory_0);
    float _S105 = _S102.y;
    float2 _S106 = float2(before_0.x, _S105);
    float2 _S107 = float2(after_0.x, _S105);
    float _S108 = _S102.x;
    float2 _S109 = float2(_S108, before_0.y);
    float2 _S110 = float2(_S108, after_0.y);
    float2 _S111 = kernelContext_12->constants_0->historyTexel_0;
    float2 _S112 = kernelContext_12->constants_0->historyCorner_0;
    uint4 bits_3 = (as_type<uint4>((((_S97).sample((_S101), (_S102 * kernelContext_12->constants_0->historyTexel_0 + kernelContext_12->constants_0->historyCorner_0), level((0.0f)))))));
    uint4 _S113 = max(uint4(int4(int(0)) ), bits_3);
    (*_S103)[int(0)] = (as_type<float4>((bits_3)));
    uint4 bits_4 = (as_type<uint4>((((_S97).sample((_S101), (_S106 * _S111 + _S112), level((0.0f)))))));
    uint4 _S114 = max(_S113, bits_4);
    (*_S103)[int(1)] = (as_type<float4>((bits_4)));
    uint4 bits_5 = (as_type<uint4>((((_S97).sample((_S101), (_S107 * _S111 + _S112), level((0.0f)))))));
    uint4 _S115 = max(_S114, bits_5);
    (*_S103)[int(2)] = (as_type<float4>((bits_5)));
    uint4 bits_6 = (as_type<uint4>((((_S97).sample((_S101), (_S109 * _S111 + _S112), level((0.0f)))))));
    uint4 _S116 = max(_S115, bits_6);
    (*_S103)[int(3)] = (as_type<float4>((bits_6)));
    uint4 bits_7 = (as_type<uint4>((((_S97).sample((_S101), (_S110 * _S111 + _S112), level((0.0f)))))));
    uint4 most_0 = max(_S116, bits_7);
    (*_S103)[int(4)] = (as_type<float4>((bits_7)));
    bool sound_0 = (taakit_largest_1(most_0)) <= (as_type<uint>((8192.0f)));
    if(sound_0 & ((kernelContext_12->constants_0->exposureChanged_0) != 0U))
    {
        float3 _S117 = taakit_exposureGain_0(taakit_has_0(_S94, 32U), (*_S103)[int(0)], kernelContext_12);
        float3 _S118 = float3(4096.0f) ;
        (*_S103)[int(0)].xyz = min((*_S103)[int(0)].xyz * _S117, _S118);
        (*_S103)[int(1)].xyz = min((*_S103)[int(1)].xyz * _S117, _S118);
        (*_S103)[int(2)].xyz = min((*_S103)[int(2)].xyz * _S117, _S118);
        (*_S103)[int(3)].xyz = min((*_S103)[int(3)].xyz * _S117, _S118);
        (*_S103)[int(4)].xyz = min((*_S103)[int(4)].xyz * _S117, _S118);
    }
    return sound_0;
}

int2 taakit_clampToInput_0(int2 _S119, KernelContext_0 thread* kernelContext_13)
{
    return clamp(_S119, int2(int(0)) , kernelContext_13->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_8, float limit_0)
{
    uint _S120;
    if(bits_8 > 2139095040U)
    {
        _S120 = 0U;
    }
    else
    {
        _S120 = min(bits_8, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S120)));
}

float taakit_levelOf_0(uint _S121, KernelContext_0 thread* kernelContext_14)
{
    float nearness_1 = taakit_nearnessOf_0(_S121);
    return saturate(1.0f + dot(kernelContext_14->constants_0->nearnessToLevel_0, float2(log2(nearness_1 + 1.00000000317107685e-30f), nearness_1 - 1.0f)));
}

half taakit_speedOf_0(float2 motion_3, const taakit_Footprint_0 thread* footprint_0)
{
    float2 texels_0 = abs(motion_3 / footprint_0->size_0);
    return half(saturate((texels_0.x + texels_0.y) / 16.0f));
}

taakit_Surface_0 taakit_surfaceOf_0(const taakit_Real4_0 thread* texel_0)
{
    return taakit_Surface_x24init_0(texel_0->x_0, texel_0->y_0, texel_0->z_0, texel_0->w_0);
}

bool2 taakit_isUncovered_0(const taakit_Geometry_0 thread* geometry_0)
{
    return (((&geometry_0->stored_0)->level_0 - geometry_0->level_1) > (half2(0.00588226318359375h) )) && ((abs((&geometry_0->stored_0)->speed_0 - geometry_0->speed_1)) > (half2(0.0625h) ));
}

taakit_Real4_0 taakit_real4_0(half2 x_3, half2 y_3, half2 z_2, half2 w_2)
{
    return taakit_Real4_x24init_0(x_3, y_3, z_2, w_2);
}

taakit_Real4_0 taakit_withEmptiness_0(const taakit_Real4_0 thread* sample_0)
{
    return taakit_real4_0(sample_0->x_0, sample_0->y_0, sample_0->z_0, saturate(- sample_0->w_0));
}

taakit_Real4_0 taakit_select_0(bool2 first_1, const taakit_Real4_0 thread* a_0, const taakit_Real4_0 thread* b_0)
{
    return taakit_real4_0(select(b_0->x_0, a_0->x_0, first_1), select(b_0->y_0, a_0->y_0, first_1), select(b_0->z_0, a_0->z_0, first_1), select(b_0->w_0, a_0->w_0, first_1));
}

taakit_Real4_0 taakit_x2D_0(const taakit_Real4_0 thread* a_1, const taakit_Real4_0 thread* b_1)
{
    return taakit_real4_0(a_1->x_0 - b_1->x_0, a_1->y_0 - b_1->y_0, a_1->z_0 - b_1->z_0, a_1->w_0 - b_1->w_0);
}

taakit_Moments_0 taakit_Moments_x24init_0(half2 uncertainty_1, half2 translucency_1, half2 memory0_1, half2 memory1_1)
{
    thread taakit_Moments_0 _S122;
    (&_S122)->uncertainty_0 = uncertainty_1;
    (&_S122)->translucency_0 = translucency_1;
    (&_S122)->memory0_0 = memory0_1;
    (&_S122)->memory1_0 = memory1_1;
    return _S122;
}

taakit_Moments_0 taakit_momentsOf_0(const taakit_Real4_0 thread* texel_1)
{
    return taakit_Moments_x24init_0(texel_1->x_0, texel_1->y_0, texel_1->z_0, texel_1->w_0);
}

taakit_History_0 taakit_History_x24init_0(const taakit_Real4_0 thread* color_6, const array<taakit_Real4_0, int(4)> thread* steps_1, const taakit_Moments_0 thread* moments_2, const taakit_Moments_0 thread* beside_2)
{
    thread taakit_History_0 _S123;
    (&_S123)->color_5 = *color_6;
    (&_S123)->steps_0 = *steps_1;
    (&_S123)->moments_1 = *moments_2;
    (&_S123)->beside_1 = *beside_2;
    return _S123;
}

taakit_History_0 taakit_reproject_0(uint _S124, texture2d<float, access::sample> _S125, texture2d<float, access::sample> _S126, texture2d<float, access::sample> _S127, texture2d<float, access::sample> _S128, texture2d<float, access::sample> _S129, packed_float4 device* _S130, sampler _S131, const TileSamples_0 thread* _S132, const array<taakit_Footprint_0, int(2)> thread* _S133, taakit_Geometry_0 thread* _S134, KernelContext_0 thread* kernelContext_15)
{
    half2 _S135 = half2(0.0h) ;
    float2 _S136 = float2(0.0f) ;
    thread taakit_Surface_0 _S137 = taakit_Surface_x24init_0(_S135, _S135, _S135, _S135);
    thread array<float2, int(2)> _S138;
    _S138[int(0)] = _S136;
    _S138[int(1)] = _S136;
    thread array<float2, int(2)> _S139;
    _S139[int(0)] = _S136;
    _S139[int(1)] = _S136;
    thread array<uint, int(2)> _S140;
    _S140[int(0)] = 0U;
    _S140[int(1)] = 0U;
    thread array<uint, int(2)> _S141;
    _S141[int(0)] = 0U;
    _S141[int(1)] = 0U;
    taakit_Geometry_0 _S142 = taakit_Geometry_x24init_0(_S135, _S135, _S135, _S135, _S135, _S135, _S135, _S135, _S135, _S135, &_S137, &_S138, &_S139, &_S140, &_S141);
    *_S134 = _S142;
    taakit_Real4_0 _S143 = { _S135, _S135, _S135, _S135 };
    thread array<taakit_Real4_0, int(5)> colors_2;
    colors_2[int(0)] = _S143;
    colors_2[int(1)] = _S143;
    colors_2[int(2)] = _S143;
    colors_2[int(3)] = _S143;
    colors_2[int(4)] = _S143;
    taakit_Real4_0 _S144 = taakit_Real4_x24init_0(_S135, _S135, _S135, _S135);
    thread taakit_Real4_0 moments_3 = _S144;
    thread taakit_Real4_0 beside_3 = _S144;
    thread taakit_Real4_0 surface_1 = _S144;
    uint2 _S145 = taakit_depthRange_0(_S132, int(0), kernelContext_15);
    int2 _S146 = TileSamples_corner_0(_S132);
    float2 _S147 = (&(*_S133)[int(0)])->screen_0;
    uint _S148 = _S145.x;
    float2 _S149 = taakit_findMotion_0(_S124, _S125, (&(*_S133)[int(0)])->screen_0, _S146, _S148, kernelContext_15);
    float2 motion_4 = taakit_tame_0(_S149);
    uint _S150 = _S145.y;
    float2 _S151 = taakit_findMotion_0(_S124, _S125, _S147, _S146, _S150, kernelContext_15);
    taakit_Source_0 _S152 = taakit_locateInHistory_0(_S124, _S130, &(*_S133)[int(0)], motion_4, kernelContext_15);
    float2 _S153 = float2(0.5f) ;
    float2 _S154 = taakit_clampToHistory_0(_S152.position_2 - _S153, kernelContext_15);
    float4 _S155 = taakit_tap_0(_S125, _S126, _S127, _S128, _S129, _S130, _S131, _S128, _S154, kernelContext_15);
    (&moments_3)->x_0.x = half(_S155.x);
    (&moments_3)->y_0.x = half(_S155.y);
    (&moments_3)->z_0.x = half(_S155.z);
    (&moments_3)->w_0.x = half(_S155.w);
    float4 _S156 = taakit_tap_0(_S125, _S126, _S127, _S128, _S129, _S130, _S131, _S129, _S154, kernelContext_15);
    (&surface_1)->x_0.x = half(_S156.x);
    (&surface_1)->y_0.x = half(_S156.y);
    (&surface_1)->z_0.x = half(_S156.z);
    (&surface_1)->w_0.x = half(_S156.w);
    float2 _S157 = kernelContext_15->constants_0->beside_0;
    float2 _S158 = taakit_clampToHistory_0(_S154 + kernelContext_15->constants_0->beside_0, kernelContext_15);
    float4 _S159 = taakit_tap_0(_S125, _S126, _S127, _S128, _S129, _S130, _S131, _S128, _S158, kernelContext_15);
    (&beside_3)->x_0.x = half(_S159.x);
    (&beside_3)->y_0.x = half(_S159.y);
    (&beside_3)->z_0.x = half(_S159.z);
    (&beside_3)->w_0.x = half(_S159.w);
    thread array<float4, int(5)> fetched_0;
    bool _S160 = taakit_fetchColors_0(_S124, _S125, _S126, _S127, _S128, _S129, _S130, _S131, _S154, &fetched_0, kernelContext_15);
    (&colors_2[int(0)])->x_0.x = half(fetched_0[int(0)].x);
    (&colors_2[int(0)])->y_0.x = half(fetched_0[int(0)].y);
    (&colors_2[int(0)])->z_0.x = half(fetched_0[int(0)].z);
    (&colors_2[int(0)])->w_0.x = half(fetched_0[int(0)].w);
    (&colors_2[int(1)])->x_0.x = half(fetched_0[int(1)].x);
    (&colors_2[int(1)])->y_0.x = half(fetched_0[int(1)].y);
    (&colors_2[int(1)])->z_0.x = half(fetched_0[int(1)].z);
    (&colors_2[int(1)])->w_0.x = half(fetched_0[int(1)].w);
    (&colors_2[int(2)])->x_0.x = half(fetched_0[int(2)].x);
    (&colors_2[int(2)])->y_0.x = half(fetched_0[int(2)].y);
    (&colors_2[int(2)])->z_0.x = half(fetched_0[int(2)].z);
    (&colors_2[int(2)])->w_0.x = half(fetched_0[int(2)].w);
    (&colors_2[int(3)])->x_0.x = half(fetched_0[int(3)].x);
    (&colors_2[int(3)])->y_0.x = half(fetched_0[int(3)].y);
    (&colors_2[int(3)])->z_0.x = half(fetched_0[int(3)].z);
    (&colors_2[int(3)])->w_0.x = half(fetched_0[int(3)].w);
    (&colors_2[int(4)])->x_0.x = half(fetched_0[int(4)].x);
    (&colors_2[int(4)])->y_0.x = half(fetched_0[int(4)].y);
    (&colors_2[int(4)])->z_0.x = half(fetched_0[int(4)].z);
    (&colors_2[int(4)])->w_0.x = half(fetched_0[int(4)].w);
    float keep_2;
    if((_S152.inside_0) & _S160)
    {
        keep_2 = _S152.density_0;
    }
    else
    {
        keep_2 = 0.0f;
    }
    bool _S161 = taakit_has_0(_S124, 16U);
    if(_S161)
    {
        int2 _S162 = taakit_clampToInput_0((&(*_S133)[int(0)])->centre_0, kernelContext_15);
        int3 _S163 = int3(_S162 + kernelContext_15->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S126).read(vec<uint,2>(((_S163)).xy), uint(((_S163)).z)).x)))), 1.0f);
        keep_2 = keep_2 * (1.0f - reactive_1 * reactive_1);
    }
    float2 _S164 = (&(*_S133)[int(0)])->offset_0;
    bool _S165 = taakit_has_0(_S124, 1U);
    float2 _S166;
    if(_S165)
    {
        _S166 = kernelContext_15->constants_0->outputPerInput_0;
    }
    else
    {
        _S166 = float2(1.0f) ;
    }
    float2 offset_1 = _S164 * _S166;
    float2 fraction_0 = _S154 - floor(_S154);
    float _S167 = taakit_levelOf_0(_S148, kernelContext_15);
    _S134->offsetX_2.x = half(offset_1.x);
    _S134->offsetY_2.x = half(offset_1.y);
    float _S168 = fraction_0.x;
    _S134->blurX_0.x = half(_S168 - _S168 * _S168);
    float _S169 = fraction_0.y;
    _S134->blurY_0.x = half(_S169 - _S169 * _S169);
    half _S170 = taakit_speedOf_0(motion_4, &(*_S133)[int(0)]);
    _S134->speed_1.x = _S170;
    half _S171 = taakit_speedOf_0(taakit_tame_0(_S151) - motion_4, &(*_S133)[int(0)]);
    _S134->slip_0.x = _S171;
    _S134->level_1.x = half(_S167);
    float _S172 = taakit_levelOf_0(_S150, kernelContext_15);
    _S134->edge_0.x = half(_S167 - _S172);
    _S134->keep_0.x = half(keep_2);
    _S134->motion_0[int(0)] = motion_4;
    _S134->position_0[int(0)] = _S154;
    taakit_Texel_0 _S)msl" R"msl(173 = TileSamples_texel_0(_S132, int(0), int(4), kernelContext_15);
    _S134->centreDepth_0[int(0)] = _S173.depthKey_0;
    _S134->nearestDepth_0[int(0)] = _S148;
    uint2 _S174 = taakit_depthRange_0(_S132, int(1), kernelContext_15);
    float2 _S175 = (&(*_S133)[int(1)])->screen_0;
    uint _S176 = _S174.x;
    float2 _S177 = taakit_findMotion_0(_S124, _S125, (&(*_S133)[int(1)])->screen_0, _S146, _S176, kernelContext_15);
    float2 motion_5 = taakit_tame_0(_S177);
    uint _S178 = _S174.y;
    float2 _S179 = taakit_findMotion_0(_S124, _S125, _S175, _S146, _S178, kernelContext_15);
    taakit_Source_0 _S180 = taakit_locateInHistory_0(_S124, _S130, &(*_S133)[int(1)], motion_5, kernelContext_15);
    float2 _S181 = taakit_clampToHistory_0(_S180.position_2 - _S153, kernelContext_15);
    float4 _S182 = taakit_tap_0(_S125, _S126, _S127, _S128, _S129, _S130, _S131, _S128, _S181, kernelContext_15);
    (&moments_3)->x_0.y = half(_S182.x);
    (&moments_3)->y_0.y = half(_S182.y);
    (&moments_3)->z_0.y = half(_S182.z);
    (&moments_3)->w_0.y = half(_S182.w);
    float4 _S183 = taakit_tap_0(_S125, _S126, _S127, _S128, _S129, _S130, _S131, _S129, _S181, kernelContext_15);
    (&surface_1)->x_0.y = half(_S183.x);
    (&surface_1)->y_0.y = half(_S183.y);
    (&surface_1)->z_0.y = half(_S183.z);
    (&surface_1)->w_0.y = half(_S183.w);
    float2 _S184 = taakit_clampToHistory_0(_S181 + _S157, kernelContext_15);
    float4 _S185 = taakit_tap_0(_S125, _S126, _S127, _S128, _S129, _S130, _S131, _S128, _S184, kernelContext_15);
    (&beside_3)->x_0.y = half(_S185.x);
    (&beside_3)->y_0.y = half(_S185.y);
    (&beside_3)->z_0.y = half(_S185.z);
    (&beside_3)->w_0.y = half(_S185.w);
    thread array<float4, int(5)> fetched_1;
    bool _S186 = taakit_fetchColors_0(_S124, _S125, _S126, _S127, _S128, _S129, _S130, _S131, _S181, &fetched_1, kernelContext_15);
    (&colors_2[int(0)])->x_0.y = half(fetched_1[int(0)].x);
    (&colors_2[int(0)])->y_0.y = half(fetched_1[int(0)].y);
    (&colors_2[int(0)])->z_0.y = half(fetched_1[int(0)].z);
    (&colors_2[int(0)])->w_0.y = half(fetched_1[int(0)].w);
    (&colors_2[int(1)])->x_0.y = half(fetched_1[int(1)].x);
    (&colors_2[int(1)])->y_0.y = half(fetched_1[int(1)].y);
    (&colors_2[int(1)])->z_0.y = half(fetched_1[int(1)].z);
    (&colors_2[int(1)])->w_0.y = half(fetched_1[int(1)].w);
    (&colors_2[int(2)])->x_0.y = half(fetched_1[int(2)].x);
    (&colors_2[int(2)])->y_0.y = half(fetched_1[int(2)].y);
    (&colors_2[int(2)])->z_0.y = half(fetched_1[int(2)].z);
    (&colors_2[int(2)])->w_0.y = half(fetched_1[int(2)].w);
    (&colors_2[int(3)])->x_0.y = half(fetched_1[int(3)].x);
    (&colors_2[int(3)])->y_0.y = half(fetched_1[int(3)].y);
    (&colors_2[int(3)])->z_0.y = half(fetched_1[int(3)].z);
    (&colors_2[int(3)])->w_0.y = half(fetched_1[int(3)].w);
    (&colors_2[int(4)])->x_0.y = half(fetched_1[int(4)].x);
    (&colors_2[int(4)])->y_0.y = half(fetched_1[int(4)].y);
    (&colors_2[int(4)])->z_0.y = half(fetched_1[int(4)].z);
    (&colors_2[int(4)])->w_0.y = half(fetched_1[int(4)].w);
    if((_S180.inside_0) & _S186)
    {
        keep_2 = _S180.density_0;
    }
    else
    {
        keep_2 = 0.0f;
    }
    if(_S161)
    {
        int2 _S187 = taakit_clampToInput_0((&(*_S133)[int(1)])->centre_0, kernelContext_15);
        int3 _S188 = int3(_S187 + kernelContext_15->constants_0->reactiveOrigin_0, int(0));
        float reactive_2 = taakit_sanitizeBits_0((as_type<uint>((((_S126).read(vec<uint,2>(((_S188)).xy), uint(((_S188)).z)).x)))), 1.0f);
        keep_2 = keep_2 * (1.0f - reactive_2 * reactive_2);
    }
    float2 _S189 = (&(*_S133)[int(1)])->offset_0;
    if(_S165)
    {
        _S166 = kernelContext_15->constants_0->outputPerInput_0;
    }
    else
    {
        _S166 = float2(1.0f) ;
    }
    float2 offset_2 = _S189 * _S166;
    float2 fraction_1 = _S181 - floor(_S181);
    float _S190 = taakit_levelOf_0(_S176, kernelContext_15);
    _S134->offsetX_2.y = half(offset_2.x);
    _S134->offsetY_2.y = half(offset_2.y);
    float _S191 = fraction_1.x;
    _S134->blurX_0.y = half(_S191 - _S191 * _S191);
    float _S192 = fraction_1.y;
    _S134->blurY_0.y = half(_S192 - _S192 * _S192);
    half _S193 = taakit_speedOf_0(motion_5, &(*_S133)[int(1)]);
    _S134->speed_1.y = _S193;
    half _S194 = taakit_speedOf_0(taakit_tame_0(_S179) - motion_5, &(*_S133)[int(1)]);
    _S134->slip_0.y = _S194;
    _S134->level_1.y = half(_S190);
    float _S195 = taakit_levelOf_0(_S178, kernelContext_15);
    _S134->edge_0.y = half(_S190 - _S195);
    _S134->keep_0.y = half(keep_2);
    _S134->motion_0[int(1)] = motion_5;
    _S134->position_0[int(1)] = _S181;
    taakit_Texel_0 _S196 = TileSamples_texel_0(_S132, int(1), int(4), kernelContext_15);
    _S134->centreDepth_0[int(1)] = _S196.depthKey_0;
    _S134->nearestDepth_0[int(1)] = _S176;
    thread taakit_Real4_0 _S197 = surface_1;
    taakit_Surface_0 _S198 = taakit_surfaceOf_0(&_S197);
    _S134->stored_0 = _S198;
    thread taakit_Geometry_0 _S199 = *_S134;
    bool2 _S200 = taakit_isUncovered_0(&_S199);
    half2 _S201 = select(_S134->keep_0, _S135, _S200);
    _S134->keep_0 = _S201;
    bool2 dropped_0 = _S201 == (half2(0.0h) );
    if(taakit_has_0(_S124, 18U))
    {
        _S134->distrust_0 = select(half2(1.0h)  - _S134->keep_0, _S135, dropped_0);
    }
    if(any(dropped_0))
    {
        taakit_Real4_0 _S202 = taakit_colorAt_0(_S132, int(4), kernelContext_15);
        thread taakit_Real4_0 _S203 = _S202;
        taakit_Real4_0 _S204 = taakit_withEmptiness_0(&_S203);
        half2 _S205 = half2(1.0h) ;
        half2 _S206 = half2(0.5h) ;
        taakit_Real4_0 fresh_0 = taakit_real4_0(_S205, _S135, _S206, _S206);
        thread taakit_Real4_0 _S207 = _S204;
        thread taakit_Real4_0 _S208 = colors_2[int(0)];
        taakit_Real4_0 _S209 = taakit_select_0(dropped_0, &_S207, &_S208);
        colors_2[int(0)] = _S209;
        thread taakit_Real4_0 _S210 = _S204;
        thread taakit_Real4_0 _S211 = colors_2[int(1)];
        taakit_Real4_0 _S212 = taakit_select_0(dropped_0, &_S210, &_S211);
        colors_2[int(1)] = _S212;
        thread taakit_Real4_0 _S213 = _S204;
        thread taakit_Real4_0 _S214 = colors_2[int(2)];
        taakit_Real4_0 _S215 = taakit_select_0(dropped_0, &_S213, &_S214);
        colors_2[int(2)] = _S215;
        thread taakit_Real4_0 _S216 = _S204;
        thread taakit_Real4_0 _S217 = colors_2[int(3)];
        taakit_Real4_0 _S218 = taakit_select_0(dropped_0, &_S216, &_S217);
        colors_2[int(3)] = _S218;
        thread taakit_Real4_0 _S219 = _S204;
        thread taakit_Real4_0 _S220 = colors_2[int(4)];
        taakit_Real4_0 _S221 = taakit_select_0(dropped_0, &_S219, &_S220);
        colors_2[int(4)] = _S221;
        thread taakit_Real4_0 _S222 = fresh_0;
        thread taakit_Real4_0 _S223 = moments_3;
        taakit_Real4_0 _S224 = taakit_select_0(dropped_0, &_S222, &_S223);
        moments_3 = _S224;
        thread taakit_Real4_0 _S225 = fresh_0;
        thread taakit_Real4_0 _S226 = beside_3;
        taakit_Real4_0 _S227 = taakit_select_0(dropped_0, &_S225, &_S226);
        beside_3 = _S227;
        thread taakit_Real4_0 _S228 = taakit_real4_0(_S134->level_1, _S134->speed_1, _S135, _S205);
        thread taakit_Real4_0 _S229 = surface_1;
        taakit_Real4_0 _S230 = taakit_select_0(dropped_0, &_S228, &_S229);
        thread taakit_Real4_0 _S231 = _S230;
        taakit_Surface_0 _S232 = taakit_surfaceOf_0(&_S231);
        _S134->stored_0 = _S232;
        _S134->blurX_0 = select(_S134->blurX_0, _S135, dropped_0);
        _S134->blurY_0 = select(_S134->blurY_0, _S135, dropped_0);
    }
    thread taakit_Real4_0 _S233 = colors_2[int(1)];
    thread taakit_Real4_0 _S234 = colors_2[int(0)];
    taakit_Real4_0 _S235 = taakit_x2D_0(&_S233, &_S234);
    thread taakit_Real4_0 _S236 = colors_2[int(2)];
    thread taakit_Real4_0 _S237 = colors_2[int(0)];
    taakit_Real4_0 _S238 = taakit_x2D_0(&_S236, &_S237);
    thread taakit_Real4_0 _S239 = colors_2[int(3)];
    thread taakit_Real4_0 _S240 = colors_2[int(0)];
    taakit_Real4_0 _S241 = taakit_x2D_0(&_S239, &_S240);
    thread taakit_Real4_0 _S242 = colors_2[int(4)];
    thread taakit_Real4_0 _S243 = colors_2[int(0)];
    taakit_Real4_0 _S244 = taakit_x2D_0(&_S242, &_S243);
    thread taakit_Real4_0 _S245 = moments_3;
    taakit_Moments_0 _S246 = taakit_momentsOf_0(&_S245);
    thread taakit_Real4_0 _S247 = beside_3;
    taakit_Moments_0 _S248 = taakit_momentsOf_0(&_S247);
    thread taakit_Real4_0 _S249 = colors_2[int(0)];
    thread array<taakit_Real4_0, int(4)> _S250;
    _S250[int(0)] = _S235;
    _S250[int(1)] = _S238;
    _S250[int(2)] = _S241;
    _S250[int(3)] = _S244;
    thread taakit_Moments_0 _S251 = _S246;
    thread taakit_Moments_0 _S252 = _S248;
    taakit_History_0 _S253 = taakit_History_x24init_0(&_S249, &_S250, &_S251, &_S252);
    return _S253;
}

taakit_Real4_0 taakit_x2A_0(half2 a_2, const taakit_Real4_0 thread* b_2)
{
    return taakit_real4_0(a_2 * b_2->x_0, a_2 * b_2->y_0, a_2 * b_2->z_0, a_2 * b_2->w_0);
}

taakit_Real4_0 taakit_sides_0(half2 shiftX_0, half2 shiftY_0, half2 widthX_0, half2 widthY_0)
{
    half2 _S254 = half2(0.5h) ;
    thread taakit_Real4_0 _S255 = taakit_real4_0(widthX_0 - shiftX_0, widthX_0 + shiftX_0, widthY_0 - shiftY_0, widthY_0 + shiftY_0);
    taakit_Real4_0 _S256 = taakit_x2A_0(_S254, &_S255);
    return _S256;
}

taakit_Real4_0 taakit_x2A_1(half2 a_3, const taakit_Real4_0 thread* b_3)
{
    return taakit_real4_0(a_3 * b_3->x_0, a_3 * b_3->y_0, a_3 * b_3->z_0, a_3 * b_3->w_0);
}

taakit_Real4_0 taakit_x2B_0(const taakit_Real4_0 thread* a_4, const taakit_Real4_0 thread* b_4)
{
    return taakit_real4_0(a_4->x_0 + b_4->x_0, a_4->y_0 + b_4->y_0, a_4->z_0 + b_4->z_0, a_4->w_0 + b_4->w_0);
}

taakit_Real4_0 taakit_min_0(const taakit_Real4_0 thread* a_5, const taakit_Real4_0 thread* b_5)
{
    return taakit_real4_0(min(a_5->x_0, b_5->x_0), min(a_5->y_0, b_5->y_0), min(a_5->z_0, b_5->z_0), min(a_5->w_0, b_5->w_0));
}

taakit_Real4_0 taakit_max_0(const taakit_Real4_0 thread* a_6, const taakit_Real4_0 thread* b_6)
{
    return taakit_real4_0(max(a_6->x_0, b_6->x_0), max(a_6->y_0, b_6->y_0), max(a_6->z_0, b_6->z_0), max(a_6->w_0, b_6->w_0));
}

struct taakit_Neighbourhood_0
{
    taakit_Real4_0 centre_1;
    taakit_Real4_0 sharp_0;
    taakit_Real4_0 mean_0;
    taakit_Real4_0 low_2;
    taakit_Real4_0 high_0;
    half2 translucency_2;
    half2 lowAlpha_0;
    half2 highAlpha_0;
};

taakit_Neighbourhood_0 taakit_Neighbourhood_x24init_0(const taakit_Real4_0 thread* centre_2, const taakit_Real4_0 thread* sharp_1, const taakit_Real4_0 thread* mean_1, const taakit_Real4_0 thread* low_3, const taakit_Real4_0 thread* high_1, half2 translucency_3, half2 lowAlpha_1, half2 highAlpha_1)
{
    thread taakit_Neighbourhood_0 _S257;
    (&_S257)->centre_1 = *centre_2;
    (&_S257)->sharp_0 = *sharp_1;
    (&_S257)->mean_0 = *mean_1;
    (&_S257)->low_2 = *low_3;
    (&_S257)->high_0 = *high_1;
    (&_S257)->translucency_2 = translucency_3;
    (&_S257)->lowAlpha_0 = lowAlpha_1;
    (&_S257)->highAlpha_0 = highAlpha_1;
    return _S257;
}

taakit_Real4_0 taakit_toneWeights_0(KernelContext_0 thread* kernelContext_16)
{
    half2 _S258 = half2(half(kernelContext_16->constants_0->toneScale_0)) ;
    return taakit_real4_0(half2(0.300048828125h)  * _S258, half2(0.5498046875h)  * _S258, half2(0.1500244140625h)  * _S258, half2(-0.25h) );
}

taakit_Real4_0 taakit_abs_0(const taakit_Real4_0 thread* a_7)
{
    return taakit_real4_0(abs(a_7->x_0), abs(a_7->y_0), abs(a_7->z_0), abs(a_7->w_0));
}

half2 taakit_dot_0(const taakit_Real4_0 thread* a_8, const taakit_Real4_0 thread* b_7)
{
    return a_8->x_0 * b_7->x_0 + a_8->y_0 * b_7->y_0 + a_8->z_0 * b_7->z_0 + a_8->w_0 * b_7->w_0;
}

half2 taakit_brightnessOf_0(const taakit_Real4_0 thread* tone_0, const taakit_Neighbourhood_0 thread* around_0)
{
    taakit_Real4_0 _S259 = taakit_abs_0(tone_0);
    thread taakit_Real4_0 _S260 = _S259;
    half2 _S261 = taakit_dot_0(&_S260, &around_0->mean_0);
    return max(_S261, half2(0.0h) ) + half2(0.00200080871582031h) ;
}

half2 taakit_logarithm_0(half2 size_1)
{
    return log2(saturate(size_1 + half2(0.00200080871582031h) ));
}

taakit_Surface_0 taakit_updateSurface_0(const taakit_Neighbourhood_0 thread* _S262, const taakit_Geometry_0 thread* _S263, KernelContext_0 thread* kernelContext_17)
{
    taakit_Real4_0 _S264 = taakit_toneWeights_0(kernelContext_17);
    thread taakit_Real4_0 _S265 = _S264;
    half2 _S266 = taakit_brightnessOf_0(&_S265, _S262);
    half2 lightness_0 = saturate(sqrt(_S266));
    bool2 between_0 = bool2(((kernelContext_17->constants_0->cycleCheck_0) == 0U)) ;
    return taakit_Surface_x24init_0(_S263->level_1, _S263->speed_1, select(lightness_0, (&_S263->stored_0)->checkpoint_0, between_0), select(select(half2(1.0h) , half2(1.0h)  + taakit_logarithm_0(half2(4.0h)  * max(abs(lightness_0 - (&_S263->stored_0)->checkpoint_0) - half2(0.00196075439453125h) , half2(0.0h) )) * half2(0.111083984375h) , bool2(((kernelContext_17->constants_0->cycleCheck_0) == 1U)) ), (&_S263->stored_0)->mismatch_0, between_0));
}

struct taakit_Features_0
{
    array<half2, int(31)> values_0;
};

half2 taakit_upscaleOf_0(uint _S267, KernelContext_0 thread* kernelContext_18)
{
    half2 _S268;
    if(taakit_has_0(_S267, 1U))
    {
        _S268 = half2(half(kernelContext_18->constants_0->upscale_0)) ;
    }
    else
    {
        _S268 = half2(0.0h) ;
    }
    return _S268;
}

taakit_Real4_0 taakit_blurWeights_0(const taakit_Filters_0 thread* filters_0, half2 upscale_1, const taakit_Geometry_0 thread* geometry_1)
{
    half2 width_0 = filters_0->blurWidth_0 + filters_0->blurGrowth_0 * upscale_1;
    half2 _S269 = half2(0.5h) ;
    half2 _S270 = width_0 - geometry_1->blurX_0;
    half2 _S271 = width_0 - geometry_1->blurY_0;
    thread taakit_Real4_0 _S272 = taakit_real4_0(_S270, _S270, _S271, _S271);
    taakit_Real4_0 _S273 = taakit_x2A_1(_S269, &_S272);
    return _S273;
}

taakit_Real4_0 taakit_predictionWeights_0(const taakit_Filters_0 thread* filters_1, const taakit_Geometry_0 thread* geometry_2)
{
    half2 _S274 = half2(-1.0h) ;
    half2 _S275 = half2(1.0h) ;
    half2 x_4 = clamp(geometry_2->offsetX_2, _S274, _S275);
    half2 y_4 = clamp(geometry_2->offsetY_2, _S274, _S275);
    half2 _S276 = half2(0.08331298828125h) ;
    return taakit_sides_0(- x_4, - y_4, filters_1->curvature_0 * (x_4 * x_4 - _S276), filters_1->curvature_0 * (y_4 * y_4 - _S276));
}

taakit_Real4_0 taakit_real4_1(half2 all_0)
{
    return taakit_real4_0(all_0, all_0, all_0, all_0);
}

taakit_Real4_0 taakit_clamp_0(const taakit_Real4_0 thread* a_9, const taakit_Real4_0 thread* low_4, const taakit_Real4_0 thread* high_2)
{
    taakit_Real4_0 _S277 = taakit_max_0(a_9, low_4);
    thread taakit_Real4_0 _S278 = _S277;
    taakit_Real4_0 _S279 = taakit_min_0(&_S278, high_2);
    return _S279;
}

taakit_Features_0 taakit_Features_x24init_0(const array<half2, int(31)> thread* values_1)
{
    thread taakit_Features_0 _S280;
    (&_S280)->values_0 = *values_1;
    return _S280;
}

taakit_Features_0 taakit_describe_0(uint _S281, const taakit_Filters_0 thread* _S282, const taakit_Neighbourhood_0 thread* _S283, const taakit_History_0 thread* _S284, const taakit_Geometry_0 thread* _S285, half2 _S286, KernelContext_0 thread* kernelContext_19)
{
    taakit_Real4_0 _S287 = taakit_toneWeights_0(kernelContext_19);
    thread taakit_Real4_0 _S288 = _S287;
    taakit_Real4_0 _S289 = taakit_abs_0(&_S288);
    half2 _S290 = taakit_upscaleOf_0(_S281, kernelContext_19);
    thread taakit_Real4_0 _S291 = _S287;
    half2 _S292 = taakit_brightnessOf_0(&_S291, _S283);
    half2 _S293 = half2(0.5h) ;
    half2 gain_1 = _S293 * rsqrt(_S292);
    half2 strict_0 = gain_1 * half2(half(kernelContext_19->constants_0->strictness_0)) ;
    thread taakit_Real4_0 _S294 = _S287;
    half2 _S295 = taakit_dot_0(&_S294, &_S284->steps_0[int(0)]);
    thread taakit_Real4_0 _S296 = _S287;
    half)msl" R"msl(2 _S297 = taakit_dot_0(&_S296, &_S284->steps_0[int(1)]);
    thread taakit_Real4_0 _S298 = _S287;
    half2 _S299 = taakit_dot_0(&_S298, &_S284->steps_0[int(2)]);
    thread taakit_Real4_0 _S300 = _S287;
    half2 _S301 = taakit_dot_0(&_S300, &_S284->steps_0[int(3)]);
    taakit_Real4_0 steps_2 = taakit_real4_0(_S295, _S297, _S299, _S301);
    taakit_Real4_0 _S302 = taakit_x2D_0(&_S283->mean_0, &_S284->color_5);
    taakit_Real4_0 _S303 = taakit_x2D_0(&_S283->high_0, &_S283->low_2);
    thread taakit_Real4_0 _S304 = _S289;
    thread taakit_Real4_0 _S305 = _S303;
    half2 _S306 = taakit_dot_0(&_S304, &_S305);
    half2 contrast_0 = _S306 * gain_1;
    taakit_Real4_0 _S307 = taakit_x2D_0(&_S283->centre_1, &_S283->mean_0);
    thread taakit_Real4_0 _S308 = _S287;
    thread taakit_Real4_0 _S309 = _S307;
    half2 _S310 = taakit_dot_0(&_S308, &_S309);
    thread taakit_Real4_0 _S311 = _S287;
    thread taakit_Real4_0 _S312 = _S302;
    half2 _S313 = taakit_dot_0(&_S311, &_S312);
    taakit_Real4_0 _S314 = taakit_blurWeights_0(_S282, _S290, _S285);
    thread taakit_Real4_0 _S315 = _S314;
    thread taakit_Real4_0 _S316 = steps_2;
    half2 _S317 = taakit_dot_0(&_S315, &_S316);
    half2 drift_0 = _S313 - _S317;
    half2 _S318 = _S313 + _S310;
    taakit_Real4_0 _S319 = taakit_predictionWeights_0(_S282, _S285);
    thread taakit_Real4_0 _S320 = _S319;
    thread taakit_Real4_0 _S321 = steps_2;
    half2 _S322 = taakit_dot_0(&_S320, &_S321);
    half2 surprise_0 = _S318 - _S322;
    half2 reach_0 = max(abs(_S285->offsetX_2), abs(_S285->offsetY_2));
    half2 _S323 = half2(half(kernelContext_19->constants_0->multisampled_0)) ;
    half2 _S324 = half2(half(kernelContext_19->constants_0->cycle_0)) ;
    half2 _S325 = half2(2.0h) ;
    half2 _S326 = min(_S285->offsetX_2 * _S285->offsetX_2 + _S285->offsetY_2 * _S285->offsetY_2, _S325);
    half2 _S327;
    if(taakit_has_0(_S281, 1U))
    {
        _S327 = saturate(half2(3.0h)  * reach_0 - half2(1.5h) );
    }
    else
    {
        _S327 = half2(0.0h) ;
    }
    half2 _S328 = _S285->distrust_0;
    half2 _S329 = _S285->blurX_0 + _S285->blurY_0;
    half2 _S330 = _S285->speed_1;
    half2 _S331 = log2(_S285->speed_1 + half2(0.00050020217895508h) );
    half2 _S332 = half2(2.0h) ;
    half2 _S333 = taakit_logarithm_0(_S332 * _S285->slip_0);
    half2 _S334 = taakit_logarithm_0(half2(8.0h)  * _S285->edge_0);
    half2 _S335 = log2(min(_S292, _S325));
    half2 _S336 = taakit_logarithm_0(_S293 * contrast_0);
    half2 _S337 = taakit_logarithm_0(abs(_S310) * gain_1);
    taakit_Real4_0 _S338 = taakit_x2B_0(&_S283->low_2, &_S283->high_0);
    thread taakit_Real4_0 _S339 = _S287;
    thread taakit_Real4_0 _S340 = _S338;
    half2 _S341 = taakit_dot_0(&_S339, &_S340);
    thread taakit_Real4_0 _S342 = _S287;
    half2 _S343 = taakit_dot_0(&_S342, &_S283->mean_0);
    half2 _S344 = taakit_logarithm_0(abs(_S341 - _S332 * _S343) * gain_1);
    taakit_Real4_0 _S345 = taakit_real4_1(half2(0.25h)  * gain_1);
    thread taakit_Real4_0 _S346 = steps_2;
    taakit_Real4_0 _S347 = taakit_abs_0(&_S346);
    thread taakit_Real4_0 _S348 = _S345;
    thread taakit_Real4_0 _S349 = _S347;
    half2 _S350 = taakit_dot_0(&_S348, &_S349);
    half2 _S351 = taakit_logarithm_0(_S350);
    half2 _S352 = (&_S284->moments_1)->uncertainty_0;
    half2 _S353 = (&_S284->moments_1)->memory0_0;
    half2 _S354 = (&_S284->moments_1)->memory1_0;
    half2 _S355 = abs((&_S284->moments_1)->memory0_0 - _S293);
    thread taakit_Real4_0 _S356 = _S302;
    taakit_Real4_0 _S357 = taakit_abs_0(&_S356);
    thread taakit_Real4_0 _S358 = _S289;
    thread taakit_Real4_0 _S359 = _S357;
    half2 _S360 = taakit_dot_0(&_S358, &_S359);
    half2 _S361 = taakit_logarithm_0(_S360 * strict_0);
    taakit_Real4_0 _S362 = taakit_clamp_0(&_S284->color_5, &_S283->low_2, &_S283->high_0);
    thread taakit_Real4_0 _S363 = _S362;
    taakit_Real4_0 _S364 = taakit_x2D_0(&_S363, &_S284->color_5);
    thread taakit_Real4_0 _S365 = _S364;
    taakit_Real4_0 _S366 = taakit_abs_0(&_S365);
    thread taakit_Real4_0 _S367 = _S289;
    thread taakit_Real4_0 _S368 = _S366;
    half2 _S369 = taakit_dot_0(&_S367, &_S368);
    half2 _S370 = taakit_logarithm_0(_S369 * strict_0);
    half2 _S371 = taakit_logarithm_0(abs(drift_0) * strict_0);
    half2 _S372 = saturate(_S293 + clamp(drift_0 * strict_0, half2(-1.0h) , half2(1.0h) ) / (min(contrast_0, _S325) + half2(0.0200042724609375h) ));
    half2 _S373 = taakit_logarithm_0(abs(surprise_0) * strict_0);
    half2 _S374 = taakit_logarithm_0(abs(surprise_0 - drift_0) * strict_0);
    half2 _S375 = saturate(_S293 + half2(16.0h)  * ((&_S285->stored_0)->level_0 - _S285->level_1));
    half2 _S376 = taakit_logarithm_0(abs((&_S285->stored_0)->speed_0 - _S330));
    thread array<half2, int(31)> _S377;
    _S377[int(0)] = _S323;
    _S377[int(1)] = _S324;
    _S377[int(2)] = _S290;
    _S377[int(3)] = _S326;
    _S377[int(4)] = _S327;
    _S377[int(5)] = _S328;
    _S377[int(6)] = _S329;
    _S377[int(7)] = _S331;
    _S377[int(8)] = _S333;
    _S377[int(9)] = _S334;
    _S377[int(10)] = _S335;
    _S377[int(11)] = _S336;
    _S377[int(12)] = _S337;
    _S377[int(13)] = _S344;
    _S377[int(14)] = _S351;
    _S377[int(15)] = _S352;
    _S377[int(16)] = _S353;
    _S377[int(17)] = _S354;
    _S377[int(18)] = _S355;
    _S377[int(19)] = _S361;
    _S377[int(20)] = _S370;
    _S377[int(21)] = _S371;
    _S377[int(22)] = _S372;
    _S377[int(23)] = _S373;
    _S377[int(24)] = _S374;
    _S377[int(25)] = _S375;
    _S377[int(26)] = _S376;
    _S377[int(27)] = _S286;
    _S377[int(28)] = (&_S284->beside_1)->uncertainty_0;
    _S377[int(29)] = (&_S284->beside_1)->memory0_0;
    _S377[int(30)] = (&_S284->beside_1)->memory1_0;
    taakit_Features_0 _S378 = taakit_Features_x24init_0(&_S377);
    return _S378;
}

struct taakit_Decision_0
{
    half2 forget_0;
    half2 sampleWeight_0;
    half2 clip_0;
    half2 follow_0;
    half2 restore_0;
    half2 interpolate_0;
    half2 soften_0;
    half2 target0_0;
    half2 rate0_0;
    half2 target1_0;
    half2 rate1_0;
};

taakit_Decision_0 taakit_Decision_x24init_0(half2 forget_1, half2 sampleWeight_1, half2 clip_1, half2 follow_1, half2 restore_1, half2 interpolate_1, half2 soften_1, half2 target0_1, half2 rate0_1, half2 target1_1, half2 rate1_1)
{
    thread taakit_Decision_0 _S379;
    (&_S379)->forget_0 = forget_1;
    (&_S379)->sampleWeight_0 = sampleWeight_1;
    (&_S379)->clip_0 = clip_1;
    (&_S379)->follow_0 = follow_1;
    (&_S379)->restore_0 = restore_1;
    (&_S379)->interpolate_0 = interpolate_1;
    (&_S379)->soften_0 = soften_1;
    (&_S379)->target0_0 = target0_1;
    (&_S379)->rate0_0 = rate0_1;
    (&_S379)->target1_0 = target1_1;
    (&_S379)->rate1_0 = rate1_1;
    return _S379;
}

taakit_Decision_0 taakit_QualityNetwork_decide_0(const taakit_Features_0 thread* features_1)
{
    half2 h1_0 = saturate(half2(1.9833984375h)  - half2(1.5361328125h)  * features_1->values_0[int(0)] - half2(1.7666015625h)  * features_1->values_0[int(5)] - half2(1.9248046875h)  * features_1->values_0[int(6)] + half2(0.1517333984375h)  * features_1->values_0[int(7)] + half2(0.26611328125h)  * features_1->values_0[int(12)] - half2(0.07720947265625h)  * features_1->values_0[int(13)] - half2(1.845703125h)  * features_1->values_0[int(16)] - half2(1.130859375h)  * features_1->values_0[int(18)] - half2(0.267333984375h)  * features_1->values_0[int(20)] - half2(0.99755859375h)  * features_1->values_0[int(22)] - half2(0.2342529296875h)  * features_1->values_0[int(24)] + half2(0.1304931640625h)  * features_1->values_0[int(26)] - half2(1.88671875h)  * features_1->values_0[int(29)] + half2(1.05078125h)  * features_1->values_0[int(30)]);
    half2 h2_0 = saturate(half2(-2.064453125h)  + half2(1.3603515625h)  * features_1->values_0[int(0)] + half2(2.376953125h)  * features_1->values_0[int(16)] + half2(2.35546875h)  * features_1->values_0[int(29)]);
    half2 h3_0 = saturate(half2(1.2509765625h)  + half2(0.5185546875h)  * features_1->values_0[int(0)] + half2(0.63671875h)  * features_1->values_0[int(2)] - half2(0.6748046875h)  * features_1->values_0[int(3)] + half2(1.6318359375h)  * features_1->values_0[int(6)] - half2(0.07403564453125h)  * features_1->values_0[int(8)] + half2(0.1026611328125h)  * features_1->values_0[int(10)] + half2(0.171142578125h)  * features_1->values_0[int(11)] - half2(0.08685302734375h)  * features_1->values_0[int(13)] - half2(0.2310791015625h)  * features_1->values_0[int(14)] - half2(0.8349609375h)  * features_1->values_0[int(22)] + half2(0.08990478515625h)  * features_1->values_0[int(23)] - half2(0.51171875h)  * features_1->values_0[int(25)] + half2(0.08416748046875h)  * features_1->values_0[int(26)] - half2(1.0732421875h)  * features_1->values_0[int(28)]);
    half2 h5_0 = saturate(half2(0.30712890625h)  - half2(1.4697265625h)  * features_1->values_0[int(0)] + half2(0.06500244140625h)  * features_1->values_0[int(7)] + half2(0.58203125h)  * features_1->values_0[int(27)]);
    half2 _S380 = half2(0.1346435546875h)  * features_1->values_0[int(8)];
    half2 h6_0 = saturate(half2(-0.87158203125h)  - half2(0.2257080078125h)  * features_1->values_0[int(1)] - half2(0.1549072265625h)  * features_1->values_0[int(7)] + _S380 + half2(2.37890625h)  * features_1->values_0[int(17)] - half2(2.78515625h)  * features_1->values_0[int(18)]);
    half2 h7_0 = saturate(half2(-2.89453125h)  + half2(0.06298828125h)  * features_1->values_0[int(7)] - half2(0.08245849609375h)  * features_1->values_0[int(8)] + half2(0.042999267578125h)  * features_1->values_0[int(9)] - half2(0.10968017578125h)  * features_1->values_0[int(14)] + half2(0.96435546875h)  * features_1->values_0[int(15)] + half2(0.65625h)  * features_1->values_0[int(16)] + half2(1.7568359375h)  * features_1->values_0[int(17)] + half2(0.1763916015625h)  * features_1->values_0[int(19)] - half2(0.399658203125h)  * features_1->values_0[int(20)] - half2(0.609375h)  * features_1->values_0[int(22)] + half2(0.84423828125h)  * features_1->values_0[int(25)] + half2(0.07330322265625h)  * features_1->values_0[int(26)] - half2(0.84228515625h)  * features_1->values_0[int(28)] - half2(1.458984375h)  * features_1->values_0[int(29)]);
    half2 h10_0 = saturate(half2(-2.30859375h)  + half2(4.91796875h)  * features_1->values_0[int(17)]);
    half2 h11_0 = saturate(half2(-3.490234375h)  - half2(0.406494140625h)  * features_1->values_0[int(0)] + half2(0.209228515625h)  * features_1->values_0[int(3)] - half2(1.6376953125h)  * features_1->values_0[int(5)] + half2(0.810546875h)  * features_1->values_0[int(6)] - half2(0.1558837890625h)  * features_1->values_0[int(11)] - half2(0.1011962890625h)  * features_1->values_0[int(12)] + half2(0.07464599609375h)  * features_1->values_0[int(13)] + half2(1.326171875h)  * features_1->values_0[int(15)] - half2(0.7421875h)  * features_1->values_0[int(16)] + half2(1.7197265625h)  * features_1->values_0[int(18)] - half2(0.33349609375h)  * features_1->values_0[int(20)] + half2(0.08355712890625h)  * features_1->values_0[int(21)] + half2(0.07635498046875h)  * features_1->values_0[int(23)] + half2(0.4140625h)  * features_1->values_0[int(25)] - half2(0.056976318359375h)  * features_1->values_0[int(26)] + half2(0.273193359375h)  * features_1->values_0[int(27)] - half2(0.7890625h)  * features_1->values_0[int(30)]);
    half2 h12_0 = saturate(half2(0.642578125h)  - half2(0.1883544921875h)  * features_1->values_0[int(1)] + half2(0.86474609375h)  * features_1->values_0[int(2)] - half2(1.26953125h)  * features_1->values_0[int(4)] - half2(1.6796875h)  * features_1->values_0[int(6)] + half2(0.07696533203125h)  * features_1->values_0[int(7)] - half2(0.04052734375h)  * features_1->values_0[int(8)] - half2(0.0260162353515625h)  * features_1->values_0[int(9)] - half2(0.0948486328125h)  * features_1->values_0[int(10)] - half2(0.17724609375h)  * features_1->values_0[int(12)] + half2(0.0374755859375h)  * features_1->values_0[int(13)] + half2(0.13037109375h)  * features_1->values_0[int(14)] - half2(1.423828125h)  * features_1->values_0[int(17)] - half2(1.453125h)  * features_1->values_0[int(18)] + half2(0.1480712890625h)  * features_1->values_0[int(19)] - half2(0.26171875h)  * features_1->values_0[int(20)] - half2(0.1563720703125h)  * features_1->values_0[int(21)] - half2(0.548828125h)  * features_1->values_0[int(22)] + half2(0.15771484375h)  * features_1->values_0[int(24)] + half2(0.08905029296875h)  * features_1->values_0[int(26)]);
    half2 h13_0 = saturate(half2(0.125732421875h)  + half2(0.1627197265625h)  * features_1->values_0[int(7)] - _S380 - half2(0.1578369140625h)  * features_1->values_0[int(12)] + half2(1.7890625h)  * features_1->values_0[int(18)] + half2(0.1943359375h)  * features_1->values_0[int(23)] + half2(0.54296875h)  * features_1->values_0[int(27)]);
    half2 h14_0 = saturate(half2(-0.277099609375h)  - half2(0.8828125h)  * features_1->values_0[int(0)] + half2(0.42041015625h)  * features_1->values_0[int(1)] - half2(1.0791015625h)  * features_1->values_0[int(2)] + half2(0.701171875h)  * features_1->values_0[int(3)] - half2(1.421875h)  * features_1->values_0[int(5)] + half2(0.05206298828125h)  * features_1->values_0[int(7)] + half2(0.0880126953125h)  * features_1->values_0[int(9)] - half2(0.1285400390625h)  * features_1->values_0[int(13)] - half2(1.3134765625h)  * features_1->values_0[int(17)] + half2(1.8583984375h)  * features_1->values_0[int(18)] - half2(0.129638671875h)  * features_1->values_0[int(19)] + half2(0.77978515625h)  * features_1->values_0[int(25)] + half2(0.490478515625h)  * features_1->values_0[int(27)] + half2(0.9521484375h)  * features_1->values_0[int(29)] - half2(1.4912109375h)  * features_1->values_0[int(30)]);
    half2 _S381 = half2(0.07177734375h) ;
    half2 h15_0 = saturate(half2(0.0986328125h)  - half2(0.94189453125h)  * features_1->values_0[int(0)] + half2(1.244140625h)  * features_1->values_0[int(5)] + half2(0.061553955078125h)  * features_1->values_0[int(7)] - _S381 * features_1->values_0[int(9)] - half2(0.0804443359375h)  * features_1->values_0[int(10)] - half2(0.1658935546875h)  * features_1->values_0[int(11)] + half2(0.09100341796875h)  * features_1->values_0[int(12)] + half2(0.10028076171875h)  * features_1->values_0[int(13)] - half2(0.7392578125h)  * features_1->values_0[int(15)] + half2(1.7451171875h)  * features_1->values_0[int(16)] + half2(0.11181640625h)  * features_1->values_0[int(19)] - half2(0.681640625h)  * features_1->values_0[int(22)] - half2(0.96240234375h)  * features_1->values_0[int(25)] - half2(0.06353759765625h)  * features_1->values_0[int(26)] - half2(0.25732421875h)  * features_1->values_0[int(27)] + half2(0.76708984375h)  * features_1->values_0[int(28)] + half2(1.119140625h)  * features_1->values_0[int(29)]);
    half2 h16_0 = saturate(half2(0.09503173828125h)  - half2(0.383056640625h)  * features_1->values_0[int(2)] + half2(0.4677734375h)  * features_1->values_0[int(3)] + half2(0.0684814453125h)  * features_1->values_0[int(8)] - half2(0.161865234375h)  * features_1->values_0[int(10)] + half2(0.2607421875h)  * features_1->values_0[int(11)] - half2(0.190185546875h)  * features_1->values_0[int(13)] - half2(0.95263671875h)  * features_1->values_0[int(16)] + half2(1.1220703125h)  * features_1->values_0[int(17)] - half2(0.1348876953125h)  * features_1->values_0[int(24)] - half2(1.1142578125h)  * features_1->values_0[int(30)]);
    half2 h17_0 = saturate(half2(-0.177978515625h)  - half2(0.09228515625h)  * features_1->values_0[int(8)] - half2(0.133544921875h)  * features_1->values_0[int(11)] + half2(0.1156005859375h)  * features_1->values_0[int(13)] + half2(1.7255859375h)  * features_1->values_0[int(15)] - half2(1.1767578125h)  * features_1->values_0[int(18)] + half2(0.1689453125h)  * features_1->values_0[int(19)]);
    half2 h19_0 = saturate(half2(0.04095458984375h) );
    half2 h20_0 = saturate(half2(-1.0654296875h)  + half2(3.01953125h)  * features_1->values_0[int(30)]);
    half2 _S382 = half2(0.11053466796875h) ;
    half2 h21_0 = saturate(half2(-2.1074)msl" R"msl(21875h)  - half2(1.6142578125h)  * features_1->values_0[int(6)] + _S382 * features_1->values_0[int(8)] - half2(0.047607421875h)  * features_1->values_0[int(9)] - half2(0.12451171875h)  * features_1->values_0[int(21)] + half2(0.93994140625h)  * features_1->values_0[int(22)] - half2(0.1019287109375h)  * features_1->values_0[int(26)] + half2(1.1083984375h)  * features_1->values_0[int(28)] + half2(1.4033203125h)  * features_1->values_0[int(30)]);
    half2 h22_0 = saturate(half2(2.6640625h)  - half2(0.59423828125h)  * features_1->values_0[int(0)] - half2(0.420166015625h)  * features_1->values_0[int(1)] + half2(0.8359375h)  * features_1->values_0[int(2)] - half2(0.70849609375h)  * features_1->values_0[int(3)] + half2(0.69873046875h)  * features_1->values_0[int(4)] + half2(1.4541015625h)  * features_1->values_0[int(5)] + half2(0.053985595703125h)  * features_1->values_0[int(7)] - half2(0.1617431640625h)  * features_1->values_0[int(8)] + half2(0.074951171875h)  * features_1->values_0[int(10)] + half2(0.1029052734375h)  * features_1->values_0[int(13)] - half2(1.291015625h)  * features_1->values_0[int(16)] - half2(1.21875h)  * features_1->values_0[int(17)] + half2(1.294921875h)  * features_1->values_0[int(18)] + half2(0.27294921875h)  * features_1->values_0[int(20)] + half2(0.583984375h)  * features_1->values_0[int(22)] - half2(0.11297607421875h)  * features_1->values_0[int(23)] + half2(0.10650634765625h)  * features_1->values_0[int(24)] + half2(0.328857421875h)  * features_1->values_0[int(27)] + half2(1.4775390625h)  * features_1->values_0[int(28)]);
    half2 h23_0 = saturate(half2(-2.4609375h)  + half2(0.8271484375h)  * features_1->values_0[int(0)] - half2(0.291015625h)  * features_1->values_0[int(4)] + half2(1.2099609375h)  * features_1->values_0[int(5)] - half2(0.09027099609375h)  * features_1->values_0[int(8)] + half2(0.15576171875h)  * features_1->values_0[int(10)] - half2(0.27392578125h)  * features_1->values_0[int(11)] + half2(0.1785888671875h)  * features_1->values_0[int(12)] + half2(0.1805419921875h)  * features_1->values_0[int(14)] + half2(1.8681640625h)  * features_1->values_0[int(16)] + half2(1.013671875h)  * features_1->values_0[int(17)] + half2(0.9716796875h)  * features_1->values_0[int(18)] - half2(0.313720703125h)  * features_1->values_0[int(20)] + half2(0.1754150390625h)  * features_1->values_0[int(21)] - half2(1.0205078125h)  * features_1->values_0[int(22)] - half2(0.11865234375h)  * features_1->values_0[int(23)] + half2(0.0640869140625h)  * features_1->values_0[int(26)] + half2(1.5771484375h)  * features_1->values_0[int(29)]);
    half2 _S383 = half2(0.04388427734375h) ;
    half2 _S384 = half2(0.0596923828125h) ;
    half2 _S385 = half2(0.0176239013671875h) ;
    return taakit_Decision_x24init_0(saturate(half2(0.11529541015625h)  - half2(0.0439453125h)  * features_1->values_0[int(3)] + half2(0.0102081298828125h)  * features_1->values_0[int(12)] - half2(0.0145111083984375h)  * features_1->values_0[int(14)] + half2(0.051177978515625h)  * features_1->values_0[int(16)] + half2(0.00664138793945312h)  * features_1->values_0[int(21)] - half2(0.03240966796875h)  * features_1->values_0[int(22)] + half2(0.00360870361328125h)  * features_1->values_0[int(23)] - half2(0.0117340087890625h)  * features_1->values_0[int(24)] + half2(0.0261688232421875h)  * features_1->values_0[int(27)] + half2(0.0677490234375h)  * features_1->values_0[int(30)] + half2(0.03106689453125h)  * h1_0 - half2(0.02301025390625h)  * h2_0 + half2(0.0289154052734375h)  * h3_0 - half2(0.056396484375h)  * h6_0 + half2(0.0621337890625h)  * h7_0 + half2(0.01273345947265625h)  * h10_0 + half2(0.06524658203125h)  * h11_0 + half2(0.07366943359375h)  * h12_0 + half2(0.05975341796875h)  * h13_0 - _S383 * h14_0 + half2(0.07470703125h)  * h15_0 - half2(0.045623779296875h)  * h16_0 - half2(0.0223846435546875h)  * h17_0 + half2(0.04449462890625h)  * h19_0 - half2(0.09112548828125h)  * h21_0 - half2(0.03955078125h)  * h22_0 - half2(0.06402587890625h)  * h23_0), saturate(half2(0.7900390625h)  - half2(0.045379638671875h)  * features_1->values_0[int(3)] + half2(0.0111083984375h)  * features_1->values_0[int(12)] - half2(0.013885498046875h)  * features_1->values_0[int(14)] + half2(0.048553466796875h)  * features_1->values_0[int(16)] + half2(0.00859832763671875h)  * features_1->values_0[int(21)] - half2(0.037078857421875h)  * features_1->values_0[int(22)] + half2(0.00311088562011719h)  * features_1->values_0[int(23)] - half2(0.011749267578125h)  * features_1->values_0[int(24)] + half2(0.0188140869140625h)  * features_1->values_0[int(27)] + half2(0.07598876953125h)  * features_1->values_0[int(30)] + half2(0.0234832763671875h)  * h1_0 - half2(0.0195770263671875h)  * h2_0 + half2(0.029083251953125h)  * h3_0 - _S384 * h6_0 + half2(0.05889892578125h)  * h7_0 + _S385 * h10_0 + half2(0.0638427734375h)  * h11_0 + half2(0.069091796875h)  * h12_0 + half2(0.0584716796875h)  * h13_0 - half2(0.054931640625h)  * h14_0 + half2(0.0650634765625h)  * h15_0 - half2(0.03460693359375h)  * h16_0 - half2(0.0216064453125h)  * h17_0 + half2(0.046722412109375h)  * h19_0 - half2(0.0826416015625h)  * h21_0 - half2(0.0276031494140625h)  * h22_0 - half2(0.06134033203125h)  * h23_0), saturate(half2(0.31103515625h)  - half2(0.06842041015625h)  * features_1->values_0[int(3)] + half2(0.08306884765625h)  * features_1->values_0[int(4)] + half2(0.00600433349609375h)  * features_1->values_0[int(7)] - half2(0.00740814208984375h)  * features_1->values_0[int(8)] + half2(0.00258636474609375h)  * features_1->values_0[int(9)] + half2(0.00734329223632812h)  * features_1->values_0[int(11)] + half2(0.00727081298828125h)  * features_1->values_0[int(12)] - half2(0.0124969482421875h)  * features_1->values_0[int(14)] + half2(0.07733154296875h)  * features_1->values_0[int(15)] - half2(0.00470352172851562h)  * features_1->values_0[int(20)] - half2(0.03399658203125h)  * features_1->values_0[int(22)] + half2(0.00687408447265625h)  * features_1->values_0[int(23)] - half2(0.011474609375h)  * features_1->values_0[int(24)] + half2(0.058990478515625h)  * features_1->values_0[int(25)] + half2(0.0264892578125h)  * features_1->values_0[int(27)] - half2(0.06878662109375h)  * features_1->values_0[int(28)] + half2(0.07421875h)  * features_1->values_0[int(29)] + _S382 * features_1->values_0[int(30)] + half2(0.054840087890625h)  * saturate(half2(0.1268310546875h) ) + half2(0.0653076171875h)  * h1_0 - half2(0.06146240234375h)  * h2_0 + half2(0.025482177734375h)  * h3_0 - _S383 * saturate(half2(1.8134765625h)  - half2(2.875h)  * features_1->values_0[int(17)]) + half2(0.03033447265625h)  * h5_0 - half2(0.05340576171875h)  * h6_0 + half2(0.08612060546875h)  * h11_0 + half2(0.05572509765625h)  * h12_0 - half2(0.045867919921875h)  * h13_0 - _S381 * h14_0 + half2(0.055694580078125h)  * h16_0 - half2(0.047515869140625h)  * h17_0 - half2(0.022918701171875h)  * h20_0 - half2(0.034698486328125h)  * h21_0 - half2(0.0248870849609375h)  * h22_0), saturate(half2(0.1065673828125h)  - half2(0.09326171875h)  * features_1->values_0[int(3)] + _S384 * features_1->values_0[int(4)] + half2(0.01042938232421875h)  * features_1->values_0[int(12)] - half2(0.01385498046875h)  * features_1->values_0[int(14)] + half2(0.07928466796875h)  * features_1->values_0[int(15)] + half2(0.0065765380859375h)  * features_1->values_0[int(21)] - half2(0.036102294921875h)  * features_1->values_0[int(22)] + half2(0.0071563720703125h)  * features_1->values_0[int(23)] - half2(0.01221466064453125h)  * features_1->values_0[int(24)] - half2(0.0775146484375h)  * features_1->values_0[int(28)] + half2(0.05517578125h)  * features_1->values_0[int(29)] + half2(0.07110595703125h)  * features_1->values_0[int(30)] + half2(0.040802001953125h)  * h1_0 - half2(0.0288848876953125h)  * h2_0 + half2(0.017486572265625h)  * h3_0 + half2(0.0164947509765625h)  * h5_0 - half2(0.0491943359375h)  * h6_0 + half2(0.04949951171875h)  * h7_0 - half2(0.044921875h)  * saturate(half2(-0.65625h)  + half2(2.09765625h)  * features_1->values_0[int(29)]) + half2(0.09405517578125h)  * h11_0 + half2(0.08135986328125h)  * h12_0 - half2(0.06378173828125h)  * h14_0 + half2(0.1015625h)  * h15_0 - half2(0.0408935546875h)  * h17_0 - half2(0.06622314453125h)  * h21_0 - half2(0.046356201171875h)  * h22_0 - half2(0.06488037109375h)  * h23_0), saturate(half2(0.35009765625h) ), saturate(half2(0.50537109375h) ), saturate(half2(0.6298828125h)  - half2(0.03851318359375h)  * features_1->values_0[int(2)] + half2(0.0452880859375h)  * features_1->values_0[int(4)] + half2(0.00487518310546875h)  * features_1->values_0[int(10)] + half2(0.01369476318359375h)  * features_1->values_0[int(11)] - half2(0.006591796875h)  * features_1->values_0[int(12)] - half2(0.00513458251953125h)  * features_1->values_0[int(13)] + half2(0.06280517578125h)  * features_1->values_0[int(18)] - half2(0.00879669189453125h)  * features_1->values_0[int(19)] + half2(0.0169677734375h)  * features_1->values_0[int(20)] - _S385 * features_1->values_0[int(25)] + half2(0.039581298828125h)  * h1_0 - half2(0.042083740234375h)  * h3_0 + half2(0.01849365234375h)  * h5_0 + half2(0.064697265625h)  * h6_0 - half2(0.057708740234375h)  * h7_0 - half2(0.0218658447265625h)  * saturate(half2(-2.69921875h)  - half2(0.80859375h)  * features_1->values_0[int(0)] + half2(0.9501953125h)  * features_1->values_0[int(3)] - half2(1.09765625h)  * features_1->values_0[int(4)] - half2(0.12158203125h)  * features_1->values_0[int(10)] - half2(0.131103515625h)  * features_1->values_0[int(12)] - half2(0.0792236328125h)  * features_1->values_0[int(13)] + half2(0.134521484375h)  * features_1->values_0[int(14)] + half2(1.9970703125h)  * features_1->values_0[int(18)] - half2(0.330078125h)  * features_1->values_0[int(20)] + half2(0.107177734375h)  * features_1->values_0[int(21)] - half2(0.71337890625h)  * features_1->values_0[int(22)] + half2(0.427001953125h)  * features_1->values_0[int(27)]) - half2(0.032806396484375h)  * h10_0 - half2(0.016754150390625h)  * h12_0 - half2(0.0543212890625h)  * h13_0 + half2(0.0267181396484375h)  * h14_0 - half2(0.0323486328125h)  * h19_0 + half2(0.0237884521484375h)  * h20_0), saturate(half2(0.376708984375h) ), saturate(half2(0.39990234375h) ), saturate(half2(0.33056640625h) ), saturate(half2(0.199951171875h) ));
}

struct taakit_Blended_0
{
    taakit_Real4_0 color_7;
    taakit_Moments_0 moments_4;
    half2 share_0;
    half2 forgotten_0;
    half2 clipped_0;
};

half2 taakit_eased_0(half2 share_1)
{
    return share_1 * (half2(0.875h)  * share_1 + half2(0.125h) );
}

taakit_Real4_0 taakit_filterSteps_0(const taakit_History_0 thread* history_0, const taakit_Real4_0 thread* weights_0)
{
    taakit_Real4_0 _S386 = taakit_x2A_1(weights_0->x_0, &history_0->steps_0[int(0)]);
    taakit_Real4_0 _S387 = taakit_x2A_1(weights_0->y_0, &history_0->steps_0[int(1)]);
    thread taakit_Real4_0 _S388 = _S386;
    thread taakit_Real4_0 _S389 = _S387;
    taakit_Real4_0 _S390 = taakit_x2B_0(&_S388, &_S389);
    taakit_Real4_0 _S391 = taakit_x2A_1(weights_0->z_0, &history_0->steps_0[int(2)]);
    thread taakit_Real4_0 _S392 = _S390;
    thread taakit_Real4_0 _S393 = _S391;
    taakit_Real4_0 _S394 = taakit_x2B_0(&_S392, &_S393);
    taakit_Real4_0 _S395 = taakit_x2A_1(weights_0->w_0, &history_0->steps_0[int(3)]);
    thread taakit_Real4_0 _S396 = _S394;
    thread taakit_Real4_0 _S397 = _S395;
    taakit_Real4_0 _S398 = taakit_x2B_0(&_S396, &_S397);
    return _S398;
}

taakit_Blended_0 taakit_blend_0(uint _S399, const taakit_Filters_0 thread* _S400, const taakit_Neighbourhood_0 thread* _S401, const taakit_History_0 thread* _S402, const taakit_Geometry_0 thread* _S403, const taakit_Decision_0 thread* _S404, KernelContext_0 thread* kernelContext_20)
{
    half2 _S405 = half2(1.0h) ;
    half2 held_0 = clamp(_S405 / max((&_S402->moments_1)->uncertainty_0 * (&_S402->moments_1)->uncertainty_0, half2(0.00400161743164062h) ) - _S405, half2(0.0h) , half2(half(kernelContext_20->constants_0->historyLength_0 - 1.0f)) );
    half2 spared_0 = _S405 - _S404->forget_0;
    half2 kept_0 = spared_0 / (spared_0 + held_0 * _S404->forget_0 * (_S404->forget_0 + half2(0.0200042724609375h) ) + half2(0.00020003318786621h) );
    half2 fresh_1 = half2(0.998046875h)  * _S404->sampleWeight_0 * _S404->sampleWeight_0 + half2(0.00200080871582031h) ;
    half2 weight_0 = held_0 * kept_0;
    half2 weight_1;
    if(taakit_has_0(_S399, 18U))
    {
        weight_1 = weight_0 * ((_S405 - _S403->distrust_0) * fresh_1 / (weight_0 * _S403->distrust_0 + fresh_1));
    }
    else
    {
        weight_1 = weight_0;
    }
    half2 share_2 = clamp(fresh_1 / (weight_1 + fresh_1), half2(half(kernelContext_20->constants_0->leastShare_0)) , half2(1.0h) );
    taakit_Real4_0 _S406 = taakit_x2D_0(&_S401->mean_0, &_S402->color_5);
    half2 clip_2 = max(taakit_eased_0(_S404->clip_0), half2(half(kernelContext_20->constants_0->leastClip_0)) );
    half2 follow_2 = taakit_eased_0(_S404->follow_0);
    thread taakit_Real4_0 _S407 = _S406;
    taakit_Real4_0 _S408 = taakit_x2A_1(follow_2, &_S407);
    taakit_Real4_0 _S409 = taakit_clamp_0(&_S402->color_5, &_S401->low_2, &_S401->high_0);
    thread taakit_Real4_0 _S410 = _S409;
    taakit_Real4_0 _S411 = taakit_x2D_0(&_S410, &_S402->color_5);
    thread taakit_Real4_0 _S412 = _S411;
    taakit_Real4_0 _S413 = taakit_x2A_1(clip_2, &_S412);
    thread taakit_Real4_0 _S414 = _S408;
    thread taakit_Real4_0 _S415 = _S413;
    taakit_Real4_0 _S416 = taakit_x2B_0(&_S414, &_S415);
    half2 _S417 = half2(-1.5h)  * _S404->restore_0;
    thread taakit_Real4_0 _S418 = taakit_real4_0(_S403->blurX_0, _S403->blurX_0, _S403->blurY_0, _S403->blurY_0);
    taakit_Real4_0 _S419 = taakit_x2A_1(_S417, &_S418);
    half2 _S420 = taakit_upscaleOf_0(_S399, kernelContext_20);
    taakit_Real4_0 _S421 = taakit_blurWeights_0(_S400, _S420, _S403);
    thread taakit_Real4_0 _S422 = _S421;
    taakit_Real4_0 _S423 = taakit_x2A_1(follow_2, &_S422);
    thread taakit_Real4_0 _S424 = _S419;
    thread taakit_Real4_0 _S425 = _S423;
    taakit_Real4_0 _S426 = taakit_x2D_0(&_S424, &_S425);
    half2 predict_0 = min(_S405 - _S404->interpolate_0, weight_1);
    half2 _S427 = half2(2.0h) ;
    half2 _S428 = _S427 - _S427 * _S404->soften_0;
    taakit_Real4_0 _S429 = taakit_x2D_0(&_S401->sharp_0, &_S401->mean_0);
    thread taakit_Real4_0 _S430 = _S429;
    taakit_Real4_0 _S431 = taakit_x2A_1(_S428, &_S430);
    thread taakit_Real4_0 _S432 = _S406;
    thread taakit_Real4_0 _S433 = _S431;
    taakit_Real4_0 _S434 = taakit_x2B_0(&_S432, &_S433);
    taakit_Real4_0 _S435 = taakit_x2D_0(&_S401->centre_1, &_S401->sharp_0);
    thread taakit_Real4_0 _S436 = _S435;
    taakit_Real4_0 _S437 = taakit_x2A_1(predict_0, &_S436);
    thread taakit_Real4_0 _S438 = _S434;
    thread taakit_Real4_0 _S439 = _S437;
    taakit_Real4_0 _S440 = taakit_x2B_0(&_S438, &_S439);
    half2 _S441 = - predict_0;
    taakit_Real4_0 _S442 = taakit_predictionWeights_0(_S400, _S403);
    thread taakit_Real4_0 _S443 = _S442;
    taakit_Real4_0 _S444 = taakit_x2A_1(_S441, &_S443);
    half2 _S445 = _S405 - share_2;
    thread taakit_Real4_0 _S446 = _S416;
    taakit_Real4_0 _S447 = taakit_x2A_1(_S445, &_S446);
    thread taakit_Real4_0 _S448 = _S440;
    taakit_Real4_0 _S449 = taakit_x2A_1(share_2, &_S448);
    thread taakit_Real4_0 _S450 = _S447;
    thread taakit_Real4_0 _S451 = _S449;
    taakit_Real4_0 _S452 = taakit_x2B_0(&_S450, &_S451);
    thread taakit_Real4_0 _S453 = _S426;
    taakit_Real4_0 _S454 = taakit_x2A_1(_S445, &_S453);
    thread taakit_Real4_0 _S455 = _S444;
    taakit_Real4_0 _S456 = taakit_x2A_1(share_2, &_S455);
    thread taakit_Real4_0 _S457 = _S454;
    thread taakit_Real4_0 _S458 = _S456;
    taakit_Real4_0 _S459 = taakit_x2B_0(&_S457, &_S458);
    thread taakit_Real4_0 _S460 = _S459;
    taakit_Real4_0 _S461 = taakit_filterSteps_0(_S402, &_S460);
    thread taakit_Real4_0 _S462 = _S452;
    thread taakit_Real4_0 _S463 = _S461;
    taakit_Real4_0 _S464 = taakit_x2B_0(&_S462, &_S463);
    taakit_Real4_0 _S465 =)msl" R"msl( taakit_x2A_1(half2(half(kernelContext_20->constants_0->dither_0 / 1024.0f)) , &_S402->color_5);
    thread taakit_Real4_0 _S466 = _S464;
    thread taakit_Real4_0 _S467 = _S465;
    taakit_Real4_0 _S468 = taakit_x2B_0(&_S466, &_S467);
    thread taakit_Blended_0 blended_0;
    taakit_Real4_0 _S469 = taakit_real4_1(half2(8192.0h) );
    thread taakit_Real4_0 _S470 = _S468;
    thread taakit_Real4_0 _S471 = _S469;
    taakit_Real4_0 _S472 = taakit_min_0(&_S470, &_S471);
    thread taakit_Real4_0 _S473 = _S472;
    taakit_Real4_0 _S474 = taakit_x2B_0(&_S402->color_5, &_S473);
    taakit_Real4_0 _S475 = taakit_min_0(&_S401->low_2, &_S402->color_5);
    taakit_Real4_0 _S476 = taakit_max_0(&_S401->high_0, &_S402->color_5);
    thread taakit_Real4_0 _S477 = _S474;
    thread taakit_Real4_0 _S478 = _S475;
    thread taakit_Real4_0 _S479 = _S476;
    taakit_Real4_0 _S480 = taakit_clamp_0(&_S477, &_S478, &_S479);
    (&blended_0)->color_7 = _S480;
    (&blended_0)->moments_4 = taakit_Moments_x24init_0(rsqrt(_S405 + weight_1 + fresh_1), mix((&_S402->moments_1)->translucency_0, _S401->translucency_2, share_2), mix((&_S402->moments_1)->memory0_0, _S404->target0_0, _S404->rate0_0), mix((&_S402->moments_1)->memory1_0, _S404->target1_0, _S404->rate1_0));
    (&blended_0)->share_0 = share_2;
    (&blended_0)->forgotten_0 = _S405 - kept_0;
    (&blended_0)->clipped_0 = clip_2;
    return blended_0;
}

float4 taakit_roundToHalf_0(float4 value_0)
{
    return abs(value_0);
}

bool taakit_overshoots_0(const taakit_Neighbourhood_0 thread* around_1, const taakit_History_0 thread* history_1, int lane_3)
{
    float4 _S481 = float4(float((&history_1->color_5)->x_0[lane_3]), float((&history_1->color_5)->y_0[lane_3]), float((&history_1->color_5)->z_0[lane_3]), float((&history_1->color_5)->w_0[lane_3]));
    bool _S482;
    if(any(_S481 > (float4(1.01999998092651367f)  * float4(float((&around_1->high_0)->x_0[lane_3]), float((&around_1->high_0)->y_0[lane_3]), float((&around_1->high_0)->z_0[lane_3]), float((&around_1->high_0)->w_0[lane_3])))))
    {
        _S482 = true;
    }
    else
    {
        _S482 = any(_S481 < (float4(0.98000001907348633f)  * float4(float((&around_1->low_2)->x_0[lane_3]), float((&around_1->low_2)->y_0[lane_3]), float((&around_1->low_2)->z_0[lane_3]), float((&around_1->low_2)->w_0[lane_3]))));
    }
    return _S482;
}

float taakit_opacityOf_0(const taakit_Neighbourhood_0 thread* around_2, const taakit_History_0 thread* history_2, const taakit_Blended_0 thread* blended_1, int lane_4)
{
    float opacity_0 = saturate(1.0f - float((&blended_1->moments_4)->translucency_0[lane_4]) / max(1.0f - mix(float((&history_2->color_5)->w_0[lane_4]), float((&around_2->sharp_0)->w_0[lane_4]), float(blended_1->share_0[lane_4])), 0.00100000004749745f));
    half _S483 = around_2->highAlpha_0[lane_4];
    bool unseen_0;
    if((around_2->highAlpha_0[lane_4]) < 0.0h)
    {
        unseen_0 = true;
    }
    else
    {
        bool _S484 = taakit_overshoots_0(around_2, history_2, lane_4);
        unseen_0 = _S484;
    }
    float _S485;
    if(unseen_0)
    {
        _S485 = opacity_0;
    }
    else
    {
        _S485 = clamp(opacity_0, float(around_2->lowAlpha_0[lane_4]), float(_S483));
    }
    return _S485;
}

taakit_Real4_0 taakit_texelOf_0(const taakit_Moments_0 thread* moments_5)
{
    return taakit_Real4_x24init_0(moments_5->uncertainty_0, moments_5->translucency_0, moments_5->memory0_0, moments_5->memory1_0);
}

taakit_Real4_0 taakit_texelOf_1(const taakit_Surface_0 thread* surface_2)
{
    return taakit_Real4_x24init_0(surface_2->level_0, surface_2->speed_0, surface_2->checkpoint_0, surface_2->mismatch_0);
}

float4 taakit_expand_0(bool _S486, float4 _S487, float _S488, KernelContext_0 thread* kernelContext_21)
{
    float white_1 = kernelContext_21->constants_0->white_0;
    float3 c_3 = _S487.xyz * float3(kernelContext_21->constants_0->workingUnscale_0) ;
    float3 c_4;
    if(_S486)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S489 = float4(c_4, 1.0f);
    float _S490 = _S487.w;
    bool plain_0;
    if((as_type<uint>((_S490 + _S488))) == 0U)
    {
        plain_0 = (taakit_largest_0((as_type<uint3>((c_3))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_8;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S491 = max(1.0f - _S490, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S491 - _S488);
        float share_3 = mix(1.0f, _S491, saturate(64.0f * alpha_0 / _S491));
        if(!_S486)
        {
            float3 _S492 = float3(share_3) ;
            c_4 = _S492 * taakit_expandAny_0(min(c_3 / _S492, float3(4.0f) ));
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S493 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S494;
        if(alpha_0 < 0.001953125f)
        {
            _S494 = 0.0f;
        }
        else
        {
            _S494 = alpha_0;
        }
        color_8 = float4(_S493, _S494);
    }
    else
    {
        color_8 = _S489;
    }
    return color_8;
}

float taakit_largest_2(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float taakit_compositorDepth_0(float4 _S495, float _S496, float _S497, KernelContext_0 thread* kernelContext_22)
{
    bool visible_0 = (max(taakit_largest_2(_S495.xyz), _S495.w)) > 0.000244140625f;
    bool _S498;
    if(_S496 == 0.0f)
    {
        _S498 = visible_0;
    }
    else
    {
        _S498 = false;
    }
    float nearness_2;
    if(_S498)
    {
        nearness_2 = max(_S497, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S496;
    }
    return (nearness_2 - kernelContext_22->constants_0->depthToNearness_0.y) * kernelContext_22->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Neighbourhood_0 thread* _S499, const taakit_History_0 thread* _S500, const taakit_Geometry_0 thread* _S501, const taakit_Blended_0 thread* _S502, int _S503, KernelContext_0 thread* kernelContext_23)
{
    float3 motion_6 = clamp(float3(_S501->motion_0[_S503], length(_S501->motion_0[_S503])) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) );
    half _S504 = _S501->keep_0[_S503];
    float _S505 = 1.0f - float(_S501->keep_0[_S503]);
    bool _S506 = taakit_overshoots_0(_S499, _S500, _S503);
    float _S507;
    if(_S506)
    {
        _S507 = float(_S502->clipped_0[_S503]);
    }
    else
    {
        _S507 = 0.0f;
    }
    float _S508;
    if(_S504 > 0.0h)
    {
        _S508 = float(_S502->forgotten_0[_S503]);
    }
    else
    {
        _S508 = 0.0f;
    }
    return float4(select(select(motion_6, float3(_S505, _S507, _S508), bool3(((kernelContext_23->constants_0->debugView_0) == 2U)) ), float3((1.0f - float(_S502->share_0[_S503]))) , bool3(((kernelContext_23->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_finish_0(uint _S509, const taakit_Neighbourhood_0 thread* _S510, const taakit_History_0 thread* _S511, const taakit_Geometry_0 thread* _S512, const taakit_Blended_0 thread* _S513, const taakit_Surface_0 thread* _S514, int _S515, KernelContext_0 thread* kernelContext_24)
{
    float4 _S516 = taakit_roundToHalf_0(float4(float((&_S513->color_7)->x_0[_S515]), float((&_S513->color_7)->y_0[_S515]), float((&_S513->color_7)->z_0[_S515]), float((&_S513->color_7)->w_0[_S515])));
    thread float4 color_9 = _S516;
    bool _S517;
    if((_S516.w) > 0.0f)
    {
        _S517 = true;
    }
    else
    {
        _S517 = ((&_S513->moments_4)->translucency_0[_S515]) > 0.0h;
    }
    if(_S517)
    {
        _S517 = true;
    }
    else
    {
        _S517 = (_S510->lowAlpha_0[_S515]) < 1.0h;
    }
    float translucency_4;
    if(_S517)
    {
        float3 brightest_0 = max(float3(float((&_S510->high_0)->x_0[_S515]), float((&_S510->high_0)->y_0[_S515]), float((&_S510->high_0)->z_0[_S515])), float3(float((&_S511->color_5)->x_0[_S515]), float((&_S511->color_5)->y_0[_S515]), float((&_S511->color_5)->z_0[_S515])) / float3(max(1.0f - float((&_S511->color_5)->w_0[_S515]), 0.00100000004749745f)) );
        color_9.w = min(color_9.w, 1.0f);
        color_9.xyz = min(color_9.xyz, taakit_roundToHalf_0(float4(float3((1.0f - color_9.w))  * brightest_0, 0.0f)).xyz);
        float _S518 = 1.0f - color_9.w;
        float _S519 = taakit_opacityOf_0(_S510, _S511, _S513, _S515);
        translucency_4 = _S518 * (1.0f - _S519);
    }
    else
    {
        translucency_4 = 0.0f;
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_4 = color_9;
    taakit_Real4_0 _S520 = taakit_texelOf_0(&_S513->moments_4);
    (&resolved_0)->moments_0 = float4(float(_S520.x_0[_S515]), float(_S520.y_0[_S515]), float(_S520.z_0[_S515]), float(_S520.w_0[_S515]));
    (&resolved_0)->moments_0.y = translucency_4;
    (&resolved_0)->moments_0 = (&resolved_0)->moments_0 + float4((kernelContext_24->constants_0->dither_0 * 0.00384313729591668f)) ;
    taakit_Real4_0 _S521 = taakit_texelOf_1(_S514);
    (&resolved_0)->surface_0 = float4(float(_S521.x_0[_S515]), float(_S521.y_0[_S515]), float(_S521.z_0[_S515]), float(_S521.w_0[_S515]));
    float4 _S522 = taakit_expand_0(taakit_has_0(_S509, 32U), color_9, translucency_4, kernelContext_24);
    (&resolved_0)->output_1 = _S522;
    float _S523 = taakit_compositorDepth_0(_S522, taakit_nearnessOf_0(_S512->centreDepth_0[_S515]), taakit_nearnessOf_0(_S512->nearestDepth_0[_S515]), kernelContext_24);
    (&resolved_0)->depth_1 = _S523;
    if(taakit_has_0(_S509, 64U))
    {
        float4 _S524 = taakit_debugColor_0(_S510, _S511, _S512, _S513, _S515, kernelContext_24);
        (&resolved_0)->output_1 = _S524;
    }
    return resolved_0;
}

void taakit_resolve_0(uint _S525, texture2d<float, access::sample> _S526, texture2d<float, access::sample> _S527, texture2d<float, access::sample> _S528, texture2d<float, access::sample> _S529, texture2d<float, access::sample> _S530, packed_float4 device* _S531, sampler _S532, const TileSamples_0 thread* _S533, const array<taakit_Footprint_0, int(2)> thread* _S534, array<taakit_Resolved_0, int(2)> thread* _S535, KernelContext_0 thread* kernelContext_25)
{
    taakit_Filters_0 _S536 = taakit_QualityNetwork_filters_0();
    thread taakit_Geometry_0 geometry_3;
    taakit_History_0 _S537 = taakit_reproject_0(_S525, _S526, _S527, _S528, _S529, _S530, _S531, _S532, _S533, _S534, &geometry_3, kernelContext_25);
    taakit_SampledColors_0 _S538 = taakit_sampledColors_0(_S533, _S534, kernelContext_25);
    half2 x_5 = _S538.offsetX_0;
    taakit_Real4_0 wide_0 = taakit_sides_0(_S538.offsetX_0, _S538.offsetY_0, _S536.meanWidth_0 + _S536.meanGrowth_0 * (x_5 * x_5), _S536.meanWidth_0 + _S536.meanGrowth_0 * (_S538.offsetY_0 * _S538.offsetY_0));
    half2 _S539 = abs(_S538.offsetX_0);
    half2 _S540 = abs(_S538.offsetY_0);
    taakit_Real4_0 narrow_0 = taakit_sides_0(_S538.offsetX_0, _S538.offsetY_0, (_S536.sharpSlope_0 + _S536.sharpCurve_0 * _S539) * _S539, (_S536.sharpSlope_0 + _S536.sharpCurve_0 * _S540) * _S540);
    half2 _S541 = half2(1.0h) ;
    half2 _S542 = _S541 - wide_0.x_0 - wide_0.y_0;
    half2 _S543 = _S541 - wide_0.z_0 - wide_0.w_0;
    half2 sharpCentre_0 = _S541 - narrow_0.x_0 - narrow_0.y_0 - narrow_0.z_0 - narrow_0.w_0;
    thread taakit_Real4_0 _S544 = _S538.colors_0[int(4)];
    taakit_Real4_0 _S545 = taakit_withEmptiness_0(&_S544);
    half2 _S546 = _S542 * _S543;
    thread taakit_Real4_0 _S547 = _S545;
    taakit_Real4_0 _S548 = taakit_x2A_1(_S546, &_S547);
    thread taakit_Real4_0 _S549 = _S545;
    taakit_Real4_0 _S550 = taakit_x2A_1(sharpCentre_0, &_S549);
    half2 lowAlpha_2 = abs(_S538.colors_0[int(4)].w_0);
    half2 _S551 = sharpCentre_0 * (_S541 - lowAlpha_2);
    thread taakit_Real4_0 _S552 = _S538.colors_0[int(0)];
    taakit_Real4_0 _S553 = taakit_withEmptiness_0(&_S552);
    half2 _S554 = wide_0.x_0 * wide_0.z_0;
    thread taakit_Real4_0 _S555 = _S553;
    taakit_Real4_0 _S556 = taakit_x2A_1(_S554, &_S555);
    thread taakit_Real4_0 _S557 = _S548;
    thread taakit_Real4_0 _S558 = _S556;
    taakit_Real4_0 _S559 = taakit_x2B_0(&_S557, &_S558);
    thread taakit_Real4_0 _S560 = _S538.colors_0[int(4)];
    thread taakit_Real4_0 _S561 = _S538.colors_0[int(0)];
    taakit_Real4_0 _S562 = taakit_min_0(&_S560, &_S561);
    thread taakit_Real4_0 _S563 = _S538.colors_0[int(4)];
    thread taakit_Real4_0 _S564 = _S538.colors_0[int(0)];
    taakit_Real4_0 _S565 = taakit_max_0(&_S563, &_S564);
    half2 _S566 = min(lowAlpha_2, abs(_S538.colors_0[int(0)].w_0));
    thread taakit_Real4_0 _S567 = _S538.colors_0[int(1)];
    taakit_Real4_0 _S568 = taakit_withEmptiness_0(&_S567);
    half2 _S569 = _S542 * wide_0.z_0;
    thread taakit_Real4_0 _S570 = _S568;
    taakit_Real4_0 _S571 = taakit_x2A_1(_S569, &_S570);
    thread taakit_Real4_0 _S572 = _S559;
    thread taakit_Real4_0 _S573 = _S571;
    taakit_Real4_0 _S574 = taakit_x2B_0(&_S572, &_S573);
    thread taakit_Real4_0 _S575 = _S562;
    thread taakit_Real4_0 _S576 = _S538.colors_0[int(1)];
    taakit_Real4_0 _S577 = taakit_min_0(&_S575, &_S576);
    thread taakit_Real4_0 _S578 = _S565;
    thread taakit_Real4_0 _S579 = _S538.colors_0[int(1)];
    taakit_Real4_0 _S580 = taakit_max_0(&_S578, &_S579);
    half2 _S581 = abs(_S538.colors_0[int(1)].w_0);
    half2 _S582 = min(_S566, _S581);
    thread taakit_Real4_0 _S583 = _S568;
    taakit_Real4_0 _S584 = taakit_x2A_1(narrow_0.z_0, &_S583);
    thread taakit_Real4_0 _S585 = _S550;
    thread taakit_Real4_0 _S586 = _S584;
    taakit_Real4_0 _S587 = taakit_x2B_0(&_S585, &_S586);
    half2 translucency_5 = _S551 + narrow_0.z_0 * (_S541 - _S581);
    thread taakit_Real4_0 _S588 = _S538.colors_0[int(2)];
    taakit_Real4_0 _S589 = taakit_withEmptiness_0(&_S588);
    half2 _S590 = wide_0.y_0 * wide_0.z_0;
    thread taakit_Real4_0 _S591 = _S589;
    taakit_Real4_0 _S592 = taakit_x2A_1(_S590, &_S591);
    thread taakit_Real4_0 _S593 = _S574;
    thread taakit_Real4_0 _S594 = _S592;
    taakit_Real4_0 _S595 = taakit_x2B_0(&_S593, &_S594);
    thread taakit_Real4_0 _S596 = _S577;
    thread taakit_Real4_0 _S597 = _S538.colors_0[int(2)];
    taakit_Real4_0 _S598 = taakit_min_0(&_S596, &_S597);
    thread taakit_Real4_0 _S599 = _S580;
    thread taakit_Real4_0 _S600 = _S538.colors_0[int(2)];
    taakit_Real4_0 _S601 = taakit_max_0(&_S599, &_S600);
    half2 _S602 = min(_S582, abs(_S538.colors_0[int(2)].w_0));
    thread taakit_Real4_0 _S603 = _S538.colors_0[int(3)];
    taakit_Real4_0 _S604 = taakit_withEmptiness_0(&_S603);
    half2 _S605 = wide_0.x_0 * _S543;
    thread taakit_Real4_0 _S606 = _S604;
    taakit_Real4_0 _S607 = taakit_x2A_1(_S605, &_S606);
    thread taakit_Real4_0 _S608 = _S595;
    thread taakit_Real4_0 _S609 = _S607;
    taakit_Real4_0 _S610 = taakit_x2B_0(&_S608, &_S609);
    thread taakit_Real4_0 _S611 = _S598;
    thread taakit_Real4_0 _S612 = _S538.colors_0[int(3)];
    taakit_Real4_0 _S613 = taakit_min_0(&_S611, &_S612);
    thread taakit_Real4_0 _S614 = _S601;
    thread taakit_Real4_0 _S615 = _S538.colors_0[int(3)];
    taakit_Real4_0 _S616 = taakit_max_0(&_S614, &_S615);
    half2 _S617 = abs(_S538.colors_0[int(3)].w_0);
    half2 _S618 = min(_S602, _S617);
    thread taakit_Real4_0 _S619 = _S604;
    taakit_Real4_0 _S620 = taakit_x2A_1(narrow_0.x_0, &_S619);
    thread taakit_Real4_0 _S621 = _S587;
    thread taakit_Real4_0 _S622 = _S620;
    taakit_Real4_0 _S623 = taakit_x2B_0(&_S621, &_S622);
    half2 translucency_6 = translucency_5 + narrow_0.x_0 * (_S541 - _S617);
    thread taakit_Real4_0 _S624 = _S538.colors_0[int(5)];
    taakit_Real4_0 _S625 = taakit_withEmptiness_0(&_S624);
    half2 _S626 = wide_0.y_0 * _S543;
    thread taakit_Real4_0 _S627 = _S625;
    taakit_Real4_0 _S628 = taakit_x2A_1(_S626, &_S627);
    thread taakit_Real4_0 _S629 = _S610;
    thread taakit_Real4_0 _S630 = _S628;
    taakit_Real4_0 _S631 = taakit_x2B_0(&_S629, &_S630);
    thread taak)msl" R"msl(it_Real4_0 _S632 = _S613;
    thread taakit_Real4_0 _S633 = _S538.colors_0[int(5)];
    taakit_Real4_0 _S634 = taakit_min_0(&_S632, &_S633);
    thread taakit_Real4_0 _S635 = _S616;
    thread taakit_Real4_0 _S636 = _S538.colors_0[int(5)];
    taakit_Real4_0 _S637 = taakit_max_0(&_S635, &_S636);
    half2 _S638 = abs(_S538.colors_0[int(5)].w_0);
    half2 _S639 = min(_S618, _S638);
    thread taakit_Real4_0 _S640 = _S625;
    taakit_Real4_0 _S641 = taakit_x2A_1(narrow_0.y_0, &_S640);
    thread taakit_Real4_0 _S642 = _S623;
    thread taakit_Real4_0 _S643 = _S641;
    taakit_Real4_0 _S644 = taakit_x2B_0(&_S642, &_S643);
    half2 translucency_7 = translucency_6 + narrow_0.y_0 * (_S541 - _S638);
    thread taakit_Real4_0 _S645 = _S538.colors_0[int(6)];
    taakit_Real4_0 _S646 = taakit_withEmptiness_0(&_S645);
    half2 _S647 = wide_0.x_0 * wide_0.w_0;
    thread taakit_Real4_0 _S648 = _S646;
    taakit_Real4_0 _S649 = taakit_x2A_1(_S647, &_S648);
    thread taakit_Real4_0 _S650 = _S631;
    thread taakit_Real4_0 _S651 = _S649;
    taakit_Real4_0 _S652 = taakit_x2B_0(&_S650, &_S651);
    thread taakit_Real4_0 _S653 = _S634;
    thread taakit_Real4_0 _S654 = _S538.colors_0[int(6)];
    taakit_Real4_0 _S655 = taakit_min_0(&_S653, &_S654);
    thread taakit_Real4_0 _S656 = _S637;
    thread taakit_Real4_0 _S657 = _S538.colors_0[int(6)];
    taakit_Real4_0 _S658 = taakit_max_0(&_S656, &_S657);
    half2 _S659 = min(_S639, abs(_S538.colors_0[int(6)].w_0));
    thread taakit_Real4_0 _S660 = _S538.colors_0[int(7)];
    taakit_Real4_0 _S661 = taakit_withEmptiness_0(&_S660);
    half2 _S662 = _S542 * wide_0.w_0;
    thread taakit_Real4_0 _S663 = _S661;
    taakit_Real4_0 _S664 = taakit_x2A_1(_S662, &_S663);
    thread taakit_Real4_0 _S665 = _S652;
    thread taakit_Real4_0 _S666 = _S664;
    taakit_Real4_0 _S667 = taakit_x2B_0(&_S665, &_S666);
    thread taakit_Real4_0 _S668 = _S655;
    thread taakit_Real4_0 _S669 = _S538.colors_0[int(7)];
    taakit_Real4_0 _S670 = taakit_min_0(&_S668, &_S669);
    thread taakit_Real4_0 _S671 = _S658;
    thread taakit_Real4_0 _S672 = _S538.colors_0[int(7)];
    taakit_Real4_0 _S673 = taakit_max_0(&_S671, &_S672);
    half2 _S674 = abs(_S538.colors_0[int(7)].w_0);
    half2 _S675 = min(_S659, _S674);
    thread taakit_Real4_0 _S676 = _S661;
    taakit_Real4_0 _S677 = taakit_x2A_1(narrow_0.w_0, &_S676);
    thread taakit_Real4_0 _S678 = _S644;
    thread taakit_Real4_0 _S679 = _S677;
    taakit_Real4_0 _S680 = taakit_x2B_0(&_S678, &_S679);
    half2 translucency_8 = translucency_7 + narrow_0.w_0 * (_S541 - _S674);
    thread taakit_Real4_0 _S681 = _S538.colors_0[int(8)];
    taakit_Real4_0 _S682 = taakit_withEmptiness_0(&_S681);
    half2 _S683 = wide_0.y_0 * wide_0.w_0;
    thread taakit_Real4_0 _S684 = _S682;
    taakit_Real4_0 _S685 = taakit_x2A_1(_S683, &_S684);
    thread taakit_Real4_0 _S686 = _S667;
    thread taakit_Real4_0 _S687 = _S685;
    taakit_Real4_0 _S688 = taakit_x2B_0(&_S686, &_S687);
    thread taakit_Real4_0 _S689 = _S670;
    thread taakit_Real4_0 _S690 = _S538.colors_0[int(8)];
    taakit_Real4_0 _S691 = taakit_min_0(&_S689, &_S690);
    thread taakit_Real4_0 _S692 = _S673;
    thread taakit_Real4_0 _S693 = _S538.colors_0[int(8)];
    taakit_Real4_0 _S694 = taakit_max_0(&_S692, &_S693);
    half2 _S695 = min(_S675, abs(_S538.colors_0[int(8)].w_0));
    taakit_Real4_0 _S696 = taakit_real4_0(_S691.x_0, _S691.y_0, _S691.z_0, saturate(- _S694.w_0));
    taakit_Real4_0 _S697 = taakit_real4_0(_S694.x_0, _S694.y_0, _S694.z_0, saturate(- _S691.w_0));
    thread taakit_Real4_0 _S698 = _S545;
    thread taakit_Real4_0 _S699 = _S680;
    thread taakit_Real4_0 _S700 = _S688;
    thread taakit_Real4_0 _S701 = _S696;
    thread taakit_Real4_0 _S702 = _S697;
    taakit_Neighbourhood_0 _S703 = taakit_Neighbourhood_x24init_0(&_S698, &_S699, &_S700, &_S701, &_S702, translucency_8, _S695, _S694.w_0);
    thread taakit_Neighbourhood_0 _S704 = _S703;
    thread taakit_Geometry_0 _S705 = geometry_3;
    taakit_Surface_0 _S706 = taakit_updateSurface_0(&_S704, &_S705, kernelContext_25);
    thread taakit_Filters_0 _S707 = _S536;
    thread taakit_Neighbourhood_0 _S708 = _S703;
    thread taakit_History_0 _S709 = _S537;
    thread taakit_Geometry_0 _S710 = geometry_3;
    taakit_Features_0 _S711 = taakit_describe_0(_S525, &_S707, &_S708, &_S709, &_S710, _S706.mismatch_0, kernelContext_25);
    thread taakit_Features_0 _S712 = _S711;
    taakit_Decision_0 _S713 = taakit_QualityNetwork_decide_0(&_S712);
    thread taakit_Filters_0 _S714 = _S536;
    thread taakit_Neighbourhood_0 _S715 = _S703;
    thread taakit_History_0 _S716 = _S537;
    thread taakit_Geometry_0 _S717 = geometry_3;
    thread taakit_Decision_0 _S718 = _S713;
    taakit_Blended_0 _S719 = taakit_blend_0(_S525, &_S714, &_S715, &_S716, &_S717, &_S718, kernelContext_25);
    thread taakit_Neighbourhood_0 _S720 = _S703;
    thread taakit_History_0 _S721 = _S537;
    thread taakit_Geometry_0 _S722 = geometry_3;
    thread taakit_Blended_0 _S723 = _S719;
    thread taakit_Surface_0 _S724 = _S706;
    taakit_Resolved_0 _S725 = taakit_finish_0(_S525, &_S720, &_S721, &_S722, &_S723, &_S724, int(0), kernelContext_25);
    (*_S535)[int(0)] = _S725;
    thread taakit_Neighbourhood_0 _S726 = _S703;
    thread taakit_History_0 _S727 = _S537;
    thread taakit_Geometry_0 _S728 = geometry_3;
    thread taakit_Blended_0 _S729 = _S719;
    thread taakit_Surface_0 _S730 = _S706;
    taakit_Resolved_0 _S731 = taakit_finish_0(_S525, &_S726, &_S727, &_S728, &_S729, &_S730, int(1), kernelContext_25);
    (*_S535)[int(1)] = _S731;
    return;
}

constant uint fc_features_2 [[function_constant(0)]];
constant uint features_2 = is_function_constant_defined(fc_features_2) ? fc_features_2 : 0U;
void resolveSamples_0(const TileSamples_0 thread* samples_4, const array<taakit_Footprint_0, int(2)> thread* footprints_1, array<taakit_Resolved_0, int(2)> thread* resolved_1, KernelContext_0 thread* kernelContext_26)
{
    taakit_resolve_0(features_2, kernelContext_26->velocity_0, kernelContext_26->reactive_0, kernelContext_26->historyColor_0, kernelContext_26->historyMoments_0, kernelContext_26->historySurface_0, kernelContext_26->previousRateMap_0, kernelContext_26->linearSampler_0, samples_4, footprints_1, resolved_1, kernelContext_26);
    return;
}

int2 cornerOf_0(uint2 group_0)
{
    return int2(group_0) * int2(int(16), int(16));
}

bool sharesAxes_0()
{
    return taakit_has_0(features_2, 2U);
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_2, int2 centre_3, float2 offset_3)
{
    thread taakit_Footprint_0 _S732;
    (&_S732)->screen_0 = screen_1;
    (&_S732)->size_0 = size_2;
    (&_S732)->centre_0 = centre_3;
    (&_S732)->offset_0 = offset_3;
    return _S732;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_6, float4 y_5, float2 position_5)
{
    float2 cell_1 = clamp(position_5 * float2(x_6.x, y_5.x), float2(0.0f) , float2(x_6.y, y_5.y));
    float4 _S733 = float4(*(table_1+uint(floor(cell_1.x) + x_6.z))) ;
    float4 _S734 = float4(*(table_1+uint(floor(cell_1.y) + y_5.z))) ;
    float2 beyond_1 = position_5 - float2(_S733.x, _S734.x);
    thread taakit_Mapped_0 mapped_1;
    float _S735;
    if((beyond_1.x) < 0.0f)
    {
        _S735 = _S733.z;
    }
    else
    {
        _S735 = _S733.w;
    }
    float _S736;
    if((beyond_1.y) < 0.0f)
    {
        _S736 = _S734.z;
    }
    else
    {
        _S736 = _S734.w;
    }
    float2 _S737 = float2(_S735, _S736);
    (&mapped_1)->slope_0 = _S737;
    (&mapped_1)->position_3 = float2(_S733.y, _S734.y) + beyond_1 * _S737;
    return mapped_1;
}

taakit_Footprint_0 taakit_locate_0(uint _S738, packed_float4 device* _S739, int2 _S740, KernelContext_0 thread* kernelContext_27)
{
    float2 _S741 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S740) + _S741, float2(1.0f) , _S740 + kernelContext_27->constants_0->jitterWhole_0, kernelContext_27->constants_0->jitterRest_0);
    if(!taakit_has_0(_S738, 3U))
    {
        return footprint_1;
    }
    float2 _S742 = kernelContext_27->constants_0->jitter_0;
    float2 _S743 = (&footprint_1)->screen_0 * kernelContext_27->constants_0->inputPerOutput_0 + kernelContext_27->constants_0->jitter_0;
    float2 position_6;
    if(taakit_has_0(_S738, 2U))
    {
        taakit_Mapped_0 _S744 = taakit_mapThrough_1(_S739, kernelContext_27->constants_0->toScreenX_0, kernelContext_27->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S744.position_3;
        (&footprint_1)->size_0 = _S744.slope_0;
        position_6 = taakit_mapThrough_1(_S739, kernelContext_27->constants_0->toPhysicalX_0, kernelContext_27->constants_0->toPhysicalY_0, _S744.position_3 + _S742).position_3;
    }
    else
    {
        position_6 = _S743;
    }
    float2 whole_0 = floor(position_6 + float2(0.00390625f) );
    (&footprint_1)->centre_0 = int2(whole_0);
    (&footprint_1)->offset_0 = position_6 - whole_0 - _S741;
    return footprint_1;
}

taakit_Footprint_0 locateInGroup_0(int2 corner_0, int2 local_0, KernelContext_0 thread* kernelContext_28)
{
    if(!sharesAxes_0())
    {
        taakit_Footprint_0 _S745 = taakit_locate_0(features_2, kernelContext_28->rateMap_0, corner_0 + local_0, kernelContext_28);
        return _S745;
    }
    return taakit_Footprint_x24init_0(float2((*kernelContext_28->tileAxes_0)[local_0.x].x, (*kernelContext_28->tileAxes_0)[int(16) + local_0.y].x), float2((*kernelContext_28->tileAxes_0)[local_0.x].y, (*kernelContext_28->tileAxes_0)[int(16) + local_0.y].y), int2(float2((*kernelContext_28->tileAxes_0)[local_0.x].z, (*kernelContext_28->tileAxes_0)[int(16) + local_0.y].z)), float2((*kernelContext_28->tileAxes_0)[local_0.x].w, (*kernelContext_28->tileAxes_0)[int(16) + local_0.y].w));
}

struct Tile_0
{
    int2 first_2;
    int2 extent_0;
    int2 corner_1;
};

Tile_0 Tile_x24init_0(int2 first_3, int2 extent_1, int2 corner_2)
{
    thread Tile_0 _S746;
    (&_S746)->first_2 = first_3;
    (&_S746)->extent_0 = extent_1;
    (&_S746)->corner_1 = corner_2;
    return _S746;
}

uint touchLaterReads_0(int2 corner_3, int2 inputCorner_0, int thread_0, KernelContext_0 thread* kernelContext_29)
{
    int part_0 = thread_0 / int(32);
    int2 local_1 = int2(thread_0 % int(4) * int(4) + part_0 % int(2) * int(2), thread_0 / int(4) % int(8) * int(2));
    int3 texel_2 = int3(min(corner_3 + local_1, int2(kernelContext_29->constants_0->lastHistory_0)), int(0));
    uint touched_0;
    if(part_0 < int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_29->historyColor_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    else
    {
        touched_0 = 0U;
    }
    if(part_0 == int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_29->historyMoments_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    bool _S747 = part_0 == int(3);
    bool _S748;
    if(_S747)
    {
        _S748 = taakit_has_0(features_2, 4U);
    }
    else
    {
        _S748 = false;
    }
    if(_S748)
    {
        int3 _S749 = int3(min(inputCorner_0 + local_1, kernelContext_29->constants_0->lastInput_0) + kernelContext_29->constants_0->velocityOrigin_0, int(0));
        touched_0 = (as_type<uint>((((kernelContext_29->velocity_0).read(vec<uint,2>(((_S749)).xy), uint(((_S749)).z)).xy).x)));
    }
    if(_S747)
    {
        touched_0 = touched_0 ^ (as_type<uint>((((kernelContext_29->historySurface_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    return touched_0;
}

float4 taakit_compressBits_0(bool _S750, uint4 _S751, KernelContext_0 thread* kernelContext_30)
{
    float white_2 = kernelContext_30->constants_0->white_0;
    uint3 _S752 = _S751.xyz;
    float3 color_10 = (as_type<float3>((_S752)));
    float3 _S753 = float3(kernelContext_30->constants_0->workingScale_0) ;
    float3 _S754 = _S753 * color_10;
    float3 _S755;
    if(_S750)
    {
        _S755 = float3(white_2) ;
    }
    else
    {
        _S755 = float3(white_2)  + color_10;
    }
    float4 _S756 = float4(_S754 / _S755, 1.0f);
    uint _S757 = taakit_largest_0(_S752);
    float alpha_1;
    if(_S750)
    {
        alpha_1 = white_2;
    }
    else
    {
        alpha_1 = 8.0f * white_2;
    }
    bool _S758;
    if(_S757 > (as_type<uint>((min(alpha_1, 65504.0f)))))
    {
        _S758 = true;
    }
    else
    {
        _S758 = (_S751.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S758)
    {
        float3 c_6 = float3(taakit_sanitizeBits_0(_S751.x, 65504.0f), taakit_sanitizeBits_0(_S751.y, 65504.0f), taakit_sanitizeBits_0(_S751.z, 65504.0f)) / float3(white_2) ;
        uint _S759 = _S751.w;
        if((_S759 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S759, 1.0f);
        }
        if(_S750)
        {
            _S755 = c_6;
        }
        else
        {
            _S755 = taakit_compressAny_0(c_6);
        }
        float3 _S760 = min(_S753 * _S755, float3(4096.0f) );
        if((max(taakit_largest_2(c_6), alpha_1)) > 0.0f)
        {
        }
        else
        {
            alpha_1 = -1.0f;
        }
        compressed_0 = float4(_S760, alpha_1);
    }
    else
    {
        compressed_0 = _S756;
    }
    return compressed_0;
}

uint taakit_depthToNearnessBits_0(uint _S761, KernelContext_0 thread* kernelContext_31)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S761))) * kernelContext_31->constants_0->depthToNearness_0.x + kernelContext_31->constants_0->depthToNearness_0.y)));
    uint _S762;
    if(((_S761 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S762 = 0U;
    }
    else
    {
        _S762 = nearness_3;
    }
    return _S762;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S763, int2 _S764, uint4 _S765, uint _S766, KernelContext_0 thread* kernelContext_32)
{
    thread taakit_Texel_0 made_0;
    float4 _S767 = taakit_compressBits_0(taakit_has_0(_S763, 32U), _S765, kernelContext_32);
    (&made_0)->color_1 = half4(_S767);
    uint _S768 = taakit_depthToNearnessBits_0(_S766, kernelContext_32);
    (&made_0)->depthKey_0 = (_S768 & 4294966272U) | uint(_S764.x + int(32) * _S764.y);
    return made_0;
}

Tile_0 loadTile_0(int2 corner_4, int thread_1, KernelContext_0 thread* kernelContext_33)
{
    bool _S769;
    int _S770;
    bool _S771;
    int _S772;
    bool _S773;
    int _S774;
    bool _S775;
    if(sharesAxes_0())
    {
        bool _S776 = thread_1 < int(16);
        if(_S776)
        {
            taakit_Footprint_0 _S777 = taakit_locate_0(features_2, kernelContext_33->rateMap_0, corner_4 + int2(thread_1) , kernelContext_33);
            (*kernelContext_33->tileAxes_0)[thread_1] = float4(_S777.screen_0.x, _S777.size_0.x, float(_S777.centre_0.x), _S777.offset_0.x);
            if(_S776)
            {
                (*kernelContext_33->tileAxes_0)[int(16) + thread_1] = float4(_S777.screen_0.y, _S777.size_0.y, float(_S777.centre_0.y), _S777.offset_0.y);
            }
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
    }
    int2 _S778 = int2(int(0)) ;
    taakit_Footprint_0 _S779 = locateInGroup_0(corner_4, _S778, kernelContext_33);
    int2 _S780 = int2(int(2)) ;
    thread Tile_0 tile_0 = Tile_x24init_0(_S779.centre_0 - int2(int(1)) , int2(int(16), int(16)) + _S780, _S778);
    int2 _S781 = taakit_clampToInput_0((&tile_0)->first_2, kernelContext_33);
    (&tile_0)->corner_1 = _S781;
    if(taakit_has_0(features_2, 3U))
    {
        taakit_Footprint_0 _S782 = locateInGroup_0(corner_4, (&tile_0)->extent_0 - int2(int(3)) , kernelContext_33);
        int2 _S783 = _S782.centre_0 + _S780 - (&tile_0)->first_2;
        int2 _S784 = (&tile_0)->extent_0;
        int _S785;
        if(taakit_has_0(features_2, 2U))
        {
            _S785 = int(4);
        }
        else
        {
   )msl" R"msl(         _S785 = int(0);
        }
        (&tile_0)->extent_0 = min(_S783, _S784 + int2(_S785) );
    }
    int _S786 = (&tile_0)->extent_0.x * (&tile_0)->extent_0.y;
    int _S787 = int(6.5536e+04f / float((&tile_0)->extent_0.x)) + int(2);
    uint _S788 = touchLaterReads_0(corner_4, (&tile_0)->corner_1, thread_1, kernelContext_33);
    thread array<int2, int(4)> places_0;
    places_0[int(0)] = _S778;
    places_0[int(1)] = _S778;
    places_0[int(2)] = _S778;
    places_0[int(3)] = _S778;
    uint4 _S789 = uint4(0U) ;
    thread array<uint4, int(4)> colors_3;
    colors_3[int(0)] = _S789;
    colors_3[int(1)] = _S789;
    colors_3[int(2)] = _S789;
    colors_3[int(3)] = _S789;
    thread array<uint, int(4)> depths_0;
    depths_0[int(0)] = 0U;
    depths_0[int(1)] = 0U;
    depths_0[int(2)] = 0U;
    depths_0[int(3)] = 0U;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S790 = thread_1 >= _S786;
                _S769 = _S790;
                if(_S790)
                {
                    break;
                }
                int row_0 = (thread_1 * _S787) >> 16U;
                int2 _S791 = taakit_clampToInput_0((&tile_0)->first_2 + int2(thread_1 - row_0 * (&tile_0)->extent_0.x, row_0), kernelContext_33);
                places_0[int(0)] = _S791 - (&tile_0)->corner_1;
                int3 _S792 = int3(_S791 + kernelContext_33->constants_0->colorOrigin_0, int(0));
                colors_3[int(0)] = (as_type<uint4>((((kernelContext_33->color_0).read(vec<uint,2>(((_S792)).xy), uint(((_S792)).z))))));
                int3 _S793 = int3(_S791 + kernelContext_33->constants_0->depthOrigin_0, int(0));
                depths_0[int(0)] = (as_type<uint>((((kernelContext_33->depth_0).read(vec<uint,2>(((_S793)).xy), uint(((_S793)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_2 = thread_1 + int(128);
                _S770 = at_2;
                bool _S794 = at_2 >= _S786;
                _S771 = _S794;
                if(_S794)
                {
                    break;
                }
                int row_1 = (at_2 * _S787) >> 16U;
                int2 _S795 = taakit_clampToInput_0((&tile_0)->first_2 + int2(at_2 - row_1 * (&tile_0)->extent_0.x, row_1), kernelContext_33);
                places_0[int(1)] = _S795 - (&tile_0)->corner_1;
                int3 _S796 = int3(_S795 + kernelContext_33->constants_0->colorOrigin_0, int(0));
                colors_3[int(1)] = (as_type<uint4>((((kernelContext_33->color_0).read(vec<uint,2>(((_S796)).xy), uint(((_S796)).z))))));
                int3 _S797 = int3(_S795 + kernelContext_33->constants_0->depthOrigin_0, int(0));
                depths_0[int(1)] = (as_type<uint>((((kernelContext_33->depth_0).read(vec<uint,2>(((_S797)).xy), uint(((_S797)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_3 = thread_1 + int(256);
                _S772 = at_3;
                bool _S798 = at_3 >= _S786;
                _S773 = _S798;
                if(_S798)
                {
                    break;
                }
                int row_2 = (at_3 * _S787) >> 16U;
                int2 _S799 = taakit_clampToInput_0((&tile_0)->first_2 + int2(at_3 - row_2 * (&tile_0)->extent_0.x, row_2), kernelContext_33);
                places_0[int(2)] = _S799 - (&tile_0)->corner_1;
                int3 _S800 = int3(_S799 + kernelContext_33->constants_0->colorOrigin_0, int(0));
                colors_3[int(2)] = (as_type<uint4>((((kernelContext_33->color_0).read(vec<uint,2>(((_S800)).xy), uint(((_S800)).z))))));
                int3 _S801 = int3(_S799 + kernelContext_33->constants_0->depthOrigin_0, int(0));
                depths_0[int(2)] = (as_type<uint>((((kernelContext_33->depth_0).read(vec<uint,2>(((_S801)).xy), uint(((_S801)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_4 = thread_1 + int(384);
                _S774 = at_4;
                bool _S802 = at_4 >= _S786;
                _S775 = _S802;
                if(_S802)
                {
                    break;
                }
                int row_3 = (at_4 * _S787) >> 16U;
                int2 _S803 = taakit_clampToInput_0((&tile_0)->first_2 + int2(at_4 - row_3 * (&tile_0)->extent_0.x, row_3), kernelContext_33);
                places_0[int(3)] = _S803 - (&tile_0)->corner_1;
                int3 _S804 = int3(_S803 + kernelContext_33->constants_0->colorOrigin_0, int(0));
                colors_3[int(3)] = (as_type<uint4>((((kernelContext_33->color_0).read(vec<uint,2>(((_S804)).xy), uint(((_S804)).z))))));
                int3 _S805 = int3(_S803 + kernelContext_33->constants_0->depthOrigin_0, int(0));
                depths_0[int(3)] = (as_type<uint>((((kernelContext_33->depth_0).read(vec<uint,2>(((_S805)).xy), uint(((_S805)).z)).x))));
                break;
            }
            break;
        }
        break;
    }
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                if(_S769)
                {
                    break;
                }
                taakit_Texel_0 _S806 = taakit_makeTexel_0(features_2, places_0[int(0)], colors_3[int(0)], depths_0[int(0)], kernelContext_33);
                (*kernelContext_33->tileColor_0)[thread_1] = _S806.color_1;
                (*kernelContext_33->tileDepthKey_0)[thread_1] = _S806.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S771)
                {
                    break;
                }
                taakit_Texel_0 _S807 = taakit_makeTexel_0(features_2, places_0[int(1)], colors_3[int(1)], depths_0[int(1)], kernelContext_33);
                (*kernelContext_33->tileColor_0)[_S770] = _S807.color_1;
                (*kernelContext_33->tileDepthKey_0)[_S770] = _S807.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S773)
                {
                    break;
                }
                taakit_Texel_0 _S808 = taakit_makeTexel_0(features_2, places_0[int(2)], colors_3[int(2)], depths_0[int(2)], kernelContext_33);
                (*kernelContext_33->tileColor_0)[_S772] = _S808.color_1;
                (*kernelContext_33->tileDepthKey_0)[_S772] = _S808.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S775)
                {
                    break;
                }
                taakit_Texel_0 _S809 = taakit_makeTexel_0(features_2, places_0[int(3)], colors_3[int(3)], depths_0[int(3)], kernelContext_33);
                (*kernelContext_33->tileColor_0)[_S774] = _S809.color_1;
                (*kernelContext_33->tileDepthKey_0)[_S774] = _S809.depthKey_0;
                break;
            }
            break;
        }
        break;
    }
    if(_S788 == 2143363909U)
    {
        (*kernelContext_33->tileDepthKey_0)[int(484)] = _S788;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    return tile_0;
}

int2 localTexel_0(uint thread_2, int index_3)
{
    return int2(int((thread_2 & 7U) | ((thread_2 >> 2U) & 8U)), int(((thread_2 >> 3U) & 3U) | ((thread_2 >> 4U) & 4U)) + index_3 * int(8));
}

TileSamples_0 TileSamples_x24init_0(const array<int, int(2)> thread* starts_1, int stride_1, int2 first_4)
{
    thread TileSamples_0 _S810;
    (&_S810)->starts_0 = *starts_1;
    (&_S810)->stride_0 = stride_1;
    (&_S810)->first_0 = first_4;
    return _S810;
}

TileSamples_0 Tile_samplesAt_0(const Tile_0 thread* this_3, const array<taakit_Footprint_0, int(2)> thread* footprints_2)
{
    int2 _S811 = this_3->extent_0;
    int _S812 = this_3->extent_0.x;
    thread array<int, int(2)> _S813;
    _S813[int(0)] = int(0);
    _S813[int(1)] = int(0);
    TileSamples_0 _S814 = TileSamples_x24init_0(&_S813, _S812, this_3->corner_1);
    thread TileSamples_0 samples_5 = _S814;
    int2 _S815 = int2(int(1)) ;
    int2 _S816 = this_3->first_2;
    int2 place_0 = (&(*footprints_2)[int(0)])->centre_0 - _S815 - this_3->first_2;
    bool _S817 = taakit_has_0(features_2, 3U);
    int2 place_1;
    if(_S817)
    {
        place_1 = clamp(place_0, int2(int(0)) , _S811 - int2(int(3)) );
    }
    else
    {
        place_1 = place_0;
    }
    (&samples_5)->starts_0[int(0)] = place_1.y * _S812 + place_1.x;
    int2 place_2 = (&(*footprints_2)[int(1)])->centre_0 - _S815 - _S816;
    if(_S817)
    {
        place_1 = clamp(place_2, int2(int(0)) , _S811 - int2(int(3)) );
    }
    else
    {
        place_1 = place_2;
    }
    (&samples_5)->starts_0[int(1)] = place_1.y * _S812 + place_1.x;
    return samples_5;
}

bool inOutput_0(int2 texel_3, KernelContext_0 thread* kernelContext_34)
{
    bool _S818;
    if((texel_3.x) < (kernelContext_34->constants_0->outputSize_0.x))
    {
        _S818 = (texel_3.y) < (kernelContext_34->constants_0->outputSize_0.y);
    }
    else
    {
        _S818 = false;
    }
    return _S818;
}

void store_0(int2 texel_4, const taakit_Resolved_0 thread* resolved_2, KernelContext_0 thread* kernelContext_35)
{
    bool _S819 = inOutput_0(texel_4, kernelContext_35);
    if(!_S819)
    {
        return;
    }
    if(!taakit_has_0(features_2, 128U))
    {
        kernelContext_35->output_0.write(resolved_2->output_1,uint2(texel_4 + kernelContext_35->constants_0->outputOrigin_0));
    }
    uint2 _S820 = uint2(texel_4);
    kernelContext_35->nextColor_0.write(resolved_2->color_4,_S820);
    kernelContext_35->nextMoments_0.write(resolved_2->moments_0,_S820);
    kernelContext_35->nextSurface_0.write(resolved_2->surface_0,_S820);
    return;
}

[[kernel]] void computeMain(uint3 sv_groupthreadid_0 [[thread_position_in_threadgroup]], uint3 group_1 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> historySurface_1 [[texture(6)]], texture2d<float, access::sample> color_11 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], texture2d<float, access::sample> reactive_3 [[texture(3)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_1 [[sampler(0)]], texture2d<float, access::write> output_2 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]], texture2d<float, access::write> nextMoments_1 [[texture(9)]], texture2d<float, access::write> nextSurface_1 [[texture(10)]])
{
    thread KernelContext_0 kernelContext_36;
    (&kernelContext_36)->constants_0 = constants_1;
    (&kernelContext_36)->rateMap_0 = rateMap_1;
    (&kernelContext_36)->historyColor_0 = historyColor_1;
    (&kernelContext_36)->historyMoments_0 = historyMoments_1;
    (&kernelContext_36)->velocity_0 = velocity_1;
    (&kernelContext_36)->historySurface_0 = historySurface_1;
    (&kernelContext_36)->color_0 = color_11;
    (&kernelContext_36)->depth_0 = depth_2;
    (&kernelContext_36)->reactive_0 = reactive_3;
    (&kernelContext_36)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_36)->linearSampler_0 = linearSampler_1;
    (&kernelContext_36)->output_0 = output_2;
    (&kernelContext_36)->nextColor_0 = nextColor_1;
    (&kernelContext_36)->nextMoments_0 = nextMoments_1;
    (&kernelContext_36)->nextSurface_0 = nextSurface_1;
    threadgroup array<float4, int(32)> tileAxes_1;
    (&kernelContext_36)->tileAxes_0 = &tileAxes_1;
    threadgroup array<half4, int(484)> tileColor_1;
    (&kernelContext_36)->tileColor_0 = &tileColor_1;
    threadgroup array<uint, int(485)> tileDepthKey_1;
    (&kernelContext_36)->tileDepthKey_0 = &tileDepthKey_1;
    uint sv_groupindex_0 = (sv_groupthreadid_0[int(2)] * 8U + sv_groupthreadid_0[int(1)]) * 16U + sv_groupthreadid_0[int(0)];
    int2 corner_5 = cornerOf_0(group_1.xy);
    Tile_0 _S821 = loadTile_0(corner_5, int(sv_groupindex_0 % 128U), &kernelContext_36);
    thread array<taakit_Footprint_0, int(2)> footprints_3;
    int2 _S822 = localTexel_0(sv_groupindex_0, int(0));
    taakit_Footprint_0 _S823 = locateInGroup_0(corner_5, _S822, &kernelContext_36);
    footprints_3[int(0)] = _S823;
    int2 _S824 = localTexel_0(sv_groupindex_0, int(1));
    taakit_Footprint_0 _S825 = locateInGroup_0(corner_5, _S824, &kernelContext_36);
    footprints_3[int(1)] = _S825;
    thread Tile_0 _S826 = _S821;
    thread array<taakit_Footprint_0, int(2)> _S827 = footprints_3;
    TileSamples_0 _S828 = Tile_samplesAt_0(&_S826, &_S827);
    thread TileSamples_0 _S829 = _S828;
    thread array<taakit_Footprint_0, int(2)> _S830 = footprints_3;
    thread array<taakit_Resolved_0, int(2)> resolved_3;
    resolveSamples_0(&_S829, &_S830, &resolved_3, &kernelContext_36);
    int2 _S831 = corner_5 + _S822;
    thread taakit_Resolved_0 _S832 = resolved_3[int(0)];
    store_0(_S831, &_S832, &kernelContext_36);
    int2 _S833 = corner_5 + _S824;
    thread taakit_Resolved_0 _S834 = resolved_3[int(1)];
    store_0(_S833, &_S834, &kernelContext_36);
    return;
}

)msl";

inline constexpr const char* mslFastFoveatedCompute = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct taakit_Real4_0
{
    half2 x_0;
    half2 y_0;
    half2 z_0;
    half2 w_0;
};

struct TileSamples_0
{
    array<int, int(2)> starts_0;
    int stride_0;
    int2 first_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 nearnessOfInfinity_0;
    float4 toScreenX_0;
    float4 toScreenY_0;
    float4 toPhysicalX_0;
    float4 toPhysicalY_0;
    float4 toPreviousPhysicalX_0;
    float4 toPreviousPhysicalY_0;
    int2 lastInput_0;
    int2 outputSize_0;
    int2 colorOrigin_0;
    int2 depthOrigin_0;
    int2 velocityOrigin_0;
    int2 reactiveOrigin_0;
    int2 outputOrigin_0;
    int2 historyOrigin_0;
    int2 sampledDepthOrigin_0;
    int2 sampledVelocityOrigin_0;
    int2 jitterWhole_0;
    float2 jitter_0;
    float2 inputPerOutput_0;
    float2 outputPerInput_0;
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 firstHistory_0;
    float2 lastHistory_0;
    float2 beside_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float workingScale_0;
    float workingUnscale_0;
    float toneScale_0;
    float historyUnscale_0;
    float historyExposure_0;
    float historyLength_0;
    float leastShare_0;
    float leastClip_0;
    float strictness_0;
    float upscale_0;
    float cycle_0;
    float multisampled_0;
    float sharpness_0;
    float dither_0;
    uint exposureChanged_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> historyColor_0;
    texture2d<float, access::sample> historyMoments_0;
    texture2d<float, access::sample> velocity_0;
    texture2d<float, access::sample> color_0;
    texture2d<float, access::sample> depth_0;
    texture2d<float, access::sample> reactive_0;
    packed_float4 device* previousRateMap_0;
    sampler linearSampler_0;
    texture2d<float, access::write> output_0;
    texture2d<float, access::write> nextColor_0;
    texture2d<float, access::write> nextMoments_0;
    array<float4, int(32)> threadgroup* tileAxes_0;
    array<half4, int(484)> threadgroup* tileColor_0;
    array<uint, int(485)> threadgroup* tileDepthKey_0;
};

taakit_Real4_0 taakit_Real4_x24init_0(half2 x_1, half2 y_1, half2 z_1, half2 w_1)
{
    thread taakit_Real4_0 _S1;
    (&_S1)->x_0 = x_1;
    (&_S1)->y_0 = y_1;
    (&_S1)->z_0 = z_1;
    (&_S1)->w_0 = w_1;
    return _S1;
}

struct taakit_Texel_0
{
    half4 color_1;
    uint depthKey_0;
};

taakit_Texel_0 taakit_Texel_x24init_0(half4 color_2, uint depthKey_1)
{
    thread taakit_Texel_0 _S2;
    (&_S2)->color_1 = color_2;
    (&_S2)->depthKey_0 = depthKey_1;
    return _S2;
}

taakit_Texel_0 TileSamples_texel_0(const TileSamples_0 thread* this_0, int lane_0, int index_0, KernelContext_0 thread* kernelContext_0)
{
    int at_0 = this_0->starts_0[lane_0] + index_0 / int(3) * this_0->stride_0 + index_0 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_0->tileColor_0)[at_0], (*kernelContext_0->tileDepthKey_0)[at_0]);
}

taakit_Real4_0 taakit_colorAt_0(const TileSamples_0 thread* samples_1, int index_1, KernelContext_0 thread* kernelContext_1)
{
    half2 _S3 = half2(0.0h) ;
    thread taakit_Real4_0 color_3 = taakit_Real4_x24init_0(_S3, _S3, _S3, _S3);
    taakit_Texel_0 _S4 = TileSamples_texel_0(samples_1, int(0), index_1, kernelContext_1);
    (&color_3)->x_0.x = _S4.color_1.x;
    (&color_3)->y_0.x = _S4.color_1.y;
    (&color_3)->z_0.x = _S4.color_1.z;
    (&color_3)->w_0.x = _S4.color_1.w;
    taakit_Texel_0 _S5 = TileSamples_texel_0(samples_1, int(1), index_1, kernelContext_1);
    (&color_3)->x_0.y = _S5.color_1.x;
    (&color_3)->y_0.y = _S5.color_1.y;
    (&color_3)->z_0.y = _S5.color_1.z;
    (&color_3)->w_0.y = _S5.color_1.w;
    return color_3;
}

taakit_Texel_0 TileSamples_texel_1(const TileSamples_0 thread* this_1, int lane_1, int index_2, KernelContext_0 thread* kernelContext_2)
{
    int at_1 = this_1->starts_0[lane_1] + index_2 / int(3) * this_1->stride_0 + index_2 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_2->tileColor_0)[at_1], (*kernelContext_2->tileDepthKey_0)[at_1]);
}

bool taakit_isCorner_0(int index_3)
{
    bool _S6;
    if((index_3 % int(2)) == int(0))
    {
        _S6 = index_3 != int(4);
    }
    else
    {
        _S6 = false;
    }
    return _S6;
}

uint2 taakit_depthRange_0(const TileSamples_0 thread* samples_2, int lane_2, KernelContext_0 thread* kernelContext_3)
{
    taakit_Texel_0 _S7 = TileSamples_texel_1(samples_2, lane_2, int(4), kernelContext_3);
    uint2 _S8 = uint2(_S7.depthKey_0) ;
    taakit_Texel_0 _S9 = TileSamples_texel_1(samples_2, lane_2, int(0), kernelContext_3);
    uint2 range_0;
    if(!taakit_isCorner_0(int(0)))
    {
        range_0 = uint2(max(_S8.x, _S9.depthKey_0), min(_S8.y, _S9.depthKey_0));
    }
    else
    {
        range_0 = _S8;
    }
    taakit_Texel_0 _S10 = TileSamples_texel_1(samples_2, lane_2, int(1), kernelContext_3);
    if(!taakit_isCorner_0(int(1)))
    {
        range_0 = uint2(max(range_0.x, _S10.depthKey_0), min(range_0.y, _S10.depthKey_0));
    }
    taakit_Texel_0 _S11 = TileSamples_texel_1(samples_2, lane_2, int(2), kernelContext_3);
    if(!taakit_isCorner_0(int(2)))
    {
        range_0 = uint2(max(range_0.x, _S11.depthKey_0), min(range_0.y, _S11.depthKey_0));
    }
    taakit_Texel_0 _S12 = TileSamples_texel_1(samples_2, lane_2, int(3), kernelContext_3);
    if(!taakit_isCorner_0(int(3)))
    {
        range_0 = uint2(max(range_0.x, _S12.depthKey_0), min(range_0.y, _S12.depthKey_0));
    }
    taakit_Texel_0 _S13 = TileSamples_texel_1(samples_2, lane_2, int(4), kernelContext_3);
    if(!taakit_isCorner_0(int(4)))
    {
        range_0 = uint2(max(range_0.x, _S13.depthKey_0), min(range_0.y, _S13.depthKey_0));
    }
    taakit_Texel_0 _S14 = TileSamples_texel_1(samples_2, lane_2, int(5), kernelContext_3);
    if(!taakit_isCorner_0(int(5)))
    {
        range_0 = uint2(max(range_0.x, _S14.depthKey_0), min(range_0.y, _S14.depthKey_0));
    }
    taakit_Texel_0 _S15 = TileSamples_texel_1(samples_2, lane_2, int(6), kernelContext_3);
    if(!taakit_isCorner_0(int(6)))
    {
        range_0 = uint2(max(range_0.x, _S15.depthKey_0), min(range_0.y, _S15.depthKey_0));
    }
    taakit_Texel_0 _S16 = TileSamples_texel_1(samples_2, lane_2, int(7), kernelContext_3);
    if(!taakit_isCorner_0(int(7)))
    {
        range_0 = uint2(max(range_0.x, _S16.depthKey_0), min(range_0.y, _S16.depthKey_0));
    }
    taakit_Texel_0 _S17 = TileSamples_texel_1(samples_2, lane_2, int(8), kernelContext_3);
    if(!taakit_isCorner_0(int(8)))
    {
        range_0 = uint2(max(range_0.x, _S17.depthKey_0), min(range_0.y, _S17.depthKey_0));
    }
    uint _S18 = range_0.x;
    uint _S19;
    if(_S18 <= (_S7.depthKey_0 + 8192U))
    {
        _S19 = _S7.depthKey_0;
    }
    else
    {
        _S19 = _S18;
    }
    return uint2(_S19, range_0.y);
}

struct taakit_SampledColors_0
{
    array<taakit_Real4_0, int(9)> colors_0;
    half2 offsetX_0;
    half2 offsetY_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_0;
    float2 offset_0;
};

taakit_SampledColors_0 taakit_SampledColors_x24init_0(const array<taakit_Real4_0, int(9)> thread* colors_1, half2 offsetX_1, half2 offsetY_1)
{
    thread taakit_SampledColors_0 _S20;
    (&_S20)->colors_0 = *colors_1;
    (&_S20)->offsetX_0 = offsetX_1;
    (&_S20)->offsetY_0 = offsetY_1;
    return _S20;
}

taakit_SampledColors_0 taakit_sampledColors_0(const TileSamples_0 thread* samples_3, const array<taakit_Footprint_0, int(2)> thread* footprints_0, KernelContext_0 thread* kernelContext_4)
{
    half2 _S21 = half2(0.0h) ;
    taakit_Real4_0 _S22 = { _S21, _S21, _S21, _S21 };
    thread array<taakit_Real4_0, int(9)> _S23;
    _S23[int(0)] = _S22;
    _S23[int(1)] = _S22;
    _S23[int(2)] = _S22;
    _S23[int(3)] = _S22;
    _S23[int(4)] = _S22;
    _S23[int(5)] = _S22;
    _S23[int(6)] = _S22;
    _S23[int(7)] = _S22;
    _S23[int(8)] = _S22;
    taakit_SampledColors_0 _S24 = taakit_SampledColors_x24init_0(&_S23, _S21, _S21);
    thread taakit_SampledColors_0 sampled_0 = _S24;
    taakit_Real4_0 _S25 = taakit_colorAt_0(samples_3, int(0), kernelContext_4);
    (&sampled_0)->colors_0[int(0)] = _S25;
    taakit_Real4_0 _S26 = taakit_colorAt_0(samples_3, int(1), kernelContext_4);
    (&sampled_0)->colors_0[int(1)] = _S26;
    taakit_Real4_0 _S27 = taakit_colorAt_0(samples_3, int(2), kernelContext_4);
    (&sampled_0)->colors_0[int(2)] = _S27;
    taakit_Real4_0 _S28 = taakit_colorAt_0(samples_3, int(3), kernelContext_4);
    (&sampled_0)->colors_0[int(3)] = _S28;
    taakit_Real4_0 _S29 = taakit_colorAt_0(samples_3, int(4), kernelContext_4);
    (&sampled_0)->colors_0[int(4)] = _S29;
    taakit_Real4_0 _S30 = taakit_colorAt_0(samples_3, int(5), kernelContext_4);
    (&sampled_0)->colors_0[int(5)] = _S30;
    taakit_Real4_0 _S31 = taakit_colorAt_0(samples_3, int(6), kernelContext_4);
    (&sampled_0)->colors_0[int(6)] = _S31;
    taakit_Real4_0 _S32 = taakit_colorAt_0(samples_3, int(7), kernelContext_4);
    (&sampled_0)->colors_0[int(7)] = _S32;
    taakit_Real4_0 _S33 = taakit_colorAt_0(samples_3, int(8), kernelContext_4);
    (&sampled_0)->colors_0[int(8)] = _S33;
    (&sampled_0)->offsetX_0.x = half((&(*footprints_0)[int(0)])->offset_0.x);
    (&sampled_0)->offsetY_0.x = half((&(*footprints_0)[int(0)])->offset_0.y);
    (&sampled_0)->offsetX_0.y = half((&(*footprints_0)[int(1)])->offset_0.x);
    (&sampled_0)->offsetY_0.y = half((&(*footprints_0)[int(1)])->offset_0.y);
    return sampled_0;
}

struct taakit_Resolved_0
{
    float4 output_1;
    float4 color_4;
    float4 moments_0;
    float4 surface_0;
    float depth_1;
};

struct taakit_Filters_0
{
    half2 meanWidth_0;
    half2 meanGrowth_0;
    half2 sharpSlope_0;
    half2 sharpCurve_0;
    half2 curvature_0;
    half2 blurWidth_0;
    half2 blurGrowth_0;
};

taakit_Filters_0 taakit_Filters_x24init_0(half2 meanWidth_1, half2 meanGrowth_1, half2 sharpSlope_1, half2 sharpCurve_1, half2 curvature_1, half2 blurWidth_1, half2 blurGrowth_1)
{
    thread taakit_Filters_0 _S34;
    (&_S34)->meanWidth_0 = meanWidth_1;
    (&_S34)->meanGrowth_0 = meanGrowth_1;
    (&_S34)->sharpSlope_0 = sharpSlope_1;
    (&_S34)->sharpCurve_0 = sharpCurve_1;
    (&_S34)->curvature_0 = curvature_1;
    (&_S34)->blurWidth_0 = blurWidth_1;
    (&_S34)->blurGrowth_0 = blurGrowth_1;
    return _S34;
}

taakit_Filters_0 taakit_FastNetwork_filters_0()
{
    return taakit_Filters_x24init_0(half2(0.450439453125h) , half2(0.49951171875h) , half2(0.39990234375h) , half2(0.60009765625h) , half2(0.70068359375h) , half2(0.3994140625h) , half2(0.300048828125h) );
}

struct taakit_Surface_0
{
    half2 level_0;
    half2 speed_0;
    half2 checkpoint_0;
    half2 mismatch_0;
};

struct taakit_Geometry_0
{
    half2 offsetX_2;
    half2 offsetY_2;
    half2 blurX_0;
    half2 blurY_0;
    half2 speed_1;
    half2 slip_0;
    half2 level_1;
    half2 edge_0;
    half2 keep_0;
    half2 distrust_0;
    taakit_Surface_0 stored_0;
    array<float2, int(2)> motion_0;
    array<float2, int(2)> position_0;
    array<uint, int(2)> centreDepth_0;
    array<uint, int(2)> nearestDepth_0;
};

struct taakit_Moments_0
{
    half2 uncertainty_0;
    half2 translucency_0;
    half2 memory0_0;
    half2 memory1_0;
};

struct taakit_History_0
{
    taakit_Real4_0 color_5;
    array<taakit_Real4_0, int(4)> steps_0;
    taakit_Moments_0 moments_1;
    taakit_Moments_0 beside_1;
};

taakit_Surface_0 taakit_Surface_x24init_0(half2 level_2, half2 speed_2, half2 checkpoint_1, half2 mismatch_1)
{
    thread taakit_Surface_0 _S35;
    (&_S35)->level_0 = level_2;
    (&_S35)->speed_0 = speed_2;
    (&_S35)->checkpoint_0 = checkpoint_1;
    (&_S35)->mismatch_0 = mismatch_1;
    return _S35;
}

taakit_Geometry_0 taakit_Geometry_x24init_0(half2 offsetX_3, half2 offsetY_3, half2 blurX_1, half2 blurY_1, half2 speed_3, half2 slip_1, half2 level_3, half2 edge_1, half2 keep_1, half2 distrust_1, const taakit_Surface_0 thread* stored_1, const array<float2, int(2)> thread* motion_1, const array<float2, int(2)> thread* position_1, const array<uint, int(2)> thread* centreDepth_1, const array<uint, int(2)> thread* nearestDepth_1)
{
    thread taakit_Geometry_0 _S36;
    (&_S36)->offsetX_2 = offsetX_3;
    (&_S36)->offsetY_2 = offsetY_3;
    (&_S36)->blurX_0 = blurX_1;
    (&_S36)->blurY_0 = blurY_1;
    (&_S36)->speed_1 = speed_3;
    (&_S36)->slip_0 = slip_1;
    (&_S36)->level_1 = level_3;
    (&_S36)->edge_0 = edge_1;
    (&_S36)->keep_0 = keep_1;
    (&_S36)->distrust_0 = distrust_1;
    (&_S36)->stored_0 = *stored_1;
    (&_S36)->motion_0 = *motion_1;
    (&_S36)->position_0 = *position_1;
    (&_S36)->centreDepth_0 = *centreDepth_1;
    (&_S36)->nearestDepth_0 = *nearestDepth_1;
    return _S36;
}

int2 TileSamples_corner_0(const TileSamples_0 thread* this_2)
{
    return this_2->first_0;
}

float taakit_nearnessOf_0(uint depthKey_2)
{
    return (as_type<float>((depthKey_2 & 4294966272U)));
}

float4 taakit_pointAt_0(float2 _S37, float _S38, KernelContext_0 thread* kernelContext_5)
{
    float _S39;
    if(_S38 == 0.0f)
    {
        _S39 = dot(kernelContext_5->constants_0->nearnessOfInfinity_0.xyw, float3(_S37, 1.0f));
    }
    else
    {
        _S39 = _S38;
    }
    return float4(_S37, _S39, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S40, float _S41, KernelContext_0 thread* kernelContext_6)
{
    float4 _S42 = taakit_pointAt_0(_S40, _S41, kernelContext_6);
    float change_0 = dot(kernelContext_6->constants_0->motionW_0, _S42);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_6->constants_0->motionX_0, _S42), dot(kernelContext_6->constants_0->motionY_0, _S42)) - _S40 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

int2 taakit_placeOf_0(uint depthKey_3)
{
    return int2(int(depthKey_3 & 31U), int((depthKey_3 >> 5U) & 31U));
}

float2 taakit_findMotion_0(uint _S43, texture2d<float, access::sample> _S44, float2 _S45, int2 _S46, uint _S47, KernelContext_0 thread* kernelContext_7)
{
    float nearness_0 = taakit_nearnessOf_0(_S47);
    float2 _S48 = taakit_cameraMotion_0(_S45, nearness_0, kernelContext_7);
    if(!taakit_has_0(_S43, 4U))
    {
        return _S48;
    }
    int3 _S49 = int3(_S46 + kernelContext_7->constants_0->velocityOrigin_0 + taakit_placeOf_0(_S47), int(0));
    uint2 bits_0 = (as_type<uint2>((((_S44).read(vec<uint,2>(((_S49)).xy), uint(((_S49)).z)).xy))));
    float2 scaled_0 = (as_type<float2>((min((as_type<uint2>((min((as_type<int2>((bits_0))), int2((as_type<int>((1.0e+09f)))) )))), uint2((as_type<uint>((-1.0e+09f)))) )))) * kernelContext_7->constants_0->velocityScale_0;
    float2 written_0 = scaled_0 + kernelContext_7->constants_0->velocityBias_0;
    if(!taakit_has_0(_S43, 8U))
    {
        return written_0;
    }
    uint _S50 = bits_0.x;
    bool sentinel_0;
    if((_S50 & 2147483647U) < 2139095040U)
    {
        sentinel_0 = (abs((as_type<float>((_S50))) / kernelContext_7->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return select(select(written_0, _S48, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_7->constants_0->velocityCoverage_0) == 1U)) ), _S48 + scaled_0, bool2(((kernelContext_7->constants_0->velocityCoverage_0) == 3U)) );
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S51;
    if((as_type<uint>((abs()msl" R"msl(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S51 = float2(1.0e+06f) ;
    }
    else
    {
        _S51 = motion_2;
    }
    return _S51;
}

struct taakit_Source_0
{
    float2 position_2;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_3;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_2, float4 y_2, float2 position_4)
{
    float2 cell_0 = clamp(position_4 * float2(x_2.x, y_2.x), float2(0.0f) , float2(x_2.y, y_2.y));
    float4 _S52 = float4(*(table_0+uint(floor(cell_0.x) + x_2.z))) ;
    float4 _S53 = float4(*(table_0+uint(floor(cell_0.y) + y_2.z))) ;
    float2 beyond_0 = position_4 - float2(_S52.x, _S53.x);
    thread taakit_Mapped_0 mapped_0;
    float _S54;
    if((beyond_0.x) < 0.0f)
    {
        _S54 = _S52.z;
    }
    else
    {
        _S54 = _S52.w;
    }
    float _S55;
    if((beyond_0.y) < 0.0f)
    {
        _S55 = _S53.z;
    }
    else
    {
        _S55 = _S53.w;
    }
    float2 _S56 = float2(_S54, _S55);
    (&mapped_0)->slope_0 = _S56;
    (&mapped_0)->position_3 = float2(_S52.y, _S53.y) + beyond_0 * _S56;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S57, packed_float4 device* _S58, const taakit_Footprint_0 thread* _S59, float2 _S60, KernelContext_0 thread* kernelContext_8)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_2 = _S59->screen_0 + _S60;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S57, 2U))
    {
        taakit_Mapped_0 _S61 = taakit_mapThrough_0(_S58, kernelContext_8->constants_0->toPreviousPhysicalX_0, kernelContext_8->constants_0->toPreviousPhysicalY_0, (&source_0)->position_2 * kernelContext_8->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S61.slope_0 * kernelContext_8->constants_0->screenToPreviousScreen_0 * _S59->size_0;
        (&source_0)->position_2 = _S61.position_3;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_2))) < (as_type<uint2>((kernelContext_8->constants_0->previousSize_0))));
    return source_0;
}

float2 taakit_clampToHistory_0(float2 _S62, KernelContext_0 thread* kernelContext_9)
{
    return clamp(_S62, kernelContext_9->constants_0->firstHistory_0, kernelContext_9->constants_0->lastHistory_0);
}

float4 taakit_tap_0(texture2d<float, access::sample> _S63, texture2d<float, access::sample> _S64, texture2d<float, access::sample> _S65, texture2d<float, access::sample> _S66, texture2d<float, access::sample> _S67, packed_float4 device* _S68, sampler _S69, texture2d<float, access::sample> _S70, float2 _S71, KernelContext_0 thread* kernelContext_10)
{
    return ((_S70).sample((_S69), (_S71 * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0), level((0.0f))));
}

uint taakit_largest_0(uint3 bits_1)
{
    return max(bits_1.x, max(bits_1.y, bits_1.z));
}

uint taakit_largest_1(uint4 bits_2)
{
    return max(taakit_largest_0(bits_2.xyz), bits_2.w);
}

float3 taakit_expandAny_0(float3 c_0)
{
    float3 low_0 = min(c_0, float3(0.8888888955116272f) );
    float3 _S72 = float3(1.0f) ;
    return (low_0 + select(float3(0.0f) , exp((c_0 - low_0) * float3(9.0f) ) - _S72, c_0 > (float3(0.8888888955116272f) ))) / (_S72 - low_0);
}

float3 taakit_compressAny_0(float3 c_1)
{
    float3 low_1 = min(c_1, float3(8.0f) );
    float3 _S73 = float3(1.0f) ;
    float3 _S74 = float3(9.0f) ;
    return low_1 / (_S73 + low_1) + select(float3(0.0f) , log((_S73 + c_1) / _S74) / _S74, c_1 > (float3(8.0f) ));
}

float3 taakit_exposureGain_0(bool _S75, float4 _S76, KernelContext_0 thread* kernelContext_11)
{
    float3 _S77 = float3(kernelContext_11->constants_0->historyUnscale_0) ;
    float3 c_2 = clamp(_S76.xyz * _S77 / float3(max(1.0f - _S76.w, 0.00100000004749745f)) , float3(9.999999960041972e-13f) , float3(4.0f) );
    float3 gain_0;
    if(_S75)
    {
        gain_0 = float3(kernelContext_11->constants_0->historyExposure_0) ;
    }
    else
    {
        gain_0 = taakit_compressAny_0(taakit_expandAny_0(c_2) * float3(kernelContext_11->constants_0->historyExposure_0) ) / c_2;
    }
    return gain_0 * _S77 * float3(kernelContext_11->constants_0->workingScale_0) ;
}

bool taakit_fetchColors_0(uint _S78, texture2d<float, access::sample> _S79, texture2d<float, access::sample> _S80, texture2d<float, access::sample> _S81, texture2d<float, access::sample> _S82, texture2d<float, access::sample> _S83, packed_float4 device* _S84, sampler _S85, float2 _S86, array<float4, int(5)> thread* _S87, KernelContext_0 thread* kernelContext_12)
{
    float2 _S88 = float2(1.0f) ;
    float2 before_0 = max(_S86 - _S88, kernelContext_12->constants_0->firstHistory_0);
    float2 after_0 = min(_S86 + _S88, kernelContext_12->constants_0->lastHistory_0);
    float _S89 = _S86.y;
    float2 _S90 = float2(before_0.x, _S89);
    float2 _S91 = float2(after_0.x, _S89);
    float _S92 = _S86.x;
    float2 _S93 = float2(_S92, before_0.y);
    float2 _S94 = float2(_S92, after_0.y);
    float2 _S95 = kernelContext_12->constants_0->historyTexel_0;
    float2 _S96 = kernelContext_12->constants_0->historyCorner_0;
    uint4 bits_3 = (as_type<uint4>((((_S81).sample((_S85), (_S86 * kernelContext_12->constants_0->historyTexel_0 + kernelContext_12->constants_0->historyCorner_0), level((0.0f)))))));
    uint4 _S97 = max(uint4(int4(int(0)) ), bits_3);
    (*_S87)[int(0)] = (as_type<float4>((bits_3)));
    uint4 bits_4 = (as_type<uint4>((((_S81).sample((_S85), (_S90 * _S95 + _S96), level((0.0f)))))));
    uint4 _S98 = max(_S97, bits_4);
    (*_S87)[int(1)] = (as_type<float4>((bits_4)));
    uint4 bits_5 = (as_type<uint4>((((_S81).sample((_S85), (_S91 * _S95 + _S96), level((0.0f)))))));
    uint4 _S99 = max(_S98, bits_5);
    (*_S87)[int(2)] = (as_type<float4>((bits_5)));
    uint4 bits_6 = (as_type<uint4>((((_S81).sample((_S85), (_S93 * _S95 + _S96), level((0.0f)))))));
    uint4 _S100 = max(_S99, bits_6);
    (*_S87)[int(3)] = (as_type<float4>((bits_6)));
    uint4 bits_7 = (as_type<uint4>((((_S81).sample((_S85), (_S94 * _S95 + _S96), level((0.0f)))))));
    uint4 most_0 = max(_S100, bits_7);
    (*_S87)[int(4)] = (as_type<float4>((bits_7)));
    bool sound_0 = (taakit_largest_1(most_0)) <= (as_type<uint>((8192.0f)));
    if(sound_0 & ((kernelContext_12->constants_0->exposureChanged_0) != 0U))
    {
        float3 _S101 = taakit_exposureGain_0(taakit_has_0(_S78, 32U), (*_S87)[int(0)], kernelContext_12);
        float3 _S102 = float3(4096.0f) ;
        (*_S87)[int(0)].xyz = min((*_S87)[int(0)].xyz * _S101, _S102);
        (*_S87)[int(1)].xyz = min((*_S87)[int(1)].xyz * _S101, _S102);
        (*_S87)[int(2)].xyz = min((*_S87)[int(2)].xyz * _S101, _S102);
        (*_S87)[int(3)].xyz = min((*_S87)[int(3)].xyz * _S101, _S102);
        (*_S87)[int(4)].xyz = min((*_S87)[int(4)].xyz * _S101, _S102);
    }
    return sound_0;
}

int2 taakit_clampToInput_0(int2 _S103, KernelContext_0 thread* kernelContext_13)
{
    return clamp(_S103, int2(int(0)) , kernelContext_13->constants_0->lastInput_0);
}

float taakit_sanitizeBits_0(uint bits_8, float limit_0)
{
    uint _S104;
    if(bits_8 > 2139095040U)
    {
        _S104 = 0U;
    }
    else
    {
        _S104 = min(bits_8, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S104)));
}

float taakit_levelOf_0(uint _S105, KernelContext_0 thread* kernelContext_14)
{
    float nearness_1 = taakit_nearnessOf_0(_S105);
    return saturate(1.0f + dot(kernelContext_14->constants_0->nearnessToLevel_0, float2(log2(nearness_1 + 1.00000000317107685e-30f), nearness_1 - 1.0f)));
}

half taakit_speedOf_0(float2 motion_3, const taakit_Footprint_0 thread* footprint_0)
{
    float2 texels_0 = abs(motion_3 / footprint_0->size_0);
    return half(saturate((texels_0.x + texels_0.y) / 16.0f));
}

taakit_Surface_0 taakit_surfaceOf_0(const taakit_Real4_0 thread* texel_0)
{
    return taakit_Surface_x24init_0(texel_0->x_0, texel_0->y_0, texel_0->z_0, texel_0->w_0);
}

taakit_Real4_0 taakit_real4_0(half2 x_3, half2 y_3, half2 z_2, half2 w_2)
{
    return taakit_Real4_x24init_0(x_3, y_3, z_2, w_2);
}

taakit_Real4_0 taakit_withEmptiness_0(const taakit_Real4_0 thread* sample_0)
{
    return taakit_real4_0(sample_0->x_0, sample_0->y_0, sample_0->z_0, saturate(- sample_0->w_0));
}

taakit_Real4_0 taakit_select_0(bool2 first_1, const taakit_Real4_0 thread* a_0, const taakit_Real4_0 thread* b_0)
{
    return taakit_real4_0(select(b_0->x_0, a_0->x_0, first_1), select(b_0->y_0, a_0->y_0, first_1), select(b_0->z_0, a_0->z_0, first_1), select(b_0->w_0, a_0->w_0, first_1));
}

taakit_Real4_0 taakit_x2D_0(const taakit_Real4_0 thread* a_1, const taakit_Real4_0 thread* b_1)
{
    return taakit_real4_0(a_1->x_0 - b_1->x_0, a_1->y_0 - b_1->y_0, a_1->z_0 - b_1->z_0, a_1->w_0 - b_1->w_0);
}

taakit_Moments_0 taakit_Moments_x24init_0(half2 uncertainty_1, half2 translucency_1, half2 memory0_1, half2 memory1_1)
{
    thread taakit_Moments_0 _S106;
    (&_S106)->uncertainty_0 = uncertainty_1;
    (&_S106)->translucency_0 = translucency_1;
    (&_S106)->memory0_0 = memory0_1;
    (&_S106)->memory1_0 = memory1_1;
    return _S106;
}

taakit_Moments_0 taakit_momentsOf_0(const taakit_Real4_0 thread* texel_1)
{
    return taakit_Moments_x24init_0(texel_1->x_0, texel_1->y_0, texel_1->z_0, texel_1->w_0);
}

taakit_History_0 taakit_History_x24init_0(const taakit_Real4_0 thread* color_6, const array<taakit_Real4_0, int(4)> thread* steps_1, const taakit_Moments_0 thread* moments_2, const taakit_Moments_0 thread* beside_2)
{
    thread taakit_History_0 _S107;
    (&_S107)->color_5 = *color_6;
    (&_S107)->steps_0 = *steps_1;
    (&_S107)->moments_1 = *moments_2;
    (&_S107)->beside_1 = *beside_2;
    return _S107;
}

taakit_History_0 taakit_reproject_0(uint _S108, texture2d<float, access::sample> _S109, texture2d<float, access::sample> _S110, texture2d<float, access::sample> _S111, texture2d<float, access::sample> _S112, texture2d<float, access::sample> _S113, packed_float4 device* _S114, sampler _S115, const TileSamples_0 thread* _S116, const array<taakit_Footprint_0, int(2)> thread* _S117, taakit_Geometry_0 thread* _S118, KernelContext_0 thread* kernelContext_15)
{
    half2 _S119 = half2(0.0h) ;
    float2 _S120 = float2(0.0f) ;
    thread taakit_Surface_0 _S121 = taakit_Surface_x24init_0(_S119, _S119, _S119, _S119);
    thread array<float2, int(2)> _S122;
    _S122[int(0)] = _S120;
    _S122[int(1)] = _S120;
    thread array<float2, int(2)> _S123;
    _S123[int(0)] = _S120;
    _S123[int(1)] = _S120;
    thread array<uint, int(2)> _S124;
    _S124[int(0)] = 0U;
    _S124[int(1)] = 0U;
    thread array<uint, int(2)> _S125;
    _S125[int(0)] = 0U;
    _S125[int(1)] = 0U;
    taakit_Geometry_0 _S126 = taakit_Geometry_x24init_0(_S119, _S119, _S119, _S119, _S119, _S119, _S119, _S119, _S119, _S119, &_S121, &_S122, &_S123, &_S124, &_S125);
    *_S118 = _S126;
    taakit_Real4_0 _S127 = { _S119, _S119, _S119, _S119 };
    thread array<taakit_Real4_0, int(5)> colors_2;
    colors_2[int(0)] = _S127;
    colors_2[int(1)] = _S127;
    colors_2[int(2)] = _S127;
    colors_2[int(3)] = _S127;
    colors_2[int(4)] = _S127;
    taakit_Real4_0 surface_1 = taakit_Real4_x24init_0(_S119, _S119, _S119, _S119);
    thread taakit_Real4_0 moments_3 = surface_1;
    uint2 _S128 = taakit_depthRange_0(_S116, int(0), kernelContext_15);
    int2 _S129 = TileSamples_corner_0(_S116);
    float2 _S130 = (&(*_S117)[int(0)])->screen_0;
    uint _S131 = _S128.x;
    float2 _S132 = taakit_findMotion_0(_S108, _S109, (&(*_S117)[int(0)])->screen_0, _S129, _S131, kernelContext_15);
    float2 motion_4 = taakit_tame_0(_S132);
    uint _S133 = _S128.y;
    float2 _S134 = taakit_findMotion_0(_S108, _S109, _S130, _S129, _S133, kernelContext_15);
    taakit_Source_0 _S135 = taakit_locateInHistory_0(_S108, _S114, &(*_S117)[int(0)], motion_4, kernelContext_15);
    float2 _S136 = float2(0.5f) ;
    float2 _S137 = taakit_clampToHistory_0(_S135.position_2 - _S136, kernelContext_15);
    float4 _S138 = taakit_tap_0(_S109, _S110, _S111, _S112, _S113, _S114, _S115, _S112, _S137, kernelContext_15);
    (&moments_3)->x_0.x = half(_S138.x);
    (&moments_3)->y_0.x = half(_S138.y);
    (&moments_3)->z_0.x = half(_S138.z);
    (&moments_3)->w_0.x = half(_S138.w);
    thread array<float4, int(5)> fetched_0;
    bool _S139 = taakit_fetchColors_0(_S108, _S109, _S110, _S111, _S112, _S113, _S114, _S115, _S137, &fetched_0, kernelContext_15);
    (&colors_2[int(0)])->x_0.x = half(fetched_0[int(0)].x);
    (&colors_2[int(0)])->y_0.x = half(fetched_0[int(0)].y);
    (&colors_2[int(0)])->z_0.x = half(fetched_0[int(0)].z);
    (&colors_2[int(0)])->w_0.x = half(fetched_0[int(0)].w);
    (&colors_2[int(1)])->x_0.x = half(fetched_0[int(1)].x);
    (&colors_2[int(1)])->y_0.x = half(fetched_0[int(1)].y);
    (&colors_2[int(1)])->z_0.x = half(fetched_0[int(1)].z);
    (&colors_2[int(1)])->w_0.x = half(fetched_0[int(1)].w);
    (&colors_2[int(2)])->x_0.x = half(fetched_0[int(2)].x);
    (&colors_2[int(2)])->y_0.x = half(fetched_0[int(2)].y);
    (&colors_2[int(2)])->z_0.x = half(fetched_0[int(2)].z);
    (&colors_2[int(2)])->w_0.x = half(fetched_0[int(2)].w);
    (&colors_2[int(3)])->x_0.x = half(fetched_0[int(3)].x);
    (&colors_2[int(3)])->y_0.x = half(fetched_0[int(3)].y);
    (&colors_2[int(3)])->z_0.x = half(fetched_0[int(3)].z);
    (&colors_2[int(3)])->w_0.x = half(fetched_0[int(3)].w);
    (&colors_2[int(4)])->x_0.x = half(fetched_0[int(4)].x);
    (&colors_2[int(4)])->y_0.x = half(fetched_0[int(4)].y);
    (&colors_2[int(4)])->z_0.x = half(fetched_0[int(4)].z);
    (&colors_2[int(4)])->w_0.x = half(fetched_0[int(4)].w);
    float keep_2;
    if((_S135.inside_0) & _S139)
    {
        keep_2 = _S135.density_0;
    }
    else
    {
        keep_2 = 0.0f;
    }
    bool _S140 = taakit_has_0(_S108, 16U);
    if(_S140)
    {
        int2 _S141 = taakit_clampToInput_0((&(*_S117)[int(0)])->centre_0, kernelContext_15);
        int3 _S142 = int3(_S141 + kernelContext_15->constants_0->reactiveOrigin_0, int(0));
        float reactive_1 = taakit_sanitizeBits_0((as_type<uint>((((_S110).read(vec<uint,2>(((_S142)).xy), uint(((_S142)).z)).x)))), 1.0f);
        keep_2 = keep_2 * (1.0f - reactive_1 * reactive_1);
    }
    float2 _S143 = (&(*_S117)[int(0)])->offset_0;
    bool _S144 = taakit_has_0(_S108, 1U);
    float2 _S145;
    if(_S144)
    {
        _S145 = kernelContext_15->constants_0->outputPerInput_0;
    }
    else
    {
        _S145 = float2(1.0f) ;
    }
    float2 offset_1 = _S143 * _S145;
    float2 fraction_0 = _S137 - floor(_S137);
    float _S146 = taakit_levelOf_0(_S131, kernelContext_15);
    _S118->offsetX_2.x = half(offset_1.x);
    _S118->offsetY_2.x = half(offset_1.y);
    float _S147 = fraction_0.x;
    _S118->blurX_0.x = half(_S147 - _S147 * _S147);
    float _S148 = fraction_0.y;
    _S118->blurY_0.x = half(_S148 - _S148 * _S148);
    half _S149 = taakit_speedOf_0(motion_4, &(*_S117)[int(0)]);
    _S118->speed_1.x = _S149;
    half _S150 = taakit_speedOf_0(taakit_tame_0(_S134) - motion_4, &(*_S117)[int(0)]);
    _S118->slip_0.x = _S150;
    _S118->level_1.x = half(_S146);
    float _S151 = taakit_levelOf_0(_S133, kernelContext_15);
    _S118->edge_0.x = half(_S146 - _S151);
    _S118->keep_0.x = half(keep_2);
    _S118->motion_0[int(0)] = motion_4;
    _S118->position_0[int(0)] = _S137;
    taakit_Texel_0 _S152 = TileSamples_texel_0(_S116, int(0), int(4), kernelContext_15);
    _S118->centreDepth_0[int(0)] = _S152.depthKey_0;
    _S118->nearestDepth_0[int(0)] = _S131;
    uint2 _S153 = taakit_depthRange_0(_S116, int(1), kernelContext_15);
    float2 _S154 = (&(*_S117)[int(1)])->screen_0;
    uint _S155 = _S153.x;
    float2 _S156 = taakit_findMotion_0(_S108, _S109, (&(*_S117)[int(1)])->screen_0, _S129, _S155, kernelContext_15);
    float2 motion_5 = taakit_tame_0(_S156);
    uint _S157 = _S153.y;
    floa)msl" R"msl(t2 _S158 = taakit_findMotion_0(_S108, _S109, _S154, _S129, _S157, kernelContext_15);
    taakit_Source_0 _S159 = taakit_locateInHistory_0(_S108, _S114, &(*_S117)[int(1)], motion_5, kernelContext_15);
    float2 _S160 = taakit_clampToHistory_0(_S159.position_2 - _S136, kernelContext_15);
    float4 _S161 = taakit_tap_0(_S109, _S110, _S111, _S112, _S113, _S114, _S115, _S112, _S160, kernelContext_15);
    (&moments_3)->x_0.y = half(_S161.x);
    (&moments_3)->y_0.y = half(_S161.y);
    (&moments_3)->z_0.y = half(_S161.z);
    (&moments_3)->w_0.y = half(_S161.w);
    thread array<float4, int(5)> fetched_1;
    bool _S162 = taakit_fetchColors_0(_S108, _S109, _S110, _S111, _S112, _S113, _S114, _S115, _S160, &fetched_1, kernelContext_15);
    (&colors_2[int(0)])->x_0.y = half(fetched_1[int(0)].x);
    (&colors_2[int(0)])->y_0.y = half(fetched_1[int(0)].y);
    (&colors_2[int(0)])->z_0.y = half(fetched_1[int(0)].z);
    (&colors_2[int(0)])->w_0.y = half(fetched_1[int(0)].w);
    (&colors_2[int(1)])->x_0.y = half(fetched_1[int(1)].x);
    (&colors_2[int(1)])->y_0.y = half(fetched_1[int(1)].y);
    (&colors_2[int(1)])->z_0.y = half(fetched_1[int(1)].z);
    (&colors_2[int(1)])->w_0.y = half(fetched_1[int(1)].w);
    (&colors_2[int(2)])->x_0.y = half(fetched_1[int(2)].x);
    (&colors_2[int(2)])->y_0.y = half(fetched_1[int(2)].y);
    (&colors_2[int(2)])->z_0.y = half(fetched_1[int(2)].z);
    (&colors_2[int(2)])->w_0.y = half(fetched_1[int(2)].w);
    (&colors_2[int(3)])->x_0.y = half(fetched_1[int(3)].x);
    (&colors_2[int(3)])->y_0.y = half(fetched_1[int(3)].y);
    (&colors_2[int(3)])->z_0.y = half(fetched_1[int(3)].z);
    (&colors_2[int(3)])->w_0.y = half(fetched_1[int(3)].w);
    (&colors_2[int(4)])->x_0.y = half(fetched_1[int(4)].x);
    (&colors_2[int(4)])->y_0.y = half(fetched_1[int(4)].y);
    (&colors_2[int(4)])->z_0.y = half(fetched_1[int(4)].z);
    (&colors_2[int(4)])->w_0.y = half(fetched_1[int(4)].w);
    if((_S159.inside_0) & _S162)
    {
        keep_2 = _S159.density_0;
    }
    else
    {
        keep_2 = 0.0f;
    }
    if(_S140)
    {
        int2 _S163 = taakit_clampToInput_0((&(*_S117)[int(1)])->centre_0, kernelContext_15);
        int3 _S164 = int3(_S163 + kernelContext_15->constants_0->reactiveOrigin_0, int(0));
        float reactive_2 = taakit_sanitizeBits_0((as_type<uint>((((_S110).read(vec<uint,2>(((_S164)).xy), uint(((_S164)).z)).x)))), 1.0f);
        keep_2 = keep_2 * (1.0f - reactive_2 * reactive_2);
    }
    float2 _S165 = (&(*_S117)[int(1)])->offset_0;
    if(_S144)
    {
        _S145 = kernelContext_15->constants_0->outputPerInput_0;
    }
    else
    {
        _S145 = float2(1.0f) ;
    }
    float2 offset_2 = _S165 * _S145;
    float2 fraction_1 = _S160 - floor(_S160);
    float _S166 = taakit_levelOf_0(_S155, kernelContext_15);
    _S118->offsetX_2.y = half(offset_2.x);
    _S118->offsetY_2.y = half(offset_2.y);
    float _S167 = fraction_1.x;
    _S118->blurX_0.y = half(_S167 - _S167 * _S167);
    float _S168 = fraction_1.y;
    _S118->blurY_0.y = half(_S168 - _S168 * _S168);
    half _S169 = taakit_speedOf_0(motion_5, &(*_S117)[int(1)]);
    _S118->speed_1.y = _S169;
    half _S170 = taakit_speedOf_0(taakit_tame_0(_S158) - motion_5, &(*_S117)[int(1)]);
    _S118->slip_0.y = _S170;
    _S118->level_1.y = half(_S166);
    float _S171 = taakit_levelOf_0(_S157, kernelContext_15);
    _S118->edge_0.y = half(_S166 - _S171);
    _S118->keep_0.y = half(keep_2);
    _S118->motion_0[int(1)] = motion_5;
    _S118->position_0[int(1)] = _S160;
    taakit_Texel_0 _S172 = TileSamples_texel_0(_S116, int(1), int(4), kernelContext_15);
    _S118->centreDepth_0[int(1)] = _S172.depthKey_0;
    _S118->nearestDepth_0[int(1)] = _S155;
    thread taakit_Real4_0 _S173 = surface_1;
    taakit_Surface_0 _S174 = taakit_surfaceOf_0(&_S173);
    _S118->stored_0 = _S174;
    bool2 dropped_0 = (_S118->keep_0) == (half2(0.0h) );
    if(taakit_has_0(_S108, 18U))
    {
        _S118->distrust_0 = select(half2(1.0h)  - _S118->keep_0, _S119, dropped_0);
    }
    taakit_Real4_0 beside_3;
    if(any(dropped_0))
    {
        taakit_Real4_0 _S175 = taakit_colorAt_0(_S116, int(4), kernelContext_15);
        thread taakit_Real4_0 _S176 = _S175;
        taakit_Real4_0 _S177 = taakit_withEmptiness_0(&_S176);
        half2 _S178 = half2(1.0h) ;
        half2 _S179 = half2(0.5h) ;
        taakit_Real4_0 fresh_0 = taakit_real4_0(_S178, _S119, _S179, _S179);
        thread taakit_Real4_0 _S180 = _S177;
        thread taakit_Real4_0 _S181 = colors_2[int(0)];
        taakit_Real4_0 _S182 = taakit_select_0(dropped_0, &_S180, &_S181);
        colors_2[int(0)] = _S182;
        thread taakit_Real4_0 _S183 = _S177;
        thread taakit_Real4_0 _S184 = colors_2[int(1)];
        taakit_Real4_0 _S185 = taakit_select_0(dropped_0, &_S183, &_S184);
        colors_2[int(1)] = _S185;
        thread taakit_Real4_0 _S186 = _S177;
        thread taakit_Real4_0 _S187 = colors_2[int(2)];
        taakit_Real4_0 _S188 = taakit_select_0(dropped_0, &_S186, &_S187);
        colors_2[int(2)] = _S188;
        thread taakit_Real4_0 _S189 = _S177;
        thread taakit_Real4_0 _S190 = colors_2[int(3)];
        taakit_Real4_0 _S191 = taakit_select_0(dropped_0, &_S189, &_S190);
        colors_2[int(3)] = _S191;
        thread taakit_Real4_0 _S192 = _S177;
        thread taakit_Real4_0 _S193 = colors_2[int(4)];
        taakit_Real4_0 _S194 = taakit_select_0(dropped_0, &_S192, &_S193);
        colors_2[int(4)] = _S194;
        thread taakit_Real4_0 _S195 = fresh_0;
        thread taakit_Real4_0 _S196 = moments_3;
        taakit_Real4_0 _S197 = taakit_select_0(dropped_0, &_S195, &_S196);
        moments_3 = _S197;
        thread taakit_Real4_0 _S198 = fresh_0;
        thread taakit_Real4_0 _S199 = surface_1;
        taakit_Real4_0 _S200 = taakit_select_0(dropped_0, &_S198, &_S199);
        thread taakit_Real4_0 _S201 = taakit_real4_0(_S118->level_1, _S118->speed_1, _S119, _S178);
        thread taakit_Real4_0 _S202 = surface_1;
        taakit_Real4_0 _S203 = taakit_select_0(dropped_0, &_S201, &_S202);
        thread taakit_Real4_0 _S204 = _S203;
        taakit_Surface_0 _S205 = taakit_surfaceOf_0(&_S204);
        _S118->stored_0 = _S205;
        _S118->blurX_0 = select(_S118->blurX_0, _S119, dropped_0);
        _S118->blurY_0 = select(_S118->blurY_0, _S119, dropped_0);
        beside_3 = _S200;
    }
    else
    {
        beside_3 = surface_1;
    }
    thread taakit_Real4_0 _S206 = colors_2[int(1)];
    thread taakit_Real4_0 _S207 = colors_2[int(0)];
    taakit_Real4_0 _S208 = taakit_x2D_0(&_S206, &_S207);
    thread taakit_Real4_0 _S209 = colors_2[int(2)];
    thread taakit_Real4_0 _S210 = colors_2[int(0)];
    taakit_Real4_0 _S211 = taakit_x2D_0(&_S209, &_S210);
    thread taakit_Real4_0 _S212 = colors_2[int(3)];
    thread taakit_Real4_0 _S213 = colors_2[int(0)];
    taakit_Real4_0 _S214 = taakit_x2D_0(&_S212, &_S213);
    thread taakit_Real4_0 _S215 = colors_2[int(4)];
    thread taakit_Real4_0 _S216 = colors_2[int(0)];
    taakit_Real4_0 _S217 = taakit_x2D_0(&_S215, &_S216);
    thread taakit_Real4_0 _S218 = moments_3;
    taakit_Moments_0 _S219 = taakit_momentsOf_0(&_S218);
    thread taakit_Real4_0 _S220 = beside_3;
    taakit_Moments_0 _S221 = taakit_momentsOf_0(&_S220);
    thread taakit_Real4_0 _S222 = colors_2[int(0)];
    thread array<taakit_Real4_0, int(4)> _S223;
    _S223[int(0)] = _S208;
    _S223[int(1)] = _S211;
    _S223[int(2)] = _S214;
    _S223[int(3)] = _S217;
    thread taakit_Moments_0 _S224 = _S219;
    thread taakit_Moments_0 _S225 = _S221;
    taakit_History_0 _S226 = taakit_History_x24init_0(&_S222, &_S223, &_S224, &_S225);
    return _S226;
}

taakit_Real4_0 taakit_x2A_0(half2 a_2, const taakit_Real4_0 thread* b_2)
{
    return taakit_real4_0(a_2 * b_2->x_0, a_2 * b_2->y_0, a_2 * b_2->z_0, a_2 * b_2->w_0);
}

taakit_Real4_0 taakit_sides_0(half2 shiftX_0, half2 shiftY_0, half2 widthX_0, half2 widthY_0)
{
    half2 _S227 = half2(0.5h) ;
    thread taakit_Real4_0 _S228 = taakit_real4_0(widthX_0 - shiftX_0, widthX_0 + shiftX_0, widthY_0 - shiftY_0, widthY_0 + shiftY_0);
    taakit_Real4_0 _S229 = taakit_x2A_0(_S227, &_S228);
    return _S229;
}

taakit_Real4_0 taakit_x2A_1(half2 a_3, const taakit_Real4_0 thread* b_3)
{
    return taakit_real4_0(a_3 * b_3->x_0, a_3 * b_3->y_0, a_3 * b_3->z_0, a_3 * b_3->w_0);
}

taakit_Real4_0 taakit_x2B_0(const taakit_Real4_0 thread* a_4, const taakit_Real4_0 thread* b_4)
{
    return taakit_real4_0(a_4->x_0 + b_4->x_0, a_4->y_0 + b_4->y_0, a_4->z_0 + b_4->z_0, a_4->w_0 + b_4->w_0);
}

taakit_Real4_0 taakit_min_0(const taakit_Real4_0 thread* a_5, const taakit_Real4_0 thread* b_5)
{
    return taakit_real4_0(min(a_5->x_0, b_5->x_0), min(a_5->y_0, b_5->y_0), min(a_5->z_0, b_5->z_0), min(a_5->w_0, b_5->w_0));
}

taakit_Real4_0 taakit_max_0(const taakit_Real4_0 thread* a_6, const taakit_Real4_0 thread* b_6)
{
    return taakit_real4_0(max(a_6->x_0, b_6->x_0), max(a_6->y_0, b_6->y_0), max(a_6->z_0, b_6->z_0), max(a_6->w_0, b_6->w_0));
}

struct taakit_Neighbourhood_0
{
    taakit_Real4_0 centre_1;
    taakit_Real4_0 sharp_0;
    taakit_Real4_0 mean_0;
    taakit_Real4_0 low_2;
    taakit_Real4_0 high_0;
    half2 translucency_2;
    half2 lowAlpha_0;
    half2 highAlpha_0;
};

taakit_Neighbourhood_0 taakit_Neighbourhood_x24init_0(const taakit_Real4_0 thread* centre_2, const taakit_Real4_0 thread* sharp_1, const taakit_Real4_0 thread* mean_1, const taakit_Real4_0 thread* low_3, const taakit_Real4_0 thread* high_1, half2 translucency_3, half2 lowAlpha_1, half2 highAlpha_1)
{
    thread taakit_Neighbourhood_0 _S230;
    (&_S230)->centre_1 = *centre_2;
    (&_S230)->sharp_0 = *sharp_1;
    (&_S230)->mean_0 = *mean_1;
    (&_S230)->low_2 = *low_3;
    (&_S230)->high_0 = *high_1;
    (&_S230)->translucency_2 = translucency_3;
    (&_S230)->lowAlpha_0 = lowAlpha_1;
    (&_S230)->highAlpha_0 = highAlpha_1;
    return _S230;
}

taakit_Real4_0 taakit_toneWeights_0(KernelContext_0 thread* kernelContext_16)
{
    half2 _S231 = half2(half(kernelContext_16->constants_0->toneScale_0)) ;
    return taakit_real4_0(half2(0.300048828125h)  * _S231, half2(0.5498046875h)  * _S231, half2(0.1500244140625h)  * _S231, half2(-0.25h) );
}

taakit_Real4_0 taakit_abs_0(const taakit_Real4_0 thread* a_7)
{
    return taakit_real4_0(abs(a_7->x_0), abs(a_7->y_0), abs(a_7->z_0), abs(a_7->w_0));
}

half2 taakit_dot_0(const taakit_Real4_0 thread* a_8, const taakit_Real4_0 thread* b_7)
{
    return a_8->x_0 * b_7->x_0 + a_8->y_0 * b_7->y_0 + a_8->z_0 * b_7->z_0 + a_8->w_0 * b_7->w_0;
}

half2 taakit_brightnessOf_0(const taakit_Real4_0 thread* tone_0, const taakit_Neighbourhood_0 thread* around_0)
{
    taakit_Real4_0 _S232 = taakit_abs_0(tone_0);
    thread taakit_Real4_0 _S233 = _S232;
    half2 _S234 = taakit_dot_0(&_S233, &around_0->mean_0);
    return max(_S234, half2(0.0h) ) + half2(0.00200080871582031h) ;
}

half2 taakit_logarithm_0(half2 size_1)
{
    return log2(saturate(size_1 + half2(0.00200080871582031h) ));
}

taakit_Surface_0 taakit_updateSurface_0(const taakit_Neighbourhood_0 thread* _S235, const taakit_Geometry_0 thread* _S236, KernelContext_0 thread* kernelContext_17)
{
    taakit_Real4_0 _S237 = taakit_toneWeights_0(kernelContext_17);
    thread taakit_Real4_0 _S238 = _S237;
    half2 _S239 = taakit_brightnessOf_0(&_S238, _S235);
    half2 lightness_0 = saturate(sqrt(_S239));
    bool2 between_0 = bool2(((kernelContext_17->constants_0->cycleCheck_0) == 0U)) ;
    return taakit_Surface_x24init_0(_S236->level_1, _S236->speed_1, select(lightness_0, (&_S236->stored_0)->checkpoint_0, between_0), select(select(half2(1.0h) , half2(1.0h)  + taakit_logarithm_0(half2(4.0h)  * max(abs(lightness_0 - (&_S236->stored_0)->checkpoint_0) - half2(0.00196075439453125h) , half2(0.0h) )) * half2(0.111083984375h) , bool2(((kernelContext_17->constants_0->cycleCheck_0) == 1U)) ), (&_S236->stored_0)->mismatch_0, between_0));
}

struct taakit_Features_0
{
    array<half2, int(31)> values_0;
};

half2 taakit_upscaleOf_0(uint _S240, KernelContext_0 thread* kernelContext_18)
{
    half2 _S241;
    if(taakit_has_0(_S240, 1U))
    {
        _S241 = half2(half(kernelContext_18->constants_0->upscale_0)) ;
    }
    else
    {
        _S241 = half2(0.0h) ;
    }
    return _S241;
}

taakit_Real4_0 taakit_blurWeights_0(const taakit_Filters_0 thread* filters_0, half2 upscale_1, const taakit_Geometry_0 thread* geometry_0)
{
    half2 width_0 = filters_0->blurWidth_0 + filters_0->blurGrowth_0 * upscale_1;
    half2 _S242 = half2(0.5h) ;
    half2 _S243 = width_0 - geometry_0->blurX_0;
    half2 _S244 = width_0 - geometry_0->blurY_0;
    thread taakit_Real4_0 _S245 = taakit_real4_0(_S243, _S243, _S244, _S244);
    taakit_Real4_0 _S246 = taakit_x2A_1(_S242, &_S245);
    return _S246;
}

taakit_Real4_0 taakit_predictionWeights_0(const taakit_Filters_0 thread* filters_1, const taakit_Geometry_0 thread* geometry_1)
{
    half2 _S247 = half2(-1.0h) ;
    half2 _S248 = half2(1.0h) ;
    half2 x_4 = clamp(geometry_1->offsetX_2, _S247, _S248);
    half2 y_4 = clamp(geometry_1->offsetY_2, _S247, _S248);
    half2 _S249 = half2(0.08331298828125h) ;
    return taakit_sides_0(- x_4, - y_4, filters_1->curvature_0 * (x_4 * x_4 - _S249), filters_1->curvature_0 * (y_4 * y_4 - _S249));
}

taakit_Real4_0 taakit_real4_1(half2 all_0)
{
    return taakit_real4_0(all_0, all_0, all_0, all_0);
}

taakit_Real4_0 taakit_clamp_0(const taakit_Real4_0 thread* a_9, const taakit_Real4_0 thread* low_4, const taakit_Real4_0 thread* high_2)
{
    taakit_Real4_0 _S250 = taakit_max_0(a_9, low_4);
    thread taakit_Real4_0 _S251 = _S250;
    taakit_Real4_0 _S252 = taakit_min_0(&_S251, high_2);
    return _S252;
}

taakit_Features_0 taakit_Features_x24init_0(const array<half2, int(31)> thread* values_1)
{
    thread taakit_Features_0 _S253;
    (&_S253)->values_0 = *values_1;
    return _S253;
}

taakit_Features_0 taakit_describe_0(uint _S254, const taakit_Filters_0 thread* _S255, const taakit_Neighbourhood_0 thread* _S256, const taakit_History_0 thread* _S257, const taakit_Geometry_0 thread* _S258, half2 _S259, KernelContext_0 thread* kernelContext_19)
{
    taakit_Real4_0 _S260 = taakit_toneWeights_0(kernelContext_19);
    thread taakit_Real4_0 _S261 = _S260;
    taakit_Real4_0 _S262 = taakit_abs_0(&_S261);
    half2 _S263 = taakit_upscaleOf_0(_S254, kernelContext_19);
    thread taakit_Real4_0 _S264 = _S260;
    half2 _S265 = taakit_brightnessOf_0(&_S264, _S256);
    half2 _S266 = half2(0.5h) ;
    half2 gain_1 = _S266 * rsqrt(_S265);
    half2 strict_0 = gain_1 * half2(half(kernelContext_19->constants_0->strictness_0)) ;
    thread taakit_Real4_0 _S267 = _S260;
    half2 _S268 = taakit_dot_0(&_S267, &_S257->steps_0[int(0)]);
    thread taakit_Real4_0 _S269 = _S260;
    half2 _S270 = taakit_dot_0(&_S269, &_S257->steps_0[int(1)]);
    thread taakit_Real4_0 _S271 = _S260;
    half2 _S272 = taakit_dot_0(&_S271, &_S257->steps_0[int(2)]);
    thread taakit_Real4_0 _S273 = _S260;
    half2 _S274 = taakit_dot_0(&_S273, &_S257->steps_0[int(3)]);
    taakit_Real4_0 steps_2 = taakit_real4_0(_S268, _S270, _S272, _S274);
    taakit_Real4_0 _S275 = taakit_x2D_0(&_S256->mean_0, &_S257->color_5);
    taakit_Real4_0 _S276 = taakit_x2D_0(&_S256->high_0, &_S256->low_2);
    thread taakit_Real4_0 _S277 = _S262;
    thread taakit_Real4_0 _S278 = _S276;
    half2 _S279 = taakit_dot_0(&_S277, &_S278);
    half2 contrast_0 = _S279 * gain_1;
    taakit_Real4_0 _S280 = taakit_x2D_0(&_S256->centre_1, &_S256->mean_0);
    thread taakit_Real4_0 _S281 = _S260;
    thread taakit_Real4_0 _S282 = _S280;
    half2 _S283 = taakit_dot_0(&_S281, &_S282);
    thread taakit_Real4_0 _S284 = _S260;
    thread taakit_Real4_0 _S285 = _S275;
    half2 _S286 = taakit_dot_0(&_S284, &_S285);
    taakit_Real4_0 _S287 = taakit_blurWeights_0(_S255, _S263, _S258);
    thread taakit_Real4_0 _S288 = _S287;
    thread taakit_Real4_0 _S289 = steps_2;
    half2 _S290 = taakit_dot_0(&_S288, &_S289);
    half2 drift_0 = _S286 )msl" R"msl(- _S290;
    half2 _S291 = _S286 + _S283;
    taakit_Real4_0 _S292 = taakit_predictionWeights_0(_S255, _S258);
    thread taakit_Real4_0 _S293 = _S292;
    thread taakit_Real4_0 _S294 = steps_2;
    half2 _S295 = taakit_dot_0(&_S293, &_S294);
    half2 surprise_0 = _S291 - _S295;
    half2 reach_0 = max(abs(_S258->offsetX_2), abs(_S258->offsetY_2));
    half2 _S296 = half2(half(kernelContext_19->constants_0->multisampled_0)) ;
    half2 _S297 = half2(half(kernelContext_19->constants_0->cycle_0)) ;
    half2 _S298 = half2(2.0h) ;
    half2 _S299 = min(_S258->offsetX_2 * _S258->offsetX_2 + _S258->offsetY_2 * _S258->offsetY_2, _S298);
    half2 _S300;
    if(taakit_has_0(_S254, 1U))
    {
        _S300 = saturate(half2(3.0h)  * reach_0 - half2(1.5h) );
    }
    else
    {
        _S300 = half2(0.0h) ;
    }
    half2 _S301 = _S258->distrust_0;
    half2 _S302 = _S258->blurX_0 + _S258->blurY_0;
    half2 _S303 = _S258->speed_1;
    half2 _S304 = log2(_S258->speed_1 + half2(0.00050020217895508h) );
    half2 _S305 = half2(2.0h) ;
    half2 _S306 = taakit_logarithm_0(_S305 * _S258->slip_0);
    half2 _S307 = taakit_logarithm_0(half2(8.0h)  * _S258->edge_0);
    half2 _S308 = log2(min(_S265, _S298));
    half2 _S309 = taakit_logarithm_0(_S266 * contrast_0);
    half2 _S310 = taakit_logarithm_0(abs(_S283) * gain_1);
    taakit_Real4_0 _S311 = taakit_x2B_0(&_S256->low_2, &_S256->high_0);
    thread taakit_Real4_0 _S312 = _S260;
    thread taakit_Real4_0 _S313 = _S311;
    half2 _S314 = taakit_dot_0(&_S312, &_S313);
    thread taakit_Real4_0 _S315 = _S260;
    half2 _S316 = taakit_dot_0(&_S315, &_S256->mean_0);
    half2 _S317 = taakit_logarithm_0(abs(_S314 - _S305 * _S316) * gain_1);
    taakit_Real4_0 _S318 = taakit_real4_1(half2(0.25h)  * gain_1);
    thread taakit_Real4_0 _S319 = steps_2;
    taakit_Real4_0 _S320 = taakit_abs_0(&_S319);
    thread taakit_Real4_0 _S321 = _S318;
    thread taakit_Real4_0 _S322 = _S320;
    half2 _S323 = taakit_dot_0(&_S321, &_S322);
    half2 _S324 = taakit_logarithm_0(_S323);
    half2 _S325 = (&_S257->moments_1)->uncertainty_0;
    half2 _S326 = (&_S257->moments_1)->memory0_0;
    half2 _S327 = (&_S257->moments_1)->memory1_0;
    half2 _S328 = abs((&_S257->moments_1)->memory0_0 - _S266);
    thread taakit_Real4_0 _S329 = _S275;
    taakit_Real4_0 _S330 = taakit_abs_0(&_S329);
    thread taakit_Real4_0 _S331 = _S262;
    thread taakit_Real4_0 _S332 = _S330;
    half2 _S333 = taakit_dot_0(&_S331, &_S332);
    half2 _S334 = taakit_logarithm_0(_S333 * strict_0);
    taakit_Real4_0 _S335 = taakit_clamp_0(&_S257->color_5, &_S256->low_2, &_S256->high_0);
    thread taakit_Real4_0 _S336 = _S335;
    taakit_Real4_0 _S337 = taakit_x2D_0(&_S336, &_S257->color_5);
    thread taakit_Real4_0 _S338 = _S337;
    taakit_Real4_0 _S339 = taakit_abs_0(&_S338);
    thread taakit_Real4_0 _S340 = _S262;
    thread taakit_Real4_0 _S341 = _S339;
    half2 _S342 = taakit_dot_0(&_S340, &_S341);
    half2 _S343 = taakit_logarithm_0(_S342 * strict_0);
    half2 _S344 = taakit_logarithm_0(abs(drift_0) * strict_0);
    half2 _S345 = saturate(_S266 + clamp(drift_0 * strict_0, half2(-1.0h) , half2(1.0h) ) / (min(contrast_0, _S298) + half2(0.0200042724609375h) ));
    half2 _S346 = taakit_logarithm_0(abs(surprise_0) * strict_0);
    half2 _S347 = taakit_logarithm_0(abs(surprise_0 - drift_0) * strict_0);
    half2 _S348 = saturate(_S266 + half2(16.0h)  * ((&_S258->stored_0)->level_0 - _S258->level_1));
    half2 _S349 = taakit_logarithm_0(abs((&_S258->stored_0)->speed_0 - _S303));
    thread array<half2, int(31)> _S350;
    _S350[int(0)] = _S296;
    _S350[int(1)] = _S297;
    _S350[int(2)] = _S263;
    _S350[int(3)] = _S299;
    _S350[int(4)] = _S300;
    _S350[int(5)] = _S301;
    _S350[int(6)] = _S302;
    _S350[int(7)] = _S304;
    _S350[int(8)] = _S306;
    _S350[int(9)] = _S307;
    _S350[int(10)] = _S308;
    _S350[int(11)] = _S309;
    _S350[int(12)] = _S310;
    _S350[int(13)] = _S317;
    _S350[int(14)] = _S324;
    _S350[int(15)] = _S325;
    _S350[int(16)] = _S326;
    _S350[int(17)] = _S327;
    _S350[int(18)] = _S328;
    _S350[int(19)] = _S334;
    _S350[int(20)] = _S343;
    _S350[int(21)] = _S344;
    _S350[int(22)] = _S345;
    _S350[int(23)] = _S346;
    _S350[int(24)] = _S347;
    _S350[int(25)] = _S348;
    _S350[int(26)] = _S349;
    _S350[int(27)] = _S259;
    _S350[int(28)] = (&_S257->beside_1)->uncertainty_0;
    _S350[int(29)] = (&_S257->beside_1)->memory0_0;
    _S350[int(30)] = (&_S257->beside_1)->memory1_0;
    taakit_Features_0 _S351 = taakit_Features_x24init_0(&_S350);
    return _S351;
}

struct taakit_Decision_0
{
    half2 forget_0;
    half2 sampleWeight_0;
    half2 clip_0;
    half2 follow_0;
    half2 restore_0;
    half2 interpolate_0;
    half2 soften_0;
    half2 target0_0;
    half2 rate0_0;
    half2 target1_0;
    half2 rate1_0;
};

taakit_Decision_0 taakit_Decision_x24init_0(half2 forget_1, half2 sampleWeight_1, half2 clip_1, half2 follow_1, half2 restore_1, half2 interpolate_1, half2 soften_1, half2 target0_1, half2 rate0_1, half2 target1_1, half2 rate1_1)
{
    thread taakit_Decision_0 _S352;
    (&_S352)->forget_0 = forget_1;
    (&_S352)->sampleWeight_0 = sampleWeight_1;
    (&_S352)->clip_0 = clip_1;
    (&_S352)->follow_0 = follow_1;
    (&_S352)->restore_0 = restore_1;
    (&_S352)->interpolate_0 = interpolate_1;
    (&_S352)->soften_0 = soften_1;
    (&_S352)->target0_0 = target0_1;
    (&_S352)->rate0_0 = rate0_1;
    (&_S352)->target1_0 = target1_1;
    (&_S352)->rate1_0 = rate1_1;
    return _S352;
}

taakit_Decision_0 taakit_FastNetwork_decide_0(const taakit_Features_0 thread* features_1)
{
    half2 h0_0 = saturate(half2(5.07421875h)  + half2(0.54296875h)  * features_1->values_0[int(8)] - half2(0.3935546875h)  * features_1->values_0[int(9)] - half2(0.78857421875h)  * features_1->values_0[int(10)] + half2(1.1171875h)  * features_1->values_0[int(11)] + half2(0.390869140625h)  * features_1->values_0[int(12)] - half2(0.28125h)  * features_1->values_0[int(13)] + half2(0.277099609375h)  * features_1->values_0[int(14)] - half2(0.66943359375h)  * features_1->values_0[int(24)]);
    half2 h1_0 = saturate(half2(15.671875h)  + half2(1.7021484375h)  * features_1->values_0[int(8)]);
    half2 h2_0 = saturate(half2(21.53125h)  + half2(0.43896484375h)  * features_1->values_0[int(7)] + half2(1.748046875h)  * features_1->values_0[int(8)] + half2(0.282958984375h)  * features_1->values_0[int(9)] + half2(0.9169921875h)  * features_1->values_0[int(10)] - half2(0.75927734375h)  * features_1->values_0[int(11)] - half2(0.380615234375h)  * features_1->values_0[int(19)] + half2(0.382568359375h)  * features_1->values_0[int(21)] + half2(1.53515625h)  * features_1->values_0[int(22)] + half2(0.3525390625h)  * features_1->values_0[int(23)]);
    half2 h4_0 = saturate(half2(-2.3359375h) );
    half2 h6_0 = saturate(half2(2.669921875h) );
    half2 h7_0 = saturate(half2(-0.30859375h) );
    half2 h8_0 = saturate(half2(0.0704345703125h) );
    half2 h9_0 = saturate(half2(-4.875h)  + half2(1.6552734375h)  * features_1->values_0[int(7)] - half2(2.9921875h)  * features_1->values_0[int(10)]);
    half2 h12_0 = saturate(half2(-10.8046875h)  - half2(0.30712890625h)  * features_1->values_0[int(7)] - half2(0.54248046875h)  * features_1->values_0[int(8)] + half2(0.30224609375h)  * features_1->values_0[int(9)] - half2(1.5390625h)  * features_1->values_0[int(10)] + half2(0.3466796875h)  * features_1->values_0[int(11)] + half2(0.2607421875h)  * features_1->values_0[int(14)] + half2(1.2607421875h)  * features_1->values_0[int(17)] + half2(0.6640625h)  * features_1->values_0[int(20)] - half2(0.310546875h)  * features_1->values_0[int(21)] - half2(0.28369140625h)  * features_1->values_0[int(23)] - half2(0.467529296875h)  * features_1->values_0[int(24)]);
    half2 h15_0 = saturate(half2(-0.345947265625h) );
    half2 h16_0 = saturate(half2(11.7734375h)  + half2(1.232421875h)  * features_1->values_0[int(8)]);
    half2 h17_0 = saturate(half2(20.21875h)  + half2(2.1640625h)  * features_1->values_0[int(8)]);
    half2 h18_0 = saturate(half2(16.5625h)  + half2(0.64404296875h)  * features_1->values_0[int(8)] + half2(0.40625h)  * features_1->values_0[int(9)] + half2(1.7763671875h)  * features_1->values_0[int(10)] - half2(0.7783203125h)  * features_1->values_0[int(13)] + half2(1.1220703125h)  * features_1->values_0[int(14)] - half2(0.54150390625h)  * features_1->values_0[int(21)]);
    half2 h19_0 = saturate(half2(11.3515625h)  - half2(0.59130859375h)  * features_1->values_0[int(7)] + half2(0.8779296875h)  * features_1->values_0[int(8)] + half2(1.3212890625h)  * features_1->values_0[int(10)]);
    half2 _S353 = half2(1.4443359375h)  * features_1->values_0[int(11)];
    half2 h20_0 = saturate(half2(-8.1953125h)  - half2(0.2783203125h)  * features_1->values_0[int(8)] + half2(0.751953125h)  * features_1->values_0[int(9)] - _S353);
    half2 h21_0 = saturate(half2(10.7109375h)  + half2(0.9248046875h)  * features_1->values_0[int(8)] + _S353 - half2(1.185546875h)  * features_1->values_0[int(12)]);
    half2 h22_0 = saturate(half2(16.640625h)  - half2(0.318603515625h)  * features_1->values_0[int(7)] + half2(1.876953125h)  * features_1->values_0[int(8)] - half2(0.9091796875h)  * features_1->values_0[int(9)] + half2(1.07421875h)  * features_1->values_0[int(13)] - half2(0.98193359375h)  * features_1->values_0[int(14)] + half2(0.53369140625h)  * features_1->values_0[int(21)] - half2(0.4814453125h)  * features_1->values_0[int(23)] + half2(0.85888671875h)  * features_1->values_0[int(24)]);
    half2 h23_0 = saturate(half2(-6.45703125h)  - half2(1.21484375h)  * features_1->values_0[int(7)]);
    return taakit_Decision_x24init_0(saturate(half2(0.10003662109375h)  + half2(0.00757980346679688h)  * features_1->values_0[int(8)] + half2(0.008056640625h)  * features_1->values_0[int(9)] - half2(0.0185089111328125h)  * features_1->values_0[int(12)] - half2(0.0055084228515625h)  * features_1->values_0[int(13)] - half2(0.00537109375h)  * features_1->values_0[int(14)] + half2(0.01629638671875h)  * features_1->values_0[int(17)] + half2(0.00798797607421875h)  * features_1->values_0[int(19)] - half2(0.0170745849609375h)  * features_1->values_0[int(20)] + half2(0.0128173828125h)  * features_1->values_0[int(23)] - half2(0.031982421875h)  * h0_0 - half2(0.0184783935546875h)  * h1_0 + half2(0.025146484375h)  * h2_0 + half2(0.0242156982421875h)  * h4_0 + half2(0.00921630859375h)  * h6_0 + half2(0.030426025390625h)  * h7_0 + half2(0.01381683349609375h)  * h8_0 - half2(0.0269622802734375h)  * h12_0 - half2(0.0146942138671875h)  * h15_0 + half2(0.00658416748046875h)  * h16_0 + half2(0.01898193359375h)  * h17_0 - half2(0.0165252685546875h)  * h18_0 - half2(0.0309906005859375h)  * h19_0 + half2(0.0270843505859375h)  * h20_0 - half2(0.017303466796875h)  * h21_0 + half2(0.0159149169921875h)  * h22_0 + half2(0.01543426513671875h)  * h23_0), saturate(half2(0.77197265625h)  + half2(0.00282096862792969h)  * features_1->values_0[int(7)] + half2(0.00494384765625h)  * features_1->values_0[int(8)] + half2(0.0079498291015625h)  * features_1->values_0[int(9)] + half2(0.00592041015625h)  * features_1->values_0[int(10)] - half2(0.00286102294921875h)  * features_1->values_0[int(11)] - half2(0.0173797607421875h)  * features_1->values_0[int(12)] - half2(0.0046844482421875h)  * features_1->values_0[int(13)] - half2(0.00514984130859375h)  * features_1->values_0[int(14)] + half2(0.0130615234375h)  * features_1->values_0[int(17)] + half2(0.00882720947265625h)  * features_1->values_0[int(19)] - half2(0.0178680419921875h)  * features_1->values_0[int(20)] + half2(0.01300048828125h)  * features_1->values_0[int(23)] - half2(0.032958984375h)  * h0_0 - half2(0.023529052734375h)  * h1_0 + half2(0.02325439453125h)  * h2_0 + half2(0.025054931640625h)  * h4_0 + half2(0.00936126708984375h)  * h6_0 + half2(0.03692626953125h)  * h7_0 + half2(0.0119476318359375h)  * h8_0 + half2(0.01239013671875h)  * h9_0 - half2(0.0233306884765625h)  * h12_0 - half2(0.01209259033203125h)  * h15_0 + half2(0.0119171142578125h)  * h16_0 + half2(0.01551055908203125h)  * h17_0 - half2(0.0181732177734375h)  * h18_0 - half2(0.0256500244140625h)  * h19_0 + half2(0.024932861328125h)  * h20_0 - half2(0.0145416259765625h)  * h21_0 + half2(0.0162353515625h)  * h22_0 + half2(0.0158233642578125h)  * h23_0), saturate(half2(0.382080078125h)  - half2(0.00391006469726562h)  * features_1->values_0[int(8)] + half2(0.00879669189453125h)  * features_1->values_0[int(9)] - half2(0.007171630859375h)  * features_1->values_0[int(10)] - half2(0.00868988037109375h)  * features_1->values_0[int(11)] + half2(0.0090179443359375h)  * features_1->values_0[int(12)] + half2(0.0218505859375h)  * features_1->values_0[int(17)] - half2(0.01490020751953125h)  * features_1->values_0[int(19)] + half2(0.01267242431640625h)  * features_1->values_0[int(21)] - half2(0.0274505615234375h)  * features_1->values_0[int(22)] - half2(0.012786865234375h)  * features_1->values_0[int(24)] + half2(0.0135955810546875h)  * h2_0 + half2(0.01068878173828125h)  * saturate(half2(0.9345703125h) ) + half2(0.0226593017578125h)  * h4_0 - half2(0.025421142578125h)  * h9_0 + half2(0.01287841796875h)  * h15_0 + half2(0.0163421630859375h)  * h16_0 - half2(0.014678955078125h)  * h17_0 - half2(0.020294189453125h)  * h18_0 - half2(0.0125885009765625h)  * h21_0 + half2(0.0163116455078125h)  * h22_0), saturate(half2(0.118408203125h)  + half2(0.00934600830078125h)  * features_1->values_0[int(8)] + half2(0.00933074951171875h)  * features_1->values_0[int(9)] - half2(0.01123809814453125h)  * features_1->values_0[int(11)] - half2(0.01003265380859375h)  * features_1->values_0[int(12)] + half2(0.00511932373046875h)  * features_1->values_0[int(19)] - half2(0.0099945068359375h)  * features_1->values_0[int(20)] + half2(0.00368309020996094h)  * features_1->values_0[int(23)] - half2(0.0185394287109375h)  * h0_0 + half2(0.023712158203125h)  * h7_0 - half2(0.0169830322265625h)  * saturate(half2(-9.6015625h)  - half2(1.072265625h)  * features_1->values_0[int(8)]) - half2(0.032073974609375h)  * h19_0 + half2(0.0163726806640625h)  * h22_0), saturate(half2(0.35009765625h) ), saturate(half2(0.52734375h)  - half2(0.0135345458984375h)  * features_1->values_0[int(11)] + half2(0.0155181884765625h)  * features_1->values_0[int(13)] + half2(0.008392333984375h)  * features_1->values_0[int(19)] - half2(0.00747299194335938h)  * features_1->values_0[int(23)] + half2(0.03759765625h)  * h19_0), saturate(half2(0.6611328125h)  + half2(0.02587890625h)  * features_1->values_0[int(3)] + half2(0.00558090209960938h)  * features_1->values_0[int(8)] - half2(0.00735092163085938h)  * features_1->values_0[int(9)] + half2(0.00690078735351562h)  * features_1->values_0[int(12)] + half2(0.0106201171875h)  * features_1->values_0[int(13)] + half2(0.00716400146484375h)  * features_1->values_0[int(14)] + half2(0.00545883178710938h)  * features_1->values_0[int(20)] - half2(0.00995635986328125h)  * features_1->values_0[int(23)] - half2(0.028564453125h)  * saturate(half2(10.1015625h)  + half2(1.6259765625h)  * features_1->values_0[int(8)] - half2(0.80126953125h)  * features_1->values_0[int(9)] + half2(1.3828125h)  * features_1->values_0[int(11)] - half2(2.06640625h)  * features_1->values_0[int(14)] + half2(0.9140625h)  * features_1->values_0[int(23)]) + half2(0.018524169921875h)  * h15_0 - half2(0.0160675048828125h)  * h17_0 + half2(0.031707763671875h)  * h19_0 + half2(0.016632080078125h)  * h21_0 - half2(0.012939453125h)  * h22_0), saturate(half2(0.75439453125h) ), saturate(half2(0.39990234375h) ), saturate(half2(-0.0263824462890625h) ), saturate(half2(0.199951171875h) ));
}

struct taakit_Blended_0
{
    taakit_Real4_0 color_7;
    taakit_Moments_0 moments_4;
    half2 share_0;
    half2 forgotten_0;
    half2 clipped_0;
};

half2 taakit_eased_0(half2 share_1)
{
    return share_1 * (half2(0.875h)  * share_1 + half2(0.125h) );
}

taakit_Real4_0 taakit_filterSteps_0(const taakit_History_0 thread* history_0, const ta)msl" R"msl(akit_Real4_0 thread* weights_0)
{
    taakit_Real4_0 _S354 = taakit_x2A_1(weights_0->x_0, &history_0->steps_0[int(0)]);
    taakit_Real4_0 _S355 = taakit_x2A_1(weights_0->y_0, &history_0->steps_0[int(1)]);
    thread taakit_Real4_0 _S356 = _S354;
    thread taakit_Real4_0 _S357 = _S355;
    taakit_Real4_0 _S358 = taakit_x2B_0(&_S356, &_S357);
    taakit_Real4_0 _S359 = taakit_x2A_1(weights_0->z_0, &history_0->steps_0[int(2)]);
    thread taakit_Real4_0 _S360 = _S358;
    thread taakit_Real4_0 _S361 = _S359;
    taakit_Real4_0 _S362 = taakit_x2B_0(&_S360, &_S361);
    taakit_Real4_0 _S363 = taakit_x2A_1(weights_0->w_0, &history_0->steps_0[int(3)]);
    thread taakit_Real4_0 _S364 = _S362;
    thread taakit_Real4_0 _S365 = _S363;
    taakit_Real4_0 _S366 = taakit_x2B_0(&_S364, &_S365);
    return _S366;
}

taakit_Blended_0 taakit_blend_0(uint _S367, const taakit_Filters_0 thread* _S368, const taakit_Neighbourhood_0 thread* _S369, const taakit_History_0 thread* _S370, const taakit_Geometry_0 thread* _S371, const taakit_Decision_0 thread* _S372, KernelContext_0 thread* kernelContext_20)
{
    half2 _S373 = half2(1.0h) ;
    half2 held_0 = clamp(_S373 / max((&_S370->moments_1)->uncertainty_0 * (&_S370->moments_1)->uncertainty_0, half2(0.00400161743164062h) ) - _S373, half2(0.0h) , half2(half(kernelContext_20->constants_0->historyLength_0 - 1.0f)) );
    half2 spared_0 = _S373 - _S372->forget_0;
    half2 kept_0 = spared_0 / (spared_0 + held_0 * _S372->forget_0 * (_S372->forget_0 + half2(0.0200042724609375h) ) + half2(0.00020003318786621h) );
    half2 fresh_1 = half2(0.998046875h)  * _S372->sampleWeight_0 * _S372->sampleWeight_0 + half2(0.00200080871582031h) ;
    half2 weight_0 = held_0 * kept_0;
    half2 weight_1;
    if(taakit_has_0(_S367, 18U))
    {
        weight_1 = weight_0 * ((_S373 - _S371->distrust_0) * fresh_1 / (weight_0 * _S371->distrust_0 + fresh_1));
    }
    else
    {
        weight_1 = weight_0;
    }
    half2 share_2 = clamp(fresh_1 / (weight_1 + fresh_1), half2(half(kernelContext_20->constants_0->leastShare_0)) , half2(1.0h) );
    taakit_Real4_0 _S374 = taakit_x2D_0(&_S369->mean_0, &_S370->color_5);
    half2 clip_2 = max(taakit_eased_0(_S372->clip_0), half2(half(kernelContext_20->constants_0->leastClip_0)) );
    half2 follow_2 = taakit_eased_0(_S372->follow_0);
    thread taakit_Real4_0 _S375 = _S374;
    taakit_Real4_0 _S376 = taakit_x2A_1(follow_2, &_S375);
    taakit_Real4_0 _S377 = taakit_clamp_0(&_S370->color_5, &_S369->low_2, &_S369->high_0);
    thread taakit_Real4_0 _S378 = _S377;
    taakit_Real4_0 _S379 = taakit_x2D_0(&_S378, &_S370->color_5);
    thread taakit_Real4_0 _S380 = _S379;
    taakit_Real4_0 _S381 = taakit_x2A_1(clip_2, &_S380);
    thread taakit_Real4_0 _S382 = _S376;
    thread taakit_Real4_0 _S383 = _S381;
    taakit_Real4_0 _S384 = taakit_x2B_0(&_S382, &_S383);
    half2 _S385 = half2(-1.5h)  * _S372->restore_0;
    thread taakit_Real4_0 _S386 = taakit_real4_0(_S371->blurX_0, _S371->blurX_0, _S371->blurY_0, _S371->blurY_0);
    taakit_Real4_0 _S387 = taakit_x2A_1(_S385, &_S386);
    half2 _S388 = taakit_upscaleOf_0(_S367, kernelContext_20);
    taakit_Real4_0 _S389 = taakit_blurWeights_0(_S368, _S388, _S371);
    thread taakit_Real4_0 _S390 = _S389;
    taakit_Real4_0 _S391 = taakit_x2A_1(follow_2, &_S390);
    thread taakit_Real4_0 _S392 = _S387;
    thread taakit_Real4_0 _S393 = _S391;
    taakit_Real4_0 _S394 = taakit_x2D_0(&_S392, &_S393);
    half2 predict_0 = min(_S373 - _S372->interpolate_0, weight_1);
    half2 _S395 = half2(2.0h) ;
    half2 _S396 = _S395 - _S395 * _S372->soften_0;
    taakit_Real4_0 _S397 = taakit_x2D_0(&_S369->sharp_0, &_S369->mean_0);
    thread taakit_Real4_0 _S398 = _S397;
    taakit_Real4_0 _S399 = taakit_x2A_1(_S396, &_S398);
    thread taakit_Real4_0 _S400 = _S374;
    thread taakit_Real4_0 _S401 = _S399;
    taakit_Real4_0 _S402 = taakit_x2B_0(&_S400, &_S401);
    taakit_Real4_0 _S403 = taakit_x2D_0(&_S369->centre_1, &_S369->sharp_0);
    thread taakit_Real4_0 _S404 = _S403;
    taakit_Real4_0 _S405 = taakit_x2A_1(predict_0, &_S404);
    thread taakit_Real4_0 _S406 = _S402;
    thread taakit_Real4_0 _S407 = _S405;
    taakit_Real4_0 _S408 = taakit_x2B_0(&_S406, &_S407);
    half2 _S409 = - predict_0;
    taakit_Real4_0 _S410 = taakit_predictionWeights_0(_S368, _S371);
    thread taakit_Real4_0 _S411 = _S410;
    taakit_Real4_0 _S412 = taakit_x2A_1(_S409, &_S411);
    half2 _S413 = _S373 - share_2;
    thread taakit_Real4_0 _S414 = _S384;
    taakit_Real4_0 _S415 = taakit_x2A_1(_S413, &_S414);
    thread taakit_Real4_0 _S416 = _S408;
    taakit_Real4_0 _S417 = taakit_x2A_1(share_2, &_S416);
    thread taakit_Real4_0 _S418 = _S415;
    thread taakit_Real4_0 _S419 = _S417;
    taakit_Real4_0 _S420 = taakit_x2B_0(&_S418, &_S419);
    thread taakit_Real4_0 _S421 = _S394;
    taakit_Real4_0 _S422 = taakit_x2A_1(_S413, &_S421);
    thread taakit_Real4_0 _S423 = _S412;
    taakit_Real4_0 _S424 = taakit_x2A_1(share_2, &_S423);
    thread taakit_Real4_0 _S425 = _S422;
    thread taakit_Real4_0 _S426 = _S424;
    taakit_Real4_0 _S427 = taakit_x2B_0(&_S425, &_S426);
    thread taakit_Real4_0 _S428 = _S427;
    taakit_Real4_0 _S429 = taakit_filterSteps_0(_S370, &_S428);
    thread taakit_Real4_0 _S430 = _S420;
    thread taakit_Real4_0 _S431 = _S429;
    taakit_Real4_0 _S432 = taakit_x2B_0(&_S430, &_S431);
    taakit_Real4_0 _S433 = taakit_x2A_1(half2(half(kernelContext_20->constants_0->dither_0 / 1024.0f)) , &_S370->color_5);
    thread taakit_Real4_0 _S434 = _S432;
    thread taakit_Real4_0 _S435 = _S433;
    taakit_Real4_0 _S436 = taakit_x2B_0(&_S434, &_S435);
    thread taakit_Blended_0 blended_0;
    taakit_Real4_0 _S437 = taakit_real4_1(half2(8192.0h) );
    thread taakit_Real4_0 _S438 = _S436;
    thread taakit_Real4_0 _S439 = _S437;
    taakit_Real4_0 _S440 = taakit_min_0(&_S438, &_S439);
    thread taakit_Real4_0 _S441 = _S440;
    taakit_Real4_0 _S442 = taakit_x2B_0(&_S370->color_5, &_S441);
    taakit_Real4_0 _S443 = taakit_min_0(&_S369->low_2, &_S370->color_5);
    taakit_Real4_0 _S444 = taakit_max_0(&_S369->high_0, &_S370->color_5);
    thread taakit_Real4_0 _S445 = _S442;
    thread taakit_Real4_0 _S446 = _S443;
    thread taakit_Real4_0 _S447 = _S444;
    taakit_Real4_0 _S448 = taakit_clamp_0(&_S445, &_S446, &_S447);
    (&blended_0)->color_7 = _S448;
    (&blended_0)->moments_4 = taakit_Moments_x24init_0(rsqrt(_S373 + weight_1 + fresh_1), mix((&_S370->moments_1)->translucency_0, _S369->translucency_2, share_2), mix((&_S370->moments_1)->memory0_0, _S372->target0_0, _S372->rate0_0), mix((&_S370->moments_1)->memory1_0, _S372->target1_0, _S372->rate1_0));
    (&blended_0)->share_0 = share_2;
    (&blended_0)->forgotten_0 = _S373 - kept_0;
    (&blended_0)->clipped_0 = clip_2;
    return blended_0;
}

float4 taakit_roundToHalf_0(float4 value_0)
{
    return abs(value_0);
}

bool taakit_overshoots_0(const taakit_Neighbourhood_0 thread* around_1, const taakit_History_0 thread* history_1, int lane_3)
{
    float4 _S449 = float4(float((&history_1->color_5)->x_0[lane_3]), float((&history_1->color_5)->y_0[lane_3]), float((&history_1->color_5)->z_0[lane_3]), float((&history_1->color_5)->w_0[lane_3]));
    bool _S450;
    if(any(_S449 > (float4(1.01999998092651367f)  * float4(float((&around_1->high_0)->x_0[lane_3]), float((&around_1->high_0)->y_0[lane_3]), float((&around_1->high_0)->z_0[lane_3]), float((&around_1->high_0)->w_0[lane_3])))))
    {
        _S450 = true;
    }
    else
    {
        _S450 = any(_S449 < (float4(0.98000001907348633f)  * float4(float((&around_1->low_2)->x_0[lane_3]), float((&around_1->low_2)->y_0[lane_3]), float((&around_1->low_2)->z_0[lane_3]), float((&around_1->low_2)->w_0[lane_3]))));
    }
    return _S450;
}

float taakit_opacityOf_0(const taakit_Neighbourhood_0 thread* around_2, const taakit_History_0 thread* history_2, const taakit_Blended_0 thread* blended_1, int lane_4)
{
    float opacity_0 = saturate(1.0f - float((&blended_1->moments_4)->translucency_0[lane_4]) / max(1.0f - mix(float((&history_2->color_5)->w_0[lane_4]), float((&around_2->sharp_0)->w_0[lane_4]), float(blended_1->share_0[lane_4])), 0.00100000004749745f));
    half _S451 = around_2->highAlpha_0[lane_4];
    bool unseen_0;
    if((around_2->highAlpha_0[lane_4]) < 0.0h)
    {
        unseen_0 = true;
    }
    else
    {
        bool _S452 = taakit_overshoots_0(around_2, history_2, lane_4);
        unseen_0 = _S452;
    }
    float _S453;
    if(unseen_0)
    {
        _S453 = opacity_0;
    }
    else
    {
        _S453 = clamp(opacity_0, float(around_2->lowAlpha_0[lane_4]), float(_S451));
    }
    return _S453;
}

taakit_Real4_0 taakit_texelOf_0(const taakit_Moments_0 thread* moments_5)
{
    return taakit_Real4_x24init_0(moments_5->uncertainty_0, moments_5->translucency_0, moments_5->memory0_0, moments_5->memory1_0);
}

taakit_Real4_0 taakit_texelOf_1(const taakit_Surface_0 thread* surface_2)
{
    return taakit_Real4_x24init_0(surface_2->level_0, surface_2->speed_0, surface_2->checkpoint_0, surface_2->mismatch_0);
}

float4 taakit_expand_0(bool _S454, float4 _S455, float _S456, KernelContext_0 thread* kernelContext_21)
{
    float white_1 = kernelContext_21->constants_0->white_0;
    float3 c_3 = _S455.xyz * float3(kernelContext_21->constants_0->workingUnscale_0) ;
    float3 c_4;
    if(_S454)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S457 = float4(c_4, 1.0f);
    float _S458 = _S455.w;
    bool plain_0;
    if((as_type<uint>((_S458 + _S456))) == 0U)
    {
        plain_0 = (taakit_largest_0((as_type<uint3>((c_3))))) <= (as_type<uint>((0.8888888955116272f)));
    }
    else
    {
        plain_0 = false;
    }
    float4 color_8;
    if((!plain_0) | (white_1 > 4094.0f))
    {
        float _S459 = max(1.0f - _S458, 9.99999997475242708e-07f);
        float alpha_0 = saturate(_S459 - _S456);
        float share_3 = mix(1.0f, _S459, saturate(64.0f * alpha_0 / _S459));
        if(!_S454)
        {
            float3 _S460 = float3(share_3) ;
            c_4 = _S460 * taakit_expandAny_0(min(c_3 / _S460, float3(4.0f) ));
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S461 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S462;
        if(alpha_0 < 0.001953125f)
        {
            _S462 = 0.0f;
        }
        else
        {
            _S462 = alpha_0;
        }
        color_8 = float4(_S461, _S462);
    }
    else
    {
        color_8 = _S457;
    }
    return color_8;
}

float taakit_largest_2(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float taakit_compositorDepth_0(float4 _S463, float _S464, float _S465, KernelContext_0 thread* kernelContext_22)
{
    bool visible_0 = (max(taakit_largest_2(_S463.xyz), _S463.w)) > 0.000244140625f;
    bool _S466;
    if(_S464 == 0.0f)
    {
        _S466 = visible_0;
    }
    else
    {
        _S466 = false;
    }
    float nearness_2;
    if(_S466)
    {
        nearness_2 = max(_S465, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S464;
    }
    return (nearness_2 - kernelContext_22->constants_0->depthToNearness_0.y) * kernelContext_22->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Neighbourhood_0 thread* _S467, const taakit_History_0 thread* _S468, const taakit_Geometry_0 thread* _S469, const taakit_Blended_0 thread* _S470, int _S471, KernelContext_0 thread* kernelContext_23)
{
    float3 motion_6 = clamp(float3(_S469->motion_0[_S471], length(_S469->motion_0[_S471])) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) );
    half _S472 = _S469->keep_0[_S471];
    float _S473 = 1.0f - float(_S469->keep_0[_S471]);
    bool _S474 = taakit_overshoots_0(_S467, _S468, _S471);
    float _S475;
    if(_S474)
    {
        _S475 = float(_S470->clipped_0[_S471]);
    }
    else
    {
        _S475 = 0.0f;
    }
    float _S476;
    if(_S472 > 0.0h)
    {
        _S476 = float(_S470->forgotten_0[_S471]);
    }
    else
    {
        _S476 = 0.0f;
    }
    return float4(select(select(motion_6, float3(_S473, _S475, _S476), bool3(((kernelContext_23->constants_0->debugView_0) == 2U)) ), float3((1.0f - float(_S470->share_0[_S471]))) , bool3(((kernelContext_23->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_finish_0(uint _S477, const taakit_Neighbourhood_0 thread* _S478, const taakit_History_0 thread* _S479, const taakit_Geometry_0 thread* _S480, const taakit_Blended_0 thread* _S481, const taakit_Surface_0 thread* _S482, int _S483, KernelContext_0 thread* kernelContext_24)
{
    float4 _S484 = taakit_roundToHalf_0(float4(float((&_S481->color_7)->x_0[_S483]), float((&_S481->color_7)->y_0[_S483]), float((&_S481->color_7)->z_0[_S483]), float((&_S481->color_7)->w_0[_S483])));
    thread float4 color_9 = _S484;
    bool _S485;
    if((_S484.w) > 0.0f)
    {
        _S485 = true;
    }
    else
    {
        _S485 = ((&_S481->moments_4)->translucency_0[_S483]) > 0.0h;
    }
    if(_S485)
    {
        _S485 = true;
    }
    else
    {
        _S485 = (_S478->lowAlpha_0[_S483]) < 1.0h;
    }
    float translucency_4;
    if(_S485)
    {
        float3 brightest_0 = max(float3(float((&_S478->high_0)->x_0[_S483]), float((&_S478->high_0)->y_0[_S483]), float((&_S478->high_0)->z_0[_S483])), float3(float((&_S479->color_5)->x_0[_S483]), float((&_S479->color_5)->y_0[_S483]), float((&_S479->color_5)->z_0[_S483])) / float3(max(1.0f - float((&_S479->color_5)->w_0[_S483]), 0.00100000004749745f)) );
        color_9.w = min(color_9.w, 1.0f);
        color_9.xyz = min(color_9.xyz, taakit_roundToHalf_0(float4(float3((1.0f - color_9.w))  * brightest_0, 0.0f)).xyz);
        float _S486 = 1.0f - color_9.w;
        float _S487 = taakit_opacityOf_0(_S478, _S479, _S481, _S483);
        translucency_4 = _S486 * (1.0f - _S487);
    }
    else
    {
        translucency_4 = 0.0f;
    }
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_4 = color_9;
    taakit_Real4_0 _S488 = taakit_texelOf_0(&_S481->moments_4);
    (&resolved_0)->moments_0 = float4(float(_S488.x_0[_S483]), float(_S488.y_0[_S483]), float(_S488.z_0[_S483]), float(_S488.w_0[_S483]));
    (&resolved_0)->moments_0.y = translucency_4;
    (&resolved_0)->moments_0 = (&resolved_0)->moments_0 + float4((kernelContext_24->constants_0->dither_0 * 0.00384313729591668f)) ;
    taakit_Real4_0 _S489 = taakit_texelOf_1(_S482);
    (&resolved_0)->surface_0 = float4(float(_S489.x_0[_S483]), float(_S489.y_0[_S483]), float(_S489.z_0[_S483]), float(_S489.w_0[_S483]));
    float4 _S490 = taakit_expand_0(taakit_has_0(_S477, 32U), color_9, translucency_4, kernelContext_24);
    (&resolved_0)->output_1 = _S490;
    float _S491 = taakit_compositorDepth_0(_S490, taakit_nearnessOf_0(_S480->centreDepth_0[_S483]), taakit_nearnessOf_0(_S480->nearestDepth_0[_S483]), kernelContext_24);
    (&resolved_0)->depth_1 = _S491;
    if(taakit_has_0(_S477, 64U))
    {
        float4 _S492 = taakit_debugColor_0(_S478, _S479, _S480, _S481, _S483, kernelContext_24);
        (&resolved_0)->output_1 = _S492;
    }
    return resolved_0;
}

void taakit_resolve_0(uint _S493, texture2d<float, access::sample> _S494, texture2d<float, access::sample> _S495, texture2d<float, access::sample> _S496, texture2d<float, access::sample> _S497, texture2d<float, access::sample> _S498, packed_float4 device* _S499, sampler _S500, const TileSamples_0 thread* _S501, const array<taakit_Footprint_0, int(2)> thread* _S502, array<taakit_Resolved_0, int(2)> thread* _S503, KernelContext_0 thread* kernelContext_25)
{
    taakit_Filters_0 _S504 = taakit_FastNetwork_filters_0();
    thread taakit_Geometry_0 geometry_2;
    taakit_History_0 _S505 = taakit_reproject_0(_S493, _S494, _S495, _S496, _S497, _S498, _S499, _S500, _S501, _S502, &geometry_2, kernelContext_25);
    taakit_SampledColors_0 _S506 = taakit_sampledColors_0(_S501, _S502, kernelContext_25);
    half2 x_)msl" R"msl(5 = _S506.offsetX_0;
    taakit_Real4_0 wide_0 = taakit_sides_0(_S506.offsetX_0, _S506.offsetY_0, _S504.meanWidth_0 + _S504.meanGrowth_0 * (x_5 * x_5), _S504.meanWidth_0 + _S504.meanGrowth_0 * (_S506.offsetY_0 * _S506.offsetY_0));
    half2 _S507 = abs(_S506.offsetX_0);
    half2 _S508 = abs(_S506.offsetY_0);
    taakit_Real4_0 narrow_0 = taakit_sides_0(_S506.offsetX_0, _S506.offsetY_0, (_S504.sharpSlope_0 + _S504.sharpCurve_0 * _S507) * _S507, (_S504.sharpSlope_0 + _S504.sharpCurve_0 * _S508) * _S508);
    half2 _S509 = half2(1.0h) ;
    half2 _S510 = _S509 - wide_0.x_0 - wide_0.y_0;
    half2 _S511 = _S509 - wide_0.z_0 - wide_0.w_0;
    half2 sharpCentre_0 = _S509 - narrow_0.x_0 - narrow_0.y_0 - narrow_0.z_0 - narrow_0.w_0;
    thread taakit_Real4_0 _S512 = _S506.colors_0[int(4)];
    taakit_Real4_0 _S513 = taakit_withEmptiness_0(&_S512);
    half2 _S514 = _S510 + _S511 - _S509;
    thread taakit_Real4_0 _S515 = _S513;
    taakit_Real4_0 _S516 = taakit_x2A_1(_S514, &_S515);
    thread taakit_Real4_0 _S517 = _S513;
    taakit_Real4_0 _S518 = taakit_x2A_1(sharpCentre_0, &_S517);
    half2 lowAlpha_2 = abs(_S506.colors_0[int(4)].w_0);
    half2 _S519 = sharpCentre_0 * (_S509 - lowAlpha_2);
    thread taakit_Real4_0 _S520 = _S506.colors_0[int(1)];
    taakit_Real4_0 _S521 = taakit_withEmptiness_0(&_S520);
    thread taakit_Real4_0 _S522 = _S521;
    taakit_Real4_0 _S523 = taakit_x2A_1(wide_0.z_0, &_S522);
    thread taakit_Real4_0 _S524 = _S516;
    thread taakit_Real4_0 _S525 = _S523;
    taakit_Real4_0 _S526 = taakit_x2B_0(&_S524, &_S525);
    thread taakit_Real4_0 _S527 = _S506.colors_0[int(4)];
    thread taakit_Real4_0 _S528 = _S506.colors_0[int(1)];
    taakit_Real4_0 _S529 = taakit_min_0(&_S527, &_S528);
    thread taakit_Real4_0 _S530 = _S506.colors_0[int(4)];
    thread taakit_Real4_0 _S531 = _S506.colors_0[int(1)];
    taakit_Real4_0 _S532 = taakit_max_0(&_S530, &_S531);
    half2 _S533 = abs(_S506.colors_0[int(1)].w_0);
    half2 _S534 = min(lowAlpha_2, _S533);
    thread taakit_Real4_0 _S535 = _S521;
    taakit_Real4_0 _S536 = taakit_x2A_1(narrow_0.z_0, &_S535);
    thread taakit_Real4_0 _S537 = _S518;
    thread taakit_Real4_0 _S538 = _S536;
    taakit_Real4_0 _S539 = taakit_x2B_0(&_S537, &_S538);
    half2 translucency_5 = _S519 + narrow_0.z_0 * (_S509 - _S533);
    thread taakit_Real4_0 _S540 = _S506.colors_0[int(3)];
    taakit_Real4_0 _S541 = taakit_withEmptiness_0(&_S540);
    thread taakit_Real4_0 _S542 = _S541;
    taakit_Real4_0 _S543 = taakit_x2A_1(wide_0.x_0, &_S542);
    thread taakit_Real4_0 _S544 = _S526;
    thread taakit_Real4_0 _S545 = _S543;
    taakit_Real4_0 _S546 = taakit_x2B_0(&_S544, &_S545);
    thread taakit_Real4_0 _S547 = _S529;
    thread taakit_Real4_0 _S548 = _S506.colors_0[int(3)];
    taakit_Real4_0 _S549 = taakit_min_0(&_S547, &_S548);
    thread taakit_Real4_0 _S550 = _S532;
    thread taakit_Real4_0 _S551 = _S506.colors_0[int(3)];
    taakit_Real4_0 _S552 = taakit_max_0(&_S550, &_S551);
    half2 _S553 = abs(_S506.colors_0[int(3)].w_0);
    half2 _S554 = min(_S534, _S553);
    thread taakit_Real4_0 _S555 = _S541;
    taakit_Real4_0 _S556 = taakit_x2A_1(narrow_0.x_0, &_S555);
    thread taakit_Real4_0 _S557 = _S539;
    thread taakit_Real4_0 _S558 = _S556;
    taakit_Real4_0 _S559 = taakit_x2B_0(&_S557, &_S558);
    half2 translucency_6 = translucency_5 + narrow_0.x_0 * (_S509 - _S553);
    thread taakit_Real4_0 _S560 = _S506.colors_0[int(5)];
    taakit_Real4_0 _S561 = taakit_withEmptiness_0(&_S560);
    thread taakit_Real4_0 _S562 = _S561;
    taakit_Real4_0 _S563 = taakit_x2A_1(wide_0.y_0, &_S562);
    thread taakit_Real4_0 _S564 = _S546;
    thread taakit_Real4_0 _S565 = _S563;
    taakit_Real4_0 _S566 = taakit_x2B_0(&_S564, &_S565);
    thread taakit_Real4_0 _S567 = _S549;
    thread taakit_Real4_0 _S568 = _S506.colors_0[int(5)];
    taakit_Real4_0 _S569 = taakit_min_0(&_S567, &_S568);
    thread taakit_Real4_0 _S570 = _S552;
    thread taakit_Real4_0 _S571 = _S506.colors_0[int(5)];
    taakit_Real4_0 _S572 = taakit_max_0(&_S570, &_S571);
    half2 _S573 = abs(_S506.colors_0[int(5)].w_0);
    half2 _S574 = min(_S554, _S573);
    thread taakit_Real4_0 _S575 = _S561;
    taakit_Real4_0 _S576 = taakit_x2A_1(narrow_0.y_0, &_S575);
    thread taakit_Real4_0 _S577 = _S559;
    thread taakit_Real4_0 _S578 = _S576;
    taakit_Real4_0 _S579 = taakit_x2B_0(&_S577, &_S578);
    half2 translucency_7 = translucency_6 + narrow_0.y_0 * (_S509 - _S573);
    thread taakit_Real4_0 _S580 = _S506.colors_0[int(7)];
    taakit_Real4_0 _S581 = taakit_withEmptiness_0(&_S580);
    thread taakit_Real4_0 _S582 = _S581;
    taakit_Real4_0 _S583 = taakit_x2A_1(wide_0.w_0, &_S582);
    thread taakit_Real4_0 _S584 = _S566;
    thread taakit_Real4_0 _S585 = _S583;
    taakit_Real4_0 _S586 = taakit_x2B_0(&_S584, &_S585);
    thread taakit_Real4_0 _S587 = _S569;
    thread taakit_Real4_0 _S588 = _S506.colors_0[int(7)];
    taakit_Real4_0 _S589 = taakit_min_0(&_S587, &_S588);
    thread taakit_Real4_0 _S590 = _S572;
    thread taakit_Real4_0 _S591 = _S506.colors_0[int(7)];
    taakit_Real4_0 _S592 = taakit_max_0(&_S590, &_S591);
    half2 _S593 = abs(_S506.colors_0[int(7)].w_0);
    half2 _S594 = min(_S574, _S593);
    thread taakit_Real4_0 _S595 = _S581;
    taakit_Real4_0 _S596 = taakit_x2A_1(narrow_0.w_0, &_S595);
    thread taakit_Real4_0 _S597 = _S579;
    thread taakit_Real4_0 _S598 = _S596;
    taakit_Real4_0 _S599 = taakit_x2B_0(&_S597, &_S598);
    half2 translucency_8 = translucency_7 + narrow_0.w_0 * (_S509 - _S593);
    taakit_Real4_0 _S600 = taakit_real4_0(_S589.x_0, _S589.y_0, _S589.z_0, saturate(- _S592.w_0));
    taakit_Real4_0 _S601 = taakit_real4_0(_S592.x_0, _S592.y_0, _S592.z_0, saturate(- _S589.w_0));
    thread taakit_Real4_0 _S602 = _S513;
    thread taakit_Real4_0 _S603 = _S599;
    thread taakit_Real4_0 _S604 = _S586;
    thread taakit_Real4_0 _S605 = _S600;
    thread taakit_Real4_0 _S606 = _S601;
    taakit_Neighbourhood_0 _S607 = taakit_Neighbourhood_x24init_0(&_S602, &_S603, &_S604, &_S605, &_S606, translucency_8, _S594, _S592.w_0);
    thread taakit_Neighbourhood_0 _S608 = _S607;
    thread taakit_Geometry_0 _S609 = geometry_2;
    taakit_Surface_0 _S610 = taakit_updateSurface_0(&_S608, &_S609, kernelContext_25);
    thread taakit_Filters_0 _S611 = _S504;
    thread taakit_Neighbourhood_0 _S612 = _S607;
    thread taakit_History_0 _S613 = _S505;
    thread taakit_Geometry_0 _S614 = geometry_2;
    taakit_Features_0 _S615 = taakit_describe_0(_S493, &_S611, &_S612, &_S613, &_S614, _S610.mismatch_0, kernelContext_25);
    thread taakit_Features_0 _S616 = _S615;
    taakit_Decision_0 _S617 = taakit_FastNetwork_decide_0(&_S616);
    thread taakit_Filters_0 _S618 = _S504;
    thread taakit_Neighbourhood_0 _S619 = _S607;
    thread taakit_History_0 _S620 = _S505;
    thread taakit_Geometry_0 _S621 = geometry_2;
    thread taakit_Decision_0 _S622 = _S617;
    taakit_Blended_0 _S623 = taakit_blend_0(_S493, &_S618, &_S619, &_S620, &_S621, &_S622, kernelContext_25);
    thread taakit_Neighbourhood_0 _S624 = _S607;
    thread taakit_History_0 _S625 = _S505;
    thread taakit_Geometry_0 _S626 = geometry_2;
    thread taakit_Blended_0 _S627 = _S623;
    thread taakit_Surface_0 _S628 = _S610;
    taakit_Resolved_0 _S629 = taakit_finish_0(_S493, &_S624, &_S625, &_S626, &_S627, &_S628, int(0), kernelContext_25);
    (*_S503)[int(0)] = _S629;
    thread taakit_Neighbourhood_0 _S630 = _S607;
    thread taakit_History_0 _S631 = _S505;
    thread taakit_Geometry_0 _S632 = geometry_2;
    thread taakit_Blended_0 _S633 = _S623;
    thread taakit_Surface_0 _S634 = _S610;
    taakit_Resolved_0 _S635 = taakit_finish_0(_S493, &_S630, &_S631, &_S632, &_S633, &_S634, int(1), kernelContext_25);
    (*_S503)[int(1)] = _S635;
    return;
}

constant uint fc_features_2 [[function_constant(0)]];
constant uint features_2 = is_function_constant_defined(fc_features_2) ? fc_features_2 : 0U;
void resolveSamples_0(const TileSamples_0 thread* samples_4, const array<taakit_Footprint_0, int(2)> thread* footprints_1, array<taakit_Resolved_0, int(2)> thread* resolved_1, KernelContext_0 thread* kernelContext_26)
{
    taakit_resolve_0(features_2, kernelContext_26->velocity_0, kernelContext_26->reactive_0, kernelContext_26->historyColor_0, kernelContext_26->historyMoments_0, kernelContext_26->historyMoments_0, kernelContext_26->previousRateMap_0, kernelContext_26->linearSampler_0, samples_4, footprints_1, resolved_1, kernelContext_26);
    return;
}

int2 cornerOf_0(uint2 group_0)
{
    return int2(group_0) * int2(int(16), int(16));
}

bool sharesAxes_0()
{
    return taakit_has_0(features_2, 2U);
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_2, int2 centre_3, float2 offset_3)
{
    thread taakit_Footprint_0 _S636;
    (&_S636)->screen_0 = screen_1;
    (&_S636)->size_0 = size_2;
    (&_S636)->centre_0 = centre_3;
    (&_S636)->offset_0 = offset_3;
    return _S636;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_6, float4 y_5, float2 position_5)
{
    float2 cell_1 = clamp(position_5 * float2(x_6.x, y_5.x), float2(0.0f) , float2(x_6.y, y_5.y));
    float4 _S637 = float4(*(table_1+uint(floor(cell_1.x) + x_6.z))) ;
    float4 _S638 = float4(*(table_1+uint(floor(cell_1.y) + y_5.z))) ;
    float2 beyond_1 = position_5 - float2(_S637.x, _S638.x);
    thread taakit_Mapped_0 mapped_1;
    float _S639;
    if((beyond_1.x) < 0.0f)
    {
        _S639 = _S637.z;
    }
    else
    {
        _S639 = _S637.w;
    }
    float _S640;
    if((beyond_1.y) < 0.0f)
    {
        _S640 = _S638.z;
    }
    else
    {
        _S640 = _S638.w;
    }
    float2 _S641 = float2(_S639, _S640);
    (&mapped_1)->slope_0 = _S641;
    (&mapped_1)->position_3 = float2(_S637.y, _S638.y) + beyond_1 * _S641;
    return mapped_1;
}

taakit_Footprint_0 taakit_locate_0(uint _S642, packed_float4 device* _S643, int2 _S644, KernelContext_0 thread* kernelContext_27)
{
    float2 _S645 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S644) + _S645, float2(1.0f) , _S644 + kernelContext_27->constants_0->jitterWhole_0, kernelContext_27->constants_0->jitterRest_0);
    if(!taakit_has_0(_S642, 3U))
    {
        return footprint_1;
    }
    float2 _S646 = kernelContext_27->constants_0->jitter_0;
    float2 _S647 = (&footprint_1)->screen_0 * kernelContext_27->constants_0->inputPerOutput_0 + kernelContext_27->constants_0->jitter_0;
    float2 position_6;
    if(taakit_has_0(_S642, 2U))
    {
        taakit_Mapped_0 _S648 = taakit_mapThrough_1(_S643, kernelContext_27->constants_0->toScreenX_0, kernelContext_27->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S648.position_3;
        (&footprint_1)->size_0 = _S648.slope_0;
        position_6 = taakit_mapThrough_1(_S643, kernelContext_27->constants_0->toPhysicalX_0, kernelContext_27->constants_0->toPhysicalY_0, _S648.position_3 + _S646).position_3;
    }
    else
    {
        position_6 = _S647;
    }
    float2 whole_0 = floor(position_6 + float2(0.00390625f) );
    (&footprint_1)->centre_0 = int2(whole_0);
    (&footprint_1)->offset_0 = position_6 - whole_0 - _S645;
    return footprint_1;
}

taakit_Footprint_0 locateInGroup_0(int2 corner_0, int2 local_0, KernelContext_0 thread* kernelContext_28)
{
    if(!sharesAxes_0())
    {
        taakit_Footprint_0 _S649 = taakit_locate_0(features_2, kernelContext_28->rateMap_0, corner_0 + local_0, kernelContext_28);
        return _S649;
    }
    return taakit_Footprint_x24init_0(float2((*kernelContext_28->tileAxes_0)[local_0.x].x, (*kernelContext_28->tileAxes_0)[int(16) + local_0.y].x), float2((*kernelContext_28->tileAxes_0)[local_0.x].y, (*kernelContext_28->tileAxes_0)[int(16) + local_0.y].y), int2(float2((*kernelContext_28->tileAxes_0)[local_0.x].z, (*kernelContext_28->tileAxes_0)[int(16) + local_0.y].z)), float2((*kernelContext_28->tileAxes_0)[local_0.x].w, (*kernelContext_28->tileAxes_0)[int(16) + local_0.y].w));
}

struct Tile_0
{
    int2 first_2;
    int2 extent_0;
    int2 corner_1;
};

Tile_0 Tile_x24init_0(int2 first_3, int2 extent_1, int2 corner_2)
{
    thread Tile_0 _S650;
    (&_S650)->first_2 = first_3;
    (&_S650)->extent_0 = extent_1;
    (&_S650)->corner_1 = corner_2;
    return _S650;
}

uint touchLaterReads_0(int2 corner_3, int2 inputCorner_0, int thread_0, KernelContext_0 thread* kernelContext_29)
{
    int part_0 = thread_0 / int(32);
    int2 local_1 = int2(thread_0 % int(4) * int(4) + part_0 % int(2) * int(2), thread_0 / int(4) % int(8) * int(2));
    int3 texel_2 = int3(min(corner_3 + local_1, int2(kernelContext_29->constants_0->lastHistory_0)), int(0));
    uint touched_0;
    if(part_0 < int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_29->historyColor_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    else
    {
        touched_0 = 0U;
    }
    if(part_0 == int(2))
    {
        touched_0 = (as_type<uint>((((kernelContext_29->historyMoments_0).read(vec<uint,2>(((texel_2)).xy), uint(((texel_2)).z))).x)));
    }
    bool _S651;
    if(part_0 == int(3))
    {
        _S651 = taakit_has_0(features_2, 4U);
    }
    else
    {
        _S651 = false;
    }
    if(_S651)
    {
        int3 _S652 = int3(min(inputCorner_0 + local_1, kernelContext_29->constants_0->lastInput_0) + kernelContext_29->constants_0->velocityOrigin_0, int(0));
        touched_0 = (as_type<uint>((((kernelContext_29->velocity_0).read(vec<uint,2>(((_S652)).xy), uint(((_S652)).z)).xy).x)));
    }
    return touched_0;
}

float4 taakit_compressBits_0(bool _S653, uint4 _S654, KernelContext_0 thread* kernelContext_30)
{
    float white_2 = kernelContext_30->constants_0->white_0;
    uint3 _S655 = _S654.xyz;
    float3 color_10 = (as_type<float3>((_S655)));
    float3 _S656 = float3(kernelContext_30->constants_0->workingScale_0) ;
    float3 _S657 = _S656 * color_10;
    float3 _S658;
    if(_S653)
    {
        _S658 = float3(white_2) ;
    }
    else
    {
        _S658 = float3(white_2)  + color_10;
    }
    float4 _S659 = float4(_S657 / _S658, 1.0f);
    uint _S660 = taakit_largest_0(_S655);
    float alpha_1;
    if(_S653)
    {
        alpha_1 = white_2;
    }
    else
    {
        alpha_1 = 8.0f * white_2;
    }
    bool _S661;
    if(_S660 > (as_type<uint>((min(alpha_1, 65504.0f)))))
    {
        _S661 = true;
    }
    else
    {
        _S661 = (_S654.w) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S661)
    {
        float3 c_6 = float3(taakit_sanitizeBits_0(_S654.x, 65504.0f), taakit_sanitizeBits_0(_S654.y, 65504.0f), taakit_sanitizeBits_0(_S654.z, 65504.0f)) / float3(white_2) ;
        uint _S662 = _S654.w;
        if((_S662 & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitizeBits_0(_S662, 1.0f);
        }
        if(_S653)
        {
            _S658 = c_6;
        }
        else
        {
            _S658 = taakit_compressAny_0(c_6);
        }
        float3 _S663 = min(_S656 * _S658, float3(4096.0f) );
        if((max(taakit_largest_2(c_6), alpha_1)) > 0.0f)
        {
        }
        else
        {
            alpha_1 = -1.0f;
        }
        compressed_0 = float4(_S663, alpha_1);
    }
    else
    {
        compressed_0 = _S659;
    }
    return compressed_0;
}

uint taakit_depthToNearnessBits_0(uint _S664, KernelContext_0 thread* kernelContext_31)
{
    uint nearness_3 = (as_type<uint>(((as_type<float>((_S664))) * kernelContext_31->constants_0->depthToNearness_0.x + kernelContext_31->constants_0->depthToNearness_0.y)));
    uint _S665;
    if(((_S664 & 2147483647U) >= 2139095040U) | (nearness_3 > (as_type<uint>((1.0f)))))
    {
        _S665 = 0U;
    }
    else
    {
        _S665 = nearness_3;
    }
    return _S665;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S666, int2 _S667, uint4 _S668, uint _S669, KernelContext_0 thread* kernelContex)msl" R"msl(t_32)
{
    thread taakit_Texel_0 made_0;
    float4 _S670 = taakit_compressBits_0(taakit_has_0(_S666, 32U), _S668, kernelContext_32);
    (&made_0)->color_1 = half4(_S670);
    uint _S671 = taakit_depthToNearnessBits_0(_S669, kernelContext_32);
    (&made_0)->depthKey_0 = (_S671 & 4294966272U) | uint(_S667.x + int(32) * _S667.y);
    return made_0;
}

Tile_0 loadTile_0(int2 corner_4, int thread_1, KernelContext_0 thread* kernelContext_33)
{
    bool _S672;
    int _S673;
    bool _S674;
    int _S675;
    bool _S676;
    int _S677;
    bool _S678;
    if(sharesAxes_0())
    {
        bool _S679 = thread_1 < int(16);
        if(_S679)
        {
            taakit_Footprint_0 _S680 = taakit_locate_0(features_2, kernelContext_33->rateMap_0, corner_4 + int2(thread_1) , kernelContext_33);
            (*kernelContext_33->tileAxes_0)[thread_1] = float4(_S680.screen_0.x, _S680.size_0.x, float(_S680.centre_0.x), _S680.offset_0.x);
            if(_S679)
            {
                (*kernelContext_33->tileAxes_0)[int(16) + thread_1] = float4(_S680.screen_0.y, _S680.size_0.y, float(_S680.centre_0.y), _S680.offset_0.y);
            }
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
    }
    int2 _S681 = int2(int(0)) ;
    taakit_Footprint_0 _S682 = locateInGroup_0(corner_4, _S681, kernelContext_33);
    int2 _S683 = int2(int(2)) ;
    thread Tile_0 tile_0 = Tile_x24init_0(_S682.centre_0 - int2(int(1)) , int2(int(16), int(16)) + _S683, _S681);
    int2 _S684 = taakit_clampToInput_0((&tile_0)->first_2, kernelContext_33);
    (&tile_0)->corner_1 = _S684;
    if(taakit_has_0(features_2, 3U))
    {
        taakit_Footprint_0 _S685 = locateInGroup_0(corner_4, (&tile_0)->extent_0 - int2(int(3)) , kernelContext_33);
        int2 _S686 = _S685.centre_0 + _S683 - (&tile_0)->first_2;
        int2 _S687 = (&tile_0)->extent_0;
        int _S688;
        if(taakit_has_0(features_2, 2U))
        {
            _S688 = int(4);
        }
        else
        {
            _S688 = int(0);
        }
        (&tile_0)->extent_0 = min(_S686, _S687 + int2(_S688) );
    }
    int _S689 = (&tile_0)->extent_0.x * (&tile_0)->extent_0.y;
    int _S690 = int(6.5536e+04f / float((&tile_0)->extent_0.x)) + int(2);
    uint _S691 = touchLaterReads_0(corner_4, (&tile_0)->corner_1, thread_1, kernelContext_33);
    thread array<int2, int(4)> places_0;
    places_0[int(0)] = _S681;
    places_0[int(1)] = _S681;
    places_0[int(2)] = _S681;
    places_0[int(3)] = _S681;
    uint4 _S692 = uint4(0U) ;
    thread array<uint4, int(4)> colors_3;
    colors_3[int(0)] = _S692;
    colors_3[int(1)] = _S692;
    colors_3[int(2)] = _S692;
    colors_3[int(3)] = _S692;
    thread array<uint, int(4)> depths_0;
    depths_0[int(0)] = 0U;
    depths_0[int(1)] = 0U;
    depths_0[int(2)] = 0U;
    depths_0[int(3)] = 0U;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S693 = thread_1 >= _S689;
                _S672 = _S693;
                if(_S693)
                {
                    break;
                }
                int row_0 = (thread_1 * _S690) >> 16U;
                int2 _S694 = taakit_clampToInput_0((&tile_0)->first_2 + int2(thread_1 - row_0 * (&tile_0)->extent_0.x, row_0), kernelContext_33);
                places_0[int(0)] = _S694 - (&tile_0)->corner_1;
                int3 _S695 = int3(_S694 + kernelContext_33->constants_0->colorOrigin_0, int(0));
                colors_3[int(0)] = (as_type<uint4>((((kernelContext_33->color_0).read(vec<uint,2>(((_S695)).xy), uint(((_S695)).z))))));
                int3 _S696 = int3(_S694 + kernelContext_33->constants_0->depthOrigin_0, int(0));
                depths_0[int(0)] = (as_type<uint>((((kernelContext_33->depth_0).read(vec<uint,2>(((_S696)).xy), uint(((_S696)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_2 = thread_1 + int(128);
                _S673 = at_2;
                bool _S697 = at_2 >= _S689;
                _S674 = _S697;
                if(_S697)
                {
                    break;
                }
                int row_1 = (at_2 * _S690) >> 16U;
                int2 _S698 = taakit_clampToInput_0((&tile_0)->first_2 + int2(at_2 - row_1 * (&tile_0)->extent_0.x, row_1), kernelContext_33);
                places_0[int(1)] = _S698 - (&tile_0)->corner_1;
                int3 _S699 = int3(_S698 + kernelContext_33->constants_0->colorOrigin_0, int(0));
                colors_3[int(1)] = (as_type<uint4>((((kernelContext_33->color_0).read(vec<uint,2>(((_S699)).xy), uint(((_S699)).z))))));
                int3 _S700 = int3(_S698 + kernelContext_33->constants_0->depthOrigin_0, int(0));
                depths_0[int(1)] = (as_type<uint>((((kernelContext_33->depth_0).read(vec<uint,2>(((_S700)).xy), uint(((_S700)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_3 = thread_1 + int(256);
                _S675 = at_3;
                bool _S701 = at_3 >= _S689;
                _S676 = _S701;
                if(_S701)
                {
                    break;
                }
                int row_2 = (at_3 * _S690) >> 16U;
                int2 _S702 = taakit_clampToInput_0((&tile_0)->first_2 + int2(at_3 - row_2 * (&tile_0)->extent_0.x, row_2), kernelContext_33);
                places_0[int(2)] = _S702 - (&tile_0)->corner_1;
                int3 _S703 = int3(_S702 + kernelContext_33->constants_0->colorOrigin_0, int(0));
                colors_3[int(2)] = (as_type<uint4>((((kernelContext_33->color_0).read(vec<uint,2>(((_S703)).xy), uint(((_S703)).z))))));
                int3 _S704 = int3(_S702 + kernelContext_33->constants_0->depthOrigin_0, int(0));
                depths_0[int(2)] = (as_type<uint>((((kernelContext_33->depth_0).read(vec<uint,2>(((_S704)).xy), uint(((_S704)).z)).x))));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_4 = thread_1 + int(384);
                _S677 = at_4;
                bool _S705 = at_4 >= _S689;
                _S678 = _S705;
                if(_S705)
                {
                    break;
                }
                int row_3 = (at_4 * _S690) >> 16U;
                int2 _S706 = taakit_clampToInput_0((&tile_0)->first_2 + int2(at_4 - row_3 * (&tile_0)->extent_0.x, row_3), kernelContext_33);
                places_0[int(3)] = _S706 - (&tile_0)->corner_1;
                int3 _S707 = int3(_S706 + kernelContext_33->constants_0->colorOrigin_0, int(0));
                colors_3[int(3)] = (as_type<uint4>((((kernelContext_33->color_0).read(vec<uint,2>(((_S707)).xy), uint(((_S707)).z))))));
                int3 _S708 = int3(_S706 + kernelContext_33->constants_0->depthOrigin_0, int(0));
                depths_0[int(3)] = (as_type<uint>((((kernelContext_33->depth_0).read(vec<uint,2>(((_S708)).xy), uint(((_S708)).z)).x))));
                break;
            }
            break;
        }
        break;
    }
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                if(_S672)
                {
                    break;
                }
                taakit_Texel_0 _S709 = taakit_makeTexel_0(features_2, places_0[int(0)], colors_3[int(0)], depths_0[int(0)], kernelContext_33);
                (*kernelContext_33->tileColor_0)[thread_1] = _S709.color_1;
                (*kernelContext_33->tileDepthKey_0)[thread_1] = _S709.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S674)
                {
                    break;
                }
                taakit_Texel_0 _S710 = taakit_makeTexel_0(features_2, places_0[int(1)], colors_3[int(1)], depths_0[int(1)], kernelContext_33);
                (*kernelContext_33->tileColor_0)[_S673] = _S710.color_1;
                (*kernelContext_33->tileDepthKey_0)[_S673] = _S710.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S676)
                {
                    break;
                }
                taakit_Texel_0 _S711 = taakit_makeTexel_0(features_2, places_0[int(2)], colors_3[int(2)], depths_0[int(2)], kernelContext_33);
                (*kernelContext_33->tileColor_0)[_S675] = _S711.color_1;
                (*kernelContext_33->tileDepthKey_0)[_S675] = _S711.depthKey_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S678)
                {
                    break;
                }
                taakit_Texel_0 _S712 = taakit_makeTexel_0(features_2, places_0[int(3)], colors_3[int(3)], depths_0[int(3)], kernelContext_33);
                (*kernelContext_33->tileColor_0)[_S677] = _S712.color_1;
                (*kernelContext_33->tileDepthKey_0)[_S677] = _S712.depthKey_0;
                break;
            }
            break;
        }
        break;
    }
    if(_S691 == 2143363909U)
    {
        (*kernelContext_33->tileDepthKey_0)[int(484)] = _S691;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    return tile_0;
}

int2 localTexel_0(uint thread_2, int index_4)
{
    return int2(int((thread_2 & 7U) | ((thread_2 >> 2U) & 8U)), int(((thread_2 >> 3U) & 3U) | ((thread_2 >> 4U) & 4U)) + index_4 * int(8));
}

TileSamples_0 TileSamples_x24init_0(const array<int, int(2)> thread* starts_1, int stride_1, int2 first_4)
{
    thread TileSamples_0 _S713;
    (&_S713)->starts_0 = *starts_1;
    (&_S713)->stride_0 = stride_1;
    (&_S713)->first_0 = first_4;
    return _S713;
}

TileSamples_0 Tile_samplesAt_0(const Tile_0 thread* this_3, const array<taakit_Footprint_0, int(2)> thread* footprints_2)
{
    int2 _S714 = this_3->extent_0;
    int _S715 = this_3->extent_0.x;
    thread array<int, int(2)> _S716;
    _S716[int(0)] = int(0);
    _S716[int(1)] = int(0);
    TileSamples_0 _S717 = TileSamples_x24init_0(&_S716, _S715, this_3->corner_1);
    thread TileSamples_0 samples_5 = _S717;
    int2 _S718 = int2(int(1)) ;
    int2 _S719 = this_3->first_2;
    int2 place_0 = (&(*footprints_2)[int(0)])->centre_0 - _S718 - this_3->first_2;
    bool _S720 = taakit_has_0(features_2, 3U);
    int2 place_1;
    if(_S720)
    {
        place_1 = clamp(place_0, int2(int(0)) , _S714 - int2(int(3)) );
    }
    else
    {
        place_1 = place_0;
    }
    (&samples_5)->starts_0[int(0)] = place_1.y * _S715 + place_1.x;
    int2 place_2 = (&(*footprints_2)[int(1)])->centre_0 - _S718 - _S719;
    if(_S720)
    {
        place_1 = clamp(place_2, int2(int(0)) , _S714 - int2(int(3)) );
    }
    else
    {
        place_1 = place_2;
    }
    (&samples_5)->starts_0[int(1)] = place_1.y * _S715 + place_1.x;
    return samples_5;
}

bool inOutput_0(int2 texel_3, KernelContext_0 thread* kernelContext_34)
{
    bool _S721;
    if((texel_3.x) < (kernelContext_34->constants_0->outputSize_0.x))
    {
        _S721 = (texel_3.y) < (kernelContext_34->constants_0->outputSize_0.y);
    }
    else
    {
        _S721 = false;
    }
    return _S721;
}

void store_0(int2 texel_4, const taakit_Resolved_0 thread* resolved_2, KernelContext_0 thread* kernelContext_35)
{
    bool _S722 = inOutput_0(texel_4, kernelContext_35);
    if(!_S722)
    {
        return;
    }
    if(!taakit_has_0(features_2, 128U))
    {
        kernelContext_35->output_0.write(resolved_2->output_1,uint2(texel_4 + kernelContext_35->constants_0->outputOrigin_0));
    }
    uint2 _S723 = uint2(texel_4);
    kernelContext_35->nextColor_0.write(resolved_2->color_4,_S723);
    kernelContext_35->nextMoments_0.write(resolved_2->moments_0,_S723);
    return;
}

[[kernel]] void computeMain(uint3 sv_groupthreadid_0 [[thread_position_in_threadgroup]], uint3 group_1 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> historyColor_1 [[texture(4)]], texture2d<float, access::sample> historyMoments_1 [[texture(5)]], texture2d<float, access::sample> velocity_1 [[texture(2)]], texture2d<float, access::sample> color_11 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], texture2d<float, access::sample> reactive_3 [[texture(3)]], packed_float4 device* previousRateMap_1 [[buffer(2)]], sampler linearSampler_1 [[sampler(0)]], texture2d<float, access::write> output_2 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]], texture2d<float, access::write> nextMoments_1 [[texture(9)]])
{
    thread KernelContext_0 kernelContext_36;
    (&kernelContext_36)->constants_0 = constants_1;
    (&kernelContext_36)->rateMap_0 = rateMap_1;
    (&kernelContext_36)->historyColor_0 = historyColor_1;
    (&kernelContext_36)->historyMoments_0 = historyMoments_1;
    (&kernelContext_36)->velocity_0 = velocity_1;
    (&kernelContext_36)->color_0 = color_11;
    (&kernelContext_36)->depth_0 = depth_2;
    (&kernelContext_36)->reactive_0 = reactive_3;
    (&kernelContext_36)->previousRateMap_0 = previousRateMap_1;
    (&kernelContext_36)->linearSampler_0 = linearSampler_1;
    (&kernelContext_36)->output_0 = output_2;
    (&kernelContext_36)->nextColor_0 = nextColor_1;
    (&kernelContext_36)->nextMoments_0 = nextMoments_1;
    threadgroup array<float4, int(32)> tileAxes_1;
    (&kernelContext_36)->tileAxes_0 = &tileAxes_1;
    threadgroup array<half4, int(484)> tileColor_1;
    (&kernelContext_36)->tileColor_0 = &tileColor_1;
    threadgroup array<uint, int(485)> tileDepthKey_1;
    (&kernelContext_36)->tileDepthKey_0 = &tileDepthKey_1;
    uint sv_groupindex_0 = (sv_groupthreadid_0[int(2)] * 8U + sv_groupthreadid_0[int(1)]) * 16U + sv_groupthreadid_0[int(0)];
    int2 corner_5 = cornerOf_0(group_1.xy);
    Tile_0 _S724 = loadTile_0(corner_5, int(sv_groupindex_0 % 128U), &kernelContext_36);
    thread array<taakit_Footprint_0, int(2)> footprints_3;
    int2 _S725 = localTexel_0(sv_groupindex_0, int(0));
    taakit_Footprint_0 _S726 = locateInGroup_0(corner_5, _S725, &kernelContext_36);
    footprints_3[int(0)] = _S726;
    int2 _S727 = localTexel_0(sv_groupindex_0, int(1));
    taakit_Footprint_0 _S728 = locateInGroup_0(corner_5, _S727, &kernelContext_36);
    footprints_3[int(1)] = _S728;
    thread Tile_0 _S729 = _S724;
    thread array<taakit_Footprint_0, int(2)> _S730 = footprints_3;
    TileSamples_0 _S731 = Tile_samplesAt_0(&_S729, &_S730);
    thread TileSamples_0 _S732 = _S731;
    thread array<taakit_Footprint_0, int(2)> _S733 = footprints_3;
    thread array<taakit_Resolved_0, int(2)> resolved_3;
    resolveSamples_0(&_S732, &_S733, &resolved_3, &kernelContext_36);
    int2 _S734 = corner_5 + _S725;
    thread taakit_Resolved_0 _S735 = resolved_3[int(0)];
    store_0(_S734, &_S735, &kernelContext_36);
    int2 _S736 = corner_5 + _S727;
    thread taakit_Resolved_0 _S737 = resolved_3[int(1)];
    store_0(_S736, &_S737, &kernelContext_36);
    return;
}

)msl";

inline constexpr const char* mslVertex = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct vertexOutput_0
{
    float4 output_0 [[position]];
};

[[vertex]] vertexOutput_0 vertexMain(uint index_0 [[vertex_id]])
{
    float _S1;
    if(index_0 == 1U)
    {
        _S1 = 3.0f;
    }
    else
    {
        _S1 = -1.0f;
    }
    float _S2;
    if(index_0 == 2U)
    {
        _S2 = 3.0f;
    }
    else
    {
        _S2 = -1.0f;
    }
    vertexOutput_0 _S3 = { float4(_S1, _S2, 0.0f, 1.0f) };
    return _S3;
}

)msl";

inline constexpr const char* mslModules[][3] = {
    {mslQualityCompute, mslQualityFragment, mslQualityFragmentWithDepth},
    {mslFastCompute, mslFastFragment, mslFastFragmentWithDepth},
    {mslPresentCompute, mslPresentFragment, mslPresentFragmentWithDepth},
    {mslNearestSampleCompute, mslNearestSampleFragment, ""},
    {mslQualityFoveatedCompute, mslQualityFragment, mslQualityFragmentWithDepth},
    {mslFastFoveatedCompute, mslFastFragment, mslFastFragmentWithDepth},
};

inline constexpr const char* libraryQualityCompute = "taakitQualityCompute_324e66fd";
inline constexpr const char* libraryQualityFragment = "taakitQualityFragment_324e66fd";
inline constexpr const char* libraryQualityFragmentWithDepth = "taakitQualityFragmentWithDepth_324e66fd";
inline constexpr const char* libraryFastCompute = "taakitFastCompute_324e66fd";
inline constexpr const char* libraryFastFragment = "taakitFastFragment_324e66fd";
inline constexpr const char* libraryFastFragmentWithDepth = "taakitFastFragmentWithDepth_324e66fd";
inline constexpr const char* libraryPresentCompute = "taakitPresentCompute_324e66fd";
inline constexpr const char* libraryPresentFragment = "taakitPresentFragment_324e66fd";
inline constexpr const char* libraryPresentFragmentWithDepth = "taakitPresentFragmentWithDepth_324e66fd";
inline constexpr const char* libraryNearestSampleCompute = "taakitNearestSampleCompute_324e66fd";
inline constexpr const char* libraryNearestSampleFragment = "taakitNearestSampleFragment_324e66fd";
inline constexpr const char* libraryQualityFoveatedCompute = "taakitQualityFoveatedCompute_324e66fd";
inline constexpr const char* libraryFastFoveatedCompute = "taakitFastFoveatedCompute_324e66fd";
inline constexpr const char* libraryVertex = "taakitVertex_324e66fd";
inline constexpr const char* libraryModules[][3] = {
    {libraryQualityCompute, libraryQualityFragment, libraryQualityFragmentWithDepth},
    {libraryFastCompute, libraryFastFragment, libraryFastFragmentWithDepth},
    {libraryPresentCompute, libraryPresentFragment, libraryPresentFragmentWithDepth},
    {libraryNearestSampleCompute, libraryNearestSampleFragment, ""},
    {libraryQualityFoveatedCompute, libraryQualityFragment, libraryQualityFragmentWithDepth},
    {libraryFastFoveatedCompute, libraryFastFragment, libraryFastFragmentWithDepth},
};

}  // namespace taakit::generated

#ifdef __clang__
#pragma clang diagnostic pop
#endif
// NOLINTEND
