// Generated from shaders/ by Slang 2026.14.1. Do not edit: run ./dev shaders.
// clang-format off
// NOLINTBEGIN
#pragma once

namespace taakit::generated {

inline constexpr const char* mslQualityCompute = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct Tile_0
{
    int start_0;
    int stride_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 previousNearness_0;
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
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 lastHistory_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float upscale_0;
    float historyExposure_0;
    float historyLength_0;
    float clipWidth_0;
    float hold_0;
    float motionCost_0;
    float sharpness_0;
    float dither_0;
    uint ditherBits_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> color_0;
    texture2d<float, access::sample> depth_0;
    texture2d<uint, access::sample> historySurface_0;
    texture2d<float, access::sample> velocity_0;
    texture2d<float, access::sample> reactive_0;
    texture2d<float, access::sample> historyColor_0;
    texture2d<float, access::sample> historyMoments_0;
    packed_float4 device* previousRateMap_0;
    sampler linearSampler_0;
    texture2d<float, access::write> output_0;
    texture2d<float, access::write> nextColor_0;
    texture2d<float, access::write> nextMoments_0;
    texture2d<uint, access::write> nextSurface_0;
    array<float4, int(32)> threadgroup* axes_0;
    array<float4, int(484)> threadgroup* tileColor_0;
    array<uint, int(484)> threadgroup* tileDepth_0;
    array<float, int(484)> threadgroup* tileEnergy_0;
};

struct taakit_Texel_0
{
    float4 color_1;
    uint depthKey_0;
    float energy_0;
};

taakit_Texel_0 taakit_Texel_x24init_0(float4 color_2, uint depthKey_1, float energy_1)
{
    thread taakit_Texel_0 _S1;
    (&_S1)->color_1 = color_2;
    (&_S1)->depthKey_0 = depthKey_1;
    (&_S1)->energy_0 = energy_1;
    return _S1;
}

taakit_Texel_0 Tile_texel_0(const Tile_0 thread* this_0, int index_0, KernelContext_0 thread* kernelContext_0)
{
    int at_0 = this_0->start_0 + index_0 / int(3) * this_0->stride_0 + index_0 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_0->tileColor_0)[at_0], (*kernelContext_0->tileDepth_0)[at_0], (*kernelContext_0->tileEnergy_0)[at_0]);
}

float4 taakit_filterCross_0(const Tile_0 thread* window_0, float2 x_0, float2 y_0, KernelContext_0 thread* kernelContext_1)
{
    float _S2 = x_0.x;
    float _S3 = x_0.y;
    float _S4 = y_0.x;
    float _S5 = y_0.y;
    float _S6 = 1.0f - _S2 - _S3 - _S4 - _S5;
    taakit_Texel_0 _S7 = Tile_texel_0(window_0, int(4), kernelContext_1);
    float4 _S8 = float4(_S6)  * _S7.color_1;
    taakit_Texel_0 _S9 = Tile_texel_0(window_0, int(3), kernelContext_1);
    float4 _S10 = _S8 + float4(_S2)  * _S9.color_1;
    taakit_Texel_0 _S11 = Tile_texel_0(window_0, int(5), kernelContext_1);
    float4 _S12 = _S10 + float4(_S3)  * _S11.color_1;
    taakit_Texel_0 _S13 = Tile_texel_0(window_0, int(1), kernelContext_1);
    float4 _S14 = _S12 + float4(_S4)  * _S13.color_1;
    taakit_Texel_0 _S15 = Tile_texel_0(window_0, int(7), kernelContext_1);
    return _S14 + float4(_S5)  * _S15.color_1;
}

struct taakit_Colors_0
{
    float4 mean_0;
    float deviation_0;
    float4 interpolated_0;
    float4 boxed_0;
    float4 low_0;
    float4 high_0;
};

struct taakit_Tuning_0
{
    bool corners_0;
    float windowWidth_0;
    float windowGrowth_0;
    float interpolationSlope_0;
    float interpolationCurve_0;
    float boxEdge_0;
    float youth_0;
    float softness_0;
    float softnessOfYouth_0;
    float softnessOfAliasing_0;
    float softnessOfBlur_0;
    float upscaleFocus_0;
    float cubicLobe_0;
    float cubicOuterSkew_0;
    float cubicInnerSkew_0;
    float blurError_0;
    float deepBlurError_0;
    float aliasingPatience_0;
    float upscalePatience_0;
    float speedError_0;
    float mostSpeedError_0;
    float slipError_0;
    float changeError_0;
    float movingScale_0;
    float spreadDecay_0;
    float spreadDecayOfBlur_0;
    float ageOfMotion_0;
    float seenShare_0;
    float driftHold_0;
    float noiseFloor_0;
    float noiseOfTone_0;
    float noiseOfSpread_0;
    float noiseOfMotion_0;
    float noiseOfBlinking_0;
    float noiseOfMemory_0;
    float noiseOfFlicker_0;
    float noiseOfUpscale_0;
    float changeMargin_0;
    float halfChange_0;
    float relight_0;
    float toneCatchUp_0;
    float flickerRise_0;
    float flickerRiseInMotion_0;
    float flickerFall_0;
    float flickerLimit_0;
    float motionDoubt_0;
    float creaseFlicker_0;
    float creaseScale_0;
    float repeatTolerance_0;
    float chromaWeight_0;
    float clipRadius_0;
    float clipOfAnimation_0;
    float clipOfMotion_0;
};

struct taakit_Kernel_0
{
    float2 smooth_0;
    float2 interpolated_1;
    float2 boxed_1;
};

float2 taakit_sides_0(float shift_0, float sum_0)
{
    return float2(0.5f)  * (float2(sum_0)  + float2(- shift_0, shift_0));
}

taakit_Kernel_0 taakit_Kernel_x24init_0(float2 smooth_1, float2 interpolated_2, float2 boxed_2)
{
    thread taakit_Kernel_0 _S16;
    (&_S16)->smooth_0 = smooth_1;
    (&_S16)->interpolated_1 = interpolated_2;
    (&_S16)->boxed_1 = boxed_2;
    return _S16;
}

taakit_Kernel_0 taakit_makeKernel_0(const taakit_Tuning_0 thread* tuning_0, float offset_0)
{
    float square_0 = offset_0 * offset_0;
    float boxShift_0 = tuning_0->boxEdge_0 * offset_0 * square_0;
    return taakit_Kernel_x24init_0(taakit_sides_0(offset_0, tuning_0->windowWidth_0 + tuning_0->windowGrowth_0 * square_0), taakit_sides_0(offset_0, tuning_0->interpolationSlope_0 * abs(offset_0) + tuning_0->interpolationCurve_0 * square_0), taakit_sides_0(boxShift_0, abs(boxShift_0)));
}

taakit_Texel_0 Tile_texel_1(const Tile_0 thread* this_1, int index_1, KernelContext_0 thread* kernelContext_2)
{
    int at_1 = this_1->start_0 + index_1 / int(3) * this_1->stride_0 + index_1 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_2->tileColor_0)[at_1], (*kernelContext_2->tileDepth_0)[at_1], (*kernelContext_2->tileEnergy_0)[at_1]);
}

bool taakit_isCorner_0(int index_2)
{
    bool _S17;
    if((index_2 % int(2)) == int(0))
    {
        _S17 = index_2 != int(4);
    }
    else
    {
        _S17 = false;
    }
    return _S17;
}

bool taakit_isNeighbour_0(const taakit_Tuning_0 thread* tuning_1, int index_3)
{
    bool _S18;
    if(index_3 != int(4))
    {
        if(tuning_1->corners_0)
        {
            _S18 = true;
        }
        else
        {
            _S18 = !taakit_isCorner_0(index_3);
        }
    }
    else
    {
        _S18 = false;
    }
    return _S18;
}

float taakit_energy_0(float4 c_0, float chromaWeight_1)
{
    float _S19 = c_0.x;
    float _S20 = c_0.z;
    float _S21 = c_0.y;
    float _S22 = 0.5f * (_S19 + _S20);
    float y_1 = _S21 + _S22;
    float cg_0 = _S21 - _S22;
    float co_0 = _S19 - _S20;
    float _S23 = c_0.w;
    return y_1 * y_1 + chromaWeight_1 * (co_0 * co_0 + cg_0 * cg_0) + 4.0f * _S23 * _S23;
}

taakit_Colors_0 taakit_Colors_x24init_0(float4 mean_1, float deviation_1, float4 interpolated_3, float4 boxed_3, float4 low_1, float4 high_1)
{
    thread taakit_Colors_0 _S24;
    (&_S24)->mean_0 = mean_1;
    (&_S24)->deviation_0 = deviation_1;
    (&_S24)->interpolated_0 = interpolated_3;
    (&_S24)->boxed_0 = boxed_3;
    (&_S24)->low_0 = low_1;
    (&_S24)->high_0 = high_1;
    return _S24;
}

taakit_Colors_0 taakit_readColors_0(const taakit_Tuning_0 thread* tuning_2, const Tile_0 thread* window_1, float2 offset_1, KernelContext_0 thread* kernelContext_3)
{
    float meanEnergy_0;
    uint4 low_2;
    uint4 high_2;
    float4 mean_2;
    float weight_0;
    taakit_Kernel_0 _S25 = taakit_makeKernel_0(tuning_2, offset_1.x);
    taakit_Kernel_0 _S26 = taakit_makeKernel_0(tuning_2, offset_1.y);
    float _S27 = _S25.smooth_0.x;
    float _S28 = _S25.smooth_0.y;
    float _S29 = 1.0f - _S27 - _S28;
    float _S30 = _S26.smooth_0.x;
    float _S31 = _S26.smooth_0.y;
    float _S32 = 1.0f - _S30 - _S31;
    taakit_Texel_0 _S33 = Tile_texel_1(window_1, int(4), kernelContext_3);
    bool _S34 = tuning_2->corners_0;
    float centreWeight_0;
    if(tuning_2->corners_0)
    {
        centreWeight_0 = _S29 * _S32;
    }
    else
    {
        centreWeight_0 = 0.20000000298023224f;
    }
    float4 _S35 = float4(centreWeight_0)  * _S33.color_1;
    float _S36 = centreWeight_0 * _S33.energy_0;
    uint4 low_3 = (as_type<uint4>((_S33.color_1)));
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S37 = taakit_isNeighbour_0(tuning_2, int(0));
                if(!_S37)
                {
                    low_2 = low_3;
                    high_2 = low_3;
                    mean_2 = _S35;
                    meanEnergy_0 = _S36;
                    break;
                }
                taakit_Texel_0 _S38 = Tile_texel_1(window_1, int(0), kernelContext_3);
                if(_S34)
                {
                    meanEnergy_0 = _S27 * _S30;
                }
                else
                {
                    meanEnergy_0 = 0.20000000298023224f;
                }
                float4 mean_3 = _S35 + float4(meanEnergy_0)  * _S38.color_1;
                float meanEnergy_1 = _S36 + meanEnergy_0 * _S38.energy_0;
                if(taakit_isCorner_0(int(0)))
                {
                    low_2 = low_3;
                    high_2 = low_3;
                    mean_2 = mean_3;
                    meanEnergy_0 = meanEnergy_1;
                    break;
                }
                uint4 _S39 = (as_type<uint4>((_S38.color_1)));
                uint4 _S40 = max(low_3, _S39);
                low_2 = min(low_3, _S39);
                high_2 = _S40;
                mean_2 = mean_3;
                meanEnergy_0 = meanEnergy_1;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S41 = taakit_isNeighbour_0(tuning_2, int(1));
                if(!_S41)
                {
                    break;
                }
                taakit_Texel_0 _S42 = Tile_texel_1(window_1, int(1), kernelContext_3);
                if(_S34)
                {
                    weight_0 = _S29 * _S30;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_4 = mean_2 + float4(weight_0)  * _S42.color_1;
                float meanEnergy_2 = meanEnergy_0 + weight_0 * _S42.energy_0;
                if(taakit_isCorner_0(int(1)))
                {
                    mean_2 = mean_4;
                    meanEnergy_0 = meanEnergy_2;
                    break;
                }
                uint4 _S43 = (as_type<uint4>((_S42.color_1)));
                uint4 _S44 = max(high_2, _S43);
                low_2 = min(low_2, _S43);
                high_2 = _S44;
                mean_2 = mean_4;
                meanEnergy_0 = meanEnergy_2;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S45 = taakit_isNeighbour_0(tuning_2, int(2));
                if(!_S45)
                {
                    break;
                }
                taakit_Texel_0 _S46 = Tile_texel_1(window_1, int(2), kernelContext_3);
                if(_S34)
                {
                    weight_0 = _S28 * _S30;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_5 = mean_2 + float4(weight_0)  * _S46.color_1;
                float meanEnergy_3 = meanEnergy_0 + weight_0 * _S46.energy_0;
                if(taakit_isCorner_0(int(2)))
                {
                    mean_2 = mean_5;
                    meanEnergy_0 = meanEnergy_3;
                    break;
                }
                uint4 _S47 = (as_type<uint4>((_S46.color_1)));
                uint4 _S48 = max(high_2, _S47);
                low_2 = min(low_2, _S47);
                high_2 = _S48;
                mean_2 = mean_5;
                meanEnergy_0 = meanEnergy_3;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S49 = taakit_isNeighbour_0(tuning_2, int(3));
                if(!_S49)
                {
                    break;
                }
                taakit_Texel_0 _S50 = Tile_texel_1(window_1, int(3), kernelContext_3);
                if(_S34)
                {
                    weight_0 = _S27 * _S32;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_6 = mean_2 + float4(weight_0)  * _S50.color_1;
                float meanEnergy_4 = meanEnergy_0 + weight_0 * _S50.energy_0;
                if(taakit_isCorner_0(int(3)))
                {
                    mean_2 = mean_6;
                    meanEnergy_0 = meanEnergy_4;
                    break;
                }
                uint4 _S51 = (as_type<uint4>((_S50.color_1)));
                uint4 _S52 = max(high_2, _S51);
                low_2 = min(low_2, _S51);
                high_2 = _S52;
                mean_2 = mean_6;
                meanEnergy_0 = meanEnergy_4;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S53 = taakit_isNeighbour_0(tuning_2, int(4));
                if(!_S53)
                {
                    break;
                }
                taakit_Texel_0 _S54 = Tile_texel_1(window_1, int(4), kernelContext_3);
                if(_S34)
                {
                    weight_0 = _S29 * _S32;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_7 = mean_2 + float4(weight_0)  * _S54.color_1;
                float meanEnergy_5 = meanEnergy_0 + weight_0 * _S54.energy_0;
                if(taakit_isCorner_0(int(4)))
                {
                    mean_2 = mean_7;
                    meanEnergy_0 = meanEnergy_5;
                    break;
                }
                uint4 _S55 = (as_type<uint4>((_S54.color_1)));
                uint4 _S56 = max(high_2, _S55);
                low_2 = min(low_2, _S55);
                high_2 = _S56;
                mean_2 = mean_7;
                meanEnergy_0 = meanEnergy_5;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S57 = taakit_isNeighbour_0(tuning_2, int(5));
                if(!_S57)
                {
                    break;
                }
                taakit_Texel_0 _S58 = Tile_texel_1(window_1, int(5), kernelContext_3);
                if(_S34)
                {
                    weight_0 = _S28 * _S32;
                }
                else
                {
                    weight_0 = 0.20000000)msl" R"msl(298023224f;
                }
                float4 mean_8 = mean_2 + float4(weight_0)  * _S58.color_1;
                float meanEnergy_6 = meanEnergy_0 + weight_0 * _S58.energy_0;
                if(taakit_isCorner_0(int(5)))
                {
                    mean_2 = mean_8;
                    meanEnergy_0 = meanEnergy_6;
                    break;
                }
                uint4 _S59 = (as_type<uint4>((_S58.color_1)));
                uint4 _S60 = max(high_2, _S59);
                low_2 = min(low_2, _S59);
                high_2 = _S60;
                mean_2 = mean_8;
                meanEnergy_0 = meanEnergy_6;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S61 = taakit_isNeighbour_0(tuning_2, int(6));
                if(!_S61)
                {
                    break;
                }
                taakit_Texel_0 _S62 = Tile_texel_1(window_1, int(6), kernelContext_3);
                if(_S34)
                {
                    weight_0 = _S27 * _S31;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_9 = mean_2 + float4(weight_0)  * _S62.color_1;
                float meanEnergy_7 = meanEnergy_0 + weight_0 * _S62.energy_0;
                if(taakit_isCorner_0(int(6)))
                {
                    mean_2 = mean_9;
                    meanEnergy_0 = meanEnergy_7;
                    break;
                }
                uint4 _S63 = (as_type<uint4>((_S62.color_1)));
                uint4 _S64 = max(high_2, _S63);
                low_2 = min(low_2, _S63);
                high_2 = _S64;
                mean_2 = mean_9;
                meanEnergy_0 = meanEnergy_7;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S65 = taakit_isNeighbour_0(tuning_2, int(7));
                if(!_S65)
                {
                    break;
                }
                taakit_Texel_0 _S66 = Tile_texel_1(window_1, int(7), kernelContext_3);
                if(_S34)
                {
                    weight_0 = _S29 * _S31;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_10 = mean_2 + float4(weight_0)  * _S66.color_1;
                float meanEnergy_8 = meanEnergy_0 + weight_0 * _S66.energy_0;
                if(taakit_isCorner_0(int(7)))
                {
                    mean_2 = mean_10;
                    meanEnergy_0 = meanEnergy_8;
                    break;
                }
                uint4 _S67 = (as_type<uint4>((_S66.color_1)));
                uint4 _S68 = max(high_2, _S67);
                low_2 = min(low_2, _S67);
                high_2 = _S68;
                mean_2 = mean_10;
                meanEnergy_0 = meanEnergy_8;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S69 = taakit_isNeighbour_0(tuning_2, int(8));
                if(!_S69)
                {
                    break;
                }
                taakit_Texel_0 _S70 = Tile_texel_1(window_1, int(8), kernelContext_3);
                if(_S34)
                {
                    weight_0 = _S28 * _S31;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_11 = mean_2 + float4(weight_0)  * _S70.color_1;
                float meanEnergy_9 = meanEnergy_0 + weight_0 * _S70.energy_0;
                if(taakit_isCorner_0(int(8)))
                {
                    mean_2 = mean_11;
                    meanEnergy_0 = meanEnergy_9;
                    break;
                }
                uint4 _S71 = (as_type<uint4>((_S70.color_1)));
                uint4 _S72 = min(low_2, _S71);
                uint4 _S73 = max(high_2, _S71);
                mean_2 = mean_11;
                meanEnergy_0 = meanEnergy_9;
                low_2 = _S72;
                high_2 = _S73;
                break;
            }
            break;
        }
        break;
    }
    float _S74 = sqrt(abs(meanEnergy_0 - taakit_energy_0(mean_2, tuning_2->chromaWeight_0)));
    float4 _S75 = taakit_filterCross_0(window_1, _S25.interpolated_1, _S26.interpolated_1, kernelContext_3);
    float4 _S76 = taakit_filterCross_0(window_1, _S25.boxed_1, _S26.boxed_1, kernelContext_3);
    return taakit_Colors_x24init_0(mean_2, _S74, _S75, _S76, (as_type<float4>((low_2))), (as_type<float4>((high_2))));
}

struct taakit_Depths_0
{
    uint centre_0;
    uint nearest_0;
    uint farthest_0;
    float crease_0;
};

taakit_Depths_0 taakit_Depths_x24init_0(uint centre_1, uint nearest_1, uint farthest_1, float crease_1)
{
    thread taakit_Depths_0 _S77;
    (&_S77)->centre_0 = centre_1;
    (&_S77)->nearest_0 = nearest_1;
    (&_S77)->farthest_0 = farthest_1;
    (&_S77)->crease_0 = crease_1;
    return _S77;
}

taakit_Depths_0 taakit_readDepths_0(const taakit_Tuning_0 thread* tuning_3, const Tile_0 thread* window_2, KernelContext_0 thread* kernelContext_4)
{
    taakit_Texel_0 _S78 = Tile_texel_1(window_2, int(4), kernelContext_4);
    thread taakit_Depths_0 depths_0;
    float _S79;
    if(tuning_3->corners_0)
    {
        _S79 = -8.0f;
    }
    else
    {
        _S79 = -4.0f;
    }
    depths_0 = taakit_Depths_x24init_0(_S78.depthKey_0, _S78.depthKey_0, _S78.depthKey_0, _S79 * (as_type<float>((_S78.depthKey_0))));
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S80 = taakit_isNeighbour_0(tuning_3, int(0));
                if(!_S80)
                {
                    break;
                }
                taakit_Texel_0 _S81 = Tile_texel_1(window_2, int(0), kernelContext_4);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S81.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S81.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S81.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S82 = taakit_isNeighbour_0(tuning_3, int(1));
                if(!_S82)
                {
                    break;
                }
                taakit_Texel_0 _S83 = Tile_texel_1(window_2, int(1), kernelContext_4);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S83.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S83.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S83.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S84 = taakit_isNeighbour_0(tuning_3, int(2));
                if(!_S84)
                {
                    break;
                }
                taakit_Texel_0 _S85 = Tile_texel_1(window_2, int(2), kernelContext_4);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S85.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S85.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S85.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S86 = taakit_isNeighbour_0(tuning_3, int(3));
                if(!_S86)
                {
                    break;
                }
                taakit_Texel_0 _S87 = Tile_texel_1(window_2, int(3), kernelContext_4);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S87.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S87.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S87.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S88 = taakit_isNeighbour_0(tuning_3, int(4));
                if(!_S88)
                {
                    break;
                }
                taakit_Texel_0 _S89 = Tile_texel_1(window_2, int(4), kernelContext_4);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S89.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S89.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S89.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S90 = taakit_isNeighbour_0(tuning_3, int(5));
                if(!_S90)
                {
                    break;
                }
                taakit_Texel_0 _S91 = Tile_texel_1(window_2, int(5), kernelContext_4);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S91.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S91.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S91.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S92 = taakit_isNeighbour_0(tuning_3, int(6));
                if(!_S92)
                {
                    break;
                }
                taakit_Texel_0 _S93 = Tile_texel_1(window_2, int(6), kernelContext_4);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S93.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S93.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S93.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S94 = taakit_isNeighbour_0(tuning_3, int(7));
                if(!_S94)
                {
                    break;
                }
                taakit_Texel_0 _S95 = Tile_texel_1(window_2, int(7), kernelContext_4);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S95.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S95.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S95.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S96 = taakit_isNeighbour_0(tuning_3, int(8));
                if(!_S96)
                {
                    break;
                }
                taakit_Texel_0 _S97 = Tile_texel_1(window_2, int(8), kernelContext_4);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S97.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S97.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S97.depthKey_0)));
                break;
            }
            break;
        }
        break;
    }
    if(((&depths_0)->nearest_0) <= (_S78.depthKey_0 + 8192U))
    {
        (&depths_0)->nearest_0 = _S78.depthKey_0;
    }
    return depths_0;
}

void taakit_Resources_x24init_0(texture2d<float, access::sample> velocity_1, texture2d<float, access::sample> reactive_1, texture2d<float, access::sample> historyColor_1, texture2d<float, access::sample> historyMoments_1, texture2d<uint, access::sample> historySurface_image_0, packed_float4 device* previousRateMap_1, sampler linearSampler_1, texture2d<float, access::sample> thread* _S98, texture2d<float, access::sample> thread* _S99, texture2d<float, access::sample> thread* _S100, texture2d<float, access::sample> thread* _S101, texture2d<uint, access::sample> thread* _S102, packed_float4 device* thread* _S103, sampler thread* _S104)
{
    *_S98 = velocity_1;
    *_S99 = reactive_1;
    *_S100 = historyColor_1;
    *_S101 = historyMoments_1;
    *_S102 = historySurface_image_0;
    *_S103 = previousRateMap_1;
    *_S104 = linearSampler_1;
    return;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
struct taakit_Footprint_0
{
    int2 texel_0;
    float2 screen_0;
    float2 size_0;
    int2 centre_2;
    float2 offset_2;
};

taakit_Footprint_0 taakit_Footprint_x24init_0(int2 texel_1, float2 screen_1, float2 size_1, int2 centre_3, float2 offset_3)
{
    thread taakit_Footprint_0 _S105;
    (&_S105)->texel_0 = texel_1;
    (&_S105)->screen_0 = screen_1;
    (&_S105)->size_0 = size_1;
    (&_S105)->centre_2 = centre_3;
    (&_S105)->offset_2 = offset_3;
    return _S105;
}

struct taakit_Mapped_0
{
    float2 position_0;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_1, float4 y_2, float2 position_1)
{
    float2 cell_0 = clamp(position_1 * float2(x_1.x, y_2.x), float2(0.0f) , float2(x_1.y, y_2.y));
    float4 _S106 = float4(*(table_0+uint(floor(cell_0.x) + x_1.z))) ;
    float4 _S107 = float4(*(table_0+uint(floor(cell_0.y) + y_2.z))) ;
    float2 beyond_0 = position_1 - float2(_S106.x, _S107.x);
    thread taakit_Mapped_0 mapped_0;
    float _S108;
    if((beyond_0.x) < 0.0f)
    {
        _S108 = _S106.z;
    }
    else
    {
        _S108 = _S106.w;
    }
    float _S109;
    if((beyond_0.y) < 0.0f)
    {
        _S109 = _S107.z;
    }
    else
    {
        _S109 = _S107.w;
    }
    float2 _S110 = float2(_S108, _S109);
    (&mapped_0)->slope_0 = _S110;
    (&mapped_0)->position_0 = float2(_S106.y, _S107.y) + beyond_0 * _S110;
    return mapped_0;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_2, float4 y_3, float2 position_2)
{
    float2 cell_1 = clamp(position_2 * float2(x_2.x, y_3.x), float2(0.0f) , float2(x_2.y, y_3.y));
    float4 _S111 = float4(*(table_1+uint(floor(cell_1.x) + x_2.z))) ;
    float4 _S112 = float4(*(table_1+uint(floor(cell_1.y) + y_3.z))) ;
    float2 beyond_1 = position_2 - float2(_S111.x, _S112.x);
    thread taakit_Mapped_0 mapped_1;
    float _S113;
    if((beyond_1.x) < 0.0f)
    {
        _S113 = _S111.z;
    }
    else
    {
        _S113 = _S111.w;
    }
    float _S114;
    if((beyond_1.y) < 0.0f)
    {
        _S114 = _S112.z;
    }
    else
    {
        _S114 = _S112.w;
    }
    float2 _S115 = float2(_S113, _S114);
    (&mapped_1)->slope_0 = _S115;
    (&mapped_1)->position_0 = float2(_S111.y, _S112.y) + beyond_1 * _S115;
    return mapped_1;
}

taakit_Footprint_0 taakit_locate_0(uint _S116, packed_float4 device* _S117, int2 _S118, KernelContext_0 thread* kernelContext_5)
{
    float2 _S119 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_0 = taakit_Footprint_x24init_0(_S118, float2(_S118) + _S119, float2(1.0f) , _S118 + kernelContext_5->constants_0->jitterWhole_0, kernelContext_5->constants_0->jitterRest_0);
    if(!taakit_has_0(_S116, 3U))
    {
        return footprint_0;
    }
    float2 _S120 = kernelContext_5->constants_0->jitter_0;
    float2 _S121 = (&footprint_0)->screen_0 * kernelContext_5->constants_0->inputPerOutput_0 + kernelContext_5->constants_0->jitter_0;
    float2 position_3;
    if(taakit_has_0(_S116, 2U))
    {
        taakit_Mapped_0 _S122 = taakit_mapThrough_1(_S117, kernelContext_5->constants_0->toScreenX_0, kernelContext_5->constants_0->toScreenY_0, (&footprint_0)msl" R"msl()->screen_0);
        (&footprint_0)->screen_0 = _S122.position_0;
        (&footprint_0)->size_0 = _S122.slope_0;
        position_3 = taakit_mapThrough_1(_S117, kernelContext_5->constants_0->toPhysicalX_0, kernelContext_5->constants_0->toPhysicalY_0, _S122.position_0 + _S120).position_0;
    }
    else
    {
        position_3 = _S121;
    }
    float2 whole_0 = floor(position_3 + float2(0.00390625f) );
    (&footprint_0)->centre_2 = int2(whole_0);
    (&footprint_0)->offset_2 = position_3 - whole_0 - _S119;
    return footprint_0;
}

taakit_Footprint_0 locateInGroup_0(int2 corner_0, int2 local_0, KernelContext_0 thread* kernelContext_6)
{
    if(!taakit_has_0(features_1, 2U))
    {
        taakit_Footprint_0 _S123 = taakit_locate_0(features_1, kernelContext_6->rateMap_0, corner_0 + local_0, kernelContext_6);
        return _S123;
    }
    return taakit_Footprint_x24init_0(corner_0 + local_0, float2((*kernelContext_6->axes_0)[local_0.x].x, (*kernelContext_6->axes_0)[int(16) + local_0.y].x), float2((*kernelContext_6->axes_0)[local_0.x].y, (*kernelContext_6->axes_0)[int(16) + local_0.y].y), (as_type<int2>((float2((*kernelContext_6->axes_0)[local_0.x].z, (*kernelContext_6->axes_0)[int(16) + local_0.y].z)))), float2((*kernelContext_6->axes_0)[local_0.x].w, (*kernelContext_6->axes_0)[int(16) + local_0.y].w));
}

taakit_Tuning_0 taakit_tuningFor_0(bool quality_0)
{
    thread taakit_Tuning_0 tuning_4;
    (&tuning_4)->corners_0 = quality_0;
    float _S124;
    if(quality_0)
    {
        _S124 = 0.47400000691413879f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->windowWidth_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.72000002861022949f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->windowGrowth_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.4699999988079071f;
    }
    else
    {
        _S124 = 0.15000000596046448f;
    }
    (&tuning_4)->interpolationSlope_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.77999997138977051f;
    }
    else
    {
        _S124 = 1.0f;
    }
    (&tuning_4)->interpolationCurve_0 = _S124;
    if(quality_0)
    {
        _S124 = 2.84999990463256836f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->boxEdge_0 = _S124;
    if(quality_0)
    {
        _S124 = 8.60000038146972656f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->youth_0 = _S124;
    if(quality_0)
    {
        _S124 = -0.20999999344348907f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->softness_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.10000000149011612f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->softnessOfYouth_0 = _S124;
    if(quality_0)
    {
        _S124 = 1.5f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->softnessOfAliasing_0 = _S124;
    if(quality_0)
    {
        _S124 = -0.60000002384185791f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->softnessOfBlur_0 = _S124;
    if(quality_0)
    {
        _S124 = 9.5f;
    }
    else
    {
        _S124 = 10.0f;
    }
    (&tuning_4)->upscaleFocus_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.2800000011920929f;
    }
    else
    {
        _S124 = 0.33000001311302185f;
    }
    (&tuning_4)->cubicLobe_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.36000001430511475f;
    }
    else
    {
        _S124 = 0.60000002384185791f;
    }
    (&tuning_4)->cubicOuterSkew_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.27000001072883606f;
    }
    else
    {
        _S124 = 0.60000002384185791f;
    }
    (&tuning_4)->cubicInnerSkew_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.10700000077486038f;
    }
    else
    {
        _S124 = 0.5f;
    }
    (&tuning_4)->blurError_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.73500001430511475f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->deepBlurError_0 = _S124;
    if(quality_0)
    {
        _S124 = 32.0f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->aliasingPatience_0 = _S124;
    if(quality_0)
    {
        _S124 = 25.0f;
    }
    else
    {
        _S124 = 5.0f;
    }
    (&tuning_4)->upscalePatience_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.03299999982118607f;
    }
    else
    {
        _S124 = 0.03400000184774399f;
    }
    (&tuning_4)->speedError_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.03599999845027924f;
    }
    else
    {
        _S124 = 0.40000000596046448f;
    }
    (&tuning_4)->mostSpeedError_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.04699999839067459f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->slipError_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.20000000298023224f;
    }
    else
    {
        _S124 = 0.5f;
    }
    (&tuning_4)->changeError_0 = _S124;
    if(quality_0)
    {
        _S124 = 90.0f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->movingScale_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.87199997901916504f;
    }
    else
    {
        _S124 = 0.98000001907348633f;
    }
    (&tuning_4)->spreadDecay_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.64999997615814209f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->spreadDecayOfBlur_0 = _S124;
    if(quality_0)
    {
        _S124 = 5.0f;
    }
    else
    {
        _S124 = 200.0f;
    }
    (&tuning_4)->ageOfMotion_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.44999998807907104f;
    }
    else
    {
        _S124 = 0.62000000476837158f;
    }
    (&tuning_4)->seenShare_0 = _S124;
    if(quality_0)
    {
        _S124 = 1.0f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->driftHold_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.00650000013411045f;
    }
    else
    {
        _S124 = 0.0020000000949949f;
    }
    (&tuning_4)->noiseFloor_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.0430000014603138f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->noiseOfTone_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.02999999932944775f;
    }
    else
    {
        _S124 = 0.07999999821186066f;
    }
    (&tuning_4)->noiseOfSpread_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.20000000298023224f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->noiseOfMotion_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.10000000149011612f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->noiseOfBlinking_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.00999999977648258f;
    }
    else
    {
        _S124 = 0.34999999403953552f;
    }
    (&tuning_4)->noiseOfMemory_0 = _S124;
    if(quality_0)
    {
        _S124 = 4.55999994277954102f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->noiseOfFlicker_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.40999999642372131f;
    }
    else
    {
        _S124 = 0.5f;
    }
    (&tuning_4)->noiseOfUpscale_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.69999998807907104f;
    }
    else
    {
        _S124 = 0.44999998807907104f;
    }
    (&tuning_4)->changeMargin_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.20000000298023224f;
    }
    else
    {
        _S124 = 1.0f;
    }
    (&tuning_4)->halfChange_0 = _S124;
    if(quality_0)
    {
        _S124 = 1.0f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->relight_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.80000001192092896f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->toneCatchUp_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.05999999865889549f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->flickerRise_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.02800000086426735f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->flickerRiseInMotion_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.15000000596046448f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->flickerFall_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.40000000596046448f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->flickerLimit_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.55000001192092896f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->motionDoubt_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.13699999451637268f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->creaseFlicker_0 = _S124;
    if(quality_0)
    {
        _S124 = 29.0f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->creaseScale_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.05000000074505806f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->repeatTolerance_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.5f;
    }
    else
    {
        _S124 = 1.0f;
    }
    (&tuning_4)->chromaWeight_0 = _S124;
    if(quality_0)
    {
        _S124 = 3.09999990463256836f;
    }
    else
    {
        _S124 = 1.70000004768371582f;
    }
    (&tuning_4)->clipRadius_0 = _S124;
    if(quality_0)
    {
        _S124 = 2.09999990463256836f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->clipOfAnimation_0 = _S124;
    if(quality_0)
    {
        _S124 = 0.20000000298023224f;
    }
    else
    {
        _S124 = 0.0f;
    }
    (&tuning_4)->clipOfMotion_0 = _S124;
    return tuning_4;
}

uint taakit_largestBits_0(float3 c_1)
{
    return max((as_type<uint>((c_1.x))), max((as_type<uint>((c_1.y))), (as_type<uint>((c_1.z)))));
}

float taakit_sanitize_0(float value_0, float limit_0)
{
    uint bits_0 = (as_type<uint>((value_0)));
    uint _S125;
    if(bits_0 > 2139095040U)
    {
        _S125 = 0U;
    }
    else
    {
        _S125 = min(bits_0, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S125)));
}

float taakit_largest_0(float3 c_2)
{
    return max(c_2.x, max(c_2.y, c_2.z));
}

float3 taakit_compressAny_0(float3 c_3)
{
    float3 low_4 = min(c_3, float3(8.0f) );
    float3 _S126 = float3(1.0f) ;
    float3 _S127 = _S126 + low_4;
    return low_4 / _S127 + log((_S126 + c_3) / _S127) / float3(9.0f) ;
}

float4 taakit_compress_0(float4 color_3, float white_1, bool toneMapped_0)
{
    float3 _S128 = color_3.xyz;
    float3 _S129;
    if(toneMapped_0)
    {
        _S129 = float3(white_1) ;
    }
    else
    {
        _S129 = float3(white_1)  + _S128;
    }
    float4 _S130 = float4(_S128 / _S129, 0.0f);
    bool _S131;
    if((taakit_largestBits_0(_S128)) > (as_type<uint>((8.0f * white_1))))
    {
        _S131 = true;
    }
    else
    {
        _S131 = (as_type<uint>((color_3.w))) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S131)
    {
        float limit_1;
        if(toneMapped_0)
        {
            limit_1 = min(65504.0f * white_1, 65504.0f);
        }
        else
        {
            limit_1 = 65504.0f;
        }
        float3 c_4 = float3(taakit_sanitize_0(color_3.x, limit_1), taakit_sanitize_0(color_3.y, limit_1), taakit_sanitize_0(color_3.z, limit_1)) / float3(white_1) ;
        float _S132 = color_3.w;
        float alpha_0;
        if(((as_type<uint>((_S132))) & 2147483647U) > 2139095040U)
        {
            alpha_0 = 1.0f;
        }
        else
        {
            alpha_0 = taakit_sanitize_0(_S132, 1.0f);
        }
        float _S133 = max(alpha_0, clamp(taakit_largest_0(c_4) / 64.0f, 9.99999971718068537e-10f, 1.0f));
        if(toneMapped_0)
        {
            _S129 = c_4;
        }
        else
        {
            float3 _S134 = float3(_S133) ;
            _S129 = _S134 * taakit_compressAny_0(c_4 / _S134);
        }
        compressed_0 = float4(_S129, 1.0f - alpha_0);
    }
    else
    {
        compressed_0 = _S130;
    }
    return compressed_0;
}

Tile_0 Tile_x24init_0(int start_1, int stride_1)
{
    thread Tile_0 _S135;
    (&_S135)->start_0 = start_1;
    (&_S135)->stride_0 = stride_1;
    return _S135;
}

void taakit_Surfaces_x24init_0(texture2d<uint, access::sample> image_0, texture2d<uint, access::sample> thread* _S136)
{
    *_S136 = image_0;
    return;
}

void kept_0(texture2d<uint, access::sample> thread* _S137, KernelContext_0 thread* kernelContext_7)
{
    thread texture2d<uint, access::sample> _S138;
    taakit_Surfaces_x24init_0(kernelContext_7->historySurface_0, &_S138);
    *_S137 = _S138;
    return;
}

void resources_0(texture2d<float, access::sample> thread* _S139, texture2d<float, access::sample> thread* _S140, texture2d<float, access::sample> thread* _S141, texture2d<float, access::sample> thread* _S142, texture2d<uint, access::sample> thread* _S143, packed_float4 device* thread* _S144, sampler thread* _S145, KernelContext_0 thread* kernelContext_8)
{
    thread texture2d<uint, access::sample> _S146;
    kept_0(&_S146, kernelContext_8);
    thread texture2d<float, access::sample> _S147;
    thread texture2d<float, access::sample> _S148;
    thread texture2d<float, access::sample> _S149;
    thread texture2d<float, access::sample> _S150;
    thread texture2d<uint, access::sample> _S151;
    thread packed_float4 device* _S152;
    thread sampler _S153;
    taakit_Resources_x24init_0(kernelContext_8->velocity_0, kernelContext_8->reactive_0, kernelContext_8->historyColor_0, kernelContext_8->historyMoments_0, _S146, kernelContext_8->previousRateMap_0, kernelContext_8->linearSampler_0, &_S147, &_S148, &_S149, &_S150, &_S151, &_S152, &_S153);
    *_S139 = _S147;
    *_S140 = _S148;
    *_S141 = _S149;
    *_S142 = _S150;
    *_S143 = _S151;
    *_S144 = _S152;
    *_S145 = _S153;
    return;
}

struct taakit_Resampled_0
{
    float4 cubic_0;
    float4 bilinear_0;
    float4 moments_0;
    float blur_0;
};

taakit_Resampled_0 taakit_Resampled_x24init_0(float4 cubic_1, float4 bilinear_1, float4 moments_1, float blur_1)
{
    thread taakit_Resampled_0 _S154;
    (&_S154)->cubic_0 = cubic_1;
    (&_S154)->bilinear_0 = bilinear_1;
    (&_S154)->moments_0 = moments_1;
    (&_S154)->blur_0 = blur_1;
    return _S154;
}

struct taakit_Recalled_0
{
    taakit_Resampled_0 history_0;
    float keep_0;
    float2 motion_0;
    float speedSquared_0;
    float slipSquared_0;
    uint surface_0;
    uint parallax_0;
    bool still_0;
    bool receded_0;
};

taakit_Recalled_0 taakit_Recalled_x24init_0(const taakit_Resampled_0 thread* history_1, float keep_1, float2 motion_1, float speedSquared_1, float slipSquared_1, uint surface_1, uint parallax_1, bool still_1, bool receded_1)
{
    thread taakit_Recalled_0 _S155;
    (&_S155)->history_0 = *history_1;
    (&_S155)->keep_0 = keep_1;
    (&_S155)->motion_0 = motion_1;
    (&_S155)->speedSquared_0 = speedSquared_1;
    (&_S155)->slipSquared_0 = slipSquared_1;
    (&_S155)->surface_0 = surface_1;
    (&_S155)->parallax_0 = parallax_1;
    (&_S155)->still_0 = still_1;
    (&_S155)->receded_0 = receded_1;
    return _S155;
}

float taakit_nearnessOf_0(uint depthKey_2)
{
    return (as_type<float>((depthKey_2 & 4294965248U)));
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S156;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S156 = float2(1.0e+06f) ;
    }
    else
    {
        _S156 = motion_2;
    }
    return _S156;
}

int2 taakit_placeOf_0(uint depthKey_3)
{
    return int2(int(depthKey_3 & 63U), int((depthKey_3 >> 6U) & 31U));
}

bool taakit_isFinite_0(float value_1)
{
    return ((as_type<uint>((value_1))) & 2139095040U) != 2139095040U;
}

uint taakit_lowBitsOf_0(float value_2)
{
    return (as_type<uint>((value_2 + 1.2582912e+07f)));
}

uint taakit_packParallax_0(float2 parallax_2)
{
    return (((taakit_lowBitsOf_0(4.0f * parallax_2.x)) & 63U) << 6U) | ((taakit_lowBitsOf_0(4.0f * parallax_2.y)) & 63U);
}

float2 taakit_parallaxChange_0(uint surface_2, uint packed_0)
{
    uint stored_0;
    if((surface_2 & 16384U) != 0U)
    {
        stored_0 = 0U;
    }
    else
    {
        stored_0 = sur)msl" R"msl(face_2;
    }
    return float2(int2(int(((stored_0 >> 6U) - (packed_0 >> 6U)) << 26U), int((stored_0 - packed_0) << 26U))) / float2(2.68435456e+08f) ;
}

float taakit_storedLevel_0(uint surface_3)
{
    return float(surface_3 >> 21U);
}

bool taakit_isSteadfast_0(uint surface_4)
{
    return (surface_4 & 19456U) == 16384U;
}

struct taakit_Moments_0
{
    float evidence_0;
    float spread_0;
    float tone_0;
    float flicker_0;
    float age_0;
};

taakit_Moments_0 taakit_Moments_x24init_0(float evidence_1, float spread_1, float tone_1, float flicker_1, float age_1)
{
    thread taakit_Moments_0 _S157;
    (&_S157)->evidence_0 = evidence_1;
    (&_S157)->spread_0 = spread_1;
    (&_S157)->tone_0 = tone_1;
    (&_S157)->flicker_0 = flicker_1;
    (&_S157)->age_0 = age_1;
    return _S157;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_1, bool withFlicker_0)
{
    float4 squares_0 = stored_1 * stored_1;
    float _S158 = squares_0.x * 128.0f;
    float _S159 = 2.0f * squares_0.y;
    float _S160 = squares_0.z;
    float _S161;
    if(withFlicker_0)
    {
        _S161 = squares_0.w;
    }
    else
    {
        _S161 = 0.0f;
    }
    return taakit_Moments_x24init_0(_S158, _S159, _S160, _S161, stored_1.w * 255.0f);
}

float3 taakit_expandAny_0(float3 c_5)
{
    float3 low_5 = min(c_5, float3(0.8888888955116272f) );
    float3 _S162 = float3(1.0f) ;
    return (low_5 + exp((c_5 - low_5) * float3(9.0f) ) - _S162) / (_S162 - low_5);
}

float4 taakit_expand_0(float4 compressed_1, float white_2, bool toneMapped_1)
{
    float3 c_6 = compressed_1.xyz;
    float3 c_7;
    if(toneMapped_1)
    {
        c_7 = c_6 * float3(white_2) ;
    }
    else
    {
        c_7 = c_6 * float3(white_2)  / (float3(1.0f)  - c_6);
    }
    float4 _S163 = float4(c_7, 1.0f);
    float peak_0 = (as_type<float>((taakit_largestBits_0(c_6))));
    bool _S164;
    if(peak_0 > 0.8888888955116272f)
    {
        _S164 = true;
    }
    else
    {
        _S164 = (compressed_1.w) != 0.0f;
    }
    if(_S164)
    {
        _S164 = true;
    }
    else
    {
        _S164 = white_2 > 4094.0f;
    }
    float4 color_4;
    if(_S164)
    {
        float alpha_1 = saturate(1.0f - compressed_1.w);
        float _S165 = max(alpha_1, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_1)
        {
            float3 _S166 = float3(_S165) ;
            c_7 = _S166 * taakit_expandAny_0(c_6 / _S166);
        }
        else
        {
            c_7 = c_6;
        }
        float3 _S167 = min(c_7 * float3(white_2) , float3(65504.0f) );
        float _S168;
        if(alpha_1 < 0.001953125f)
        {
            _S168 = 0.0f;
        }
        else
        {
            _S168 = alpha_1;
        }
        color_4 = float4(_S167, _S168);
    }
    else
    {
        color_4 = _S163;
    }
    return color_4;
}

void taakit_changeExposure_0(taakit_Resampled_0 thread* history_2, taakit_Moments_0 thread* moments_2, float factor_0, bool toneMapped_2)
{
    float4 old_0 = float4(max(history_2->cubic_0.xyz, float3(0.0f) ), saturate(history_2->cubic_0.w));
    float4 _S169 = taakit_compress_0(taakit_expand_0(old_0, 1.0f, toneMapped_2), 1.0f / factor_0, toneMapped_2);
    history_2->cubic_0 = _S169;
    history_2->bilinear_0 = _S169;
    float _S170 = old_0.w;
    float _S171 = max(2.0f * (moments_2->tone_0 - 0.75f * _S170), 0.0f);
    float bend_0;
    if(toneMapped_2)
    {
        bend_0 = 1.0f;
    }
    else
    {
        bend_0 = 1.0f / (1.0f + min(_S171, 0.8888888955116272f) * (factor_0 - 1.0f));
    }
    float _S172 = factor_0 * bend_0;
    moments_2->tone_0 = moments_2->tone_0 + 0.5f * _S171 * (_S172 - 1.0f);
    float slope_1 = mix(_S172 * bend_0, 1.0f, _S170);
    moments_2->spread_0 = moments_2->spread_0 * slope_1;
    moments_2->flicker_0 = moments_2->flicker_0 * slope_1;
    return;
}

float taakit_toneOf_0(float4 c_8)
{
    return saturate(dot(c_8, float4(0.1875f, 0.25f, 0.0625f, 0.75f)));
}

struct taakit_Situation_0
{
    float moving_0;
    float animated_0;
    float crease_2;
};

taakit_Situation_0 taakit_Situation_x24init_0(float moving_1, float animated_1, float crease_3)
{
    thread taakit_Situation_0 _S173;
    (&_S173)->moving_0 = moving_1;
    (&_S173)->animated_0 = animated_1;
    (&_S173)->crease_2 = crease_3;
    return _S173;
}

float taakit_storedAge_0(uint surface_5)
{
    return float((surface_5 >> 15U) & 63U);
}

uint taakit_countDown_0(uint surface_6, uint unit_0)
{
    return max(surface_6 & (3U * unit_0), unit_0) - unit_0;
}

bool taakit_isAnimated_0(uint surface_7)
{
    return (surface_7 & 12288U) != 0U;
}

float taakit_surpriseAt_0(const taakit_Tuning_0 thread* tuning_5, const taakit_Moments_0 thread* moments_3, const taakit_Situation_0 thread* situation_0, float step_0, float remembered_0, float blinking_0, float upscale_1)
{
    float ratio_0 = step_0 / ((tuning_5->noiseFloor_0 + tuning_5->noiseOfTone_0 * sqrt(moments_3->tone_0) + (tuning_5->noiseOfSpread_0 + situation_0->moving_0 * (tuning_5->noiseOfMotion_0 + tuning_5->noiseOfBlinking_0 * blinking_0)) * moments_3->spread_0 + tuning_5->noiseOfMemory_0 * remembered_0 + tuning_5->noiseOfFlicker_0 * moments_3->flicker_0) * (1.0f + tuning_5->noiseOfUpscale_0 * upscale_1));
    return max(ratio_0 * ratio_0 - tuning_5->changeMargin_0, 0.0f);
}

float taakit_freshEvidence_0(const taakit_Tuning_0 thread* tuning_6, float2 offset_4, float upscale_2)
{
    return exp2(tuning_6->upscaleFocus_0 * upscale_2 * (0.1666666716337204f - dot(offset_4, offset_4)));
}

float4 taakit_reconstruct_0(const taakit_Tuning_0 thread* tuning_7, const taakit_Colors_0 thread* colors_0, float evidence_2, float blur_2, float aliasing_0)
{
    float _S174 = tuning_7->youth_0;
    if((tuning_7->youth_0) == 0.0f)
    {
        return colors_0->interpolated_0;
    }
    float young_0 = _S174 / (_S174 + evidence_2 * evidence_2);
    return clamp(mix(mix(colors_0->boxed_0, colors_0->interpolated_0, float4(young_0) ), colors_0->mean_0, float4((tuning_7->softness_0 + tuning_7->softnessOfYouth_0 * young_0 + tuning_7->softnessOfAliasing_0 * aliasing_0 + tuning_7->softnessOfBlur_0 * blur_2)) ), colors_0->low_0, colors_0->high_0);
}

float taakit_learnFlicker_0(const taakit_Tuning_0 thread* tuning_8, const taakit_Moments_0 thread* moments_4, const taakit_Situation_0 thread* situation_1, float step_1)
{
    float _S175 = max(situation_1->animated_0, tuning_8->motionDoubt_0 * situation_1->moving_0);
    float seen_0 = min(abs(step_1), tuning_8->flickerLimit_0 * moments_4->spread_0) * (1.0f - _S175);
    float rise_0 = mix(tuning_8->flickerRise_0, tuning_8->flickerRiseInMotion_0, situation_1->moving_0);
    float _S176 = moments_4->flicker_0;
    float _S177;
    if(seen_0 > (moments_4->flicker_0))
    {
        _S177 = rise_0;
    }
    else
    {
        _S177 = mix(tuning_8->flickerFall_0, 1.0f, _S175);
    }
    return mix(_S176, seen_0, _S177);
}

float4 taakit_roundToHalf_0(float4 value_3, uint ditherBits_1)
{
    return (as_type<float4>((((as_type<uint4>((value_3))) + uint4(ditherBits_1) ) & (uint4(4294959104U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_5, bool withFlicker_1, float dither_1)
{
    float3 _S178 = sqrt(float3(moments_5->evidence_0 / 128.0f, 0.5f * moments_5->spread_0, moments_5->tone_0)) + float3(dither_1) ;
    float _S179;
    if(withFlicker_1)
    {
        _S179 = sqrt(moments_5->flicker_0) + dither_1;
    }
    else
    {
        _S179 = moments_5->age_0 / 255.0f;
    }
    return float4(_S178, _S179);
}

uint taakit_packSurface_0(float level_0, float age_2, uint rest_0)
{
    return (((taakit_lowBitsOf_0(level_0)) << 21U) | (((taakit_lowBitsOf_0(min(age_2, 63.0f))) & 63U) << 15U)) | rest_0;
}

bool inOutput_0(int2 texel_2, KernelContext_0 thread* kernelContext_9)
{
    bool _S180;
    if((texel_2.x) < (kernelContext_9->constants_0->outputSize_0.x))
    {
        _S180 = (texel_2.y) < (kernelContext_9->constants_0->outputSize_0.y);
    }
    else
    {
        _S180 = false;
    }
    return _S180;
}

taakit_Footprint_0 taakit_locate_1(uint _S181, packed_float4 device* _S182, int2 _S183, KernelContext_0 thread* kernelContext_10)
{
    float2 _S184 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(_S183, float2(_S183) + _S184, float2(1.0f) , _S183 + kernelContext_10->constants_0->jitterWhole_0, kernelContext_10->constants_0->jitterRest_0);
    if(!taakit_has_0(_S181, 3U))
    {
        return footprint_1;
    }
    float2 _S185 = kernelContext_10->constants_0->jitter_0;
    float2 _S186 = (&footprint_1)->screen_0 * kernelContext_10->constants_0->inputPerOutput_0 + kernelContext_10->constants_0->jitter_0;
    float2 position_4;
    if(taakit_has_0(_S181, 2U))
    {
        taakit_Mapped_0 _S187 = taakit_mapThrough_1(_S182, kernelContext_10->constants_0->toScreenX_0, kernelContext_10->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S187.position_0;
        (&footprint_1)->size_0 = _S187.slope_0;
        position_4 = taakit_mapThrough_1(_S182, kernelContext_10->constants_0->toPhysicalX_0, kernelContext_10->constants_0->toPhysicalY_0, _S187.position_0 + _S185).position_0;
    }
    else
    {
        position_4 = _S186;
    }
    float2 whole_1 = floor(position_4 + float2(0.00390625f) );
    (&footprint_1)->centre_2 = int2(whole_1);
    (&footprint_1)->offset_2 = position_4 - whole_1 - _S184;
    return footprint_1;
}

int2 taakit_clampToInput_0(int2 _S188, KernelContext_0 thread* kernelContext_11)
{
    return clamp(_S188, int2(int(0)) , kernelContext_11->constants_0->lastInput_0);
}

uint taakit_toNearnessBits_0(float _S189, KernelContext_0 thread* kernelContext_12)
{
    uint bits_1 = (as_type<uint>((_S189 * kernelContext_12->constants_0->depthToNearness_0.x + kernelContext_12->constants_0->depthToNearness_0.y)));
    uint _S190;
    if(bits_1 > (as_type<uint>((1.0f))))
    {
        _S190 = 0U;
    }
    else
    {
        _S190 = bits_1;
    }
    return _S190;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S191, const taakit_Tuning_0 thread* _S192, int2 _S193, float4 _S194, float _S195, KernelContext_0 thread* kernelContext_13)
{
    thread taakit_Texel_0 made_0;
    float4 _S196 = taakit_compress_0(_S194, kernelContext_13->constants_0->white_0, taakit_has_0(_S191, 32U));
    (&made_0)->color_1 = _S196;
    uint _S197 = taakit_toNearnessBits_0(_S195, kernelContext_13);
    (&made_0)->depthKey_0 = (_S197 & 4294965248U) | uint(_S193.x + int(64) * _S193.y);
    (&made_0)->energy_0 = taakit_energy_0(_S196, _S192->chromaWeight_0);
    return made_0;
}

struct taakit_Resolved_0
{
    float4 output_1;
    float4 color_5;
    float4 moments_6;
    uint surface_8;
    float depth_1;
};

float4 taakit_pointAt_0(float2 _S198, float _S199, KernelContext_0 thread* kernelContext_14)
{
    float _S200;
    if(_S199 == 0.0f)
    {
        _S200 = dot(kernelContext_14->constants_0->nearnessOfInfinity_0.xyw, float3(_S198, 1.0f));
    }
    else
    {
        _S200 = _S199;
    }
    return float4(_S198, _S200, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S201, float _S202, KernelContext_0 thread* kernelContext_15)
{
    float4 _S203 = taakit_pointAt_0(_S201, _S202, kernelContext_15);
    float change_0 = dot(kernelContext_15->constants_0->motionW_0, _S203);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_15->constants_0->motionX_0, _S203), dot(kernelContext_15->constants_0->motionY_0, _S203)) - _S201 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

float2 taakit_findMotion_0(uint _S204, texture2d<float, access::sample> _S205, float2 _S206, int2 _S207, uint _S208, KernelContext_0 thread* kernelContext_16)
{
    float nearness_0 = taakit_nearnessOf_0(_S208);
    float2 _S209 = taakit_cameraMotion_0(_S206, nearness_0, kernelContext_16);
    if(!taakit_has_0(_S204, 4U))
    {
        return taakit_tame_0(_S209);
    }
    int2 _S210 = taakit_clampToInput_0(_S207 + taakit_placeOf_0(_S208), kernelContext_16);
    int3 _S211 = int3(_S210 + kernelContext_16->constants_0->velocityOrigin_0, int(0));
    float2 stored_2 = ((_S205).read(vec<uint,2>(((_S211)).xy), uint(((_S211)).z)).xy);
    float2 _S212 = stored_2 * kernelContext_16->constants_0->velocityScale_0;
    float2 written_0 = _S212 + kernelContext_16->constants_0->velocityBias_0;
    if(!taakit_has_0(_S204, 8U))
    {
        return taakit_tame_0(written_0);
    }
    uint _S213 = kernelContext_16->constants_0->velocityCoverage_0;
    if((kernelContext_16->constants_0->velocityCoverage_0) == 3U)
    {
        return taakit_tame_0(_S209 + _S212);
    }
    float _S214 = stored_2.x;
    bool sentinel_0;
    if(taakit_isFinite_0(_S214))
    {
        sentinel_0 = (abs(_S214 / kernelContext_16->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    if(_S213 == 1U)
    {
        sentinel_0 = nearness_0 == 0.0f;
    }
    float2 _S215;
    if(sentinel_0)
    {
        _S215 = _S209;
    }
    else
    {
        _S215 = written_0;
    }
    return taakit_tame_0(_S215);
}

struct taakit_Source_0
{
    float2 position_5;
    float density_0;
    bool inside_0;
};

taakit_Source_0 taakit_locateInHistory_0(uint _S216, packed_float4 device* _S217, const taakit_Footprint_0 thread* _S218, float2 _S219, KernelContext_0 thread* kernelContext_17)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_5 = _S218->screen_0 + _S219;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S216, 2U))
    {
        taakit_Mapped_0 _S220 = taakit_mapThrough_0(_S217, kernelContext_17->constants_0->toPreviousPhysicalX_0, kernelContext_17->constants_0->toPreviousPhysicalY_0, (&source_0)->position_5 * kernelContext_17->constants_0->screenToPreviousScreen_0);
        float2 ratio_1 = _S220.slope_0 * kernelContext_17->constants_0->screenToPreviousScreen_0 * _S218->size_0;
        (&source_0)->position_5 = _S220.position_0;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_1.x, ratio_1.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_5))) < (as_type<uint2>((kernelContext_17->constants_0->previousSize_0))));
    return source_0;
}

taakit_Resampled_0 taakit_resample_0(const taakit_Tuning_0 thread* _S221, texture2d<float, access::sample> _S222, texture2d<float, access::sample> _S223, sampler _S224, float2 _S225, KernelContext_0 thread* kernelContext_18)
{
    float2 _S226 = float2(0.5f) ;
    float2 _S227 = float2(0.0f) ;
    float2 inside_1 = clamp(_S225 - _S226, _S227, kernelContext_18->constants_0->lastHistory_0);
    float2 whole_2 = floor(inside_1);
    float2 f_0 = inside_1 - whole_2;
    float2 blur_3 = f_0 - f_0 * f_0;
    float2 skew_0 = blur_3 * (f_0 - _S226);
    float2 centre_4 = (inside_1 + float2(_S221->cubicInnerSkew_0)  * skew_0) * kernelContext_18->constants_0->historyTexel_0 + kernelContext_18->constants_0->historyCorner_0;
    float2 before_0 = max(whole_2 - float2(1.0f) , _S227) * kernelContext_18->constants_0->historyTexel_0 + kernelContext_18->constants_0->historyCorner_0;
    float2 after_0 = min(whole_2 + float2(2.0f) , kernelContext_18->constants_0->lastHistory_0) * kernelContext_18->constants_0->historyTexel_0 + kernelContext_18->constants_0->historyCorner_0;
    float2 lobe_0 = float2(_S221->cubicLobe_0)  * blur_3;
    float2 _S228 = float2(_S221->cubicOuterSkew_0)  * skew_0;
    float2 beforeLobe_0 = lobe_0 - _S228;
    float2 afterLobe_0 = lobe_0 + _S228;
    float4 inner_0 = ((_S222).sample((_S224), (centre_4), level((0.0f))));
    thread taakit_Resampled_0 sampled_0;
    (&sampled_0)->bilinear_0 = inner_0;
    (&sampled_0)->moments_0 = ((_S223).sample((_S224), (centre_4), level((0.0f))));
    (&sampled_0)->blur_0 = blur_3.x + blur_3.y;
    float _S229 = centre_4.y;
    float _S230 = centre_4.x;
    (&sampled_0)->cubic_0 = float4((1.0f + 2.0f * (lobe_0.x + lobe_0.y)))  * inner_0 - float4)msl" R"msl((beforeLobe_0.x)  * ((_S222).sample((_S224), (float2(before_0.x, _S229)), level((0.0f)))) - float4(afterLobe_0.x)  * ((_S222).sample((_S224), (float2(after_0.x, _S229)), level((0.0f)))) - float4(beforeLobe_0.y)  * ((_S222).sample((_S224), (float2(_S230, before_0.y)), level((0.0f)))) - float4(afterLobe_0.y)  * ((_S222).sample((_S224), (float2(_S230, after_0.y)), level((0.0f))));
    return sampled_0;
}

uint taakit_Surfaces_load_0(texture2d<uint, access::sample> this_image_0, int2 texel_3)
{
    int3 _S231 = int3(texel_3, int(0));
    return ((this_image_0).read(vec<uint,2>(((_S231)).xy), uint(((_S231)).z)).x);
}

float taakit_previousNearness_0(float2 _S232, float _S233, KernelContext_0 thread* kernelContext_19)
{
    float4 point_0 = float4(_S232, _S233, 1.0f);
    float _S234;
    if(_S233 == 0.0f)
    {
        _S234 = 0.0f;
    }
    else
    {
        _S234 = dot(kernelContext_19->constants_0->previousNearness_0, point_0) / max(1.0f + dot(kernelContext_19->constants_0->motionW_0, point_0), 9.99999971718068537e-10f);
    }
    return _S234;
}

float taakit_levelOf_0(float _S235, KernelContext_0 thread* kernelContext_20)
{
    return max(2047.0f + dot(kernelContext_20->constants_0->nearnessToLevel_0, float2(log2(_S235 + 1.00000000317107685e-30f), _S235 - 1.0f)), 0.0f);
}

bool taakit_hasReceded_0(float2 _S236, const taakit_Depths_0 thread* _S237, uint _S238, KernelContext_0 thread* kernelContext_21)
{
    float nearness_1 = taakit_nearnessOf_0(_S237->nearest_0);
    float slope_2 = nearness_1 - taakit_nearnessOf_0(_S237->farthest_0);
    float _S239 = taakit_storedLevel_0(_S238);
    float _S240 = taakit_previousNearness_0(_S236, nearness_1, kernelContext_21);
    float _S241 = taakit_levelOf_0(max(_S240 + slope_2, 0.0f), kernelContext_21);
    return _S239 > (_S241 + 2.0f);
}

taakit_Recalled_0 taakit_recall_0(uint _S242, const taakit_Tuning_0 thread* _S243, texture2d<float, access::sample> _S244, texture2d<float, access::sample> _S245, texture2d<float, access::sample> _S246, texture2d<float, access::sample> _S247, texture2d<uint, access::sample> _S248, packed_float4 device* _S249, sampler _S250, const taakit_Footprint_0 thread* _S251, const taakit_Depths_0 thread* _S252, int2 _S253, KernelContext_0 thread* kernelContext_22)
{
    float4 _S254 = float4(0.0f) ;
    float2 _S255 = float2(0.0f) ;
    thread taakit_Resampled_0 _S256 = taakit_Resampled_x24init_0(_S254, _S254, _S254, 0.0f);
    taakit_Recalled_0 _S257 = taakit_Recalled_x24init_0(&_S256, 0.0f, _S255, 0.0f, 0.0f, 0U, 0U, false, false);
    thread taakit_Recalled_0 recalled_0 = _S257;
    float2 _S258 = _S251->screen_0;
    float2 _S259 = taakit_findMotion_0(_S242, _S244, _S251->screen_0, _S253, _S252->nearest_0, kernelContext_22);
    (&recalled_0)->motion_0 = _S259;
    float2 _S260 = _S251->size_0;
    float2 speed_0 = _S259 / _S251->size_0;
    (&recalled_0)->speedSquared_0 = dot(speed_0, speed_0);
    taakit_Source_0 _S261 = taakit_locateInHistory_0(_S242, _S249, _S251, _S259, kernelContext_22);
    taakit_Resampled_0 _S262 = taakit_resample_0(_S243, _S246, _S247, _S250, _S261.position_5, kernelContext_22);
    (&recalled_0)->history_0 = _S262;
    bool _S263;
    if(_S261.inside_0)
    {
        _S263 = taakit_isFinite_0(dot((&(&recalled_0)->history_0)->cubic_0, float4(1.0f) ));
    }
    else
    {
        _S263 = false;
    }
    float _S264;
    if(_S263)
    {
        _S264 = _S261.density_0;
    }
    else
    {
        _S264 = 0.0f;
    }
    (&recalled_0)->keep_0 = _S264;
    if(taakit_has_0(_S242, 16U))
    {
        int2 _S265 = taakit_clampToInput_0(_S251->centre_2, kernelContext_22);
        int3 _S266 = int3(_S265 + kernelContext_22->constants_0->reactiveOrigin_0, int(0));
        float reactive_2 = taakit_sanitize_0(((_S245).read(vec<uint,2>(((_S266)).xy), uint(((_S266)).z)).x), 1.0f);
        (&recalled_0)->keep_0 = (&recalled_0)->keep_0 * (1.0f - reactive_2 * reactive_2);
    }
    float2 _S267 = taakit_findMotion_0(_S242, _S244, _S258, _S253, _S252->farthest_0, kernelContext_22);
    float2 slip_0 = (_S267 - (&recalled_0)->motion_0) / _S260;
    (&recalled_0)->slipSquared_0 = dot(slip_0, slip_0);
    float2 _S268;
    if(_S261.inside_0)
    {
        _S268 = _S261.position_5;
    }
    else
    {
        _S268 = _S255;
    }
    uint _S269 = taakit_Surfaces_load_0(_S248, int2(_S268) + kernelContext_22->constants_0->historyOrigin_0);
    (&recalled_0)->surface_0 = _S269;
    float2 _S270 = taakit_cameraMotion_0(_S258, 0.0f, kernelContext_22);
    uint _S271 = taakit_packParallax_0(((&recalled_0)->motion_0 - _S270) / _S260);
    (&recalled_0)->parallax_0 = _S271;
    float2 change_1 = taakit_parallaxChange_0(_S269, _S271);
    bool parted_0 = (dot(change_1, change_1)) > 0.15000000596046448f;
    if(((&recalled_0)->speedSquared_0 + (&(&recalled_0)->history_0)->blur_0 * (&(&recalled_0)->history_0)->blur_0) < 0.00009999999747379f)
    {
        _S263 = ((&recalled_0)->parallax_0) == 0U;
    }
    else
    {
        _S263 = false;
    }
    (&recalled_0)->still_0 = _S263;
    if(parted_0)
    {
        _S263 = true;
    }
    else
    {
        _S263 = (&recalled_0)->still_0;
    }
    if(_S263)
    {
        bool _S272 = taakit_hasReceded_0(_S258, _S252, (&recalled_0)->surface_0, kernelContext_22);
        (&recalled_0)->receded_0 = _S272;
    }
    if((&recalled_0)->receded_0)
    {
        if(parted_0)
        {
            _S263 = true;
        }
        else
        {
            _S263 = taakit_isSteadfast_0((&recalled_0)->surface_0);
        }
    }
    else
    {
        _S263 = false;
    }
    if(_S263)
    {
        (&recalled_0)->keep_0 = 0.0f;
    }
    return recalled_0;
}

uint taakit_watchStill_0(uint _S273, float _S274, float _S275, bool _S276, KernelContext_0 thread* kernelContext_23)
{
    bool watched_0 = (_S273 & 16384U) != 0U;
    uint before_1;
    if(watched_0)
    {
        before_1 = _S273 & 32767U;
    }
    else
    {
        before_1 = 0U;
    }
    float root_0 = float(before_1 & 1023U) / 1023.0f;
    bool changed_0 = (abs(_S274 - root_0 * root_0)) > (_S275 + 2.0f * (root_0 + 0.00999999977648258f) / 1023.0f);
    uint _S277 = 16384U | ((taakit_lowBitsOf_0(sqrt(_S274) * 1023.0f)) & 1023U);
    bool _S278;
    if(watched_0)
    {
        _S278 = changed_0;
    }
    else
    {
        _S278 = false;
    }
    if(_S278)
    {
        _S278 = (kernelContext_23->constants_0->cycleCheck_0) == 1U;
    }
    else
    {
        _S278 = false;
    }
    uint _S279;
    if(_S278)
    {
        _S279 = 8192U;
    }
    else
    {
        _S279 = taakit_countDown_0(before_1, 4096U);
    }
    uint _S280 = _S277 | _S279;
    if(watched_0)
    {
        _S279 = taakit_countDown_0(before_1, 1024U);
    }
    else
    {
        _S279 = 1024U;
    }
    uint watch_0 = select(_S280 | _S279, before_1, (kernelContext_23->constants_0->cycleCheck_0) == 0U);
    if(_S276)
    {
        _S278 = watch_0 != 0U;
    }
    else
    {
        _S278 = false;
    }
    if(_S278)
    {
        before_1 = (watch_0 & 4294964223U) | 2048U;
    }
    else
    {
        before_1 = watch_0;
    }
    return before_1;
}

float taakit_holdSpread_0(const taakit_Tuning_0 thread* _S281, taakit_Moments_0 thread* _S282, const taakit_Situation_0 thread* _S283, float _S284, float _S285, KernelContext_0 thread* kernelContext_24)
{
    bool missed_0 = _S284 < (_S281->seenShare_0 * _S285);
    bool _S286;
    if(missed_0)
    {
        _S286 = true;
    }
    else
    {
        _S286 = (_S282->age_0) > 0.5f;
    }
    float blinking_1;
    if(_S286)
    {
        blinking_1 = 1.0f;
    }
    else
    {
        blinking_1 = 0.0f;
    }
    float _S287;
    if(missed_0)
    {
        _S287 = _S282->age_0 + 1.0f;
    }
    else
    {
        _S287 = 0.0f;
    }
    _S282->age_0 = _S287;
    if(_S287 > (kernelContext_24->constants_0->hold_0 * (1.0f + _S281->driftHold_0 * _S283->moving_0)))
    {
        _S287 = _S284;
    }
    else
    {
        _S287 = max(_S284, _S285);
    }
    _S282->spread_0 = _S287;
    _S282->flicker_0 = min(max(_S282->flicker_0, _S281->creaseFlicker_0 * _S283->crease_2 * _S284), _S287);
    return blinking_1;
}

float taakit_motionError_0(const taakit_Tuning_0 thread* _S288, const taakit_Recalled_0 thread* _S289, float _S290, float _S291, KernelContext_0 thread* kernelContext_25)
{
    return kernelContext_25->constants_0->motionCost_0 * ((_S288->blurError_0 + _S288->deepBlurError_0 * (&_S289->history_0)->blur_0) * (&_S289->history_0)->blur_0 / (1.0f + _S288->aliasingPatience_0 * _S290 * _S290 + _S288->upscalePatience_0 * _S291) + min(_S288->speedError_0 * _S289->speedSquared_0, _S288->mostSpeedError_0) + _S288->slipError_0 * _S289->slipSquared_0);
}

float taakit_compositorDepth_0(float4 _S292, float _S293, float _S294, KernelContext_0 thread* kernelContext_26)
{
    bool visible_0 = (max(taakit_largest_0(_S292.xyz), _S292.w)) > 0.000244140625f;
    bool _S295;
    if(_S293 == 0.0f)
    {
        _S295 = visible_0;
    }
    else
    {
        _S295 = false;
    }
    float nearness_2;
    if(_S295)
    {
        nearness_2 = max(_S294, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S293;
    }
    return (nearness_2 - kernelContext_26->constants_0->depthToNearness_0.y) * kernelContext_26->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Recalled_0 thread* _S296, float _S297, float _S298, float _S299, KernelContext_0 thread* kernelContext_27)
{
    uint _S300 = kernelContext_27->constants_0->debugView_0;
    if((kernelContext_27->constants_0->debugView_0) == 1U)
    {
        return float4(float3(_S297) , 1.0f);
    }
    if(_S300 == 2U)
    {
        return float4(1.0f - _S296->keep_0, 1.0f - _S298, _S299, 1.0f);
    }
    return float4(clamp(float3(_S296->motion_0, length(_S296->motion_0)) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) ), 1.0f);
}

taakit_Resolved_0 taakit_resolve_0(uint _S301, const taakit_Tuning_0 thread* _S302, texture2d<float, access::sample> _S303, texture2d<float, access::sample> _S304, texture2d<float, access::sample> _S305, texture2d<float, access::sample> _S306, texture2d<uint, access::sample> _S307, packed_float4 device* _S308, sampler _S309, const taakit_Footprint_0 thread* _S310, const Tile_0 thread* _S311, int2 _S312, KernelContext_0 thread* kernelContext_28)
{
    bool toneMapped_3 = taakit_has_0(_S301, 32U);
    float upscale_3;
    if(taakit_has_0(_S301, 1U))
    {
        upscale_3 = kernelContext_28->constants_0->upscale_0;
    }
    else
    {
        upscale_3 = 0.0f;
    }
    taakit_Depths_0 _S313 = taakit_readDepths_0(_S302, _S311, kernelContext_28);
    thread taakit_Depths_0 _S314 = _S313;
    taakit_Recalled_0 _S315 = taakit_recall_0(_S301, _S302, _S303, _S304, _S305, _S306, _S307, _S308, _S309, _S310, &_S314, _S312, kernelContext_28);
    thread taakit_Resampled_0 history_3 = _S315.history_0;
    thread taakit_Moments_0 moments_7 = taakit_unpackMoments_0((&history_3)->moments_0, true);
    bool _S316 = (_S315.keep_0) > 0.0f;
    float _S317 = kernelContext_28->constants_0->historyExposure_0;
    if(select(1.0f, kernelContext_28->constants_0->historyExposure_0, _S316) != 1.0f)
    {
        taakit_changeExposure_0(&history_3, &moments_7, _S317, toneMapped_3);
    }
    float2 _S318 = _S310->offset_2;
    taakit_Colors_0 _S319 = taakit_readColors_0(_S302, _S311, _S310->offset_2, kernelContext_28);
    float tone_2 = taakit_toneOf_0(_S319.mean_0);
    if((_S315.keep_0) == 0.0f)
    {
        history_3 = taakit_Resampled_x24init_0(_S319.mean_0, _S319.low_0, float4(0.0f) , 0.0f);
        (&moments_7)->tone_0 = tone_2;
        (&moments_7)->flicker_0 = 0.0f;
    }
    float nearness_3 = taakit_nearnessOf_0(_S313.nearest_0);
    thread taakit_Situation_0 situation_2 = taakit_Situation_x24init_0(saturate(_S302->movingScale_0 * _S315.speedSquared_0), 0.0f, 0.0f);
    (&moments_7)->age_0 = taakit_storedAge_0(_S315.surface_0);
    bool _S320;
    if(_S315.still_0)
    {
        _S320 = _S316;
    }
    else
    {
        _S320 = false;
    }
    uint watch_1;
    if(_S320)
    {
        uint _S321 = taakit_watchStill_0(_S315.surface_0, tone_2, _S302->repeatTolerance_0 * (&moments_7)->flicker_0, _S315.receded_0, kernelContext_28);
        watch_1 = _S321;
    }
    else
    {
        watch_1 = _S315.parallax_0;
    }
    float error_0;
    if(taakit_isAnimated_0(watch_1))
    {
        error_0 = 1.0f;
    }
    else
    {
        error_0 = 0.0f;
    }
    (&situation_2)->animated_0 = error_0;
    (&situation_2)->crease_2 = saturate(_S302->creaseScale_0 * abs(_S313.crease_0) / (nearness_3 + 9.99999968265522539e-21f) - 0.10000000149011612f);
    float remembered_1 = (&moments_7)->spread_0 * _S315.keep_0 * (_S302->spreadDecay_0 - _S302->spreadDecayOfBlur_0 * (&history_3)->blur_0);
    thread taakit_Situation_0 _S322 = situation_2;
    float _S323 = taakit_holdSpread_0(_S302, &moments_7, &_S322, _S319.deviation_0, remembered_1, kernelContext_28);
    float step_2 = tone_2 - (&moments_7)->tone_0;
    thread taakit_Moments_0 _S324 = moments_7;
    thread taakit_Situation_0 _S325 = situation_2;
    float _S326 = taakit_surpriseAt_0(_S302, &_S324, &_S325, step_2, remembered_1, _S323, upscale_3);
    float changed_1 = _S326 / (_S326 + _S302->halfChange_0);
    (&history_3)->cubic_0.xyz = (&history_3)->cubic_0.xyz * float3((1.0f + _S302->relight_0 * changed_1 * clamp(step_2 / ((&moments_7)->tone_0 + 0.00100000004749745f), -1.0f, 1.0f))) ;
    float4 stray_0 = (&history_3)->cubic_0 - _S319.mean_0;
    float unclipped_0 = saturate((kernelContext_28->constants_0->clipWidth_0 * (_S302->clipRadius_0 - _S302->clipOfAnimation_0 * (&situation_2)->animated_0 - _S302->clipOfMotion_0 * (&situation_2)->moving_0 * (1.0f - _S323)) * (&moments_7)->spread_0 + 0.00019999999494758f) * rsqrt(taakit_energy_0(stray_0, _S302->chromaWeight_0) + 9.99999968265522539e-21f));
    float aliasing_1 = (&moments_7)->flicker_0 / ((&moments_7)->spread_0 + 0.00009999999747379f);
    float _S327 = taakit_freshEvidence_0(_S302, _S318, upscale_3);
    thread taakit_Recalled_0 _S328 = _S315;
    float _S329 = taakit_motionError_0(_S302, &_S328, aliasing_1, upscale_3, kernelContext_28);
    float error_1 = _S329 + _S302->changeError_0 * _S326 * _S326;
    if(taakit_has_0(_S301, 18U))
    {
        error_0 = error_1 + (1.0f - _S315.keep_0) / _S327;
    }
    else
    {
        error_0 = error_1;
    }
    float _S330 = min((&moments_7)->evidence_0, kernelContext_28->constants_0->historyLength_0 - 1.0f);
    float evidence_3 = _S330 * _S315.keep_0 / (1.0f + _S330 * error_0);
    float _S331 = evidence_3 + _S327;
    float weight_1 = evidence_3 / _S331;
    thread taakit_Colors_0 _S332 = _S319;
    float4 _S333 = taakit_reconstruct_0(_S302, &_S332, evidence_3, (&history_3)->blur_0, aliasing_1);
    float4 color_6 = clamp(mix(_S333, _S319.mean_0 + float4(unclipped_0)  * stray_0, float4(weight_1) ), min(_S319.low_0, (&history_3)->bilinear_0), max(_S319.high_0, (&history_3)->bilinear_0));
    (&moments_7)->evidence_0 = _S331;
    (&moments_7)->tone_0 = (&moments_7)->tone_0 + step_2 * max(1.0f - weight_1, _S302->toneCatchUp_0 * changed_1);
    thread taakit_Moments_0 _S334 = moments_7;
    thread taakit_Situation_0 _S335 = situation_2;
    float _S336 = taakit_learnFlicker_0(_S302, &_S334, &_S335, step_2);
    (&moments_7)->flicker_0 = _S336;
    float _S337 = _S302->ageOfMotion_0;
    float _S338 = (&moments_7)->age_0 + _S337 * _S315.slipSquared_0;
    (&moments_7)->age_0 = _S338;
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_5 = taakit_roundToHalf_0(color_6, kernelContext_28->constants_0->ditherBits_0);
    float _S339 = kernelContext_28->constants_0->dither_0;
    thread taakit_Moments_0 _S340 = moments_7;
    float4 _S341 = taakit_packMoments_0(&_S340, true, _S339);
    (&resolved_0)->moments_6 = _S341;
    float _S342 = taakit_levelOf_0(nearness_3, kernelContext_28);
    (&resolved_0)->surface_8 = taakit_packSurface_0(_S342, _S338, watch_1);
    float4)msl" R"msl( _S343 = taakit_expand_0(color_6, kernelContext_28->constants_0->white_0, toneMapped_3);
    (&resolved_0)->output_1 = _S343;
    float _S344 = taakit_compositorDepth_0(_S343, taakit_nearnessOf_0(_S313.centre_0), nearness_3, kernelContext_28);
    (&resolved_0)->depth_1 = _S344;
    if(taakit_has_0(_S301, 64U))
    {
        thread taakit_Recalled_0 _S345 = _S315;
        float4 _S346 = taakit_debugColor_0(&_S345, weight_1, unclipped_0, changed_1, kernelContext_28);
        (&resolved_0)->output_1 = _S346;
    }
    return resolved_0;
}

[[kernel]] void computeMain(uint3 local_1 [[thread_position_in_threadgroup]], uint3 group_0 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_7 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], texture2d<uint, access::sample> historySurface_1 [[texture(6)]], texture2d<float, access::sample> velocity_2 [[texture(2)]], texture2d<float, access::sample> reactive_3 [[texture(3)]], texture2d<float, access::sample> historyColor_2 [[texture(4)]], texture2d<float, access::sample> historyMoments_2 [[texture(5)]], packed_float4 device* previousRateMap_2 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]], texture2d<float, access::write> output_2 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]], texture2d<float, access::write> nextMoments_1 [[texture(9)]], texture2d<uint, access::write> nextSurface_1 [[texture(10)]])
{
    thread KernelContext_0 kernelContext_29;
    (&kernelContext_29)->constants_0 = constants_1;
    (&kernelContext_29)->rateMap_0 = rateMap_1;
    (&kernelContext_29)->color_0 = color_7;
    (&kernelContext_29)->depth_0 = depth_2;
    (&kernelContext_29)->historySurface_0 = historySurface_1;
    (&kernelContext_29)->velocity_0 = velocity_2;
    (&kernelContext_29)->reactive_0 = reactive_3;
    (&kernelContext_29)->historyColor_0 = historyColor_2;
    (&kernelContext_29)->historyMoments_0 = historyMoments_2;
    (&kernelContext_29)->previousRateMap_0 = previousRateMap_2;
    (&kernelContext_29)->linearSampler_0 = linearSampler_2;
    (&kernelContext_29)->output_0 = output_2;
    (&kernelContext_29)->nextColor_0 = nextColor_1;
    (&kernelContext_29)->nextMoments_0 = nextMoments_1;
    (&kernelContext_29)->nextSurface_0 = nextSurface_1;
    threadgroup array<float4, int(32)> axes_1;
    (&kernelContext_29)->axes_0 = &axes_1;
    threadgroup array<float4, int(484)> tileColor_1;
    (&kernelContext_29)->tileColor_0 = &tileColor_1;
    threadgroup array<uint, int(484)> tileDepth_1;
    (&kernelContext_29)->tileDepth_0 = &tileDepth_1;
    threadgroup array<float, int(484)> tileEnergy_1;
    (&kernelContext_29)->tileEnergy_0 = &tileEnergy_1;
    uint2 local_2 = local_1.xy;
    uint thread_0 = ((local_1[int(2)] * 8U + local_1[int(1)]) * 16U + local_1[int(0)]) % 128U;
    int2 _S347 = int2(int(16), int(16));
    int2 corner_1 = int2(group_0.xy) * _S347;
    bool mapped_2 = taakit_has_0(features_1, 3U);
    bool _S348 = taakit_has_0(features_1, 2U);
    if(_S348)
    {
        if(thread_0 < uint(max(int(16), int(16))))
        {
            taakit_Footprint_0 _S349 = taakit_locate_1(features_1, (&kernelContext_29)->rateMap_0, corner_1 + int2(int(thread_0)) , &kernelContext_29);
            bool _S350 = thread_0 < 16U;
            if(_S350)
            {
                (*(&kernelContext_29)->axes_0)[thread_0] = float4(_S349.screen_0.x, _S349.size_0.x, (as_type<float>((_S349.centre_2.x))), _S349.offset_2.x);
            }
            if(_S350)
            {
                (*(&kernelContext_29)->axes_0)[16U + thread_0] = float4(_S349.screen_0.y, _S349.size_0.y, (as_type<float>((_S349.centre_2.y))), _S349.offset_2.y);
            }
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
    }
    int2 _S351 = int2(int(0)) ;
    taakit_Footprint_0 _S352 = locateInGroup_0(corner_1, _S351, &kernelContext_29);
    int2 _S353 = int2(int(1)) ;
    int2 first_0 = _S352.centre_2 - _S353;
    int2 _S354 = int2(int(2)) ;
    int2 extent_0 = _S347 + _S354;
    int step_3;
    int2 extent_1;
    if(mapped_2)
    {
        taakit_Footprint_0 _S355 = locateInGroup_0(corner_1, extent_0 - int2(int(3)) , &kernelContext_29);
        int2 _S356 = _S355.centre_2 + _S354 - first_0;
        if(_S348)
        {
            step_3 = int(4);
        }
        else
        {
            step_3 = int(0);
        }
        extent_1 = min(_S356, extent_0 + int2(step_3) );
    }
    else
    {
        extent_1 = extent_0;
    }
    int _S357 = extent_1.x;
    uint _S358 = uint(_S357 * extent_1.y);
    uint start_2 = thread_0;
    for(;;)
    {
        float4 _S359 = float4(0.0f) ;
        thread array<float4, int(3)> cs_0;
        cs_0[int(0)] = _S359;
        cs_0[int(1)] = _S359;
        cs_0[int(2)] = _S359;
        thread array<float, int(3)> ds_0;
        ds_0[int(0)] = 0.0f;
        ds_0[int(1)] = 0.0f;
        ds_0[int(2)] = 0.0f;
        thread array<int2, int(3)> places_0;
        places_0[int(0)] = _S351;
        places_0[int(1)] = _S351;
        places_0[int(2)] = _S351;
        bool _S360 = start_2 < _S358;
        if(_S360)
        {
            if(mapped_2)
            {
                step_3 = int((float(start_2) + 0.5f) / float(_S357));
            }
            else
            {
                step_3 = int((start_2 * 3641U) >> 16U);
            }
            int2 _S361 = int2(int(start_2) - step_3 * _S357, step_3);
            places_0[int(0)] = _S361;
            int2 _S362 = taakit_clampToInput_0(first_0 + _S361, &kernelContext_29);
            int3 _S363 = int3(_S362 + (&kernelContext_29)->constants_0->colorOrigin_0, int(0));
            cs_0[int(0)] = (((&kernelContext_29)->color_0).read(vec<uint,2>(((_S363)).xy), uint(((_S363)).z)));
            int3 _S364 = int3(_S362 + (&kernelContext_29)->constants_0->depthOrigin_0, int(0));
            ds_0[int(0)] = (((&kernelContext_29)->depth_0).read(vec<uint,2>(((_S364)).xy), uint(((_S364)).z)).x);
        }
        uint i_0 = start_2 + 128U;
        bool _S365 = i_0 < _S358;
        if(_S365)
        {
            if(mapped_2)
            {
                step_3 = int((float(i_0) + 0.5f) / float(_S357));
            }
            else
            {
                step_3 = int((i_0 * 3641U) >> 16U);
            }
            int2 _S366 = int2(int(i_0) - step_3 * _S357, step_3);
            places_0[int(1)] = _S366;
            int2 _S367 = taakit_clampToInput_0(first_0 + _S366, &kernelContext_29);
            int3 _S368 = int3(_S367 + (&kernelContext_29)->constants_0->colorOrigin_0, int(0));
            cs_0[int(1)] = (((&kernelContext_29)->color_0).read(vec<uint,2>(((_S368)).xy), uint(((_S368)).z)));
            int3 _S369 = int3(_S367 + (&kernelContext_29)->constants_0->depthOrigin_0, int(0));
            ds_0[int(1)] = (((&kernelContext_29)->depth_0).read(vec<uint,2>(((_S369)).xy), uint(((_S369)).z)).x);
        }
        uint i_1 = start_2 + 256U;
        bool _S370 = i_1 < _S358;
        if(_S370)
        {
            if(mapped_2)
            {
                step_3 = int((float(i_1) + 0.5f) / float(_S357));
            }
            else
            {
                step_3 = int((i_1 * 3641U) >> 16U);
            }
            int2 _S371 = int2(int(i_1) - step_3 * _S357, step_3);
            places_0[int(2)] = _S371;
            int2 _S372 = taakit_clampToInput_0(first_0 + _S371, &kernelContext_29);
            int3 _S373 = int3(_S372 + (&kernelContext_29)->constants_0->colorOrigin_0, int(0));
            cs_0[int(2)] = (((&kernelContext_29)->color_0).read(vec<uint,2>(((_S373)).xy), uint(((_S373)).z)));
            int3 _S374 = int3(_S372 + (&kernelContext_29)->constants_0->depthOrigin_0, int(0));
            ds_0[int(2)] = (((&kernelContext_29)->depth_0).read(vec<uint,2>(((_S374)).xy), uint(((_S374)).z)).x);
        }
        if(_S360)
        {
            thread taakit_Tuning_0 _S375 = taakit_tuningFor_0(true);
            taakit_Texel_0 _S376 = taakit_makeTexel_0(features_1, &_S375, places_0[int(0)], cs_0[int(0)], ds_0[int(0)], &kernelContext_29);
            (*(&kernelContext_29)->tileColor_0)[start_2] = _S376.color_1;
            (*(&kernelContext_29)->tileDepth_0)[start_2] = _S376.depthKey_0;
            (*(&kernelContext_29)->tileEnergy_0)[start_2] = _S376.energy_0;
        }
        if(_S365)
        {
            thread taakit_Tuning_0 _S377 = taakit_tuningFor_0(true);
            taakit_Texel_0 _S378 = taakit_makeTexel_0(features_1, &_S377, places_0[int(1)], cs_0[int(1)], ds_0[int(1)], &kernelContext_29);
            (*(&kernelContext_29)->tileColor_0)[i_0] = _S378.color_1;
            (*(&kernelContext_29)->tileDepth_0)[i_0] = _S378.depthKey_0;
            (*(&kernelContext_29)->tileEnergy_0)[i_0] = _S378.energy_0;
        }
        if(_S370)
        {
            thread taakit_Tuning_0 _S379 = taakit_tuningFor_0(true);
            taakit_Texel_0 _S380 = taakit_makeTexel_0(features_1, &_S379, places_0[int(2)], cs_0[int(2)], ds_0[int(2)], &kernelContext_29);
            (*(&kernelContext_29)->tileColor_0)[i_1] = _S380.color_1;
            (*(&kernelContext_29)->tileDepth_0)[i_1] = _S380.depthKey_0;
            (*(&kernelContext_29)->tileEnergy_0)[i_1] = _S380.energy_0;
        }
        bool _S381;
        if(!_S348)
        {
            _S381 = true;
        }
        else
        {
            _S381 = (start_2 + 384U) >= _S358;
        }
        if(_S381)
        {
            break;
        }
        start_2 = start_2 + 384U;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    step_3 = int(0);
    for(;;)
    {
        if(step_3 < int(2))
        {
        }
        else
        {
            break;
        }
        int2 inGroup_0 = int2(int(local_2.x), int(local_2.y) + int(8) * step_3);
        taakit_Footprint_0 _S382 = locateInGroup_0(corner_1, inGroup_0, &kernelContext_29);
        int2 start_3;
        if(mapped_2)
        {
            start_3 = clamp(_S382.centre_2 - _S353 - first_0, _S351, extent_1 - int2(int(3)) );
        }
        else
        {
            start_3 = inGroup_0;
        }
        Tile_0 tile_0 = Tile_x24init_0(start_3.y * _S357 + start_3.x, _S357);
        taakit_Tuning_0 _S383 = taakit_tuningFor_0(true);
        thread texture2d<float, access::sample> _S384;
        thread texture2d<float, access::sample> _S385;
        thread texture2d<float, access::sample> _S386;
        thread texture2d<float, access::sample> _S387;
        thread texture2d<uint, access::sample> _S388;
        thread packed_float4 device* _S389;
        thread sampler _S390;
        resources_0(&_S384, &_S385, &_S386, &_S387, &_S388, &_S389, &_S390, &kernelContext_29);
        thread taakit_Tuning_0 _S391 = _S383;
        thread taakit_Footprint_0 _S392 = _S382;
        thread Tile_0 _S393 = tile_0;
        taakit_Resolved_0 _S394 = taakit_resolve_0(features_1, &_S391, _S384, _S385, _S386, _S387, _S388, _S389, _S390, &_S392, &_S393, first_0, &kernelContext_29);
        bool _S395 = inOutput_0(_S382.texel_0, &kernelContext_29);
        if(_S395)
        {
            if(!taakit_has_0(features_1, 128U))
            {
                (&kernelContext_29)->output_0.write(_S394.output_1,uint2(_S382.texel_0 + (&kernelContext_29)->constants_0->outputOrigin_0));
            }
            uint2 _S396 = uint2(_S382.texel_0);
            (&kernelContext_29)->nextColor_0.write(_S394.color_5,_S396);
            (&kernelContext_29)->nextMoments_0.write(_S394.moments_6,_S396);
            (&kernelContext_29)->nextSurface_0.write(uint4(_S394.surface_8, int(0), int(0), int(0)),_S396);
        }
        step_3 = step_3 + int(1);
    }
    return;
}

)msl";

inline constexpr const char* mslQualityFragment = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct taakit_Texel_0
{
    float4 color_0;
    uint depthKey_0;
    float energy_0;
};

struct taakit_FetchedWindow_0
{
    array<taakit_Texel_0, int(9)> texels_0;
};

taakit_Texel_0 taakit_FetchedWindow_texel_0(const taakit_FetchedWindow_0 thread* this_0, int index_0)
{
    return this_0->texels_0[index_0];
}

float4 taakit_filterCross_0(const taakit_FetchedWindow_0 thread* window_0, float2 x_0, float2 y_0)
{
    float _S1 = x_0.x;
    float _S2 = x_0.y;
    float _S3 = y_0.x;
    float _S4 = y_0.y;
    float _S5 = 1.0f - _S1 - _S2 - _S3 - _S4;
    taakit_Texel_0 _S6 = taakit_FetchedWindow_texel_0(window_0, int(4));
    float4 _S7 = float4(_S5)  * _S6.color_0;
    taakit_Texel_0 _S8 = taakit_FetchedWindow_texel_0(window_0, int(3));
    float4 _S9 = _S7 + float4(_S1)  * _S8.color_0;
    taakit_Texel_0 _S10 = taakit_FetchedWindow_texel_0(window_0, int(5));
    float4 _S11 = _S9 + float4(_S2)  * _S10.color_0;
    taakit_Texel_0 _S12 = taakit_FetchedWindow_texel_0(window_0, int(1));
    float4 _S13 = _S11 + float4(_S3)  * _S12.color_0;
    taakit_Texel_0 _S14 = taakit_FetchedWindow_texel_0(window_0, int(7));
    return _S13 + float4(_S4)  * _S14.color_0;
}

struct taakit_Colors_0
{
    float4 mean_0;
    float deviation_0;
    float4 interpolated_0;
    float4 boxed_0;
    float4 low_0;
    float4 high_0;
};

struct taakit_Tuning_0
{
    bool corners_0;
    float windowWidth_0;
    float windowGrowth_0;
    float interpolationSlope_0;
    float interpolationCurve_0;
    float boxEdge_0;
    float youth_0;
    float softness_0;
    float softnessOfYouth_0;
    float softnessOfAliasing_0;
    float softnessOfBlur_0;
    float upscaleFocus_0;
    float cubicLobe_0;
    float cubicOuterSkew_0;
    float cubicInnerSkew_0;
    float blurError_0;
    float deepBlurError_0;
    float aliasingPatience_0;
    float upscalePatience_0;
    float speedError_0;
    float mostSpeedError_0;
    float slipError_0;
    float changeError_0;
    float movingScale_0;
    float spreadDecay_0;
    float spreadDecayOfBlur_0;
    float ageOfMotion_0;
    float seenShare_0;
    float driftHold_0;
    float noiseFloor_0;
    float noiseOfTone_0;
    float noiseOfSpread_0;
    float noiseOfMotion_0;
    float noiseOfBlinking_0;
    float noiseOfMemory_0;
    float noiseOfFlicker_0;
    float noiseOfUpscale_0;
    float changeMargin_0;
    float halfChange_0;
    float relight_0;
    float toneCatchUp_0;
    float flickerRise_0;
    float flickerRiseInMotion_0;
    float flickerFall_0;
    float flickerLimit_0;
    float motionDoubt_0;
    float creaseFlicker_0;
    float creaseScale_0;
    float repeatTolerance_0;
    float chromaWeight_0;
    float clipRadius_0;
    float clipOfAnimation_0;
    float clipOfMotion_0;
};

struct taakit_Kernel_0
{
    float2 smooth_0;
    float2 interpolated_1;
    float2 boxed_1;
};

float2 taakit_sides_0(float shift_0, float sum_0)
{
    return float2(0.5f)  * (float2(sum_0)  + float2(- shift_0, shift_0));
}

taakit_Kernel_0 taakit_Kernel_x24init_0(float2 smooth_1, float2 interpolated_2, float2 boxed_2)
{
    thread taakit_Kernel_0 _S15;
    (&_S15)->smooth_0 = smooth_1;
    (&_S15)->interpolated_1 = interpolated_2;
    (&_S15)->boxed_1 = boxed_2;
    return _S15;
}

taakit_Kernel_0 taakit_makeKernel_0(const taakit_Tuning_0 thread* tuning_0, float offset_0)
{
    float square_0 = offset_0 * offset_0;
    float boxShift_0 = tuning_0->boxEdge_0 * offset_0 * square_0;
    return taakit_Kernel_x24init_0(taakit_sides_0(offset_0, tuning_0->windowWidth_0 + tuning_0->windowGrowth_0 * square_0), taakit_sides_0(offset_0, tuning_0->interpolationSlope_0 * abs(offset_0) + tuning_0->interpolationCurve_0 * square_0), taakit_sides_0(boxShift_0, abs(boxShift_0)));
}

taakit_Texel_0 taakit_FetchedWindow_texel_1(const taakit_FetchedWindow_0 thread* this_1, int index_1)
{
    return this_1->texels_0[index_1];
}

bool taakit_isCorner_0(int index_2)
{
    bool _S16;
    if((index_2 % int(2)) == int(0))
    {
        _S16 = index_2 != int(4);
    }
    else
    {
        _S16 = false;
    }
    return _S16;
}

bool taakit_isNeighbour_0(const taakit_Tuning_0 thread* tuning_1, int index_3)
{
    bool _S17;
    if(index_3 != int(4))
    {
        if(tuning_1->corners_0)
        {
            _S17 = true;
        }
        else
        {
            _S17 = !taakit_isCorner_0(index_3);
        }
    }
    else
    {
        _S17 = false;
    }
    return _S17;
}

float taakit_energy_0(float4 c_0, float chromaWeight_1)
{
    float _S18 = c_0.x;
    float _S19 = c_0.z;
    float _S20 = c_0.y;
    float _S21 = 0.5f * (_S18 + _S19);
    float y_1 = _S20 + _S21;
    float cg_0 = _S20 - _S21;
    float co_0 = _S18 - _S19;
    float _S22 = c_0.w;
    return y_1 * y_1 + chromaWeight_1 * (co_0 * co_0 + cg_0 * cg_0) + 4.0f * _S22 * _S22;
}

taakit_Colors_0 taakit_Colors_x24init_0(float4 mean_1, float deviation_1, float4 interpolated_3, float4 boxed_3, float4 low_1, float4 high_1)
{
    thread taakit_Colors_0 _S23;
    (&_S23)->mean_0 = mean_1;
    (&_S23)->deviation_0 = deviation_1;
    (&_S23)->interpolated_0 = interpolated_3;
    (&_S23)->boxed_0 = boxed_3;
    (&_S23)->low_0 = low_1;
    (&_S23)->high_0 = high_1;
    return _S23;
}

taakit_Colors_0 taakit_readColors_0(const taakit_Tuning_0 thread* tuning_2, const taakit_FetchedWindow_0 thread* window_1, float2 offset_1)
{
    float meanEnergy_0;
    uint4 low_2;
    uint4 high_2;
    float4 mean_2;
    float weight_0;
    taakit_Kernel_0 _S24 = taakit_makeKernel_0(tuning_2, offset_1.x);
    taakit_Kernel_0 _S25 = taakit_makeKernel_0(tuning_2, offset_1.y);
    float _S26 = _S24.smooth_0.x;
    float _S27 = _S24.smooth_0.y;
    float _S28 = 1.0f - _S26 - _S27;
    float _S29 = _S25.smooth_0.x;
    float _S30 = _S25.smooth_0.y;
    float _S31 = 1.0f - _S29 - _S30;
    taakit_Texel_0 _S32 = taakit_FetchedWindow_texel_1(window_1, int(4));
    bool _S33 = tuning_2->corners_0;
    float centreWeight_0;
    if(tuning_2->corners_0)
    {
        centreWeight_0 = _S28 * _S31;
    }
    else
    {
        centreWeight_0 = 0.20000000298023224f;
    }
    float4 _S34 = float4(centreWeight_0)  * _S32.color_0;
    float _S35 = centreWeight_0 * _S32.energy_0;
    uint4 low_3 = (as_type<uint4>((_S32.color_0)));
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S36 = taakit_isNeighbour_0(tuning_2, int(0));
                if(!_S36)
                {
                    low_2 = low_3;
                    high_2 = low_3;
                    mean_2 = _S34;
                    meanEnergy_0 = _S35;
                    break;
                }
                taakit_Texel_0 _S37 = taakit_FetchedWindow_texel_1(window_1, int(0));
                if(_S33)
                {
                    meanEnergy_0 = _S26 * _S29;
                }
                else
                {
                    meanEnergy_0 = 0.20000000298023224f;
                }
                float4 mean_3 = _S34 + float4(meanEnergy_0)  * _S37.color_0;
                float meanEnergy_1 = _S35 + meanEnergy_0 * _S37.energy_0;
                if(taakit_isCorner_0(int(0)))
                {
                    low_2 = low_3;
                    high_2 = low_3;
                    mean_2 = mean_3;
                    meanEnergy_0 = meanEnergy_1;
                    break;
                }
                uint4 _S38 = (as_type<uint4>((_S37.color_0)));
                uint4 _S39 = max(low_3, _S38);
                low_2 = min(low_3, _S38);
                high_2 = _S39;
                mean_2 = mean_3;
                meanEnergy_0 = meanEnergy_1;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S40 = taakit_isNeighbour_0(tuning_2, int(1));
                if(!_S40)
                {
                    break;
                }
                taakit_Texel_0 _S41 = taakit_FetchedWindow_texel_1(window_1, int(1));
                if(_S33)
                {
                    weight_0 = _S28 * _S29;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_4 = mean_2 + float4(weight_0)  * _S41.color_0;
                float meanEnergy_2 = meanEnergy_0 + weight_0 * _S41.energy_0;
                if(taakit_isCorner_0(int(1)))
                {
                    mean_2 = mean_4;
                    meanEnergy_0 = meanEnergy_2;
                    break;
                }
                uint4 _S42 = (as_type<uint4>((_S41.color_0)));
                uint4 _S43 = max(high_2, _S42);
                low_2 = min(low_2, _S42);
                high_2 = _S43;
                mean_2 = mean_4;
                meanEnergy_0 = meanEnergy_2;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S44 = taakit_isNeighbour_0(tuning_2, int(2));
                if(!_S44)
                {
                    break;
                }
                taakit_Texel_0 _S45 = taakit_FetchedWindow_texel_1(window_1, int(2));
                if(_S33)
                {
                    weight_0 = _S27 * _S29;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_5 = mean_2 + float4(weight_0)  * _S45.color_0;
                float meanEnergy_3 = meanEnergy_0 + weight_0 * _S45.energy_0;
                if(taakit_isCorner_0(int(2)))
                {
                    mean_2 = mean_5;
                    meanEnergy_0 = meanEnergy_3;
                    break;
                }
                uint4 _S46 = (as_type<uint4>((_S45.color_0)));
                uint4 _S47 = max(high_2, _S46);
                low_2 = min(low_2, _S46);
                high_2 = _S47;
                mean_2 = mean_5;
                meanEnergy_0 = meanEnergy_3;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S48 = taakit_isNeighbour_0(tuning_2, int(3));
                if(!_S48)
                {
                    break;
                }
                taakit_Texel_0 _S49 = taakit_FetchedWindow_texel_1(window_1, int(3));
                if(_S33)
                {
                    weight_0 = _S26 * _S31;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_6 = mean_2 + float4(weight_0)  * _S49.color_0;
                float meanEnergy_4 = meanEnergy_0 + weight_0 * _S49.energy_0;
                if(taakit_isCorner_0(int(3)))
                {
                    mean_2 = mean_6;
                    meanEnergy_0 = meanEnergy_4;
                    break;
                }
                uint4 _S50 = (as_type<uint4>((_S49.color_0)));
                uint4 _S51 = max(high_2, _S50);
                low_2 = min(low_2, _S50);
                high_2 = _S51;
                mean_2 = mean_6;
                meanEnergy_0 = meanEnergy_4;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S52 = taakit_isNeighbour_0(tuning_2, int(4));
                if(!_S52)
                {
                    break;
                }
                if(_S33)
                {
                    weight_0 = _S28 * _S31;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_7 = mean_2 + float4(weight_0)  * _S32.color_0;
                float meanEnergy_5 = meanEnergy_0 + weight_0 * _S32.energy_0;
                if(taakit_isCorner_0(int(4)))
                {
                    mean_2 = mean_7;
                    meanEnergy_0 = meanEnergy_5;
                    break;
                }
                uint4 _S53 = max(high_2, low_3);
                low_2 = min(low_2, low_3);
                high_2 = _S53;
                mean_2 = mean_7;
                meanEnergy_0 = meanEnergy_5;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S54 = taakit_isNeighbour_0(tuning_2, int(5));
                if(!_S54)
                {
                    break;
                }
                taakit_Texel_0 _S55 = taakit_FetchedWindow_texel_1(window_1, int(5));
                if(_S33)
                {
                    weight_0 = _S27 * _S31;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_8 = mean_2 + float4(weight_0)  * _S55.color_0;
                float meanEnergy_6 = meanEnergy_0 + weight_0 * _S55.energy_0;
                if(taakit_isCorner_0(int(5)))
                {
                    mean_2 = mean_8;
                    meanEnergy_0 = meanEnergy_6;
                    break;
                }
                uint4 _S56 = (as_type<uint4>((_S55.color_0)));
                uint4 _S57 = max(high_2, _S56);
                low_2 = min(low_2, _S56);
                high_2 = _S57;
                mean_2 = mean_8;
                meanEnergy_0 = meanEnergy_6;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S58 = taakit_isNeighbour_0(tuning_2, int(6));
                if(!_S58)
                {
                    break;
                }
                taakit_Texel_0 _S59 = taakit_FetchedWindow_texel_1(window_1, int(6));
                if(_S33)
                {
                    weight_0 = _S26 * _S30;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_9 = mean_2 + float4(weight_0)  * _S59.color_0;
                float meanEnergy_7 = meanEnergy_0 + weight_0 * _S59.energy_0;
                if(taakit_isCorner_0(int(6)))
                {
                    mean_2 = mean_9;
                    meanEnergy_0 = meanEnergy_7;
                    break;
                }
                uint4 _S60 = (as_type<uint4>((_S59.color_0)));
                uint4 _S61 = max(high_2, _S60);
                low_2 = min(low_2, _S60);
                high_2 = _S61;
                mean_2 = mean_9;
                meanEnergy_0 = meanEnergy_7;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S62 = taakit_isNeighbour_0(tuning_2, int(7));
                if(!_S62)
                {
                    break;
                }
                taakit_Texel_0 _S63 = taakit_FetchedWindow_texel_1(window_1, int(7));
                if(_S33)
                {
                    weight_0 = _S28 * _S30;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_10 = mean_2 + float4(weight_0)  * _S63.color_0;
                float meanEnergy_8 = meanEnergy_0 + weight_0 * _S63.energy_0;
                if(taakit_isCorner_0(int(7)))
                {
                    mean_2 = mean_10;
                    meanEnergy_0 = meanEnergy_8;
                    break;
                }
                uint4 _S64 = (as_type<uint4>((_S63.color_0)));
                uint4 _S65 = max(high_2, _S64);
                low_2 = min(low_2, _S64);
                high_2 = _S65;
                mean_2 = mean_10;
                meanEnergy_0 = meanEnergy_8;
                break;
            }
            break;
        }
        for(;;)
        {)msl" R"msl(
            for(;;)
            {
                bool _S66 = taakit_isNeighbour_0(tuning_2, int(8));
                if(!_S66)
                {
                    break;
                }
                taakit_Texel_0 _S67 = taakit_FetchedWindow_texel_1(window_1, int(8));
                if(_S33)
                {
                    weight_0 = _S27 * _S30;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_11 = mean_2 + float4(weight_0)  * _S67.color_0;
                float meanEnergy_9 = meanEnergy_0 + weight_0 * _S67.energy_0;
                if(taakit_isCorner_0(int(8)))
                {
                    mean_2 = mean_11;
                    meanEnergy_0 = meanEnergy_9;
                    break;
                }
                uint4 _S68 = (as_type<uint4>((_S67.color_0)));
                uint4 _S69 = min(low_2, _S68);
                uint4 _S70 = max(high_2, _S68);
                mean_2 = mean_11;
                meanEnergy_0 = meanEnergy_9;
                low_2 = _S69;
                high_2 = _S70;
                break;
            }
            break;
        }
        break;
    }
    float _S71 = sqrt(abs(meanEnergy_0 - taakit_energy_0(mean_2, tuning_2->chromaWeight_0)));
    float4 _S72 = taakit_filterCross_0(window_1, _S24.interpolated_1, _S25.interpolated_1);
    float4 _S73 = taakit_filterCross_0(window_1, _S24.boxed_1, _S25.boxed_1);
    return taakit_Colors_x24init_0(mean_2, _S71, _S72, _S73, (as_type<float4>((low_2))), (as_type<float4>((high_2))));
}

struct taakit_Depths_0
{
    uint centre_0;
    uint nearest_0;
    uint farthest_0;
    float crease_0;
};

taakit_Depths_0 taakit_Depths_x24init_0(uint centre_1, uint nearest_1, uint farthest_1, float crease_1)
{
    thread taakit_Depths_0 _S74;
    (&_S74)->centre_0 = centre_1;
    (&_S74)->nearest_0 = nearest_1;
    (&_S74)->farthest_0 = farthest_1;
    (&_S74)->crease_0 = crease_1;
    return _S74;
}

taakit_Depths_0 taakit_readDepths_0(const taakit_Tuning_0 thread* tuning_3, const taakit_FetchedWindow_0 thread* window_2)
{
    taakit_Texel_0 _S75 = taakit_FetchedWindow_texel_1(window_2, int(4));
    thread taakit_Depths_0 depths_0;
    float _S76;
    if(tuning_3->corners_0)
    {
        _S76 = -8.0f;
    }
    else
    {
        _S76 = -4.0f;
    }
    float _S77 = (as_type<float>((_S75.depthKey_0)));
    depths_0 = taakit_Depths_x24init_0(_S75.depthKey_0, _S75.depthKey_0, _S75.depthKey_0, _S76 * _S77);
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S78 = taakit_isNeighbour_0(tuning_3, int(0));
                if(!_S78)
                {
                    break;
                }
                taakit_Texel_0 _S79 = taakit_FetchedWindow_texel_1(window_2, int(0));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S79.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S79.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S79.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S80 = taakit_isNeighbour_0(tuning_3, int(1));
                if(!_S80)
                {
                    break;
                }
                taakit_Texel_0 _S81 = taakit_FetchedWindow_texel_1(window_2, int(1));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S81.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S81.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S81.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S82 = taakit_isNeighbour_0(tuning_3, int(2));
                if(!_S82)
                {
                    break;
                }
                taakit_Texel_0 _S83 = taakit_FetchedWindow_texel_1(window_2, int(2));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S83.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S83.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S83.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S84 = taakit_isNeighbour_0(tuning_3, int(3));
                if(!_S84)
                {
                    break;
                }
                taakit_Texel_0 _S85 = taakit_FetchedWindow_texel_1(window_2, int(3));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S85.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S85.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S85.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S86 = taakit_isNeighbour_0(tuning_3, int(4));
                if(!_S86)
                {
                    break;
                }
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S75.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S75.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + _S77;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S87 = taakit_isNeighbour_0(tuning_3, int(5));
                if(!_S87)
                {
                    break;
                }
                taakit_Texel_0 _S88 = taakit_FetchedWindow_texel_1(window_2, int(5));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S88.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S88.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S88.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S89 = taakit_isNeighbour_0(tuning_3, int(6));
                if(!_S89)
                {
                    break;
                }
                taakit_Texel_0 _S90 = taakit_FetchedWindow_texel_1(window_2, int(6));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S90.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S90.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S90.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S91 = taakit_isNeighbour_0(tuning_3, int(7));
                if(!_S91)
                {
                    break;
                }
                taakit_Texel_0 _S92 = taakit_FetchedWindow_texel_1(window_2, int(7));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S92.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S92.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S92.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S93 = taakit_isNeighbour_0(tuning_3, int(8));
                if(!_S93)
                {
                    break;
                }
                taakit_Texel_0 _S94 = taakit_FetchedWindow_texel_1(window_2, int(8));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S94.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S94.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S94.depthKey_0)));
                break;
            }
            break;
        }
        break;
    }
    if(((&depths_0)->nearest_0) <= (_S75.depthKey_0 + 8192U))
    {
        (&depths_0)->nearest_0 = _S75.depthKey_0;
    }
    return depths_0;
}

void taakit_Resources_x24init_0(texture2d<float, access::sample> velocity_0, texture2d<float, access::sample> reactive_0, texture2d<float, access::sample> historyColor_0, texture2d<float, access::sample> historyMoments_0, texture2d<uint, access::sample> historySurface_image_0, packed_float4 device* previousRateMap_0, sampler linearSampler_0, texture2d<float, access::sample> thread* _S95, texture2d<float, access::sample> thread* _S96, texture2d<float, access::sample> thread* _S97, texture2d<float, access::sample> thread* _S98, texture2d<uint, access::sample> thread* _S99, packed_float4 device* thread* _S100, sampler thread* _S101)
{
    *_S95 = velocity_0;
    *_S96 = reactive_0;
    *_S97 = historyColor_0;
    *_S98 = historyMoments_0;
    *_S99 = historySurface_image_0;
    *_S100 = previousRateMap_0;
    *_S101 = linearSampler_0;
    return;
}

struct taakit_Footprint_0
{
    int2 texel_0;
    float2 screen_0;
    float2 size_0;
    int2 centre_2;
    float2 offset_2;
};

taakit_Footprint_0 taakit_Footprint_x24init_0(int2 texel_1, float2 screen_1, float2 size_1, int2 centre_3, float2 offset_3)
{
    thread taakit_Footprint_0 _S102;
    (&_S102)->texel_0 = texel_1;
    (&_S102)->screen_0 = screen_1;
    (&_S102)->size_0 = size_1;
    (&_S102)->centre_2 = centre_3;
    (&_S102)->offset_2 = offset_3;
    return _S102;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

struct taakit_Mapped_0
{
    float2 position_0;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_1, float4 y_2, float2 position_1)
{
    float2 cell_0 = clamp(position_1 * float2(x_1.x, y_2.x), float2(0.0f) , float2(x_1.y, y_2.y));
    float4 _S103 = float4(*(table_0+uint(floor(cell_0.x) + x_1.z))) ;
    float4 _S104 = float4(*(table_0+uint(floor(cell_0.y) + y_2.z))) ;
    float2 beyond_0 = position_1 - float2(_S103.x, _S104.x);
    thread taakit_Mapped_0 mapped_0;
    float _S105;
    if((beyond_0.x) < 0.0f)
    {
        _S105 = _S103.z;
    }
    else
    {
        _S105 = _S103.w;
    }
    float _S106;
    if((beyond_0.y) < 0.0f)
    {
        _S106 = _S104.z;
    }
    else
    {
        _S106 = _S104.w;
    }
    float2 _S107 = float2(_S105, _S106);
    (&mapped_0)->slope_0 = _S107;
    (&mapped_0)->position_0 = float2(_S103.y, _S104.y) + beyond_0 * _S107;
    return mapped_0;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_2, float4 y_3, float2 position_2)
{
    float2 cell_1 = clamp(position_2 * float2(x_2.x, y_3.x), float2(0.0f) , float2(x_2.y, y_3.y));
    float4 _S108 = float4(*(table_1+uint(floor(cell_1.x) + x_2.z))) ;
    float4 _S109 = float4(*(table_1+uint(floor(cell_1.y) + y_3.z))) ;
    float2 beyond_1 = position_2 - float2(_S108.x, _S109.x);
    thread taakit_Mapped_0 mapped_1;
    float _S110;
    if((beyond_1.x) < 0.0f)
    {
        _S110 = _S108.z;
    }
    else
    {
        _S110 = _S108.w;
    }
    float _S111;
    if((beyond_1.y) < 0.0f)
    {
        _S111 = _S109.z;
    }
    else
    {
        _S111 = _S109.w;
    }
    float2 _S112 = float2(_S110, _S111);
    (&mapped_1)->slope_0 = _S112;
    (&mapped_1)->position_0 = float2(_S108.y, _S109.y) + beyond_1 * _S112;
    return mapped_1;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
taakit_Tuning_0 taakit_tuningFor_0(bool quality_0)
{
    thread taakit_Tuning_0 tuning_4;
    (&tuning_4)->corners_0 = quality_0;
    float _S113;
    if(quality_0)
    {
        _S113 = 0.47400000691413879f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->windowWidth_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.72000002861022949f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->windowGrowth_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.4699999988079071f;
    }
    else
    {
        _S113 = 0.15000000596046448f;
    }
    (&tuning_4)->interpolationSlope_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.77999997138977051f;
    }
    else
    {
        _S113 = 1.0f;
    }
    (&tuning_4)->interpolationCurve_0 = _S113;
    if(quality_0)
    {
        _S113 = 2.84999990463256836f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->boxEdge_0 = _S113;
    if(quality_0)
    {
        _S113 = 8.60000038146972656f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->youth_0 = _S113;
    if(quality_0)
    {
        _S113 = -0.20999999344348907f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->softness_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.10000000149011612f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->softnessOfYouth_0 = _S113;
    if(quality_0)
    {
        _S113 = 1.5f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->softnessOfAliasing_0 = _S113;
    if(quality_0)
    {
        _S113 = -0.60000002384185791f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->softnessOfBlur_0 = _S113;
    if(quality_0)
    {
        _S113 = 9.5f;
    }
    else
    {
        _S113 = 10.0f;
    }
    (&tuning_4)->upscaleFocus_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.2800000011920929f;
    }
    else
    {
        _S113 = 0.33000001311302185f;
    }
    (&tuning_4)->cubicLobe_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.36000001430511475f;
    }
    else
    {
        _S113 = 0.60000002384185791f;
    }
    (&tuning_4)->cubicOuterSkew_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.27000001072883606f;
    }
    else
    {
        _S113 = 0.60000002384185791f;
    }
    (&tuning_4)->cubicInnerSkew_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.10700000077486038f;
    }
    else
    {
        _S113 = 0.5f;
    }
    (&tuning_4)->blurError_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.73500001430511475f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->deepBlurError_0 = _S113;
    if(quality_0)
    {
        _S113 = 32.0f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->aliasingPatience_0 = _S113;
    if(quality_0)
    {
        _S113 = 25.0f;
    }
    else
    {
        _S113 = 5.0f;
    }
    (&tuning_4)->upscalePatience_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.03299999982118607f;
    }
    else
    {
        _S113 = 0.03400000184774399f;
    }
    (&tuning_4)->speedError_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.03599999845027924f;
    }
    else
    {
        _S113 = 0.40000000596046448f;
    }
    (&tuning_4)->mostSpeedError_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.04699999839067459f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->slipError_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.20000000298023224f;
    }
    else
    {
        _S113 = 0.5f;
    }
    (&tuning_4)->changeError_0 = _S113;
    if(quality_0)
    {
        _S113 = 90.0f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->movingScale_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.87199997901916504f;
    }
    else
    {
        _S113 = 0.98000001907348633f;
    }
    (&tuning_4)->spreadDecay_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.64999997615814209f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->spreadDecayOfBlur_0 = _S113;
    if(quality_0)
    {
        _S113 = 5.0f;
    }
    else
    {
        _S113 = 200.0f;
    }
    (&tuning_4)->ageOfMotion_0 = _S113;
    if(quality_0)
    {
    )msl" R"msl(    _S113 = 0.44999998807907104f;
    }
    else
    {
        _S113 = 0.62000000476837158f;
    }
    (&tuning_4)->seenShare_0 = _S113;
    if(quality_0)
    {
        _S113 = 1.0f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->driftHold_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.00650000013411045f;
    }
    else
    {
        _S113 = 0.0020000000949949f;
    }
    (&tuning_4)->noiseFloor_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.0430000014603138f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->noiseOfTone_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.02999999932944775f;
    }
    else
    {
        _S113 = 0.07999999821186066f;
    }
    (&tuning_4)->noiseOfSpread_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.20000000298023224f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->noiseOfMotion_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.10000000149011612f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->noiseOfBlinking_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.00999999977648258f;
    }
    else
    {
        _S113 = 0.34999999403953552f;
    }
    (&tuning_4)->noiseOfMemory_0 = _S113;
    if(quality_0)
    {
        _S113 = 4.55999994277954102f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->noiseOfFlicker_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.40999999642372131f;
    }
    else
    {
        _S113 = 0.5f;
    }
    (&tuning_4)->noiseOfUpscale_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.69999998807907104f;
    }
    else
    {
        _S113 = 0.44999998807907104f;
    }
    (&tuning_4)->changeMargin_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.20000000298023224f;
    }
    else
    {
        _S113 = 1.0f;
    }
    (&tuning_4)->halfChange_0 = _S113;
    if(quality_0)
    {
        _S113 = 1.0f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->relight_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.80000001192092896f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->toneCatchUp_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.05999999865889549f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->flickerRise_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.02800000086426735f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->flickerRiseInMotion_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.15000000596046448f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->flickerFall_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.40000000596046448f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->flickerLimit_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.55000001192092896f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->motionDoubt_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.13699999451637268f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->creaseFlicker_0 = _S113;
    if(quality_0)
    {
        _S113 = 29.0f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->creaseScale_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.05000000074505806f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->repeatTolerance_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.5f;
    }
    else
    {
        _S113 = 1.0f;
    }
    (&tuning_4)->chromaWeight_0 = _S113;
    if(quality_0)
    {
        _S113 = 3.09999990463256836f;
    }
    else
    {
        _S113 = 1.70000004768371582f;
    }
    (&tuning_4)->clipRadius_0 = _S113;
    if(quality_0)
    {
        _S113 = 2.09999990463256836f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->clipOfAnimation_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.20000000298023224f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->clipOfMotion_0 = _S113;
    return tuning_4;
}

taakit_FetchedWindow_0 taakit_FetchedWindow_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_1)
{
    thread taakit_FetchedWindow_0 _S114;
    (&_S114)->texels_0 = *texels_1;
    return _S114;
}

uint taakit_largestBits_0(float3 c_1)
{
    return max((as_type<uint>((c_1.x))), max((as_type<uint>((c_1.y))), (as_type<uint>((c_1.z)))));
}

float taakit_sanitize_0(float value_0, float limit_0)
{
    uint bits_0 = (as_type<uint>((value_0)));
    uint _S115;
    if(bits_0 > 2139095040U)
    {
        _S115 = 0U;
    }
    else
    {
        _S115 = min(bits_0, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S115)));
}

float taakit_largest_0(float3 c_2)
{
    return max(c_2.x, max(c_2.y, c_2.z));
}

float3 taakit_compressAny_0(float3 c_3)
{
    float3 low_4 = min(c_3, float3(8.0f) );
    float3 _S116 = float3(1.0f) ;
    float3 _S117 = _S116 + low_4;
    return low_4 / _S117 + log((_S116 + c_3) / _S117) / float3(9.0f) ;
}

float4 taakit_compress_0(float4 color_1, float white_0, bool toneMapped_0)
{
    float3 _S118 = color_1.xyz;
    float3 _S119;
    if(toneMapped_0)
    {
        _S119 = float3(white_0) ;
    }
    else
    {
        _S119 = float3(white_0)  + _S118;
    }
    float4 _S120 = float4(_S118 / _S119, 0.0f);
    bool _S121;
    if((taakit_largestBits_0(_S118)) > (as_type<uint>((8.0f * white_0))))
    {
        _S121 = true;
    }
    else
    {
        _S121 = (as_type<uint>((color_1.w))) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S121)
    {
        float limit_1;
        if(toneMapped_0)
        {
            limit_1 = min(65504.0f * white_0, 65504.0f);
        }
        else
        {
            limit_1 = 65504.0f;
        }
        float3 c_4 = float3(taakit_sanitize_0(color_1.x, limit_1), taakit_sanitize_0(color_1.y, limit_1), taakit_sanitize_0(color_1.z, limit_1)) / float3(white_0) ;
        float _S122 = color_1.w;
        float alpha_0;
        if(((as_type<uint>((_S122))) & 2147483647U) > 2139095040U)
        {
            alpha_0 = 1.0f;
        }
        else
        {
            alpha_0 = taakit_sanitize_0(_S122, 1.0f);
        }
        float _S123 = max(alpha_0, clamp(taakit_largest_0(c_4) / 64.0f, 9.99999971718068537e-10f, 1.0f));
        if(toneMapped_0)
        {
            _S119 = c_4;
        }
        else
        {
            float3 _S124 = float3(_S123) ;
            _S119 = _S124 * taakit_compressAny_0(c_4 / _S124);
        }
        compressed_0 = float4(_S119, 1.0f - alpha_0);
    }
    else
    {
        compressed_0 = _S120;
    }
    return compressed_0;
}

void taakit_Surfaces_x24init_0(texture2d<uint, access::sample> image_0, texture2d<uint, access::sample> thread* _S125)
{
    *_S125 = image_0;
    return;
}

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 previousNearness_0;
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
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 lastHistory_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_1;
    float upscale_0;
    float historyExposure_0;
    float historyLength_0;
    float clipWidth_0;
    float hold_0;
    float motionCost_0;
    float sharpness_0;
    float dither_0;
    uint ditherBits_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> color_2;
    texture2d<float, access::sample> depth_0;
    sampler nearestSampler_0;
    texture2d<uint, access::sample> historySurface_0;
    texture2d<float, access::sample> velocity_1;
    texture2d<float, access::sample> reactive_1;
    texture2d<float, access::sample> historyColor_1;
    texture2d<float, access::sample> historyMoments_1;
    packed_float4 device* previousRateMap_1;
    sampler linearSampler_1;
};

void kept_0(texture2d<uint, access::sample> thread* _S126, KernelContext_0 thread* kernelContext_0)
{
    thread texture2d<uint, access::sample> _S127;
    taakit_Surfaces_x24init_0(kernelContext_0->historySurface_0, &_S127);
    *_S126 = _S127;
    return;
}

void resources_0(texture2d<float, access::sample> thread* _S128, texture2d<float, access::sample> thread* _S129, texture2d<float, access::sample> thread* _S130, texture2d<float, access::sample> thread* _S131, texture2d<uint, access::sample> thread* _S132, packed_float4 device* thread* _S133, sampler thread* _S134, KernelContext_0 thread* kernelContext_1)
{
    thread texture2d<uint, access::sample> _S135;
    kept_0(&_S135, kernelContext_1);
    thread texture2d<float, access::sample> _S136;
    thread texture2d<float, access::sample> _S137;
    thread texture2d<float, access::sample> _S138;
    thread texture2d<float, access::sample> _S139;
    thread texture2d<uint, access::sample> _S140;
    thread packed_float4 device* _S141;
    thread sampler _S142;
    taakit_Resources_x24init_0(kernelContext_1->velocity_1, kernelContext_1->reactive_1, kernelContext_1->historyColor_1, kernelContext_1->historyMoments_1, _S135, kernelContext_1->previousRateMap_1, kernelContext_1->linearSampler_1, &_S136, &_S137, &_S138, &_S139, &_S140, &_S141, &_S142);
    *_S128 = _S136;
    *_S129 = _S137;
    *_S130 = _S138;
    *_S131 = _S139;
    *_S132 = _S140;
    *_S133 = _S141;
    *_S134 = _S142;
    return;
}

struct taakit_Resampled_0
{
    float4 cubic_0;
    float4 bilinear_0;
    float4 moments_0;
    float blur_0;
};

taakit_Resampled_0 taakit_Resampled_x24init_0(float4 cubic_1, float4 bilinear_1, float4 moments_1, float blur_1)
{
    thread taakit_Resampled_0 _S143;
    (&_S143)->cubic_0 = cubic_1;
    (&_S143)->bilinear_0 = bilinear_1;
    (&_S143)->moments_0 = moments_1;
    (&_S143)->blur_0 = blur_1;
    return _S143;
}

struct taakit_Recalled_0
{
    taakit_Resampled_0 history_0;
    float keep_0;
    float2 motion_0;
    float speedSquared_0;
    float slipSquared_0;
    uint surface_0;
    uint parallax_0;
    bool still_0;
    bool receded_0;
};

taakit_Recalled_0 taakit_Recalled_x24init_0(const taakit_Resampled_0 thread* history_1, float keep_1, float2 motion_1, float speedSquared_1, float slipSquared_1, uint surface_1, uint parallax_1, bool still_1, bool receded_1)
{
    thread taakit_Recalled_0 _S144;
    (&_S144)->history_0 = *history_1;
    (&_S144)->keep_0 = keep_1;
    (&_S144)->motion_0 = motion_1;
    (&_S144)->speedSquared_0 = speedSquared_1;
    (&_S144)->slipSquared_0 = slipSquared_1;
    (&_S144)->surface_0 = surface_1;
    (&_S144)->parallax_0 = parallax_1;
    (&_S144)->still_0 = still_1;
    (&_S144)->receded_0 = receded_1;
    return _S144;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294965248U)));
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S145;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S145 = float2(1.0e+06f) ;
    }
    else
    {
        _S145 = motion_2;
    }
    return _S145;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 63U), int((depthKey_2 >> 6U) & 31U));
}

bool taakit_isFinite_0(float value_1)
{
    return ((as_type<uint>((value_1))) & 2139095040U) != 2139095040U;
}

uint taakit_lowBitsOf_0(float value_2)
{
    return (as_type<uint>((value_2 + 1.2582912e+07f)));
}

uint taakit_packParallax_0(float2 parallax_2)
{
    return (((taakit_lowBitsOf_0(4.0f * parallax_2.x)) & 63U) << 6U) | ((taakit_lowBitsOf_0(4.0f * parallax_2.y)) & 63U);
}

float2 taakit_parallaxChange_0(uint surface_2, uint packed_0)
{
    uint stored_0;
    if((surface_2 & 16384U) != 0U)
    {
        stored_0 = 0U;
    }
    else
    {
        stored_0 = surface_2;
    }
    return float2(int2(int(((stored_0 >> 6U) - (packed_0 >> 6U)) << 26U), int((stored_0 - packed_0) << 26U))) / float2(2.68435456e+08f) ;
}

float taakit_storedLevel_0(uint surface_3)
{
    return float(surface_3 >> 21U);
}

bool taakit_isSteadfast_0(uint surface_4)
{
    return (surface_4 & 19456U) == 16384U;
}

struct taakit_Moments_0
{
    float evidence_0;
    float spread_0;
    float tone_0;
    float flicker_0;
    float age_0;
};

taakit_Moments_0 taakit_Moments_x24init_0(float evidence_1, float spread_1, float tone_1, float flicker_1, float age_1)
{
    thread taakit_Moments_0 _S146;
    (&_S146)->evidence_0 = evidence_1;
    (&_S146)->spread_0 = spread_1;
    (&_S146)->tone_0 = tone_1;
    (&_S146)->flicker_0 = flicker_1;
    (&_S146)->age_0 = age_1;
    return _S146;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_1, bool withFlicker_0)
{
    float4 squares_0 = stored_1 * stored_1;
    float _S147 = squares_0.x * 128.0f;
    float _S148 = 2.0f * squares_0.y;
    float _S149 = squares_0.z;
    float _S150;
    if(withFlicker_0)
    {
        _S150 = squares_0.w;
    }
    else
    {
        _S150 = 0.0f;
    }
    return taakit_Moments_x24init_0(_S147, _S148, _S149, _S150, stored_1.w * 255.0f);
}

float3 taakit_expandAny_0(float3 c_5)
{
    float3 low_5 = min(c_5, float3(0.8888888955116272f) );
    float3 _S151 = float3(1.0f) ;
    return (low_5 + exp((c_5 - low_5) * float3(9.0f) ) - _S151) / (_S151 - low_5);
}

float4 taakit_expand_0(float4 compressed_1, float white_2, bool toneMapped_1)
{
    float3 c_6 = compressed_1.xyz;
    float3 c_7;
    if(toneMapped_1)
    {
        c_7 = c_6 * float3(white_2) ;
    }
    else
    {
        c_7 = c_6 * float3(white_2)  / (float3(1.0f)  - c_6);
    }
    float4 _S152 = float4(c_7, 1.0f);
    float peak_0 = (as_type<float>((taakit_largestBits_0(c_6))));
    bool _S153;
    if(peak_0 > 0.8888888955116272f)
    {
        _S153 = true;
    }
    else
    {
        _S153 = (compressed_1.w) != 0.0f;
    }
    if(_S153)
    {
        _S153 = true;
    }
    else
    {
        _S153 = white_2 > 4094.0f;
    }
    float4 color_3;
    if(_S153)
    {
        float alpha_1 = saturate(1.0f - compressed_1.w);
        float _S154 = max(alpha_1, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_1)
        {
            float3 _S155 = float3(_S154) ;
            c_7 = _S155 * taakit_expandAny_0(c_6 / _S155);
        }
        else
        {
            c_7 = c_6;
        }
        float3 _S156 = min(c_7 * float3(white_2) , float3(65504.0f) );
        float _S157;
        if(alpha_1 < 0.001953125f)
        {
            _S157 = 0.0f;
        }
        else
        {
            _S157 = alpha_1;
        }
        color_3 = float4(_S156, _S157);
    }
    else
    {
        color_3 = _S152;
    }
    return color_3;
}

void taakit_changeExposure_0(taakit_Resampled_0 thread* history_2, taakit_Moments_0 thread* moments_2, float factor_0, bool toneMapped_2)
{
    float4 old_0 = float4(max(history_2->cubic_0.xyz, float3(0.0f) ), saturate(history_2->cubic_0.w));
    float4 _S158 = taakit_compress_0(taakit_expand_0(old_0, 1.0f, toneMapped_2), 1.0f / factor_0, toneMapped_2);
    history_2->cubic_0 = _S158;
    history_2->bilinear_0 = _S158;
    float _S159 = old_0.w;
    float _S160 = max(2.0f * (moments_2->tone_0 - 0.75f * _S159), 0.0f);
    float bend_0;
    if(toneMapped_2)
    {
        bend_0 = 1.0f;
    }
    else
    {
        bend_0 = 1.0f / (1.0f + min(_S160, 0.8888888955116272f) * (fact)msl" R"msl(or_0 - 1.0f));
    }
    float _S161 = factor_0 * bend_0;
    moments_2->tone_0 = moments_2->tone_0 + 0.5f * _S160 * (_S161 - 1.0f);
    float slope_1 = mix(_S161 * bend_0, 1.0f, _S159);
    moments_2->spread_0 = moments_2->spread_0 * slope_1;
    moments_2->flicker_0 = moments_2->flicker_0 * slope_1;
    return;
}

float taakit_toneOf_0(float4 c_8)
{
    return saturate(dot(c_8, float4(0.1875f, 0.25f, 0.0625f, 0.75f)));
}

struct taakit_Situation_0
{
    float moving_0;
    float animated_0;
    float crease_2;
};

taakit_Situation_0 taakit_Situation_x24init_0(float moving_1, float animated_1, float crease_3)
{
    thread taakit_Situation_0 _S162;
    (&_S162)->moving_0 = moving_1;
    (&_S162)->animated_0 = animated_1;
    (&_S162)->crease_2 = crease_3;
    return _S162;
}

float taakit_storedAge_0(uint surface_5)
{
    return float((surface_5 >> 15U) & 63U);
}

uint taakit_countDown_0(uint surface_6, uint unit_0)
{
    return max(surface_6 & (3U * unit_0), unit_0) - unit_0;
}

bool taakit_isAnimated_0(uint surface_7)
{
    return (surface_7 & 12288U) != 0U;
}

float taakit_surpriseAt_0(const taakit_Tuning_0 thread* tuning_5, const taakit_Moments_0 thread* moments_3, const taakit_Situation_0 thread* situation_0, float step_0, float remembered_0, float blinking_0, float upscale_1)
{
    float ratio_0 = step_0 / ((tuning_5->noiseFloor_0 + tuning_5->noiseOfTone_0 * sqrt(moments_3->tone_0) + (tuning_5->noiseOfSpread_0 + situation_0->moving_0 * (tuning_5->noiseOfMotion_0 + tuning_5->noiseOfBlinking_0 * blinking_0)) * moments_3->spread_0 + tuning_5->noiseOfMemory_0 * remembered_0 + tuning_5->noiseOfFlicker_0 * moments_3->flicker_0) * (1.0f + tuning_5->noiseOfUpscale_0 * upscale_1));
    return max(ratio_0 * ratio_0 - tuning_5->changeMargin_0, 0.0f);
}

float taakit_freshEvidence_0(const taakit_Tuning_0 thread* tuning_6, float2 offset_4, float upscale_2)
{
    return exp2(tuning_6->upscaleFocus_0 * upscale_2 * (0.1666666716337204f - dot(offset_4, offset_4)));
}

float4 taakit_reconstruct_0(const taakit_Tuning_0 thread* tuning_7, const taakit_Colors_0 thread* colors_0, float evidence_2, float blur_2, float aliasing_0)
{
    float _S163 = tuning_7->youth_0;
    if((tuning_7->youth_0) == 0.0f)
    {
        return colors_0->interpolated_0;
    }
    float young_0 = _S163 / (_S163 + evidence_2 * evidence_2);
    return clamp(mix(mix(colors_0->boxed_0, colors_0->interpolated_0, float4(young_0) ), colors_0->mean_0, float4((tuning_7->softness_0 + tuning_7->softnessOfYouth_0 * young_0 + tuning_7->softnessOfAliasing_0 * aliasing_0 + tuning_7->softnessOfBlur_0 * blur_2)) ), colors_0->low_0, colors_0->high_0);
}

float taakit_learnFlicker_0(const taakit_Tuning_0 thread* tuning_8, const taakit_Moments_0 thread* moments_4, const taakit_Situation_0 thread* situation_1, float step_1)
{
    float _S164 = max(situation_1->animated_0, tuning_8->motionDoubt_0 * situation_1->moving_0);
    float seen_0 = min(abs(step_1), tuning_8->flickerLimit_0 * moments_4->spread_0) * (1.0f - _S164);
    float rise_0 = mix(tuning_8->flickerRise_0, tuning_8->flickerRiseInMotion_0, situation_1->moving_0);
    float _S165 = moments_4->flicker_0;
    float _S166;
    if(seen_0 > (moments_4->flicker_0))
    {
        _S166 = rise_0;
    }
    else
    {
        _S166 = mix(tuning_8->flickerFall_0, 1.0f, _S164);
    }
    return mix(_S165, seen_0, _S166);
}

float4 taakit_roundToHalf_0(float4 value_3, uint ditherBits_1)
{
    return (as_type<float4>((((as_type<uint4>((value_3))) + uint4(ditherBits_1) ) & (uint4(4294959104U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_5, bool withFlicker_1, float dither_1)
{
    float3 _S167 = sqrt(float3(moments_5->evidence_0 / 128.0f, 0.5f * moments_5->spread_0, moments_5->tone_0)) + float3(dither_1) ;
    float _S168;
    if(withFlicker_1)
    {
        _S168 = sqrt(moments_5->flicker_0) + dither_1;
    }
    else
    {
        _S168 = moments_5->age_0 / 255.0f;
    }
    return float4(_S167, _S168);
}

uint taakit_packSurface_0(float level_0, float age_2, uint rest_0)
{
    return (((taakit_lowBitsOf_0(level_0)) << 21U) | (((taakit_lowBitsOf_0(min(age_2, 63.0f))) & 63U) << 15U)) | rest_0;
}

struct taakit_Resolved_0
{
    float4 output_0;
    float4 color_4;
    float4 moments_6;
    uint surface_8;
    float depth_1;
};

taakit_Footprint_0 taakit_locate_0(uint _S169, packed_float4 device* _S170, int2 _S171, KernelContext_0 thread* kernelContext_2)
{
    float2 _S172 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_0 = taakit_Footprint_x24init_0(_S171, float2(_S171) + _S172, float2(1.0f) , _S171 + kernelContext_2->constants_0->jitterWhole_0, kernelContext_2->constants_0->jitterRest_0);
    if(!taakit_has_0(_S169, 3U))
    {
        return footprint_0;
    }
    float2 _S173 = kernelContext_2->constants_0->jitter_0;
    float2 _S174 = (&footprint_0)->screen_0 * kernelContext_2->constants_0->inputPerOutput_0 + kernelContext_2->constants_0->jitter_0;
    float2 position_3;
    if(taakit_has_0(_S169, 2U))
    {
        taakit_Mapped_0 _S175 = taakit_mapThrough_1(_S170, kernelContext_2->constants_0->toScreenX_0, kernelContext_2->constants_0->toScreenY_0, (&footprint_0)->screen_0);
        (&footprint_0)->screen_0 = _S175.position_0;
        (&footprint_0)->size_0 = _S175.slope_0;
        position_3 = taakit_mapThrough_1(_S170, kernelContext_2->constants_0->toPhysicalX_0, kernelContext_2->constants_0->toPhysicalY_0, _S175.position_0 + _S173).position_0;
    }
    else
    {
        position_3 = _S174;
    }
    float2 whole_0 = floor(position_3 + float2(0.00390625f) );
    (&footprint_0)->centre_2 = int2(whole_0);
    (&footprint_0)->offset_2 = position_3 - whole_0 - _S172;
    return footprint_0;
}

int2 taakit_clampToInput_0(int2 _S176, KernelContext_0 thread* kernelContext_3)
{
    return clamp(_S176, int2(int(0)) , kernelContext_3->constants_0->lastInput_0);
}

uint taakit_toNearnessBits_0(float _S177, KernelContext_0 thread* kernelContext_4)
{
    uint bits_1 = (as_type<uint>((_S177 * kernelContext_4->constants_0->depthToNearness_0.x + kernelContext_4->constants_0->depthToNearness_0.y)));
    uint _S178;
    if(bits_1 > (as_type<uint>((1.0f))))
    {
        _S178 = 0U;
    }
    else
    {
        _S178 = bits_1;
    }
    return _S178;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S179, const taakit_Tuning_0 thread* _S180, int2 _S181, float4 _S182, float _S183, KernelContext_0 thread* kernelContext_5)
{
    thread taakit_Texel_0 made_0;
    float4 _S184 = taakit_compress_0(_S182, kernelContext_5->constants_0->white_1, taakit_has_0(_S179, 32U));
    (&made_0)->color_0 = _S184;
    uint _S185 = taakit_toNearnessBits_0(_S183, kernelContext_5);
    (&made_0)->depthKey_0 = (_S185 & 4294965248U) | uint(_S181.x + int(64) * _S181.y);
    (&made_0)->energy_0 = taakit_energy_0(_S184, _S180->chromaWeight_0);
    return made_0;
}

taakit_FetchedWindow_0 taakit_fetchWindow_0(uint _S186, const taakit_Tuning_0 thread* _S187, texture2d<float, access::sample> _S188, texture2d<float, access::sample> _S189, sampler _S190, int2 _S191, KernelContext_0 thread* kernelContext_6)
{
    float3 row_0;
    float _S192;
    int2 _S193 = taakit_clampToInput_0(_S191, kernelContext_6);
    float2 _S194 = float2(_S193 + kernelContext_6->constants_0->depthOrigin_0);
    float2 low_6 = _S194 * kernelContext_6->constants_0->depthTexel_0;
    float2 high_3 = (_S194 + float2(1.0f) ) * kernelContext_6->constants_0->depthTexel_0;
    float4 _S195 = ((_S189).gather((_S190), (low_6), int2(0), metal::component((int(0)))));
    float4 _S196 = ((_S189).gather((_S190), (float2(high_3.x, low_6.y)), int2(0), metal::component((int(0)))));
    float4 _S197 = ((_S189).gather((_S190), (float2(low_6.x, high_3.y)), int2(0), metal::component((int(0)))));
    float4 _S198 = ((_S189).gather((_S190), (high_3), int2(0), metal::component((int(0)))));
    float3 _S199 = float3(_S195.w, _S195.z, _S196.z);
    float _S200 = _S195.x;
    float _S201 = _S195.y;
    float _S202 = _S198.z;
    float3 _S203 = float3(_S200, _S201, _S202);
    float3 _S204 = float3(_S197.x, _S198.x, _S198.y);
    taakit_Texel_0 _S205 = { float4(0.0f) , 0U, 0.0f };
    thread array<taakit_Texel_0, int(9)> _S206;
    _S206[int(0)] = _S205;
    _S206[int(1)] = _S205;
    _S206[int(2)] = _S205;
    _S206[int(3)] = _S205;
    _S206[int(4)] = _S205;
    _S206[int(5)] = _S205;
    _S206[int(6)] = _S205;
    _S206[int(7)] = _S205;
    _S206[int(8)] = _S205;
    taakit_FetchedWindow_0 _S207 = taakit_FetchedWindow_x24init_0(&_S206);
    thread taakit_FetchedWindow_0 window_3 = _S207;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S208 = taakit_isNeighbour_0(_S187, int(0));
                if(!_S208)
                {
                    break;
                }
                int2 place_0 = int2(int(0), int(0));
                int2 _S209 = taakit_clampToInput_0(_S191 - int2(int(1)) , kernelContext_6);
                if((_S209.y) == (_S193.y))
                {
                    row_0 = _S203;
                }
                else
                {
                    row_0 = _S199;
                }
                int3 _S210 = int3(_S209 + kernelContext_6->constants_0->colorOrigin_0, int(0));
                float4 _S211 = ((_S188).read(vec<uint,2>(((_S210)).xy), uint(((_S210)).z)));
                if((_S209.x) == (_S193.x))
                {
                    _S192 = row_0[int(1)];
                }
                else
                {
                    _S192 = row_0[int(0)];
                }
                taakit_Texel_0 _S212 = taakit_makeTexel_0(_S186, _S187, place_0, _S211, _S192, kernelContext_6);
                (&window_3)->texels_0[int(0)] = _S212;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S213 = taakit_isNeighbour_0(_S187, int(1));
                if(!_S213)
                {
                    break;
                }
                int2 place_1 = int2(int(1), int(0));
                int2 _S214 = taakit_clampToInput_0(_S191 - int2(int(1))  + place_1, kernelContext_6);
                if((_S214.y) == (_S193.y))
                {
                    row_0 = _S203;
                }
                else
                {
                    row_0 = _S199;
                }
                int3 _S215 = int3(_S214 + kernelContext_6->constants_0->colorOrigin_0, int(0));
                float4 _S216 = ((_S188).read(vec<uint,2>(((_S215)).xy), uint(((_S215)).z)));
                if((_S214.x) == (_S193.x))
                {
                    _S192 = row_0[int(1)];
                }
                else
                {
                    _S192 = row_0[int(1)];
                }
                taakit_Texel_0 _S217 = taakit_makeTexel_0(_S186, _S187, place_1, _S216, _S192, kernelContext_6);
                (&window_3)->texels_0[int(1)] = _S217;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S218 = taakit_isNeighbour_0(_S187, int(2));
                if(!_S218)
                {
                    break;
                }
                int2 place_2 = int2(int(2), int(0));
                int2 _S219 = taakit_clampToInput_0(_S191 - int2(int(1))  + place_2, kernelContext_6);
                if((_S219.y) == (_S193.y))
                {
                    row_0 = _S203;
                }
                else
                {
                    row_0 = _S199;
                }
                int3 _S220 = int3(_S219 + kernelContext_6->constants_0->colorOrigin_0, int(0));
                float4 _S221 = ((_S188).read(vec<uint,2>(((_S220)).xy), uint(((_S220)).z)));
                if((_S219.x) == (_S193.x))
                {
                    _S192 = row_0[int(1)];
                }
                else
                {
                    _S192 = row_0[int(2)];
                }
                taakit_Texel_0 _S222 = taakit_makeTexel_0(_S186, _S187, place_2, _S221, _S192, kernelContext_6);
                (&window_3)->texels_0[int(2)] = _S222;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S223 = taakit_isNeighbour_0(_S187, int(3));
                if(!_S223)
                {
                    break;
                }
                int2 place_3 = int2(int(0), int(1));
                int2 _S224 = taakit_clampToInput_0(_S191 - int2(int(1))  + place_3, kernelContext_6);
                int3 _S225 = int3(_S224 + kernelContext_6->constants_0->colorOrigin_0, int(0));
                float4 _S226 = ((_S188).read(vec<uint,2>(((_S225)).xy), uint(((_S225)).z)));
                if((_S224.x) == (_S193.x))
                {
                    _S192 = _S201;
                }
                else
                {
                    _S192 = _S200;
                }
                taakit_Texel_0 _S227 = taakit_makeTexel_0(_S186, _S187, place_3, _S226, _S192, kernelContext_6);
                (&window_3)->texels_0[int(3)] = _S227;
                break;
            }
            break;
        }
        int2 place_4 = int2(int(1), int(1));
        int2 _S228 = _S191 - int2(int(1)) ;
        int2 _S229 = taakit_clampToInput_0(_S228 + place_4, kernelContext_6);
        int2 _S230 = kernelContext_6->constants_0->colorOrigin_0;
        int3 _S231 = int3(_S229 + kernelContext_6->constants_0->colorOrigin_0, int(0));
        taakit_Texel_0 _S232 = taakit_makeTexel_0(_S186, _S187, place_4, ((_S188).read(vec<uint,2>(((_S231)).xy), uint(((_S231)).z))), _S201, kernelContext_6);
        (&window_3)->texels_0[int(4)] = _S232;
        for(;;)
        {
            for(;;)
            {
                bool _S233 = taakit_isNeighbour_0(_S187, int(5));
                if(!_S233)
                {
                    break;
                }
                int2 place_5 = int2(int(2), int(1));
                int2 _S234 = taakit_clampToInput_0(_S228 + place_5, kernelContext_6);
                int3 _S235 = int3(_S234 + _S230, int(0));
                float4 _S236 = ((_S188).read(vec<uint,2>(((_S235)).xy), uint(((_S235)).z)));
                if((_S234.x) == (_S193.x))
                {
                    _S192 = _S201;
                }
                else
                {
                    _S192 = _S202;
                }
                taakit_Texel_0 _S237 = taakit_makeTexel_0(_S186, _S187, place_5, _S236, _S192, kernelContext_6);
                (&window_3)->texels_0[int(5)] = _S237;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S238 = taakit_isNeighbour_0(_S187, int(6));
                if(!_S238)
                {
                    break;
                }
                int2 place_6 = int2(int(0), int(2));
                int2 _S239 = taakit_clampToInput_0(_S228 + place_6, kernelContext_6);
                if((_S239.y) == (_S193.y))
                {
                    row_0 = _S203;
                }
                else
                {
                    row_0 = _S204;
                }
                int3 _S240 = int3(_S239 + _S230, int(0));
                float4 _S241 = ((_S188).read(vec<uint,2>(((_S240)).xy), uint(((_S240)).z)));
                if((_S239.x) == (_S193.x))
                {
                    _S192 = row_0[int(1)];
                }
                else
                {
                    _S192 = row_0[int(0)];
                }
                taakit_Texel_0 _S242 = taakit_makeTexel_0(_S186, _S187, place_6, _S241, _S192, kernelContext_6);
                (&window_3)->texels_0[int(6)] = _S242;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S243 = taakit_isNeigh)msl" R"msl(bour_0(_S187, int(7));
                if(!_S243)
                {
                    break;
                }
                int2 place_7 = int2(int(1), int(2));
                int2 _S244 = taakit_clampToInput_0(_S228 + place_7, kernelContext_6);
                if((_S244.y) == (_S193.y))
                {
                    row_0 = _S203;
                }
                else
                {
                    row_0 = _S204;
                }
                int3 _S245 = int3(_S244 + _S230, int(0));
                float4 _S246 = ((_S188).read(vec<uint,2>(((_S245)).xy), uint(((_S245)).z)));
                if((_S244.x) == (_S193.x))
                {
                    _S192 = row_0[int(1)];
                }
                else
                {
                    _S192 = row_0[int(1)];
                }
                taakit_Texel_0 _S247 = taakit_makeTexel_0(_S186, _S187, place_7, _S246, _S192, kernelContext_6);
                (&window_3)->texels_0[int(7)] = _S247;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S248 = taakit_isNeighbour_0(_S187, int(8));
                if(!_S248)
                {
                    break;
                }
                int2 place_8 = int2(int(2), int(2));
                int2 _S249 = taakit_clampToInput_0(_S228 + place_8, kernelContext_6);
                if((_S249.y) == (_S193.y))
                {
                    row_0 = _S203;
                }
                else
                {
                    row_0 = _S204;
                }
                int3 _S250 = int3(_S249 + _S230, int(0));
                float4 _S251 = ((_S188).read(vec<uint,2>(((_S250)).xy), uint(((_S250)).z)));
                if((_S249.x) == (_S193.x))
                {
                    _S192 = row_0[int(1)];
                }
                else
                {
                    _S192 = row_0[int(2)];
                }
                taakit_Texel_0 _S252 = taakit_makeTexel_0(_S186, _S187, place_8, _S251, _S192, kernelContext_6);
                (&window_3)->texels_0[int(8)] = _S252;
                break;
            }
            break;
        }
        break;
    }
    return window_3;
}

float4 taakit_pointAt_0(float2 _S253, float _S254, KernelContext_0 thread* kernelContext_7)
{
    float _S255;
    if(_S254 == 0.0f)
    {
        _S255 = dot(kernelContext_7->constants_0->nearnessOfInfinity_0.xyw, float3(_S253, 1.0f));
    }
    else
    {
        _S255 = _S254;
    }
    return float4(_S253, _S255, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S256, float _S257, KernelContext_0 thread* kernelContext_8)
{
    float4 _S258 = taakit_pointAt_0(_S256, _S257, kernelContext_8);
    float change_0 = dot(kernelContext_8->constants_0->motionW_0, _S258);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_8->constants_0->motionX_0, _S258), dot(kernelContext_8->constants_0->motionY_0, _S258)) - _S256 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

float2 taakit_findMotion_0(uint _S259, texture2d<float, access::sample> _S260, float2 _S261, int2 _S262, uint _S263, KernelContext_0 thread* kernelContext_9)
{
    float nearness_0 = taakit_nearnessOf_0(_S263);
    float2 _S264 = taakit_cameraMotion_0(_S261, nearness_0, kernelContext_9);
    if(!taakit_has_0(_S259, 4U))
    {
        return taakit_tame_0(_S264);
    }
    int2 _S265 = taakit_clampToInput_0(_S262 + taakit_placeOf_0(_S263), kernelContext_9);
    int3 _S266 = int3(_S265 + kernelContext_9->constants_0->velocityOrigin_0, int(0));
    float2 stored_2 = ((_S260).read(vec<uint,2>(((_S266)).xy), uint(((_S266)).z)).xy);
    float2 _S267 = stored_2 * kernelContext_9->constants_0->velocityScale_0;
    float2 written_0 = _S267 + kernelContext_9->constants_0->velocityBias_0;
    if(!taakit_has_0(_S259, 8U))
    {
        return taakit_tame_0(written_0);
    }
    uint _S268 = kernelContext_9->constants_0->velocityCoverage_0;
    if((kernelContext_9->constants_0->velocityCoverage_0) == 3U)
    {
        return taakit_tame_0(_S264 + _S267);
    }
    float _S269 = stored_2.x;
    bool sentinel_0;
    if(taakit_isFinite_0(_S269))
    {
        sentinel_0 = (abs(_S269 / kernelContext_9->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    if(_S268 == 1U)
    {
        sentinel_0 = nearness_0 == 0.0f;
    }
    float2 _S270;
    if(sentinel_0)
    {
        _S270 = _S264;
    }
    else
    {
        _S270 = written_0;
    }
    return taakit_tame_0(_S270);
}

struct taakit_Source_0
{
    float2 position_4;
    float density_0;
    bool inside_0;
};

taakit_Source_0 taakit_locateInHistory_0(uint _S271, packed_float4 device* _S272, const taakit_Footprint_0 thread* _S273, float2 _S274, KernelContext_0 thread* kernelContext_10)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_4 = _S273->screen_0 + _S274;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S271, 2U))
    {
        taakit_Mapped_0 _S275 = taakit_mapThrough_0(_S272, kernelContext_10->constants_0->toPreviousPhysicalX_0, kernelContext_10->constants_0->toPreviousPhysicalY_0, (&source_0)->position_4 * kernelContext_10->constants_0->screenToPreviousScreen_0);
        float2 ratio_1 = _S275.slope_0 * kernelContext_10->constants_0->screenToPreviousScreen_0 * _S273->size_0;
        (&source_0)->position_4 = _S275.position_0;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_1.x, ratio_1.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_4))) < (as_type<uint2>((kernelContext_10->constants_0->previousSize_0))));
    return source_0;
}

taakit_Resampled_0 taakit_resample_0(const taakit_Tuning_0 thread* _S276, texture2d<float, access::sample> _S277, texture2d<float, access::sample> _S278, sampler _S279, float2 _S280, KernelContext_0 thread* kernelContext_11)
{
    float2 _S281 = float2(0.5f) ;
    float2 _S282 = float2(0.0f) ;
    float2 inside_1 = clamp(_S280 - _S281, _S282, kernelContext_11->constants_0->lastHistory_0);
    float2 whole_1 = floor(inside_1);
    float2 f_0 = inside_1 - whole_1;
    float2 blur_3 = f_0 - f_0 * f_0;
    float2 skew_0 = blur_3 * (f_0 - _S281);
    float2 centre_4 = (inside_1 + float2(_S276->cubicInnerSkew_0)  * skew_0) * kernelContext_11->constants_0->historyTexel_0 + kernelContext_11->constants_0->historyCorner_0;
    float2 before_0 = max(whole_1 - float2(1.0f) , _S282) * kernelContext_11->constants_0->historyTexel_0 + kernelContext_11->constants_0->historyCorner_0;
    float2 after_0 = min(whole_1 + float2(2.0f) , kernelContext_11->constants_0->lastHistory_0) * kernelContext_11->constants_0->historyTexel_0 + kernelContext_11->constants_0->historyCorner_0;
    float2 lobe_0 = float2(_S276->cubicLobe_0)  * blur_3;
    float2 _S283 = float2(_S276->cubicOuterSkew_0)  * skew_0;
    float2 beforeLobe_0 = lobe_0 - _S283;
    float2 afterLobe_0 = lobe_0 + _S283;
    float4 inner_0 = ((_S277).sample((_S279), (centre_4), level((0.0f))));
    thread taakit_Resampled_0 sampled_0;
    (&sampled_0)->bilinear_0 = inner_0;
    (&sampled_0)->moments_0 = ((_S278).sample((_S279), (centre_4), level((0.0f))));
    (&sampled_0)->blur_0 = blur_3.x + blur_3.y;
    float _S284 = centre_4.y;
    float _S285 = centre_4.x;
    (&sampled_0)->cubic_0 = float4((1.0f + 2.0f * (lobe_0.x + lobe_0.y)))  * inner_0 - float4(beforeLobe_0.x)  * ((_S277).sample((_S279), (float2(before_0.x, _S284)), level((0.0f)))) - float4(afterLobe_0.x)  * ((_S277).sample((_S279), (float2(after_0.x, _S284)), level((0.0f)))) - float4(beforeLobe_0.y)  * ((_S277).sample((_S279), (float2(_S285, before_0.y)), level((0.0f)))) - float4(afterLobe_0.y)  * ((_S277).sample((_S279), (float2(_S285, after_0.y)), level((0.0f))));
    return sampled_0;
}

uint taakit_Surfaces_load_0(texture2d<uint, access::sample> this_image_0, int2 texel_2)
{
    int3 _S286 = int3(texel_2, int(0));
    return ((this_image_0).read(vec<uint,2>(((_S286)).xy), uint(((_S286)).z)).x);
}

float taakit_previousNearness_0(float2 _S287, float _S288, KernelContext_0 thread* kernelContext_12)
{
    float4 point_0 = float4(_S287, _S288, 1.0f);
    float _S289;
    if(_S288 == 0.0f)
    {
        _S289 = 0.0f;
    }
    else
    {
        _S289 = dot(kernelContext_12->constants_0->previousNearness_0, point_0) / max(1.0f + dot(kernelContext_12->constants_0->motionW_0, point_0), 9.99999971718068537e-10f);
    }
    return _S289;
}

float taakit_levelOf_0(float _S290, KernelContext_0 thread* kernelContext_13)
{
    return max(2047.0f + dot(kernelContext_13->constants_0->nearnessToLevel_0, float2(log2(_S290 + 1.00000000317107685e-30f), _S290 - 1.0f)), 0.0f);
}

bool taakit_hasReceded_0(float2 _S291, const taakit_Depths_0 thread* _S292, uint _S293, KernelContext_0 thread* kernelContext_14)
{
    float nearness_1 = taakit_nearnessOf_0(_S292->nearest_0);
    float slope_2 = nearness_1 - taakit_nearnessOf_0(_S292->farthest_0);
    float _S294 = taakit_storedLevel_0(_S293);
    float _S295 = taakit_previousNearness_0(_S291, nearness_1, kernelContext_14);
    float _S296 = taakit_levelOf_0(max(_S295 + slope_2, 0.0f), kernelContext_14);
    return _S294 > (_S296 + 2.0f);
}

taakit_Recalled_0 taakit_recall_0(uint _S297, const taakit_Tuning_0 thread* _S298, texture2d<float, access::sample> _S299, texture2d<float, access::sample> _S300, texture2d<float, access::sample> _S301, texture2d<float, access::sample> _S302, texture2d<uint, access::sample> _S303, packed_float4 device* _S304, sampler _S305, const taakit_Footprint_0 thread* _S306, const taakit_Depths_0 thread* _S307, int2 _S308, KernelContext_0 thread* kernelContext_15)
{
    float4 _S309 = float4(0.0f) ;
    float2 _S310 = float2(0.0f) ;
    thread taakit_Resampled_0 _S311 = taakit_Resampled_x24init_0(_S309, _S309, _S309, 0.0f);
    taakit_Recalled_0 _S312 = taakit_Recalled_x24init_0(&_S311, 0.0f, _S310, 0.0f, 0.0f, 0U, 0U, false, false);
    thread taakit_Recalled_0 recalled_0 = _S312;
    float2 _S313 = _S306->screen_0;
    float2 _S314 = taakit_findMotion_0(_S297, _S299, _S306->screen_0, _S308, _S307->nearest_0, kernelContext_15);
    (&recalled_0)->motion_0 = _S314;
    float2 _S315 = _S306->size_0;
    float2 speed_0 = _S314 / _S306->size_0;
    (&recalled_0)->speedSquared_0 = dot(speed_0, speed_0);
    taakit_Source_0 _S316 = taakit_locateInHistory_0(_S297, _S304, _S306, _S314, kernelContext_15);
    taakit_Resampled_0 _S317 = taakit_resample_0(_S298, _S301, _S302, _S305, _S316.position_4, kernelContext_15);
    (&recalled_0)->history_0 = _S317;
    bool _S318;
    if(_S316.inside_0)
    {
        _S318 = taakit_isFinite_0(dot((&(&recalled_0)->history_0)->cubic_0, float4(1.0f) ));
    }
    else
    {
        _S318 = false;
    }
    float _S319;
    if(_S318)
    {
        _S319 = _S316.density_0;
    }
    else
    {
        _S319 = 0.0f;
    }
    (&recalled_0)->keep_0 = _S319;
    if(taakit_has_0(_S297, 16U))
    {
        int2 _S320 = taakit_clampToInput_0(_S306->centre_2, kernelContext_15);
        int3 _S321 = int3(_S320 + kernelContext_15->constants_0->reactiveOrigin_0, int(0));
        float reactive_2 = taakit_sanitize_0(((_S300).read(vec<uint,2>(((_S321)).xy), uint(((_S321)).z)).x), 1.0f);
        (&recalled_0)->keep_0 = (&recalled_0)->keep_0 * (1.0f - reactive_2 * reactive_2);
    }
    float2 _S322 = taakit_findMotion_0(_S297, _S299, _S313, _S308, _S307->farthest_0, kernelContext_15);
    float2 slip_0 = (_S322 - (&recalled_0)->motion_0) / _S315;
    (&recalled_0)->slipSquared_0 = dot(slip_0, slip_0);
    float2 _S323;
    if(_S316.inside_0)
    {
        _S323 = _S316.position_4;
    }
    else
    {
        _S323 = _S310;
    }
    uint _S324 = taakit_Surfaces_load_0(_S303, int2(_S323) + kernelContext_15->constants_0->historyOrigin_0);
    (&recalled_0)->surface_0 = _S324;
    float2 _S325 = taakit_cameraMotion_0(_S313, 0.0f, kernelContext_15);
    uint _S326 = taakit_packParallax_0(((&recalled_0)->motion_0 - _S325) / _S315);
    (&recalled_0)->parallax_0 = _S326;
    float2 change_1 = taakit_parallaxChange_0(_S324, _S326);
    bool parted_0 = (dot(change_1, change_1)) > 0.15000000596046448f;
    if(((&recalled_0)->speedSquared_0 + (&(&recalled_0)->history_0)->blur_0 * (&(&recalled_0)->history_0)->blur_0) < 0.00009999999747379f)
    {
        _S318 = ((&recalled_0)->parallax_0) == 0U;
    }
    else
    {
        _S318 = false;
    }
    (&recalled_0)->still_0 = _S318;
    if(parted_0)
    {
        _S318 = true;
    }
    else
    {
        _S318 = (&recalled_0)->still_0;
    }
    if(_S318)
    {
        bool _S327 = taakit_hasReceded_0(_S313, _S307, (&recalled_0)->surface_0, kernelContext_15);
        (&recalled_0)->receded_0 = _S327;
    }
    if((&recalled_0)->receded_0)
    {
        if(parted_0)
        {
            _S318 = true;
        }
        else
        {
            _S318 = taakit_isSteadfast_0((&recalled_0)->surface_0);
        }
    }
    else
    {
        _S318 = false;
    }
    if(_S318)
    {
        (&recalled_0)->keep_0 = 0.0f;
    }
    return recalled_0;
}

uint taakit_watchStill_0(uint _S328, float _S329, float _S330, bool _S331, KernelContext_0 thread* kernelContext_16)
{
    bool watched_0 = (_S328 & 16384U) != 0U;
    uint before_1;
    if(watched_0)
    {
        before_1 = _S328 & 32767U;
    }
    else
    {
        before_1 = 0U;
    }
    float root_0 = float(before_1 & 1023U) / 1023.0f;
    bool changed_0 = (abs(_S329 - root_0 * root_0)) > (_S330 + 2.0f * (root_0 + 0.00999999977648258f) / 1023.0f);
    uint _S332 = 16384U | ((taakit_lowBitsOf_0(sqrt(_S329) * 1023.0f)) & 1023U);
    bool _S333;
    if(watched_0)
    {
        _S333 = changed_0;
    }
    else
    {
        _S333 = false;
    }
    if(_S333)
    {
        _S333 = (kernelContext_16->constants_0->cycleCheck_0) == 1U;
    }
    else
    {
        _S333 = false;
    }
    uint _S334;
    if(_S333)
    {
        _S334 = 8192U;
    }
    else
    {
        _S334 = taakit_countDown_0(before_1, 4096U);
    }
    uint _S335 = _S332 | _S334;
    if(watched_0)
    {
        _S334 = taakit_countDown_0(before_1, 1024U);
    }
    else
    {
        _S334 = 1024U;
    }
    uint watch_0 = select(_S335 | _S334, before_1, (kernelContext_16->constants_0->cycleCheck_0) == 0U);
    if(_S331)
    {
        _S333 = watch_0 != 0U;
    }
    else
    {
        _S333 = false;
    }
    if(_S333)
    {
        before_1 = (watch_0 & 4294964223U) | 2048U;
    }
    else
    {
        before_1 = watch_0;
    }
    return before_1;
}

float taakit_holdSpread_0(const taakit_Tuning_0 thread* _S336, taakit_Moments_0 thread* _S337, const taakit_Situation_0 thread* _S338, float _S339, float _S340, KernelContext_0 thread* kernelContext_17)
{
    bool missed_0 = _S339 < (_S336->seenShare_0 * _S340);
    bool _S341;
    if(missed_0)
    {
        _S341 = true;
    }
    else
    {
        _S341 = (_S337->age_0) > 0.5f;
    }
    float blinking_1;
    if(_S341)
    {
        blinking_1 = 1.0f;
    }
    else
    {
        blinking_1 = 0.0f;
    }
    float _S342;
    if(missed_0)
    {
        _S342 = _S337->age_0 + 1.0f;
    }
    else
    {
        _S342 = 0.0f;
    }
    _S337->age_0 = _S342;
    if(_S342 > (kernelContext_17->constants_0->hold_0 * (1.0f + _S336->driftHold_0 * _S338->moving_0)))
    {
        _S342 = _S339;
    }
    else
    {
        _S342 = max(_S339, _S340);
    }
    _S337->spread_0 = _S342;
    _S337->flicker_0 = min(max(_S337->flicker_0, _S336->creaseFlicker_0 * _S338->crease_2 * _S339), _S342);
    return blinking_1;
}

float taakit_motionError_0(const taakit_Tuning_0 thread* _S343, const taakit_Recalled_0 thread* _S344, float _S345, float _S346, KernelContext_0 thread* kernelContext_18)
{
    return kernelContext_18->constants_0->motionCost_0 * ((_S343->blurError_0 + _S343->deepBlurError_0 * (&_S344->history_0)->blur_0) * (&_S344->history_0)->blur_0 / (1.0f + _S343-)msl" R"msl(>aliasingPatience_0 * _S345 * _S345 + _S343->upscalePatience_0 * _S346) + min(_S343->speedError_0 * _S344->speedSquared_0, _S343->mostSpeedError_0) + _S343->slipError_0 * _S344->slipSquared_0);
}

float taakit_compositorDepth_0(float4 _S347, float _S348, float _S349, KernelContext_0 thread* kernelContext_19)
{
    bool visible_0 = (max(taakit_largest_0(_S347.xyz), _S347.w)) > 0.000244140625f;
    bool _S350;
    if(_S348 == 0.0f)
    {
        _S350 = visible_0;
    }
    else
    {
        _S350 = false;
    }
    float nearness_2;
    if(_S350)
    {
        nearness_2 = max(_S349, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S348;
    }
    return (nearness_2 - kernelContext_19->constants_0->depthToNearness_0.y) * kernelContext_19->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Recalled_0 thread* _S351, float _S352, float _S353, float _S354, KernelContext_0 thread* kernelContext_20)
{
    uint _S355 = kernelContext_20->constants_0->debugView_0;
    if((kernelContext_20->constants_0->debugView_0) == 1U)
    {
        return float4(float3(_S352) , 1.0f);
    }
    if(_S355 == 2U)
    {
        return float4(1.0f - _S351->keep_0, 1.0f - _S353, _S354, 1.0f);
    }
    return float4(clamp(float3(_S351->motion_0, length(_S351->motion_0)) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) ), 1.0f);
}

taakit_Resolved_0 taakit_resolve_0(uint _S356, const taakit_Tuning_0 thread* _S357, texture2d<float, access::sample> _S358, texture2d<float, access::sample> _S359, texture2d<float, access::sample> _S360, texture2d<float, access::sample> _S361, texture2d<uint, access::sample> _S362, packed_float4 device* _S363, sampler _S364, const taakit_Footprint_0 thread* _S365, const taakit_FetchedWindow_0 thread* _S366, int2 _S367, KernelContext_0 thread* kernelContext_21)
{
    bool toneMapped_3 = taakit_has_0(_S356, 32U);
    float upscale_3;
    if(taakit_has_0(_S356, 1U))
    {
        upscale_3 = kernelContext_21->constants_0->upscale_0;
    }
    else
    {
        upscale_3 = 0.0f;
    }
    taakit_Depths_0 _S368 = taakit_readDepths_0(_S357, _S366);
    thread taakit_Depths_0 _S369 = _S368;
    taakit_Recalled_0 _S370 = taakit_recall_0(_S356, _S357, _S358, _S359, _S360, _S361, _S362, _S363, _S364, _S365, &_S369, _S367, kernelContext_21);
    thread taakit_Resampled_0 history_3 = _S370.history_0;
    thread taakit_Moments_0 moments_7 = taakit_unpackMoments_0((&history_3)->moments_0, true);
    bool _S371 = (_S370.keep_0) > 0.0f;
    float _S372 = kernelContext_21->constants_0->historyExposure_0;
    if(select(1.0f, kernelContext_21->constants_0->historyExposure_0, _S371) != 1.0f)
    {
        taakit_changeExposure_0(&history_3, &moments_7, _S372, toneMapped_3);
    }
    float2 _S373 = _S365->offset_2;
    taakit_Colors_0 _S374 = taakit_readColors_0(_S357, _S366, _S365->offset_2);
    float tone_2 = taakit_toneOf_0(_S374.mean_0);
    if((_S370.keep_0) == 0.0f)
    {
        history_3 = taakit_Resampled_x24init_0(_S374.mean_0, _S374.low_0, float4(0.0f) , 0.0f);
        (&moments_7)->tone_0 = tone_2;
        (&moments_7)->flicker_0 = 0.0f;
    }
    float nearness_3 = taakit_nearnessOf_0(_S368.nearest_0);
    thread taakit_Situation_0 situation_2 = taakit_Situation_x24init_0(saturate(_S357->movingScale_0 * _S370.speedSquared_0), 0.0f, 0.0f);
    (&moments_7)->age_0 = taakit_storedAge_0(_S370.surface_0);
    bool _S375;
    if(_S370.still_0)
    {
        _S375 = _S371;
    }
    else
    {
        _S375 = false;
    }
    uint watch_1;
    if(_S375)
    {
        uint _S376 = taakit_watchStill_0(_S370.surface_0, tone_2, _S357->repeatTolerance_0 * (&moments_7)->flicker_0, _S370.receded_0, kernelContext_21);
        watch_1 = _S376;
    }
    else
    {
        watch_1 = _S370.parallax_0;
    }
    float error_0;
    if(taakit_isAnimated_0(watch_1))
    {
        error_0 = 1.0f;
    }
    else
    {
        error_0 = 0.0f;
    }
    (&situation_2)->animated_0 = error_0;
    (&situation_2)->crease_2 = saturate(_S357->creaseScale_0 * abs(_S368.crease_0) / (nearness_3 + 9.99999968265522539e-21f) - 0.10000000149011612f);
    float remembered_1 = (&moments_7)->spread_0 * _S370.keep_0 * (_S357->spreadDecay_0 - _S357->spreadDecayOfBlur_0 * (&history_3)->blur_0);
    thread taakit_Situation_0 _S377 = situation_2;
    float _S378 = taakit_holdSpread_0(_S357, &moments_7, &_S377, _S374.deviation_0, remembered_1, kernelContext_21);
    float step_2 = tone_2 - (&moments_7)->tone_0;
    thread taakit_Moments_0 _S379 = moments_7;
    thread taakit_Situation_0 _S380 = situation_2;
    float _S381 = taakit_surpriseAt_0(_S357, &_S379, &_S380, step_2, remembered_1, _S378, upscale_3);
    float changed_1 = _S381 / (_S381 + _S357->halfChange_0);
    (&history_3)->cubic_0.xyz = (&history_3)->cubic_0.xyz * float3((1.0f + _S357->relight_0 * changed_1 * clamp(step_2 / ((&moments_7)->tone_0 + 0.00100000004749745f), -1.0f, 1.0f))) ;
    float4 stray_0 = (&history_3)->cubic_0 - _S374.mean_0;
    float unclipped_0 = saturate((kernelContext_21->constants_0->clipWidth_0 * (_S357->clipRadius_0 - _S357->clipOfAnimation_0 * (&situation_2)->animated_0 - _S357->clipOfMotion_0 * (&situation_2)->moving_0 * (1.0f - _S378)) * (&moments_7)->spread_0 + 0.00019999999494758f) * rsqrt(taakit_energy_0(stray_0, _S357->chromaWeight_0) + 9.99999968265522539e-21f));
    float aliasing_1 = (&moments_7)->flicker_0 / ((&moments_7)->spread_0 + 0.00009999999747379f);
    float _S382 = taakit_freshEvidence_0(_S357, _S373, upscale_3);
    thread taakit_Recalled_0 _S383 = _S370;
    float _S384 = taakit_motionError_0(_S357, &_S383, aliasing_1, upscale_3, kernelContext_21);
    float error_1 = _S384 + _S357->changeError_0 * _S381 * _S381;
    if(taakit_has_0(_S356, 18U))
    {
        error_0 = error_1 + (1.0f - _S370.keep_0) / _S382;
    }
    else
    {
        error_0 = error_1;
    }
    float _S385 = min((&moments_7)->evidence_0, kernelContext_21->constants_0->historyLength_0 - 1.0f);
    float evidence_3 = _S385 * _S370.keep_0 / (1.0f + _S385 * error_0);
    float _S386 = evidence_3 + _S382;
    float weight_1 = evidence_3 / _S386;
    thread taakit_Colors_0 _S387 = _S374;
    float4 _S388 = taakit_reconstruct_0(_S357, &_S387, evidence_3, (&history_3)->blur_0, aliasing_1);
    float4 color_5 = clamp(mix(_S388, _S374.mean_0 + float4(unclipped_0)  * stray_0, float4(weight_1) ), min(_S374.low_0, (&history_3)->bilinear_0), max(_S374.high_0, (&history_3)->bilinear_0));
    (&moments_7)->evidence_0 = _S386;
    (&moments_7)->tone_0 = (&moments_7)->tone_0 + step_2 * max(1.0f - weight_1, _S357->toneCatchUp_0 * changed_1);
    thread taakit_Moments_0 _S389 = moments_7;
    thread taakit_Situation_0 _S390 = situation_2;
    float _S391 = taakit_learnFlicker_0(_S357, &_S389, &_S390, step_2);
    (&moments_7)->flicker_0 = _S391;
    float _S392 = _S357->ageOfMotion_0;
    float _S393 = (&moments_7)->age_0 + _S392 * _S370.slipSquared_0;
    (&moments_7)->age_0 = _S393;
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_4 = taakit_roundToHalf_0(color_5, kernelContext_21->constants_0->ditherBits_0);
    float _S394 = kernelContext_21->constants_0->dither_0;
    thread taakit_Moments_0 _S395 = moments_7;
    float4 _S396 = taakit_packMoments_0(&_S395, true, _S394);
    (&resolved_0)->moments_6 = _S396;
    float _S397 = taakit_levelOf_0(nearness_3, kernelContext_21);
    (&resolved_0)->surface_8 = taakit_packSurface_0(_S397, _S393, watch_1);
    float4 _S398 = taakit_expand_0(color_5, kernelContext_21->constants_0->white_1, toneMapped_3);
    (&resolved_0)->output_0 = _S398;
    float _S399 = taakit_compositorDepth_0(_S398, taakit_nearnessOf_0(_S368.centre_0), nearness_3, kernelContext_21);
    (&resolved_0)->depth_1 = _S399;
    if(taakit_has_0(_S356, 64U))
    {
        thread taakit_Recalled_0 _S400 = _S370;
        float4 _S401 = taakit_debugColor_0(&_S400, weight_1, unclipped_0, changed_1, kernelContext_21);
        (&resolved_0)->output_0 = _S401;
    }
    return resolved_0;
}

taakit_Resolved_0 resolveFragment_0(float2 position_5, KernelContext_0 thread* kernelContext_22)
{
    taakit_Footprint_0 _S402 = taakit_locate_0(features_1, kernelContext_22->rateMap_0, int2(position_5) - kernelContext_22->constants_0->outputOrigin_0, kernelContext_22);
    taakit_Tuning_0 _S403 = taakit_tuningFor_0(true);
    thread taakit_Tuning_0 _S404 = _S403;
    taakit_FetchedWindow_0 _S405 = taakit_fetchWindow_0(features_1, &_S404, kernelContext_22->color_2, kernelContext_22->depth_0, kernelContext_22->nearestSampler_0, _S402.centre_2, kernelContext_22);
    thread texture2d<float, access::sample> _S406;
    thread texture2d<float, access::sample> _S407;
    thread texture2d<float, access::sample> _S408;
    thread texture2d<float, access::sample> _S409;
    thread texture2d<uint, access::sample> _S410;
    thread packed_float4 device* _S411;
    thread sampler _S412;
    resources_0(&_S406, &_S407, &_S408, &_S409, &_S410, &_S411, &_S412, kernelContext_22);
    int2 _S413 = _S402.centre_2 - int2(int(1)) ;
    thread taakit_Tuning_0 _S414 = _S403;
    thread taakit_Footprint_0 _S415 = _S402;
    thread taakit_FetchedWindow_0 _S416 = _S405;
    taakit_Resolved_0 _S417 = taakit_resolve_0(features_1, &_S414, _S406, _S407, _S408, _S409, _S410, _S411, _S412, &_S415, &_S416, _S413, kernelContext_22);
    return _S417;
}

struct Targets_0
{
    float4 output_1 [[color(0)]];
    float4 color_6 [[color(1)]];
    float4 moments_8 [[color(2)]];
    uint surface_9 [[color(3)]];
};

Targets_0 Targets_x24init_0(float4 output_2, float4 color_7, float4 moments_9, uint surface_10)
{
    thread Targets_0 _S418;
    (&_S418)->output_1 = output_2;
    (&_S418)->color_6 = color_7;
    (&_S418)->moments_8 = moments_9;
    (&_S418)->surface_9 = surface_10;
    return _S418;
}

[[fragment]] Targets_0 fragmentMain(float4 position_6 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_8 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<uint, access::sample> historySurface_1 [[texture(6)]], texture2d<float, access::sample> velocity_2 [[texture(2)]], texture2d<float, access::sample> reactive_3 [[texture(3)]], texture2d<float, access::sample> historyColor_2 [[texture(4)]], texture2d<float, access::sample> historyMoments_2 [[texture(5)]], packed_float4 device* previousRateMap_2 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_23;
    (&kernelContext_23)->constants_0 = constants_1;
    (&kernelContext_23)->rateMap_0 = rateMap_1;
    (&kernelContext_23)->color_2 = color_8;
    (&kernelContext_23)->depth_0 = depth_2;
    (&kernelContext_23)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_23)->historySurface_0 = historySurface_1;
    (&kernelContext_23)->velocity_1 = velocity_2;
    (&kernelContext_23)->reactive_1 = reactive_3;
    (&kernelContext_23)->historyColor_1 = historyColor_2;
    (&kernelContext_23)->historyMoments_1 = historyMoments_2;
    (&kernelContext_23)->previousRateMap_1 = previousRateMap_2;
    (&kernelContext_23)->linearSampler_1 = linearSampler_2;
    taakit_Resolved_0 _S419 = resolveFragment_0(position_6.xy, &kernelContext_23);
    return Targets_x24init_0(_S419.output_0, _S419.color_4, _S419.moments_6, _S419.surface_8);
}

)msl";

inline constexpr const char* mslQualityFragmentWithDepth = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct taakit_Texel_0
{
    float4 color_0;
    uint depthKey_0;
    float energy_0;
};

struct taakit_FetchedWindow_0
{
    array<taakit_Texel_0, int(9)> texels_0;
};

taakit_Texel_0 taakit_FetchedWindow_texel_0(const taakit_FetchedWindow_0 thread* this_0, int index_0)
{
    return this_0->texels_0[index_0];
}

float4 taakit_filterCross_0(const taakit_FetchedWindow_0 thread* window_0, float2 x_0, float2 y_0)
{
    float _S1 = x_0.x;
    float _S2 = x_0.y;
    float _S3 = y_0.x;
    float _S4 = y_0.y;
    float _S5 = 1.0f - _S1 - _S2 - _S3 - _S4;
    taakit_Texel_0 _S6 = taakit_FetchedWindow_texel_0(window_0, int(4));
    float4 _S7 = float4(_S5)  * _S6.color_0;
    taakit_Texel_0 _S8 = taakit_FetchedWindow_texel_0(window_0, int(3));
    float4 _S9 = _S7 + float4(_S1)  * _S8.color_0;
    taakit_Texel_0 _S10 = taakit_FetchedWindow_texel_0(window_0, int(5));
    float4 _S11 = _S9 + float4(_S2)  * _S10.color_0;
    taakit_Texel_0 _S12 = taakit_FetchedWindow_texel_0(window_0, int(1));
    float4 _S13 = _S11 + float4(_S3)  * _S12.color_0;
    taakit_Texel_0 _S14 = taakit_FetchedWindow_texel_0(window_0, int(7));
    return _S13 + float4(_S4)  * _S14.color_0;
}

struct taakit_Colors_0
{
    float4 mean_0;
    float deviation_0;
    float4 interpolated_0;
    float4 boxed_0;
    float4 low_0;
    float4 high_0;
};

struct taakit_Tuning_0
{
    bool corners_0;
    float windowWidth_0;
    float windowGrowth_0;
    float interpolationSlope_0;
    float interpolationCurve_0;
    float boxEdge_0;
    float youth_0;
    float softness_0;
    float softnessOfYouth_0;
    float softnessOfAliasing_0;
    float softnessOfBlur_0;
    float upscaleFocus_0;
    float cubicLobe_0;
    float cubicOuterSkew_0;
    float cubicInnerSkew_0;
    float blurError_0;
    float deepBlurError_0;
    float aliasingPatience_0;
    float upscalePatience_0;
    float speedError_0;
    float mostSpeedError_0;
    float slipError_0;
    float changeError_0;
    float movingScale_0;
    float spreadDecay_0;
    float spreadDecayOfBlur_0;
    float ageOfMotion_0;
    float seenShare_0;
    float driftHold_0;
    float noiseFloor_0;
    float noiseOfTone_0;
    float noiseOfSpread_0;
    float noiseOfMotion_0;
    float noiseOfBlinking_0;
    float noiseOfMemory_0;
    float noiseOfFlicker_0;
    float noiseOfUpscale_0;
    float changeMargin_0;
    float halfChange_0;
    float relight_0;
    float toneCatchUp_0;
    float flickerRise_0;
    float flickerRiseInMotion_0;
    float flickerFall_0;
    float flickerLimit_0;
    float motionDoubt_0;
    float creaseFlicker_0;
    float creaseScale_0;
    float repeatTolerance_0;
    float chromaWeight_0;
    float clipRadius_0;
    float clipOfAnimation_0;
    float clipOfMotion_0;
};

struct taakit_Kernel_0
{
    float2 smooth_0;
    float2 interpolated_1;
    float2 boxed_1;
};

float2 taakit_sides_0(float shift_0, float sum_0)
{
    return float2(0.5f)  * (float2(sum_0)  + float2(- shift_0, shift_0));
}

taakit_Kernel_0 taakit_Kernel_x24init_0(float2 smooth_1, float2 interpolated_2, float2 boxed_2)
{
    thread taakit_Kernel_0 _S15;
    (&_S15)->smooth_0 = smooth_1;
    (&_S15)->interpolated_1 = interpolated_2;
    (&_S15)->boxed_1 = boxed_2;
    return _S15;
}

taakit_Kernel_0 taakit_makeKernel_0(const taakit_Tuning_0 thread* tuning_0, float offset_0)
{
    float square_0 = offset_0 * offset_0;
    float boxShift_0 = tuning_0->boxEdge_0 * offset_0 * square_0;
    return taakit_Kernel_x24init_0(taakit_sides_0(offset_0, tuning_0->windowWidth_0 + tuning_0->windowGrowth_0 * square_0), taakit_sides_0(offset_0, tuning_0->interpolationSlope_0 * abs(offset_0) + tuning_0->interpolationCurve_0 * square_0), taakit_sides_0(boxShift_0, abs(boxShift_0)));
}

taakit_Texel_0 taakit_FetchedWindow_texel_1(const taakit_FetchedWindow_0 thread* this_1, int index_1)
{
    return this_1->texels_0[index_1];
}

bool taakit_isCorner_0(int index_2)
{
    bool _S16;
    if((index_2 % int(2)) == int(0))
    {
        _S16 = index_2 != int(4);
    }
    else
    {
        _S16 = false;
    }
    return _S16;
}

bool taakit_isNeighbour_0(const taakit_Tuning_0 thread* tuning_1, int index_3)
{
    bool _S17;
    if(index_3 != int(4))
    {
        if(tuning_1->corners_0)
        {
            _S17 = true;
        }
        else
        {
            _S17 = !taakit_isCorner_0(index_3);
        }
    }
    else
    {
        _S17 = false;
    }
    return _S17;
}

float taakit_energy_0(float4 c_0, float chromaWeight_1)
{
    float _S18 = c_0.x;
    float _S19 = c_0.z;
    float _S20 = c_0.y;
    float _S21 = 0.5f * (_S18 + _S19);
    float y_1 = _S20 + _S21;
    float cg_0 = _S20 - _S21;
    float co_0 = _S18 - _S19;
    float _S22 = c_0.w;
    return y_1 * y_1 + chromaWeight_1 * (co_0 * co_0 + cg_0 * cg_0) + 4.0f * _S22 * _S22;
}

taakit_Colors_0 taakit_Colors_x24init_0(float4 mean_1, float deviation_1, float4 interpolated_3, float4 boxed_3, float4 low_1, float4 high_1)
{
    thread taakit_Colors_0 _S23;
    (&_S23)->mean_0 = mean_1;
    (&_S23)->deviation_0 = deviation_1;
    (&_S23)->interpolated_0 = interpolated_3;
    (&_S23)->boxed_0 = boxed_3;
    (&_S23)->low_0 = low_1;
    (&_S23)->high_0 = high_1;
    return _S23;
}

taakit_Colors_0 taakit_readColors_0(const taakit_Tuning_0 thread* tuning_2, const taakit_FetchedWindow_0 thread* window_1, float2 offset_1)
{
    float meanEnergy_0;
    uint4 low_2;
    uint4 high_2;
    float4 mean_2;
    float weight_0;
    taakit_Kernel_0 _S24 = taakit_makeKernel_0(tuning_2, offset_1.x);
    taakit_Kernel_0 _S25 = taakit_makeKernel_0(tuning_2, offset_1.y);
    float _S26 = _S24.smooth_0.x;
    float _S27 = _S24.smooth_0.y;
    float _S28 = 1.0f - _S26 - _S27;
    float _S29 = _S25.smooth_0.x;
    float _S30 = _S25.smooth_0.y;
    float _S31 = 1.0f - _S29 - _S30;
    taakit_Texel_0 _S32 = taakit_FetchedWindow_texel_1(window_1, int(4));
    bool _S33 = tuning_2->corners_0;
    float centreWeight_0;
    if(tuning_2->corners_0)
    {
        centreWeight_0 = _S28 * _S31;
    }
    else
    {
        centreWeight_0 = 0.20000000298023224f;
    }
    float4 _S34 = float4(centreWeight_0)  * _S32.color_0;
    float _S35 = centreWeight_0 * _S32.energy_0;
    uint4 low_3 = (as_type<uint4>((_S32.color_0)));
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S36 = taakit_isNeighbour_0(tuning_2, int(0));
                if(!_S36)
                {
                    low_2 = low_3;
                    high_2 = low_3;
                    mean_2 = _S34;
                    meanEnergy_0 = _S35;
                    break;
                }
                taakit_Texel_0 _S37 = taakit_FetchedWindow_texel_1(window_1, int(0));
                if(_S33)
                {
                    meanEnergy_0 = _S26 * _S29;
                }
                else
                {
                    meanEnergy_0 = 0.20000000298023224f;
                }
                float4 mean_3 = _S34 + float4(meanEnergy_0)  * _S37.color_0;
                float meanEnergy_1 = _S35 + meanEnergy_0 * _S37.energy_0;
                if(taakit_isCorner_0(int(0)))
                {
                    low_2 = low_3;
                    high_2 = low_3;
                    mean_2 = mean_3;
                    meanEnergy_0 = meanEnergy_1;
                    break;
                }
                uint4 _S38 = (as_type<uint4>((_S37.color_0)));
                uint4 _S39 = max(low_3, _S38);
                low_2 = min(low_3, _S38);
                high_2 = _S39;
                mean_2 = mean_3;
                meanEnergy_0 = meanEnergy_1;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S40 = taakit_isNeighbour_0(tuning_2, int(1));
                if(!_S40)
                {
                    break;
                }
                taakit_Texel_0 _S41 = taakit_FetchedWindow_texel_1(window_1, int(1));
                if(_S33)
                {
                    weight_0 = _S28 * _S29;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_4 = mean_2 + float4(weight_0)  * _S41.color_0;
                float meanEnergy_2 = meanEnergy_0 + weight_0 * _S41.energy_0;
                if(taakit_isCorner_0(int(1)))
                {
                    mean_2 = mean_4;
                    meanEnergy_0 = meanEnergy_2;
                    break;
                }
                uint4 _S42 = (as_type<uint4>((_S41.color_0)));
                uint4 _S43 = max(high_2, _S42);
                low_2 = min(low_2, _S42);
                high_2 = _S43;
                mean_2 = mean_4;
                meanEnergy_0 = meanEnergy_2;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S44 = taakit_isNeighbour_0(tuning_2, int(2));
                if(!_S44)
                {
                    break;
                }
                taakit_Texel_0 _S45 = taakit_FetchedWindow_texel_1(window_1, int(2));
                if(_S33)
                {
                    weight_0 = _S27 * _S29;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_5 = mean_2 + float4(weight_0)  * _S45.color_0;
                float meanEnergy_3 = meanEnergy_0 + weight_0 * _S45.energy_0;
                if(taakit_isCorner_0(int(2)))
                {
                    mean_2 = mean_5;
                    meanEnergy_0 = meanEnergy_3;
                    break;
                }
                uint4 _S46 = (as_type<uint4>((_S45.color_0)));
                uint4 _S47 = max(high_2, _S46);
                low_2 = min(low_2, _S46);
                high_2 = _S47;
                mean_2 = mean_5;
                meanEnergy_0 = meanEnergy_3;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S48 = taakit_isNeighbour_0(tuning_2, int(3));
                if(!_S48)
                {
                    break;
                }
                taakit_Texel_0 _S49 = taakit_FetchedWindow_texel_1(window_1, int(3));
                if(_S33)
                {
                    weight_0 = _S26 * _S31;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_6 = mean_2 + float4(weight_0)  * _S49.color_0;
                float meanEnergy_4 = meanEnergy_0 + weight_0 * _S49.energy_0;
                if(taakit_isCorner_0(int(3)))
                {
                    mean_2 = mean_6;
                    meanEnergy_0 = meanEnergy_4;
                    break;
                }
                uint4 _S50 = (as_type<uint4>((_S49.color_0)));
                uint4 _S51 = max(high_2, _S50);
                low_2 = min(low_2, _S50);
                high_2 = _S51;
                mean_2 = mean_6;
                meanEnergy_0 = meanEnergy_4;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S52 = taakit_isNeighbour_0(tuning_2, int(4));
                if(!_S52)
                {
                    break;
                }
                if(_S33)
                {
                    weight_0 = _S28 * _S31;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_7 = mean_2 + float4(weight_0)  * _S32.color_0;
                float meanEnergy_5 = meanEnergy_0 + weight_0 * _S32.energy_0;
                if(taakit_isCorner_0(int(4)))
                {
                    mean_2 = mean_7;
                    meanEnergy_0 = meanEnergy_5;
                    break;
                }
                uint4 _S53 = max(high_2, low_3);
                low_2 = min(low_2, low_3);
                high_2 = _S53;
                mean_2 = mean_7;
                meanEnergy_0 = meanEnergy_5;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S54 = taakit_isNeighbour_0(tuning_2, int(5));
                if(!_S54)
                {
                    break;
                }
                taakit_Texel_0 _S55 = taakit_FetchedWindow_texel_1(window_1, int(5));
                if(_S33)
                {
                    weight_0 = _S27 * _S31;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_8 = mean_2 + float4(weight_0)  * _S55.color_0;
                float meanEnergy_6 = meanEnergy_0 + weight_0 * _S55.energy_0;
                if(taakit_isCorner_0(int(5)))
                {
                    mean_2 = mean_8;
                    meanEnergy_0 = meanEnergy_6;
                    break;
                }
                uint4 _S56 = (as_type<uint4>((_S55.color_0)));
                uint4 _S57 = max(high_2, _S56);
                low_2 = min(low_2, _S56);
                high_2 = _S57;
                mean_2 = mean_8;
                meanEnergy_0 = meanEnergy_6;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S58 = taakit_isNeighbour_0(tuning_2, int(6));
                if(!_S58)
                {
                    break;
                }
                taakit_Texel_0 _S59 = taakit_FetchedWindow_texel_1(window_1, int(6));
                if(_S33)
                {
                    weight_0 = _S26 * _S30;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_9 = mean_2 + float4(weight_0)  * _S59.color_0;
                float meanEnergy_7 = meanEnergy_0 + weight_0 * _S59.energy_0;
                if(taakit_isCorner_0(int(6)))
                {
                    mean_2 = mean_9;
                    meanEnergy_0 = meanEnergy_7;
                    break;
                }
                uint4 _S60 = (as_type<uint4>((_S59.color_0)));
                uint4 _S61 = max(high_2, _S60);
                low_2 = min(low_2, _S60);
                high_2 = _S61;
                mean_2 = mean_9;
                meanEnergy_0 = meanEnergy_7;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S62 = taakit_isNeighbour_0(tuning_2, int(7));
                if(!_S62)
                {
                    break;
                }
                taakit_Texel_0 _S63 = taakit_FetchedWindow_texel_1(window_1, int(7));
                if(_S33)
                {
                    weight_0 = _S28 * _S30;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_10 = mean_2 + float4(weight_0)  * _S63.color_0;
                float meanEnergy_8 = meanEnergy_0 + weight_0 * _S63.energy_0;
                if(taakit_isCorner_0(int(7)))
                {
                    mean_2 = mean_10;
                    meanEnergy_0 = meanEnergy_8;
                    break;
                }
                uint4 _S64 = (as_type<uint4>((_S63.color_0)));
                uint4 _S65 = max(high_2, _S64);
                low_2 = min(low_2, _S64);
                high_2 = _S65;
                mean_2 = mean_10;
                meanEnergy_0 = meanEnergy_8;
                break;
            }
            break;
        }
        for(;;)
        {)msl" R"msl(
            for(;;)
            {
                bool _S66 = taakit_isNeighbour_0(tuning_2, int(8));
                if(!_S66)
                {
                    break;
                }
                taakit_Texel_0 _S67 = taakit_FetchedWindow_texel_1(window_1, int(8));
                if(_S33)
                {
                    weight_0 = _S27 * _S30;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_11 = mean_2 + float4(weight_0)  * _S67.color_0;
                float meanEnergy_9 = meanEnergy_0 + weight_0 * _S67.energy_0;
                if(taakit_isCorner_0(int(8)))
                {
                    mean_2 = mean_11;
                    meanEnergy_0 = meanEnergy_9;
                    break;
                }
                uint4 _S68 = (as_type<uint4>((_S67.color_0)));
                uint4 _S69 = min(low_2, _S68);
                uint4 _S70 = max(high_2, _S68);
                mean_2 = mean_11;
                meanEnergy_0 = meanEnergy_9;
                low_2 = _S69;
                high_2 = _S70;
                break;
            }
            break;
        }
        break;
    }
    float _S71 = sqrt(abs(meanEnergy_0 - taakit_energy_0(mean_2, tuning_2->chromaWeight_0)));
    float4 _S72 = taakit_filterCross_0(window_1, _S24.interpolated_1, _S25.interpolated_1);
    float4 _S73 = taakit_filterCross_0(window_1, _S24.boxed_1, _S25.boxed_1);
    return taakit_Colors_x24init_0(mean_2, _S71, _S72, _S73, (as_type<float4>((low_2))), (as_type<float4>((high_2))));
}

struct taakit_Depths_0
{
    uint centre_0;
    uint nearest_0;
    uint farthest_0;
    float crease_0;
};

taakit_Depths_0 taakit_Depths_x24init_0(uint centre_1, uint nearest_1, uint farthest_1, float crease_1)
{
    thread taakit_Depths_0 _S74;
    (&_S74)->centre_0 = centre_1;
    (&_S74)->nearest_0 = nearest_1;
    (&_S74)->farthest_0 = farthest_1;
    (&_S74)->crease_0 = crease_1;
    return _S74;
}

taakit_Depths_0 taakit_readDepths_0(const taakit_Tuning_0 thread* tuning_3, const taakit_FetchedWindow_0 thread* window_2)
{
    taakit_Texel_0 _S75 = taakit_FetchedWindow_texel_1(window_2, int(4));
    thread taakit_Depths_0 depths_0;
    float _S76;
    if(tuning_3->corners_0)
    {
        _S76 = -8.0f;
    }
    else
    {
        _S76 = -4.0f;
    }
    float _S77 = (as_type<float>((_S75.depthKey_0)));
    depths_0 = taakit_Depths_x24init_0(_S75.depthKey_0, _S75.depthKey_0, _S75.depthKey_0, _S76 * _S77);
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S78 = taakit_isNeighbour_0(tuning_3, int(0));
                if(!_S78)
                {
                    break;
                }
                taakit_Texel_0 _S79 = taakit_FetchedWindow_texel_1(window_2, int(0));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S79.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S79.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S79.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S80 = taakit_isNeighbour_0(tuning_3, int(1));
                if(!_S80)
                {
                    break;
                }
                taakit_Texel_0 _S81 = taakit_FetchedWindow_texel_1(window_2, int(1));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S81.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S81.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S81.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S82 = taakit_isNeighbour_0(tuning_3, int(2));
                if(!_S82)
                {
                    break;
                }
                taakit_Texel_0 _S83 = taakit_FetchedWindow_texel_1(window_2, int(2));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S83.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S83.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S83.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S84 = taakit_isNeighbour_0(tuning_3, int(3));
                if(!_S84)
                {
                    break;
                }
                taakit_Texel_0 _S85 = taakit_FetchedWindow_texel_1(window_2, int(3));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S85.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S85.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S85.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S86 = taakit_isNeighbour_0(tuning_3, int(4));
                if(!_S86)
                {
                    break;
                }
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S75.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S75.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + _S77;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S87 = taakit_isNeighbour_0(tuning_3, int(5));
                if(!_S87)
                {
                    break;
                }
                taakit_Texel_0 _S88 = taakit_FetchedWindow_texel_1(window_2, int(5));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S88.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S88.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S88.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S89 = taakit_isNeighbour_0(tuning_3, int(6));
                if(!_S89)
                {
                    break;
                }
                taakit_Texel_0 _S90 = taakit_FetchedWindow_texel_1(window_2, int(6));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S90.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S90.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S90.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S91 = taakit_isNeighbour_0(tuning_3, int(7));
                if(!_S91)
                {
                    break;
                }
                taakit_Texel_0 _S92 = taakit_FetchedWindow_texel_1(window_2, int(7));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S92.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S92.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S92.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S93 = taakit_isNeighbour_0(tuning_3, int(8));
                if(!_S93)
                {
                    break;
                }
                taakit_Texel_0 _S94 = taakit_FetchedWindow_texel_1(window_2, int(8));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S94.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S94.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S94.depthKey_0)));
                break;
            }
            break;
        }
        break;
    }
    if(((&depths_0)->nearest_0) <= (_S75.depthKey_0 + 8192U))
    {
        (&depths_0)->nearest_0 = _S75.depthKey_0;
    }
    return depths_0;
}

void taakit_Resources_x24init_0(texture2d<float, access::sample> velocity_0, texture2d<float, access::sample> reactive_0, texture2d<float, access::sample> historyColor_0, texture2d<float, access::sample> historyMoments_0, texture2d<uint, access::sample> historySurface_image_0, packed_float4 device* previousRateMap_0, sampler linearSampler_0, texture2d<float, access::sample> thread* _S95, texture2d<float, access::sample> thread* _S96, texture2d<float, access::sample> thread* _S97, texture2d<float, access::sample> thread* _S98, texture2d<uint, access::sample> thread* _S99, packed_float4 device* thread* _S100, sampler thread* _S101)
{
    *_S95 = velocity_0;
    *_S96 = reactive_0;
    *_S97 = historyColor_0;
    *_S98 = historyMoments_0;
    *_S99 = historySurface_image_0;
    *_S100 = previousRateMap_0;
    *_S101 = linearSampler_0;
    return;
}

struct taakit_Footprint_0
{
    int2 texel_0;
    float2 screen_0;
    float2 size_0;
    int2 centre_2;
    float2 offset_2;
};

taakit_Footprint_0 taakit_Footprint_x24init_0(int2 texel_1, float2 screen_1, float2 size_1, int2 centre_3, float2 offset_3)
{
    thread taakit_Footprint_0 _S102;
    (&_S102)->texel_0 = texel_1;
    (&_S102)->screen_0 = screen_1;
    (&_S102)->size_0 = size_1;
    (&_S102)->centre_2 = centre_3;
    (&_S102)->offset_2 = offset_3;
    return _S102;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

struct taakit_Mapped_0
{
    float2 position_0;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_1, float4 y_2, float2 position_1)
{
    float2 cell_0 = clamp(position_1 * float2(x_1.x, y_2.x), float2(0.0f) , float2(x_1.y, y_2.y));
    float4 _S103 = float4(*(table_0+uint(floor(cell_0.x) + x_1.z))) ;
    float4 _S104 = float4(*(table_0+uint(floor(cell_0.y) + y_2.z))) ;
    float2 beyond_0 = position_1 - float2(_S103.x, _S104.x);
    thread taakit_Mapped_0 mapped_0;
    float _S105;
    if((beyond_0.x) < 0.0f)
    {
        _S105 = _S103.z;
    }
    else
    {
        _S105 = _S103.w;
    }
    float _S106;
    if((beyond_0.y) < 0.0f)
    {
        _S106 = _S104.z;
    }
    else
    {
        _S106 = _S104.w;
    }
    float2 _S107 = float2(_S105, _S106);
    (&mapped_0)->slope_0 = _S107;
    (&mapped_0)->position_0 = float2(_S103.y, _S104.y) + beyond_0 * _S107;
    return mapped_0;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_2, float4 y_3, float2 position_2)
{
    float2 cell_1 = clamp(position_2 * float2(x_2.x, y_3.x), float2(0.0f) , float2(x_2.y, y_3.y));
    float4 _S108 = float4(*(table_1+uint(floor(cell_1.x) + x_2.z))) ;
    float4 _S109 = float4(*(table_1+uint(floor(cell_1.y) + y_3.z))) ;
    float2 beyond_1 = position_2 - float2(_S108.x, _S109.x);
    thread taakit_Mapped_0 mapped_1;
    float _S110;
    if((beyond_1.x) < 0.0f)
    {
        _S110 = _S108.z;
    }
    else
    {
        _S110 = _S108.w;
    }
    float _S111;
    if((beyond_1.y) < 0.0f)
    {
        _S111 = _S109.z;
    }
    else
    {
        _S111 = _S109.w;
    }
    float2 _S112 = float2(_S110, _S111);
    (&mapped_1)->slope_0 = _S112;
    (&mapped_1)->position_0 = float2(_S108.y, _S109.y) + beyond_1 * _S112;
    return mapped_1;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
taakit_Tuning_0 taakit_tuningFor_0(bool quality_0)
{
    thread taakit_Tuning_0 tuning_4;
    (&tuning_4)->corners_0 = quality_0;
    float _S113;
    if(quality_0)
    {
        _S113 = 0.47400000691413879f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->windowWidth_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.72000002861022949f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->windowGrowth_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.4699999988079071f;
    }
    else
    {
        _S113 = 0.15000000596046448f;
    }
    (&tuning_4)->interpolationSlope_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.77999997138977051f;
    }
    else
    {
        _S113 = 1.0f;
    }
    (&tuning_4)->interpolationCurve_0 = _S113;
    if(quality_0)
    {
        _S113 = 2.84999990463256836f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->boxEdge_0 = _S113;
    if(quality_0)
    {
        _S113 = 8.60000038146972656f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->youth_0 = _S113;
    if(quality_0)
    {
        _S113 = -0.20999999344348907f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->softness_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.10000000149011612f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->softnessOfYouth_0 = _S113;
    if(quality_0)
    {
        _S113 = 1.5f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->softnessOfAliasing_0 = _S113;
    if(quality_0)
    {
        _S113 = -0.60000002384185791f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->softnessOfBlur_0 = _S113;
    if(quality_0)
    {
        _S113 = 9.5f;
    }
    else
    {
        _S113 = 10.0f;
    }
    (&tuning_4)->upscaleFocus_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.2800000011920929f;
    }
    else
    {
        _S113 = 0.33000001311302185f;
    }
    (&tuning_4)->cubicLobe_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.36000001430511475f;
    }
    else
    {
        _S113 = 0.60000002384185791f;
    }
    (&tuning_4)->cubicOuterSkew_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.27000001072883606f;
    }
    else
    {
        _S113 = 0.60000002384185791f;
    }
    (&tuning_4)->cubicInnerSkew_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.10700000077486038f;
    }
    else
    {
        _S113 = 0.5f;
    }
    (&tuning_4)->blurError_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.73500001430511475f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->deepBlurError_0 = _S113;
    if(quality_0)
    {
        _S113 = 32.0f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->aliasingPatience_0 = _S113;
    if(quality_0)
    {
        _S113 = 25.0f;
    }
    else
    {
        _S113 = 5.0f;
    }
    (&tuning_4)->upscalePatience_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.03299999982118607f;
    }
    else
    {
        _S113 = 0.03400000184774399f;
    }
    (&tuning_4)->speedError_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.03599999845027924f;
    }
    else
    {
        _S113 = 0.40000000596046448f;
    }
    (&tuning_4)->mostSpeedError_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.04699999839067459f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->slipError_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.20000000298023224f;
    }
    else
    {
        _S113 = 0.5f;
    }
    (&tuning_4)->changeError_0 = _S113;
    if(quality_0)
    {
        _S113 = 90.0f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->movingScale_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.87199997901916504f;
    }
    else
    {
        _S113 = 0.98000001907348633f;
    }
    (&tuning_4)->spreadDecay_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.64999997615814209f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->spreadDecayOfBlur_0 = _S113;
    if(quality_0)
    {
        _S113 = 5.0f;
    }
    else
    {
        _S113 = 200.0f;
    }
    (&tuning_4)->ageOfMotion_0 = _S113;
    if(quality_0)
    {
    )msl" R"msl(    _S113 = 0.44999998807907104f;
    }
    else
    {
        _S113 = 0.62000000476837158f;
    }
    (&tuning_4)->seenShare_0 = _S113;
    if(quality_0)
    {
        _S113 = 1.0f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->driftHold_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.00650000013411045f;
    }
    else
    {
        _S113 = 0.0020000000949949f;
    }
    (&tuning_4)->noiseFloor_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.0430000014603138f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->noiseOfTone_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.02999999932944775f;
    }
    else
    {
        _S113 = 0.07999999821186066f;
    }
    (&tuning_4)->noiseOfSpread_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.20000000298023224f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->noiseOfMotion_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.10000000149011612f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->noiseOfBlinking_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.00999999977648258f;
    }
    else
    {
        _S113 = 0.34999999403953552f;
    }
    (&tuning_4)->noiseOfMemory_0 = _S113;
    if(quality_0)
    {
        _S113 = 4.55999994277954102f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->noiseOfFlicker_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.40999999642372131f;
    }
    else
    {
        _S113 = 0.5f;
    }
    (&tuning_4)->noiseOfUpscale_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.69999998807907104f;
    }
    else
    {
        _S113 = 0.44999998807907104f;
    }
    (&tuning_4)->changeMargin_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.20000000298023224f;
    }
    else
    {
        _S113 = 1.0f;
    }
    (&tuning_4)->halfChange_0 = _S113;
    if(quality_0)
    {
        _S113 = 1.0f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->relight_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.80000001192092896f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->toneCatchUp_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.05999999865889549f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->flickerRise_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.02800000086426735f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->flickerRiseInMotion_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.15000000596046448f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->flickerFall_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.40000000596046448f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->flickerLimit_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.55000001192092896f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->motionDoubt_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.13699999451637268f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->creaseFlicker_0 = _S113;
    if(quality_0)
    {
        _S113 = 29.0f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->creaseScale_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.05000000074505806f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->repeatTolerance_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.5f;
    }
    else
    {
        _S113 = 1.0f;
    }
    (&tuning_4)->chromaWeight_0 = _S113;
    if(quality_0)
    {
        _S113 = 3.09999990463256836f;
    }
    else
    {
        _S113 = 1.70000004768371582f;
    }
    (&tuning_4)->clipRadius_0 = _S113;
    if(quality_0)
    {
        _S113 = 2.09999990463256836f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->clipOfAnimation_0 = _S113;
    if(quality_0)
    {
        _S113 = 0.20000000298023224f;
    }
    else
    {
        _S113 = 0.0f;
    }
    (&tuning_4)->clipOfMotion_0 = _S113;
    return tuning_4;
}

taakit_FetchedWindow_0 taakit_FetchedWindow_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_1)
{
    thread taakit_FetchedWindow_0 _S114;
    (&_S114)->texels_0 = *texels_1;
    return _S114;
}

uint taakit_largestBits_0(float3 c_1)
{
    return max((as_type<uint>((c_1.x))), max((as_type<uint>((c_1.y))), (as_type<uint>((c_1.z)))));
}

float taakit_sanitize_0(float value_0, float limit_0)
{
    uint bits_0 = (as_type<uint>((value_0)));
    uint _S115;
    if(bits_0 > 2139095040U)
    {
        _S115 = 0U;
    }
    else
    {
        _S115 = min(bits_0, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S115)));
}

float taakit_largest_0(float3 c_2)
{
    return max(c_2.x, max(c_2.y, c_2.z));
}

float3 taakit_compressAny_0(float3 c_3)
{
    float3 low_4 = min(c_3, float3(8.0f) );
    float3 _S116 = float3(1.0f) ;
    float3 _S117 = _S116 + low_4;
    return low_4 / _S117 + log((_S116 + c_3) / _S117) / float3(9.0f) ;
}

float4 taakit_compress_0(float4 color_1, float white_0, bool toneMapped_0)
{
    float3 _S118 = color_1.xyz;
    float3 _S119;
    if(toneMapped_0)
    {
        _S119 = float3(white_0) ;
    }
    else
    {
        _S119 = float3(white_0)  + _S118;
    }
    float4 _S120 = float4(_S118 / _S119, 0.0f);
    bool _S121;
    if((taakit_largestBits_0(_S118)) > (as_type<uint>((8.0f * white_0))))
    {
        _S121 = true;
    }
    else
    {
        _S121 = (as_type<uint>((color_1.w))) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S121)
    {
        float limit_1;
        if(toneMapped_0)
        {
            limit_1 = min(65504.0f * white_0, 65504.0f);
        }
        else
        {
            limit_1 = 65504.0f;
        }
        float3 c_4 = float3(taakit_sanitize_0(color_1.x, limit_1), taakit_sanitize_0(color_1.y, limit_1), taakit_sanitize_0(color_1.z, limit_1)) / float3(white_0) ;
        float _S122 = color_1.w;
        float alpha_0;
        if(((as_type<uint>((_S122))) & 2147483647U) > 2139095040U)
        {
            alpha_0 = 1.0f;
        }
        else
        {
            alpha_0 = taakit_sanitize_0(_S122, 1.0f);
        }
        float _S123 = max(alpha_0, clamp(taakit_largest_0(c_4) / 64.0f, 9.99999971718068537e-10f, 1.0f));
        if(toneMapped_0)
        {
            _S119 = c_4;
        }
        else
        {
            float3 _S124 = float3(_S123) ;
            _S119 = _S124 * taakit_compressAny_0(c_4 / _S124);
        }
        compressed_0 = float4(_S119, 1.0f - alpha_0);
    }
    else
    {
        compressed_0 = _S120;
    }
    return compressed_0;
}

void taakit_Surfaces_x24init_0(texture2d<uint, access::sample> image_0, texture2d<uint, access::sample> thread* _S125)
{
    *_S125 = image_0;
    return;
}

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 previousNearness_0;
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
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 lastHistory_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_1;
    float upscale_0;
    float historyExposure_0;
    float historyLength_0;
    float clipWidth_0;
    float hold_0;
    float motionCost_0;
    float sharpness_0;
    float dither_0;
    uint ditherBits_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> color_2;
    texture2d<float, access::sample> depth_0;
    sampler nearestSampler_0;
    texture2d<uint, access::sample> historySurface_0;
    texture2d<float, access::sample> velocity_1;
    texture2d<float, access::sample> reactive_1;
    texture2d<float, access::sample> historyColor_1;
    texture2d<float, access::sample> historyMoments_1;
    packed_float4 device* previousRateMap_1;
    sampler linearSampler_1;
};

void kept_0(texture2d<uint, access::sample> thread* _S126, KernelContext_0 thread* kernelContext_0)
{
    thread texture2d<uint, access::sample> _S127;
    taakit_Surfaces_x24init_0(kernelContext_0->historySurface_0, &_S127);
    *_S126 = _S127;
    return;
}

void resources_0(texture2d<float, access::sample> thread* _S128, texture2d<float, access::sample> thread* _S129, texture2d<float, access::sample> thread* _S130, texture2d<float, access::sample> thread* _S131, texture2d<uint, access::sample> thread* _S132, packed_float4 device* thread* _S133, sampler thread* _S134, KernelContext_0 thread* kernelContext_1)
{
    thread texture2d<uint, access::sample> _S135;
    kept_0(&_S135, kernelContext_1);
    thread texture2d<float, access::sample> _S136;
    thread texture2d<float, access::sample> _S137;
    thread texture2d<float, access::sample> _S138;
    thread texture2d<float, access::sample> _S139;
    thread texture2d<uint, access::sample> _S140;
    thread packed_float4 device* _S141;
    thread sampler _S142;
    taakit_Resources_x24init_0(kernelContext_1->velocity_1, kernelContext_1->reactive_1, kernelContext_1->historyColor_1, kernelContext_1->historyMoments_1, _S135, kernelContext_1->previousRateMap_1, kernelContext_1->linearSampler_1, &_S136, &_S137, &_S138, &_S139, &_S140, &_S141, &_S142);
    *_S128 = _S136;
    *_S129 = _S137;
    *_S130 = _S138;
    *_S131 = _S139;
    *_S132 = _S140;
    *_S133 = _S141;
    *_S134 = _S142;
    return;
}

struct taakit_Resampled_0
{
    float4 cubic_0;
    float4 bilinear_0;
    float4 moments_0;
    float blur_0;
};

taakit_Resampled_0 taakit_Resampled_x24init_0(float4 cubic_1, float4 bilinear_1, float4 moments_1, float blur_1)
{
    thread taakit_Resampled_0 _S143;
    (&_S143)->cubic_0 = cubic_1;
    (&_S143)->bilinear_0 = bilinear_1;
    (&_S143)->moments_0 = moments_1;
    (&_S143)->blur_0 = blur_1;
    return _S143;
}

struct taakit_Recalled_0
{
    taakit_Resampled_0 history_0;
    float keep_0;
    float2 motion_0;
    float speedSquared_0;
    float slipSquared_0;
    uint surface_0;
    uint parallax_0;
    bool still_0;
    bool receded_0;
};

taakit_Recalled_0 taakit_Recalled_x24init_0(const taakit_Resampled_0 thread* history_1, float keep_1, float2 motion_1, float speedSquared_1, float slipSquared_1, uint surface_1, uint parallax_1, bool still_1, bool receded_1)
{
    thread taakit_Recalled_0 _S144;
    (&_S144)->history_0 = *history_1;
    (&_S144)->keep_0 = keep_1;
    (&_S144)->motion_0 = motion_1;
    (&_S144)->speedSquared_0 = speedSquared_1;
    (&_S144)->slipSquared_0 = slipSquared_1;
    (&_S144)->surface_0 = surface_1;
    (&_S144)->parallax_0 = parallax_1;
    (&_S144)->still_0 = still_1;
    (&_S144)->receded_0 = receded_1;
    return _S144;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294965248U)));
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S145;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S145 = float2(1.0e+06f) ;
    }
    else
    {
        _S145 = motion_2;
    }
    return _S145;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 63U), int((depthKey_2 >> 6U) & 31U));
}

bool taakit_isFinite_0(float value_1)
{
    return ((as_type<uint>((value_1))) & 2139095040U) != 2139095040U;
}

uint taakit_lowBitsOf_0(float value_2)
{
    return (as_type<uint>((value_2 + 1.2582912e+07f)));
}

uint taakit_packParallax_0(float2 parallax_2)
{
    return (((taakit_lowBitsOf_0(4.0f * parallax_2.x)) & 63U) << 6U) | ((taakit_lowBitsOf_0(4.0f * parallax_2.y)) & 63U);
}

float2 taakit_parallaxChange_0(uint surface_2, uint packed_0)
{
    uint stored_0;
    if((surface_2 & 16384U) != 0U)
    {
        stored_0 = 0U;
    }
    else
    {
        stored_0 = surface_2;
    }
    return float2(int2(int(((stored_0 >> 6U) - (packed_0 >> 6U)) << 26U), int((stored_0 - packed_0) << 26U))) / float2(2.68435456e+08f) ;
}

float taakit_storedLevel_0(uint surface_3)
{
    return float(surface_3 >> 21U);
}

bool taakit_isSteadfast_0(uint surface_4)
{
    return (surface_4 & 19456U) == 16384U;
}

struct taakit_Moments_0
{
    float evidence_0;
    float spread_0;
    float tone_0;
    float flicker_0;
    float age_0;
};

taakit_Moments_0 taakit_Moments_x24init_0(float evidence_1, float spread_1, float tone_1, float flicker_1, float age_1)
{
    thread taakit_Moments_0 _S146;
    (&_S146)->evidence_0 = evidence_1;
    (&_S146)->spread_0 = spread_1;
    (&_S146)->tone_0 = tone_1;
    (&_S146)->flicker_0 = flicker_1;
    (&_S146)->age_0 = age_1;
    return _S146;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_1, bool withFlicker_0)
{
    float4 squares_0 = stored_1 * stored_1;
    float _S147 = squares_0.x * 128.0f;
    float _S148 = 2.0f * squares_0.y;
    float _S149 = squares_0.z;
    float _S150;
    if(withFlicker_0)
    {
        _S150 = squares_0.w;
    }
    else
    {
        _S150 = 0.0f;
    }
    return taakit_Moments_x24init_0(_S147, _S148, _S149, _S150, stored_1.w * 255.0f);
}

float3 taakit_expandAny_0(float3 c_5)
{
    float3 low_5 = min(c_5, float3(0.8888888955116272f) );
    float3 _S151 = float3(1.0f) ;
    return (low_5 + exp((c_5 - low_5) * float3(9.0f) ) - _S151) / (_S151 - low_5);
}

float4 taakit_expand_0(float4 compressed_1, float white_2, bool toneMapped_1)
{
    float3 c_6 = compressed_1.xyz;
    float3 c_7;
    if(toneMapped_1)
    {
        c_7 = c_6 * float3(white_2) ;
    }
    else
    {
        c_7 = c_6 * float3(white_2)  / (float3(1.0f)  - c_6);
    }
    float4 _S152 = float4(c_7, 1.0f);
    float peak_0 = (as_type<float>((taakit_largestBits_0(c_6))));
    bool _S153;
    if(peak_0 > 0.8888888955116272f)
    {
        _S153 = true;
    }
    else
    {
        _S153 = (compressed_1.w) != 0.0f;
    }
    if(_S153)
    {
        _S153 = true;
    }
    else
    {
        _S153 = white_2 > 4094.0f;
    }
    float4 color_3;
    if(_S153)
    {
        float alpha_1 = saturate(1.0f - compressed_1.w);
        float _S154 = max(alpha_1, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_1)
        {
            float3 _S155 = float3(_S154) ;
            c_7 = _S155 * taakit_expandAny_0(c_6 / _S155);
        }
        else
        {
            c_7 = c_6;
        }
        float3 _S156 = min(c_7 * float3(white_2) , float3(65504.0f) );
        float _S157;
        if(alpha_1 < 0.001953125f)
        {
            _S157 = 0.0f;
        }
        else
        {
            _S157 = alpha_1;
        }
        color_3 = float4(_S156, _S157);
    }
    else
    {
        color_3 = _S152;
    }
    return color_3;
}

void taakit_changeExposure_0(taakit_Resampled_0 thread* history_2, taakit_Moments_0 thread* moments_2, float factor_0, bool toneMapped_2)
{
    float4 old_0 = float4(max(history_2->cubic_0.xyz, float3(0.0f) ), saturate(history_2->cubic_0.w));
    float4 _S158 = taakit_compress_0(taakit_expand_0(old_0, 1.0f, toneMapped_2), 1.0f / factor_0, toneMapped_2);
    history_2->cubic_0 = _S158;
    history_2->bilinear_0 = _S158;
    float _S159 = old_0.w;
    float _S160 = max(2.0f * (moments_2->tone_0 - 0.75f * _S159), 0.0f);
    float bend_0;
    if(toneMapped_2)
    {
        bend_0 = 1.0f;
    }
    else
    {
        bend_0 = 1.0f / (1.0f + min(_S160, 0.8888888955116272f) * (fact)msl" R"msl(or_0 - 1.0f));
    }
    float _S161 = factor_0 * bend_0;
    moments_2->tone_0 = moments_2->tone_0 + 0.5f * _S160 * (_S161 - 1.0f);
    float slope_1 = mix(_S161 * bend_0, 1.0f, _S159);
    moments_2->spread_0 = moments_2->spread_0 * slope_1;
    moments_2->flicker_0 = moments_2->flicker_0 * slope_1;
    return;
}

float taakit_toneOf_0(float4 c_8)
{
    return saturate(dot(c_8, float4(0.1875f, 0.25f, 0.0625f, 0.75f)));
}

struct taakit_Situation_0
{
    float moving_0;
    float animated_0;
    float crease_2;
};

taakit_Situation_0 taakit_Situation_x24init_0(float moving_1, float animated_1, float crease_3)
{
    thread taakit_Situation_0 _S162;
    (&_S162)->moving_0 = moving_1;
    (&_S162)->animated_0 = animated_1;
    (&_S162)->crease_2 = crease_3;
    return _S162;
}

float taakit_storedAge_0(uint surface_5)
{
    return float((surface_5 >> 15U) & 63U);
}

uint taakit_countDown_0(uint surface_6, uint unit_0)
{
    return max(surface_6 & (3U * unit_0), unit_0) - unit_0;
}

bool taakit_isAnimated_0(uint surface_7)
{
    return (surface_7 & 12288U) != 0U;
}

float taakit_surpriseAt_0(const taakit_Tuning_0 thread* tuning_5, const taakit_Moments_0 thread* moments_3, const taakit_Situation_0 thread* situation_0, float step_0, float remembered_0, float blinking_0, float upscale_1)
{
    float ratio_0 = step_0 / ((tuning_5->noiseFloor_0 + tuning_5->noiseOfTone_0 * sqrt(moments_3->tone_0) + (tuning_5->noiseOfSpread_0 + situation_0->moving_0 * (tuning_5->noiseOfMotion_0 + tuning_5->noiseOfBlinking_0 * blinking_0)) * moments_3->spread_0 + tuning_5->noiseOfMemory_0 * remembered_0 + tuning_5->noiseOfFlicker_0 * moments_3->flicker_0) * (1.0f + tuning_5->noiseOfUpscale_0 * upscale_1));
    return max(ratio_0 * ratio_0 - tuning_5->changeMargin_0, 0.0f);
}

float taakit_freshEvidence_0(const taakit_Tuning_0 thread* tuning_6, float2 offset_4, float upscale_2)
{
    return exp2(tuning_6->upscaleFocus_0 * upscale_2 * (0.1666666716337204f - dot(offset_4, offset_4)));
}

float4 taakit_reconstruct_0(const taakit_Tuning_0 thread* tuning_7, const taakit_Colors_0 thread* colors_0, float evidence_2, float blur_2, float aliasing_0)
{
    float _S163 = tuning_7->youth_0;
    if((tuning_7->youth_0) == 0.0f)
    {
        return colors_0->interpolated_0;
    }
    float young_0 = _S163 / (_S163 + evidence_2 * evidence_2);
    return clamp(mix(mix(colors_0->boxed_0, colors_0->interpolated_0, float4(young_0) ), colors_0->mean_0, float4((tuning_7->softness_0 + tuning_7->softnessOfYouth_0 * young_0 + tuning_7->softnessOfAliasing_0 * aliasing_0 + tuning_7->softnessOfBlur_0 * blur_2)) ), colors_0->low_0, colors_0->high_0);
}

float taakit_learnFlicker_0(const taakit_Tuning_0 thread* tuning_8, const taakit_Moments_0 thread* moments_4, const taakit_Situation_0 thread* situation_1, float step_1)
{
    float _S164 = max(situation_1->animated_0, tuning_8->motionDoubt_0 * situation_1->moving_0);
    float seen_0 = min(abs(step_1), tuning_8->flickerLimit_0 * moments_4->spread_0) * (1.0f - _S164);
    float rise_0 = mix(tuning_8->flickerRise_0, tuning_8->flickerRiseInMotion_0, situation_1->moving_0);
    float _S165 = moments_4->flicker_0;
    float _S166;
    if(seen_0 > (moments_4->flicker_0))
    {
        _S166 = rise_0;
    }
    else
    {
        _S166 = mix(tuning_8->flickerFall_0, 1.0f, _S164);
    }
    return mix(_S165, seen_0, _S166);
}

float4 taakit_roundToHalf_0(float4 value_3, uint ditherBits_1)
{
    return (as_type<float4>((((as_type<uint4>((value_3))) + uint4(ditherBits_1) ) & (uint4(4294959104U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_5, bool withFlicker_1, float dither_1)
{
    float3 _S167 = sqrt(float3(moments_5->evidence_0 / 128.0f, 0.5f * moments_5->spread_0, moments_5->tone_0)) + float3(dither_1) ;
    float _S168;
    if(withFlicker_1)
    {
        _S168 = sqrt(moments_5->flicker_0) + dither_1;
    }
    else
    {
        _S168 = moments_5->age_0 / 255.0f;
    }
    return float4(_S167, _S168);
}

uint taakit_packSurface_0(float level_0, float age_2, uint rest_0)
{
    return (((taakit_lowBitsOf_0(level_0)) << 21U) | (((taakit_lowBitsOf_0(min(age_2, 63.0f))) & 63U) << 15U)) | rest_0;
}

struct taakit_Resolved_0
{
    float4 output_0;
    float4 color_4;
    float4 moments_6;
    uint surface_8;
    float depth_1;
};

taakit_Footprint_0 taakit_locate_0(uint _S169, packed_float4 device* _S170, int2 _S171, KernelContext_0 thread* kernelContext_2)
{
    float2 _S172 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_0 = taakit_Footprint_x24init_0(_S171, float2(_S171) + _S172, float2(1.0f) , _S171 + kernelContext_2->constants_0->jitterWhole_0, kernelContext_2->constants_0->jitterRest_0);
    if(!taakit_has_0(_S169, 3U))
    {
        return footprint_0;
    }
    float2 _S173 = kernelContext_2->constants_0->jitter_0;
    float2 _S174 = (&footprint_0)->screen_0 * kernelContext_2->constants_0->inputPerOutput_0 + kernelContext_2->constants_0->jitter_0;
    float2 position_3;
    if(taakit_has_0(_S169, 2U))
    {
        taakit_Mapped_0 _S175 = taakit_mapThrough_1(_S170, kernelContext_2->constants_0->toScreenX_0, kernelContext_2->constants_0->toScreenY_0, (&footprint_0)->screen_0);
        (&footprint_0)->screen_0 = _S175.position_0;
        (&footprint_0)->size_0 = _S175.slope_0;
        position_3 = taakit_mapThrough_1(_S170, kernelContext_2->constants_0->toPhysicalX_0, kernelContext_2->constants_0->toPhysicalY_0, _S175.position_0 + _S173).position_0;
    }
    else
    {
        position_3 = _S174;
    }
    float2 whole_0 = floor(position_3 + float2(0.00390625f) );
    (&footprint_0)->centre_2 = int2(whole_0);
    (&footprint_0)->offset_2 = position_3 - whole_0 - _S172;
    return footprint_0;
}

int2 taakit_clampToInput_0(int2 _S176, KernelContext_0 thread* kernelContext_3)
{
    return clamp(_S176, int2(int(0)) , kernelContext_3->constants_0->lastInput_0);
}

uint taakit_toNearnessBits_0(float _S177, KernelContext_0 thread* kernelContext_4)
{
    uint bits_1 = (as_type<uint>((_S177 * kernelContext_4->constants_0->depthToNearness_0.x + kernelContext_4->constants_0->depthToNearness_0.y)));
    uint _S178;
    if(bits_1 > (as_type<uint>((1.0f))))
    {
        _S178 = 0U;
    }
    else
    {
        _S178 = bits_1;
    }
    return _S178;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S179, const taakit_Tuning_0 thread* _S180, int2 _S181, float4 _S182, float _S183, KernelContext_0 thread* kernelContext_5)
{
    thread taakit_Texel_0 made_0;
    float4 _S184 = taakit_compress_0(_S182, kernelContext_5->constants_0->white_1, taakit_has_0(_S179, 32U));
    (&made_0)->color_0 = _S184;
    uint _S185 = taakit_toNearnessBits_0(_S183, kernelContext_5);
    (&made_0)->depthKey_0 = (_S185 & 4294965248U) | uint(_S181.x + int(64) * _S181.y);
    (&made_0)->energy_0 = taakit_energy_0(_S184, _S180->chromaWeight_0);
    return made_0;
}

taakit_FetchedWindow_0 taakit_fetchWindow_0(uint _S186, const taakit_Tuning_0 thread* _S187, texture2d<float, access::sample> _S188, texture2d<float, access::sample> _S189, sampler _S190, int2 _S191, KernelContext_0 thread* kernelContext_6)
{
    float3 row_0;
    float _S192;
    int2 _S193 = taakit_clampToInput_0(_S191, kernelContext_6);
    float2 _S194 = float2(_S193 + kernelContext_6->constants_0->depthOrigin_0);
    float2 low_6 = _S194 * kernelContext_6->constants_0->depthTexel_0;
    float2 high_3 = (_S194 + float2(1.0f) ) * kernelContext_6->constants_0->depthTexel_0;
    float4 _S195 = ((_S189).gather((_S190), (low_6), int2(0), metal::component((int(0)))));
    float4 _S196 = ((_S189).gather((_S190), (float2(high_3.x, low_6.y)), int2(0), metal::component((int(0)))));
    float4 _S197 = ((_S189).gather((_S190), (float2(low_6.x, high_3.y)), int2(0), metal::component((int(0)))));
    float4 _S198 = ((_S189).gather((_S190), (high_3), int2(0), metal::component((int(0)))));
    float3 _S199 = float3(_S195.w, _S195.z, _S196.z);
    float _S200 = _S195.x;
    float _S201 = _S195.y;
    float _S202 = _S198.z;
    float3 _S203 = float3(_S200, _S201, _S202);
    float3 _S204 = float3(_S197.x, _S198.x, _S198.y);
    taakit_Texel_0 _S205 = { float4(0.0f) , 0U, 0.0f };
    thread array<taakit_Texel_0, int(9)> _S206;
    _S206[int(0)] = _S205;
    _S206[int(1)] = _S205;
    _S206[int(2)] = _S205;
    _S206[int(3)] = _S205;
    _S206[int(4)] = _S205;
    _S206[int(5)] = _S205;
    _S206[int(6)] = _S205;
    _S206[int(7)] = _S205;
    _S206[int(8)] = _S205;
    taakit_FetchedWindow_0 _S207 = taakit_FetchedWindow_x24init_0(&_S206);
    thread taakit_FetchedWindow_0 window_3 = _S207;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S208 = taakit_isNeighbour_0(_S187, int(0));
                if(!_S208)
                {
                    break;
                }
                int2 place_0 = int2(int(0), int(0));
                int2 _S209 = taakit_clampToInput_0(_S191 - int2(int(1)) , kernelContext_6);
                if((_S209.y) == (_S193.y))
                {
                    row_0 = _S203;
                }
                else
                {
                    row_0 = _S199;
                }
                int3 _S210 = int3(_S209 + kernelContext_6->constants_0->colorOrigin_0, int(0));
                float4 _S211 = ((_S188).read(vec<uint,2>(((_S210)).xy), uint(((_S210)).z)));
                if((_S209.x) == (_S193.x))
                {
                    _S192 = row_0[int(1)];
                }
                else
                {
                    _S192 = row_0[int(0)];
                }
                taakit_Texel_0 _S212 = taakit_makeTexel_0(_S186, _S187, place_0, _S211, _S192, kernelContext_6);
                (&window_3)->texels_0[int(0)] = _S212;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S213 = taakit_isNeighbour_0(_S187, int(1));
                if(!_S213)
                {
                    break;
                }
                int2 place_1 = int2(int(1), int(0));
                int2 _S214 = taakit_clampToInput_0(_S191 - int2(int(1))  + place_1, kernelContext_6);
                if((_S214.y) == (_S193.y))
                {
                    row_0 = _S203;
                }
                else
                {
                    row_0 = _S199;
                }
                int3 _S215 = int3(_S214 + kernelContext_6->constants_0->colorOrigin_0, int(0));
                float4 _S216 = ((_S188).read(vec<uint,2>(((_S215)).xy), uint(((_S215)).z)));
                if((_S214.x) == (_S193.x))
                {
                    _S192 = row_0[int(1)];
                }
                else
                {
                    _S192 = row_0[int(1)];
                }
                taakit_Texel_0 _S217 = taakit_makeTexel_0(_S186, _S187, place_1, _S216, _S192, kernelContext_6);
                (&window_3)->texels_0[int(1)] = _S217;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S218 = taakit_isNeighbour_0(_S187, int(2));
                if(!_S218)
                {
                    break;
                }
                int2 place_2 = int2(int(2), int(0));
                int2 _S219 = taakit_clampToInput_0(_S191 - int2(int(1))  + place_2, kernelContext_6);
                if((_S219.y) == (_S193.y))
                {
                    row_0 = _S203;
                }
                else
                {
                    row_0 = _S199;
                }
                int3 _S220 = int3(_S219 + kernelContext_6->constants_0->colorOrigin_0, int(0));
                float4 _S221 = ((_S188).read(vec<uint,2>(((_S220)).xy), uint(((_S220)).z)));
                if((_S219.x) == (_S193.x))
                {
                    _S192 = row_0[int(1)];
                }
                else
                {
                    _S192 = row_0[int(2)];
                }
                taakit_Texel_0 _S222 = taakit_makeTexel_0(_S186, _S187, place_2, _S221, _S192, kernelContext_6);
                (&window_3)->texels_0[int(2)] = _S222;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S223 = taakit_isNeighbour_0(_S187, int(3));
                if(!_S223)
                {
                    break;
                }
                int2 place_3 = int2(int(0), int(1));
                int2 _S224 = taakit_clampToInput_0(_S191 - int2(int(1))  + place_3, kernelContext_6);
                int3 _S225 = int3(_S224 + kernelContext_6->constants_0->colorOrigin_0, int(0));
                float4 _S226 = ((_S188).read(vec<uint,2>(((_S225)).xy), uint(((_S225)).z)));
                if((_S224.x) == (_S193.x))
                {
                    _S192 = _S201;
                }
                else
                {
                    _S192 = _S200;
                }
                taakit_Texel_0 _S227 = taakit_makeTexel_0(_S186, _S187, place_3, _S226, _S192, kernelContext_6);
                (&window_3)->texels_0[int(3)] = _S227;
                break;
            }
            break;
        }
        int2 place_4 = int2(int(1), int(1));
        int2 _S228 = _S191 - int2(int(1)) ;
        int2 _S229 = taakit_clampToInput_0(_S228 + place_4, kernelContext_6);
        int2 _S230 = kernelContext_6->constants_0->colorOrigin_0;
        int3 _S231 = int3(_S229 + kernelContext_6->constants_0->colorOrigin_0, int(0));
        taakit_Texel_0 _S232 = taakit_makeTexel_0(_S186, _S187, place_4, ((_S188).read(vec<uint,2>(((_S231)).xy), uint(((_S231)).z))), _S201, kernelContext_6);
        (&window_3)->texels_0[int(4)] = _S232;
        for(;;)
        {
            for(;;)
            {
                bool _S233 = taakit_isNeighbour_0(_S187, int(5));
                if(!_S233)
                {
                    break;
                }
                int2 place_5 = int2(int(2), int(1));
                int2 _S234 = taakit_clampToInput_0(_S228 + place_5, kernelContext_6);
                int3 _S235 = int3(_S234 + _S230, int(0));
                float4 _S236 = ((_S188).read(vec<uint,2>(((_S235)).xy), uint(((_S235)).z)));
                if((_S234.x) == (_S193.x))
                {
                    _S192 = _S201;
                }
                else
                {
                    _S192 = _S202;
                }
                taakit_Texel_0 _S237 = taakit_makeTexel_0(_S186, _S187, place_5, _S236, _S192, kernelContext_6);
                (&window_3)->texels_0[int(5)] = _S237;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S238 = taakit_isNeighbour_0(_S187, int(6));
                if(!_S238)
                {
                    break;
                }
                int2 place_6 = int2(int(0), int(2));
                int2 _S239 = taakit_clampToInput_0(_S228 + place_6, kernelContext_6);
                if((_S239.y) == (_S193.y))
                {
                    row_0 = _S203;
                }
                else
                {
                    row_0 = _S204;
                }
                int3 _S240 = int3(_S239 + _S230, int(0));
                float4 _S241 = ((_S188).read(vec<uint,2>(((_S240)).xy), uint(((_S240)).z)));
                if((_S239.x) == (_S193.x))
                {
                    _S192 = row_0[int(1)];
                }
                else
                {
                    _S192 = row_0[int(0)];
                }
                taakit_Texel_0 _S242 = taakit_makeTexel_0(_S186, _S187, place_6, _S241, _S192, kernelContext_6);
                (&window_3)->texels_0[int(6)] = _S242;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S243 = taakit_isNeigh)msl" R"msl(bour_0(_S187, int(7));
                if(!_S243)
                {
                    break;
                }
                int2 place_7 = int2(int(1), int(2));
                int2 _S244 = taakit_clampToInput_0(_S228 + place_7, kernelContext_6);
                if((_S244.y) == (_S193.y))
                {
                    row_0 = _S203;
                }
                else
                {
                    row_0 = _S204;
                }
                int3 _S245 = int3(_S244 + _S230, int(0));
                float4 _S246 = ((_S188).read(vec<uint,2>(((_S245)).xy), uint(((_S245)).z)));
                if((_S244.x) == (_S193.x))
                {
                    _S192 = row_0[int(1)];
                }
                else
                {
                    _S192 = row_0[int(1)];
                }
                taakit_Texel_0 _S247 = taakit_makeTexel_0(_S186, _S187, place_7, _S246, _S192, kernelContext_6);
                (&window_3)->texels_0[int(7)] = _S247;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S248 = taakit_isNeighbour_0(_S187, int(8));
                if(!_S248)
                {
                    break;
                }
                int2 place_8 = int2(int(2), int(2));
                int2 _S249 = taakit_clampToInput_0(_S228 + place_8, kernelContext_6);
                if((_S249.y) == (_S193.y))
                {
                    row_0 = _S203;
                }
                else
                {
                    row_0 = _S204;
                }
                int3 _S250 = int3(_S249 + _S230, int(0));
                float4 _S251 = ((_S188).read(vec<uint,2>(((_S250)).xy), uint(((_S250)).z)));
                if((_S249.x) == (_S193.x))
                {
                    _S192 = row_0[int(1)];
                }
                else
                {
                    _S192 = row_0[int(2)];
                }
                taakit_Texel_0 _S252 = taakit_makeTexel_0(_S186, _S187, place_8, _S251, _S192, kernelContext_6);
                (&window_3)->texels_0[int(8)] = _S252;
                break;
            }
            break;
        }
        break;
    }
    return window_3;
}

float4 taakit_pointAt_0(float2 _S253, float _S254, KernelContext_0 thread* kernelContext_7)
{
    float _S255;
    if(_S254 == 0.0f)
    {
        _S255 = dot(kernelContext_7->constants_0->nearnessOfInfinity_0.xyw, float3(_S253, 1.0f));
    }
    else
    {
        _S255 = _S254;
    }
    return float4(_S253, _S255, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S256, float _S257, KernelContext_0 thread* kernelContext_8)
{
    float4 _S258 = taakit_pointAt_0(_S256, _S257, kernelContext_8);
    float change_0 = dot(kernelContext_8->constants_0->motionW_0, _S258);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_8->constants_0->motionX_0, _S258), dot(kernelContext_8->constants_0->motionY_0, _S258)) - _S256 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

float2 taakit_findMotion_0(uint _S259, texture2d<float, access::sample> _S260, float2 _S261, int2 _S262, uint _S263, KernelContext_0 thread* kernelContext_9)
{
    float nearness_0 = taakit_nearnessOf_0(_S263);
    float2 _S264 = taakit_cameraMotion_0(_S261, nearness_0, kernelContext_9);
    if(!taakit_has_0(_S259, 4U))
    {
        return taakit_tame_0(_S264);
    }
    int2 _S265 = taakit_clampToInput_0(_S262 + taakit_placeOf_0(_S263), kernelContext_9);
    int3 _S266 = int3(_S265 + kernelContext_9->constants_0->velocityOrigin_0, int(0));
    float2 stored_2 = ((_S260).read(vec<uint,2>(((_S266)).xy), uint(((_S266)).z)).xy);
    float2 _S267 = stored_2 * kernelContext_9->constants_0->velocityScale_0;
    float2 written_0 = _S267 + kernelContext_9->constants_0->velocityBias_0;
    if(!taakit_has_0(_S259, 8U))
    {
        return taakit_tame_0(written_0);
    }
    uint _S268 = kernelContext_9->constants_0->velocityCoverage_0;
    if((kernelContext_9->constants_0->velocityCoverage_0) == 3U)
    {
        return taakit_tame_0(_S264 + _S267);
    }
    float _S269 = stored_2.x;
    bool sentinel_0;
    if(taakit_isFinite_0(_S269))
    {
        sentinel_0 = (abs(_S269 / kernelContext_9->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    if(_S268 == 1U)
    {
        sentinel_0 = nearness_0 == 0.0f;
    }
    float2 _S270;
    if(sentinel_0)
    {
        _S270 = _S264;
    }
    else
    {
        _S270 = written_0;
    }
    return taakit_tame_0(_S270);
}

struct taakit_Source_0
{
    float2 position_4;
    float density_0;
    bool inside_0;
};

taakit_Source_0 taakit_locateInHistory_0(uint _S271, packed_float4 device* _S272, const taakit_Footprint_0 thread* _S273, float2 _S274, KernelContext_0 thread* kernelContext_10)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_4 = _S273->screen_0 + _S274;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S271, 2U))
    {
        taakit_Mapped_0 _S275 = taakit_mapThrough_0(_S272, kernelContext_10->constants_0->toPreviousPhysicalX_0, kernelContext_10->constants_0->toPreviousPhysicalY_0, (&source_0)->position_4 * kernelContext_10->constants_0->screenToPreviousScreen_0);
        float2 ratio_1 = _S275.slope_0 * kernelContext_10->constants_0->screenToPreviousScreen_0 * _S273->size_0;
        (&source_0)->position_4 = _S275.position_0;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_1.x, ratio_1.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_4))) < (as_type<uint2>((kernelContext_10->constants_0->previousSize_0))));
    return source_0;
}

taakit_Resampled_0 taakit_resample_0(const taakit_Tuning_0 thread* _S276, texture2d<float, access::sample> _S277, texture2d<float, access::sample> _S278, sampler _S279, float2 _S280, KernelContext_0 thread* kernelContext_11)
{
    float2 _S281 = float2(0.5f) ;
    float2 _S282 = float2(0.0f) ;
    float2 inside_1 = clamp(_S280 - _S281, _S282, kernelContext_11->constants_0->lastHistory_0);
    float2 whole_1 = floor(inside_1);
    float2 f_0 = inside_1 - whole_1;
    float2 blur_3 = f_0 - f_0 * f_0;
    float2 skew_0 = blur_3 * (f_0 - _S281);
    float2 centre_4 = (inside_1 + float2(_S276->cubicInnerSkew_0)  * skew_0) * kernelContext_11->constants_0->historyTexel_0 + kernelContext_11->constants_0->historyCorner_0;
    float2 before_0 = max(whole_1 - float2(1.0f) , _S282) * kernelContext_11->constants_0->historyTexel_0 + kernelContext_11->constants_0->historyCorner_0;
    float2 after_0 = min(whole_1 + float2(2.0f) , kernelContext_11->constants_0->lastHistory_0) * kernelContext_11->constants_0->historyTexel_0 + kernelContext_11->constants_0->historyCorner_0;
    float2 lobe_0 = float2(_S276->cubicLobe_0)  * blur_3;
    float2 _S283 = float2(_S276->cubicOuterSkew_0)  * skew_0;
    float2 beforeLobe_0 = lobe_0 - _S283;
    float2 afterLobe_0 = lobe_0 + _S283;
    float4 inner_0 = ((_S277).sample((_S279), (centre_4), level((0.0f))));
    thread taakit_Resampled_0 sampled_0;
    (&sampled_0)->bilinear_0 = inner_0;
    (&sampled_0)->moments_0 = ((_S278).sample((_S279), (centre_4), level((0.0f))));
    (&sampled_0)->blur_0 = blur_3.x + blur_3.y;
    float _S284 = centre_4.y;
    float _S285 = centre_4.x;
    (&sampled_0)->cubic_0 = float4((1.0f + 2.0f * (lobe_0.x + lobe_0.y)))  * inner_0 - float4(beforeLobe_0.x)  * ((_S277).sample((_S279), (float2(before_0.x, _S284)), level((0.0f)))) - float4(afterLobe_0.x)  * ((_S277).sample((_S279), (float2(after_0.x, _S284)), level((0.0f)))) - float4(beforeLobe_0.y)  * ((_S277).sample((_S279), (float2(_S285, before_0.y)), level((0.0f)))) - float4(afterLobe_0.y)  * ((_S277).sample((_S279), (float2(_S285, after_0.y)), level((0.0f))));
    return sampled_0;
}

uint taakit_Surfaces_load_0(texture2d<uint, access::sample> this_image_0, int2 texel_2)
{
    int3 _S286 = int3(texel_2, int(0));
    return ((this_image_0).read(vec<uint,2>(((_S286)).xy), uint(((_S286)).z)).x);
}

float taakit_previousNearness_0(float2 _S287, float _S288, KernelContext_0 thread* kernelContext_12)
{
    float4 point_0 = float4(_S287, _S288, 1.0f);
    float _S289;
    if(_S288 == 0.0f)
    {
        _S289 = 0.0f;
    }
    else
    {
        _S289 = dot(kernelContext_12->constants_0->previousNearness_0, point_0) / max(1.0f + dot(kernelContext_12->constants_0->motionW_0, point_0), 9.99999971718068537e-10f);
    }
    return _S289;
}

float taakit_levelOf_0(float _S290, KernelContext_0 thread* kernelContext_13)
{
    return max(2047.0f + dot(kernelContext_13->constants_0->nearnessToLevel_0, float2(log2(_S290 + 1.00000000317107685e-30f), _S290 - 1.0f)), 0.0f);
}

bool taakit_hasReceded_0(float2 _S291, const taakit_Depths_0 thread* _S292, uint _S293, KernelContext_0 thread* kernelContext_14)
{
    float nearness_1 = taakit_nearnessOf_0(_S292->nearest_0);
    float slope_2 = nearness_1 - taakit_nearnessOf_0(_S292->farthest_0);
    float _S294 = taakit_storedLevel_0(_S293);
    float _S295 = taakit_previousNearness_0(_S291, nearness_1, kernelContext_14);
    float _S296 = taakit_levelOf_0(max(_S295 + slope_2, 0.0f), kernelContext_14);
    return _S294 > (_S296 + 2.0f);
}

taakit_Recalled_0 taakit_recall_0(uint _S297, const taakit_Tuning_0 thread* _S298, texture2d<float, access::sample> _S299, texture2d<float, access::sample> _S300, texture2d<float, access::sample> _S301, texture2d<float, access::sample> _S302, texture2d<uint, access::sample> _S303, packed_float4 device* _S304, sampler _S305, const taakit_Footprint_0 thread* _S306, const taakit_Depths_0 thread* _S307, int2 _S308, KernelContext_0 thread* kernelContext_15)
{
    float4 _S309 = float4(0.0f) ;
    float2 _S310 = float2(0.0f) ;
    thread taakit_Resampled_0 _S311 = taakit_Resampled_x24init_0(_S309, _S309, _S309, 0.0f);
    taakit_Recalled_0 _S312 = taakit_Recalled_x24init_0(&_S311, 0.0f, _S310, 0.0f, 0.0f, 0U, 0U, false, false);
    thread taakit_Recalled_0 recalled_0 = _S312;
    float2 _S313 = _S306->screen_0;
    float2 _S314 = taakit_findMotion_0(_S297, _S299, _S306->screen_0, _S308, _S307->nearest_0, kernelContext_15);
    (&recalled_0)->motion_0 = _S314;
    float2 _S315 = _S306->size_0;
    float2 speed_0 = _S314 / _S306->size_0;
    (&recalled_0)->speedSquared_0 = dot(speed_0, speed_0);
    taakit_Source_0 _S316 = taakit_locateInHistory_0(_S297, _S304, _S306, _S314, kernelContext_15);
    taakit_Resampled_0 _S317 = taakit_resample_0(_S298, _S301, _S302, _S305, _S316.position_4, kernelContext_15);
    (&recalled_0)->history_0 = _S317;
    bool _S318;
    if(_S316.inside_0)
    {
        _S318 = taakit_isFinite_0(dot((&(&recalled_0)->history_0)->cubic_0, float4(1.0f) ));
    }
    else
    {
        _S318 = false;
    }
    float _S319;
    if(_S318)
    {
        _S319 = _S316.density_0;
    }
    else
    {
        _S319 = 0.0f;
    }
    (&recalled_0)->keep_0 = _S319;
    if(taakit_has_0(_S297, 16U))
    {
        int2 _S320 = taakit_clampToInput_0(_S306->centre_2, kernelContext_15);
        int3 _S321 = int3(_S320 + kernelContext_15->constants_0->reactiveOrigin_0, int(0));
        float reactive_2 = taakit_sanitize_0(((_S300).read(vec<uint,2>(((_S321)).xy), uint(((_S321)).z)).x), 1.0f);
        (&recalled_0)->keep_0 = (&recalled_0)->keep_0 * (1.0f - reactive_2 * reactive_2);
    }
    float2 _S322 = taakit_findMotion_0(_S297, _S299, _S313, _S308, _S307->farthest_0, kernelContext_15);
    float2 slip_0 = (_S322 - (&recalled_0)->motion_0) / _S315;
    (&recalled_0)->slipSquared_0 = dot(slip_0, slip_0);
    float2 _S323;
    if(_S316.inside_0)
    {
        _S323 = _S316.position_4;
    }
    else
    {
        _S323 = _S310;
    }
    uint _S324 = taakit_Surfaces_load_0(_S303, int2(_S323) + kernelContext_15->constants_0->historyOrigin_0);
    (&recalled_0)->surface_0 = _S324;
    float2 _S325 = taakit_cameraMotion_0(_S313, 0.0f, kernelContext_15);
    uint _S326 = taakit_packParallax_0(((&recalled_0)->motion_0 - _S325) / _S315);
    (&recalled_0)->parallax_0 = _S326;
    float2 change_1 = taakit_parallaxChange_0(_S324, _S326);
    bool parted_0 = (dot(change_1, change_1)) > 0.15000000596046448f;
    if(((&recalled_0)->speedSquared_0 + (&(&recalled_0)->history_0)->blur_0 * (&(&recalled_0)->history_0)->blur_0) < 0.00009999999747379f)
    {
        _S318 = ((&recalled_0)->parallax_0) == 0U;
    }
    else
    {
        _S318 = false;
    }
    (&recalled_0)->still_0 = _S318;
    if(parted_0)
    {
        _S318 = true;
    }
    else
    {
        _S318 = (&recalled_0)->still_0;
    }
    if(_S318)
    {
        bool _S327 = taakit_hasReceded_0(_S313, _S307, (&recalled_0)->surface_0, kernelContext_15);
        (&recalled_0)->receded_0 = _S327;
    }
    if((&recalled_0)->receded_0)
    {
        if(parted_0)
        {
            _S318 = true;
        }
        else
        {
            _S318 = taakit_isSteadfast_0((&recalled_0)->surface_0);
        }
    }
    else
    {
        _S318 = false;
    }
    if(_S318)
    {
        (&recalled_0)->keep_0 = 0.0f;
    }
    return recalled_0;
}

uint taakit_watchStill_0(uint _S328, float _S329, float _S330, bool _S331, KernelContext_0 thread* kernelContext_16)
{
    bool watched_0 = (_S328 & 16384U) != 0U;
    uint before_1;
    if(watched_0)
    {
        before_1 = _S328 & 32767U;
    }
    else
    {
        before_1 = 0U;
    }
    float root_0 = float(before_1 & 1023U) / 1023.0f;
    bool changed_0 = (abs(_S329 - root_0 * root_0)) > (_S330 + 2.0f * (root_0 + 0.00999999977648258f) / 1023.0f);
    uint _S332 = 16384U | ((taakit_lowBitsOf_0(sqrt(_S329) * 1023.0f)) & 1023U);
    bool _S333;
    if(watched_0)
    {
        _S333 = changed_0;
    }
    else
    {
        _S333 = false;
    }
    if(_S333)
    {
        _S333 = (kernelContext_16->constants_0->cycleCheck_0) == 1U;
    }
    else
    {
        _S333 = false;
    }
    uint _S334;
    if(_S333)
    {
        _S334 = 8192U;
    }
    else
    {
        _S334 = taakit_countDown_0(before_1, 4096U);
    }
    uint _S335 = _S332 | _S334;
    if(watched_0)
    {
        _S334 = taakit_countDown_0(before_1, 1024U);
    }
    else
    {
        _S334 = 1024U;
    }
    uint watch_0 = select(_S335 | _S334, before_1, (kernelContext_16->constants_0->cycleCheck_0) == 0U);
    if(_S331)
    {
        _S333 = watch_0 != 0U;
    }
    else
    {
        _S333 = false;
    }
    if(_S333)
    {
        before_1 = (watch_0 & 4294964223U) | 2048U;
    }
    else
    {
        before_1 = watch_0;
    }
    return before_1;
}

float taakit_holdSpread_0(const taakit_Tuning_0 thread* _S336, taakit_Moments_0 thread* _S337, const taakit_Situation_0 thread* _S338, float _S339, float _S340, KernelContext_0 thread* kernelContext_17)
{
    bool missed_0 = _S339 < (_S336->seenShare_0 * _S340);
    bool _S341;
    if(missed_0)
    {
        _S341 = true;
    }
    else
    {
        _S341 = (_S337->age_0) > 0.5f;
    }
    float blinking_1;
    if(_S341)
    {
        blinking_1 = 1.0f;
    }
    else
    {
        blinking_1 = 0.0f;
    }
    float _S342;
    if(missed_0)
    {
        _S342 = _S337->age_0 + 1.0f;
    }
    else
    {
        _S342 = 0.0f;
    }
    _S337->age_0 = _S342;
    if(_S342 > (kernelContext_17->constants_0->hold_0 * (1.0f + _S336->driftHold_0 * _S338->moving_0)))
    {
        _S342 = _S339;
    }
    else
    {
        _S342 = max(_S339, _S340);
    }
    _S337->spread_0 = _S342;
    _S337->flicker_0 = min(max(_S337->flicker_0, _S336->creaseFlicker_0 * _S338->crease_2 * _S339), _S342);
    return blinking_1;
}

float taakit_motionError_0(const taakit_Tuning_0 thread* _S343, const taakit_Recalled_0 thread* _S344, float _S345, float _S346, KernelContext_0 thread* kernelContext_18)
{
    return kernelContext_18->constants_0->motionCost_0 * ((_S343->blurError_0 + _S343->deepBlurError_0 * (&_S344->history_0)->blur_0) * (&_S344->history_0)->blur_0 / (1.0f + _S343-)msl" R"msl(>aliasingPatience_0 * _S345 * _S345 + _S343->upscalePatience_0 * _S346) + min(_S343->speedError_0 * _S344->speedSquared_0, _S343->mostSpeedError_0) + _S343->slipError_0 * _S344->slipSquared_0);
}

float taakit_compositorDepth_0(float4 _S347, float _S348, float _S349, KernelContext_0 thread* kernelContext_19)
{
    bool visible_0 = (max(taakit_largest_0(_S347.xyz), _S347.w)) > 0.000244140625f;
    bool _S350;
    if(_S348 == 0.0f)
    {
        _S350 = visible_0;
    }
    else
    {
        _S350 = false;
    }
    float nearness_2;
    if(_S350)
    {
        nearness_2 = max(_S349, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S348;
    }
    return (nearness_2 - kernelContext_19->constants_0->depthToNearness_0.y) * kernelContext_19->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Recalled_0 thread* _S351, float _S352, float _S353, float _S354, KernelContext_0 thread* kernelContext_20)
{
    uint _S355 = kernelContext_20->constants_0->debugView_0;
    if((kernelContext_20->constants_0->debugView_0) == 1U)
    {
        return float4(float3(_S352) , 1.0f);
    }
    if(_S355 == 2U)
    {
        return float4(1.0f - _S351->keep_0, 1.0f - _S353, _S354, 1.0f);
    }
    return float4(clamp(float3(_S351->motion_0, length(_S351->motion_0)) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) ), 1.0f);
}

taakit_Resolved_0 taakit_resolve_0(uint _S356, const taakit_Tuning_0 thread* _S357, texture2d<float, access::sample> _S358, texture2d<float, access::sample> _S359, texture2d<float, access::sample> _S360, texture2d<float, access::sample> _S361, texture2d<uint, access::sample> _S362, packed_float4 device* _S363, sampler _S364, const taakit_Footprint_0 thread* _S365, const taakit_FetchedWindow_0 thread* _S366, int2 _S367, KernelContext_0 thread* kernelContext_21)
{
    bool toneMapped_3 = taakit_has_0(_S356, 32U);
    float upscale_3;
    if(taakit_has_0(_S356, 1U))
    {
        upscale_3 = kernelContext_21->constants_0->upscale_0;
    }
    else
    {
        upscale_3 = 0.0f;
    }
    taakit_Depths_0 _S368 = taakit_readDepths_0(_S357, _S366);
    thread taakit_Depths_0 _S369 = _S368;
    taakit_Recalled_0 _S370 = taakit_recall_0(_S356, _S357, _S358, _S359, _S360, _S361, _S362, _S363, _S364, _S365, &_S369, _S367, kernelContext_21);
    thread taakit_Resampled_0 history_3 = _S370.history_0;
    thread taakit_Moments_0 moments_7 = taakit_unpackMoments_0((&history_3)->moments_0, true);
    bool _S371 = (_S370.keep_0) > 0.0f;
    float _S372 = kernelContext_21->constants_0->historyExposure_0;
    if(select(1.0f, kernelContext_21->constants_0->historyExposure_0, _S371) != 1.0f)
    {
        taakit_changeExposure_0(&history_3, &moments_7, _S372, toneMapped_3);
    }
    float2 _S373 = _S365->offset_2;
    taakit_Colors_0 _S374 = taakit_readColors_0(_S357, _S366, _S365->offset_2);
    float tone_2 = taakit_toneOf_0(_S374.mean_0);
    if((_S370.keep_0) == 0.0f)
    {
        history_3 = taakit_Resampled_x24init_0(_S374.mean_0, _S374.low_0, float4(0.0f) , 0.0f);
        (&moments_7)->tone_0 = tone_2;
        (&moments_7)->flicker_0 = 0.0f;
    }
    float nearness_3 = taakit_nearnessOf_0(_S368.nearest_0);
    thread taakit_Situation_0 situation_2 = taakit_Situation_x24init_0(saturate(_S357->movingScale_0 * _S370.speedSquared_0), 0.0f, 0.0f);
    (&moments_7)->age_0 = taakit_storedAge_0(_S370.surface_0);
    bool _S375;
    if(_S370.still_0)
    {
        _S375 = _S371;
    }
    else
    {
        _S375 = false;
    }
    uint watch_1;
    if(_S375)
    {
        uint _S376 = taakit_watchStill_0(_S370.surface_0, tone_2, _S357->repeatTolerance_0 * (&moments_7)->flicker_0, _S370.receded_0, kernelContext_21);
        watch_1 = _S376;
    }
    else
    {
        watch_1 = _S370.parallax_0;
    }
    float error_0;
    if(taakit_isAnimated_0(watch_1))
    {
        error_0 = 1.0f;
    }
    else
    {
        error_0 = 0.0f;
    }
    (&situation_2)->animated_0 = error_0;
    (&situation_2)->crease_2 = saturate(_S357->creaseScale_0 * abs(_S368.crease_0) / (nearness_3 + 9.99999968265522539e-21f) - 0.10000000149011612f);
    float remembered_1 = (&moments_7)->spread_0 * _S370.keep_0 * (_S357->spreadDecay_0 - _S357->spreadDecayOfBlur_0 * (&history_3)->blur_0);
    thread taakit_Situation_0 _S377 = situation_2;
    float _S378 = taakit_holdSpread_0(_S357, &moments_7, &_S377, _S374.deviation_0, remembered_1, kernelContext_21);
    float step_2 = tone_2 - (&moments_7)->tone_0;
    thread taakit_Moments_0 _S379 = moments_7;
    thread taakit_Situation_0 _S380 = situation_2;
    float _S381 = taakit_surpriseAt_0(_S357, &_S379, &_S380, step_2, remembered_1, _S378, upscale_3);
    float changed_1 = _S381 / (_S381 + _S357->halfChange_0);
    (&history_3)->cubic_0.xyz = (&history_3)->cubic_0.xyz * float3((1.0f + _S357->relight_0 * changed_1 * clamp(step_2 / ((&moments_7)->tone_0 + 0.00100000004749745f), -1.0f, 1.0f))) ;
    float4 stray_0 = (&history_3)->cubic_0 - _S374.mean_0;
    float unclipped_0 = saturate((kernelContext_21->constants_0->clipWidth_0 * (_S357->clipRadius_0 - _S357->clipOfAnimation_0 * (&situation_2)->animated_0 - _S357->clipOfMotion_0 * (&situation_2)->moving_0 * (1.0f - _S378)) * (&moments_7)->spread_0 + 0.00019999999494758f) * rsqrt(taakit_energy_0(stray_0, _S357->chromaWeight_0) + 9.99999968265522539e-21f));
    float aliasing_1 = (&moments_7)->flicker_0 / ((&moments_7)->spread_0 + 0.00009999999747379f);
    float _S382 = taakit_freshEvidence_0(_S357, _S373, upscale_3);
    thread taakit_Recalled_0 _S383 = _S370;
    float _S384 = taakit_motionError_0(_S357, &_S383, aliasing_1, upscale_3, kernelContext_21);
    float error_1 = _S384 + _S357->changeError_0 * _S381 * _S381;
    if(taakit_has_0(_S356, 18U))
    {
        error_0 = error_1 + (1.0f - _S370.keep_0) / _S382;
    }
    else
    {
        error_0 = error_1;
    }
    float _S385 = min((&moments_7)->evidence_0, kernelContext_21->constants_0->historyLength_0 - 1.0f);
    float evidence_3 = _S385 * _S370.keep_0 / (1.0f + _S385 * error_0);
    float _S386 = evidence_3 + _S382;
    float weight_1 = evidence_3 / _S386;
    thread taakit_Colors_0 _S387 = _S374;
    float4 _S388 = taakit_reconstruct_0(_S357, &_S387, evidence_3, (&history_3)->blur_0, aliasing_1);
    float4 color_5 = clamp(mix(_S388, _S374.mean_0 + float4(unclipped_0)  * stray_0, float4(weight_1) ), min(_S374.low_0, (&history_3)->bilinear_0), max(_S374.high_0, (&history_3)->bilinear_0));
    (&moments_7)->evidence_0 = _S386;
    (&moments_7)->tone_0 = (&moments_7)->tone_0 + step_2 * max(1.0f - weight_1, _S357->toneCatchUp_0 * changed_1);
    thread taakit_Moments_0 _S389 = moments_7;
    thread taakit_Situation_0 _S390 = situation_2;
    float _S391 = taakit_learnFlicker_0(_S357, &_S389, &_S390, step_2);
    (&moments_7)->flicker_0 = _S391;
    float _S392 = _S357->ageOfMotion_0;
    float _S393 = (&moments_7)->age_0 + _S392 * _S370.slipSquared_0;
    (&moments_7)->age_0 = _S393;
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_4 = taakit_roundToHalf_0(color_5, kernelContext_21->constants_0->ditherBits_0);
    float _S394 = kernelContext_21->constants_0->dither_0;
    thread taakit_Moments_0 _S395 = moments_7;
    float4 _S396 = taakit_packMoments_0(&_S395, true, _S394);
    (&resolved_0)->moments_6 = _S396;
    float _S397 = taakit_levelOf_0(nearness_3, kernelContext_21);
    (&resolved_0)->surface_8 = taakit_packSurface_0(_S397, _S393, watch_1);
    float4 _S398 = taakit_expand_0(color_5, kernelContext_21->constants_0->white_1, toneMapped_3);
    (&resolved_0)->output_0 = _S398;
    float _S399 = taakit_compositorDepth_0(_S398, taakit_nearnessOf_0(_S368.centre_0), nearness_3, kernelContext_21);
    (&resolved_0)->depth_1 = _S399;
    if(taakit_has_0(_S356, 64U))
    {
        thread taakit_Recalled_0 _S400 = _S370;
        float4 _S401 = taakit_debugColor_0(&_S400, weight_1, unclipped_0, changed_1, kernelContext_21);
        (&resolved_0)->output_0 = _S401;
    }
    return resolved_0;
}

taakit_Resolved_0 resolveFragment_0(float2 position_5, KernelContext_0 thread* kernelContext_22)
{
    taakit_Footprint_0 _S402 = taakit_locate_0(features_1, kernelContext_22->rateMap_0, int2(position_5) - kernelContext_22->constants_0->outputOrigin_0, kernelContext_22);
    taakit_Tuning_0 _S403 = taakit_tuningFor_0(true);
    thread taakit_Tuning_0 _S404 = _S403;
    taakit_FetchedWindow_0 _S405 = taakit_fetchWindow_0(features_1, &_S404, kernelContext_22->color_2, kernelContext_22->depth_0, kernelContext_22->nearestSampler_0, _S402.centre_2, kernelContext_22);
    thread texture2d<float, access::sample> _S406;
    thread texture2d<float, access::sample> _S407;
    thread texture2d<float, access::sample> _S408;
    thread texture2d<float, access::sample> _S409;
    thread texture2d<uint, access::sample> _S410;
    thread packed_float4 device* _S411;
    thread sampler _S412;
    resources_0(&_S406, &_S407, &_S408, &_S409, &_S410, &_S411, &_S412, kernelContext_22);
    int2 _S413 = _S402.centre_2 - int2(int(1)) ;
    thread taakit_Tuning_0 _S414 = _S403;
    thread taakit_Footprint_0 _S415 = _S402;
    thread taakit_FetchedWindow_0 _S416 = _S405;
    taakit_Resolved_0 _S417 = taakit_resolve_0(features_1, &_S414, _S406, _S407, _S408, _S409, _S410, _S411, _S412, &_S415, &_S416, _S413, kernelContext_22);
    return _S417;
}

struct TargetsWithDepth_0
{
    float4 output_1 [[color(0)]];
    float4 color_6 [[color(1)]];
    float4 moments_8 [[color(2)]];
    uint surface_9 [[color(3)]];
    float depth_2 [[depth(any)]];
};

TargetsWithDepth_0 TargetsWithDepth_x24init_0(float4 output_2, float4 color_7, float4 moments_9, uint surface_10, float depth_3)
{
    thread TargetsWithDepth_0 _S418;
    (&_S418)->output_1 = output_2;
    (&_S418)->color_6 = color_7;
    (&_S418)->moments_8 = moments_9;
    (&_S418)->surface_9 = surface_10;
    (&_S418)->depth_2 = depth_3;
    return _S418;
}

[[fragment]] TargetsWithDepth_0 fragmentWithDepthMain(float4 position_6 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_8 [[texture(0)]], texture2d<float, access::sample> depth_4 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<uint, access::sample> historySurface_1 [[texture(6)]], texture2d<float, access::sample> velocity_2 [[texture(2)]], texture2d<float, access::sample> reactive_3 [[texture(3)]], texture2d<float, access::sample> historyColor_2 [[texture(4)]], texture2d<float, access::sample> historyMoments_2 [[texture(5)]], packed_float4 device* previousRateMap_2 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_23;
    (&kernelContext_23)->constants_0 = constants_1;
    (&kernelContext_23)->rateMap_0 = rateMap_1;
    (&kernelContext_23)->color_2 = color_8;
    (&kernelContext_23)->depth_0 = depth_4;
    (&kernelContext_23)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_23)->historySurface_0 = historySurface_1;
    (&kernelContext_23)->velocity_1 = velocity_2;
    (&kernelContext_23)->reactive_1 = reactive_3;
    (&kernelContext_23)->historyColor_1 = historyColor_2;
    (&kernelContext_23)->historyMoments_1 = historyMoments_2;
    (&kernelContext_23)->previousRateMap_1 = previousRateMap_2;
    (&kernelContext_23)->linearSampler_1 = linearSampler_2;
    taakit_Resolved_0 _S419 = resolveFragment_0(position_6.xy, &kernelContext_23);
    return TargetsWithDepth_x24init_0(_S419.output_0, _S419.color_4, _S419.moments_6, _S419.surface_8, _S419.depth_1);
}

)msl";

inline constexpr const char* mslFastCompute = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct Tile_0
{
    int start_0;
    int stride_0;
};

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 previousNearness_0;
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
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 lastHistory_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float upscale_0;
    float historyExposure_0;
    float historyLength_0;
    float clipWidth_0;
    float hold_0;
    float motionCost_0;
    float sharpness_0;
    float dither_0;
    uint ditherBits_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> color_0;
    texture2d<float, access::sample> depth_0;
    texture2d<float, access::sample> velocity_0;
    texture2d<float, access::sample> reactive_0;
    texture2d<float, access::sample> historyColor_0;
    texture2d<float, access::sample> historyMoments_0;
    packed_float4 device* previousRateMap_0;
    sampler linearSampler_0;
    texture2d<float, access::write> output_0;
    texture2d<float, access::write> nextColor_0;
    texture2d<float, access::write> nextMoments_0;
    array<float4, int(32)> threadgroup* axes_0;
    array<float4, int(484)> threadgroup* tileColor_0;
    array<uint, int(484)> threadgroup* tileDepth_0;
    array<float, int(484)> threadgroup* tileEnergy_0;
};

struct taakit_Texel_0
{
    float4 color_1;
    uint depthKey_0;
    float energy_0;
};

taakit_Texel_0 taakit_Texel_x24init_0(float4 color_2, uint depthKey_1, float energy_1)
{
    thread taakit_Texel_0 _S1;
    (&_S1)->color_1 = color_2;
    (&_S1)->depthKey_0 = depthKey_1;
    (&_S1)->energy_0 = energy_1;
    return _S1;
}

taakit_Texel_0 Tile_texel_0(const Tile_0 thread* this_0, int index_0, KernelContext_0 thread* kernelContext_0)
{
    int at_0 = this_0->start_0 + index_0 / int(3) * this_0->stride_0 + index_0 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_0->tileColor_0)[at_0], (*kernelContext_0->tileDepth_0)[at_0], (*kernelContext_0->tileEnergy_0)[at_0]);
}

float4 taakit_filterCross_0(const Tile_0 thread* window_0, float2 x_0, float2 y_0, KernelContext_0 thread* kernelContext_1)
{
    float _S2 = x_0.x;
    float _S3 = x_0.y;
    float _S4 = y_0.x;
    float _S5 = y_0.y;
    float _S6 = 1.0f - _S2 - _S3 - _S4 - _S5;
    taakit_Texel_0 _S7 = Tile_texel_0(window_0, int(4), kernelContext_1);
    float4 _S8 = float4(_S6)  * _S7.color_1;
    taakit_Texel_0 _S9 = Tile_texel_0(window_0, int(3), kernelContext_1);
    float4 _S10 = _S8 + float4(_S2)  * _S9.color_1;
    taakit_Texel_0 _S11 = Tile_texel_0(window_0, int(5), kernelContext_1);
    float4 _S12 = _S10 + float4(_S3)  * _S11.color_1;
    taakit_Texel_0 _S13 = Tile_texel_0(window_0, int(1), kernelContext_1);
    float4 _S14 = _S12 + float4(_S4)  * _S13.color_1;
    taakit_Texel_0 _S15 = Tile_texel_0(window_0, int(7), kernelContext_1);
    return _S14 + float4(_S5)  * _S15.color_1;
}

struct taakit_Colors_0
{
    float4 mean_0;
    float deviation_0;
    float4 interpolated_0;
    float4 boxed_0;
    float4 low_0;
    float4 high_0;
};

struct taakit_Tuning_0
{
    bool corners_0;
    float windowWidth_0;
    float windowGrowth_0;
    float interpolationSlope_0;
    float interpolationCurve_0;
    float boxEdge_0;
    float youth_0;
    float softness_0;
    float softnessOfYouth_0;
    float softnessOfAliasing_0;
    float softnessOfBlur_0;
    float upscaleFocus_0;
    float cubicLobe_0;
    float cubicOuterSkew_0;
    float cubicInnerSkew_0;
    float blurError_0;
    float deepBlurError_0;
    float aliasingPatience_0;
    float upscalePatience_0;
    float speedError_0;
    float mostSpeedError_0;
    float slipError_0;
    float changeError_0;
    float movingScale_0;
    float spreadDecay_0;
    float spreadDecayOfBlur_0;
    float ageOfMotion_0;
    float seenShare_0;
    float driftHold_0;
    float noiseFloor_0;
    float noiseOfTone_0;
    float noiseOfSpread_0;
    float noiseOfMotion_0;
    float noiseOfBlinking_0;
    float noiseOfMemory_0;
    float noiseOfFlicker_0;
    float noiseOfUpscale_0;
    float changeMargin_0;
    float halfChange_0;
    float relight_0;
    float toneCatchUp_0;
    float flickerRise_0;
    float flickerRiseInMotion_0;
    float flickerFall_0;
    float flickerLimit_0;
    float motionDoubt_0;
    float creaseFlicker_0;
    float creaseScale_0;
    float repeatTolerance_0;
    float chromaWeight_0;
    float clipRadius_0;
    float clipOfAnimation_0;
    float clipOfMotion_0;
};

struct taakit_Kernel_0
{
    float2 smooth_0;
    float2 interpolated_1;
    float2 boxed_1;
};

float2 taakit_sides_0(float shift_0, float sum_0)
{
    return float2(0.5f)  * (float2(sum_0)  + float2(- shift_0, shift_0));
}

taakit_Kernel_0 taakit_Kernel_x24init_0(float2 smooth_1, float2 interpolated_2, float2 boxed_2)
{
    thread taakit_Kernel_0 _S16;
    (&_S16)->smooth_0 = smooth_1;
    (&_S16)->interpolated_1 = interpolated_2;
    (&_S16)->boxed_1 = boxed_2;
    return _S16;
}

taakit_Kernel_0 taakit_makeKernel_0(const taakit_Tuning_0 thread* tuning_0, float offset_0)
{
    float square_0 = offset_0 * offset_0;
    float boxShift_0 = tuning_0->boxEdge_0 * offset_0 * square_0;
    return taakit_Kernel_x24init_0(taakit_sides_0(offset_0, tuning_0->windowWidth_0 + tuning_0->windowGrowth_0 * square_0), taakit_sides_0(offset_0, tuning_0->interpolationSlope_0 * abs(offset_0) + tuning_0->interpolationCurve_0 * square_0), taakit_sides_0(boxShift_0, abs(boxShift_0)));
}

taakit_Texel_0 Tile_texel_1(const Tile_0 thread* this_1, int index_1, KernelContext_0 thread* kernelContext_2)
{
    int at_1 = this_1->start_0 + index_1 / int(3) * this_1->stride_0 + index_1 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_2->tileColor_0)[at_1], (*kernelContext_2->tileDepth_0)[at_1], (*kernelContext_2->tileEnergy_0)[at_1]);
}

bool taakit_isCorner_0(int index_2)
{
    bool _S17;
    if((index_2 % int(2)) == int(0))
    {
        _S17 = index_2 != int(4);
    }
    else
    {
        _S17 = false;
    }
    return _S17;
}

bool taakit_isNeighbour_0(const taakit_Tuning_0 thread* tuning_1, int index_3)
{
    bool _S18;
    if(index_3 != int(4))
    {
        if(tuning_1->corners_0)
        {
            _S18 = true;
        }
        else
        {
            _S18 = !taakit_isCorner_0(index_3);
        }
    }
    else
    {
        _S18 = false;
    }
    return _S18;
}

float taakit_energy_0(float4 c_0, float chromaWeight_1)
{
    float _S19 = c_0.x;
    float _S20 = c_0.z;
    float _S21 = c_0.y;
    float _S22 = 0.5f * (_S19 + _S20);
    float y_1 = _S21 + _S22;
    float cg_0 = _S21 - _S22;
    float co_0 = _S19 - _S20;
    float _S23 = c_0.w;
    return y_1 * y_1 + chromaWeight_1 * (co_0 * co_0 + cg_0 * cg_0) + 4.0f * _S23 * _S23;
}

taakit_Colors_0 taakit_Colors_x24init_0(float4 mean_1, float deviation_1, float4 interpolated_3, float4 boxed_3, float4 low_1, float4 high_1)
{
    thread taakit_Colors_0 _S24;
    (&_S24)->mean_0 = mean_1;
    (&_S24)->deviation_0 = deviation_1;
    (&_S24)->interpolated_0 = interpolated_3;
    (&_S24)->boxed_0 = boxed_3;
    (&_S24)->low_0 = low_1;
    (&_S24)->high_0 = high_1;
    return _S24;
}

taakit_Colors_0 taakit_readColors_0(const taakit_Tuning_0 thread* tuning_2, const Tile_0 thread* window_1, float2 offset_1, KernelContext_0 thread* kernelContext_3)
{
    float meanEnergy_0;
    uint4 low_2;
    uint4 high_2;
    float4 mean_2;
    float weight_0;
    taakit_Kernel_0 _S25 = taakit_makeKernel_0(tuning_2, offset_1.x);
    taakit_Kernel_0 _S26 = taakit_makeKernel_0(tuning_2, offset_1.y);
    float _S27 = _S25.smooth_0.x;
    float _S28 = _S25.smooth_0.y;
    float _S29 = 1.0f - _S27 - _S28;
    float _S30 = _S26.smooth_0.x;
    float _S31 = _S26.smooth_0.y;
    float _S32 = 1.0f - _S30 - _S31;
    taakit_Texel_0 _S33 = Tile_texel_1(window_1, int(4), kernelContext_3);
    bool _S34 = tuning_2->corners_0;
    float centreWeight_0;
    if(tuning_2->corners_0)
    {
        centreWeight_0 = _S29 * _S32;
    }
    else
    {
        centreWeight_0 = 0.20000000298023224f;
    }
    float4 _S35 = float4(centreWeight_0)  * _S33.color_1;
    float _S36 = centreWeight_0 * _S33.energy_0;
    uint4 low_3 = (as_type<uint4>((_S33.color_1)));
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S37 = taakit_isNeighbour_0(tuning_2, int(0));
                if(!_S37)
                {
                    low_2 = low_3;
                    high_2 = low_3;
                    mean_2 = _S35;
                    meanEnergy_0 = _S36;
                    break;
                }
                taakit_Texel_0 _S38 = Tile_texel_1(window_1, int(0), kernelContext_3);
                if(_S34)
                {
                    meanEnergy_0 = _S27 * _S30;
                }
                else
                {
                    meanEnergy_0 = 0.20000000298023224f;
                }
                float4 mean_3 = _S35 + float4(meanEnergy_0)  * _S38.color_1;
                float meanEnergy_1 = _S36 + meanEnergy_0 * _S38.energy_0;
                if(taakit_isCorner_0(int(0)))
                {
                    low_2 = low_3;
                    high_2 = low_3;
                    mean_2 = mean_3;
                    meanEnergy_0 = meanEnergy_1;
                    break;
                }
                uint4 _S39 = (as_type<uint4>((_S38.color_1)));
                uint4 _S40 = max(low_3, _S39);
                low_2 = min(low_3, _S39);
                high_2 = _S40;
                mean_2 = mean_3;
                meanEnergy_0 = meanEnergy_1;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S41 = taakit_isNeighbour_0(tuning_2, int(1));
                if(!_S41)
                {
                    break;
                }
                taakit_Texel_0 _S42 = Tile_texel_1(window_1, int(1), kernelContext_3);
                if(_S34)
                {
                    weight_0 = _S29 * _S30;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_4 = mean_2 + float4(weight_0)  * _S42.color_1;
                float meanEnergy_2 = meanEnergy_0 + weight_0 * _S42.energy_0;
                if(taakit_isCorner_0(int(1)))
                {
                    mean_2 = mean_4;
                    meanEnergy_0 = meanEnergy_2;
                    break;
                }
                uint4 _S43 = (as_type<uint4>((_S42.color_1)));
                uint4 _S44 = max(high_2, _S43);
                low_2 = min(low_2, _S43);
                high_2 = _S44;
                mean_2 = mean_4;
                meanEnergy_0 = meanEnergy_2;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S45 = taakit_isNeighbour_0(tuning_2, int(2));
                if(!_S45)
                {
                    break;
                }
                taakit_Texel_0 _S46 = Tile_texel_1(window_1, int(2), kernelContext_3);
                if(_S34)
                {
                    weight_0 = _S28 * _S30;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_5 = mean_2 + float4(weight_0)  * _S46.color_1;
                float meanEnergy_3 = meanEnergy_0 + weight_0 * _S46.energy_0;
                if(taakit_isCorner_0(int(2)))
                {
                    mean_2 = mean_5;
                    meanEnergy_0 = meanEnergy_3;
                    break;
                }
                uint4 _S47 = (as_type<uint4>((_S46.color_1)));
                uint4 _S48 = max(high_2, _S47);
                low_2 = min(low_2, _S47);
                high_2 = _S48;
                mean_2 = mean_5;
                meanEnergy_0 = meanEnergy_3;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S49 = taakit_isNeighbour_0(tuning_2, int(3));
                if(!_S49)
                {
                    break;
                }
                taakit_Texel_0 _S50 = Tile_texel_1(window_1, int(3), kernelContext_3);
                if(_S34)
                {
                    weight_0 = _S27 * _S32;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_6 = mean_2 + float4(weight_0)  * _S50.color_1;
                float meanEnergy_4 = meanEnergy_0 + weight_0 * _S50.energy_0;
                if(taakit_isCorner_0(int(3)))
                {
                    mean_2 = mean_6;
                    meanEnergy_0 = meanEnergy_4;
                    break;
                }
                uint4 _S51 = (as_type<uint4>((_S50.color_1)));
                uint4 _S52 = max(high_2, _S51);
                low_2 = min(low_2, _S51);
                high_2 = _S52;
                mean_2 = mean_6;
                meanEnergy_0 = meanEnergy_4;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S53 = taakit_isNeighbour_0(tuning_2, int(4));
                if(!_S53)
                {
                    break;
                }
                taakit_Texel_0 _S54 = Tile_texel_1(window_1, int(4), kernelContext_3);
                if(_S34)
                {
                    weight_0 = _S29 * _S32;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_7 = mean_2 + float4(weight_0)  * _S54.color_1;
                float meanEnergy_5 = meanEnergy_0 + weight_0 * _S54.energy_0;
                if(taakit_isCorner_0(int(4)))
                {
                    mean_2 = mean_7;
                    meanEnergy_0 = meanEnergy_5;
                    break;
                }
                uint4 _S55 = (as_type<uint4>((_S54.color_1)));
                uint4 _S56 = max(high_2, _S55);
                low_2 = min(low_2, _S55);
                high_2 = _S56;
                mean_2 = mean_7;
                meanEnergy_0 = meanEnergy_5;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S57 = taakit_isNeighbour_0(tuning_2, int(5));
                if(!_S57)
                {
                    break;
                }
                taakit_Texel_0 _S58 = Tile_texel_1(window_1, int(5), kernelContext_3);
                if(_S34)
                {
                    weight_0 = _S28 * _S32;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_8 = mean_2 + float4(weight_0)  * _S58.color_1;)msl" R"msl(
                float meanEnergy_6 = meanEnergy_0 + weight_0 * _S58.energy_0;
                if(taakit_isCorner_0(int(5)))
                {
                    mean_2 = mean_8;
                    meanEnergy_0 = meanEnergy_6;
                    break;
                }
                uint4 _S59 = (as_type<uint4>((_S58.color_1)));
                uint4 _S60 = max(high_2, _S59);
                low_2 = min(low_2, _S59);
                high_2 = _S60;
                mean_2 = mean_8;
                meanEnergy_0 = meanEnergy_6;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S61 = taakit_isNeighbour_0(tuning_2, int(6));
                if(!_S61)
                {
                    break;
                }
                taakit_Texel_0 _S62 = Tile_texel_1(window_1, int(6), kernelContext_3);
                if(_S34)
                {
                    weight_0 = _S27 * _S31;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_9 = mean_2 + float4(weight_0)  * _S62.color_1;
                float meanEnergy_7 = meanEnergy_0 + weight_0 * _S62.energy_0;
                if(taakit_isCorner_0(int(6)))
                {
                    mean_2 = mean_9;
                    meanEnergy_0 = meanEnergy_7;
                    break;
                }
                uint4 _S63 = (as_type<uint4>((_S62.color_1)));
                uint4 _S64 = max(high_2, _S63);
                low_2 = min(low_2, _S63);
                high_2 = _S64;
                mean_2 = mean_9;
                meanEnergy_0 = meanEnergy_7;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S65 = taakit_isNeighbour_0(tuning_2, int(7));
                if(!_S65)
                {
                    break;
                }
                taakit_Texel_0 _S66 = Tile_texel_1(window_1, int(7), kernelContext_3);
                if(_S34)
                {
                    weight_0 = _S29 * _S31;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_10 = mean_2 + float4(weight_0)  * _S66.color_1;
                float meanEnergy_8 = meanEnergy_0 + weight_0 * _S66.energy_0;
                if(taakit_isCorner_0(int(7)))
                {
                    mean_2 = mean_10;
                    meanEnergy_0 = meanEnergy_8;
                    break;
                }
                uint4 _S67 = (as_type<uint4>((_S66.color_1)));
                uint4 _S68 = max(high_2, _S67);
                low_2 = min(low_2, _S67);
                high_2 = _S68;
                mean_2 = mean_10;
                meanEnergy_0 = meanEnergy_8;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S69 = taakit_isNeighbour_0(tuning_2, int(8));
                if(!_S69)
                {
                    break;
                }
                taakit_Texel_0 _S70 = Tile_texel_1(window_1, int(8), kernelContext_3);
                if(_S34)
                {
                    weight_0 = _S28 * _S31;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_11 = mean_2 + float4(weight_0)  * _S70.color_1;
                float meanEnergy_9 = meanEnergy_0 + weight_0 * _S70.energy_0;
                if(taakit_isCorner_0(int(8)))
                {
                    mean_2 = mean_11;
                    meanEnergy_0 = meanEnergy_9;
                    break;
                }
                uint4 _S71 = (as_type<uint4>((_S70.color_1)));
                uint4 _S72 = min(low_2, _S71);
                uint4 _S73 = max(high_2, _S71);
                mean_2 = mean_11;
                meanEnergy_0 = meanEnergy_9;
                low_2 = _S72;
                high_2 = _S73;
                break;
            }
            break;
        }
        break;
    }
    float _S74 = sqrt(abs(meanEnergy_0 - taakit_energy_0(mean_2, tuning_2->chromaWeight_0)));
    float4 _S75 = taakit_filterCross_0(window_1, _S25.interpolated_1, _S26.interpolated_1, kernelContext_3);
    float4 _S76 = taakit_filterCross_0(window_1, _S25.boxed_1, _S26.boxed_1, kernelContext_3);
    return taakit_Colors_x24init_0(mean_2, _S74, _S75, _S76, (as_type<float4>((low_2))), (as_type<float4>((high_2))));
}

struct taakit_Depths_0
{
    uint centre_0;
    uint nearest_0;
    uint farthest_0;
    float crease_0;
};

taakit_Depths_0 taakit_Depths_x24init_0(uint centre_1, uint nearest_1, uint farthest_1, float crease_1)
{
    thread taakit_Depths_0 _S77;
    (&_S77)->centre_0 = centre_1;
    (&_S77)->nearest_0 = nearest_1;
    (&_S77)->farthest_0 = farthest_1;
    (&_S77)->crease_0 = crease_1;
    return _S77;
}

taakit_Depths_0 taakit_readDepths_0(const taakit_Tuning_0 thread* tuning_3, const Tile_0 thread* window_2, KernelContext_0 thread* kernelContext_4)
{
    taakit_Texel_0 _S78 = Tile_texel_1(window_2, int(4), kernelContext_4);
    thread taakit_Depths_0 depths_0;
    float _S79;
    if(tuning_3->corners_0)
    {
        _S79 = -8.0f;
    }
    else
    {
        _S79 = -4.0f;
    }
    depths_0 = taakit_Depths_x24init_0(_S78.depthKey_0, _S78.depthKey_0, _S78.depthKey_0, _S79 * (as_type<float>((_S78.depthKey_0))));
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S80 = taakit_isNeighbour_0(tuning_3, int(0));
                if(!_S80)
                {
                    break;
                }
                taakit_Texel_0 _S81 = Tile_texel_1(window_2, int(0), kernelContext_4);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S81.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S81.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S81.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S82 = taakit_isNeighbour_0(tuning_3, int(1));
                if(!_S82)
                {
                    break;
                }
                taakit_Texel_0 _S83 = Tile_texel_1(window_2, int(1), kernelContext_4);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S83.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S83.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S83.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S84 = taakit_isNeighbour_0(tuning_3, int(2));
                if(!_S84)
                {
                    break;
                }
                taakit_Texel_0 _S85 = Tile_texel_1(window_2, int(2), kernelContext_4);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S85.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S85.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S85.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S86 = taakit_isNeighbour_0(tuning_3, int(3));
                if(!_S86)
                {
                    break;
                }
                taakit_Texel_0 _S87 = Tile_texel_1(window_2, int(3), kernelContext_4);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S87.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S87.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S87.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S88 = taakit_isNeighbour_0(tuning_3, int(4));
                if(!_S88)
                {
                    break;
                }
                taakit_Texel_0 _S89 = Tile_texel_1(window_2, int(4), kernelContext_4);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S89.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S89.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S89.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S90 = taakit_isNeighbour_0(tuning_3, int(5));
                if(!_S90)
                {
                    break;
                }
                taakit_Texel_0 _S91 = Tile_texel_1(window_2, int(5), kernelContext_4);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S91.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S91.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S91.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S92 = taakit_isNeighbour_0(tuning_3, int(6));
                if(!_S92)
                {
                    break;
                }
                taakit_Texel_0 _S93 = Tile_texel_1(window_2, int(6), kernelContext_4);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S93.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S93.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S93.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S94 = taakit_isNeighbour_0(tuning_3, int(7));
                if(!_S94)
                {
                    break;
                }
                taakit_Texel_0 _S95 = Tile_texel_1(window_2, int(7), kernelContext_4);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S95.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S95.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S95.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S96 = taakit_isNeighbour_0(tuning_3, int(8));
                if(!_S96)
                {
                    break;
                }
                taakit_Texel_0 _S97 = Tile_texel_1(window_2, int(8), kernelContext_4);
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S97.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S97.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S97.depthKey_0)));
                break;
            }
            break;
        }
        break;
    }
    if(((&depths_0)->nearest_0) <= (_S78.depthKey_0 + 8192U))
    {
        (&depths_0)->nearest_0 = _S78.depthKey_0;
    }
    return depths_0;
}

void taakit_Resources_x24init_0(texture2d<float, access::sample> velocity_1, texture2d<float, access::sample> reactive_1, texture2d<float, access::sample> historyColor_1, texture2d<float, access::sample> historyMoments_1, packed_float4 device* previousRateMap_1, sampler linearSampler_1, texture2d<float, access::sample> thread* _S98, texture2d<float, access::sample> thread* _S99, texture2d<float, access::sample> thread* _S100, texture2d<float, access::sample> thread* _S101, packed_float4 device* thread* _S102, sampler thread* _S103)
{
    *_S98 = velocity_1;
    *_S99 = reactive_1;
    *_S100 = historyColor_1;
    *_S101 = historyMoments_1;
    *_S102 = previousRateMap_1;
    *_S103 = linearSampler_1;
    return;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
struct taakit_Footprint_0
{
    int2 texel_0;
    float2 screen_0;
    float2 size_0;
    int2 centre_2;
    float2 offset_2;
};

taakit_Footprint_0 taakit_Footprint_x24init_0(int2 texel_1, float2 screen_1, float2 size_1, int2 centre_3, float2 offset_3)
{
    thread taakit_Footprint_0 _S104;
    (&_S104)->texel_0 = texel_1;
    (&_S104)->screen_0 = screen_1;
    (&_S104)->size_0 = size_1;
    (&_S104)->centre_2 = centre_3;
    (&_S104)->offset_2 = offset_3;
    return _S104;
}

struct taakit_Mapped_0
{
    float2 position_0;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_1, float4 y_2, float2 position_1)
{
    float2 cell_0 = clamp(position_1 * float2(x_1.x, y_2.x), float2(0.0f) , float2(x_1.y, y_2.y));
    float4 _S105 = float4(*(table_0+uint(floor(cell_0.x) + x_1.z))) ;
    float4 _S106 = float4(*(table_0+uint(floor(cell_0.y) + y_2.z))) ;
    float2 beyond_0 = position_1 - float2(_S105.x, _S106.x);
    thread taakit_Mapped_0 mapped_0;
    float _S107;
    if((beyond_0.x) < 0.0f)
    {
        _S107 = _S105.z;
    }
    else
    {
        _S107 = _S105.w;
    }
    float _S108;
    if((beyond_0.y) < 0.0f)
    {
        _S108 = _S106.z;
    }
    else
    {
        _S108 = _S106.w;
    }
    float2 _S109 = float2(_S107, _S108);
    (&mapped_0)->slope_0 = _S109;
    (&mapped_0)->position_0 = float2(_S105.y, _S106.y) + beyond_0 * _S109;
    return mapped_0;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_2, float4 y_3, float2 position_2)
{
    float2 cell_1 = clamp(position_2 * float2(x_2.x, y_3.x), float2(0.0f) , float2(x_2.y, y_3.y));
    float4 _S110 = float4(*(table_1+uint(floor(cell_1.x) + x_2.z))) ;
    float4 _S111 = float4(*(table_1+uint(floor(cell_1.y) + y_3.z))) ;
    float2 beyond_1 = position_2 - float2(_S110.x, _S111.x);
    thread taakit_Mapped_0 mapped_1;
    float _S112;
    if((beyond_1.x) < 0.0f)
    {
        _S112 = _S110.z;
    }
    else
    {
        _S112 = _S110.w;
    }
    float _S113;
    if((beyond_1.y) < 0.0f)
    {
        _S113 = _S111.z;
    }
    else
    {
        _S113 = _S111.w;
    }
    float2 _S114 = float2(_S112, _S113);
    (&mapped_1)->slope_0 = _S114;
    (&mapped_1)->position_0 = float2(_S110.y, _S111.y) + beyond_1 * _S114;
    return mapped_1;
}

taakit_Footprint_0 taakit_locate_0(uint _S115, packed_float4 device* _S116, int2 _S117, KernelContext_0 thread* kernelContext_5)
{
    float2 _S118 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_0 = taakit_Footprint_x24init_0(_S117, float2(_S117) + _S118, float2(1.0f) , _S117 + kernelContext_5->constants_0->jitterWhole_0, kernelContext_5->constants_0->jitterRest_0);
    if(!taakit_has_0(_S115, 3U))
    {
        return footprint_0;
    }
    float2 _S119 = kernelContext_5->constants_0->jitter_0;
    float2 _S120 = (&footprint_0)->screen_0 * kernelContext_5->constants_0->inputPerOutput_0 + kernelContext_5->constants_0->jitter_0;
    float2 position_3;
    if(taakit_has_0(_S115, 2U))
    {
        taakit_Mapped_0 _S121 = taakit_mapThrough_1(_S116, kernelContext_5->constants_0->toScreenX_0, kernelContext_5->constants_0->toScreenY_0, (&footprint_0)->screen_0);
        (&footprint_0)->screen_0 = _S121.position_0;
        (&footprint_0)->size_0 = _S121.slope_0;
        position_3 = taakit_mapThrough_1(_S116, kernelContext_5->constants_0->toPhysicalX_0, kernelContext_5->constants_0->toPhys)msl" R"msl(icalY_0, _S121.position_0 + _S119).position_0;
    }
    else
    {
        position_3 = _S120;
    }
    float2 whole_0 = floor(position_3 + float2(0.00390625f) );
    (&footprint_0)->centre_2 = int2(whole_0);
    (&footprint_0)->offset_2 = position_3 - whole_0 - _S118;
    return footprint_0;
}

taakit_Footprint_0 locateInGroup_0(int2 corner_0, int2 local_0, KernelContext_0 thread* kernelContext_6)
{
    if(!taakit_has_0(features_1, 2U))
    {
        taakit_Footprint_0 _S122 = taakit_locate_0(features_1, kernelContext_6->rateMap_0, corner_0 + local_0, kernelContext_6);
        return _S122;
    }
    return taakit_Footprint_x24init_0(corner_0 + local_0, float2((*kernelContext_6->axes_0)[local_0.x].x, (*kernelContext_6->axes_0)[int(16) + local_0.y].x), float2((*kernelContext_6->axes_0)[local_0.x].y, (*kernelContext_6->axes_0)[int(16) + local_0.y].y), (as_type<int2>((float2((*kernelContext_6->axes_0)[local_0.x].z, (*kernelContext_6->axes_0)[int(16) + local_0.y].z)))), float2((*kernelContext_6->axes_0)[local_0.x].w, (*kernelContext_6->axes_0)[int(16) + local_0.y].w));
}

taakit_Tuning_0 taakit_tuningFor_0(bool quality_0)
{
    thread taakit_Tuning_0 tuning_4;
    (&tuning_4)->corners_0 = quality_0;
    float _S123;
    if(quality_0)
    {
        _S123 = 0.47400000691413879f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->windowWidth_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.72000002861022949f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->windowGrowth_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.4699999988079071f;
    }
    else
    {
        _S123 = 0.15000000596046448f;
    }
    (&tuning_4)->interpolationSlope_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.77999997138977051f;
    }
    else
    {
        _S123 = 1.0f;
    }
    (&tuning_4)->interpolationCurve_0 = _S123;
    if(quality_0)
    {
        _S123 = 2.84999990463256836f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->boxEdge_0 = _S123;
    if(quality_0)
    {
        _S123 = 8.60000038146972656f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->youth_0 = _S123;
    if(quality_0)
    {
        _S123 = -0.20999999344348907f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->softness_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.10000000149011612f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->softnessOfYouth_0 = _S123;
    if(quality_0)
    {
        _S123 = 1.5f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->softnessOfAliasing_0 = _S123;
    if(quality_0)
    {
        _S123 = -0.60000002384185791f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->softnessOfBlur_0 = _S123;
    if(quality_0)
    {
        _S123 = 9.5f;
    }
    else
    {
        _S123 = 10.0f;
    }
    (&tuning_4)->upscaleFocus_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.2800000011920929f;
    }
    else
    {
        _S123 = 0.33000001311302185f;
    }
    (&tuning_4)->cubicLobe_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.36000001430511475f;
    }
    else
    {
        _S123 = 0.60000002384185791f;
    }
    (&tuning_4)->cubicOuterSkew_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.27000001072883606f;
    }
    else
    {
        _S123 = 0.60000002384185791f;
    }
    (&tuning_4)->cubicInnerSkew_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.10700000077486038f;
    }
    else
    {
        _S123 = 0.5f;
    }
    (&tuning_4)->blurError_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.73500001430511475f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->deepBlurError_0 = _S123;
    if(quality_0)
    {
        _S123 = 32.0f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->aliasingPatience_0 = _S123;
    if(quality_0)
    {
        _S123 = 25.0f;
    }
    else
    {
        _S123 = 5.0f;
    }
    (&tuning_4)->upscalePatience_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.03299999982118607f;
    }
    else
    {
        _S123 = 0.03400000184774399f;
    }
    (&tuning_4)->speedError_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.03599999845027924f;
    }
    else
    {
        _S123 = 0.40000000596046448f;
    }
    (&tuning_4)->mostSpeedError_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.04699999839067459f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->slipError_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.20000000298023224f;
    }
    else
    {
        _S123 = 0.5f;
    }
    (&tuning_4)->changeError_0 = _S123;
    if(quality_0)
    {
        _S123 = 90.0f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->movingScale_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.87199997901916504f;
    }
    else
    {
        _S123 = 0.98000001907348633f;
    }
    (&tuning_4)->spreadDecay_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.64999997615814209f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->spreadDecayOfBlur_0 = _S123;
    if(quality_0)
    {
        _S123 = 5.0f;
    }
    else
    {
        _S123 = 200.0f;
    }
    (&tuning_4)->ageOfMotion_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.44999998807907104f;
    }
    else
    {
        _S123 = 0.62000000476837158f;
    }
    (&tuning_4)->seenShare_0 = _S123;
    if(quality_0)
    {
        _S123 = 1.0f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->driftHold_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.00650000013411045f;
    }
    else
    {
        _S123 = 0.0020000000949949f;
    }
    (&tuning_4)->noiseFloor_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.0430000014603138f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->noiseOfTone_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.02999999932944775f;
    }
    else
    {
        _S123 = 0.07999999821186066f;
    }
    (&tuning_4)->noiseOfSpread_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.20000000298023224f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->noiseOfMotion_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.10000000149011612f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->noiseOfBlinking_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.00999999977648258f;
    }
    else
    {
        _S123 = 0.34999999403953552f;
    }
    (&tuning_4)->noiseOfMemory_0 = _S123;
    if(quality_0)
    {
        _S123 = 4.55999994277954102f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->noiseOfFlicker_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.40999999642372131f;
    }
    else
    {
        _S123 = 0.5f;
    }
    (&tuning_4)->noiseOfUpscale_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.69999998807907104f;
    }
    else
    {
        _S123 = 0.44999998807907104f;
    }
    (&tuning_4)->changeMargin_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.20000000298023224f;
    }
    else
    {
        _S123 = 1.0f;
    }
    (&tuning_4)->halfChange_0 = _S123;
    if(quality_0)
    {
        _S123 = 1.0f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->relight_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.80000001192092896f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->toneCatchUp_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.05999999865889549f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->flickerRise_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.02800000086426735f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->flickerRiseInMotion_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.15000000596046448f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->flickerFall_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.40000000596046448f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->flickerLimit_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.55000001192092896f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->motionDoubt_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.13699999451637268f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->creaseFlicker_0 = _S123;
    if(quality_0)
    {
        _S123 = 29.0f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->creaseScale_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.05000000074505806f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->repeatTolerance_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.5f;
    }
    else
    {
        _S123 = 1.0f;
    }
    (&tuning_4)->chromaWeight_0 = _S123;
    if(quality_0)
    {
        _S123 = 3.09999990463256836f;
    }
    else
    {
        _S123 = 1.70000004768371582f;
    }
    (&tuning_4)->clipRadius_0 = _S123;
    if(quality_0)
    {
        _S123 = 2.09999990463256836f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->clipOfAnimation_0 = _S123;
    if(quality_0)
    {
        _S123 = 0.20000000298023224f;
    }
    else
    {
        _S123 = 0.0f;
    }
    (&tuning_4)->clipOfMotion_0 = _S123;
    return tuning_4;
}

uint taakit_largestBits_0(float3 c_1)
{
    return max((as_type<uint>((c_1.x))), max((as_type<uint>((c_1.y))), (as_type<uint>((c_1.z)))));
}

float taakit_sanitize_0(float value_0, float limit_0)
{
    uint bits_0 = (as_type<uint>((value_0)));
    uint _S124;
    if(bits_0 > 2139095040U)
    {
        _S124 = 0U;
    }
    else
    {
        _S124 = min(bits_0, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S124)));
}

float taakit_largest_0(float3 c_2)
{
    return max(c_2.x, max(c_2.y, c_2.z));
}

float3 taakit_compressAny_0(float3 c_3)
{
    float3 low_4 = min(c_3, float3(8.0f) );
    float3 _S125 = float3(1.0f) ;
    float3 _S126 = _S125 + low_4;
    return low_4 / _S126 + log((_S125 + c_3) / _S126) / float3(9.0f) ;
}

float4 taakit_compress_0(float4 color_3, float white_1, bool toneMapped_0)
{
    float3 _S127 = color_3.xyz;
    float3 _S128;
    if(toneMapped_0)
    {
        _S128 = float3(white_1) ;
    }
    else
    {
        _S128 = float3(white_1)  + _S127;
    }
    float4 _S129 = float4(_S127 / _S128, 0.0f);
    bool _S130;
    if((taakit_largestBits_0(_S127)) > (as_type<uint>((8.0f * white_1))))
    {
        _S130 = true;
    }
    else
    {
        _S130 = (as_type<uint>((color_3.w))) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S130)
    {
        float limit_1;
        if(toneMapped_0)
        {
            limit_1 = min(65504.0f * white_1, 65504.0f);
        }
        else
        {
            limit_1 = 65504.0f;
        }
        float3 c_4 = float3(taakit_sanitize_0(color_3.x, limit_1), taakit_sanitize_0(color_3.y, limit_1), taakit_sanitize_0(color_3.z, limit_1)) / float3(white_1) ;
        float _S131 = color_3.w;
        float alpha_0;
        if(((as_type<uint>((_S131))) & 2147483647U) > 2139095040U)
        {
            alpha_0 = 1.0f;
        }
        else
        {
            alpha_0 = taakit_sanitize_0(_S131, 1.0f);
        }
        float _S132 = max(alpha_0, clamp(taakit_largest_0(c_4) / 64.0f, 9.99999971718068537e-10f, 1.0f));
        if(toneMapped_0)
        {
            _S128 = c_4;
        }
        else
        {
            float3 _S133 = float3(_S132) ;
            _S128 = _S133 * taakit_compressAny_0(c_4 / _S133);
        }
        compressed_0 = float4(_S128, 1.0f - alpha_0);
    }
    else
    {
        compressed_0 = _S129;
    }
    return compressed_0;
}

Tile_0 Tile_x24init_0(int start_1, int stride_1)
{
    thread Tile_0 _S134;
    (&_S134)->start_0 = start_1;
    (&_S134)->stride_0 = stride_1;
    return _S134;
}

void resources_0(texture2d<float, access::sample> thread* _S135, texture2d<float, access::sample> thread* _S136, texture2d<float, access::sample> thread* _S137, texture2d<float, access::sample> thread* _S138, packed_float4 device* thread* _S139, sampler thread* _S140, KernelContext_0 thread* kernelContext_7)
{
    thread texture2d<float, access::sample> _S141;
    thread texture2d<float, access::sample> _S142;
    thread texture2d<float, access::sample> _S143;
    thread texture2d<float, access::sample> _S144;
    thread packed_float4 device* _S145;
    thread sampler _S146;
    taakit_Resources_x24init_0(kernelContext_7->velocity_0, kernelContext_7->reactive_0, kernelContext_7->historyColor_0, kernelContext_7->historyMoments_0, kernelContext_7->previousRateMap_0, kernelContext_7->linearSampler_0, &_S141, &_S142, &_S143, &_S144, &_S145, &_S146);
    *_S135 = _S141;
    *_S136 = _S142;
    *_S137 = _S143;
    *_S138 = _S144;
    *_S139 = _S145;
    *_S140 = _S146;
    return;
}

struct taakit_Resampled_0
{
    float4 cubic_0;
    float4 bilinear_0;
    float4 moments_0;
    float blur_0;
};

taakit_Resampled_0 taakit_Resampled_x24init_0(float4 cubic_1, float4 bilinear_1, float4 moments_1, float blur_1)
{
    thread taakit_Resampled_0 _S147;
    (&_S147)->cubic_0 = cubic_1;
    (&_S147)->bilinear_0 = bilinear_1;
    (&_S147)->moments_0 = moments_1;
    (&_S147)->blur_0 = blur_1;
    return _S147;
}

struct taakit_Recalled_0
{
    taakit_Resampled_0 history_0;
    float keep_0;
    float2 motion_0;
    float speedSquared_0;
    float slipSquared_0;
    uint surface_0;
    uint parallax_0;
    bool still_0;
    bool receded_0;
};

taakit_Recalled_0 taakit_Recalled_x24init_0(const taakit_Resampled_0 thread* history_1, float keep_1, float2 motion_1, float speedSquared_1, float slipSquared_1, uint surface_1, uint parallax_1, bool still_1, bool receded_1)
{
    thread taakit_Recalled_0 _S148;
    (&_S148)->history_0 = *history_1;
    (&_S148)->keep_0 = keep_1;
    (&_S148)->motion_0 = motion_1;
    (&_S148)->speedSquared_0 = speedSquared_1;
    (&_S148)->slipSquared_0 = slipSquared_1;
    (&_S148)->surface_0 = surface_1;
    (&_S148)->parallax_0 = parallax_1;
    (&_S148)->still_0 = still_1;
    (&_S148)->receded_0 = receded_1;
    return _S148;
}

float taakit_nearnessOf_0(uint depthKey_2)
{
    return (as_type<float>((depthKey_2 & 4294965248U)));
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S149;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S149 = float2(1.0e+06f) ;
    }
    else
    {
        _S149 = motion_2;
    }
    return _S149;
}

int2 taakit_placeOf_0(uint depthKey_3)
{
    return int2(int(depthKey_3 & 63U), int((depthKey_3 >> 6U) & 31U));
}

bool taakit_isFinite_0(float value_1)
{
    return ((as_type<uint>((value_1))) & 2139095040U) != 2139095040U;
}

uint taakit_lowBitsOf_0(float value_2)
{
    return (as_type<uint>((value_2 + 1.2582912e+07f)));
}

struct taakit_Moments_0
{
    float evidence_0;
    float spread_0;
    float tone_0;
    float flicker_0;
    float age_0;
};

taakit_Moments_0 taakit_Moments_x24init_0(float evidence_1, float spread_1, float tone_1, float flicker_1, float age_1)
{
    thread taakit_Moments_0 _S150;
    (&_S150)->evidence_0 = evidence_1;
    (&_S150)->spread_0 = spread_1;
    (&_S150)->tone_0 = tone_1;
    (&_S150)->flicker_0 = flicker_1;
    (&_S150)->age_0 = age_1;
    return _S150;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_0, bool withFlicker_0)
{
    float4 squares_0 = stored_0 * stored_0;
    float _S151 = squares_0.x * 128.0f;
    float _S152 = 2.0f * squares_0.y;
    float _S153 = squares_0.z;
    float _S154;
    if(withFlicker_0)
    {
        _S154 = squares_0.w;
    }
    else
    {
        _S154 = 0.0f;
    }
    return taakit_Moments_x24init_0(_S151, _S152, _S153, _S154, stored_0.w * 255.0f);
}

float3 taakit_expandAny_0(float3 c_5)
{
    float3 low_5 = min(c_5, float3(0.8888888955116272f) );
    float3 _S155 = float3(1.0f) ;
    return (low_5 + exp((c_5 - low_5) * float3(9.0f) ) - _S155) / (_S155 - low_5);
}

float4 taakit_expand_0(float4 compressed_1, float white_2, bool toneMapped_1)
{
    float3 c_6 = compress)msl" R"msl(ed_1.xyz;
    float3 c_7;
    if(toneMapped_1)
    {
        c_7 = c_6 * float3(white_2) ;
    }
    else
    {
        c_7 = c_6 * float3(white_2)  / (float3(1.0f)  - c_6);
    }
    float4 _S156 = float4(c_7, 1.0f);
    float peak_0 = (as_type<float>((taakit_largestBits_0(c_6))));
    bool _S157;
    if(peak_0 > 0.8888888955116272f)
    {
        _S157 = true;
    }
    else
    {
        _S157 = (compressed_1.w) != 0.0f;
    }
    if(_S157)
    {
        _S157 = true;
    }
    else
    {
        _S157 = white_2 > 4094.0f;
    }
    float4 color_4;
    if(_S157)
    {
        float alpha_1 = saturate(1.0f - compressed_1.w);
        float _S158 = max(alpha_1, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_1)
        {
            float3 _S159 = float3(_S158) ;
            c_7 = _S159 * taakit_expandAny_0(c_6 / _S159);
        }
        else
        {
            c_7 = c_6;
        }
        float3 _S160 = min(c_7 * float3(white_2) , float3(65504.0f) );
        float _S161;
        if(alpha_1 < 0.001953125f)
        {
            _S161 = 0.0f;
        }
        else
        {
            _S161 = alpha_1;
        }
        color_4 = float4(_S160, _S161);
    }
    else
    {
        color_4 = _S156;
    }
    return color_4;
}

void taakit_changeExposure_0(taakit_Resampled_0 thread* history_2, taakit_Moments_0 thread* moments_2, float factor_0, bool toneMapped_2)
{
    float4 old_0 = float4(max(history_2->cubic_0.xyz, float3(0.0f) ), saturate(history_2->cubic_0.w));
    float4 _S162 = taakit_compress_0(taakit_expand_0(old_0, 1.0f, toneMapped_2), 1.0f / factor_0, toneMapped_2);
    history_2->cubic_0 = _S162;
    history_2->bilinear_0 = _S162;
    float _S163 = old_0.w;
    float _S164 = max(2.0f * (moments_2->tone_0 - 0.75f * _S163), 0.0f);
    float bend_0;
    if(toneMapped_2)
    {
        bend_0 = 1.0f;
    }
    else
    {
        bend_0 = 1.0f / (1.0f + min(_S164, 0.8888888955116272f) * (factor_0 - 1.0f));
    }
    float _S165 = factor_0 * bend_0;
    moments_2->tone_0 = moments_2->tone_0 + 0.5f * _S164 * (_S165 - 1.0f);
    float slope_1 = mix(_S165 * bend_0, 1.0f, _S163);
    moments_2->spread_0 = moments_2->spread_0 * slope_1;
    moments_2->flicker_0 = moments_2->flicker_0 * slope_1;
    return;
}

float taakit_toneOf_0(float4 c_8)
{
    return saturate(dot(c_8, float4(0.1875f, 0.25f, 0.0625f, 0.75f)));
}

struct taakit_Situation_0
{
    float moving_0;
    float animated_0;
    float crease_2;
};

taakit_Situation_0 taakit_Situation_x24init_0(float moving_1, float animated_1, float crease_3)
{
    thread taakit_Situation_0 _S166;
    (&_S166)->moving_0 = moving_1;
    (&_S166)->animated_0 = animated_1;
    (&_S166)->crease_2 = crease_3;
    return _S166;
}

float taakit_surpriseAt_0(const taakit_Tuning_0 thread* tuning_5, const taakit_Moments_0 thread* moments_3, const taakit_Situation_0 thread* situation_0, float step_0, float remembered_0, float blinking_0, float upscale_1)
{
    float ratio_0 = step_0 / ((tuning_5->noiseFloor_0 + tuning_5->noiseOfTone_0 * sqrt(moments_3->tone_0) + (tuning_5->noiseOfSpread_0 + situation_0->moving_0 * (tuning_5->noiseOfMotion_0 + tuning_5->noiseOfBlinking_0 * blinking_0)) * moments_3->spread_0 + tuning_5->noiseOfMemory_0 * remembered_0 + tuning_5->noiseOfFlicker_0 * moments_3->flicker_0) * (1.0f + tuning_5->noiseOfUpscale_0 * upscale_1));
    return max(ratio_0 * ratio_0 - tuning_5->changeMargin_0, 0.0f);
}

float taakit_freshEvidence_0(const taakit_Tuning_0 thread* tuning_6, float2 offset_4, float upscale_2)
{
    return exp2(tuning_6->upscaleFocus_0 * upscale_2 * (0.1666666716337204f - dot(offset_4, offset_4)));
}

float4 taakit_reconstruct_0(const taakit_Tuning_0 thread* tuning_7, const taakit_Colors_0 thread* colors_0, float evidence_2, float blur_2, float aliasing_0)
{
    float _S167 = tuning_7->youth_0;
    if((tuning_7->youth_0) == 0.0f)
    {
        return colors_0->interpolated_0;
    }
    float young_0 = _S167 / (_S167 + evidence_2 * evidence_2);
    return clamp(mix(mix(colors_0->boxed_0, colors_0->interpolated_0, float4(young_0) ), colors_0->mean_0, float4((tuning_7->softness_0 + tuning_7->softnessOfYouth_0 * young_0 + tuning_7->softnessOfAliasing_0 * aliasing_0 + tuning_7->softnessOfBlur_0 * blur_2)) ), colors_0->low_0, colors_0->high_0);
}

float taakit_learnFlicker_0(const taakit_Tuning_0 thread* tuning_8, const taakit_Moments_0 thread* moments_4, const taakit_Situation_0 thread* situation_1, float step_1)
{
    float _S168 = max(situation_1->animated_0, tuning_8->motionDoubt_0 * situation_1->moving_0);
    float seen_0 = min(abs(step_1), tuning_8->flickerLimit_0 * moments_4->spread_0) * (1.0f - _S168);
    float rise_0 = mix(tuning_8->flickerRise_0, tuning_8->flickerRiseInMotion_0, situation_1->moving_0);
    float _S169 = moments_4->flicker_0;
    float _S170;
    if(seen_0 > (moments_4->flicker_0))
    {
        _S170 = rise_0;
    }
    else
    {
        _S170 = mix(tuning_8->flickerFall_0, 1.0f, _S168);
    }
    return mix(_S169, seen_0, _S170);
}

float4 taakit_roundToHalf_0(float4 value_3, uint ditherBits_1)
{
    return (as_type<float4>((((as_type<uint4>((value_3))) + uint4(ditherBits_1) ) & (uint4(4294959104U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_5, bool withFlicker_1, float dither_1)
{
    float3 _S171 = sqrt(float3(moments_5->evidence_0 / 128.0f, 0.5f * moments_5->spread_0, moments_5->tone_0)) + float3(dither_1) ;
    float _S172;
    if(withFlicker_1)
    {
        _S172 = sqrt(moments_5->flicker_0) + dither_1;
    }
    else
    {
        _S172 = moments_5->age_0 / 255.0f;
    }
    return float4(_S171, _S172);
}

uint taakit_packSurface_0(float level_0, float age_2, uint rest_0)
{
    return (((taakit_lowBitsOf_0(level_0)) << 21U) | (((taakit_lowBitsOf_0(min(age_2, 63.0f))) & 63U) << 15U)) | rest_0;
}

bool inOutput_0(int2 texel_2, KernelContext_0 thread* kernelContext_8)
{
    bool _S173;
    if((texel_2.x) < (kernelContext_8->constants_0->outputSize_0.x))
    {
        _S173 = (texel_2.y) < (kernelContext_8->constants_0->outputSize_0.y);
    }
    else
    {
        _S173 = false;
    }
    return _S173;
}

taakit_Footprint_0 taakit_locate_1(uint _S174, packed_float4 device* _S175, int2 _S176, KernelContext_0 thread* kernelContext_9)
{
    float2 _S177 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(_S176, float2(_S176) + _S177, float2(1.0f) , _S176 + kernelContext_9->constants_0->jitterWhole_0, kernelContext_9->constants_0->jitterRest_0);
    if(!taakit_has_0(_S174, 3U))
    {
        return footprint_1;
    }
    float2 _S178 = kernelContext_9->constants_0->jitter_0;
    float2 _S179 = (&footprint_1)->screen_0 * kernelContext_9->constants_0->inputPerOutput_0 + kernelContext_9->constants_0->jitter_0;
    float2 position_4;
    if(taakit_has_0(_S174, 2U))
    {
        taakit_Mapped_0 _S180 = taakit_mapThrough_1(_S175, kernelContext_9->constants_0->toScreenX_0, kernelContext_9->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S180.position_0;
        (&footprint_1)->size_0 = _S180.slope_0;
        position_4 = taakit_mapThrough_1(_S175, kernelContext_9->constants_0->toPhysicalX_0, kernelContext_9->constants_0->toPhysicalY_0, _S180.position_0 + _S178).position_0;
    }
    else
    {
        position_4 = _S179;
    }
    float2 whole_1 = floor(position_4 + float2(0.00390625f) );
    (&footprint_1)->centre_2 = int2(whole_1);
    (&footprint_1)->offset_2 = position_4 - whole_1 - _S177;
    return footprint_1;
}

int2 taakit_clampToInput_0(int2 _S181, KernelContext_0 thread* kernelContext_10)
{
    return clamp(_S181, int2(int(0)) , kernelContext_10->constants_0->lastInput_0);
}

uint taakit_toNearnessBits_0(float _S182, KernelContext_0 thread* kernelContext_11)
{
    uint bits_1 = (as_type<uint>((_S182 * kernelContext_11->constants_0->depthToNearness_0.x + kernelContext_11->constants_0->depthToNearness_0.y)));
    uint _S183;
    if(bits_1 > (as_type<uint>((1.0f))))
    {
        _S183 = 0U;
    }
    else
    {
        _S183 = bits_1;
    }
    return _S183;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S184, const taakit_Tuning_0 thread* _S185, int2 _S186, float4 _S187, float _S188, KernelContext_0 thread* kernelContext_12)
{
    thread taakit_Texel_0 made_0;
    float4 _S189 = taakit_compress_0(_S187, kernelContext_12->constants_0->white_0, taakit_has_0(_S184, 32U));
    (&made_0)->color_1 = _S189;
    uint _S190 = taakit_toNearnessBits_0(_S188, kernelContext_12);
    (&made_0)->depthKey_0 = (_S190 & 4294965248U) | uint(_S186.x + int(64) * _S186.y);
    (&made_0)->energy_0 = taakit_energy_0(_S189, _S185->chromaWeight_0);
    return made_0;
}

struct taakit_Resolved_0
{
    float4 output_1;
    float4 color_5;
    float4 moments_6;
    uint surface_2;
    float depth_1;
};

float4 taakit_pointAt_0(float2 _S191, float _S192, KernelContext_0 thread* kernelContext_13)
{
    float _S193;
    if(_S192 == 0.0f)
    {
        _S193 = dot(kernelContext_13->constants_0->nearnessOfInfinity_0.xyw, float3(_S191, 1.0f));
    }
    else
    {
        _S193 = _S192;
    }
    return float4(_S191, _S193, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S194, float _S195, KernelContext_0 thread* kernelContext_14)
{
    float4 _S196 = taakit_pointAt_0(_S194, _S195, kernelContext_14);
    float change_0 = dot(kernelContext_14->constants_0->motionW_0, _S196);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_14->constants_0->motionX_0, _S196), dot(kernelContext_14->constants_0->motionY_0, _S196)) - _S194 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

float2 taakit_findMotion_0(uint _S197, texture2d<float, access::sample> _S198, float2 _S199, int2 _S200, uint _S201, KernelContext_0 thread* kernelContext_15)
{
    float nearness_0 = taakit_nearnessOf_0(_S201);
    float2 _S202 = taakit_cameraMotion_0(_S199, nearness_0, kernelContext_15);
    if(!taakit_has_0(_S197, 4U))
    {
        return taakit_tame_0(_S202);
    }
    int2 _S203 = taakit_clampToInput_0(_S200 + taakit_placeOf_0(_S201), kernelContext_15);
    int3 _S204 = int3(_S203 + kernelContext_15->constants_0->velocityOrigin_0, int(0));
    float2 stored_1 = ((_S198).read(vec<uint,2>(((_S204)).xy), uint(((_S204)).z)).xy);
    float2 _S205 = stored_1 * kernelContext_15->constants_0->velocityScale_0;
    float2 written_0 = _S205 + kernelContext_15->constants_0->velocityBias_0;
    if(!taakit_has_0(_S197, 8U))
    {
        return taakit_tame_0(written_0);
    }
    uint _S206 = kernelContext_15->constants_0->velocityCoverage_0;
    if((kernelContext_15->constants_0->velocityCoverage_0) == 3U)
    {
        return taakit_tame_0(_S202 + _S205);
    }
    float _S207 = stored_1.x;
    bool sentinel_0;
    if(taakit_isFinite_0(_S207))
    {
        sentinel_0 = (abs(_S207 / kernelContext_15->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    if(_S206 == 1U)
    {
        sentinel_0 = nearness_0 == 0.0f;
    }
    float2 _S208;
    if(sentinel_0)
    {
        _S208 = _S202;
    }
    else
    {
        _S208 = written_0;
    }
    return taakit_tame_0(_S208);
}

struct taakit_Source_0
{
    float2 position_5;
    float density_0;
    bool inside_0;
};

taakit_Source_0 taakit_locateInHistory_0(uint _S209, packed_float4 device* _S210, const taakit_Footprint_0 thread* _S211, float2 _S212, KernelContext_0 thread* kernelContext_16)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_5 = _S211->screen_0 + _S212;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S209, 2U))
    {
        taakit_Mapped_0 _S213 = taakit_mapThrough_0(_S210, kernelContext_16->constants_0->toPreviousPhysicalX_0, kernelContext_16->constants_0->toPreviousPhysicalY_0, (&source_0)->position_5 * kernelContext_16->constants_0->screenToPreviousScreen_0);
        float2 ratio_1 = _S213.slope_0 * kernelContext_16->constants_0->screenToPreviousScreen_0 * _S211->size_0;
        (&source_0)->position_5 = _S213.position_0;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_1.x, ratio_1.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_5))) < (as_type<uint2>((kernelContext_16->constants_0->previousSize_0))));
    return source_0;
}

taakit_Resampled_0 taakit_resample_0(const taakit_Tuning_0 thread* _S214, texture2d<float, access::sample> _S215, texture2d<float, access::sample> _S216, sampler _S217, float2 _S218, KernelContext_0 thread* kernelContext_17)
{
    float2 _S219 = float2(0.5f) ;
    float2 _S220 = float2(0.0f) ;
    float2 inside_1 = clamp(_S218 - _S219, _S220, kernelContext_17->constants_0->lastHistory_0);
    float2 whole_2 = floor(inside_1);
    float2 f_0 = inside_1 - whole_2;
    float2 blur_3 = f_0 - f_0 * f_0;
    float2 skew_0 = blur_3 * (f_0 - _S219);
    float2 centre_4 = (inside_1 + float2(_S214->cubicInnerSkew_0)  * skew_0) * kernelContext_17->constants_0->historyTexel_0 + kernelContext_17->constants_0->historyCorner_0;
    float2 before_0 = max(whole_2 - float2(1.0f) , _S220) * kernelContext_17->constants_0->historyTexel_0 + kernelContext_17->constants_0->historyCorner_0;
    float2 after_0 = min(whole_2 + float2(2.0f) , kernelContext_17->constants_0->lastHistory_0) * kernelContext_17->constants_0->historyTexel_0 + kernelContext_17->constants_0->historyCorner_0;
    float2 lobe_0 = float2(_S214->cubicLobe_0)  * blur_3;
    float2 _S221 = float2(_S214->cubicOuterSkew_0)  * skew_0;
    float2 beforeLobe_0 = lobe_0 - _S221;
    float2 afterLobe_0 = lobe_0 + _S221;
    float4 inner_0 = ((_S215).sample((_S217), (centre_4), level((0.0f))));
    thread taakit_Resampled_0 sampled_0;
    (&sampled_0)->bilinear_0 = inner_0;
    (&sampled_0)->moments_0 = ((_S216).sample((_S217), (centre_4), level((0.0f))));
    (&sampled_0)->blur_0 = blur_3.x + blur_3.y;
    float _S222 = centre_4.y;
    float _S223 = centre_4.x;
    (&sampled_0)->cubic_0 = float4((1.0f + 2.0f * (lobe_0.x + lobe_0.y)))  * inner_0 - float4(beforeLobe_0.x)  * ((_S215).sample((_S217), (float2(before_0.x, _S222)), level((0.0f)))) - float4(afterLobe_0.x)  * ((_S215).sample((_S217), (float2(after_0.x, _S222)), level((0.0f)))) - float4(beforeLobe_0.y)  * ((_S215).sample((_S217), (float2(_S223, before_0.y)), level((0.0f)))) - float4(afterLobe_0.y)  * ((_S215).sample((_S217), (float2(_S223, after_0.y)), level((0.0f))));
    return sampled_0;
}

taakit_Recalled_0 taakit_recall_0(uint _S224, const taakit_Tuning_0 thread* _S225, texture2d<float, access::sample> _S226, texture2d<float, access::sample> _S227, texture2d<float, access::sample> _S228, texture2d<float, access::sample> _S229, packed_float4 device* _S230, sampler _S231, const taakit_Footprint_0 thread* _S232, const taakit_Depths_0 thread* _S233, int2 _S234, KernelContext_0 thread* kernelContext_18)
{
    float4 _S235 = float4(0.0f) ;
    float2 _S236 = float2(0.0f) ;
    thread taakit_Resampled_0 _S237 = taakit_Resampled_x24init_0(_S235, _S235, _S235, 0.0f);
    taakit_Recalled_0 _S238 = taakit_Recalled_x24init_0(&_S237, 0.0f, _S236, 0.0f, 0.0f, 0U, 0U, false, false);
    thread taakit_Recalled_0 recalled_0 = _S238;
    float2 _S239 = taakit_findMotion_0(_S224, _S226, _S232->screen_0, _S234, _S233->nearest_0, kernelContext_18);
    (&recalled_0)->motion_0 = _S239;
    float2 speed_0 = _S239 / _S232->size_0;
    (&recalled_0)->speedSquared_0 = dot(speed_0, speed_0);
    taakit_Source_0 _S240 = taakit_locateInHistory_0(_S224, _S230, _S232, _S239, kernelContext_18);
    taakit_Resampled_0 _S241 = taakit_resample_0(_S225, _S228, _S229, _S231, _S240.position_5, kernelContext_18);
    (&recalled_0)->history_0 = _S241;
    bool _S242;
    if(_S240.inside_0)
    {
        _S242 = taakit_isFinite_0(dot((&(&recalled_0)->history_0)->cubic_0, float4(1.0f) ));
    }
    else
    {
        _S242 = false;
    }
    float _S243;
    if(_S242)
    )msl" R"msl({
        _S243 = _S240.density_0;
    }
    else
    {
        _S243 = 0.0f;
    }
    (&recalled_0)->keep_0 = _S243;
    if(taakit_has_0(_S224, 16U))
    {
        int2 _S244 = taakit_clampToInput_0(_S232->centre_2, kernelContext_18);
        int3 _S245 = int3(_S244 + kernelContext_18->constants_0->reactiveOrigin_0, int(0));
        float reactive_2 = taakit_sanitize_0(((_S227).read(vec<uint,2>(((_S245)).xy), uint(((_S245)).z)).x), 1.0f);
        (&recalled_0)->keep_0 = (&recalled_0)->keep_0 * (1.0f - reactive_2 * reactive_2);
    }
    return recalled_0;
}

float taakit_holdSpread_0(const taakit_Tuning_0 thread* _S246, taakit_Moments_0 thread* _S247, const taakit_Situation_0 thread* _S248, float _S249, float _S250, KernelContext_0 thread* kernelContext_19)
{
    bool missed_0 = _S249 < (_S246->seenShare_0 * _S250);
    bool _S251;
    if(missed_0)
    {
        _S251 = true;
    }
    else
    {
        _S251 = (_S247->age_0) > 0.5f;
    }
    float blinking_1;
    if(_S251)
    {
        blinking_1 = 1.0f;
    }
    else
    {
        blinking_1 = 0.0f;
    }
    float _S252;
    if(missed_0)
    {
        _S252 = _S247->age_0 + 1.0f;
    }
    else
    {
        _S252 = 0.0f;
    }
    _S247->age_0 = _S252;
    if(_S252 > (kernelContext_19->constants_0->hold_0 * (1.0f + _S246->driftHold_0 * _S248->moving_0)))
    {
        _S252 = _S249;
    }
    else
    {
        _S252 = max(_S249, _S250);
    }
    _S247->spread_0 = _S252;
    _S247->flicker_0 = min(max(_S247->flicker_0, _S246->creaseFlicker_0 * _S248->crease_2 * _S249), _S252);
    return blinking_1;
}

float taakit_motionError_0(const taakit_Tuning_0 thread* _S253, const taakit_Recalled_0 thread* _S254, float _S255, float _S256, KernelContext_0 thread* kernelContext_20)
{
    return kernelContext_20->constants_0->motionCost_0 * ((_S253->blurError_0 + _S253->deepBlurError_0 * (&_S254->history_0)->blur_0) * (&_S254->history_0)->blur_0 / (1.0f + _S253->aliasingPatience_0 * _S255 * _S255 + _S253->upscalePatience_0 * _S256) + min(_S253->speedError_0 * _S254->speedSquared_0, _S253->mostSpeedError_0) + _S253->slipError_0 * _S254->slipSquared_0);
}

float taakit_levelOf_0(float _S257, KernelContext_0 thread* kernelContext_21)
{
    return max(2047.0f + dot(kernelContext_21->constants_0->nearnessToLevel_0, float2(log2(_S257 + 1.00000000317107685e-30f), _S257 - 1.0f)), 0.0f);
}

float taakit_compositorDepth_0(float4 _S258, float _S259, float _S260, KernelContext_0 thread* kernelContext_22)
{
    bool visible_0 = (max(taakit_largest_0(_S258.xyz), _S258.w)) > 0.000244140625f;
    bool _S261;
    if(_S259 == 0.0f)
    {
        _S261 = visible_0;
    }
    else
    {
        _S261 = false;
    }
    float nearness_1;
    if(_S261)
    {
        nearness_1 = max(_S260, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_1 = _S259;
    }
    return (nearness_1 - kernelContext_22->constants_0->depthToNearness_0.y) * kernelContext_22->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Recalled_0 thread* _S262, float _S263, float _S264, float _S265, KernelContext_0 thread* kernelContext_23)
{
    uint _S266 = kernelContext_23->constants_0->debugView_0;
    if((kernelContext_23->constants_0->debugView_0) == 1U)
    {
        return float4(float3(_S263) , 1.0f);
    }
    if(_S266 == 2U)
    {
        return float4(1.0f - _S262->keep_0, 1.0f - _S264, _S265, 1.0f);
    }
    return float4(clamp(float3(_S262->motion_0, length(_S262->motion_0)) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) ), 1.0f);
}

taakit_Resolved_0 taakit_resolve_0(uint _S267, const taakit_Tuning_0 thread* _S268, texture2d<float, access::sample> _S269, texture2d<float, access::sample> _S270, texture2d<float, access::sample> _S271, texture2d<float, access::sample> _S272, packed_float4 device* _S273, sampler _S274, const taakit_Footprint_0 thread* _S275, const Tile_0 thread* _S276, int2 _S277, KernelContext_0 thread* kernelContext_24)
{
    bool toneMapped_3 = taakit_has_0(_S267, 32U);
    float upscale_3;
    if(taakit_has_0(_S267, 1U))
    {
        upscale_3 = kernelContext_24->constants_0->upscale_0;
    }
    else
    {
        upscale_3 = 0.0f;
    }
    taakit_Depths_0 _S278 = taakit_readDepths_0(_S268, _S276, kernelContext_24);
    thread taakit_Depths_0 _S279 = _S278;
    taakit_Recalled_0 _S280 = taakit_recall_0(_S267, _S268, _S269, _S270, _S271, _S272, _S273, _S274, _S275, &_S279, _S277, kernelContext_24);
    thread taakit_Resampled_0 history_3 = _S280.history_0;
    thread taakit_Moments_0 moments_7 = taakit_unpackMoments_0((&history_3)->moments_0, false);
    float _S281 = kernelContext_24->constants_0->historyExposure_0;
    if(select(1.0f, kernelContext_24->constants_0->historyExposure_0, (_S280.keep_0) > 0.0f) != 1.0f)
    {
        taakit_changeExposure_0(&history_3, &moments_7, _S281, toneMapped_3);
    }
    float2 _S282 = _S275->offset_2;
    taakit_Colors_0 _S283 = taakit_readColors_0(_S268, _S276, _S275->offset_2, kernelContext_24);
    float tone_2 = taakit_toneOf_0(_S283.mean_0);
    if((_S280.keep_0) == 0.0f)
    {
        history_3 = taakit_Resampled_x24init_0(_S283.mean_0, _S283.low_0, float4(0.0f) , 0.0f);
        (&moments_7)->tone_0 = tone_2;
        (&moments_7)->flicker_0 = 0.0f;
    }
    float nearness_2 = taakit_nearnessOf_0(_S278.nearest_0);
    taakit_Situation_0 situation_2 = taakit_Situation_x24init_0(saturate(_S268->movingScale_0 * _S280.speedSquared_0), 0.0f, 0.0f);
    float remembered_1 = (&moments_7)->spread_0 * _S280.keep_0 * (_S268->spreadDecay_0 - _S268->spreadDecayOfBlur_0 * (&history_3)->blur_0);
    thread taakit_Situation_0 _S284 = situation_2;
    float _S285 = taakit_holdSpread_0(_S268, &moments_7, &_S284, _S283.deviation_0, remembered_1, kernelContext_24);
    float step_2 = tone_2 - (&moments_7)->tone_0;
    thread taakit_Moments_0 _S286 = moments_7;
    thread taakit_Situation_0 _S287 = situation_2;
    float _S288 = taakit_surpriseAt_0(_S268, &_S286, &_S287, step_2, remembered_1, _S285, upscale_3);
    float changed_0 = _S288 / (_S288 + _S268->halfChange_0);
    (&history_3)->cubic_0.xyz = (&history_3)->cubic_0.xyz * float3((1.0f + _S268->relight_0 * changed_0 * clamp(step_2 / ((&moments_7)->tone_0 + 0.00100000004749745f), -1.0f, 1.0f))) ;
    float4 stray_0 = (&history_3)->cubic_0 - _S283.mean_0;
    float unclipped_0 = saturate((kernelContext_24->constants_0->clipWidth_0 * (_S268->clipRadius_0 - _S268->clipOfAnimation_0 * situation_2.animated_0 - _S268->clipOfMotion_0 * situation_2.moving_0 * (1.0f - _S285)) * (&moments_7)->spread_0 + 0.00019999999494758f) * rsqrt(taakit_energy_0(stray_0, _S268->chromaWeight_0) + 9.99999968265522539e-21f));
    float aliasing_1 = (&moments_7)->flicker_0 / ((&moments_7)->spread_0 + 0.00009999999747379f);
    float _S289 = taakit_freshEvidence_0(_S268, _S282, upscale_3);
    thread taakit_Recalled_0 _S290 = _S280;
    float _S291 = taakit_motionError_0(_S268, &_S290, aliasing_1, upscale_3, kernelContext_24);
    float error_0 = _S291 + _S268->changeError_0 * _S288 * _S288;
    float error_1;
    if(taakit_has_0(_S267, 18U))
    {
        error_1 = error_0 + (1.0f - _S280.keep_0) / _S289;
    }
    else
    {
        error_1 = error_0;
    }
    float _S292 = min((&moments_7)->evidence_0, kernelContext_24->constants_0->historyLength_0 - 1.0f);
    float evidence_3 = _S292 * _S280.keep_0 / (1.0f + _S292 * error_1);
    float _S293 = evidence_3 + _S289;
    float weight_1 = evidence_3 / _S293;
    thread taakit_Colors_0 _S294 = _S283;
    float4 _S295 = taakit_reconstruct_0(_S268, &_S294, evidence_3, (&history_3)->blur_0, aliasing_1);
    float4 color_6 = clamp(mix(_S295, _S283.mean_0 + float4(unclipped_0)  * stray_0, float4(weight_1) ), min(_S283.low_0, (&history_3)->bilinear_0), max(_S283.high_0, (&history_3)->bilinear_0));
    (&moments_7)->evidence_0 = _S293;
    (&moments_7)->tone_0 = (&moments_7)->tone_0 + step_2 * max(1.0f - weight_1, _S268->toneCatchUp_0 * changed_0);
    thread taakit_Moments_0 _S296 = moments_7;
    thread taakit_Situation_0 _S297 = situation_2;
    float _S298 = taakit_learnFlicker_0(_S268, &_S296, &_S297, step_2);
    (&moments_7)->flicker_0 = _S298;
    float _S299 = _S268->ageOfMotion_0;
    float _S300 = (&moments_7)->age_0 + _S299 * _S280.speedSquared_0;
    (&moments_7)->age_0 = _S300;
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_5 = taakit_roundToHalf_0(color_6, kernelContext_24->constants_0->ditherBits_0);
    float _S301 = kernelContext_24->constants_0->dither_0;
    thread taakit_Moments_0 _S302 = moments_7;
    float4 _S303 = taakit_packMoments_0(&_S302, false, _S301);
    (&resolved_0)->moments_6 = _S303;
    float _S304 = taakit_levelOf_0(nearness_2, kernelContext_24);
    (&resolved_0)->surface_2 = taakit_packSurface_0(_S304, _S300, _S280.parallax_0);
    float4 _S305 = taakit_expand_0(color_6, kernelContext_24->constants_0->white_0, toneMapped_3);
    (&resolved_0)->output_1 = _S305;
    float _S306 = taakit_compositorDepth_0(_S305, taakit_nearnessOf_0(_S278.centre_0), nearness_2, kernelContext_24);
    (&resolved_0)->depth_1 = _S306;
    if(taakit_has_0(_S267, 64U))
    {
        thread taakit_Recalled_0 _S307 = _S280;
        float4 _S308 = taakit_debugColor_0(&_S307, weight_1, unclipped_0, changed_0, kernelContext_24);
        (&resolved_0)->output_1 = _S308;
    }
    return resolved_0;
}

[[kernel]] void computeMain(uint3 local_1 [[thread_position_in_threadgroup]], uint3 group_0 [[threadgroup_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_7 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], texture2d<float, access::sample> velocity_2 [[texture(2)]], texture2d<float, access::sample> reactive_3 [[texture(3)]], texture2d<float, access::sample> historyColor_2 [[texture(4)]], texture2d<float, access::sample> historyMoments_2 [[texture(5)]], packed_float4 device* previousRateMap_2 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]], texture2d<float, access::write> output_2 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]], texture2d<float, access::write> nextMoments_1 [[texture(9)]])
{
    thread KernelContext_0 kernelContext_25;
    (&kernelContext_25)->constants_0 = constants_1;
    (&kernelContext_25)->rateMap_0 = rateMap_1;
    (&kernelContext_25)->color_0 = color_7;
    (&kernelContext_25)->depth_0 = depth_2;
    (&kernelContext_25)->velocity_0 = velocity_2;
    (&kernelContext_25)->reactive_0 = reactive_3;
    (&kernelContext_25)->historyColor_0 = historyColor_2;
    (&kernelContext_25)->historyMoments_0 = historyMoments_2;
    (&kernelContext_25)->previousRateMap_0 = previousRateMap_2;
    (&kernelContext_25)->linearSampler_0 = linearSampler_2;
    (&kernelContext_25)->output_0 = output_2;
    (&kernelContext_25)->nextColor_0 = nextColor_1;
    (&kernelContext_25)->nextMoments_0 = nextMoments_1;
    threadgroup array<float4, int(32)> axes_1;
    (&kernelContext_25)->axes_0 = &axes_1;
    threadgroup array<float4, int(484)> tileColor_1;
    (&kernelContext_25)->tileColor_0 = &tileColor_1;
    threadgroup array<uint, int(484)> tileDepth_1;
    (&kernelContext_25)->tileDepth_0 = &tileDepth_1;
    threadgroup array<float, int(484)> tileEnergy_1;
    (&kernelContext_25)->tileEnergy_0 = &tileEnergy_1;
    uint2 local_2 = local_1.xy;
    uint thread_0 = ((local_1[int(2)] * 8U + local_1[int(1)]) * 16U + local_1[int(0)]) % 128U;
    int2 _S309 = int2(int(16), int(16));
    int2 corner_1 = int2(group_0.xy) * _S309;
    bool mapped_2 = taakit_has_0(features_1, 3U);
    bool _S310 = taakit_has_0(features_1, 2U);
    if(_S310)
    {
        if(thread_0 < uint(max(int(16), int(16))))
        {
            taakit_Footprint_0 _S311 = taakit_locate_1(features_1, (&kernelContext_25)->rateMap_0, corner_1 + int2(int(thread_0)) , &kernelContext_25);
            bool _S312 = thread_0 < 16U;
            if(_S312)
            {
                (*(&kernelContext_25)->axes_0)[thread_0] = float4(_S311.screen_0.x, _S311.size_0.x, (as_type<float>((_S311.centre_2.x))), _S311.offset_2.x);
            }
            if(_S312)
            {
                (*(&kernelContext_25)->axes_0)[16U + thread_0] = float4(_S311.screen_0.y, _S311.size_0.y, (as_type<float>((_S311.centre_2.y))), _S311.offset_2.y);
            }
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
    }
    int2 _S313 = int2(int(0)) ;
    taakit_Footprint_0 _S314 = locateInGroup_0(corner_1, _S313, &kernelContext_25);
    int2 _S315 = int2(int(1)) ;
    int2 first_0 = _S314.centre_2 - _S315;
    int2 _S316 = int2(int(2)) ;
    int2 extent_0 = _S309 + _S316;
    int step_3;
    int2 extent_1;
    if(mapped_2)
    {
        taakit_Footprint_0 _S317 = locateInGroup_0(corner_1, extent_0 - int2(int(3)) , &kernelContext_25);
        int2 _S318 = _S317.centre_2 + _S316 - first_0;
        if(_S310)
        {
            step_3 = int(4);
        }
        else
        {
            step_3 = int(0);
        }
        extent_1 = min(_S318, extent_0 + int2(step_3) );
    }
    else
    {
        extent_1 = extent_0;
    }
    int _S319 = extent_1.x;
    uint _S320 = uint(_S319 * extent_1.y);
    uint start_2 = thread_0;
    for(;;)
    {
        float4 _S321 = float4(0.0f) ;
        thread array<float4, int(3)> cs_0;
        cs_0[int(0)] = _S321;
        cs_0[int(1)] = _S321;
        cs_0[int(2)] = _S321;
        thread array<float, int(3)> ds_0;
        ds_0[int(0)] = 0.0f;
        ds_0[int(1)] = 0.0f;
        ds_0[int(2)] = 0.0f;
        thread array<int2, int(3)> places_0;
        places_0[int(0)] = _S313;
        places_0[int(1)] = _S313;
        places_0[int(2)] = _S313;
        bool _S322 = start_2 < _S320;
        if(_S322)
        {
            if(mapped_2)
            {
                step_3 = int((float(start_2) + 0.5f) / float(_S319));
            }
            else
            {
                step_3 = int((start_2 * 3641U) >> 16U);
            }
            int2 _S323 = int2(int(start_2) - step_3 * _S319, step_3);
            places_0[int(0)] = _S323;
            int2 _S324 = taakit_clampToInput_0(first_0 + _S323, &kernelContext_25);
            int3 _S325 = int3(_S324 + (&kernelContext_25)->constants_0->colorOrigin_0, int(0));
            cs_0[int(0)] = (((&kernelContext_25)->color_0).read(vec<uint,2>(((_S325)).xy), uint(((_S325)).z)));
            int3 _S326 = int3(_S324 + (&kernelContext_25)->constants_0->depthOrigin_0, int(0));
            ds_0[int(0)] = (((&kernelContext_25)->depth_0).read(vec<uint,2>(((_S326)).xy), uint(((_S326)).z)).x);
        }
        uint i_0 = start_2 + 128U;
        bool _S327 = i_0 < _S320;
        if(_S327)
        {
            if(mapped_2)
            {
                step_3 = int((float(i_0) + 0.5f) / float(_S319));
            }
            else
            {
                step_3 = int((i_0 * 3641U) >> 16U);
            }
            int2 _S328 = int2(int(i_0) - step_3 * _S319, step_3);
            places_0[int(1)] = _S328;
            int2 _S329 = taakit_clampToInput_0(first_0 + _S328, &kernelContext_25);
            int3 _S330 = int3(_S329 + (&kernelContext_25)->constants_0->colorOrigin_0, int(0));
            cs_0[int(1)] = (((&kernelContext_25)->color_0).read(vec<uint,2>(((_S330)).xy), uint(((_S330)).z)));
            int3 _S331 = int3(_S329 + (&kernelContext_25)->constants_0->depthOrigin_0, int(0));
            ds_0[int(1)] = (((&kernelContext_25)->depth_0).read(vec<uint,2>(((_S331)).xy), uint(((_S331)).z)).x);
        }
        uint i_1 = start_2 + 256U;
        bool _S332 = i_1 < _S320;
        if(_S332)
        {
            if(mapped_2)
            {
                step_3 = int((float(i_1) + 0.5f) / float(_S319));
            }
            else
            {
                step_3 = int((i_1 * 3641U) >> 16U);
            }
            int2 _S333 = int2(int(i_1) - step_3 * _S319, step_3);
            places_0[int(2)] = _S3)msl" R"msl(33;
            int2 _S334 = taakit_clampToInput_0(first_0 + _S333, &kernelContext_25);
            int3 _S335 = int3(_S334 + (&kernelContext_25)->constants_0->colorOrigin_0, int(0));
            cs_0[int(2)] = (((&kernelContext_25)->color_0).read(vec<uint,2>(((_S335)).xy), uint(((_S335)).z)));
            int3 _S336 = int3(_S334 + (&kernelContext_25)->constants_0->depthOrigin_0, int(0));
            ds_0[int(2)] = (((&kernelContext_25)->depth_0).read(vec<uint,2>(((_S336)).xy), uint(((_S336)).z)).x);
        }
        if(_S322)
        {
            thread taakit_Tuning_0 _S337 = taakit_tuningFor_0(false);
            taakit_Texel_0 _S338 = taakit_makeTexel_0(features_1, &_S337, places_0[int(0)], cs_0[int(0)], ds_0[int(0)], &kernelContext_25);
            (*(&kernelContext_25)->tileColor_0)[start_2] = _S338.color_1;
            (*(&kernelContext_25)->tileDepth_0)[start_2] = _S338.depthKey_0;
            (*(&kernelContext_25)->tileEnergy_0)[start_2] = _S338.energy_0;
        }
        if(_S327)
        {
            thread taakit_Tuning_0 _S339 = taakit_tuningFor_0(false);
            taakit_Texel_0 _S340 = taakit_makeTexel_0(features_1, &_S339, places_0[int(1)], cs_0[int(1)], ds_0[int(1)], &kernelContext_25);
            (*(&kernelContext_25)->tileColor_0)[i_0] = _S340.color_1;
            (*(&kernelContext_25)->tileDepth_0)[i_0] = _S340.depthKey_0;
            (*(&kernelContext_25)->tileEnergy_0)[i_0] = _S340.energy_0;
        }
        if(_S332)
        {
            thread taakit_Tuning_0 _S341 = taakit_tuningFor_0(false);
            taakit_Texel_0 _S342 = taakit_makeTexel_0(features_1, &_S341, places_0[int(2)], cs_0[int(2)], ds_0[int(2)], &kernelContext_25);
            (*(&kernelContext_25)->tileColor_0)[i_1] = _S342.color_1;
            (*(&kernelContext_25)->tileDepth_0)[i_1] = _S342.depthKey_0;
            (*(&kernelContext_25)->tileEnergy_0)[i_1] = _S342.energy_0;
        }
        bool _S343;
        if(!_S310)
        {
            _S343 = true;
        }
        else
        {
            _S343 = (start_2 + 384U) >= _S320;
        }
        if(_S343)
        {
            break;
        }
        start_2 = start_2 + 384U;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    step_3 = int(0);
    for(;;)
    {
        if(step_3 < int(2))
        {
        }
        else
        {
            break;
        }
        int2 inGroup_0 = int2(int(local_2.x), int(local_2.y) + int(8) * step_3);
        taakit_Footprint_0 _S344 = locateInGroup_0(corner_1, inGroup_0, &kernelContext_25);
        int2 start_3;
        if(mapped_2)
        {
            start_3 = clamp(_S344.centre_2 - _S315 - first_0, _S313, extent_1 - int2(int(3)) );
        }
        else
        {
            start_3 = inGroup_0;
        }
        Tile_0 tile_0 = Tile_x24init_0(start_3.y * _S319 + start_3.x, _S319);
        taakit_Tuning_0 _S345 = taakit_tuningFor_0(false);
        thread texture2d<float, access::sample> _S346;
        thread texture2d<float, access::sample> _S347;
        thread texture2d<float, access::sample> _S348;
        thread texture2d<float, access::sample> _S349;
        thread packed_float4 device* _S350;
        thread sampler _S351;
        resources_0(&_S346, &_S347, &_S348, &_S349, &_S350, &_S351, &kernelContext_25);
        thread taakit_Tuning_0 _S352 = _S345;
        thread taakit_Footprint_0 _S353 = _S344;
        thread Tile_0 _S354 = tile_0;
        taakit_Resolved_0 _S355 = taakit_resolve_0(features_1, &_S352, _S346, _S347, _S348, _S349, _S350, _S351, &_S353, &_S354, first_0, &kernelContext_25);
        bool _S356 = inOutput_0(_S344.texel_0, &kernelContext_25);
        if(_S356)
        {
            if(!taakit_has_0(features_1, 128U))
            {
                (&kernelContext_25)->output_0.write(_S355.output_1,uint2(_S344.texel_0 + (&kernelContext_25)->constants_0->outputOrigin_0));
            }
            uint2 _S357 = uint2(_S344.texel_0);
            (&kernelContext_25)->nextColor_0.write(_S355.color_5,_S357);
            (&kernelContext_25)->nextMoments_0.write(_S355.moments_6,_S357);
        }
        step_3 = step_3 + int(1);
    }
    return;
}

)msl";

inline constexpr const char* mslFastFragment = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct taakit_Texel_0
{
    float4 color_0;
    uint depthKey_0;
    float energy_0;
};

struct taakit_FetchedWindow_0
{
    array<taakit_Texel_0, int(9)> texels_0;
};

taakit_Texel_0 taakit_FetchedWindow_texel_0(const taakit_FetchedWindow_0 thread* this_0, int index_0)
{
    return this_0->texels_0[index_0];
}

float4 taakit_filterCross_0(const taakit_FetchedWindow_0 thread* window_0, float2 x_0, float2 y_0)
{
    float _S1 = x_0.x;
    float _S2 = x_0.y;
    float _S3 = y_0.x;
    float _S4 = y_0.y;
    float _S5 = 1.0f - _S1 - _S2 - _S3 - _S4;
    taakit_Texel_0 _S6 = taakit_FetchedWindow_texel_0(window_0, int(4));
    float4 _S7 = float4(_S5)  * _S6.color_0;
    taakit_Texel_0 _S8 = taakit_FetchedWindow_texel_0(window_0, int(3));
    float4 _S9 = _S7 + float4(_S1)  * _S8.color_0;
    taakit_Texel_0 _S10 = taakit_FetchedWindow_texel_0(window_0, int(5));
    float4 _S11 = _S9 + float4(_S2)  * _S10.color_0;
    taakit_Texel_0 _S12 = taakit_FetchedWindow_texel_0(window_0, int(1));
    float4 _S13 = _S11 + float4(_S3)  * _S12.color_0;
    taakit_Texel_0 _S14 = taakit_FetchedWindow_texel_0(window_0, int(7));
    return _S13 + float4(_S4)  * _S14.color_0;
}

struct taakit_Colors_0
{
    float4 mean_0;
    float deviation_0;
    float4 interpolated_0;
    float4 boxed_0;
    float4 low_0;
    float4 high_0;
};

struct taakit_Tuning_0
{
    bool corners_0;
    float windowWidth_0;
    float windowGrowth_0;
    float interpolationSlope_0;
    float interpolationCurve_0;
    float boxEdge_0;
    float youth_0;
    float softness_0;
    float softnessOfYouth_0;
    float softnessOfAliasing_0;
    float softnessOfBlur_0;
    float upscaleFocus_0;
    float cubicLobe_0;
    float cubicOuterSkew_0;
    float cubicInnerSkew_0;
    float blurError_0;
    float deepBlurError_0;
    float aliasingPatience_0;
    float upscalePatience_0;
    float speedError_0;
    float mostSpeedError_0;
    float slipError_0;
    float changeError_0;
    float movingScale_0;
    float spreadDecay_0;
    float spreadDecayOfBlur_0;
    float ageOfMotion_0;
    float seenShare_0;
    float driftHold_0;
    float noiseFloor_0;
    float noiseOfTone_0;
    float noiseOfSpread_0;
    float noiseOfMotion_0;
    float noiseOfBlinking_0;
    float noiseOfMemory_0;
    float noiseOfFlicker_0;
    float noiseOfUpscale_0;
    float changeMargin_0;
    float halfChange_0;
    float relight_0;
    float toneCatchUp_0;
    float flickerRise_0;
    float flickerRiseInMotion_0;
    float flickerFall_0;
    float flickerLimit_0;
    float motionDoubt_0;
    float creaseFlicker_0;
    float creaseScale_0;
    float repeatTolerance_0;
    float chromaWeight_0;
    float clipRadius_0;
    float clipOfAnimation_0;
    float clipOfMotion_0;
};

struct taakit_Kernel_0
{
    float2 smooth_0;
    float2 interpolated_1;
    float2 boxed_1;
};

float2 taakit_sides_0(float shift_0, float sum_0)
{
    return float2(0.5f)  * (float2(sum_0)  + float2(- shift_0, shift_0));
}

taakit_Kernel_0 taakit_Kernel_x24init_0(float2 smooth_1, float2 interpolated_2, float2 boxed_2)
{
    thread taakit_Kernel_0 _S15;
    (&_S15)->smooth_0 = smooth_1;
    (&_S15)->interpolated_1 = interpolated_2;
    (&_S15)->boxed_1 = boxed_2;
    return _S15;
}

taakit_Kernel_0 taakit_makeKernel_0(const taakit_Tuning_0 thread* tuning_0, float offset_0)
{
    float square_0 = offset_0 * offset_0;
    float boxShift_0 = tuning_0->boxEdge_0 * offset_0 * square_0;
    return taakit_Kernel_x24init_0(taakit_sides_0(offset_0, tuning_0->windowWidth_0 + tuning_0->windowGrowth_0 * square_0), taakit_sides_0(offset_0, tuning_0->interpolationSlope_0 * abs(offset_0) + tuning_0->interpolationCurve_0 * square_0), taakit_sides_0(boxShift_0, abs(boxShift_0)));
}

taakit_Texel_0 taakit_FetchedWindow_texel_1(const taakit_FetchedWindow_0 thread* this_1, int index_1)
{
    return this_1->texels_0[index_1];
}

bool taakit_isCorner_0(int index_2)
{
    bool _S16;
    if((index_2 % int(2)) == int(0))
    {
        _S16 = index_2 != int(4);
    }
    else
    {
        _S16 = false;
    }
    return _S16;
}

bool taakit_isNeighbour_0(const taakit_Tuning_0 thread* tuning_1, int index_3)
{
    bool _S17;
    if(index_3 != int(4))
    {
        if(tuning_1->corners_0)
        {
            _S17 = true;
        }
        else
        {
            _S17 = !taakit_isCorner_0(index_3);
        }
    }
    else
    {
        _S17 = false;
    }
    return _S17;
}

float taakit_energy_0(float4 c_0, float chromaWeight_1)
{
    float _S18 = c_0.x;
    float _S19 = c_0.z;
    float _S20 = c_0.y;
    float _S21 = 0.5f * (_S18 + _S19);
    float y_1 = _S20 + _S21;
    float cg_0 = _S20 - _S21;
    float co_0 = _S18 - _S19;
    float _S22 = c_0.w;
    return y_1 * y_1 + chromaWeight_1 * (co_0 * co_0 + cg_0 * cg_0) + 4.0f * _S22 * _S22;
}

taakit_Colors_0 taakit_Colors_x24init_0(float4 mean_1, float deviation_1, float4 interpolated_3, float4 boxed_3, float4 low_1, float4 high_1)
{
    thread taakit_Colors_0 _S23;
    (&_S23)->mean_0 = mean_1;
    (&_S23)->deviation_0 = deviation_1;
    (&_S23)->interpolated_0 = interpolated_3;
    (&_S23)->boxed_0 = boxed_3;
    (&_S23)->low_0 = low_1;
    (&_S23)->high_0 = high_1;
    return _S23;
}

taakit_Colors_0 taakit_readColors_0(const taakit_Tuning_0 thread* tuning_2, const taakit_FetchedWindow_0 thread* window_1, float2 offset_1)
{
    float meanEnergy_0;
    uint4 low_2;
    uint4 high_2;
    float4 mean_2;
    float weight_0;
    taakit_Kernel_0 _S24 = taakit_makeKernel_0(tuning_2, offset_1.x);
    taakit_Kernel_0 _S25 = taakit_makeKernel_0(tuning_2, offset_1.y);
    float _S26 = _S24.smooth_0.x;
    float _S27 = _S24.smooth_0.y;
    float _S28 = 1.0f - _S26 - _S27;
    float _S29 = _S25.smooth_0.x;
    float _S30 = _S25.smooth_0.y;
    float _S31 = 1.0f - _S29 - _S30;
    taakit_Texel_0 _S32 = taakit_FetchedWindow_texel_1(window_1, int(4));
    bool _S33 = tuning_2->corners_0;
    float centreWeight_0;
    if(tuning_2->corners_0)
    {
        centreWeight_0 = _S28 * _S31;
    }
    else
    {
        centreWeight_0 = 0.20000000298023224f;
    }
    float4 _S34 = float4(centreWeight_0)  * _S32.color_0;
    float _S35 = centreWeight_0 * _S32.energy_0;
    uint4 low_3 = (as_type<uint4>((_S32.color_0)));
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S36 = taakit_isNeighbour_0(tuning_2, int(0));
                if(!_S36)
                {
                    low_2 = low_3;
                    high_2 = low_3;
                    mean_2 = _S34;
                    meanEnergy_0 = _S35;
                    break;
                }
                taakit_Texel_0 _S37 = taakit_FetchedWindow_texel_1(window_1, int(0));
                if(_S33)
                {
                    meanEnergy_0 = _S26 * _S29;
                }
                else
                {
                    meanEnergy_0 = 0.20000000298023224f;
                }
                float4 mean_3 = _S34 + float4(meanEnergy_0)  * _S37.color_0;
                float meanEnergy_1 = _S35 + meanEnergy_0 * _S37.energy_0;
                if(taakit_isCorner_0(int(0)))
                {
                    low_2 = low_3;
                    high_2 = low_3;
                    mean_2 = mean_3;
                    meanEnergy_0 = meanEnergy_1;
                    break;
                }
                uint4 _S38 = (as_type<uint4>((_S37.color_0)));
                uint4 _S39 = max(low_3, _S38);
                low_2 = min(low_3, _S38);
                high_2 = _S39;
                mean_2 = mean_3;
                meanEnergy_0 = meanEnergy_1;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S40 = taakit_isNeighbour_0(tuning_2, int(1));
                if(!_S40)
                {
                    break;
                }
                taakit_Texel_0 _S41 = taakit_FetchedWindow_texel_1(window_1, int(1));
                if(_S33)
                {
                    weight_0 = _S28 * _S29;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_4 = mean_2 + float4(weight_0)  * _S41.color_0;
                float meanEnergy_2 = meanEnergy_0 + weight_0 * _S41.energy_0;
                if(taakit_isCorner_0(int(1)))
                {
                    mean_2 = mean_4;
                    meanEnergy_0 = meanEnergy_2;
                    break;
                }
                uint4 _S42 = (as_type<uint4>((_S41.color_0)));
                uint4 _S43 = max(high_2, _S42);
                low_2 = min(low_2, _S42);
                high_2 = _S43;
                mean_2 = mean_4;
                meanEnergy_0 = meanEnergy_2;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S44 = taakit_isNeighbour_0(tuning_2, int(2));
                if(!_S44)
                {
                    break;
                }
                taakit_Texel_0 _S45 = taakit_FetchedWindow_texel_1(window_1, int(2));
                if(_S33)
                {
                    weight_0 = _S27 * _S29;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_5 = mean_2 + float4(weight_0)  * _S45.color_0;
                float meanEnergy_3 = meanEnergy_0 + weight_0 * _S45.energy_0;
                if(taakit_isCorner_0(int(2)))
                {
                    mean_2 = mean_5;
                    meanEnergy_0 = meanEnergy_3;
                    break;
                }
                uint4 _S46 = (as_type<uint4>((_S45.color_0)));
                uint4 _S47 = max(high_2, _S46);
                low_2 = min(low_2, _S46);
                high_2 = _S47;
                mean_2 = mean_5;
                meanEnergy_0 = meanEnergy_3;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S48 = taakit_isNeighbour_0(tuning_2, int(3));
                if(!_S48)
                {
                    break;
                }
                taakit_Texel_0 _S49 = taakit_FetchedWindow_texel_1(window_1, int(3));
                if(_S33)
                {
                    weight_0 = _S26 * _S31;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_6 = mean_2 + float4(weight_0)  * _S49.color_0;
                float meanEnergy_4 = meanEnergy_0 + weight_0 * _S49.energy_0;
                if(taakit_isCorner_0(int(3)))
                {
                    mean_2 = mean_6;
                    meanEnergy_0 = meanEnergy_4;
                    break;
                }
                uint4 _S50 = (as_type<uint4>((_S49.color_0)));
                uint4 _S51 = max(high_2, _S50);
                low_2 = min(low_2, _S50);
                high_2 = _S51;
                mean_2 = mean_6;
                meanEnergy_0 = meanEnergy_4;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S52 = taakit_isNeighbour_0(tuning_2, int(4));
                if(!_S52)
                {
                    break;
                }
                if(_S33)
                {
                    weight_0 = _S28 * _S31;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_7 = mean_2 + float4(weight_0)  * _S32.color_0;
                float meanEnergy_5 = meanEnergy_0 + weight_0 * _S32.energy_0;
                if(taakit_isCorner_0(int(4)))
                {
                    mean_2 = mean_7;
                    meanEnergy_0 = meanEnergy_5;
                    break;
                }
                uint4 _S53 = max(high_2, low_3);
                low_2 = min(low_2, low_3);
                high_2 = _S53;
                mean_2 = mean_7;
                meanEnergy_0 = meanEnergy_5;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S54 = taakit_isNeighbour_0(tuning_2, int(5));
                if(!_S54)
                {
                    break;
                }
                taakit_Texel_0 _S55 = taakit_FetchedWindow_texel_1(window_1, int(5));
                if(_S33)
                {
                    weight_0 = _S27 * _S31;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_8 = mean_2 + float4(weight_0)  * _S55.color_0;
                float meanEnergy_6 = meanEnergy_0 + weight_0 * _S55.energy_0;
                if(taakit_isCorner_0(int(5)))
                {
                    mean_2 = mean_8;
                    meanEnergy_0 = meanEnergy_6;
                    break;
                }
                uint4 _S56 = (as_type<uint4>((_S55.color_0)));
                uint4 _S57 = max(high_2, _S56);
                low_2 = min(low_2, _S56);
                high_2 = _S57;
                mean_2 = mean_8;
                meanEnergy_0 = meanEnergy_6;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S58 = taakit_isNeighbour_0(tuning_2, int(6));
                if(!_S58)
                {
                    break;
                }
                taakit_Texel_0 _S59 = taakit_FetchedWindow_texel_1(window_1, int(6));
                if(_S33)
                {
                    weight_0 = _S26 * _S30;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_9 = mean_2 + float4(weight_0)  * _S59.color_0;
                float meanEnergy_7 = meanEnergy_0 + weight_0 * _S59.energy_0;
                if(taakit_isCorner_0(int(6)))
                {
                    mean_2 = mean_9;
                    meanEnergy_0 = meanEnergy_7;
                    break;
                }
                uint4 _S60 = (as_type<uint4>((_S59.color_0)));
                uint4 _S61 = max(high_2, _S60);
                low_2 = min(low_2, _S60);
                high_2 = _S61;
                mean_2 = mean_9;
                meanEnergy_0 = meanEnergy_7;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S62 = taakit_isNeighbour_0(tuning_2, int(7));
                if(!_S62)
                {
                    break;
                }
                taakit_Texel_0 _S63 = taakit_FetchedWindow_texel_1(window_1, int(7));
                if(_S33)
                {
                    weight_0 = _S28 * _S30;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_10 = mean_2 + float4(weight_0)  * _S63.color_0;
                float meanEnergy_8 = meanEnergy_0 + weight_0 * _S63.energy_0;
                if(taakit_isCorner_0(int(7)))
                {
                    mean_2 = mean_10;
                    meanEnergy_0 = meanEnergy_8;
                    break;
                }
                uint4 _S64 = (as_type<uint4>((_S63.color_0)));
                uint4 _S65 = max(high_2, _S64);
                low_2 = min(low_2, _S64);
                high_2 = _S65;
                mean_2 = mean_10;
                meanEnergy_0 = meanEnergy_8;
                break;
            }
            break;
        }
        for(;;)
        {)msl" R"msl(
            for(;;)
            {
                bool _S66 = taakit_isNeighbour_0(tuning_2, int(8));
                if(!_S66)
                {
                    break;
                }
                taakit_Texel_0 _S67 = taakit_FetchedWindow_texel_1(window_1, int(8));
                if(_S33)
                {
                    weight_0 = _S27 * _S30;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_11 = mean_2 + float4(weight_0)  * _S67.color_0;
                float meanEnergy_9 = meanEnergy_0 + weight_0 * _S67.energy_0;
                if(taakit_isCorner_0(int(8)))
                {
                    mean_2 = mean_11;
                    meanEnergy_0 = meanEnergy_9;
                    break;
                }
                uint4 _S68 = (as_type<uint4>((_S67.color_0)));
                uint4 _S69 = min(low_2, _S68);
                uint4 _S70 = max(high_2, _S68);
                mean_2 = mean_11;
                meanEnergy_0 = meanEnergy_9;
                low_2 = _S69;
                high_2 = _S70;
                break;
            }
            break;
        }
        break;
    }
    float _S71 = sqrt(abs(meanEnergy_0 - taakit_energy_0(mean_2, tuning_2->chromaWeight_0)));
    float4 _S72 = taakit_filterCross_0(window_1, _S24.interpolated_1, _S25.interpolated_1);
    float4 _S73 = taakit_filterCross_0(window_1, _S24.boxed_1, _S25.boxed_1);
    return taakit_Colors_x24init_0(mean_2, _S71, _S72, _S73, (as_type<float4>((low_2))), (as_type<float4>((high_2))));
}

struct taakit_Depths_0
{
    uint centre_0;
    uint nearest_0;
    uint farthest_0;
    float crease_0;
};

taakit_Depths_0 taakit_Depths_x24init_0(uint centre_1, uint nearest_1, uint farthest_1, float crease_1)
{
    thread taakit_Depths_0 _S74;
    (&_S74)->centre_0 = centre_1;
    (&_S74)->nearest_0 = nearest_1;
    (&_S74)->farthest_0 = farthest_1;
    (&_S74)->crease_0 = crease_1;
    return _S74;
}

taakit_Depths_0 taakit_readDepths_0(const taakit_Tuning_0 thread* tuning_3, const taakit_FetchedWindow_0 thread* window_2)
{
    taakit_Texel_0 _S75 = taakit_FetchedWindow_texel_1(window_2, int(4));
    thread taakit_Depths_0 depths_0;
    float _S76;
    if(tuning_3->corners_0)
    {
        _S76 = -8.0f;
    }
    else
    {
        _S76 = -4.0f;
    }
    float _S77 = (as_type<float>((_S75.depthKey_0)));
    depths_0 = taakit_Depths_x24init_0(_S75.depthKey_0, _S75.depthKey_0, _S75.depthKey_0, _S76 * _S77);
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S78 = taakit_isNeighbour_0(tuning_3, int(0));
                if(!_S78)
                {
                    break;
                }
                taakit_Texel_0 _S79 = taakit_FetchedWindow_texel_1(window_2, int(0));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S79.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S79.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S79.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S80 = taakit_isNeighbour_0(tuning_3, int(1));
                if(!_S80)
                {
                    break;
                }
                taakit_Texel_0 _S81 = taakit_FetchedWindow_texel_1(window_2, int(1));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S81.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S81.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S81.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S82 = taakit_isNeighbour_0(tuning_3, int(2));
                if(!_S82)
                {
                    break;
                }
                taakit_Texel_0 _S83 = taakit_FetchedWindow_texel_1(window_2, int(2));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S83.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S83.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S83.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S84 = taakit_isNeighbour_0(tuning_3, int(3));
                if(!_S84)
                {
                    break;
                }
                taakit_Texel_0 _S85 = taakit_FetchedWindow_texel_1(window_2, int(3));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S85.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S85.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S85.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S86 = taakit_isNeighbour_0(tuning_3, int(4));
                if(!_S86)
                {
                    break;
                }
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S75.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S75.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + _S77;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S87 = taakit_isNeighbour_0(tuning_3, int(5));
                if(!_S87)
                {
                    break;
                }
                taakit_Texel_0 _S88 = taakit_FetchedWindow_texel_1(window_2, int(5));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S88.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S88.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S88.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S89 = taakit_isNeighbour_0(tuning_3, int(6));
                if(!_S89)
                {
                    break;
                }
                taakit_Texel_0 _S90 = taakit_FetchedWindow_texel_1(window_2, int(6));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S90.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S90.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S90.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S91 = taakit_isNeighbour_0(tuning_3, int(7));
                if(!_S91)
                {
                    break;
                }
                taakit_Texel_0 _S92 = taakit_FetchedWindow_texel_1(window_2, int(7));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S92.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S92.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S92.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S93 = taakit_isNeighbour_0(tuning_3, int(8));
                if(!_S93)
                {
                    break;
                }
                taakit_Texel_0 _S94 = taakit_FetchedWindow_texel_1(window_2, int(8));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S94.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S94.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S94.depthKey_0)));
                break;
            }
            break;
        }
        break;
    }
    if(((&depths_0)->nearest_0) <= (_S75.depthKey_0 + 8192U))
    {
        (&depths_0)->nearest_0 = _S75.depthKey_0;
    }
    return depths_0;
}

void taakit_Resources_x24init_0(texture2d<float, access::sample> velocity_0, texture2d<float, access::sample> reactive_0, texture2d<float, access::sample> historyColor_0, texture2d<float, access::sample> historyMoments_0, packed_float4 device* previousRateMap_0, sampler linearSampler_0, texture2d<float, access::sample> thread* _S95, texture2d<float, access::sample> thread* _S96, texture2d<float, access::sample> thread* _S97, texture2d<float, access::sample> thread* _S98, packed_float4 device* thread* _S99, sampler thread* _S100)
{
    *_S95 = velocity_0;
    *_S96 = reactive_0;
    *_S97 = historyColor_0;
    *_S98 = historyMoments_0;
    *_S99 = previousRateMap_0;
    *_S100 = linearSampler_0;
    return;
}

struct taakit_Footprint_0
{
    int2 texel_0;
    float2 screen_0;
    float2 size_0;
    int2 centre_2;
    float2 offset_2;
};

taakit_Footprint_0 taakit_Footprint_x24init_0(int2 texel_1, float2 screen_1, float2 size_1, int2 centre_3, float2 offset_3)
{
    thread taakit_Footprint_0 _S101;
    (&_S101)->texel_0 = texel_1;
    (&_S101)->screen_0 = screen_1;
    (&_S101)->size_0 = size_1;
    (&_S101)->centre_2 = centre_3;
    (&_S101)->offset_2 = offset_3;
    return _S101;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

struct taakit_Mapped_0
{
    float2 position_0;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_1, float4 y_2, float2 position_1)
{
    float2 cell_0 = clamp(position_1 * float2(x_1.x, y_2.x), float2(0.0f) , float2(x_1.y, y_2.y));
    float4 _S102 = float4(*(table_0+uint(floor(cell_0.x) + x_1.z))) ;
    float4 _S103 = float4(*(table_0+uint(floor(cell_0.y) + y_2.z))) ;
    float2 beyond_0 = position_1 - float2(_S102.x, _S103.x);
    thread taakit_Mapped_0 mapped_0;
    float _S104;
    if((beyond_0.x) < 0.0f)
    {
        _S104 = _S102.z;
    }
    else
    {
        _S104 = _S102.w;
    }
    float _S105;
    if((beyond_0.y) < 0.0f)
    {
        _S105 = _S103.z;
    }
    else
    {
        _S105 = _S103.w;
    }
    float2 _S106 = float2(_S104, _S105);
    (&mapped_0)->slope_0 = _S106;
    (&mapped_0)->position_0 = float2(_S102.y, _S103.y) + beyond_0 * _S106;
    return mapped_0;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_2, float4 y_3, float2 position_2)
{
    float2 cell_1 = clamp(position_2 * float2(x_2.x, y_3.x), float2(0.0f) , float2(x_2.y, y_3.y));
    float4 _S107 = float4(*(table_1+uint(floor(cell_1.x) + x_2.z))) ;
    float4 _S108 = float4(*(table_1+uint(floor(cell_1.y) + y_3.z))) ;
    float2 beyond_1 = position_2 - float2(_S107.x, _S108.x);
    thread taakit_Mapped_0 mapped_1;
    float _S109;
    if((beyond_1.x) < 0.0f)
    {
        _S109 = _S107.z;
    }
    else
    {
        _S109 = _S107.w;
    }
    float _S110;
    if((beyond_1.y) < 0.0f)
    {
        _S110 = _S108.z;
    }
    else
    {
        _S110 = _S108.w;
    }
    float2 _S111 = float2(_S109, _S110);
    (&mapped_1)->slope_0 = _S111;
    (&mapped_1)->position_0 = float2(_S107.y, _S108.y) + beyond_1 * _S111;
    return mapped_1;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
taakit_Tuning_0 taakit_tuningFor_0(bool quality_0)
{
    thread taakit_Tuning_0 tuning_4;
    (&tuning_4)->corners_0 = quality_0;
    float _S112;
    if(quality_0)
    {
        _S112 = 0.47400000691413879f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->windowWidth_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.72000002861022949f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->windowGrowth_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.4699999988079071f;
    }
    else
    {
        _S112 = 0.15000000596046448f;
    }
    (&tuning_4)->interpolationSlope_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.77999997138977051f;
    }
    else
    {
        _S112 = 1.0f;
    }
    (&tuning_4)->interpolationCurve_0 = _S112;
    if(quality_0)
    {
        _S112 = 2.84999990463256836f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->boxEdge_0 = _S112;
    if(quality_0)
    {
        _S112 = 8.60000038146972656f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->youth_0 = _S112;
    if(quality_0)
    {
        _S112 = -0.20999999344348907f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->softness_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.10000000149011612f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->softnessOfYouth_0 = _S112;
    if(quality_0)
    {
        _S112 = 1.5f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->softnessOfAliasing_0 = _S112;
    if(quality_0)
    {
        _S112 = -0.60000002384185791f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->softnessOfBlur_0 = _S112;
    if(quality_0)
    {
        _S112 = 9.5f;
    }
    else
    {
        _S112 = 10.0f;
    }
    (&tuning_4)->upscaleFocus_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.2800000011920929f;
    }
    else
    {
        _S112 = 0.33000001311302185f;
    }
    (&tuning_4)->cubicLobe_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.36000001430511475f;
    }
    else
    {
        _S112 = 0.60000002384185791f;
    }
    (&tuning_4)->cubicOuterSkew_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.27000001072883606f;
    }
    else
    {
        _S112 = 0.60000002384185791f;
    }
    (&tuning_4)->cubicInnerSkew_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.10700000077486038f;
    }
    else
    {
        _S112 = 0.5f;
    }
    (&tuning_4)->blurError_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.73500001430511475f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->deepBlurError_0 = _S112;
    if(quality_0)
    {
        _S112 = 32.0f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->aliasingPatience_0 = _S112;
    if(quality_0)
    {
        _S112 = 25.0f;
    }
    else
    {
        _S112 = 5.0f;
    }
    (&tuning_4)->upscalePatience_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.03299999982118607f;
    }
    else
    {
        _S112 = 0.03400000184774399f;
    }
    (&tuning_4)->speedError_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.03599999845027924f;
    }
    else
    {
        _S112 = 0.40000000596046448f;
    }
    (&tuning_4)->mostSpeedError_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.04699999839067459f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->slipError_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.20000000298023224f;
    }
    else
    {
        _S112 = 0.5f;
    }
    (&tuning_4)->changeError_0 = _S112;
    if(quality_0)
    {
        _S112 = 90.0f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->movingScale_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.87199997901916504f;
    }
    else
    {
        _S112 = 0.98000001907348633f;
    }
    (&tuning_4)->spreadDecay_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.64999997615814209f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->spreadDecayOfBlur_0 = _S112;
    if(quality_0)
    {
        _S112 = 5.0f;
    }
    else
    {
        _S112 = 200.0f;
    }
    (&tuning_4)->ageOfMotion_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.44999998807907104f;
    }
    else
    {
        _S112 = 0.62000000476837158f;
    }
    (&tuning_4)->seenShare_0 = _S112;
   )msl" R"msl( if(quality_0)
    {
        _S112 = 1.0f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->driftHold_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.00650000013411045f;
    }
    else
    {
        _S112 = 0.0020000000949949f;
    }
    (&tuning_4)->noiseFloor_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.0430000014603138f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->noiseOfTone_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.02999999932944775f;
    }
    else
    {
        _S112 = 0.07999999821186066f;
    }
    (&tuning_4)->noiseOfSpread_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.20000000298023224f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->noiseOfMotion_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.10000000149011612f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->noiseOfBlinking_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.00999999977648258f;
    }
    else
    {
        _S112 = 0.34999999403953552f;
    }
    (&tuning_4)->noiseOfMemory_0 = _S112;
    if(quality_0)
    {
        _S112 = 4.55999994277954102f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->noiseOfFlicker_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.40999999642372131f;
    }
    else
    {
        _S112 = 0.5f;
    }
    (&tuning_4)->noiseOfUpscale_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.69999998807907104f;
    }
    else
    {
        _S112 = 0.44999998807907104f;
    }
    (&tuning_4)->changeMargin_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.20000000298023224f;
    }
    else
    {
        _S112 = 1.0f;
    }
    (&tuning_4)->halfChange_0 = _S112;
    if(quality_0)
    {
        _S112 = 1.0f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->relight_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.80000001192092896f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->toneCatchUp_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.05999999865889549f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->flickerRise_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.02800000086426735f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->flickerRiseInMotion_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.15000000596046448f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->flickerFall_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.40000000596046448f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->flickerLimit_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.55000001192092896f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->motionDoubt_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.13699999451637268f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->creaseFlicker_0 = _S112;
    if(quality_0)
    {
        _S112 = 29.0f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->creaseScale_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.05000000074505806f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->repeatTolerance_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.5f;
    }
    else
    {
        _S112 = 1.0f;
    }
    (&tuning_4)->chromaWeight_0 = _S112;
    if(quality_0)
    {
        _S112 = 3.09999990463256836f;
    }
    else
    {
        _S112 = 1.70000004768371582f;
    }
    (&tuning_4)->clipRadius_0 = _S112;
    if(quality_0)
    {
        _S112 = 2.09999990463256836f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->clipOfAnimation_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.20000000298023224f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->clipOfMotion_0 = _S112;
    return tuning_4;
}

taakit_FetchedWindow_0 taakit_FetchedWindow_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_1)
{
    thread taakit_FetchedWindow_0 _S113;
    (&_S113)->texels_0 = *texels_1;
    return _S113;
}

uint taakit_largestBits_0(float3 c_1)
{
    return max((as_type<uint>((c_1.x))), max((as_type<uint>((c_1.y))), (as_type<uint>((c_1.z)))));
}

float taakit_sanitize_0(float value_0, float limit_0)
{
    uint bits_0 = (as_type<uint>((value_0)));
    uint _S114;
    if(bits_0 > 2139095040U)
    {
        _S114 = 0U;
    }
    else
    {
        _S114 = min(bits_0, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S114)));
}

float taakit_largest_0(float3 c_2)
{
    return max(c_2.x, max(c_2.y, c_2.z));
}

float3 taakit_compressAny_0(float3 c_3)
{
    float3 low_4 = min(c_3, float3(8.0f) );
    float3 _S115 = float3(1.0f) ;
    float3 _S116 = _S115 + low_4;
    return low_4 / _S116 + log((_S115 + c_3) / _S116) / float3(9.0f) ;
}

float4 taakit_compress_0(float4 color_1, float white_0, bool toneMapped_0)
{
    float3 _S117 = color_1.xyz;
    float3 _S118;
    if(toneMapped_0)
    {
        _S118 = float3(white_0) ;
    }
    else
    {
        _S118 = float3(white_0)  + _S117;
    }
    float4 _S119 = float4(_S117 / _S118, 0.0f);
    bool _S120;
    if((taakit_largestBits_0(_S117)) > (as_type<uint>((8.0f * white_0))))
    {
        _S120 = true;
    }
    else
    {
        _S120 = (as_type<uint>((color_1.w))) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S120)
    {
        float limit_1;
        if(toneMapped_0)
        {
            limit_1 = min(65504.0f * white_0, 65504.0f);
        }
        else
        {
            limit_1 = 65504.0f;
        }
        float3 c_4 = float3(taakit_sanitize_0(color_1.x, limit_1), taakit_sanitize_0(color_1.y, limit_1), taakit_sanitize_0(color_1.z, limit_1)) / float3(white_0) ;
        float _S121 = color_1.w;
        float alpha_0;
        if(((as_type<uint>((_S121))) & 2147483647U) > 2139095040U)
        {
            alpha_0 = 1.0f;
        }
        else
        {
            alpha_0 = taakit_sanitize_0(_S121, 1.0f);
        }
        float _S122 = max(alpha_0, clamp(taakit_largest_0(c_4) / 64.0f, 9.99999971718068537e-10f, 1.0f));
        if(toneMapped_0)
        {
            _S118 = c_4;
        }
        else
        {
            float3 _S123 = float3(_S122) ;
            _S118 = _S123 * taakit_compressAny_0(c_4 / _S123);
        }
        compressed_0 = float4(_S118, 1.0f - alpha_0);
    }
    else
    {
        compressed_0 = _S119;
    }
    return compressed_0;
}

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 previousNearness_0;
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
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 lastHistory_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_1;
    float upscale_0;
    float historyExposure_0;
    float historyLength_0;
    float clipWidth_0;
    float hold_0;
    float motionCost_0;
    float sharpness_0;
    float dither_0;
    uint ditherBits_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> color_2;
    texture2d<float, access::sample> depth_0;
    sampler nearestSampler_0;
    texture2d<float, access::sample> velocity_1;
    texture2d<float, access::sample> reactive_1;
    texture2d<float, access::sample> historyColor_1;
    texture2d<float, access::sample> historyMoments_1;
    packed_float4 device* previousRateMap_1;
    sampler linearSampler_1;
};

void resources_0(texture2d<float, access::sample> thread* _S124, texture2d<float, access::sample> thread* _S125, texture2d<float, access::sample> thread* _S126, texture2d<float, access::sample> thread* _S127, packed_float4 device* thread* _S128, sampler thread* _S129, KernelContext_0 thread* kernelContext_0)
{
    thread texture2d<float, access::sample> _S130;
    thread texture2d<float, access::sample> _S131;
    thread texture2d<float, access::sample> _S132;
    thread texture2d<float, access::sample> _S133;
    thread packed_float4 device* _S134;
    thread sampler _S135;
    taakit_Resources_x24init_0(kernelContext_0->velocity_1, kernelContext_0->reactive_1, kernelContext_0->historyColor_1, kernelContext_0->historyMoments_1, kernelContext_0->previousRateMap_1, kernelContext_0->linearSampler_1, &_S130, &_S131, &_S132, &_S133, &_S134, &_S135);
    *_S124 = _S130;
    *_S125 = _S131;
    *_S126 = _S132;
    *_S127 = _S133;
    *_S128 = _S134;
    *_S129 = _S135;
    return;
}

struct taakit_Resampled_0
{
    float4 cubic_0;
    float4 bilinear_0;
    float4 moments_0;
    float blur_0;
};

taakit_Resampled_0 taakit_Resampled_x24init_0(float4 cubic_1, float4 bilinear_1, float4 moments_1, float blur_1)
{
    thread taakit_Resampled_0 _S136;
    (&_S136)->cubic_0 = cubic_1;
    (&_S136)->bilinear_0 = bilinear_1;
    (&_S136)->moments_0 = moments_1;
    (&_S136)->blur_0 = blur_1;
    return _S136;
}

struct taakit_Recalled_0
{
    taakit_Resampled_0 history_0;
    float keep_0;
    float2 motion_0;
    float speedSquared_0;
    float slipSquared_0;
    uint surface_0;
    uint parallax_0;
    bool still_0;
    bool receded_0;
};

taakit_Recalled_0 taakit_Recalled_x24init_0(const taakit_Resampled_0 thread* history_1, float keep_1, float2 motion_1, float speedSquared_1, float slipSquared_1, uint surface_1, uint parallax_1, bool still_1, bool receded_1)
{
    thread taakit_Recalled_0 _S137;
    (&_S137)->history_0 = *history_1;
    (&_S137)->keep_0 = keep_1;
    (&_S137)->motion_0 = motion_1;
    (&_S137)->speedSquared_0 = speedSquared_1;
    (&_S137)->slipSquared_0 = slipSquared_1;
    (&_S137)->surface_0 = surface_1;
    (&_S137)->parallax_0 = parallax_1;
    (&_S137)->still_0 = still_1;
    (&_S137)->receded_0 = receded_1;
    return _S137;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294965248U)));
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S138;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S138 = float2(1.0e+06f) ;
    }
    else
    {
        _S138 = motion_2;
    }
    return _S138;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 63U), int((depthKey_2 >> 6U) & 31U));
}

bool taakit_isFinite_0(float value_1)
{
    return ((as_type<uint>((value_1))) & 2139095040U) != 2139095040U;
}

uint taakit_lowBitsOf_0(float value_2)
{
    return (as_type<uint>((value_2 + 1.2582912e+07f)));
}

struct taakit_Moments_0
{
    float evidence_0;
    float spread_0;
    float tone_0;
    float flicker_0;
    float age_0;
};

taakit_Moments_0 taakit_Moments_x24init_0(float evidence_1, float spread_1, float tone_1, float flicker_1, float age_1)
{
    thread taakit_Moments_0 _S139;
    (&_S139)->evidence_0 = evidence_1;
    (&_S139)->spread_0 = spread_1;
    (&_S139)->tone_0 = tone_1;
    (&_S139)->flicker_0 = flicker_1;
    (&_S139)->age_0 = age_1;
    return _S139;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_0, bool withFlicker_0)
{
    float4 squares_0 = stored_0 * stored_0;
    float _S140 = squares_0.x * 128.0f;
    float _S141 = 2.0f * squares_0.y;
    float _S142 = squares_0.z;
    float _S143;
    if(withFlicker_0)
    {
        _S143 = squares_0.w;
    }
    else
    {
        _S143 = 0.0f;
    }
    return taakit_Moments_x24init_0(_S140, _S141, _S142, _S143, stored_0.w * 255.0f);
}

float3 taakit_expandAny_0(float3 c_5)
{
    float3 low_5 = min(c_5, float3(0.8888888955116272f) );
    float3 _S144 = float3(1.0f) ;
    return (low_5 + exp((c_5 - low_5) * float3(9.0f) ) - _S144) / (_S144 - low_5);
}

float4 taakit_expand_0(float4 compressed_1, float white_2, bool toneMapped_1)
{
    float3 c_6 = compressed_1.xyz;
    float3 c_7;
    if(toneMapped_1)
    {
        c_7 = c_6 * float3(white_2) ;
    }
    else
    {
        c_7 = c_6 * float3(white_2)  / (float3(1.0f)  - c_6);
    }
    float4 _S145 = float4(c_7, 1.0f);
    float peak_0 = (as_type<float>((taakit_largestBits_0(c_6))));
    bool _S146;
    if(peak_0 > 0.8888888955116272f)
    {
        _S146 = true;
    }
    else
    {
        _S146 = (compressed_1.w) != 0.0f;
    }
    if(_S146)
    {
        _S146 = true;
    }
    else
    {
        _S146 = white_2 > 4094.0f;
    }
    float4 color_3;
    if(_S146)
    {
        float alpha_1 = saturate(1.0f - compressed_1.w);
        float _S147 = max(alpha_1, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_1)
        {
            float3 _S148 = float3(_S147) ;
            c_7 = _S148 * taakit_expandAny_0(c_6 / _S148);
        }
        else
        {
            c_7 = c_6;
        }
        float3 _S149 = min(c_7 * float3(white_2) , float3(65504.0f) );
        float _S150;
        if(alpha_1 < 0.001953125f)
        {
            _S150 = 0.0f;
        }
        else
        {
            _S150 = alpha_1;
        }
        color_3 = float4(_S149, _S150);
    }
    else
    {
        color_3 = _S145;
    }
    return color_3;
}

void taakit_changeExposure_0(taakit_Resampled_0 thread* history_2, taakit_Moments_0 thread* moments_2, float factor_0, bool toneMapped_2)
{
    float4 old_0 = float4(max(history_2->cubic_0.xyz, float3(0.0f) ), saturate(history_2->cubic_0.w));
    float4 _S151 = taakit_compress_0(taakit_expand_0(old_0, 1.0f, toneMapped_2), 1.0f / factor_0, toneMapped_2);
    history_2->cubic_0 = _S151;
    history_2->bilinear_0 = _S151;
    float _S152 = old_0.w;
    float _S153 = max(2.0f * (moments_2->tone_0 - 0.75f * _S152), 0.0f);
    float bend_0;
    if(toneMapped_2)
    {
        bend_0 = 1.0f;
    }
    else
    {
        bend_0 = 1.0f / (1.0f + min(_S153, 0.8888888955116272f) * (factor_0 - 1.0f));
    }
    float _S154 = factor_0 * bend_0;
    moments_2->tone_0 = moments_2->tone_0 + 0.5f * _S153 * (_S154 - 1.0f);
    float slope_1 = mix(_S154 * bend_0, 1.0f, _S152);
    moments_2->spread_0 = moments_2->spread_0 * slope_1;
    moments_2->flicker_0 = moments_2->flicker_0 * slope_1;
    return;
}

float taakit_toneOf_0(float4 c_8)
{
    return saturate(dot(c_8, float4(0.1875f, 0.25f, 0.0625f, 0.75f)));
}

struct taakit_Situation_0
{
    float moving_0;
    float animated_0;
    float crease_2;
};

taakit_Situation_0 taakit_Situation_x24init_0(float moving_1, float animated_1, float crease_3)
{
    thread taakit_Situation_0 _S155;
    (&_S155)->moving_0 = moving_1;
    (&_S155)->animated_0 = animated_1;
    (&_S155)->crease_2 = crease_3;
    return _S155;
}

float taakit_surpriseAt_0(const taakit_Tuning_0 thread* tuning_5, const taakit_Moments_0 thread* moments_3, const taakit_Situation_0 thread* situation_0, float step_0, float remembered_0, float blinking_0, float upscale_1)
{
    float ratio_0 = step_0 / ((tuning_5->noiseFloor_0 + tuning_5->noiseOfTone_0 * sqrt(moments_3->tone_0) + (tuning_5->noiseOfSpread_0 + situation_0->moving_0 * (tuning_5->noiseOfMotion_0 + tuning_5->noiseOfBlinking_0 * blinking_0)) * moments_3->spread_0 + tuning_5->noiseOfMemory_0 * remembered_0 + tuning_5->noiseOfFlicker_0 * moments_3->flicker_0) * (1.0f + tuning_5->noiseOfUpscale_0 * upscale_1));
    return max(ratio_0 * ratio_0 - tuning_5->changeMargin_0, 0.0f);
}

float taakit_freshEvidence_0(const taa)msl" R"msl(kit_Tuning_0 thread* tuning_6, float2 offset_4, float upscale_2)
{
    return exp2(tuning_6->upscaleFocus_0 * upscale_2 * (0.1666666716337204f - dot(offset_4, offset_4)));
}

float4 taakit_reconstruct_0(const taakit_Tuning_0 thread* tuning_7, const taakit_Colors_0 thread* colors_0, float evidence_2, float blur_2, float aliasing_0)
{
    float _S156 = tuning_7->youth_0;
    if((tuning_7->youth_0) == 0.0f)
    {
        return colors_0->interpolated_0;
    }
    float young_0 = _S156 / (_S156 + evidence_2 * evidence_2);
    return clamp(mix(mix(colors_0->boxed_0, colors_0->interpolated_0, float4(young_0) ), colors_0->mean_0, float4((tuning_7->softness_0 + tuning_7->softnessOfYouth_0 * young_0 + tuning_7->softnessOfAliasing_0 * aliasing_0 + tuning_7->softnessOfBlur_0 * blur_2)) ), colors_0->low_0, colors_0->high_0);
}

float taakit_learnFlicker_0(const taakit_Tuning_0 thread* tuning_8, const taakit_Moments_0 thread* moments_4, const taakit_Situation_0 thread* situation_1, float step_1)
{
    float _S157 = max(situation_1->animated_0, tuning_8->motionDoubt_0 * situation_1->moving_0);
    float seen_0 = min(abs(step_1), tuning_8->flickerLimit_0 * moments_4->spread_0) * (1.0f - _S157);
    float rise_0 = mix(tuning_8->flickerRise_0, tuning_8->flickerRiseInMotion_0, situation_1->moving_0);
    float _S158 = moments_4->flicker_0;
    float _S159;
    if(seen_0 > (moments_4->flicker_0))
    {
        _S159 = rise_0;
    }
    else
    {
        _S159 = mix(tuning_8->flickerFall_0, 1.0f, _S157);
    }
    return mix(_S158, seen_0, _S159);
}

float4 taakit_roundToHalf_0(float4 value_3, uint ditherBits_1)
{
    return (as_type<float4>((((as_type<uint4>((value_3))) + uint4(ditherBits_1) ) & (uint4(4294959104U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_5, bool withFlicker_1, float dither_1)
{
    float3 _S160 = sqrt(float3(moments_5->evidence_0 / 128.0f, 0.5f * moments_5->spread_0, moments_5->tone_0)) + float3(dither_1) ;
    float _S161;
    if(withFlicker_1)
    {
        _S161 = sqrt(moments_5->flicker_0) + dither_1;
    }
    else
    {
        _S161 = moments_5->age_0 / 255.0f;
    }
    return float4(_S160, _S161);
}

uint taakit_packSurface_0(float level_0, float age_2, uint rest_0)
{
    return (((taakit_lowBitsOf_0(level_0)) << 21U) | (((taakit_lowBitsOf_0(min(age_2, 63.0f))) & 63U) << 15U)) | rest_0;
}

struct taakit_Resolved_0
{
    float4 output_0;
    float4 color_4;
    float4 moments_6;
    uint surface_2;
    float depth_1;
};

taakit_Footprint_0 taakit_locate_0(uint _S162, packed_float4 device* _S163, int2 _S164, KernelContext_0 thread* kernelContext_1)
{
    float2 _S165 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_0 = taakit_Footprint_x24init_0(_S164, float2(_S164) + _S165, float2(1.0f) , _S164 + kernelContext_1->constants_0->jitterWhole_0, kernelContext_1->constants_0->jitterRest_0);
    if(!taakit_has_0(_S162, 3U))
    {
        return footprint_0;
    }
    float2 _S166 = kernelContext_1->constants_0->jitter_0;
    float2 _S167 = (&footprint_0)->screen_0 * kernelContext_1->constants_0->inputPerOutput_0 + kernelContext_1->constants_0->jitter_0;
    float2 position_3;
    if(taakit_has_0(_S162, 2U))
    {
        taakit_Mapped_0 _S168 = taakit_mapThrough_1(_S163, kernelContext_1->constants_0->toScreenX_0, kernelContext_1->constants_0->toScreenY_0, (&footprint_0)->screen_0);
        (&footprint_0)->screen_0 = _S168.position_0;
        (&footprint_0)->size_0 = _S168.slope_0;
        position_3 = taakit_mapThrough_1(_S163, kernelContext_1->constants_0->toPhysicalX_0, kernelContext_1->constants_0->toPhysicalY_0, _S168.position_0 + _S166).position_0;
    }
    else
    {
        position_3 = _S167;
    }
    float2 whole_0 = floor(position_3 + float2(0.00390625f) );
    (&footprint_0)->centre_2 = int2(whole_0);
    (&footprint_0)->offset_2 = position_3 - whole_0 - _S165;
    return footprint_0;
}

int2 taakit_clampToInput_0(int2 _S169, KernelContext_0 thread* kernelContext_2)
{
    return clamp(_S169, int2(int(0)) , kernelContext_2->constants_0->lastInput_0);
}

uint taakit_toNearnessBits_0(float _S170, KernelContext_0 thread* kernelContext_3)
{
    uint bits_1 = (as_type<uint>((_S170 * kernelContext_3->constants_0->depthToNearness_0.x + kernelContext_3->constants_0->depthToNearness_0.y)));
    uint _S171;
    if(bits_1 > (as_type<uint>((1.0f))))
    {
        _S171 = 0U;
    }
    else
    {
        _S171 = bits_1;
    }
    return _S171;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S172, const taakit_Tuning_0 thread* _S173, int2 _S174, float4 _S175, float _S176, KernelContext_0 thread* kernelContext_4)
{
    thread taakit_Texel_0 made_0;
    float4 _S177 = taakit_compress_0(_S175, kernelContext_4->constants_0->white_1, taakit_has_0(_S172, 32U));
    (&made_0)->color_0 = _S177;
    uint _S178 = taakit_toNearnessBits_0(_S176, kernelContext_4);
    (&made_0)->depthKey_0 = (_S178 & 4294965248U) | uint(_S174.x + int(64) * _S174.y);
    (&made_0)->energy_0 = taakit_energy_0(_S177, _S173->chromaWeight_0);
    return made_0;
}

taakit_FetchedWindow_0 taakit_fetchWindow_0(uint _S179, const taakit_Tuning_0 thread* _S180, texture2d<float, access::sample> _S181, texture2d<float, access::sample> _S182, sampler _S183, int2 _S184, KernelContext_0 thread* kernelContext_5)
{
    float3 row_0;
    float _S185;
    int2 _S186 = taakit_clampToInput_0(_S184, kernelContext_5);
    float2 _S187 = float2(_S186 + kernelContext_5->constants_0->depthOrigin_0);
    float2 low_6 = _S187 * kernelContext_5->constants_0->depthTexel_0;
    float2 high_3 = (_S187 + float2(1.0f) ) * kernelContext_5->constants_0->depthTexel_0;
    float4 _S188 = ((_S182).gather((_S183), (low_6), int2(0), metal::component((int(0)))));
    float4 _S189 = ((_S182).gather((_S183), (float2(high_3.x, low_6.y)), int2(0), metal::component((int(0)))));
    float4 _S190 = ((_S182).gather((_S183), (float2(low_6.x, high_3.y)), int2(0), metal::component((int(0)))));
    float4 _S191 = ((_S182).gather((_S183), (high_3), int2(0), metal::component((int(0)))));
    float3 _S192 = float3(_S188.w, _S188.z, _S189.z);
    float _S193 = _S188.x;
    float _S194 = _S188.y;
    float _S195 = _S191.z;
    float3 _S196 = float3(_S193, _S194, _S195);
    float3 _S197 = float3(_S190.x, _S191.x, _S191.y);
    taakit_Texel_0 _S198 = { float4(0.0f) , 0U, 0.0f };
    thread array<taakit_Texel_0, int(9)> _S199;
    _S199[int(0)] = _S198;
    _S199[int(1)] = _S198;
    _S199[int(2)] = _S198;
    _S199[int(3)] = _S198;
    _S199[int(4)] = _S198;
    _S199[int(5)] = _S198;
    _S199[int(6)] = _S198;
    _S199[int(7)] = _S198;
    _S199[int(8)] = _S198;
    taakit_FetchedWindow_0 _S200 = taakit_FetchedWindow_x24init_0(&_S199);
    thread taakit_FetchedWindow_0 window_3 = _S200;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S201 = taakit_isNeighbour_0(_S180, int(0));
                if(!_S201)
                {
                    break;
                }
                int2 place_0 = int2(int(0), int(0));
                int2 _S202 = taakit_clampToInput_0(_S184 - int2(int(1)) , kernelContext_5);
                if((_S202.y) == (_S186.y))
                {
                    row_0 = _S196;
                }
                else
                {
                    row_0 = _S192;
                }
                int3 _S203 = int3(_S202 + kernelContext_5->constants_0->colorOrigin_0, int(0));
                float4 _S204 = ((_S181).read(vec<uint,2>(((_S203)).xy), uint(((_S203)).z)));
                if((_S202.x) == (_S186.x))
                {
                    _S185 = row_0[int(1)];
                }
                else
                {
                    _S185 = row_0[int(0)];
                }
                taakit_Texel_0 _S205 = taakit_makeTexel_0(_S179, _S180, place_0, _S204, _S185, kernelContext_5);
                (&window_3)->texels_0[int(0)] = _S205;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S206 = taakit_isNeighbour_0(_S180, int(1));
                if(!_S206)
                {
                    break;
                }
                int2 place_1 = int2(int(1), int(0));
                int2 _S207 = taakit_clampToInput_0(_S184 - int2(int(1))  + place_1, kernelContext_5);
                if((_S207.y) == (_S186.y))
                {
                    row_0 = _S196;
                }
                else
                {
                    row_0 = _S192;
                }
                int3 _S208 = int3(_S207 + kernelContext_5->constants_0->colorOrigin_0, int(0));
                float4 _S209 = ((_S181).read(vec<uint,2>(((_S208)).xy), uint(((_S208)).z)));
                if((_S207.x) == (_S186.x))
                {
                    _S185 = row_0[int(1)];
                }
                else
                {
                    _S185 = row_0[int(1)];
                }
                taakit_Texel_0 _S210 = taakit_makeTexel_0(_S179, _S180, place_1, _S209, _S185, kernelContext_5);
                (&window_3)->texels_0[int(1)] = _S210;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S211 = taakit_isNeighbour_0(_S180, int(2));
                if(!_S211)
                {
                    break;
                }
                int2 place_2 = int2(int(2), int(0));
                int2 _S212 = taakit_clampToInput_0(_S184 - int2(int(1))  + place_2, kernelContext_5);
                if((_S212.y) == (_S186.y))
                {
                    row_0 = _S196;
                }
                else
                {
                    row_0 = _S192;
                }
                int3 _S213 = int3(_S212 + kernelContext_5->constants_0->colorOrigin_0, int(0));
                float4 _S214 = ((_S181).read(vec<uint,2>(((_S213)).xy), uint(((_S213)).z)));
                if((_S212.x) == (_S186.x))
                {
                    _S185 = row_0[int(1)];
                }
                else
                {
                    _S185 = row_0[int(2)];
                }
                taakit_Texel_0 _S215 = taakit_makeTexel_0(_S179, _S180, place_2, _S214, _S185, kernelContext_5);
                (&window_3)->texels_0[int(2)] = _S215;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S216 = taakit_isNeighbour_0(_S180, int(3));
                if(!_S216)
                {
                    break;
                }
                int2 place_3 = int2(int(0), int(1));
                int2 _S217 = taakit_clampToInput_0(_S184 - int2(int(1))  + place_3, kernelContext_5);
                int3 _S218 = int3(_S217 + kernelContext_5->constants_0->colorOrigin_0, int(0));
                float4 _S219 = ((_S181).read(vec<uint,2>(((_S218)).xy), uint(((_S218)).z)));
                if((_S217.x) == (_S186.x))
                {
                    _S185 = _S194;
                }
                else
                {
                    _S185 = _S193;
                }
                taakit_Texel_0 _S220 = taakit_makeTexel_0(_S179, _S180, place_3, _S219, _S185, kernelContext_5);
                (&window_3)->texels_0[int(3)] = _S220;
                break;
            }
            break;
        }
        int2 place_4 = int2(int(1), int(1));
        int2 _S221 = _S184 - int2(int(1)) ;
        int2 _S222 = taakit_clampToInput_0(_S221 + place_4, kernelContext_5);
        int2 _S223 = kernelContext_5->constants_0->colorOrigin_0;
        int3 _S224 = int3(_S222 + kernelContext_5->constants_0->colorOrigin_0, int(0));
        taakit_Texel_0 _S225 = taakit_makeTexel_0(_S179, _S180, place_4, ((_S181).read(vec<uint,2>(((_S224)).xy), uint(((_S224)).z))), _S194, kernelContext_5);
        (&window_3)->texels_0[int(4)] = _S225;
        for(;;)
        {
            for(;;)
            {
                bool _S226 = taakit_isNeighbour_0(_S180, int(5));
                if(!_S226)
                {
                    break;
                }
                int2 place_5 = int2(int(2), int(1));
                int2 _S227 = taakit_clampToInput_0(_S221 + place_5, kernelContext_5);
                int3 _S228 = int3(_S227 + _S223, int(0));
                float4 _S229 = ((_S181).read(vec<uint,2>(((_S228)).xy), uint(((_S228)).z)));
                if((_S227.x) == (_S186.x))
                {
                    _S185 = _S194;
                }
                else
                {
                    _S185 = _S195;
                }
                taakit_Texel_0 _S230 = taakit_makeTexel_0(_S179, _S180, place_5, _S229, _S185, kernelContext_5);
                (&window_3)->texels_0[int(5)] = _S230;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S231 = taakit_isNeighbour_0(_S180, int(6));
                if(!_S231)
                {
                    break;
                }
                int2 place_6 = int2(int(0), int(2));
                int2 _S232 = taakit_clampToInput_0(_S221 + place_6, kernelContext_5);
                if((_S232.y) == (_S186.y))
                {
                    row_0 = _S196;
                }
                else
                {
                    row_0 = _S197;
                }
                int3 _S233 = int3(_S232 + _S223, int(0));
                float4 _S234 = ((_S181).read(vec<uint,2>(((_S233)).xy), uint(((_S233)).z)));
                if((_S232.x) == (_S186.x))
                {
                    _S185 = row_0[int(1)];
                }
                else
                {
                    _S185 = row_0[int(0)];
                }
                taakit_Texel_0 _S235 = taakit_makeTexel_0(_S179, _S180, place_6, _S234, _S185, kernelContext_5);
                (&window_3)->texels_0[int(6)] = _S235;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S236 = taakit_isNeighbour_0(_S180, int(7));
                if(!_S236)
                {
                    break;
                }
                int2 place_7 = int2(int(1), int(2));
                int2 _S237 = taakit_clampToInput_0(_S221 + place_7, kernelContext_5);
                if((_S237.y) == (_S186.y))
                {
                    row_0 = _S196;
                }
                else
                {
                    row_0 = _S197;
                }
                int3 _S238 = int3(_S237 + _S223, int(0));
                float4 _S239 = ((_S181).read(vec<uint,2>(((_S238)).xy), uint(((_S238)).z)));
                if((_S237.x) == (_S186.x))
                {
                    _S185 = row_0[int(1)];
                }
                else
                {
                    _S185 = row_0[int(1)];
                }
                taakit_Texel_0 _S240 = taakit_makeTexel_0(_S179, _S180, place_7, _S239, _S185, kernelContext_5);
                (&window_3)->texels_0[int(7)] = _S240;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S241 = taakit_isNeighbour_0(_S180, int(8));
                if(!_S241)
                {
                    break;
                }
                int2 place_8 = int2(int(2), int(2));
                int2 _S242 = taakit_clampToInput_0(_S221 + place_8, kernelContext_5);
                if((_S242.y) == (_S186.y))
                {
                    row_0 = _S196;
                }
                else
                {
                    row_0 = _S197;
                }
                int3 _S243 = int3(_S242 + _S223, int(0));
                float4 _S244 = ((_S181).read(vec<uint,2>(((_S243)).xy), uint(((_S243)).z)));
                if((_S242.x) == (_S186.x)msl" R"msl())
                {
                    _S185 = row_0[int(1)];
                }
                else
                {
                    _S185 = row_0[int(2)];
                }
                taakit_Texel_0 _S245 = taakit_makeTexel_0(_S179, _S180, place_8, _S244, _S185, kernelContext_5);
                (&window_3)->texels_0[int(8)] = _S245;
                break;
            }
            break;
        }
        break;
    }
    return window_3;
}

float4 taakit_pointAt_0(float2 _S246, float _S247, KernelContext_0 thread* kernelContext_6)
{
    float _S248;
    if(_S247 == 0.0f)
    {
        _S248 = dot(kernelContext_6->constants_0->nearnessOfInfinity_0.xyw, float3(_S246, 1.0f));
    }
    else
    {
        _S248 = _S247;
    }
    return float4(_S246, _S248, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S249, float _S250, KernelContext_0 thread* kernelContext_7)
{
    float4 _S251 = taakit_pointAt_0(_S249, _S250, kernelContext_7);
    float change_0 = dot(kernelContext_7->constants_0->motionW_0, _S251);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_7->constants_0->motionX_0, _S251), dot(kernelContext_7->constants_0->motionY_0, _S251)) - _S249 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

float2 taakit_findMotion_0(uint _S252, texture2d<float, access::sample> _S253, float2 _S254, int2 _S255, uint _S256, KernelContext_0 thread* kernelContext_8)
{
    float nearness_0 = taakit_nearnessOf_0(_S256);
    float2 _S257 = taakit_cameraMotion_0(_S254, nearness_0, kernelContext_8);
    if(!taakit_has_0(_S252, 4U))
    {
        return taakit_tame_0(_S257);
    }
    int2 _S258 = taakit_clampToInput_0(_S255 + taakit_placeOf_0(_S256), kernelContext_8);
    int3 _S259 = int3(_S258 + kernelContext_8->constants_0->velocityOrigin_0, int(0));
    float2 stored_1 = ((_S253).read(vec<uint,2>(((_S259)).xy), uint(((_S259)).z)).xy);
    float2 _S260 = stored_1 * kernelContext_8->constants_0->velocityScale_0;
    float2 written_0 = _S260 + kernelContext_8->constants_0->velocityBias_0;
    if(!taakit_has_0(_S252, 8U))
    {
        return taakit_tame_0(written_0);
    }
    uint _S261 = kernelContext_8->constants_0->velocityCoverage_0;
    if((kernelContext_8->constants_0->velocityCoverage_0) == 3U)
    {
        return taakit_tame_0(_S257 + _S260);
    }
    float _S262 = stored_1.x;
    bool sentinel_0;
    if(taakit_isFinite_0(_S262))
    {
        sentinel_0 = (abs(_S262 / kernelContext_8->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    if(_S261 == 1U)
    {
        sentinel_0 = nearness_0 == 0.0f;
    }
    float2 _S263;
    if(sentinel_0)
    {
        _S263 = _S257;
    }
    else
    {
        _S263 = written_0;
    }
    return taakit_tame_0(_S263);
}

struct taakit_Source_0
{
    float2 position_4;
    float density_0;
    bool inside_0;
};

taakit_Source_0 taakit_locateInHistory_0(uint _S264, packed_float4 device* _S265, const taakit_Footprint_0 thread* _S266, float2 _S267, KernelContext_0 thread* kernelContext_9)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_4 = _S266->screen_0 + _S267;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S264, 2U))
    {
        taakit_Mapped_0 _S268 = taakit_mapThrough_0(_S265, kernelContext_9->constants_0->toPreviousPhysicalX_0, kernelContext_9->constants_0->toPreviousPhysicalY_0, (&source_0)->position_4 * kernelContext_9->constants_0->screenToPreviousScreen_0);
        float2 ratio_1 = _S268.slope_0 * kernelContext_9->constants_0->screenToPreviousScreen_0 * _S266->size_0;
        (&source_0)->position_4 = _S268.position_0;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_1.x, ratio_1.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_4))) < (as_type<uint2>((kernelContext_9->constants_0->previousSize_0))));
    return source_0;
}

taakit_Resampled_0 taakit_resample_0(const taakit_Tuning_0 thread* _S269, texture2d<float, access::sample> _S270, texture2d<float, access::sample> _S271, sampler _S272, float2 _S273, KernelContext_0 thread* kernelContext_10)
{
    float2 _S274 = float2(0.5f) ;
    float2 _S275 = float2(0.0f) ;
    float2 inside_1 = clamp(_S273 - _S274, _S275, kernelContext_10->constants_0->lastHistory_0);
    float2 whole_1 = floor(inside_1);
    float2 f_0 = inside_1 - whole_1;
    float2 blur_3 = f_0 - f_0 * f_0;
    float2 skew_0 = blur_3 * (f_0 - _S274);
    float2 centre_4 = (inside_1 + float2(_S269->cubicInnerSkew_0)  * skew_0) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 before_0 = max(whole_1 - float2(1.0f) , _S275) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 after_0 = min(whole_1 + float2(2.0f) , kernelContext_10->constants_0->lastHistory_0) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 lobe_0 = float2(_S269->cubicLobe_0)  * blur_3;
    float2 _S276 = float2(_S269->cubicOuterSkew_0)  * skew_0;
    float2 beforeLobe_0 = lobe_0 - _S276;
    float2 afterLobe_0 = lobe_0 + _S276;
    float4 inner_0 = ((_S270).sample((_S272), (centre_4), level((0.0f))));
    thread taakit_Resampled_0 sampled_0;
    (&sampled_0)->bilinear_0 = inner_0;
    (&sampled_0)->moments_0 = ((_S271).sample((_S272), (centre_4), level((0.0f))));
    (&sampled_0)->blur_0 = blur_3.x + blur_3.y;
    float _S277 = centre_4.y;
    float _S278 = centre_4.x;
    (&sampled_0)->cubic_0 = float4((1.0f + 2.0f * (lobe_0.x + lobe_0.y)))  * inner_0 - float4(beforeLobe_0.x)  * ((_S270).sample((_S272), (float2(before_0.x, _S277)), level((0.0f)))) - float4(afterLobe_0.x)  * ((_S270).sample((_S272), (float2(after_0.x, _S277)), level((0.0f)))) - float4(beforeLobe_0.y)  * ((_S270).sample((_S272), (float2(_S278, before_0.y)), level((0.0f)))) - float4(afterLobe_0.y)  * ((_S270).sample((_S272), (float2(_S278, after_0.y)), level((0.0f))));
    return sampled_0;
}

taakit_Recalled_0 taakit_recall_0(uint _S279, const taakit_Tuning_0 thread* _S280, texture2d<float, access::sample> _S281, texture2d<float, access::sample> _S282, texture2d<float, access::sample> _S283, texture2d<float, access::sample> _S284, packed_float4 device* _S285, sampler _S286, const taakit_Footprint_0 thread* _S287, const taakit_Depths_0 thread* _S288, int2 _S289, KernelContext_0 thread* kernelContext_11)
{
    float4 _S290 = float4(0.0f) ;
    float2 _S291 = float2(0.0f) ;
    thread taakit_Resampled_0 _S292 = taakit_Resampled_x24init_0(_S290, _S290, _S290, 0.0f);
    taakit_Recalled_0 _S293 = taakit_Recalled_x24init_0(&_S292, 0.0f, _S291, 0.0f, 0.0f, 0U, 0U, false, false);
    thread taakit_Recalled_0 recalled_0 = _S293;
    float2 _S294 = taakit_findMotion_0(_S279, _S281, _S287->screen_0, _S289, _S288->nearest_0, kernelContext_11);
    (&recalled_0)->motion_0 = _S294;
    float2 speed_0 = _S294 / _S287->size_0;
    (&recalled_0)->speedSquared_0 = dot(speed_0, speed_0);
    taakit_Source_0 _S295 = taakit_locateInHistory_0(_S279, _S285, _S287, _S294, kernelContext_11);
    taakit_Resampled_0 _S296 = taakit_resample_0(_S280, _S283, _S284, _S286, _S295.position_4, kernelContext_11);
    (&recalled_0)->history_0 = _S296;
    bool _S297;
    if(_S295.inside_0)
    {
        _S297 = taakit_isFinite_0(dot((&(&recalled_0)->history_0)->cubic_0, float4(1.0f) ));
    }
    else
    {
        _S297 = false;
    }
    float _S298;
    if(_S297)
    {
        _S298 = _S295.density_0;
    }
    else
    {
        _S298 = 0.0f;
    }
    (&recalled_0)->keep_0 = _S298;
    if(taakit_has_0(_S279, 16U))
    {
        int2 _S299 = taakit_clampToInput_0(_S287->centre_2, kernelContext_11);
        int3 _S300 = int3(_S299 + kernelContext_11->constants_0->reactiveOrigin_0, int(0));
        float reactive_2 = taakit_sanitize_0(((_S282).read(vec<uint,2>(((_S300)).xy), uint(((_S300)).z)).x), 1.0f);
        (&recalled_0)->keep_0 = (&recalled_0)->keep_0 * (1.0f - reactive_2 * reactive_2);
    }
    return recalled_0;
}

float taakit_holdSpread_0(const taakit_Tuning_0 thread* _S301, taakit_Moments_0 thread* _S302, const taakit_Situation_0 thread* _S303, float _S304, float _S305, KernelContext_0 thread* kernelContext_12)
{
    bool missed_0 = _S304 < (_S301->seenShare_0 * _S305);
    bool _S306;
    if(missed_0)
    {
        _S306 = true;
    }
    else
    {
        _S306 = (_S302->age_0) > 0.5f;
    }
    float blinking_1;
    if(_S306)
    {
        blinking_1 = 1.0f;
    }
    else
    {
        blinking_1 = 0.0f;
    }
    float _S307;
    if(missed_0)
    {
        _S307 = _S302->age_0 + 1.0f;
    }
    else
    {
        _S307 = 0.0f;
    }
    _S302->age_0 = _S307;
    if(_S307 > (kernelContext_12->constants_0->hold_0 * (1.0f + _S301->driftHold_0 * _S303->moving_0)))
    {
        _S307 = _S304;
    }
    else
    {
        _S307 = max(_S304, _S305);
    }
    _S302->spread_0 = _S307;
    _S302->flicker_0 = min(max(_S302->flicker_0, _S301->creaseFlicker_0 * _S303->crease_2 * _S304), _S307);
    return blinking_1;
}

float taakit_motionError_0(const taakit_Tuning_0 thread* _S308, const taakit_Recalled_0 thread* _S309, float _S310, float _S311, KernelContext_0 thread* kernelContext_13)
{
    return kernelContext_13->constants_0->motionCost_0 * ((_S308->blurError_0 + _S308->deepBlurError_0 * (&_S309->history_0)->blur_0) * (&_S309->history_0)->blur_0 / (1.0f + _S308->aliasingPatience_0 * _S310 * _S310 + _S308->upscalePatience_0 * _S311) + min(_S308->speedError_0 * _S309->speedSquared_0, _S308->mostSpeedError_0) + _S308->slipError_0 * _S309->slipSquared_0);
}

float taakit_levelOf_0(float _S312, KernelContext_0 thread* kernelContext_14)
{
    return max(2047.0f + dot(kernelContext_14->constants_0->nearnessToLevel_0, float2(log2(_S312 + 1.00000000317107685e-30f), _S312 - 1.0f)), 0.0f);
}

float taakit_compositorDepth_0(float4 _S313, float _S314, float _S315, KernelContext_0 thread* kernelContext_15)
{
    bool visible_0 = (max(taakit_largest_0(_S313.xyz), _S313.w)) > 0.000244140625f;
    bool _S316;
    if(_S314 == 0.0f)
    {
        _S316 = visible_0;
    }
    else
    {
        _S316 = false;
    }
    float nearness_1;
    if(_S316)
    {
        nearness_1 = max(_S315, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_1 = _S314;
    }
    return (nearness_1 - kernelContext_15->constants_0->depthToNearness_0.y) * kernelContext_15->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Recalled_0 thread* _S317, float _S318, float _S319, float _S320, KernelContext_0 thread* kernelContext_16)
{
    uint _S321 = kernelContext_16->constants_0->debugView_0;
    if((kernelContext_16->constants_0->debugView_0) == 1U)
    {
        return float4(float3(_S318) , 1.0f);
    }
    if(_S321 == 2U)
    {
        return float4(1.0f - _S317->keep_0, 1.0f - _S319, _S320, 1.0f);
    }
    return float4(clamp(float3(_S317->motion_0, length(_S317->motion_0)) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) ), 1.0f);
}

taakit_Resolved_0 taakit_resolve_0(uint _S322, const taakit_Tuning_0 thread* _S323, texture2d<float, access::sample> _S324, texture2d<float, access::sample> _S325, texture2d<float, access::sample> _S326, texture2d<float, access::sample> _S327, packed_float4 device* _S328, sampler _S329, const taakit_Footprint_0 thread* _S330, const taakit_FetchedWindow_0 thread* _S331, int2 _S332, KernelContext_0 thread* kernelContext_17)
{
    bool toneMapped_3 = taakit_has_0(_S322, 32U);
    float upscale_3;
    if(taakit_has_0(_S322, 1U))
    {
        upscale_3 = kernelContext_17->constants_0->upscale_0;
    }
    else
    {
        upscale_3 = 0.0f;
    }
    taakit_Depths_0 _S333 = taakit_readDepths_0(_S323, _S331);
    thread taakit_Depths_0 _S334 = _S333;
    taakit_Recalled_0 _S335 = taakit_recall_0(_S322, _S323, _S324, _S325, _S326, _S327, _S328, _S329, _S330, &_S334, _S332, kernelContext_17);
    thread taakit_Resampled_0 history_3 = _S335.history_0;
    thread taakit_Moments_0 moments_7 = taakit_unpackMoments_0((&history_3)->moments_0, false);
    float _S336 = kernelContext_17->constants_0->historyExposure_0;
    if(select(1.0f, kernelContext_17->constants_0->historyExposure_0, (_S335.keep_0) > 0.0f) != 1.0f)
    {
        taakit_changeExposure_0(&history_3, &moments_7, _S336, toneMapped_3);
    }
    float2 _S337 = _S330->offset_2;
    taakit_Colors_0 _S338 = taakit_readColors_0(_S323, _S331, _S330->offset_2);
    float tone_2 = taakit_toneOf_0(_S338.mean_0);
    if((_S335.keep_0) == 0.0f)
    {
        history_3 = taakit_Resampled_x24init_0(_S338.mean_0, _S338.low_0, float4(0.0f) , 0.0f);
        (&moments_7)->tone_0 = tone_2;
        (&moments_7)->flicker_0 = 0.0f;
    }
    float nearness_2 = taakit_nearnessOf_0(_S333.nearest_0);
    taakit_Situation_0 situation_2 = taakit_Situation_x24init_0(saturate(_S323->movingScale_0 * _S335.speedSquared_0), 0.0f, 0.0f);
    float remembered_1 = (&moments_7)->spread_0 * _S335.keep_0 * (_S323->spreadDecay_0 - _S323->spreadDecayOfBlur_0 * (&history_3)->blur_0);
    thread taakit_Situation_0 _S339 = situation_2;
    float _S340 = taakit_holdSpread_0(_S323, &moments_7, &_S339, _S338.deviation_0, remembered_1, kernelContext_17);
    float step_2 = tone_2 - (&moments_7)->tone_0;
    thread taakit_Moments_0 _S341 = moments_7;
    thread taakit_Situation_0 _S342 = situation_2;
    float _S343 = taakit_surpriseAt_0(_S323, &_S341, &_S342, step_2, remembered_1, _S340, upscale_3);
    float changed_0 = _S343 / (_S343 + _S323->halfChange_0);
    (&history_3)->cubic_0.xyz = (&history_3)->cubic_0.xyz * float3((1.0f + _S323->relight_0 * changed_0 * clamp(step_2 / ((&moments_7)->tone_0 + 0.00100000004749745f), -1.0f, 1.0f))) ;
    float4 stray_0 = (&history_3)->cubic_0 - _S338.mean_0;
    float unclipped_0 = saturate((kernelContext_17->constants_0->clipWidth_0 * (_S323->clipRadius_0 - _S323->clipOfAnimation_0 * situation_2.animated_0 - _S323->clipOfMotion_0 * situation_2.moving_0 * (1.0f - _S340)) * (&moments_7)->spread_0 + 0.00019999999494758f) * rsqrt(taakit_energy_0(stray_0, _S323->chromaWeight_0) + 9.99999968265522539e-21f));
    float aliasing_1 = (&moments_7)->flicker_0 / ((&moments_7)->spread_0 + 0.00009999999747379f);
    float _S344 = taakit_freshEvidence_0(_S323, _S337, upscale_3);
    thread taakit_Recalled_0 _S345 = _S335;
    float _S346 = taakit_motionError_0(_S323, &_S345, aliasing_1, upscale_3, kernelContext_17);
    float error_0 = _S346 + _S323->changeError_0 * _S343 * _S343;
    float error_1;
    if(taakit_has_0(_S322, 18U))
    {
        error_1 = error_0 + (1.0f - _S335.keep_0) / _S344;
    }
    else
    {
        error_1 = error_0;
    }
    float _S347 = min((&moments_7)->evidence_0, kernelContext_17->constants_0->historyLength_0 - 1.0f);
    float evidence_3 = _S347 * _S335.keep_0 / (1.0f + _S347 * error_1);
    float _S348 = evidence_3 + _S344;
    float weight_1 = evidence_3 / _S348;
    thread taakit_Colors_0 _S349 = _S338;
    float4 _S350 = taakit_reconstruct_0(_S323, &_S349, evidence_3, (&history_3)->blur_0, aliasing_1);
    float4 color_5 = clamp(mix(_S350, _S338.mean_0 + float4(unclipped_0)  * stray_0, float4(weight_1) ), min(_S338.low_0, (&history_3)->bilinear_0), max(_S338.high_0, (&history_3)->bilinear_0));
    (&moments_7)->evidence_0 = _S348;
    (&moments_7)->tone_0 = (&moments_7)->tone_0 + step_2 * max(1.0f - weight_1, _S323->toneCatchUp_0 * changed_0);
    thread taakit_Moments_0 _S351 = moments_7;
    thread taakit_Situation_0 _S352 = situation_2;
    float _S353 = taakit_learnFlicker_0(_S323, &_S351, &_S352, step_2);
    (&moments_7)->flicker_0 = _S353;
    float _S354 = _S323->ageOfMotion_0;
    float _S355 = (&moments_7)->age_0 + _S354 * _S335.speedSquared_0;
    (&moments_7)->age_0 = _S355;
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_4 = taakit_roundToHalf_0(color_5, kernelContext_17->constants_0->ditherBits_0);
)msl" R"msl(    float _S356 = kernelContext_17->constants_0->dither_0;
    thread taakit_Moments_0 _S357 = moments_7;
    float4 _S358 = taakit_packMoments_0(&_S357, false, _S356);
    (&resolved_0)->moments_6 = _S358;
    float _S359 = taakit_levelOf_0(nearness_2, kernelContext_17);
    (&resolved_0)->surface_2 = taakit_packSurface_0(_S359, _S355, _S335.parallax_0);
    float4 _S360 = taakit_expand_0(color_5, kernelContext_17->constants_0->white_1, toneMapped_3);
    (&resolved_0)->output_0 = _S360;
    float _S361 = taakit_compositorDepth_0(_S360, taakit_nearnessOf_0(_S333.centre_0), nearness_2, kernelContext_17);
    (&resolved_0)->depth_1 = _S361;
    if(taakit_has_0(_S322, 64U))
    {
        thread taakit_Recalled_0 _S362 = _S335;
        float4 _S363 = taakit_debugColor_0(&_S362, weight_1, unclipped_0, changed_0, kernelContext_17);
        (&resolved_0)->output_0 = _S363;
    }
    return resolved_0;
}

taakit_Resolved_0 resolveFragment_0(float2 position_5, KernelContext_0 thread* kernelContext_18)
{
    taakit_Footprint_0 _S364 = taakit_locate_0(features_1, kernelContext_18->rateMap_0, int2(position_5) - kernelContext_18->constants_0->outputOrigin_0, kernelContext_18);
    taakit_Tuning_0 _S365 = taakit_tuningFor_0(false);
    thread taakit_Tuning_0 _S366 = _S365;
    taakit_FetchedWindow_0 _S367 = taakit_fetchWindow_0(features_1, &_S366, kernelContext_18->color_2, kernelContext_18->depth_0, kernelContext_18->nearestSampler_0, _S364.centre_2, kernelContext_18);
    thread texture2d<float, access::sample> _S368;
    thread texture2d<float, access::sample> _S369;
    thread texture2d<float, access::sample> _S370;
    thread texture2d<float, access::sample> _S371;
    thread packed_float4 device* _S372;
    thread sampler _S373;
    resources_0(&_S368, &_S369, &_S370, &_S371, &_S372, &_S373, kernelContext_18);
    int2 _S374 = _S364.centre_2 - int2(int(1)) ;
    thread taakit_Tuning_0 _S375 = _S365;
    thread taakit_Footprint_0 _S376 = _S364;
    thread taakit_FetchedWindow_0 _S377 = _S367;
    taakit_Resolved_0 _S378 = taakit_resolve_0(features_1, &_S375, _S368, _S369, _S370, _S371, _S372, _S373, &_S376, &_S377, _S374, kernelContext_18);
    return _S378;
}

struct Targets_0
{
    float4 output_1 [[color(0)]];
    float4 color_6 [[color(1)]];
    float4 moments_8 [[color(2)]];
};

Targets_0 Targets_x24init_0(float4 output_2, float4 color_7, float4 moments_9)
{
    thread Targets_0 _S379;
    (&_S379)->output_1 = output_2;
    (&_S379)->color_6 = color_7;
    (&_S379)->moments_8 = moments_9;
    return _S379;
}

[[fragment]] Targets_0 fragmentMain(float4 position_6 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_8 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<float, access::sample> velocity_2 [[texture(2)]], texture2d<float, access::sample> reactive_3 [[texture(3)]], texture2d<float, access::sample> historyColor_2 [[texture(4)]], texture2d<float, access::sample> historyMoments_2 [[texture(5)]], packed_float4 device* previousRateMap_2 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_19;
    (&kernelContext_19)->constants_0 = constants_1;
    (&kernelContext_19)->rateMap_0 = rateMap_1;
    (&kernelContext_19)->color_2 = color_8;
    (&kernelContext_19)->depth_0 = depth_2;
    (&kernelContext_19)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_19)->velocity_1 = velocity_2;
    (&kernelContext_19)->reactive_1 = reactive_3;
    (&kernelContext_19)->historyColor_1 = historyColor_2;
    (&kernelContext_19)->historyMoments_1 = historyMoments_2;
    (&kernelContext_19)->previousRateMap_1 = previousRateMap_2;
    (&kernelContext_19)->linearSampler_1 = linearSampler_2;
    taakit_Resolved_0 _S380 = resolveFragment_0(position_6.xy, &kernelContext_19);
    return Targets_x24init_0(_S380.output_0, _S380.color_4, _S380.moments_6);
}

)msl";

inline constexpr const char* mslFastFragmentWithDepth = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct taakit_Texel_0
{
    float4 color_0;
    uint depthKey_0;
    float energy_0;
};

struct taakit_FetchedWindow_0
{
    array<taakit_Texel_0, int(9)> texels_0;
};

taakit_Texel_0 taakit_FetchedWindow_texel_0(const taakit_FetchedWindow_0 thread* this_0, int index_0)
{
    return this_0->texels_0[index_0];
}

float4 taakit_filterCross_0(const taakit_FetchedWindow_0 thread* window_0, float2 x_0, float2 y_0)
{
    float _S1 = x_0.x;
    float _S2 = x_0.y;
    float _S3 = y_0.x;
    float _S4 = y_0.y;
    float _S5 = 1.0f - _S1 - _S2 - _S3 - _S4;
    taakit_Texel_0 _S6 = taakit_FetchedWindow_texel_0(window_0, int(4));
    float4 _S7 = float4(_S5)  * _S6.color_0;
    taakit_Texel_0 _S8 = taakit_FetchedWindow_texel_0(window_0, int(3));
    float4 _S9 = _S7 + float4(_S1)  * _S8.color_0;
    taakit_Texel_0 _S10 = taakit_FetchedWindow_texel_0(window_0, int(5));
    float4 _S11 = _S9 + float4(_S2)  * _S10.color_0;
    taakit_Texel_0 _S12 = taakit_FetchedWindow_texel_0(window_0, int(1));
    float4 _S13 = _S11 + float4(_S3)  * _S12.color_0;
    taakit_Texel_0 _S14 = taakit_FetchedWindow_texel_0(window_0, int(7));
    return _S13 + float4(_S4)  * _S14.color_0;
}

struct taakit_Colors_0
{
    float4 mean_0;
    float deviation_0;
    float4 interpolated_0;
    float4 boxed_0;
    float4 low_0;
    float4 high_0;
};

struct taakit_Tuning_0
{
    bool corners_0;
    float windowWidth_0;
    float windowGrowth_0;
    float interpolationSlope_0;
    float interpolationCurve_0;
    float boxEdge_0;
    float youth_0;
    float softness_0;
    float softnessOfYouth_0;
    float softnessOfAliasing_0;
    float softnessOfBlur_0;
    float upscaleFocus_0;
    float cubicLobe_0;
    float cubicOuterSkew_0;
    float cubicInnerSkew_0;
    float blurError_0;
    float deepBlurError_0;
    float aliasingPatience_0;
    float upscalePatience_0;
    float speedError_0;
    float mostSpeedError_0;
    float slipError_0;
    float changeError_0;
    float movingScale_0;
    float spreadDecay_0;
    float spreadDecayOfBlur_0;
    float ageOfMotion_0;
    float seenShare_0;
    float driftHold_0;
    float noiseFloor_0;
    float noiseOfTone_0;
    float noiseOfSpread_0;
    float noiseOfMotion_0;
    float noiseOfBlinking_0;
    float noiseOfMemory_0;
    float noiseOfFlicker_0;
    float noiseOfUpscale_0;
    float changeMargin_0;
    float halfChange_0;
    float relight_0;
    float toneCatchUp_0;
    float flickerRise_0;
    float flickerRiseInMotion_0;
    float flickerFall_0;
    float flickerLimit_0;
    float motionDoubt_0;
    float creaseFlicker_0;
    float creaseScale_0;
    float repeatTolerance_0;
    float chromaWeight_0;
    float clipRadius_0;
    float clipOfAnimation_0;
    float clipOfMotion_0;
};

struct taakit_Kernel_0
{
    float2 smooth_0;
    float2 interpolated_1;
    float2 boxed_1;
};

float2 taakit_sides_0(float shift_0, float sum_0)
{
    return float2(0.5f)  * (float2(sum_0)  + float2(- shift_0, shift_0));
}

taakit_Kernel_0 taakit_Kernel_x24init_0(float2 smooth_1, float2 interpolated_2, float2 boxed_2)
{
    thread taakit_Kernel_0 _S15;
    (&_S15)->smooth_0 = smooth_1;
    (&_S15)->interpolated_1 = interpolated_2;
    (&_S15)->boxed_1 = boxed_2;
    return _S15;
}

taakit_Kernel_0 taakit_makeKernel_0(const taakit_Tuning_0 thread* tuning_0, float offset_0)
{
    float square_0 = offset_0 * offset_0;
    float boxShift_0 = tuning_0->boxEdge_0 * offset_0 * square_0;
    return taakit_Kernel_x24init_0(taakit_sides_0(offset_0, tuning_0->windowWidth_0 + tuning_0->windowGrowth_0 * square_0), taakit_sides_0(offset_0, tuning_0->interpolationSlope_0 * abs(offset_0) + tuning_0->interpolationCurve_0 * square_0), taakit_sides_0(boxShift_0, abs(boxShift_0)));
}

taakit_Texel_0 taakit_FetchedWindow_texel_1(const taakit_FetchedWindow_0 thread* this_1, int index_1)
{
    return this_1->texels_0[index_1];
}

bool taakit_isCorner_0(int index_2)
{
    bool _S16;
    if((index_2 % int(2)) == int(0))
    {
        _S16 = index_2 != int(4);
    }
    else
    {
        _S16 = false;
    }
    return _S16;
}

bool taakit_isNeighbour_0(const taakit_Tuning_0 thread* tuning_1, int index_3)
{
    bool _S17;
    if(index_3 != int(4))
    {
        if(tuning_1->corners_0)
        {
            _S17 = true;
        }
        else
        {
            _S17 = !taakit_isCorner_0(index_3);
        }
    }
    else
    {
        _S17 = false;
    }
    return _S17;
}

float taakit_energy_0(float4 c_0, float chromaWeight_1)
{
    float _S18 = c_0.x;
    float _S19 = c_0.z;
    float _S20 = c_0.y;
    float _S21 = 0.5f * (_S18 + _S19);
    float y_1 = _S20 + _S21;
    float cg_0 = _S20 - _S21;
    float co_0 = _S18 - _S19;
    float _S22 = c_0.w;
    return y_1 * y_1 + chromaWeight_1 * (co_0 * co_0 + cg_0 * cg_0) + 4.0f * _S22 * _S22;
}

taakit_Colors_0 taakit_Colors_x24init_0(float4 mean_1, float deviation_1, float4 interpolated_3, float4 boxed_3, float4 low_1, float4 high_1)
{
    thread taakit_Colors_0 _S23;
    (&_S23)->mean_0 = mean_1;
    (&_S23)->deviation_0 = deviation_1;
    (&_S23)->interpolated_0 = interpolated_3;
    (&_S23)->boxed_0 = boxed_3;
    (&_S23)->low_0 = low_1;
    (&_S23)->high_0 = high_1;
    return _S23;
}

taakit_Colors_0 taakit_readColors_0(const taakit_Tuning_0 thread* tuning_2, const taakit_FetchedWindow_0 thread* window_1, float2 offset_1)
{
    float meanEnergy_0;
    uint4 low_2;
    uint4 high_2;
    float4 mean_2;
    float weight_0;
    taakit_Kernel_0 _S24 = taakit_makeKernel_0(tuning_2, offset_1.x);
    taakit_Kernel_0 _S25 = taakit_makeKernel_0(tuning_2, offset_1.y);
    float _S26 = _S24.smooth_0.x;
    float _S27 = _S24.smooth_0.y;
    float _S28 = 1.0f - _S26 - _S27;
    float _S29 = _S25.smooth_0.x;
    float _S30 = _S25.smooth_0.y;
    float _S31 = 1.0f - _S29 - _S30;
    taakit_Texel_0 _S32 = taakit_FetchedWindow_texel_1(window_1, int(4));
    bool _S33 = tuning_2->corners_0;
    float centreWeight_0;
    if(tuning_2->corners_0)
    {
        centreWeight_0 = _S28 * _S31;
    }
    else
    {
        centreWeight_0 = 0.20000000298023224f;
    }
    float4 _S34 = float4(centreWeight_0)  * _S32.color_0;
    float _S35 = centreWeight_0 * _S32.energy_0;
    uint4 low_3 = (as_type<uint4>((_S32.color_0)));
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S36 = taakit_isNeighbour_0(tuning_2, int(0));
                if(!_S36)
                {
                    low_2 = low_3;
                    high_2 = low_3;
                    mean_2 = _S34;
                    meanEnergy_0 = _S35;
                    break;
                }
                taakit_Texel_0 _S37 = taakit_FetchedWindow_texel_1(window_1, int(0));
                if(_S33)
                {
                    meanEnergy_0 = _S26 * _S29;
                }
                else
                {
                    meanEnergy_0 = 0.20000000298023224f;
                }
                float4 mean_3 = _S34 + float4(meanEnergy_0)  * _S37.color_0;
                float meanEnergy_1 = _S35 + meanEnergy_0 * _S37.energy_0;
                if(taakit_isCorner_0(int(0)))
                {
                    low_2 = low_3;
                    high_2 = low_3;
                    mean_2 = mean_3;
                    meanEnergy_0 = meanEnergy_1;
                    break;
                }
                uint4 _S38 = (as_type<uint4>((_S37.color_0)));
                uint4 _S39 = max(low_3, _S38);
                low_2 = min(low_3, _S38);
                high_2 = _S39;
                mean_2 = mean_3;
                meanEnergy_0 = meanEnergy_1;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S40 = taakit_isNeighbour_0(tuning_2, int(1));
                if(!_S40)
                {
                    break;
                }
                taakit_Texel_0 _S41 = taakit_FetchedWindow_texel_1(window_1, int(1));
                if(_S33)
                {
                    weight_0 = _S28 * _S29;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_4 = mean_2 + float4(weight_0)  * _S41.color_0;
                float meanEnergy_2 = meanEnergy_0 + weight_0 * _S41.energy_0;
                if(taakit_isCorner_0(int(1)))
                {
                    mean_2 = mean_4;
                    meanEnergy_0 = meanEnergy_2;
                    break;
                }
                uint4 _S42 = (as_type<uint4>((_S41.color_0)));
                uint4 _S43 = max(high_2, _S42);
                low_2 = min(low_2, _S42);
                high_2 = _S43;
                mean_2 = mean_4;
                meanEnergy_0 = meanEnergy_2;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S44 = taakit_isNeighbour_0(tuning_2, int(2));
                if(!_S44)
                {
                    break;
                }
                taakit_Texel_0 _S45 = taakit_FetchedWindow_texel_1(window_1, int(2));
                if(_S33)
                {
                    weight_0 = _S27 * _S29;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_5 = mean_2 + float4(weight_0)  * _S45.color_0;
                float meanEnergy_3 = meanEnergy_0 + weight_0 * _S45.energy_0;
                if(taakit_isCorner_0(int(2)))
                {
                    mean_2 = mean_5;
                    meanEnergy_0 = meanEnergy_3;
                    break;
                }
                uint4 _S46 = (as_type<uint4>((_S45.color_0)));
                uint4 _S47 = max(high_2, _S46);
                low_2 = min(low_2, _S46);
                high_2 = _S47;
                mean_2 = mean_5;
                meanEnergy_0 = meanEnergy_3;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S48 = taakit_isNeighbour_0(tuning_2, int(3));
                if(!_S48)
                {
                    break;
                }
                taakit_Texel_0 _S49 = taakit_FetchedWindow_texel_1(window_1, int(3));
                if(_S33)
                {
                    weight_0 = _S26 * _S31;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_6 = mean_2 + float4(weight_0)  * _S49.color_0;
                float meanEnergy_4 = meanEnergy_0 + weight_0 * _S49.energy_0;
                if(taakit_isCorner_0(int(3)))
                {
                    mean_2 = mean_6;
                    meanEnergy_0 = meanEnergy_4;
                    break;
                }
                uint4 _S50 = (as_type<uint4>((_S49.color_0)));
                uint4 _S51 = max(high_2, _S50);
                low_2 = min(low_2, _S50);
                high_2 = _S51;
                mean_2 = mean_6;
                meanEnergy_0 = meanEnergy_4;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S52 = taakit_isNeighbour_0(tuning_2, int(4));
                if(!_S52)
                {
                    break;
                }
                if(_S33)
                {
                    weight_0 = _S28 * _S31;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_7 = mean_2 + float4(weight_0)  * _S32.color_0;
                float meanEnergy_5 = meanEnergy_0 + weight_0 * _S32.energy_0;
                if(taakit_isCorner_0(int(4)))
                {
                    mean_2 = mean_7;
                    meanEnergy_0 = meanEnergy_5;
                    break;
                }
                uint4 _S53 = max(high_2, low_3);
                low_2 = min(low_2, low_3);
                high_2 = _S53;
                mean_2 = mean_7;
                meanEnergy_0 = meanEnergy_5;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S54 = taakit_isNeighbour_0(tuning_2, int(5));
                if(!_S54)
                {
                    break;
                }
                taakit_Texel_0 _S55 = taakit_FetchedWindow_texel_1(window_1, int(5));
                if(_S33)
                {
                    weight_0 = _S27 * _S31;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_8 = mean_2 + float4(weight_0)  * _S55.color_0;
                float meanEnergy_6 = meanEnergy_0 + weight_0 * _S55.energy_0;
                if(taakit_isCorner_0(int(5)))
                {
                    mean_2 = mean_8;
                    meanEnergy_0 = meanEnergy_6;
                    break;
                }
                uint4 _S56 = (as_type<uint4>((_S55.color_0)));
                uint4 _S57 = max(high_2, _S56);
                low_2 = min(low_2, _S56);
                high_2 = _S57;
                mean_2 = mean_8;
                meanEnergy_0 = meanEnergy_6;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S58 = taakit_isNeighbour_0(tuning_2, int(6));
                if(!_S58)
                {
                    break;
                }
                taakit_Texel_0 _S59 = taakit_FetchedWindow_texel_1(window_1, int(6));
                if(_S33)
                {
                    weight_0 = _S26 * _S30;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_9 = mean_2 + float4(weight_0)  * _S59.color_0;
                float meanEnergy_7 = meanEnergy_0 + weight_0 * _S59.energy_0;
                if(taakit_isCorner_0(int(6)))
                {
                    mean_2 = mean_9;
                    meanEnergy_0 = meanEnergy_7;
                    break;
                }
                uint4 _S60 = (as_type<uint4>((_S59.color_0)));
                uint4 _S61 = max(high_2, _S60);
                low_2 = min(low_2, _S60);
                high_2 = _S61;
                mean_2 = mean_9;
                meanEnergy_0 = meanEnergy_7;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S62 = taakit_isNeighbour_0(tuning_2, int(7));
                if(!_S62)
                {
                    break;
                }
                taakit_Texel_0 _S63 = taakit_FetchedWindow_texel_1(window_1, int(7));
                if(_S33)
                {
                    weight_0 = _S28 * _S30;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_10 = mean_2 + float4(weight_0)  * _S63.color_0;
                float meanEnergy_8 = meanEnergy_0 + weight_0 * _S63.energy_0;
                if(taakit_isCorner_0(int(7)))
                {
                    mean_2 = mean_10;
                    meanEnergy_0 = meanEnergy_8;
                    break;
                }
                uint4 _S64 = (as_type<uint4>((_S63.color_0)));
                uint4 _S65 = max(high_2, _S64);
                low_2 = min(low_2, _S64);
                high_2 = _S65;
                mean_2 = mean_10;
                meanEnergy_0 = meanEnergy_8;
                break;
            }
            break;
        }
        for(;;)
        {)msl" R"msl(
            for(;;)
            {
                bool _S66 = taakit_isNeighbour_0(tuning_2, int(8));
                if(!_S66)
                {
                    break;
                }
                taakit_Texel_0 _S67 = taakit_FetchedWindow_texel_1(window_1, int(8));
                if(_S33)
                {
                    weight_0 = _S27 * _S30;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
                }
                float4 mean_11 = mean_2 + float4(weight_0)  * _S67.color_0;
                float meanEnergy_9 = meanEnergy_0 + weight_0 * _S67.energy_0;
                if(taakit_isCorner_0(int(8)))
                {
                    mean_2 = mean_11;
                    meanEnergy_0 = meanEnergy_9;
                    break;
                }
                uint4 _S68 = (as_type<uint4>((_S67.color_0)));
                uint4 _S69 = min(low_2, _S68);
                uint4 _S70 = max(high_2, _S68);
                mean_2 = mean_11;
                meanEnergy_0 = meanEnergy_9;
                low_2 = _S69;
                high_2 = _S70;
                break;
            }
            break;
        }
        break;
    }
    float _S71 = sqrt(abs(meanEnergy_0 - taakit_energy_0(mean_2, tuning_2->chromaWeight_0)));
    float4 _S72 = taakit_filterCross_0(window_1, _S24.interpolated_1, _S25.interpolated_1);
    float4 _S73 = taakit_filterCross_0(window_1, _S24.boxed_1, _S25.boxed_1);
    return taakit_Colors_x24init_0(mean_2, _S71, _S72, _S73, (as_type<float4>((low_2))), (as_type<float4>((high_2))));
}

struct taakit_Depths_0
{
    uint centre_0;
    uint nearest_0;
    uint farthest_0;
    float crease_0;
};

taakit_Depths_0 taakit_Depths_x24init_0(uint centre_1, uint nearest_1, uint farthest_1, float crease_1)
{
    thread taakit_Depths_0 _S74;
    (&_S74)->centre_0 = centre_1;
    (&_S74)->nearest_0 = nearest_1;
    (&_S74)->farthest_0 = farthest_1;
    (&_S74)->crease_0 = crease_1;
    return _S74;
}

taakit_Depths_0 taakit_readDepths_0(const taakit_Tuning_0 thread* tuning_3, const taakit_FetchedWindow_0 thread* window_2)
{
    taakit_Texel_0 _S75 = taakit_FetchedWindow_texel_1(window_2, int(4));
    thread taakit_Depths_0 depths_0;
    float _S76;
    if(tuning_3->corners_0)
    {
        _S76 = -8.0f;
    }
    else
    {
        _S76 = -4.0f;
    }
    float _S77 = (as_type<float>((_S75.depthKey_0)));
    depths_0 = taakit_Depths_x24init_0(_S75.depthKey_0, _S75.depthKey_0, _S75.depthKey_0, _S76 * _S77);
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S78 = taakit_isNeighbour_0(tuning_3, int(0));
                if(!_S78)
                {
                    break;
                }
                taakit_Texel_0 _S79 = taakit_FetchedWindow_texel_1(window_2, int(0));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S79.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S79.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S79.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S80 = taakit_isNeighbour_0(tuning_3, int(1));
                if(!_S80)
                {
                    break;
                }
                taakit_Texel_0 _S81 = taakit_FetchedWindow_texel_1(window_2, int(1));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S81.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S81.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S81.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S82 = taakit_isNeighbour_0(tuning_3, int(2));
                if(!_S82)
                {
                    break;
                }
                taakit_Texel_0 _S83 = taakit_FetchedWindow_texel_1(window_2, int(2));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S83.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S83.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S83.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S84 = taakit_isNeighbour_0(tuning_3, int(3));
                if(!_S84)
                {
                    break;
                }
                taakit_Texel_0 _S85 = taakit_FetchedWindow_texel_1(window_2, int(3));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S85.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S85.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S85.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S86 = taakit_isNeighbour_0(tuning_3, int(4));
                if(!_S86)
                {
                    break;
                }
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S75.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S75.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + _S77;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S87 = taakit_isNeighbour_0(tuning_3, int(5));
                if(!_S87)
                {
                    break;
                }
                taakit_Texel_0 _S88 = taakit_FetchedWindow_texel_1(window_2, int(5));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S88.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S88.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S88.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S89 = taakit_isNeighbour_0(tuning_3, int(6));
                if(!_S89)
                {
                    break;
                }
                taakit_Texel_0 _S90 = taakit_FetchedWindow_texel_1(window_2, int(6));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S90.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S90.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S90.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S91 = taakit_isNeighbour_0(tuning_3, int(7));
                if(!_S91)
                {
                    break;
                }
                taakit_Texel_0 _S92 = taakit_FetchedWindow_texel_1(window_2, int(7));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S92.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S92.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S92.depthKey_0)));
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S93 = taakit_isNeighbour_0(tuning_3, int(8));
                if(!_S93)
                {
                    break;
                }
                taakit_Texel_0 _S94 = taakit_FetchedWindow_texel_1(window_2, int(8));
                (&depths_0)->nearest_0 = max((&depths_0)->nearest_0, _S94.depthKey_0);
                (&depths_0)->farthest_0 = min((&depths_0)->farthest_0, _S94.depthKey_0);
                (&depths_0)->crease_0 = (&depths_0)->crease_0 + (as_type<float>((_S94.depthKey_0)));
                break;
            }
            break;
        }
        break;
    }
    if(((&depths_0)->nearest_0) <= (_S75.depthKey_0 + 8192U))
    {
        (&depths_0)->nearest_0 = _S75.depthKey_0;
    }
    return depths_0;
}

void taakit_Resources_x24init_0(texture2d<float, access::sample> velocity_0, texture2d<float, access::sample> reactive_0, texture2d<float, access::sample> historyColor_0, texture2d<float, access::sample> historyMoments_0, packed_float4 device* previousRateMap_0, sampler linearSampler_0, texture2d<float, access::sample> thread* _S95, texture2d<float, access::sample> thread* _S96, texture2d<float, access::sample> thread* _S97, texture2d<float, access::sample> thread* _S98, packed_float4 device* thread* _S99, sampler thread* _S100)
{
    *_S95 = velocity_0;
    *_S96 = reactive_0;
    *_S97 = historyColor_0;
    *_S98 = historyMoments_0;
    *_S99 = previousRateMap_0;
    *_S100 = linearSampler_0;
    return;
}

struct taakit_Footprint_0
{
    int2 texel_0;
    float2 screen_0;
    float2 size_0;
    int2 centre_2;
    float2 offset_2;
};

taakit_Footprint_0 taakit_Footprint_x24init_0(int2 texel_1, float2 screen_1, float2 size_1, int2 centre_3, float2 offset_3)
{
    thread taakit_Footprint_0 _S101;
    (&_S101)->texel_0 = texel_1;
    (&_S101)->screen_0 = screen_1;
    (&_S101)->size_0 = size_1;
    (&_S101)->centre_2 = centre_3;
    (&_S101)->offset_2 = offset_3;
    return _S101;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

struct taakit_Mapped_0
{
    float2 position_0;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_1, float4 y_2, float2 position_1)
{
    float2 cell_0 = clamp(position_1 * float2(x_1.x, y_2.x), float2(0.0f) , float2(x_1.y, y_2.y));
    float4 _S102 = float4(*(table_0+uint(floor(cell_0.x) + x_1.z))) ;
    float4 _S103 = float4(*(table_0+uint(floor(cell_0.y) + y_2.z))) ;
    float2 beyond_0 = position_1 - float2(_S102.x, _S103.x);
    thread taakit_Mapped_0 mapped_0;
    float _S104;
    if((beyond_0.x) < 0.0f)
    {
        _S104 = _S102.z;
    }
    else
    {
        _S104 = _S102.w;
    }
    float _S105;
    if((beyond_0.y) < 0.0f)
    {
        _S105 = _S103.z;
    }
    else
    {
        _S105 = _S103.w;
    }
    float2 _S106 = float2(_S104, _S105);
    (&mapped_0)->slope_0 = _S106;
    (&mapped_0)->position_0 = float2(_S102.y, _S103.y) + beyond_0 * _S106;
    return mapped_0;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_2, float4 y_3, float2 position_2)
{
    float2 cell_1 = clamp(position_2 * float2(x_2.x, y_3.x), float2(0.0f) , float2(x_2.y, y_3.y));
    float4 _S107 = float4(*(table_1+uint(floor(cell_1.x) + x_2.z))) ;
    float4 _S108 = float4(*(table_1+uint(floor(cell_1.y) + y_3.z))) ;
    float2 beyond_1 = position_2 - float2(_S107.x, _S108.x);
    thread taakit_Mapped_0 mapped_1;
    float _S109;
    if((beyond_1.x) < 0.0f)
    {
        _S109 = _S107.z;
    }
    else
    {
        _S109 = _S107.w;
    }
    float _S110;
    if((beyond_1.y) < 0.0f)
    {
        _S110 = _S108.z;
    }
    else
    {
        _S110 = _S108.w;
    }
    float2 _S111 = float2(_S109, _S110);
    (&mapped_1)->slope_0 = _S111;
    (&mapped_1)->position_0 = float2(_S107.y, _S108.y) + beyond_1 * _S111;
    return mapped_1;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
taakit_Tuning_0 taakit_tuningFor_0(bool quality_0)
{
    thread taakit_Tuning_0 tuning_4;
    (&tuning_4)->corners_0 = quality_0;
    float _S112;
    if(quality_0)
    {
        _S112 = 0.47400000691413879f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->windowWidth_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.72000002861022949f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->windowGrowth_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.4699999988079071f;
    }
    else
    {
        _S112 = 0.15000000596046448f;
    }
    (&tuning_4)->interpolationSlope_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.77999997138977051f;
    }
    else
    {
        _S112 = 1.0f;
    }
    (&tuning_4)->interpolationCurve_0 = _S112;
    if(quality_0)
    {
        _S112 = 2.84999990463256836f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->boxEdge_0 = _S112;
    if(quality_0)
    {
        _S112 = 8.60000038146972656f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->youth_0 = _S112;
    if(quality_0)
    {
        _S112 = -0.20999999344348907f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->softness_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.10000000149011612f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->softnessOfYouth_0 = _S112;
    if(quality_0)
    {
        _S112 = 1.5f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->softnessOfAliasing_0 = _S112;
    if(quality_0)
    {
        _S112 = -0.60000002384185791f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->softnessOfBlur_0 = _S112;
    if(quality_0)
    {
        _S112 = 9.5f;
    }
    else
    {
        _S112 = 10.0f;
    }
    (&tuning_4)->upscaleFocus_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.2800000011920929f;
    }
    else
    {
        _S112 = 0.33000001311302185f;
    }
    (&tuning_4)->cubicLobe_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.36000001430511475f;
    }
    else
    {
        _S112 = 0.60000002384185791f;
    }
    (&tuning_4)->cubicOuterSkew_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.27000001072883606f;
    }
    else
    {
        _S112 = 0.60000002384185791f;
    }
    (&tuning_4)->cubicInnerSkew_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.10700000077486038f;
    }
    else
    {
        _S112 = 0.5f;
    }
    (&tuning_4)->blurError_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.73500001430511475f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->deepBlurError_0 = _S112;
    if(quality_0)
    {
        _S112 = 32.0f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->aliasingPatience_0 = _S112;
    if(quality_0)
    {
        _S112 = 25.0f;
    }
    else
    {
        _S112 = 5.0f;
    }
    (&tuning_4)->upscalePatience_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.03299999982118607f;
    }
    else
    {
        _S112 = 0.03400000184774399f;
    }
    (&tuning_4)->speedError_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.03599999845027924f;
    }
    else
    {
        _S112 = 0.40000000596046448f;
    }
    (&tuning_4)->mostSpeedError_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.04699999839067459f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->slipError_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.20000000298023224f;
    }
    else
    {
        _S112 = 0.5f;
    }
    (&tuning_4)->changeError_0 = _S112;
    if(quality_0)
    {
        _S112 = 90.0f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->movingScale_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.87199997901916504f;
    }
    else
    {
        _S112 = 0.98000001907348633f;
    }
    (&tuning_4)->spreadDecay_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.64999997615814209f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->spreadDecayOfBlur_0 = _S112;
    if(quality_0)
    {
        _S112 = 5.0f;
    }
    else
    {
        _S112 = 200.0f;
    }
    (&tuning_4)->ageOfMotion_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.44999998807907104f;
    }
    else
    {
        _S112 = 0.62000000476837158f;
    }
    (&tuning_4)->seenShare_0 = _S112;
   )msl" R"msl( if(quality_0)
    {
        _S112 = 1.0f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->driftHold_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.00650000013411045f;
    }
    else
    {
        _S112 = 0.0020000000949949f;
    }
    (&tuning_4)->noiseFloor_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.0430000014603138f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->noiseOfTone_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.02999999932944775f;
    }
    else
    {
        _S112 = 0.07999999821186066f;
    }
    (&tuning_4)->noiseOfSpread_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.20000000298023224f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->noiseOfMotion_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.10000000149011612f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->noiseOfBlinking_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.00999999977648258f;
    }
    else
    {
        _S112 = 0.34999999403953552f;
    }
    (&tuning_4)->noiseOfMemory_0 = _S112;
    if(quality_0)
    {
        _S112 = 4.55999994277954102f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->noiseOfFlicker_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.40999999642372131f;
    }
    else
    {
        _S112 = 0.5f;
    }
    (&tuning_4)->noiseOfUpscale_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.69999998807907104f;
    }
    else
    {
        _S112 = 0.44999998807907104f;
    }
    (&tuning_4)->changeMargin_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.20000000298023224f;
    }
    else
    {
        _S112 = 1.0f;
    }
    (&tuning_4)->halfChange_0 = _S112;
    if(quality_0)
    {
        _S112 = 1.0f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->relight_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.80000001192092896f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->toneCatchUp_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.05999999865889549f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->flickerRise_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.02800000086426735f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->flickerRiseInMotion_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.15000000596046448f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->flickerFall_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.40000000596046448f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->flickerLimit_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.55000001192092896f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->motionDoubt_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.13699999451637268f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->creaseFlicker_0 = _S112;
    if(quality_0)
    {
        _S112 = 29.0f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->creaseScale_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.05000000074505806f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->repeatTolerance_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.5f;
    }
    else
    {
        _S112 = 1.0f;
    }
    (&tuning_4)->chromaWeight_0 = _S112;
    if(quality_0)
    {
        _S112 = 3.09999990463256836f;
    }
    else
    {
        _S112 = 1.70000004768371582f;
    }
    (&tuning_4)->clipRadius_0 = _S112;
    if(quality_0)
    {
        _S112 = 2.09999990463256836f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->clipOfAnimation_0 = _S112;
    if(quality_0)
    {
        _S112 = 0.20000000298023224f;
    }
    else
    {
        _S112 = 0.0f;
    }
    (&tuning_4)->clipOfMotion_0 = _S112;
    return tuning_4;
}

taakit_FetchedWindow_0 taakit_FetchedWindow_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_1)
{
    thread taakit_FetchedWindow_0 _S113;
    (&_S113)->texels_0 = *texels_1;
    return _S113;
}

uint taakit_largestBits_0(float3 c_1)
{
    return max((as_type<uint>((c_1.x))), max((as_type<uint>((c_1.y))), (as_type<uint>((c_1.z)))));
}

float taakit_sanitize_0(float value_0, float limit_0)
{
    uint bits_0 = (as_type<uint>((value_0)));
    uint _S114;
    if(bits_0 > 2139095040U)
    {
        _S114 = 0U;
    }
    else
    {
        _S114 = min(bits_0, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S114)));
}

float taakit_largest_0(float3 c_2)
{
    return max(c_2.x, max(c_2.y, c_2.z));
}

float3 taakit_compressAny_0(float3 c_3)
{
    float3 low_4 = min(c_3, float3(8.0f) );
    float3 _S115 = float3(1.0f) ;
    float3 _S116 = _S115 + low_4;
    return low_4 / _S116 + log((_S115 + c_3) / _S116) / float3(9.0f) ;
}

float4 taakit_compress_0(float4 color_1, float white_0, bool toneMapped_0)
{
    float3 _S117 = color_1.xyz;
    float3 _S118;
    if(toneMapped_0)
    {
        _S118 = float3(white_0) ;
    }
    else
    {
        _S118 = float3(white_0)  + _S117;
    }
    float4 _S119 = float4(_S117 / _S118, 0.0f);
    bool _S120;
    if((taakit_largestBits_0(_S117)) > (as_type<uint>((8.0f * white_0))))
    {
        _S120 = true;
    }
    else
    {
        _S120 = (as_type<uint>((color_1.w))) != (as_type<uint>((1.0f)));
    }
    float4 compressed_0;
    if(_S120)
    {
        float limit_1;
        if(toneMapped_0)
        {
            limit_1 = min(65504.0f * white_0, 65504.0f);
        }
        else
        {
            limit_1 = 65504.0f;
        }
        float3 c_4 = float3(taakit_sanitize_0(color_1.x, limit_1), taakit_sanitize_0(color_1.y, limit_1), taakit_sanitize_0(color_1.z, limit_1)) / float3(white_0) ;
        float _S121 = color_1.w;
        float alpha_0;
        if(((as_type<uint>((_S121))) & 2147483647U) > 2139095040U)
        {
            alpha_0 = 1.0f;
        }
        else
        {
            alpha_0 = taakit_sanitize_0(_S121, 1.0f);
        }
        float _S122 = max(alpha_0, clamp(taakit_largest_0(c_4) / 64.0f, 9.99999971718068537e-10f, 1.0f));
        if(toneMapped_0)
        {
            _S118 = c_4;
        }
        else
        {
            float3 _S123 = float3(_S122) ;
            _S118 = _S123 * taakit_compressAny_0(c_4 / _S123);
        }
        compressed_0 = float4(_S118, 1.0f - alpha_0);
    }
    else
    {
        compressed_0 = _S119;
    }
    return compressed_0;
}

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 previousNearness_0;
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
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 lastHistory_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_1;
    float upscale_0;
    float historyExposure_0;
    float historyLength_0;
    float clipWidth_0;
    float hold_0;
    float motionCost_0;
    float sharpness_0;
    float dither_0;
    uint ditherBits_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    packed_float4 device* rateMap_0;
    texture2d<float, access::sample> color_2;
    texture2d<float, access::sample> depth_0;
    sampler nearestSampler_0;
    texture2d<float, access::sample> velocity_1;
    texture2d<float, access::sample> reactive_1;
    texture2d<float, access::sample> historyColor_1;
    texture2d<float, access::sample> historyMoments_1;
    packed_float4 device* previousRateMap_1;
    sampler linearSampler_1;
};

void resources_0(texture2d<float, access::sample> thread* _S124, texture2d<float, access::sample> thread* _S125, texture2d<float, access::sample> thread* _S126, texture2d<float, access::sample> thread* _S127, packed_float4 device* thread* _S128, sampler thread* _S129, KernelContext_0 thread* kernelContext_0)
{
    thread texture2d<float, access::sample> _S130;
    thread texture2d<float, access::sample> _S131;
    thread texture2d<float, access::sample> _S132;
    thread texture2d<float, access::sample> _S133;
    thread packed_float4 device* _S134;
    thread sampler _S135;
    taakit_Resources_x24init_0(kernelContext_0->velocity_1, kernelContext_0->reactive_1, kernelContext_0->historyColor_1, kernelContext_0->historyMoments_1, kernelContext_0->previousRateMap_1, kernelContext_0->linearSampler_1, &_S130, &_S131, &_S132, &_S133, &_S134, &_S135);
    *_S124 = _S130;
    *_S125 = _S131;
    *_S126 = _S132;
    *_S127 = _S133;
    *_S128 = _S134;
    *_S129 = _S135;
    return;
}

struct taakit_Resampled_0
{
    float4 cubic_0;
    float4 bilinear_0;
    float4 moments_0;
    float blur_0;
};

taakit_Resampled_0 taakit_Resampled_x24init_0(float4 cubic_1, float4 bilinear_1, float4 moments_1, float blur_1)
{
    thread taakit_Resampled_0 _S136;
    (&_S136)->cubic_0 = cubic_1;
    (&_S136)->bilinear_0 = bilinear_1;
    (&_S136)->moments_0 = moments_1;
    (&_S136)->blur_0 = blur_1;
    return _S136;
}

struct taakit_Recalled_0
{
    taakit_Resampled_0 history_0;
    float keep_0;
    float2 motion_0;
    float speedSquared_0;
    float slipSquared_0;
    uint surface_0;
    uint parallax_0;
    bool still_0;
    bool receded_0;
};

taakit_Recalled_0 taakit_Recalled_x24init_0(const taakit_Resampled_0 thread* history_1, float keep_1, float2 motion_1, float speedSquared_1, float slipSquared_1, uint surface_1, uint parallax_1, bool still_1, bool receded_1)
{
    thread taakit_Recalled_0 _S137;
    (&_S137)->history_0 = *history_1;
    (&_S137)->keep_0 = keep_1;
    (&_S137)->motion_0 = motion_1;
    (&_S137)->speedSquared_0 = speedSquared_1;
    (&_S137)->slipSquared_0 = slipSquared_1;
    (&_S137)->surface_0 = surface_1;
    (&_S137)->parallax_0 = parallax_1;
    (&_S137)->still_0 = still_1;
    (&_S137)->receded_0 = receded_1;
    return _S137;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294965248U)));
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S138;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S138 = float2(1.0e+06f) ;
    }
    else
    {
        _S138 = motion_2;
    }
    return _S138;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 63U), int((depthKey_2 >> 6U) & 31U));
}

bool taakit_isFinite_0(float value_1)
{
    return ((as_type<uint>((value_1))) & 2139095040U) != 2139095040U;
}

uint taakit_lowBitsOf_0(float value_2)
{
    return (as_type<uint>((value_2 + 1.2582912e+07f)));
}

struct taakit_Moments_0
{
    float evidence_0;
    float spread_0;
    float tone_0;
    float flicker_0;
    float age_0;
};

taakit_Moments_0 taakit_Moments_x24init_0(float evidence_1, float spread_1, float tone_1, float flicker_1, float age_1)
{
    thread taakit_Moments_0 _S139;
    (&_S139)->evidence_0 = evidence_1;
    (&_S139)->spread_0 = spread_1;
    (&_S139)->tone_0 = tone_1;
    (&_S139)->flicker_0 = flicker_1;
    (&_S139)->age_0 = age_1;
    return _S139;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_0, bool withFlicker_0)
{
    float4 squares_0 = stored_0 * stored_0;
    float _S140 = squares_0.x * 128.0f;
    float _S141 = 2.0f * squares_0.y;
    float _S142 = squares_0.z;
    float _S143;
    if(withFlicker_0)
    {
        _S143 = squares_0.w;
    }
    else
    {
        _S143 = 0.0f;
    }
    return taakit_Moments_x24init_0(_S140, _S141, _S142, _S143, stored_0.w * 255.0f);
}

float3 taakit_expandAny_0(float3 c_5)
{
    float3 low_5 = min(c_5, float3(0.8888888955116272f) );
    float3 _S144 = float3(1.0f) ;
    return (low_5 + exp((c_5 - low_5) * float3(9.0f) ) - _S144) / (_S144 - low_5);
}

float4 taakit_expand_0(float4 compressed_1, float white_2, bool toneMapped_1)
{
    float3 c_6 = compressed_1.xyz;
    float3 c_7;
    if(toneMapped_1)
    {
        c_7 = c_6 * float3(white_2) ;
    }
    else
    {
        c_7 = c_6 * float3(white_2)  / (float3(1.0f)  - c_6);
    }
    float4 _S145 = float4(c_7, 1.0f);
    float peak_0 = (as_type<float>((taakit_largestBits_0(c_6))));
    bool _S146;
    if(peak_0 > 0.8888888955116272f)
    {
        _S146 = true;
    }
    else
    {
        _S146 = (compressed_1.w) != 0.0f;
    }
    if(_S146)
    {
        _S146 = true;
    }
    else
    {
        _S146 = white_2 > 4094.0f;
    }
    float4 color_3;
    if(_S146)
    {
        float alpha_1 = saturate(1.0f - compressed_1.w);
        float _S147 = max(alpha_1, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_1)
        {
            float3 _S148 = float3(_S147) ;
            c_7 = _S148 * taakit_expandAny_0(c_6 / _S148);
        }
        else
        {
            c_7 = c_6;
        }
        float3 _S149 = min(c_7 * float3(white_2) , float3(65504.0f) );
        float _S150;
        if(alpha_1 < 0.001953125f)
        {
            _S150 = 0.0f;
        }
        else
        {
            _S150 = alpha_1;
        }
        color_3 = float4(_S149, _S150);
    }
    else
    {
        color_3 = _S145;
    }
    return color_3;
}

void taakit_changeExposure_0(taakit_Resampled_0 thread* history_2, taakit_Moments_0 thread* moments_2, float factor_0, bool toneMapped_2)
{
    float4 old_0 = float4(max(history_2->cubic_0.xyz, float3(0.0f) ), saturate(history_2->cubic_0.w));
    float4 _S151 = taakit_compress_0(taakit_expand_0(old_0, 1.0f, toneMapped_2), 1.0f / factor_0, toneMapped_2);
    history_2->cubic_0 = _S151;
    history_2->bilinear_0 = _S151;
    float _S152 = old_0.w;
    float _S153 = max(2.0f * (moments_2->tone_0 - 0.75f * _S152), 0.0f);
    float bend_0;
    if(toneMapped_2)
    {
        bend_0 = 1.0f;
    }
    else
    {
        bend_0 = 1.0f / (1.0f + min(_S153, 0.8888888955116272f) * (factor_0 - 1.0f));
    }
    float _S154 = factor_0 * bend_0;
    moments_2->tone_0 = moments_2->tone_0 + 0.5f * _S153 * (_S154 - 1.0f);
    float slope_1 = mix(_S154 * bend_0, 1.0f, _S152);
    moments_2->spread_0 = moments_2->spread_0 * slope_1;
    moments_2->flicker_0 = moments_2->flicker_0 * slope_1;
    return;
}

float taakit_toneOf_0(float4 c_8)
{
    return saturate(dot(c_8, float4(0.1875f, 0.25f, 0.0625f, 0.75f)));
}

struct taakit_Situation_0
{
    float moving_0;
    float animated_0;
    float crease_2;
};

taakit_Situation_0 taakit_Situation_x24init_0(float moving_1, float animated_1, float crease_3)
{
    thread taakit_Situation_0 _S155;
    (&_S155)->moving_0 = moving_1;
    (&_S155)->animated_0 = animated_1;
    (&_S155)->crease_2 = crease_3;
    return _S155;
}

float taakit_surpriseAt_0(const taakit_Tuning_0 thread* tuning_5, const taakit_Moments_0 thread* moments_3, const taakit_Situation_0 thread* situation_0, float step_0, float remembered_0, float blinking_0, float upscale_1)
{
    float ratio_0 = step_0 / ((tuning_5->noiseFloor_0 + tuning_5->noiseOfTone_0 * sqrt(moments_3->tone_0) + (tuning_5->noiseOfSpread_0 + situation_0->moving_0 * (tuning_5->noiseOfMotion_0 + tuning_5->noiseOfBlinking_0 * blinking_0)) * moments_3->spread_0 + tuning_5->noiseOfMemory_0 * remembered_0 + tuning_5->noiseOfFlicker_0 * moments_3->flicker_0) * (1.0f + tuning_5->noiseOfUpscale_0 * upscale_1));
    return max(ratio_0 * ratio_0 - tuning_5->changeMargin_0, 0.0f);
}

float taakit_freshEvidence_0(const taa)msl" R"msl(kit_Tuning_0 thread* tuning_6, float2 offset_4, float upscale_2)
{
    return exp2(tuning_6->upscaleFocus_0 * upscale_2 * (0.1666666716337204f - dot(offset_4, offset_4)));
}

float4 taakit_reconstruct_0(const taakit_Tuning_0 thread* tuning_7, const taakit_Colors_0 thread* colors_0, float evidence_2, float blur_2, float aliasing_0)
{
    float _S156 = tuning_7->youth_0;
    if((tuning_7->youth_0) == 0.0f)
    {
        return colors_0->interpolated_0;
    }
    float young_0 = _S156 / (_S156 + evidence_2 * evidence_2);
    return clamp(mix(mix(colors_0->boxed_0, colors_0->interpolated_0, float4(young_0) ), colors_0->mean_0, float4((tuning_7->softness_0 + tuning_7->softnessOfYouth_0 * young_0 + tuning_7->softnessOfAliasing_0 * aliasing_0 + tuning_7->softnessOfBlur_0 * blur_2)) ), colors_0->low_0, colors_0->high_0);
}

float taakit_learnFlicker_0(const taakit_Tuning_0 thread* tuning_8, const taakit_Moments_0 thread* moments_4, const taakit_Situation_0 thread* situation_1, float step_1)
{
    float _S157 = max(situation_1->animated_0, tuning_8->motionDoubt_0 * situation_1->moving_0);
    float seen_0 = min(abs(step_1), tuning_8->flickerLimit_0 * moments_4->spread_0) * (1.0f - _S157);
    float rise_0 = mix(tuning_8->flickerRise_0, tuning_8->flickerRiseInMotion_0, situation_1->moving_0);
    float _S158 = moments_4->flicker_0;
    float _S159;
    if(seen_0 > (moments_4->flicker_0))
    {
        _S159 = rise_0;
    }
    else
    {
        _S159 = mix(tuning_8->flickerFall_0, 1.0f, _S157);
    }
    return mix(_S158, seen_0, _S159);
}

float4 taakit_roundToHalf_0(float4 value_3, uint ditherBits_1)
{
    return (as_type<float4>((((as_type<uint4>((value_3))) + uint4(ditherBits_1) ) & (uint4(4294959104U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_5, bool withFlicker_1, float dither_1)
{
    float3 _S160 = sqrt(float3(moments_5->evidence_0 / 128.0f, 0.5f * moments_5->spread_0, moments_5->tone_0)) + float3(dither_1) ;
    float _S161;
    if(withFlicker_1)
    {
        _S161 = sqrt(moments_5->flicker_0) + dither_1;
    }
    else
    {
        _S161 = moments_5->age_0 / 255.0f;
    }
    return float4(_S160, _S161);
}

uint taakit_packSurface_0(float level_0, float age_2, uint rest_0)
{
    return (((taakit_lowBitsOf_0(level_0)) << 21U) | (((taakit_lowBitsOf_0(min(age_2, 63.0f))) & 63U) << 15U)) | rest_0;
}

struct taakit_Resolved_0
{
    float4 output_0;
    float4 color_4;
    float4 moments_6;
    uint surface_2;
    float depth_1;
};

taakit_Footprint_0 taakit_locate_0(uint _S162, packed_float4 device* _S163, int2 _S164, KernelContext_0 thread* kernelContext_1)
{
    float2 _S165 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_0 = taakit_Footprint_x24init_0(_S164, float2(_S164) + _S165, float2(1.0f) , _S164 + kernelContext_1->constants_0->jitterWhole_0, kernelContext_1->constants_0->jitterRest_0);
    if(!taakit_has_0(_S162, 3U))
    {
        return footprint_0;
    }
    float2 _S166 = kernelContext_1->constants_0->jitter_0;
    float2 _S167 = (&footprint_0)->screen_0 * kernelContext_1->constants_0->inputPerOutput_0 + kernelContext_1->constants_0->jitter_0;
    float2 position_3;
    if(taakit_has_0(_S162, 2U))
    {
        taakit_Mapped_0 _S168 = taakit_mapThrough_1(_S163, kernelContext_1->constants_0->toScreenX_0, kernelContext_1->constants_0->toScreenY_0, (&footprint_0)->screen_0);
        (&footprint_0)->screen_0 = _S168.position_0;
        (&footprint_0)->size_0 = _S168.slope_0;
        position_3 = taakit_mapThrough_1(_S163, kernelContext_1->constants_0->toPhysicalX_0, kernelContext_1->constants_0->toPhysicalY_0, _S168.position_0 + _S166).position_0;
    }
    else
    {
        position_3 = _S167;
    }
    float2 whole_0 = floor(position_3 + float2(0.00390625f) );
    (&footprint_0)->centre_2 = int2(whole_0);
    (&footprint_0)->offset_2 = position_3 - whole_0 - _S165;
    return footprint_0;
}

int2 taakit_clampToInput_0(int2 _S169, KernelContext_0 thread* kernelContext_2)
{
    return clamp(_S169, int2(int(0)) , kernelContext_2->constants_0->lastInput_0);
}

uint taakit_toNearnessBits_0(float _S170, KernelContext_0 thread* kernelContext_3)
{
    uint bits_1 = (as_type<uint>((_S170 * kernelContext_3->constants_0->depthToNearness_0.x + kernelContext_3->constants_0->depthToNearness_0.y)));
    uint _S171;
    if(bits_1 > (as_type<uint>((1.0f))))
    {
        _S171 = 0U;
    }
    else
    {
        _S171 = bits_1;
    }
    return _S171;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S172, const taakit_Tuning_0 thread* _S173, int2 _S174, float4 _S175, float _S176, KernelContext_0 thread* kernelContext_4)
{
    thread taakit_Texel_0 made_0;
    float4 _S177 = taakit_compress_0(_S175, kernelContext_4->constants_0->white_1, taakit_has_0(_S172, 32U));
    (&made_0)->color_0 = _S177;
    uint _S178 = taakit_toNearnessBits_0(_S176, kernelContext_4);
    (&made_0)->depthKey_0 = (_S178 & 4294965248U) | uint(_S174.x + int(64) * _S174.y);
    (&made_0)->energy_0 = taakit_energy_0(_S177, _S173->chromaWeight_0);
    return made_0;
}

taakit_FetchedWindow_0 taakit_fetchWindow_0(uint _S179, const taakit_Tuning_0 thread* _S180, texture2d<float, access::sample> _S181, texture2d<float, access::sample> _S182, sampler _S183, int2 _S184, KernelContext_0 thread* kernelContext_5)
{
    float3 row_0;
    float _S185;
    int2 _S186 = taakit_clampToInput_0(_S184, kernelContext_5);
    float2 _S187 = float2(_S186 + kernelContext_5->constants_0->depthOrigin_0);
    float2 low_6 = _S187 * kernelContext_5->constants_0->depthTexel_0;
    float2 high_3 = (_S187 + float2(1.0f) ) * kernelContext_5->constants_0->depthTexel_0;
    float4 _S188 = ((_S182).gather((_S183), (low_6), int2(0), metal::component((int(0)))));
    float4 _S189 = ((_S182).gather((_S183), (float2(high_3.x, low_6.y)), int2(0), metal::component((int(0)))));
    float4 _S190 = ((_S182).gather((_S183), (float2(low_6.x, high_3.y)), int2(0), metal::component((int(0)))));
    float4 _S191 = ((_S182).gather((_S183), (high_3), int2(0), metal::component((int(0)))));
    float3 _S192 = float3(_S188.w, _S188.z, _S189.z);
    float _S193 = _S188.x;
    float _S194 = _S188.y;
    float _S195 = _S191.z;
    float3 _S196 = float3(_S193, _S194, _S195);
    float3 _S197 = float3(_S190.x, _S191.x, _S191.y);
    taakit_Texel_0 _S198 = { float4(0.0f) , 0U, 0.0f };
    thread array<taakit_Texel_0, int(9)> _S199;
    _S199[int(0)] = _S198;
    _S199[int(1)] = _S198;
    _S199[int(2)] = _S198;
    _S199[int(3)] = _S198;
    _S199[int(4)] = _S198;
    _S199[int(5)] = _S198;
    _S199[int(6)] = _S198;
    _S199[int(7)] = _S198;
    _S199[int(8)] = _S198;
    taakit_FetchedWindow_0 _S200 = taakit_FetchedWindow_x24init_0(&_S199);
    thread taakit_FetchedWindow_0 window_3 = _S200;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S201 = taakit_isNeighbour_0(_S180, int(0));
                if(!_S201)
                {
                    break;
                }
                int2 place_0 = int2(int(0), int(0));
                int2 _S202 = taakit_clampToInput_0(_S184 - int2(int(1)) , kernelContext_5);
                if((_S202.y) == (_S186.y))
                {
                    row_0 = _S196;
                }
                else
                {
                    row_0 = _S192;
                }
                int3 _S203 = int3(_S202 + kernelContext_5->constants_0->colorOrigin_0, int(0));
                float4 _S204 = ((_S181).read(vec<uint,2>(((_S203)).xy), uint(((_S203)).z)));
                if((_S202.x) == (_S186.x))
                {
                    _S185 = row_0[int(1)];
                }
                else
                {
                    _S185 = row_0[int(0)];
                }
                taakit_Texel_0 _S205 = taakit_makeTexel_0(_S179, _S180, place_0, _S204, _S185, kernelContext_5);
                (&window_3)->texels_0[int(0)] = _S205;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S206 = taakit_isNeighbour_0(_S180, int(1));
                if(!_S206)
                {
                    break;
                }
                int2 place_1 = int2(int(1), int(0));
                int2 _S207 = taakit_clampToInput_0(_S184 - int2(int(1))  + place_1, kernelContext_5);
                if((_S207.y) == (_S186.y))
                {
                    row_0 = _S196;
                }
                else
                {
                    row_0 = _S192;
                }
                int3 _S208 = int3(_S207 + kernelContext_5->constants_0->colorOrigin_0, int(0));
                float4 _S209 = ((_S181).read(vec<uint,2>(((_S208)).xy), uint(((_S208)).z)));
                if((_S207.x) == (_S186.x))
                {
                    _S185 = row_0[int(1)];
                }
                else
                {
                    _S185 = row_0[int(1)];
                }
                taakit_Texel_0 _S210 = taakit_makeTexel_0(_S179, _S180, place_1, _S209, _S185, kernelContext_5);
                (&window_3)->texels_0[int(1)] = _S210;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S211 = taakit_isNeighbour_0(_S180, int(2));
                if(!_S211)
                {
                    break;
                }
                int2 place_2 = int2(int(2), int(0));
                int2 _S212 = taakit_clampToInput_0(_S184 - int2(int(1))  + place_2, kernelContext_5);
                if((_S212.y) == (_S186.y))
                {
                    row_0 = _S196;
                }
                else
                {
                    row_0 = _S192;
                }
                int3 _S213 = int3(_S212 + kernelContext_5->constants_0->colorOrigin_0, int(0));
                float4 _S214 = ((_S181).read(vec<uint,2>(((_S213)).xy), uint(((_S213)).z)));
                if((_S212.x) == (_S186.x))
                {
                    _S185 = row_0[int(1)];
                }
                else
                {
                    _S185 = row_0[int(2)];
                }
                taakit_Texel_0 _S215 = taakit_makeTexel_0(_S179, _S180, place_2, _S214, _S185, kernelContext_5);
                (&window_3)->texels_0[int(2)] = _S215;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S216 = taakit_isNeighbour_0(_S180, int(3));
                if(!_S216)
                {
                    break;
                }
                int2 place_3 = int2(int(0), int(1));
                int2 _S217 = taakit_clampToInput_0(_S184 - int2(int(1))  + place_3, kernelContext_5);
                int3 _S218 = int3(_S217 + kernelContext_5->constants_0->colorOrigin_0, int(0));
                float4 _S219 = ((_S181).read(vec<uint,2>(((_S218)).xy), uint(((_S218)).z)));
                if((_S217.x) == (_S186.x))
                {
                    _S185 = _S194;
                }
                else
                {
                    _S185 = _S193;
                }
                taakit_Texel_0 _S220 = taakit_makeTexel_0(_S179, _S180, place_3, _S219, _S185, kernelContext_5);
                (&window_3)->texels_0[int(3)] = _S220;
                break;
            }
            break;
        }
        int2 place_4 = int2(int(1), int(1));
        int2 _S221 = _S184 - int2(int(1)) ;
        int2 _S222 = taakit_clampToInput_0(_S221 + place_4, kernelContext_5);
        int2 _S223 = kernelContext_5->constants_0->colorOrigin_0;
        int3 _S224 = int3(_S222 + kernelContext_5->constants_0->colorOrigin_0, int(0));
        taakit_Texel_0 _S225 = taakit_makeTexel_0(_S179, _S180, place_4, ((_S181).read(vec<uint,2>(((_S224)).xy), uint(((_S224)).z))), _S194, kernelContext_5);
        (&window_3)->texels_0[int(4)] = _S225;
        for(;;)
        {
            for(;;)
            {
                bool _S226 = taakit_isNeighbour_0(_S180, int(5));
                if(!_S226)
                {
                    break;
                }
                int2 place_5 = int2(int(2), int(1));
                int2 _S227 = taakit_clampToInput_0(_S221 + place_5, kernelContext_5);
                int3 _S228 = int3(_S227 + _S223, int(0));
                float4 _S229 = ((_S181).read(vec<uint,2>(((_S228)).xy), uint(((_S228)).z)));
                if((_S227.x) == (_S186.x))
                {
                    _S185 = _S194;
                }
                else
                {
                    _S185 = _S195;
                }
                taakit_Texel_0 _S230 = taakit_makeTexel_0(_S179, _S180, place_5, _S229, _S185, kernelContext_5);
                (&window_3)->texels_0[int(5)] = _S230;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S231 = taakit_isNeighbour_0(_S180, int(6));
                if(!_S231)
                {
                    break;
                }
                int2 place_6 = int2(int(0), int(2));
                int2 _S232 = taakit_clampToInput_0(_S221 + place_6, kernelContext_5);
                if((_S232.y) == (_S186.y))
                {
                    row_0 = _S196;
                }
                else
                {
                    row_0 = _S197;
                }
                int3 _S233 = int3(_S232 + _S223, int(0));
                float4 _S234 = ((_S181).read(vec<uint,2>(((_S233)).xy), uint(((_S233)).z)));
                if((_S232.x) == (_S186.x))
                {
                    _S185 = row_0[int(1)];
                }
                else
                {
                    _S185 = row_0[int(0)];
                }
                taakit_Texel_0 _S235 = taakit_makeTexel_0(_S179, _S180, place_6, _S234, _S185, kernelContext_5);
                (&window_3)->texels_0[int(6)] = _S235;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S236 = taakit_isNeighbour_0(_S180, int(7));
                if(!_S236)
                {
                    break;
                }
                int2 place_7 = int2(int(1), int(2));
                int2 _S237 = taakit_clampToInput_0(_S221 + place_7, kernelContext_5);
                if((_S237.y) == (_S186.y))
                {
                    row_0 = _S196;
                }
                else
                {
                    row_0 = _S197;
                }
                int3 _S238 = int3(_S237 + _S223, int(0));
                float4 _S239 = ((_S181).read(vec<uint,2>(((_S238)).xy), uint(((_S238)).z)));
                if((_S237.x) == (_S186.x))
                {
                    _S185 = row_0[int(1)];
                }
                else
                {
                    _S185 = row_0[int(1)];
                }
                taakit_Texel_0 _S240 = taakit_makeTexel_0(_S179, _S180, place_7, _S239, _S185, kernelContext_5);
                (&window_3)->texels_0[int(7)] = _S240;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S241 = taakit_isNeighbour_0(_S180, int(8));
                if(!_S241)
                {
                    break;
                }
                int2 place_8 = int2(int(2), int(2));
                int2 _S242 = taakit_clampToInput_0(_S221 + place_8, kernelContext_5);
                if((_S242.y) == (_S186.y))
                {
                    row_0 = _S196;
                }
                else
                {
                    row_0 = _S197;
                }
                int3 _S243 = int3(_S242 + _S223, int(0));
                float4 _S244 = ((_S181).read(vec<uint,2>(((_S243)).xy), uint(((_S243)).z)));
                if((_S242.x) == (_S186.x)msl" R"msl())
                {
                    _S185 = row_0[int(1)];
                }
                else
                {
                    _S185 = row_0[int(2)];
                }
                taakit_Texel_0 _S245 = taakit_makeTexel_0(_S179, _S180, place_8, _S244, _S185, kernelContext_5);
                (&window_3)->texels_0[int(8)] = _S245;
                break;
            }
            break;
        }
        break;
    }
    return window_3;
}

float4 taakit_pointAt_0(float2 _S246, float _S247, KernelContext_0 thread* kernelContext_6)
{
    float _S248;
    if(_S247 == 0.0f)
    {
        _S248 = dot(kernelContext_6->constants_0->nearnessOfInfinity_0.xyw, float3(_S246, 1.0f));
    }
    else
    {
        _S248 = _S247;
    }
    return float4(_S246, _S248, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S249, float _S250, KernelContext_0 thread* kernelContext_7)
{
    float4 _S251 = taakit_pointAt_0(_S249, _S250, kernelContext_7);
    float change_0 = dot(kernelContext_7->constants_0->motionW_0, _S251);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_7->constants_0->motionX_0, _S251), dot(kernelContext_7->constants_0->motionY_0, _S251)) - _S249 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

float2 taakit_findMotion_0(uint _S252, texture2d<float, access::sample> _S253, float2 _S254, int2 _S255, uint _S256, KernelContext_0 thread* kernelContext_8)
{
    float nearness_0 = taakit_nearnessOf_0(_S256);
    float2 _S257 = taakit_cameraMotion_0(_S254, nearness_0, kernelContext_8);
    if(!taakit_has_0(_S252, 4U))
    {
        return taakit_tame_0(_S257);
    }
    int2 _S258 = taakit_clampToInput_0(_S255 + taakit_placeOf_0(_S256), kernelContext_8);
    int3 _S259 = int3(_S258 + kernelContext_8->constants_0->velocityOrigin_0, int(0));
    float2 stored_1 = ((_S253).read(vec<uint,2>(((_S259)).xy), uint(((_S259)).z)).xy);
    float2 _S260 = stored_1 * kernelContext_8->constants_0->velocityScale_0;
    float2 written_0 = _S260 + kernelContext_8->constants_0->velocityBias_0;
    if(!taakit_has_0(_S252, 8U))
    {
        return taakit_tame_0(written_0);
    }
    uint _S261 = kernelContext_8->constants_0->velocityCoverage_0;
    if((kernelContext_8->constants_0->velocityCoverage_0) == 3U)
    {
        return taakit_tame_0(_S257 + _S260);
    }
    float _S262 = stored_1.x;
    bool sentinel_0;
    if(taakit_isFinite_0(_S262))
    {
        sentinel_0 = (abs(_S262 / kernelContext_8->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    if(_S261 == 1U)
    {
        sentinel_0 = nearness_0 == 0.0f;
    }
    float2 _S263;
    if(sentinel_0)
    {
        _S263 = _S257;
    }
    else
    {
        _S263 = written_0;
    }
    return taakit_tame_0(_S263);
}

struct taakit_Source_0
{
    float2 position_4;
    float density_0;
    bool inside_0;
};

taakit_Source_0 taakit_locateInHistory_0(uint _S264, packed_float4 device* _S265, const taakit_Footprint_0 thread* _S266, float2 _S267, KernelContext_0 thread* kernelContext_9)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_4 = _S266->screen_0 + _S267;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S264, 2U))
    {
        taakit_Mapped_0 _S268 = taakit_mapThrough_0(_S265, kernelContext_9->constants_0->toPreviousPhysicalX_0, kernelContext_9->constants_0->toPreviousPhysicalY_0, (&source_0)->position_4 * kernelContext_9->constants_0->screenToPreviousScreen_0);
        float2 ratio_1 = _S268.slope_0 * kernelContext_9->constants_0->screenToPreviousScreen_0 * _S266->size_0;
        (&source_0)->position_4 = _S268.position_0;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_1.x, ratio_1.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_4))) < (as_type<uint2>((kernelContext_9->constants_0->previousSize_0))));
    return source_0;
}

taakit_Resampled_0 taakit_resample_0(const taakit_Tuning_0 thread* _S269, texture2d<float, access::sample> _S270, texture2d<float, access::sample> _S271, sampler _S272, float2 _S273, KernelContext_0 thread* kernelContext_10)
{
    float2 _S274 = float2(0.5f) ;
    float2 _S275 = float2(0.0f) ;
    float2 inside_1 = clamp(_S273 - _S274, _S275, kernelContext_10->constants_0->lastHistory_0);
    float2 whole_1 = floor(inside_1);
    float2 f_0 = inside_1 - whole_1;
    float2 blur_3 = f_0 - f_0 * f_0;
    float2 skew_0 = blur_3 * (f_0 - _S274);
    float2 centre_4 = (inside_1 + float2(_S269->cubicInnerSkew_0)  * skew_0) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 before_0 = max(whole_1 - float2(1.0f) , _S275) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 after_0 = min(whole_1 + float2(2.0f) , kernelContext_10->constants_0->lastHistory_0) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 lobe_0 = float2(_S269->cubicLobe_0)  * blur_3;
    float2 _S276 = float2(_S269->cubicOuterSkew_0)  * skew_0;
    float2 beforeLobe_0 = lobe_0 - _S276;
    float2 afterLobe_0 = lobe_0 + _S276;
    float4 inner_0 = ((_S270).sample((_S272), (centre_4), level((0.0f))));
    thread taakit_Resampled_0 sampled_0;
    (&sampled_0)->bilinear_0 = inner_0;
    (&sampled_0)->moments_0 = ((_S271).sample((_S272), (centre_4), level((0.0f))));
    (&sampled_0)->blur_0 = blur_3.x + blur_3.y;
    float _S277 = centre_4.y;
    float _S278 = centre_4.x;
    (&sampled_0)->cubic_0 = float4((1.0f + 2.0f * (lobe_0.x + lobe_0.y)))  * inner_0 - float4(beforeLobe_0.x)  * ((_S270).sample((_S272), (float2(before_0.x, _S277)), level((0.0f)))) - float4(afterLobe_0.x)  * ((_S270).sample((_S272), (float2(after_0.x, _S277)), level((0.0f)))) - float4(beforeLobe_0.y)  * ((_S270).sample((_S272), (float2(_S278, before_0.y)), level((0.0f)))) - float4(afterLobe_0.y)  * ((_S270).sample((_S272), (float2(_S278, after_0.y)), level((0.0f))));
    return sampled_0;
}

taakit_Recalled_0 taakit_recall_0(uint _S279, const taakit_Tuning_0 thread* _S280, texture2d<float, access::sample> _S281, texture2d<float, access::sample> _S282, texture2d<float, access::sample> _S283, texture2d<float, access::sample> _S284, packed_float4 device* _S285, sampler _S286, const taakit_Footprint_0 thread* _S287, const taakit_Depths_0 thread* _S288, int2 _S289, KernelContext_0 thread* kernelContext_11)
{
    float4 _S290 = float4(0.0f) ;
    float2 _S291 = float2(0.0f) ;
    thread taakit_Resampled_0 _S292 = taakit_Resampled_x24init_0(_S290, _S290, _S290, 0.0f);
    taakit_Recalled_0 _S293 = taakit_Recalled_x24init_0(&_S292, 0.0f, _S291, 0.0f, 0.0f, 0U, 0U, false, false);
    thread taakit_Recalled_0 recalled_0 = _S293;
    float2 _S294 = taakit_findMotion_0(_S279, _S281, _S287->screen_0, _S289, _S288->nearest_0, kernelContext_11);
    (&recalled_0)->motion_0 = _S294;
    float2 speed_0 = _S294 / _S287->size_0;
    (&recalled_0)->speedSquared_0 = dot(speed_0, speed_0);
    taakit_Source_0 _S295 = taakit_locateInHistory_0(_S279, _S285, _S287, _S294, kernelContext_11);
    taakit_Resampled_0 _S296 = taakit_resample_0(_S280, _S283, _S284, _S286, _S295.position_4, kernelContext_11);
    (&recalled_0)->history_0 = _S296;
    bool _S297;
    if(_S295.inside_0)
    {
        _S297 = taakit_isFinite_0(dot((&(&recalled_0)->history_0)->cubic_0, float4(1.0f) ));
    }
    else
    {
        _S297 = false;
    }
    float _S298;
    if(_S297)
    {
        _S298 = _S295.density_0;
    }
    else
    {
        _S298 = 0.0f;
    }
    (&recalled_0)->keep_0 = _S298;
    if(taakit_has_0(_S279, 16U))
    {
        int2 _S299 = taakit_clampToInput_0(_S287->centre_2, kernelContext_11);
        int3 _S300 = int3(_S299 + kernelContext_11->constants_0->reactiveOrigin_0, int(0));
        float reactive_2 = taakit_sanitize_0(((_S282).read(vec<uint,2>(((_S300)).xy), uint(((_S300)).z)).x), 1.0f);
        (&recalled_0)->keep_0 = (&recalled_0)->keep_0 * (1.0f - reactive_2 * reactive_2);
    }
    return recalled_0;
}

float taakit_holdSpread_0(const taakit_Tuning_0 thread* _S301, taakit_Moments_0 thread* _S302, const taakit_Situation_0 thread* _S303, float _S304, float _S305, KernelContext_0 thread* kernelContext_12)
{
    bool missed_0 = _S304 < (_S301->seenShare_0 * _S305);
    bool _S306;
    if(missed_0)
    {
        _S306 = true;
    }
    else
    {
        _S306 = (_S302->age_0) > 0.5f;
    }
    float blinking_1;
    if(_S306)
    {
        blinking_1 = 1.0f;
    }
    else
    {
        blinking_1 = 0.0f;
    }
    float _S307;
    if(missed_0)
    {
        _S307 = _S302->age_0 + 1.0f;
    }
    else
    {
        _S307 = 0.0f;
    }
    _S302->age_0 = _S307;
    if(_S307 > (kernelContext_12->constants_0->hold_0 * (1.0f + _S301->driftHold_0 * _S303->moving_0)))
    {
        _S307 = _S304;
    }
    else
    {
        _S307 = max(_S304, _S305);
    }
    _S302->spread_0 = _S307;
    _S302->flicker_0 = min(max(_S302->flicker_0, _S301->creaseFlicker_0 * _S303->crease_2 * _S304), _S307);
    return blinking_1;
}

float taakit_motionError_0(const taakit_Tuning_0 thread* _S308, const taakit_Recalled_0 thread* _S309, float _S310, float _S311, KernelContext_0 thread* kernelContext_13)
{
    return kernelContext_13->constants_0->motionCost_0 * ((_S308->blurError_0 + _S308->deepBlurError_0 * (&_S309->history_0)->blur_0) * (&_S309->history_0)->blur_0 / (1.0f + _S308->aliasingPatience_0 * _S310 * _S310 + _S308->upscalePatience_0 * _S311) + min(_S308->speedError_0 * _S309->speedSquared_0, _S308->mostSpeedError_0) + _S308->slipError_0 * _S309->slipSquared_0);
}

float taakit_levelOf_0(float _S312, KernelContext_0 thread* kernelContext_14)
{
    return max(2047.0f + dot(kernelContext_14->constants_0->nearnessToLevel_0, float2(log2(_S312 + 1.00000000317107685e-30f), _S312 - 1.0f)), 0.0f);
}

float taakit_compositorDepth_0(float4 _S313, float _S314, float _S315, KernelContext_0 thread* kernelContext_15)
{
    bool visible_0 = (max(taakit_largest_0(_S313.xyz), _S313.w)) > 0.000244140625f;
    bool _S316;
    if(_S314 == 0.0f)
    {
        _S316 = visible_0;
    }
    else
    {
        _S316 = false;
    }
    float nearness_1;
    if(_S316)
    {
        nearness_1 = max(_S315, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_1 = _S314;
    }
    return (nearness_1 - kernelContext_15->constants_0->depthToNearness_0.y) * kernelContext_15->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Recalled_0 thread* _S317, float _S318, float _S319, float _S320, KernelContext_0 thread* kernelContext_16)
{
    uint _S321 = kernelContext_16->constants_0->debugView_0;
    if((kernelContext_16->constants_0->debugView_0) == 1U)
    {
        return float4(float3(_S318) , 1.0f);
    }
    if(_S321 == 2U)
    {
        return float4(1.0f - _S317->keep_0, 1.0f - _S319, _S320, 1.0f);
    }
    return float4(clamp(float3(_S317->motion_0, length(_S317->motion_0)) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) ), 1.0f);
}

taakit_Resolved_0 taakit_resolve_0(uint _S322, const taakit_Tuning_0 thread* _S323, texture2d<float, access::sample> _S324, texture2d<float, access::sample> _S325, texture2d<float, access::sample> _S326, texture2d<float, access::sample> _S327, packed_float4 device* _S328, sampler _S329, const taakit_Footprint_0 thread* _S330, const taakit_FetchedWindow_0 thread* _S331, int2 _S332, KernelContext_0 thread* kernelContext_17)
{
    bool toneMapped_3 = taakit_has_0(_S322, 32U);
    float upscale_3;
    if(taakit_has_0(_S322, 1U))
    {
        upscale_3 = kernelContext_17->constants_0->upscale_0;
    }
    else
    {
        upscale_3 = 0.0f;
    }
    taakit_Depths_0 _S333 = taakit_readDepths_0(_S323, _S331);
    thread taakit_Depths_0 _S334 = _S333;
    taakit_Recalled_0 _S335 = taakit_recall_0(_S322, _S323, _S324, _S325, _S326, _S327, _S328, _S329, _S330, &_S334, _S332, kernelContext_17);
    thread taakit_Resampled_0 history_3 = _S335.history_0;
    thread taakit_Moments_0 moments_7 = taakit_unpackMoments_0((&history_3)->moments_0, false);
    float _S336 = kernelContext_17->constants_0->historyExposure_0;
    if(select(1.0f, kernelContext_17->constants_0->historyExposure_0, (_S335.keep_0) > 0.0f) != 1.0f)
    {
        taakit_changeExposure_0(&history_3, &moments_7, _S336, toneMapped_3);
    }
    float2 _S337 = _S330->offset_2;
    taakit_Colors_0 _S338 = taakit_readColors_0(_S323, _S331, _S330->offset_2);
    float tone_2 = taakit_toneOf_0(_S338.mean_0);
    if((_S335.keep_0) == 0.0f)
    {
        history_3 = taakit_Resampled_x24init_0(_S338.mean_0, _S338.low_0, float4(0.0f) , 0.0f);
        (&moments_7)->tone_0 = tone_2;
        (&moments_7)->flicker_0 = 0.0f;
    }
    float nearness_2 = taakit_nearnessOf_0(_S333.nearest_0);
    taakit_Situation_0 situation_2 = taakit_Situation_x24init_0(saturate(_S323->movingScale_0 * _S335.speedSquared_0), 0.0f, 0.0f);
    float remembered_1 = (&moments_7)->spread_0 * _S335.keep_0 * (_S323->spreadDecay_0 - _S323->spreadDecayOfBlur_0 * (&history_3)->blur_0);
    thread taakit_Situation_0 _S339 = situation_2;
    float _S340 = taakit_holdSpread_0(_S323, &moments_7, &_S339, _S338.deviation_0, remembered_1, kernelContext_17);
    float step_2 = tone_2 - (&moments_7)->tone_0;
    thread taakit_Moments_0 _S341 = moments_7;
    thread taakit_Situation_0 _S342 = situation_2;
    float _S343 = taakit_surpriseAt_0(_S323, &_S341, &_S342, step_2, remembered_1, _S340, upscale_3);
    float changed_0 = _S343 / (_S343 + _S323->halfChange_0);
    (&history_3)->cubic_0.xyz = (&history_3)->cubic_0.xyz * float3((1.0f + _S323->relight_0 * changed_0 * clamp(step_2 / ((&moments_7)->tone_0 + 0.00100000004749745f), -1.0f, 1.0f))) ;
    float4 stray_0 = (&history_3)->cubic_0 - _S338.mean_0;
    float unclipped_0 = saturate((kernelContext_17->constants_0->clipWidth_0 * (_S323->clipRadius_0 - _S323->clipOfAnimation_0 * situation_2.animated_0 - _S323->clipOfMotion_0 * situation_2.moving_0 * (1.0f - _S340)) * (&moments_7)->spread_0 + 0.00019999999494758f) * rsqrt(taakit_energy_0(stray_0, _S323->chromaWeight_0) + 9.99999968265522539e-21f));
    float aliasing_1 = (&moments_7)->flicker_0 / ((&moments_7)->spread_0 + 0.00009999999747379f);
    float _S344 = taakit_freshEvidence_0(_S323, _S337, upscale_3);
    thread taakit_Recalled_0 _S345 = _S335;
    float _S346 = taakit_motionError_0(_S323, &_S345, aliasing_1, upscale_3, kernelContext_17);
    float error_0 = _S346 + _S323->changeError_0 * _S343 * _S343;
    float error_1;
    if(taakit_has_0(_S322, 18U))
    {
        error_1 = error_0 + (1.0f - _S335.keep_0) / _S344;
    }
    else
    {
        error_1 = error_0;
    }
    float _S347 = min((&moments_7)->evidence_0, kernelContext_17->constants_0->historyLength_0 - 1.0f);
    float evidence_3 = _S347 * _S335.keep_0 / (1.0f + _S347 * error_1);
    float _S348 = evidence_3 + _S344;
    float weight_1 = evidence_3 / _S348;
    thread taakit_Colors_0 _S349 = _S338;
    float4 _S350 = taakit_reconstruct_0(_S323, &_S349, evidence_3, (&history_3)->blur_0, aliasing_1);
    float4 color_5 = clamp(mix(_S350, _S338.mean_0 + float4(unclipped_0)  * stray_0, float4(weight_1) ), min(_S338.low_0, (&history_3)->bilinear_0), max(_S338.high_0, (&history_3)->bilinear_0));
    (&moments_7)->evidence_0 = _S348;
    (&moments_7)->tone_0 = (&moments_7)->tone_0 + step_2 * max(1.0f - weight_1, _S323->toneCatchUp_0 * changed_0);
    thread taakit_Moments_0 _S351 = moments_7;
    thread taakit_Situation_0 _S352 = situation_2;
    float _S353 = taakit_learnFlicker_0(_S323, &_S351, &_S352, step_2);
    (&moments_7)->flicker_0 = _S353;
    float _S354 = _S323->ageOfMotion_0;
    float _S355 = (&moments_7)->age_0 + _S354 * _S335.speedSquared_0;
    (&moments_7)->age_0 = _S355;
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_4 = taakit_roundToHalf_0(color_5, kernelContext_17->constants_0->ditherBits_0);
)msl" R"msl(    float _S356 = kernelContext_17->constants_0->dither_0;
    thread taakit_Moments_0 _S357 = moments_7;
    float4 _S358 = taakit_packMoments_0(&_S357, false, _S356);
    (&resolved_0)->moments_6 = _S358;
    float _S359 = taakit_levelOf_0(nearness_2, kernelContext_17);
    (&resolved_0)->surface_2 = taakit_packSurface_0(_S359, _S355, _S335.parallax_0);
    float4 _S360 = taakit_expand_0(color_5, kernelContext_17->constants_0->white_1, toneMapped_3);
    (&resolved_0)->output_0 = _S360;
    float _S361 = taakit_compositorDepth_0(_S360, taakit_nearnessOf_0(_S333.centre_0), nearness_2, kernelContext_17);
    (&resolved_0)->depth_1 = _S361;
    if(taakit_has_0(_S322, 64U))
    {
        thread taakit_Recalled_0 _S362 = _S335;
        float4 _S363 = taakit_debugColor_0(&_S362, weight_1, unclipped_0, changed_0, kernelContext_17);
        (&resolved_0)->output_0 = _S363;
    }
    return resolved_0;
}

taakit_Resolved_0 resolveFragment_0(float2 position_5, KernelContext_0 thread* kernelContext_18)
{
    taakit_Footprint_0 _S364 = taakit_locate_0(features_1, kernelContext_18->rateMap_0, int2(position_5) - kernelContext_18->constants_0->outputOrigin_0, kernelContext_18);
    taakit_Tuning_0 _S365 = taakit_tuningFor_0(false);
    thread taakit_Tuning_0 _S366 = _S365;
    taakit_FetchedWindow_0 _S367 = taakit_fetchWindow_0(features_1, &_S366, kernelContext_18->color_2, kernelContext_18->depth_0, kernelContext_18->nearestSampler_0, _S364.centre_2, kernelContext_18);
    thread texture2d<float, access::sample> _S368;
    thread texture2d<float, access::sample> _S369;
    thread texture2d<float, access::sample> _S370;
    thread texture2d<float, access::sample> _S371;
    thread packed_float4 device* _S372;
    thread sampler _S373;
    resources_0(&_S368, &_S369, &_S370, &_S371, &_S372, &_S373, kernelContext_18);
    int2 _S374 = _S364.centre_2 - int2(int(1)) ;
    thread taakit_Tuning_0 _S375 = _S365;
    thread taakit_Footprint_0 _S376 = _S364;
    thread taakit_FetchedWindow_0 _S377 = _S367;
    taakit_Resolved_0 _S378 = taakit_resolve_0(features_1, &_S375, _S368, _S369, _S370, _S371, _S372, _S373, &_S376, &_S377, _S374, kernelContext_18);
    return _S378;
}

struct TargetsWithDepth_0
{
    float4 output_1 [[color(0)]];
    float4 color_6 [[color(1)]];
    float4 moments_8 [[color(2)]];
    float depth_2 [[depth(any)]];
};

TargetsWithDepth_0 TargetsWithDepth_x24init_0(float4 output_2, float4 color_7, float4 moments_9, float depth_3)
{
    thread TargetsWithDepth_0 _S379;
    (&_S379)->output_1 = output_2;
    (&_S379)->color_6 = color_7;
    (&_S379)->moments_8 = moments_9;
    (&_S379)->depth_2 = depth_3;
    return _S379;
}

[[fragment]] TargetsWithDepth_0 fragmentWithDepthMain(float4 position_6 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_8 [[texture(0)]], texture2d<float, access::sample> depth_4 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<float, access::sample> velocity_2 [[texture(2)]], texture2d<float, access::sample> reactive_3 [[texture(3)]], texture2d<float, access::sample> historyColor_2 [[texture(4)]], texture2d<float, access::sample> historyMoments_2 [[texture(5)]], packed_float4 device* previousRateMap_2 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_19;
    (&kernelContext_19)->constants_0 = constants_1;
    (&kernelContext_19)->rateMap_0 = rateMap_1;
    (&kernelContext_19)->color_2 = color_8;
    (&kernelContext_19)->depth_0 = depth_4;
    (&kernelContext_19)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_19)->velocity_1 = velocity_2;
    (&kernelContext_19)->reactive_1 = reactive_3;
    (&kernelContext_19)->historyColor_1 = historyColor_2;
    (&kernelContext_19)->historyMoments_1 = historyMoments_2;
    (&kernelContext_19)->previousRateMap_1 = previousRateMap_2;
    (&kernelContext_19)->linearSampler_1 = linearSampler_2;
    taakit_Resolved_0 _S380 = resolveFragment_0(position_6.xy, &kernelContext_19);
    return TargetsWithDepth_x24init_0(_S380.output_0, _S380.color_4, _S380.moments_6, _S380.depth_1);
}

)msl";

inline constexpr const char* mslPresentCompute = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
int2 texelOf_0(uint2 id_0, int index_0)
{
    return int2(int(id_0.x), int(id_0.y) * int(2) + index_0);
}

struct taakit_Constants_0
{
    float4 motionX_0;
    float4 motionY_0;
    float4 motionW_0;
    float4 previousNearness_0;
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
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 lastHistory_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float upscale_0;
    float historyExposure_0;
    float historyLength_0;
    float clipWidth_0;
    float hold_0;
    float motionCost_0;
    float sharpness_0;
    float dither_0;
    uint ditherBits_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    texture2d<float, access::sample> color_0;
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
float4 loadResolved_0(int2 texel_1, KernelContext_0 thread* kernelContext_1)
{
    int3 _S2 = int3(clamp(texel_1, int2(int(0)) , kernelContext_1->constants_0->outputSize_0 - int2(int(1)) ) + kernelContext_1->constants_0->historyOrigin_0, int(0));
    return ((kernelContext_1->color_0).read(vec<uint,2>(((_S2)).xy), uint(((_S2)).z)));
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

uint taakit_largestBits_0(float3 c_1)
{
    return max((as_type<uint>((c_1.x))), max((as_type<uint>((c_1.y))), (as_type<uint>((c_1.z)))));
}

float3 taakit_expandAny_0(float3 c_2)
{
    float3 low_1 = min(c_2, float3(0.8888888955116272f) );
    float3 _S5 = float3(1.0f) ;
    return (low_1 + exp((c_2 - low_1) * float3(9.0f) ) - _S5) / (_S5 - low_1);
}

float4 taakit_expand_0(float4 compressed_0, float white_1, bool toneMapped_0)
{
    float3 c_3 = compressed_0.xyz;
    float3 c_4;
    if(toneMapped_0)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S6 = float4(c_4, 1.0f);
    float peak_0 = (as_type<float>((taakit_largestBits_0(c_3))));
    bool _S7;
    if(peak_0 > 0.8888888955116272f)
    {
        _S7 = true;
    }
    else
    {
        _S7 = (compressed_0.w) != 0.0f;
    }
    if(_S7)
    {
        _S7 = true;
    }
    else
    {
        _S7 = white_1 > 4094.0f;
    }
    float4 color_1;
    if(_S7)
    {
        float alpha_0 = saturate(1.0f - compressed_0.w);
        float _S8 = max(alpha_0, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_0)
        {
            float3 _S9 = float3(_S8) ;
            c_4 = _S9 * taakit_expandAny_0(c_3 / _S9);
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S10 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S11;
        if(alpha_0 < 0.001953125f)
        {
            _S11 = 0.0f;
        }
        else
        {
            _S11 = alpha_0;
        }
        color_1 = float4(_S10, _S11);
    }
    else
    {
        color_1 = _S6;
    }
    return color_1;
}

int2 taakit_clampToInput_0(int2 _S12, KernelContext_0 thread* kernelContext_2)
{
    return clamp(_S12, int2(int(0)) , kernelContext_2->constants_0->lastInput_0);
}

float4 loadColor_0(int2 texel_2, KernelContext_0 thread* kernelContext_3)
{
    int2 _S13 = taakit_clampToInput_0(texel_2, kernelContext_3);
    int3 _S14 = int3(_S13 + kernelContext_3->constants_0->colorOrigin_0, int(0));
    return ((kernelContext_3->color_0).read(vec<uint,2>(((_S14)).xy), uint(((_S14)).z)));
}

float4 present_0(int2 texel_3, KernelContext_0 thread* kernelContext_4)
{
    if(taakit_has_0(features_1, 128U))
    {
        float4 _S15 = loadResolved_0(texel_3, kernelContext_4);
        int2 _S16 = int2(int(1), int(0));
        float4 _S17 = loadResolved_0(texel_3 - _S16, kernelContext_4);
        float4 _S18 = loadResolved_0(texel_3 + _S16, kernelContext_4);
        int2 _S19 = int2(int(0), int(1));
        float4 _S20 = loadResolved_0(texel_3 - _S19, kernelContext_4);
        float4 _S21 = loadResolved_0(texel_3 + _S19, kernelContext_4);
        return taakit_expand_0(taakit_sharpen_0(_S15, _S17, _S18, _S20, _S21, kernelContext_4->constants_0->sharpness_0), kernelContext_4->constants_0->white_0, taakit_has_0(features_1, 32U));
    }
    if(!taakit_has_0(features_1, 1U))
    {
        float4 _S22 = loadColor_0(texel_3, kernelContext_4);
        return _S22;
    }
    float2 _S23 = float2(0.5f) ;
    float2 position_0 = (float2(texel_3) + _S23) * kernelContext_4->constants_0->inputPerOutput_0 - _S23;
    float2 _S24 = floor(position_0);
    int2 _S25 = int2(_S24);
    float2 f_0 = position_0 - _S24;
    float4 _S26 = loadColor_0(_S25, kernelContext_4);
    float4 _S27 = loadColor_0(_S25 + int2(int(1), int(0)), kernelContext_4);
    float4 _S28 = float4(f_0.x) ;
    float4 _S29 = mix(_S26, _S27, _S28);
    float4 _S30 = loadColor_0(_S25 + int2(int(0), int(1)), kernelContext_4);
    float4 _S31 = loadColor_0(_S25 + int2(int(1)) , kernelContext_4);
    return mix(_S29, mix(_S30, _S31, _S28), float4(f_0.y) );
}

[[kernel]] void computeMain(uint3 id_1 [[thread_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], texture2d<float, access::sample> color_2 [[texture(0)]], texture2d<float, access::write> output_1 [[texture(7)]])
{
    thread KernelContext_0 kernelContext_5;
    (&kernelContext_5)->constants_0 = constants_1;
    (&kernelContext_5)->color_0 = color_2;
    (&kernelContext_5)->output_0 = output_1;
    uint2 id_2 = id_1.xy;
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
        int2 texel_4 = texelOf_0(id_2, index_1);
        bool _S32 = inOutput_0(texel_4, &kernelContext_5);
        if(_S32)
        {
            uint2 _S33 = uint2(texel_4 + (&kernelContext_5)->constants_0->outputOrigin_0);
            float4 _S34 = present_0(texel_4, &kernelContext_5);
            (&kernelContext_5)->output_0.write(_S34,_S33);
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
    float4 previousNearness_0;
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
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 lastHistory_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float upscale_0;
    float historyExposure_0;
    float historyLength_0;
    float clipWidth_0;
    float hold_0;
    float motionCost_0;
    float sharpness_0;
    float dither_0;
    uint ditherBits_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    texture2d<float, access::sample> color_0;
};

float4 loadResolved_0(int2 texel_0, KernelContext_0 thread* kernelContext_0)
{
    int3 _S1 = int3(clamp(texel_0, int2(int(0)) , kernelContext_0->constants_0->outputSize_0 - int2(int(1)) ) + kernelContext_0->constants_0->historyOrigin_0, int(0));
    return ((kernelContext_0->color_0).read(vec<uint,2>(((_S1)).xy), uint(((_S1)).z)));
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

uint taakit_largestBits_0(float3 c_1)
{
    return max((as_type<uint>((c_1.x))), max((as_type<uint>((c_1.y))), (as_type<uint>((c_1.z)))));
}

float3 taakit_expandAny_0(float3 c_2)
{
    float3 low_1 = min(c_2, float3(0.8888888955116272f) );
    float3 _S4 = float3(1.0f) ;
    return (low_1 + exp((c_2 - low_1) * float3(9.0f) ) - _S4) / (_S4 - low_1);
}

float4 taakit_expand_0(float4 compressed_0, float white_1, bool toneMapped_0)
{
    float3 c_3 = compressed_0.xyz;
    float3 c_4;
    if(toneMapped_0)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S5 = float4(c_4, 1.0f);
    float peak_0 = (as_type<float>((taakit_largestBits_0(c_3))));
    bool _S6;
    if(peak_0 > 0.8888888955116272f)
    {
        _S6 = true;
    }
    else
    {
        _S6 = (compressed_0.w) != 0.0f;
    }
    if(_S6)
    {
        _S6 = true;
    }
    else
    {
        _S6 = white_1 > 4094.0f;
    }
    float4 color_1;
    if(_S6)
    {
        float alpha_0 = saturate(1.0f - compressed_0.w);
        float _S7 = max(alpha_0, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_0)
        {
            float3 _S8 = float3(_S7) ;
            c_4 = _S8 * taakit_expandAny_0(c_3 / _S8);
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S9 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S10;
        if(alpha_0 < 0.001953125f)
        {
            _S10 = 0.0f;
        }
        else
        {
            _S10 = alpha_0;
        }
        color_1 = float4(_S9, _S10);
    }
    else
    {
        color_1 = _S5;
    }
    return color_1;
}

int2 taakit_clampToInput_0(int2 _S11, KernelContext_0 thread* kernelContext_1)
{
    return clamp(_S11, int2(int(0)) , kernelContext_1->constants_0->lastInput_0);
}

float4 loadColor_0(int2 texel_1, KernelContext_0 thread* kernelContext_2)
{
    int2 _S12 = taakit_clampToInput_0(texel_1, kernelContext_2);
    int3 _S13 = int3(_S12 + kernelContext_2->constants_0->colorOrigin_0, int(0));
    return ((kernelContext_2->color_0).read(vec<uint,2>(((_S13)).xy), uint(((_S13)).z)));
}

float4 present_0(int2 texel_2, KernelContext_0 thread* kernelContext_3)
{
    if(taakit_has_0(features_1, 128U))
    {
        float4 _S14 = loadResolved_0(texel_2, kernelContext_3);
        int2 _S15 = int2(int(1), int(0));
        float4 _S16 = loadResolved_0(texel_2 - _S15, kernelContext_3);
        float4 _S17 = loadResolved_0(texel_2 + _S15, kernelContext_3);
        int2 _S18 = int2(int(0), int(1));
        float4 _S19 = loadResolved_0(texel_2 - _S18, kernelContext_3);
        float4 _S20 = loadResolved_0(texel_2 + _S18, kernelContext_3);
        return taakit_expand_0(taakit_sharpen_0(_S14, _S16, _S17, _S19, _S20, kernelContext_3->constants_0->sharpness_0), kernelContext_3->constants_0->white_0, taakit_has_0(features_1, 32U));
    }
    if(!taakit_has_0(features_1, 1U))
    {
        float4 _S21 = loadColor_0(texel_2, kernelContext_3);
        return _S21;
    }
    float2 _S22 = float2(0.5f) ;
    float2 position_0 = (float2(texel_2) + _S22) * kernelContext_3->constants_0->inputPerOutput_0 - _S22;
    float2 _S23 = floor(position_0);
    int2 _S24 = int2(_S23);
    float2 f_0 = position_0 - _S23;
    float4 _S25 = loadColor_0(_S24, kernelContext_3);
    float4 _S26 = loadColor_0(_S24 + int2(int(1), int(0)), kernelContext_3);
    float4 _S27 = float4(f_0.x) ;
    float4 _S28 = mix(_S25, _S26, _S27);
    float4 _S29 = loadColor_0(_S24 + int2(int(0), int(1)), kernelContext_3);
    float4 _S30 = loadColor_0(_S24 + int2(int(1)) , kernelContext_3);
    return mix(_S28, mix(_S29, _S30, _S27), float4(f_0.y) );
}

struct pixelOutput_0
{
    float4 output_0 [[color(0)]];
};

[[fragment]] pixelOutput_0 fragmentMain(float4 position_1 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], texture2d<float, access::sample> color_2 [[texture(0)]])
{
    thread KernelContext_0 kernelContext_4;
    (&kernelContext_4)->constants_0 = constants_1;
    (&kernelContext_4)->color_0 = color_2;
    float4 _S31 = present_0(int2(position_1.xy) - constants_1->outputOrigin_0, &kernelContext_4);
    pixelOutput_0 _S32 = { _S31 };
    return _S32;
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
    float4 previousNearness_0;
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
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 lastHistory_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float upscale_0;
    float historyExposure_0;
    float historyLength_0;
    float clipWidth_0;
    float hold_0;
    float motionCost_0;
    float sharpness_0;
    float dither_0;
    uint ditherBits_0;
    uint velocityCoverage_0;
    uint debugView_0;
    uint samples_0;
    uint cycleCheck_0;
};

struct KernelContext_0
{
    taakit_Constants_0 constant* constants_0;
    texture2d<float, access::sample> color_0;
    texture2d<float, access::sample> depth_0;
};

float4 loadResolved_0(int2 texel_0, KernelContext_0 thread* kernelContext_0)
{
    int3 _S1 = int3(clamp(texel_0, int2(int(0)) , kernelContext_0->constants_0->outputSize_0 - int2(int(1)) ) + kernelContext_0->constants_0->historyOrigin_0, int(0));
    return ((kernelContext_0->color_0).read(vec<uint,2>(((_S1)).xy), uint(((_S1)).z)));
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

uint taakit_largestBits_0(float3 c_1)
{
    return max((as_type<uint>((c_1.x))), max((as_type<uint>((c_1.y))), (as_type<uint>((c_1.z)))));
}

float3 taakit_expandAny_0(float3 c_2)
{
    float3 low_1 = min(c_2, float3(0.8888888955116272f) );
    float3 _S4 = float3(1.0f) ;
    return (low_1 + exp((c_2 - low_1) * float3(9.0f) ) - _S4) / (_S4 - low_1);
}

float4 taakit_expand_0(float4 compressed_0, float white_1, bool toneMapped_0)
{
    float3 c_3 = compressed_0.xyz;
    float3 c_4;
    if(toneMapped_0)
    {
        c_4 = c_3 * float3(white_1) ;
    }
    else
    {
        c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S5 = float4(c_4, 1.0f);
    float peak_0 = (as_type<float>((taakit_largestBits_0(c_3))));
    bool _S6;
    if(peak_0 > 0.8888888955116272f)
    {
        _S6 = true;
    }
    else
    {
        _S6 = (compressed_0.w) != 0.0f;
    }
    if(_S6)
    {
        _S6 = true;
    }
    else
    {
        _S6 = white_1 > 4094.0f;
    }
    float4 color_1;
    if(_S6)
    {
        float alpha_0 = saturate(1.0f - compressed_0.w);
        float _S7 = max(alpha_0, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_0)
        {
            float3 _S8 = float3(_S7) ;
            c_4 = _S8 * taakit_expandAny_0(c_3 / _S8);
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S9 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S10;
        if(alpha_0 < 0.001953125f)
        {
            _S10 = 0.0f;
        }
        else
        {
            _S10 = alpha_0;
        }
        color_1 = float4(_S9, _S10);
    }
    else
    {
        color_1 = _S5;
    }
    return color_1;
}

int2 taakit_clampToInput_0(int2 _S11, KernelContext_0 thread* kernelContext_1)
{
    return clamp(_S11, int2(int(0)) , kernelContext_1->constants_0->lastInput_0);
}

float4 loadColor_0(int2 texel_1, KernelContext_0 thread* kernelContext_2)
{
    int2 _S12 = taakit_clampToInput_0(texel_1, kernelContext_2);
    int3 _S13 = int3(_S12 + kernelContext_2->constants_0->colorOrigin_0, int(0));
    return ((kernelContext_2->color_0).read(vec<uint,2>(((_S13)).xy), uint(((_S13)).z)));
}

float4 present_0(int2 texel_2, KernelContext_0 thread* kernelContext_3)
{
    if(taakit_has_0(features_1, 128U))
    {
        float4 _S14 = loadResolved_0(texel_2, kernelContext_3);
        int2 _S15 = int2(int(1), int(0));
        float4 _S16 = loadResolved_0(texel_2 - _S15, kernelContext_3);
        float4 _S17 = loadResolved_0(texel_2 + _S15, kernelContext_3);
        int2 _S18 = int2(int(0), int(1));
        float4 _S19 = loadResolved_0(texel_2 - _S18, kernelContext_3);
        float4 _S20 = loadResolved_0(texel_2 + _S18, kernelContext_3);
        return taakit_expand_0(taakit_sharpen_0(_S14, _S16, _S17, _S19, _S20, kernelContext_3->constants_0->sharpness_0), kernelContext_3->constants_0->white_0, taakit_has_0(features_1, 32U));
    }
    if(!taakit_has_0(features_1, 1U))
    {
        float4 _S21 = loadColor_0(texel_2, kernelContext_3);
        return _S21;
    }
    float2 _S22 = float2(0.5f) ;
    float2 position_0 = (float2(texel_2) + _S22) * kernelContext_3->constants_0->inputPerOutput_0 - _S22;
    float2 _S23 = floor(position_0);
    int2 _S24 = int2(_S23);
    float2 f_0 = position_0 - _S23;
    float4 _S25 = loadColor_0(_S24, kernelContext_3);
    float4 _S26 = loadColor_0(_S24 + int2(int(1), int(0)), kernelContext_3);
    float4 _S27 = float4(f_0.x) ;
    float4 _S28 = mix(_S25, _S26, _S27);
    float4 _S29 = loadColor_0(_S24 + int2(int(0), int(1)), kernelContext_3);
    float4 _S30 = loadColor_0(_S24 + int2(int(1)) , kernelContext_3);
    return mix(_S28, mix(_S29, _S30, _S27), float4(f_0.y) );
}

float taakit_nearnessOf_0(uint depthKey_0)
{
    return (as_type<float>((depthKey_0 & 4294965248U)));
}

struct TargetsWithDepth_0
{
    float4 output_0 [[color(0)]];
    float depth_1 [[depth(any)]];
};

TargetsWithDepth_0 TargetsWithDepth_x24init_0(float4 output_1, float depth_2)
{
    thread TargetsWithDepth_0 _S31;
    (&_S31)->output_0 = output_1;
    (&_S31)->depth_1 = depth_2;
    return _S31;
}

uint taakit_toNearnessBits_0(float _S32, KernelContext_0 thread* kernelContext_4)
{
    uint bits_0 = (as_type<uint>((_S32 * kernelContext_4->constants_0->depthToNearness_0.x + kernelContext_4->constants_0->depthToNearness_0.y)));
    uint _S33;
    if(bits_0 > (as_type<uint>((1.0f))))
    {
        _S33 = 0U;
    }
    else
    {
        _S33 = bits_0;
    }
    return _S33;
}

float taakit_compositorDepth_0(float4 _S34, float _S35, float _S36, KernelContext_0 thread* kernelContext_5)
{
    bool visible_0 = (max(taakit_largest_0(_S34.xyz), _S34.w)) > 0.000244140625f;
    bool _S37;
    if(_S35 == 0.0f)
    {
        _S37 = visible_0;
    }
    else
    {
        _S37 = false;
    }
    float nearness_0;
    if(_S37)
    {
        nearness_0 = max(_S36, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_0 = _S35;
    }
    return (nearness_0 - kernelContext_5->constants_0->depthToNearness_0.y) * kernelContext_5->constants_0->depthToNearness_0.x;
}

[[fragment]] TargetsWithDepth_0 fragmentWithDepthMain(float4 position_1 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], texture2d<float, access::sample> color_2 [[texture(0)]], texture2d<float, access::sample> depth_3 [[texture(1)]])
{
    thread KernelContext_0 kernelContext_6;
    (&kernelContext_6)->constants_0 = constants_1;
    (&kernelContext_6)->color_0 = color_2;
    (&kernelContext_6)->depth_0 = depth_3;
    int2 texel_3 = int2(position_1.xy) - constants_1->outputOrigin_0;
    float4 _S38 = present_0(texel_3, &kernelContext_6);
    int2 _S39 = taakit_clampToInput_0(int2((float2(texel_3) + float2(0.5f) ) * (&kernelContext_6)->constants_0->inputPerOutput_0), &kernelContext_6);
    int3 _S40 = int3(_S39 + (&kernelContext_6)->constants_0->depthOrigin_0, int(0));
    uint _S41 = taakit_toNearnessBits_0((((&kernelContext_6)->depth_0).read(vec<uint,2>(((_S40)).xy), uint(((_S40)).z)).x), &kernelContext_6);
    float nearness_1 = taakit_nearnessOf_0(_S41);
    float _S42 = taakit_compositorDepth_0(_S38, nearness_1, nearness_1, &kernelContext_6);
    return TargetsWithDepth_x24init_0(_S38, _S42);
}

)msl";

inline constexpr const char* mslNearestSampleCompute = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
int2 texelOf_0(uint2 id_0, int index_0)
{
    return int2(int(id_0.x), int(id_0.y) * int(2) + index_0);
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
    float4 previousNearness_0;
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
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 lastHistory_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float upscale_0;
    float historyExposure_0;
    float historyLength_0;
    float clipWidth_0;
    float hold_0;
    float motionCost_0;
    float sharpness_0;
    float dither_0;
    uint ditherBits_0;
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

uint taakit_toNearnessBits_0(float _S2, KernelContext_0 thread* kernelContext_0)
{
    uint bits_0 = (as_type<uint>((_S2 * kernelContext_0->constants_0->depthToNearness_0.x + kernelContext_0->constants_0->depthToNearness_0.y)));
    uint _S3;
    if(bits_0 > (as_type<uint>((1.0f))))
    {
        _S3 = 0U;
    }
    else
    {
        _S3 = bits_0;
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
        float sampled_0 = ((kernelContext_1->depth_2).read((uint2(texel_0 + kernelContext_1->constants_0->sampledDepthOrigin_0)), (i_0)).x);
        uint _S5 = taakit_toNearnessBits_0(sampled_0, kernelContext_1);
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
            (&nearest_0)->depth_0.x = sampled_0;
            best_0 = _S5;
            chosen_0 = i_0;
        }
        i_0 = i_0 + 1U;
    }
    if(taakit_has_0(features_1, 4U))
    {
        float2 _S7 = ((kernelContext_1->velocity_2).read((uint2(texel_0 + kernelContext_1->constants_0->sampledVelocityOrigin_0)), (chosen_0)).xy);
        (&nearest_0)->velocity_0.xy = _S7;
    }
    return nearest_0;
}

[[kernel]] void computeMain(uint3 id_1 [[thread_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], texture2d_ms<float, access::read> depth_3 [[texture(1)]], texture2d_ms<float, access::read> velocity_3 [[texture(2)]], texture2d<float, access::write> output_1 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]])
{
    thread KernelContext_0 kernelContext_2;
    (&kernelContext_2)->constants_0 = constants_1;
    (&kernelContext_2)->depth_2 = depth_3;
    (&kernelContext_2)->velocity_2 = velocity_3;
    (&kernelContext_2)->output_0 = output_1;
    (&kernelContext_2)->nextColor_0 = nextColor_1;
    uint2 id_2 = id_1.xy;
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
        int2 texel_1 = texelOf_0(id_2, index_1);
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
    float4 previousNearness_0;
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
    float2 jitterRest_0;
    float2 screenToPreviousScreen_0;
    float2 previousSize_0;
    float2 historyTexel_0;
    float2 historyCorner_0;
    float2 lastHistory_0;
    float2 depthTexel_0;
    float2 depthToNearness_0;
    float2 nearnessToLevel_0;
    float2 velocityScale_0;
    float2 velocityBias_0;
    float velocitySentinel_0;
    float white_0;
    float upscale_0;
    float historyExposure_0;
    float historyLength_0;
    float clipWidth_0;
    float hold_0;
    float motionCost_0;
    float sharpness_0;
    float dither_0;
    uint ditherBits_0;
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

uint taakit_toNearnessBits_0(float _S2, KernelContext_0 thread* kernelContext_0)
{
    uint bits_0 = (as_type<uint>((_S2 * kernelContext_0->constants_0->depthToNearness_0.x + kernelContext_0->constants_0->depthToNearness_0.y)));
    uint _S3;
    if(bits_0 > (as_type<uint>((1.0f))))
    {
        _S3 = 0U;
    }
    else
    {
        _S3 = bits_0;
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
        float sampled_0 = ((kernelContext_1->depth_2).read((uint2(texel_0 + kernelContext_1->constants_0->sampledDepthOrigin_0)), (i_0)).x);
        uint _S5 = taakit_toNearnessBits_0(sampled_0, kernelContext_1);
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
            (&nearest_0)->depth_0.x = sampled_0;
            best_0 = _S5;
            chosen_0 = i_0;
        }
        i_0 = i_0 + 1U;
    }
    if(taakit_has_0(features_1, 4U))
    {
        float2 _S7 = ((kernelContext_1->velocity_2).read((uint2(texel_0 + kernelContext_1->constants_0->sampledVelocityOrigin_0)), (chosen_0)).xy);
        (&nearest_0)->velocity_0.xy = _S7;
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

inline constexpr const char* mslModules[4][3] = {
    {mslQualityCompute, mslQualityFragment, mslQualityFragmentWithDepth},
    {mslFastCompute, mslFastFragment, mslFastFragmentWithDepth},
    {mslPresentCompute, mslPresentFragment, mslPresentFragmentWithDepth},
    {mslNearestSampleCompute, mslNearestSampleFragment, ""},
};

}  // namespace taakit::generated
// NOLINTEND
