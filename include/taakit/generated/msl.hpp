// Generated from shaders/ by Slang 2026.14.1. Do not edit: run ./dev shaders.
// clang-format off
// NOLINTBEGIN
#pragma once

namespace taakit::generated {

inline constexpr const char* mslQualityCompute = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct TileWindow_0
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
    array<float4, int(24)> threadgroup* tileAxes_0;
    array<float4, int(308)> threadgroup* tileColor_0;
    array<uint, int(308)> threadgroup* tileDepthKey_0;
    array<float, int(308)> threadgroup* tileEnergy_0;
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

taakit_Texel_0 TileWindow_texel_0(const TileWindow_0 thread* this_0, int index_0, KernelContext_0 thread* kernelContext_0)
{
    int at_0 = this_0->start_0 + index_0 / int(3) * this_0->stride_0 + index_0 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_0->tileColor_0)[at_0], (*kernelContext_0->tileDepthKey_0)[at_0], (*kernelContext_0->tileEnergy_0)[at_0]);
}

float4 taakit_filterCross_0(const TileWindow_0 thread* window_0, float2 x_0, float2 y_0, KernelContext_0 thread* kernelContext_1)
{
    float _S2 = x_0.x;
    float _S3 = x_0.y;
    float _S4 = y_0.x;
    float _S5 = y_0.y;
    float _S6 = 1.0f - _S2 - _S3 - _S4 - _S5;
    taakit_Texel_0 _S7 = TileWindow_texel_0(window_0, int(4), kernelContext_1);
    float4 _S8 = float4(_S6)  * _S7.color_1;
    taakit_Texel_0 _S9 = TileWindow_texel_0(window_0, int(3), kernelContext_1);
    float4 _S10 = _S8 + float4(_S2)  * _S9.color_1;
    taakit_Texel_0 _S11 = TileWindow_texel_0(window_0, int(5), kernelContext_1);
    float4 _S12 = _S10 + float4(_S3)  * _S11.color_1;
    taakit_Texel_0 _S13 = TileWindow_texel_0(window_0, int(1), kernelContext_1);
    float4 _S14 = _S12 + float4(_S4)  * _S13.color_1;
    taakit_Texel_0 _S15 = TileWindow_texel_0(window_0, int(7), kernelContext_1);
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
    float aliasingOfBlinking_0;
    float upscalePatience_0;
    float speedError_0;
    float mostSpeedError_0;
    float slipError_0;
    float changeError_0;
    float clipError_0;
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

taakit_Texel_0 TileWindow_texel_1(const TileWindow_0 thread* this_1, int index_1, KernelContext_0 thread* kernelContext_2)
{
    int at_1 = this_1->start_0 + index_1 / int(3) * this_1->stride_0 + index_1 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_2->tileColor_0)[at_1], (*kernelContext_2->tileDepthKey_0)[at_1], (*kernelContext_2->tileEnergy_0)[at_1]);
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

taakit_Colors_0 taakit_readColors_0(const taakit_Tuning_0 thread* tuning_2, const TileWindow_0 thread* window_1, float2 offset_1, KernelContext_0 thread* kernelContext_3)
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
    taakit_Texel_0 _S33 = TileWindow_texel_1(window_1, int(4), kernelContext_3);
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
                taakit_Texel_0 _S38 = TileWindow_texel_1(window_1, int(0), kernelContext_3);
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
                taakit_Texel_0 _S42 = TileWindow_texel_1(window_1, int(1), kernelContext_3);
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
                taakit_Texel_0 _S46 = TileWindow_texel_1(window_1, int(2), kernelContext_3);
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
                taakit_Texel_0 _S50 = TileWindow_texel_1(window_1, int(3), kernelContext_3);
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
                taakit_Texel_0 _S54 = TileWindow_texel_1(window_1, int(4), kernelContext_3);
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
                taakit_Texel_0 _S58 = TileWindow_texel_1(window_1, int(5), kernelContext_3);
                if(_S34)
    )msl" R"msl(            {
                    weight_0 = _S28 * _S32;
                }
                else
                {
                    weight_0 = 0.20000000298023224f;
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
                taakit_Texel_0 _S62 = TileWindow_texel_1(window_1, int(6), kernelContext_3);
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
                taakit_Texel_0 _S66 = TileWindow_texel_1(window_1, int(7), kernelContext_3);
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
                taakit_Texel_0 _S70 = TileWindow_texel_1(window_1, int(8), kernelContext_3);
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

taakit_Depths_0 taakit_readDepths_0(const taakit_Tuning_0 thread* tuning_3, const TileWindow_0 thread* window_2, KernelContext_0 thread* kernelContext_4)
{
    taakit_Texel_0 _S78 = TileWindow_texel_1(window_2, int(4), kernelContext_4);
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
                taakit_Texel_0 _S81 = TileWindow_texel_1(window_2, int(0), kernelContext_4);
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
                taakit_Texel_0 _S83 = TileWindow_texel_1(window_2, int(1), kernelContext_4);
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
                taakit_Texel_0 _S85 = TileWindow_texel_1(window_2, int(2), kernelContext_4);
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
                taakit_Texel_0 _S87 = TileWindow_texel_1(window_2, int(3), kernelContext_4);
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
                taakit_Texel_0 _S89 = TileWindow_texel_1(window_2, int(4), kernelContext_4);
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
                taakit_Texel_0 _S91 = TileWindow_texel_1(window_2, int(5), kernelContext_4);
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
                taakit_Texel_0 _S93 = TileWindow_texel_1(window_2, int(6), kernelContext_4);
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
                taakit_Texel_0 _S95 = TileWindow_texel_1(window_2, int(7), kernelContext_4);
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
                taakit_Texel_0 _S97 = TileWindow_texel_1(window_2, int(8), kernelContext_4);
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

struct taakit_Resolved_0
{
    float4 output_1;
    float4 color_3;
    float4 moments_0;
    uint surface_0;
    float depth_1;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_2;
    float2 offset_2;
};

void taakit_Surfaces_x24init_0(texture2d<uint, access::sample> image_0, texture2d<uint, access::sample> thread* _S98)
{
    *_S98 = image_0;
    return;
}

void taakit_Resources_x24init_0(texture2d<float, access::sample> velocity_1, texture2d<float, access::sample> reactive_1, texture2d<float, access::sample> historyColor_1, texture2d<float, access::sample> historyMoments_1, texture2d<uint, access::sample> historySurface_image_0, packed_float4 device* previousRateMap_1, sampler linearSampler_1, texture2d<float, access::sample> thread* _S99, texture2d<float, access::sample> thread* _S100, texture2d<float, access::sample> thread* _S101, texture2d<float, access::sample> thread* _S102, texture2d<uint, access::sample> thread* _S103, packed_float4 device* thread* _S104, sampler thread* _S105)
{
    *_S99 = velocity_1;
    *_S100 = reactive_1;
    *_S101 = historyColor_1;
    *_S102 = historyMoments_1;
    *_S103 = historySurface_image_0;
    *_S104 = previousRateMap_1;
    *_S105 = linearSampler_1;
    return;
}

taakit_Tuning_0 taakit_tuningFor_0(bool quality_0)
{
    thread taakit_Tuning_0 tuning_4;
    (&tuning_4)->corners_0 = quality_0;
    float _S106;
    if(quality_0)
    {
        _S106 = 0.47400000691413879f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->windowWidth_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.72000002861022949f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->windowGrowth_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.50800001621246338f;
    }
    else
    {
        _S106 = 0.27000001072883606f;
    }
    (&tuning_4)->interpolationSlope_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.77999997138977051f;
    }
    else
    {
        _S106 = 0.64999997615814209f;
    }
    (&tuning_4)->interpolationCurve_0 = _S106;
    if(quality_0)
    {
        _S106 = 2.59999990463256836f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->boxEdge_0 = _S106;
    if(quality_0)
    {
        _S106 = 7.5f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->youth_0 = _S106;
    if(quality_0)
    {
        _S106 = -0.14300000667572021f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->softness_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.25999999046325684f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->softnessOfYouth_0 = _S106;
    if(quality_0)
    {
        _S106 = 1.26999998092651367f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->softnessOfAliasing_0 = _S106;
    if(quality_0)
    {
        _S106 = -0.79799997806549072f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->softnessOfBlur_0 = _S106;
    if(quality_0)
    {
        _S106 = 9.5f;
    }
    else
    {
        _S106 = 10.0f;
    }
    (&tuning_4)->upscaleFocus_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.25799998641014099f;
    }
    else
    {
        _S106 = 0.34700000286102295f;
    }
    (&tuning_4)->cubicLobe_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.30000001192092896f;
    }
    else
    {
        _S106 = 0.67199999094009399f;
    }
    (&tuning_4)->cubicOuterSkew_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.34999999403953552f;
    }
    else
    {
        _S106 = 0.62800002098083496f;
    }
    (&tuning_4)->cubicInnerSkew_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.14000000059604645f;
    }
    else
    {
        _S106 = 0.64200001955032349f;
    }
    (&tuning_4)->blurError_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.73500001430511475f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->deepBlurError_0 = _S106;
    if(quality_0)
    {
        _S106 = 32.0f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->aliasingPatience_)msl" R"msl(0 = _S106;
    if(quality_0)
    {
        _S106 = 0.18899999558925629f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->aliasingOfBlinking_0 = _S106;
    if(quality_0)
    {
        _S106 = 25.0f;
    }
    else
    {
        _S106 = 11.0f;
    }
    (&tuning_4)->upscalePatience_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.03299999982118607f;
    }
    else
    {
        _S106 = 0.0617000013589859f;
    }
    (&tuning_4)->speedError_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.03599999845027924f;
    }
    else
    {
        _S106 = 0.43999999761581421f;
    }
    (&tuning_4)->mostSpeedError_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.04699999839067459f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->slipError_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.50099998712539673f;
    }
    else
    {
        _S106 = 0.25299999117851257f;
    }
    (&tuning_4)->changeError_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.0f;
    }
    else
    {
        _S106 = 1.09000003337860107f;
    }
    (&tuning_4)->clipError_0 = _S106;
    if(quality_0)
    {
        _S106 = 90.0f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->movingScale_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.87199997901916504f;
    }
    else
    {
        _S106 = 0.92599999904632568f;
    }
    (&tuning_4)->spreadDecay_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.64999997615814209f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->spreadDecayOfBlur_0 = _S106;
    if(quality_0)
    {
        _S106 = 2.47000002861022949f;
    }
    else
    {
        _S106 = 383.0f;
    }
    (&tuning_4)->ageOfMotion_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.44999998807907104f;
    }
    else
    {
        _S106 = 0.89999997615814209f;
    }
    (&tuning_4)->seenShare_0 = _S106;
    if(quality_0)
    {
        _S106 = 1.0f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->driftHold_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.00650000013411045f;
    }
    else
    {
        _S106 = 0.00400000018998981f;
    }
    (&tuning_4)->noiseFloor_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.0430000014603138f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->noiseOfTone_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.02019999921321869f;
    }
    else
    {
        _S106 = 0.06199999898672104f;
    }
    (&tuning_4)->noiseOfSpread_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.1679999977350235f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->noiseOfMotion_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.13600000739097595f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->noiseOfBlinking_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.00522000016644597f;
    }
    else
    {
        _S106 = 0.34299999475479126f;
    }
    (&tuning_4)->noiseOfMemory_0 = _S106;
    if(quality_0)
    {
        _S106 = 4.55999994277954102f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->noiseOfFlicker_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.40999999642372131f;
    }
    else
    {
        _S106 = 0.5f;
    }
    (&tuning_4)->noiseOfUpscale_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.60699999332427979f;
    }
    else
    {
        _S106 = 0.51999998092651367f;
    }
    (&tuning_4)->changeMargin_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.20000000298023224f;
    }
    else
    {
        _S106 = 1.0f;
    }
    (&tuning_4)->halfChange_0 = _S106;
    if(quality_0)
    {
        _S106 = 1.0f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->relight_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.80000001192092896f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->toneCatchUp_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.20000000298023224f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->flickerRise_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.02800000086426735f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->flickerRiseInMotion_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.05000000074505806f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->flickerFall_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.44999998807907104f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->flickerLimit_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.55000001192092896f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->motionDoubt_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.13699999451637268f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->creaseFlicker_0 = _S106;
    if(quality_0)
    {
        _S106 = 29.0f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->creaseScale_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.05000000074505806f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->repeatTolerance_0 = _S106;
    if(quality_0)
    {
        _S106 = 0.5f;
    }
    else
    {
        _S106 = 1.0f;
    }
    (&tuning_4)->chromaWeight_0 = _S106;
    if(quality_0)
    {
        _S106 = 3.09999990463256836f;
    }
    else
    {
        _S106 = 1.45000004768371582f;
    }
    (&tuning_4)->clipRadius_0 = _S106;
    if(quality_0)
    {
        _S106 = 2.09999990463256836f;
    }
    else
    {
        _S106 = 0.0f;
    }
    (&tuning_4)->clipOfAnimation_0 = _S106;
    return tuning_4;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

struct taakit_Resampled_0
{
    float4 cubic_0;
    float4 bilinear_0;
    float4 moments_1;
    float blur_0;
};

struct taakit_Recalled_0
{
    taakit_Resampled_0 history_0;
    float keep_0;
    float2 motion_0;
    float speedSquared_0;
    float slipSquared_0;
    uint surface_1;
    uint parallax_0;
    bool still_0;
    bool receded_0;
};

taakit_Resampled_0 taakit_Resampled_x24init_0(float4 cubic_1, float4 bilinear_1, float4 moments_2, float blur_1)
{
    thread taakit_Resampled_0 _S107;
    (&_S107)->cubic_0 = cubic_1;
    (&_S107)->bilinear_0 = bilinear_1;
    (&_S107)->moments_1 = moments_2;
    (&_S107)->blur_0 = blur_1;
    return _S107;
}

taakit_Recalled_0 taakit_Recalled_x24init_0(const taakit_Resampled_0 thread* history_1, float keep_1, float2 motion_1, float speedSquared_1, float slipSquared_1, uint surface_2, uint parallax_1, bool still_1, bool receded_1)
{
    thread taakit_Recalled_0 _S108;
    (&_S108)->history_0 = *history_1;
    (&_S108)->keep_0 = keep_1;
    (&_S108)->motion_0 = motion_1;
    (&_S108)->speedSquared_0 = speedSquared_1;
    (&_S108)->slipSquared_0 = slipSquared_1;
    (&_S108)->surface_1 = surface_2;
    (&_S108)->parallax_0 = parallax_1;
    (&_S108)->still_0 = still_1;
    (&_S108)->receded_0 = receded_1;
    return _S108;
}

float taakit_nearnessOf_0(uint depthKey_2)
{
    return (as_type<float>((depthKey_2 & 4294965248U)));
}

float4 taakit_pointAt_0(float2 _S109, float _S110, KernelContext_0 thread* kernelContext_5)
{
    float _S111;
    if(_S110 == 0.0f)
    {
        _S111 = dot(kernelContext_5->constants_0->nearnessOfInfinity_0.xyw, float3(_S109, 1.0f));
    }
    else
    {
        _S111 = _S110;
    }
    return float4(_S109, _S111, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S112, float _S113, KernelContext_0 thread* kernelContext_6)
{
    float4 _S114 = taakit_pointAt_0(_S112, _S113, kernelContext_6);
    float change_0 = dot(kernelContext_6->constants_0->motionW_0, _S114);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_6->constants_0->motionX_0, _S114), dot(kernelContext_6->constants_0->motionY_0, _S114)) - _S112 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S115;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S115 = float2(1.0e+06f) ;
    }
    else
    {
        _S115 = motion_2;
    }
    return _S115;
}

int2 taakit_placeOf_0(uint depthKey_3)
{
    return int2(int(depthKey_3 & 63U), int((depthKey_3 >> 6U) & 31U));
}

int2 taakit_clampToInput_0(int2 _S116, KernelContext_0 thread* kernelContext_7)
{
    return clamp(_S116, int2(int(0)) , kernelContext_7->constants_0->lastInput_0);
}

bool taakit_isFinite_0(float value_0)
{
    return ((as_type<uint>((value_0))) & 2139095040U) != 2139095040U;
}

float2 taakit_findMotion_0(uint _S117, texture2d<float, access::sample> _S118, float2 _S119, int2 _S120, uint _S121, KernelContext_0 thread* kernelContext_8)
{
    float nearness_0 = taakit_nearnessOf_0(_S121);
    float2 _S122 = taakit_cameraMotion_0(_S119, nearness_0, kernelContext_8);
    if(!taakit_has_0(_S117, 4U))
    {
        return taakit_tame_0(_S122);
    }
    int2 _S123 = taakit_clampToInput_0(_S120 + taakit_placeOf_0(_S121), kernelContext_8);
    int3 _S124 = int3(_S123 + kernelContext_8->constants_0->velocityOrigin_0, int(0));
    float2 stored_0 = ((_S118).read(vec<uint,2>(((_S124)).xy), uint(((_S124)).z)).xy);
    float2 _S125 = stored_0 * kernelContext_8->constants_0->velocityScale_0;
    float2 written_0 = _S125 + kernelContext_8->constants_0->velocityBias_0;
    if(!taakit_has_0(_S117, 8U))
    {
        return taakit_tame_0(written_0);
    }
    float _S126 = stored_0.x;
    bool sentinel_0;
    if(taakit_isFinite_0(_S126))
    {
        sentinel_0 = (abs(_S126 / kernelContext_8->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return taakit_tame_0(select(select(written_0, _S122, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_8->constants_0->velocityCoverage_0) == 1U)) ), _S122 + _S125, bool2(((kernelContext_8->constants_0->velocityCoverage_0) == 3U)) ));
}

struct taakit_Source_0
{
    float2 position_0;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_1;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_1, float4 y_2, float2 position_2)
{
    float2 cell_0 = clamp(position_2 * float2(x_1.x, y_2.x), float2(0.0f) , float2(x_1.y, y_2.y));
    float4 _S127 = float4(*(table_0+uint(floor(cell_0.x) + x_1.z))) ;
    float4 _S128 = float4(*(table_0+uint(floor(cell_0.y) + y_2.z))) ;
    float2 beyond_0 = position_2 - float2(_S127.x, _S128.x);
    thread taakit_Mapped_0 mapped_0;
    float _S129;
    if((beyond_0.x) < 0.0f)
    {
        _S129 = _S127.z;
    }
    else
    {
        _S129 = _S127.w;
    }
    float _S130;
    if((beyond_0.y) < 0.0f)
    {
        _S130 = _S128.z;
    }
    else
    {
        _S130 = _S128.w;
    }
    float2 _S131 = float2(_S129, _S130);
    (&mapped_0)->slope_0 = _S131;
    (&mapped_0)->position_1 = float2(_S127.y, _S128.y) + beyond_0 * _S131;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S132, packed_float4 device* _S133, const taakit_Footprint_0 thread* _S134, float2 _S135, KernelContext_0 thread* kernelContext_9)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_0 = _S134->screen_0 + _S135;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S132, 2U))
    {
        taakit_Mapped_0 _S136 = taakit_mapThrough_0(_S133, kernelContext_9->constants_0->toPreviousPhysicalX_0, kernelContext_9->constants_0->toPreviousPhysicalY_0, (&source_0)->position_0 * kernelContext_9->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S136.slope_0 * kernelContext_9->constants_0->screenToPreviousScreen_0 * _S134->size_0;
        (&source_0)->position_0 = _S136.position_1;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_0))) < (as_type<uint2>((kernelContext_9->constants_0->previousSize_0))));
    return source_0;
}

taakit_Resampled_0 taakit_resample_0(const taakit_Tuning_0 thread* _S137, texture2d<float, access::sample> _S138, texture2d<float, access::sample> _S139, sampler _S140, float2 _S141, KernelContext_0 thread* kernelContext_10)
{
    float2 _S142 = float2(0.5f) ;
    float2 _S143 = float2(0.0f) ;
    float2 inside_1 = clamp(_S141 - _S142, _S143, kernelContext_10->constants_0->lastHistory_0);
    float2 whole_0 = floor(inside_1);
    float2 f_0 = inside_1 - whole_0;
    float2 blur_2 = f_0 - f_0 * f_0;
    float2 skew_0 = blur_2 * (f_0 - _S142);
    float2 centre_3 = (inside_1 + float2(_S137->cubicInnerSkew_0)  * skew_0) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 before_0 = max(whole_0 - float2(1.0f) , _S143) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 after_0 = min(whole_0 + float2(2.0f) , kernelContext_10->constants_0->lastHistory_0) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 lobe_0 = float2(_S137->cubicLobe_0)  * blur_2;
    float2 _S144 = float2(_S137->cubicOuterSkew_0)  * skew_0;
    float2 beforeLobe_0 = lobe_0 - _S144;
    float2 afterLobe_0 = lobe_0 + _S144;
    float4 inner_0 = ((_S138).sample((_S140), (centre_3), level((0.0f))));
    thread taakit_Resampled_0 sampled_0;
    (&sampled_0)->bilinear_0 = inner_0;
    (&sampled_0)->moments_1 = ((_S139).sample((_S140), (centre_3), level((0.0f))));
    (&sampled_0)->blur_0 = blur_2.x + blur_2.y;
    float _S145 = centre_3.y;
    float _S146 = centre_3.x;
    (&sampled_0)->cubic_0 = float4((1.0f + 2.0f * (lobe_0.x + lobe_0.y)))  * inner_0 - float4(beforeLobe_0.x)  * ((_S138).sample((_S140), (float2(before_0.x, _S145)), level((0.0f)))) - float4(afterLobe_0.x)  * ((_S138).sample((_S140), (float2(after_0.x, _S145)), level((0.0f)))) - float4(beforeLobe_0.y)  * ((_S138).sample((_S140), (float2(_S146, before_0.y)), level((0.0f)))) - float4(afterLobe_0.y)  * ((_S138).sample((_S140), (float2(_S146, after_0.y)), level((0.0f))));
    return sampled_0;
}

float taakit_sanitize_0(float value_1, float limit_0)
{
    uint bits_0 = (as_type<uint>((value_1)));
    uint _S147;
    if(bits_0 > 2139095040U)
    {
        _S147 = 0U;
    }
    else
    {
        _S147 = min(bits_0, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S147)));
}

uint taakit_Surfaces_load_0(texture2d<uint, access::sample> this_image_0, int2 texel_0)
{
    int3 _S148 = int3(texel_0, int(0));
    return ((this_image_0).read(vec<uint,2>(((_S148)).xy), uint(((_S148)).z)).x);
}

uint taakit_lowBitsOf_0(float value_2)
{
    return (as_type<uint>((value_2 + 1.2582912e+07f)));
}

uint taakit_packParallax_0(float2 parallax_2)
{
    return (((taakit_lowBitsOf_0(4.0f * parallax_2.x)) & 63U) << 6U) | ((taakit_lowBitsOf_0(4.0f * parallax_2.y)) & 63U);
}

float2 taakit_parallaxChange_0(uint surface_3, uint packed_0)
{
    uint stored_1;
    if((surface_3 & 16384U) != 0U)
    {
        stored_1 = 0U;
    }
    else
    {
        stored_1 = surface_3;
    }
    return float2(int2(int(((stored_1 >> 6U) - (packed_0 >> 6U)) << 26U), int((stored_1 - packed_0) << 26U))) / float2(2.68435456e+08f) ;
}

float taakit_storedLevel_0(uint surface_4)
{
    return float(surface_4 >> 21U);
}

float taakit_previousNearness_0(float2 _S149, float _S150, KernelContext_0 thread* kernelContext_11)
{
    float4 point_0 = float4(_S149, _S150, 1.0f);
    float _S151;
    if(_S150 == 0.0f)
    {
        _S151 = 0.0f;
    }
    else
    {
        _S151 = dot(kernelContext_11->constants_0->previousNearness_0, point_0) / max(1.0f + dot(kernelContext_11->constants_0->motionW_0, point_0), 9.99999971718068537e-10f);
    }
    return _S151;
}

float taakit_levelOf_0(float _S152, KernelContext_0 thread* kernelContext_12)
{
    return max(2047.0f + dot(kernelContext_12->constants_0->nearnessToLevel_0, float2(log2(_S152 + 1.00000000317107685e-30f)msl" R"msl(), _S152 - 1.0f)), 0.0f);
}

bool taakit_hasReceded_0(float2 _S153, const taakit_Depths_0 thread* _S154, uint _S155, KernelContext_0 thread* kernelContext_13)
{
    float nearness_1 = taakit_nearnessOf_0(_S154->nearest_0);
    float slope_1 = nearness_1 - taakit_nearnessOf_0(_S154->farthest_0);
    float _S156 = taakit_storedLevel_0(_S155);
    float _S157 = taakit_previousNearness_0(_S153, nearness_1, kernelContext_13);
    float _S158 = taakit_levelOf_0(max(_S157 + slope_1, 0.0f), kernelContext_13);
    return _S156 > (_S158 + 2.0f);
}

bool taakit_isSteadfast_0(uint surface_5)
{
    return (surface_5 & 19456U) == 16384U;
}

taakit_Recalled_0 taakit_recall_0(uint _S159, const taakit_Tuning_0 thread* _S160, texture2d<float, access::sample> _S161, texture2d<float, access::sample> _S162, texture2d<float, access::sample> _S163, texture2d<float, access::sample> _S164, texture2d<uint, access::sample> _S165, packed_float4 device* _S166, sampler _S167, const taakit_Footprint_0 thread* _S168, const taakit_Depths_0 thread* _S169, int2 _S170, KernelContext_0 thread* kernelContext_14)
{
    float4 _S171 = float4(0.0f) ;
    float2 _S172 = float2(0.0f) ;
    thread taakit_Resampled_0 _S173 = taakit_Resampled_x24init_0(_S171, _S171, _S171, 0.0f);
    taakit_Recalled_0 _S174 = taakit_Recalled_x24init_0(&_S173, 0.0f, _S172, 0.0f, 0.0f, 0U, 0U, false, false);
    thread taakit_Recalled_0 recalled_0 = _S174;
    float2 _S175 = _S168->screen_0;
    float2 _S176 = taakit_findMotion_0(_S159, _S161, _S168->screen_0, _S170, _S169->nearest_0, kernelContext_14);
    (&recalled_0)->motion_0 = _S176;
    float2 _S177 = _S168->size_0;
    float2 speed_0 = _S176 / _S168->size_0;
    (&recalled_0)->speedSquared_0 = dot(speed_0, speed_0);
    taakit_Source_0 _S178 = taakit_locateInHistory_0(_S159, _S166, _S168, _S176, kernelContext_14);
    taakit_Resampled_0 _S179 = taakit_resample_0(_S160, _S163, _S164, _S167, _S178.position_0, kernelContext_14);
    (&recalled_0)->history_0 = _S179;
    bool _S180;
    if(_S178.inside_0)
    {
        _S180 = taakit_isFinite_0(dot((&(&recalled_0)->history_0)->cubic_0, float4(1.0f) ));
    }
    else
    {
        _S180 = false;
    }
    float _S181;
    if(_S180)
    {
        _S181 = _S178.density_0;
    }
    else
    {
        _S181 = 0.0f;
    }
    (&recalled_0)->keep_0 = _S181;
    if(taakit_has_0(_S159, 16U))
    {
        int2 _S182 = taakit_clampToInput_0(_S168->centre_2, kernelContext_14);
        int3 _S183 = int3(_S182 + kernelContext_14->constants_0->reactiveOrigin_0, int(0));
        float reactive_2 = taakit_sanitize_0(((_S162).read(vec<uint,2>(((_S183)).xy), uint(((_S183)).z)).x), 1.0f);
        (&recalled_0)->keep_0 = (&recalled_0)->keep_0 * (1.0f - reactive_2 * reactive_2);
    }
    float2 _S184 = taakit_findMotion_0(_S159, _S161, _S175, _S170, _S169->farthest_0, kernelContext_14);
    float2 slip_0 = (_S184 - (&recalled_0)->motion_0) / _S177;
    (&recalled_0)->slipSquared_0 = dot(slip_0, slip_0);
    float2 _S185;
    if(_S178.inside_0)
    {
        _S185 = _S178.position_0;
    }
    else
    {
        _S185 = _S172;
    }
    uint _S186 = taakit_Surfaces_load_0(_S165, int2(_S185) + kernelContext_14->constants_0->historyOrigin_0);
    (&recalled_0)->surface_1 = _S186;
    float2 _S187 = taakit_cameraMotion_0(_S175, 0.0f, kernelContext_14);
    uint _S188 = taakit_packParallax_0(((&recalled_0)->motion_0 - _S187) / _S177);
    (&recalled_0)->parallax_0 = _S188;
    float2 change_1 = taakit_parallaxChange_0(_S186, _S188);
    bool parted_0 = (dot(change_1, change_1)) > 0.15000000596046448f;
    if(((&recalled_0)->speedSquared_0 + (&(&recalled_0)->history_0)->blur_0 * (&(&recalled_0)->history_0)->blur_0) < 0.00009999999747379f)
    {
        _S180 = ((&recalled_0)->parallax_0) == 0U;
    }
    else
    {
        _S180 = false;
    }
    (&recalled_0)->still_0 = _S180;
    if(parted_0)
    {
        _S180 = true;
    }
    else
    {
        _S180 = (&recalled_0)->still_0;
    }
    if(_S180)
    {
        bool _S189 = taakit_hasReceded_0(_S175, _S169, (&recalled_0)->surface_1, kernelContext_14);
        (&recalled_0)->receded_0 = _S189;
    }
    if((&recalled_0)->receded_0)
    {
        if(parted_0)
        {
            _S180 = true;
        }
        else
        {
            _S180 = taakit_isSteadfast_0((&recalled_0)->surface_1);
        }
    }
    else
    {
        _S180 = false;
    }
    if(_S180)
    {
        (&recalled_0)->keep_0 = 0.0f;
    }
    return recalled_0;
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
    thread taakit_Moments_0 _S190;
    (&_S190)->evidence_0 = evidence_1;
    (&_S190)->spread_0 = spread_1;
    (&_S190)->tone_0 = tone_1;
    (&_S190)->flicker_0 = flicker_1;
    (&_S190)->age_0 = age_1;
    return _S190;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_2, bool withFlicker_0)
{
    float4 squares_0 = stored_2 * stored_2;
    float _S191 = squares_0.x * 128.0f;
    float _S192 = 2.0f * squares_0.y;
    float _S193 = squares_0.z;
    float _S194;
    if(withFlicker_0)
    {
        _S194 = squares_0.w;
    }
    else
    {
        _S194 = 0.0f;
    }
    return taakit_Moments_x24init_0(_S191, _S192, _S193, _S194, stored_2.w * 255.0f);
}

float taakit_storedAge_0(uint surface_6)
{
    return float((surface_6 >> 15U) & 63U);
}

uint taakit_largestBits_0(float3 c_1)
{
    return max((as_type<uint>((c_1.x))), max((as_type<uint>((c_1.y))), (as_type<uint>((c_1.z)))));
}

float3 taakit_expandAny_0(float3 c_2)
{
    float3 low_4 = min(c_2, float3(0.8888888955116272f) );
    float3 _S195 = float3(1.0f) ;
    return (low_4 + exp((c_2 - low_4) * float3(9.0f) ) - _S195) / (_S195 - low_4);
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
    float4 _S196 = float4(c_4, 1.0f);
    float peak_0 = (as_type<float>((taakit_largestBits_0(c_3))));
    bool _S197;
    if(peak_0 > 0.8888888955116272f)
    {
        _S197 = true;
    }
    else
    {
        _S197 = (compressed_0.w) != 0.0f;
    }
    float4 color_4;
    if(_S197 | (white_1 > 4094.0f))
    {
        float alpha_0 = saturate(1.0f - compressed_0.w);
        float _S198 = max(alpha_0, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_0)
        {
            float3 _S199 = float3(_S198) ;
            c_4 = _S199 * taakit_expandAny_0(c_3 / _S199);
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S200 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S201;
        if(alpha_0 < 0.001953125f)
        {
            _S201 = 0.0f;
        }
        else
        {
            _S201 = alpha_0;
        }
        color_4 = float4(_S200, _S201);
    }
    else
    {
        color_4 = _S196;
    }
    return color_4;
}

float taakit_largest_0(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float3 taakit_compressAny_0(float3 c_6)
{
    float3 low_5 = min(c_6, float3(8.0f) );
    float3 _S202 = float3(1.0f) ;
    float3 _S203 = _S202 + low_5;
    return low_5 / _S203 + max(log((_S202 + c_6) / _S203), float3(0.0f) ) / float3(9.0f) ;
}

float4 taakit_compress_0(float4 color_5, float white_2, bool toneMapped_1)
{
    float3 _S204 = color_5.xyz;
    float3 _S205;
    if(toneMapped_1)
    {
        _S205 = float3(white_2) ;
    }
    else
    {
        _S205 = float3(white_2)  + _S204;
    }
    float4 _S206 = float4(_S204 / _S205, 0.0f);
    bool _S207;
    if((taakit_largestBits_0(_S204)) > (as_type<uint>((8.0f * white_2))))
    {
        _S207 = true;
    }
    else
    {
        _S207 = (as_type<uint>((color_5.w))) != (as_type<uint>((1.0f)));
    }
    float4 compressed_1;
    if(_S207)
    {
        float limit_1;
        if(toneMapped_1)
        {
            limit_1 = min(65504.0f * white_2, 65504.0f);
        }
        else
        {
            limit_1 = 65504.0f;
        }
        float3 c_7 = float3(taakit_sanitize_0(color_5.x, limit_1), taakit_sanitize_0(color_5.y, limit_1), taakit_sanitize_0(color_5.z, limit_1)) / float3(white_2) ;
        float _S208 = color_5.w;
        float alpha_1;
        if(((as_type<uint>((_S208))) & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitize_0(_S208, 1.0f);
        }
        float _S209 = max(alpha_1, clamp(taakit_largest_0(c_7) / 64.0f, 9.99999971718068537e-10f, 1.0f));
        if(toneMapped_1)
        {
            _S205 = c_7;
        }
        else
        {
            float3 _S210 = float3(_S209) ;
            _S205 = _S210 * taakit_compressAny_0(c_7 / _S210);
        }
        compressed_1 = float4(_S205, 1.0f - alpha_1);
    }
    else
    {
        compressed_1 = _S206;
    }
    return compressed_1;
}

void taakit_changeExposure_0(taakit_Resampled_0 thread* history_2, taakit_Moments_0 thread* moments_3, float factor_0, bool toneMapped_2)
{
    float4 old_0 = float4(max(history_2->cubic_0.xyz, float3(0.0f) ), saturate(history_2->cubic_0.w));
    float4 _S211 = taakit_compress_0(taakit_expand_0(old_0, 1.0f, toneMapped_2), 1.0f / factor_0, toneMapped_2);
    history_2->cubic_0 = _S211;
    history_2->bilinear_0 = _S211;
    float _S212 = old_0.w;
    float _S213 = max(2.0f * (moments_3->tone_0 - 0.75f * _S212), 0.0f);
    float bend_0;
    if(toneMapped_2)
    {
        bend_0 = 1.0f;
    }
    else
    {
        bend_0 = 1.0f / (1.0f + min(_S213, 0.8888888955116272f) * (factor_0 - 1.0f));
    }
    float _S214 = factor_0 * bend_0;
    moments_3->tone_0 = moments_3->tone_0 + 0.5f * _S213 * (_S214 - 1.0f);
    float slope_2 = mix(_S214 * bend_0, 1.0f, _S212);
    moments_3->spread_0 = moments_3->spread_0 * slope_2;
    moments_3->flicker_0 = moments_3->flicker_0 * slope_2;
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
    thread taakit_Situation_0 _S215;
    (&_S215)->moving_0 = moving_1;
    (&_S215)->animated_0 = animated_1;
    (&_S215)->crease_2 = crease_3;
    return _S215;
}

uint taakit_countDown_0(uint surface_7, uint unit_0)
{
    return max(surface_7 & (3U * unit_0), unit_0) - unit_0;
}

uint taakit_watchStill_0(uint _S216, float _S217, float _S218, bool _S219, KernelContext_0 thread* kernelContext_15)
{
    bool watched_0 = (_S216 & 16384U) != 0U;
    uint before_1;
    if(watched_0)
    {
        before_1 = _S216 & 32767U;
    }
    else
    {
        before_1 = 0U;
    }
    float root_0 = float(before_1 & 1023U) / 1023.0f;
    bool changed_0 = (abs(_S217 - root_0 * root_0)) > (_S218 + 2.0f * (root_0 + 0.00999999977648258f) / 1023.0f);
    uint _S220 = 16384U | ((taakit_lowBitsOf_0(sqrt(_S217) * 1023.0f)) & 1023U);
    bool _S221;
    if(watched_0)
    {
        _S221 = changed_0;
    }
    else
    {
        _S221 = false;
    }
    uint _S222 = kernelContext_15->constants_0->cycleCheck_0;
    uint _S223;
    if(_S221 & ((kernelContext_15->constants_0->cycleCheck_0) == 1U))
    {
        _S223 = 8192U;
    }
    else
    {
        _S223 = taakit_countDown_0(before_1, 4096U);
    }
    uint _S224 = _S220 | _S223;
    if(watched_0)
    {
        _S223 = taakit_countDown_0(before_1, 1024U);
    }
    else
    {
        _S223 = 1024U;
    }
    uint watch_0 = select(_S224 | _S223, before_1, _S222 == 0U);
    if(_S219)
    {
        _S221 = watch_0 != 0U;
    }
    else
    {
        _S221 = false;
    }
    if(_S221)
    {
        before_1 = (watch_0 & 4294964223U) | 2048U;
    }
    else
    {
        before_1 = watch_0;
    }
    return before_1;
}

bool taakit_isAnimated_0(uint surface_8)
{
    return (surface_8 & 12288U) != 0U;
}

float taakit_holdSpread_0(const taakit_Tuning_0 thread* _S225, taakit_Moments_0 thread* _S226, const taakit_Situation_0 thread* _S227, float _S228, float _S229, KernelContext_0 thread* kernelContext_16)
{
    bool missed_0 = _S228 < (_S225->seenShare_0 * _S229);
    bool _S230;
    if(missed_0)
    {
        _S230 = true;
    }
    else
    {
        _S230 = (_S226->age_0) > 0.5f;
    }
    float blinking_0;
    if(_S230)
    {
        blinking_0 = 1.0f;
    }
    else
    {
        blinking_0 = 0.0f;
    }
    float _S231;
    if(missed_0)
    {
        _S231 = _S226->age_0 + 1.0f;
    }
    else
    {
        _S231 = 0.0f;
    }
    _S226->age_0 = _S231;
    if(_S231 > (kernelContext_16->constants_0->hold_0 * (1.0f + _S225->driftHold_0 * _S227->moving_0)))
    {
        _S231 = _S228;
    }
    else
    {
        _S231 = max(_S228, _S229);
    }
    _S226->spread_0 = _S231;
    _S226->flicker_0 = min(max(_S226->flicker_0, _S225->creaseFlicker_0 * _S227->crease_2 * _S228), _S231);
    return blinking_0;
}

float taakit_surpriseAt_0(const taakit_Tuning_0 thread* tuning_5, const taakit_Moments_0 thread* moments_4, const taakit_Situation_0 thread* situation_0, float step_0, float remembered_0, float blinking_1, float upscale_1)
{
    float ratio_1 = step_0 / ((tuning_5->noiseFloor_0 + tuning_5->noiseOfTone_0 * sqrt(moments_4->tone_0) + (tuning_5->noiseOfSpread_0 + situation_0->moving_0 * (tuning_5->noiseOfMotion_0 + tuning_5->noiseOfBlinking_0 * blinking_1)) * moments_4->spread_0 + tuning_5->noiseOfMemory_0 * remembered_0 + tuning_5->noiseOfFlicker_0 * moments_4->flicker_0) * (1.0f + tuning_5->noiseOfUpscale_0 * upscale_1));
    return max(ratio_1 * ratio_1 - tuning_5->changeMargin_0, 0.0f);
}

float taakit_freshEvidence_0(const taakit_Tuning_0 thread* tuning_6, float2 offset_3, float upscale_2)
{
    return exp2(tuning_6->upscaleFocus_0 * upscale_2 * (0.1666666716337204f - dot(offset_3, offset_3)));
}

float taakit_motionError_0(const taakit_Tuning_0 thread* _S232, const taakit_Recalled_0 thread* _S233, float _S234, float _S235, KernelContext_0 thread* kernelContext_17)
{
    return kernelContext_17->constants_0->motionCost_0 * ((_S232->blurError_0 + _S232->deepBlurError_0 * (&_S233->history_0)->blur_0) * (&_S233->history_0)->blur_0 / (1.0f + _S232->aliasingPatience_0 * _S234 * _S234 + _S232->upscalePatience_0 * _S235) + min(_S232->speedError_0 * _S233->speedSquared_0, _S232->mostSpeedError_0) + _S232->slipError_0 * _S233->slipSquared_0);
}

float4 taakit_reconstruct_0(const taakit_Tuning_0 thread* tuning_7, const taakit_Colors_0 thread* colors_0, float evidence_2, float blur_3, float aliasing_0)
{
    if(!tuning_7->corners_0)
    {
        return colors_0->interpolated_0;
    }
    float young_0 = tuning_7->youth_0 / (tuning_7->youth_0 + evidence_2 * evidence_2);
    return clamp(mix(mix(colors_0->boxed_0, colors_0->interpolated_0, float4(young_0) ), colors_0->mean_0, float4((tuning_7->softness_0 + tuning_7->softnessOfYouth_0 * young_0 + tuning_7->softnessOfAliasing_0 * aliasing_0 + tuning_7->softnessOfBlur_0 * blur_3)) ), colors_0->low_0, colors_0->high_0);
}

float taakit_learnFlicker_0(const taakit_Tuning_0 thread* tuning_8, const taakit_Moments_0 thread* moments_5, const taakit_Situation_0 thread* situation_1, float step_1, float remembered_1)
{
    float _S236 = max(situation_1->animated_0, tuning_8->motionDoubt_0 * situation_1->moving_0);
    float seen_0 = min(abs(step_1), tuning_8->flickerLimit_0 * remembered_1) * (1.0f - _S236);
    float rise_0 = mix(tuning_8->flickerRise_0, tuning_8->flickerRiseInMotion_0, situation_1->moving_0);
    float _S237 = moments_5->flicker_0;
    float _S238;
    if(seen_0 > (moments_5->flicker_0))
    {
        _S238 = rise_0;
    }
    else
    {
        _S238 = mix(tuning_8->fl)msl" R"msl(ickerFall_0, 1.0f, _S236);
    }
    return mix(_S237, seen_0, _S238);
}

float4 taakit_roundToHalf_0(float4 value_3, uint ditherBits_1)
{
    return (as_type<float4>((((as_type<uint4>((value_3))) + uint4(ditherBits_1) ) & (uint4(4294959104U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_6, bool withFlicker_1, float dither_1)
{
    float3 _S239 = sqrt(float3(moments_6->evidence_0 / 128.0f, 0.5f * moments_6->spread_0, moments_6->tone_0)) + float3(dither_1) ;
    float _S240;
    if(withFlicker_1)
    {
        _S240 = sqrt(moments_6->flicker_0) + dither_1;
    }
    else
    {
        _S240 = moments_6->age_0 / 255.0f;
    }
    return float4(_S239, _S240);
}

uint taakit_packSurface_0(float level_0, float age_2, uint rest_0)
{
    return (((taakit_lowBitsOf_0(level_0)) << 21U) | (((taakit_lowBitsOf_0(min(age_2, 63.0f))) & 63U) << 15U)) | rest_0;
}

float taakit_compositorDepth_0(float4 _S241, float _S242, float _S243, KernelContext_0 thread* kernelContext_18)
{
    bool visible_0 = (max(taakit_largest_0(_S241.xyz), _S241.w)) > 0.000244140625f;
    bool _S244;
    if(_S242 == 0.0f)
    {
        _S244 = visible_0;
    }
    else
    {
        _S244 = false;
    }
    float nearness_2;
    if(_S244)
    {
        nearness_2 = max(_S243, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S242;
    }
    return (nearness_2 - kernelContext_18->constants_0->depthToNearness_0.y) * kernelContext_18->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Recalled_0 thread* _S245, float _S246, float _S247, float _S248, KernelContext_0 thread* kernelContext_19)
{
    return float4(select(select(clamp(float3(_S245->motion_0, length(_S245->motion_0)) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) ), float3(1.0f - _S245->keep_0, 1.0f - _S247, _S248), bool3(((kernelContext_19->constants_0->debugView_0) == 2U)) ), float3(_S246) , bool3(((kernelContext_19->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_resolve_0(uint _S249, const taakit_Tuning_0 thread* _S250, texture2d<float, access::sample> _S251, texture2d<float, access::sample> _S252, texture2d<float, access::sample> _S253, texture2d<float, access::sample> _S254, texture2d<uint, access::sample> _S255, packed_float4 device* _S256, sampler _S257, const taakit_Footprint_0 thread* _S258, const TileWindow_0 thread* _S259, int2 _S260, KernelContext_0 thread* kernelContext_20)
{
    bool toneMapped_3 = taakit_has_0(_S249, 32U);
    float upscale_3;
    if(taakit_has_0(_S249, 1U))
    {
        upscale_3 = kernelContext_20->constants_0->upscale_0;
    }
    else
    {
        upscale_3 = 0.0f;
    }
    taakit_Depths_0 _S261 = taakit_readDepths_0(_S250, _S259, kernelContext_20);
    thread taakit_Depths_0 _S262 = _S261;
    taakit_Recalled_0 _S263 = taakit_recall_0(_S249, _S250, _S251, _S252, _S253, _S254, _S255, _S256, _S257, _S258, &_S262, _S260, kernelContext_20);
    thread taakit_Resampled_0 history_3 = _S263.history_0;
    thread taakit_Moments_0 moments_7 = taakit_unpackMoments_0((&history_3)->moments_1, true);
    (&moments_7)->age_0 = taakit_storedAge_0(_S263.surface_1);
    bool _S264 = (_S263.keep_0) > 0.0f;
    float _S265 = kernelContext_20->constants_0->historyExposure_0;
    if(_S264 & ((kernelContext_20->constants_0->historyExposure_0) != 1.0f))
    {
        taakit_changeExposure_0(&history_3, &moments_7, _S265, toneMapped_3);
    }
    float2 _S266 = _S258->offset_2;
    taakit_Colors_0 _S267 = taakit_readColors_0(_S250, _S259, _S258->offset_2, kernelContext_20);
    float tone_2 = taakit_toneOf_0(_S267.mean_0);
    if((_S263.keep_0) == 0.0f)
    {
        history_3 = taakit_Resampled_x24init_0(_S267.mean_0, _S267.low_0, float4(0.0f) , 0.0f);
        moments_7 = taakit_Moments_x24init_0(0.0f, 0.0f, tone_2, 0.0f, 0.0f);
    }
    float nearness_3 = taakit_nearnessOf_0(_S261.nearest_0);
    thread taakit_Situation_0 situation_2 = taakit_Situation_x24init_0(saturate(_S250->movingScale_0 * _S263.speedSquared_0), 0.0f, 0.0f);
    bool _S268;
    if(_S263.still_0)
    {
        _S268 = _S264;
    }
    else
    {
        _S268 = false;
    }
    uint watch_1;
    if(_S268)
    {
        uint _S269 = taakit_watchStill_0(_S263.surface_1, tone_2, _S250->repeatTolerance_0 * (&moments_7)->flicker_0, _S263.receded_0, kernelContext_20);
        watch_1 = _S269;
    }
    else
    {
        watch_1 = _S263.parallax_0;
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
    (&situation_2)->crease_2 = saturate(_S250->creaseScale_0 * abs(_S261.crease_0) / (nearness_3 + 9.99999968265522539e-21f) - 0.10000000149011612f);
    float remembered_2 = (&moments_7)->spread_0 * _S263.keep_0 * (_S250->spreadDecay_0 - _S250->spreadDecayOfBlur_0 * (&history_3)->blur_0);
    thread taakit_Situation_0 _S270 = situation_2;
    float _S271 = taakit_holdSpread_0(_S250, &moments_7, &_S270, _S267.deviation_0, remembered_2, kernelContext_20);
    float step_2 = tone_2 - (&moments_7)->tone_0;
    thread taakit_Moments_0 _S272 = moments_7;
    thread taakit_Situation_0 _S273 = situation_2;
    float _S274 = taakit_surpriseAt_0(_S250, &_S272, &_S273, step_2, remembered_2, _S271, upscale_3);
    float changed_1 = _S274 / (_S274 + _S250->halfChange_0);
    if(((&history_3)->cubic_0.w) == 0.0f)
    {
        (&history_3)->cubic_0.xyz = (&history_3)->cubic_0.xyz * float3((1.0f + _S250->relight_0 * changed_1 * clamp(step_2 / ((&moments_7)->tone_0 + 0.00100000004749745f), -1.0f, 1.0f))) ;
    }
    float4 stray_0 = (&history_3)->cubic_0 - _S267.mean_0;
    float unclipped_0 = saturate((kernelContext_20->constants_0->clipWidth_0 * (_S250->clipRadius_0 - _S250->clipOfAnimation_0 * (&situation_2)->animated_0) * (&moments_7)->spread_0 + 0.00019999999494758f) * rsqrt(taakit_energy_0(stray_0, _S250->chromaWeight_0) + 9.99999968265522539e-21f));
    float _S275 = max((&moments_7)->flicker_0 / ((&moments_7)->spread_0 + 0.00009999999747379f), _S250->aliasingOfBlinking_0 * _S271 * (&situation_2)->moving_0);
    float _S276 = taakit_freshEvidence_0(_S250, _S266, upscale_3);
    thread taakit_Recalled_0 _S277 = _S263;
    float _S278 = taakit_motionError_0(_S250, &_S277, _S275, upscale_3, kernelContext_20);
    float error_1 = _S278 + _S250->changeError_0 * _S274 * _S274 + _S250->clipError_0 * (1.0f - unclipped_0);
    if(taakit_has_0(_S249, 18U))
    {
        error_0 = error_1 + (1.0f - _S263.keep_0) / _S276;
    }
    else
    {
        error_0 = error_1;
    }
    float _S279 = min((&moments_7)->evidence_0, kernelContext_20->constants_0->historyLength_0 - 1.0f);
    float evidence_3 = _S279 * _S263.keep_0 / (1.0f + _S279 * error_0);
    float _S280 = evidence_3 + _S276;
    float weight_1 = evidence_3 / _S280;
    thread taakit_Colors_0 _S281 = _S267;
    float4 _S282 = taakit_reconstruct_0(_S250, &_S281, evidence_3, (&history_3)->blur_0, _S275);
    float4 color_6 = clamp(mix(_S282, _S267.mean_0 + float4(unclipped_0)  * stray_0, float4(weight_1) ), min(_S267.low_0, (&history_3)->bilinear_0), max(_S267.high_0, (&history_3)->bilinear_0));
    (&moments_7)->evidence_0 = _S280;
    (&moments_7)->tone_0 = (&moments_7)->tone_0 + step_2 * max(1.0f - weight_1, _S250->toneCatchUp_0 * changed_1);
    thread taakit_Moments_0 _S283 = moments_7;
    thread taakit_Situation_0 _S284 = situation_2;
    float _S285 = taakit_learnFlicker_0(_S250, &_S283, &_S284, step_2, remembered_2);
    (&moments_7)->flicker_0 = _S285;
    float _S286 = _S250->ageOfMotion_0;
    float _S287 = (&moments_7)->age_0 + _S286 * _S263.slipSquared_0;
    (&moments_7)->age_0 = _S287;
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_3 = taakit_roundToHalf_0(color_6, kernelContext_20->constants_0->ditherBits_0);
    float _S288 = kernelContext_20->constants_0->dither_0;
    thread taakit_Moments_0 _S289 = moments_7;
    float4 _S290 = taakit_packMoments_0(&_S289, true, _S288);
    (&resolved_0)->moments_0 = _S290;
    float _S291 = taakit_levelOf_0(nearness_3, kernelContext_20);
    (&resolved_0)->surface_0 = taakit_packSurface_0(_S291, _S287, watch_1);
    float4 _S292 = taakit_expand_0(color_6, kernelContext_20->constants_0->white_0, toneMapped_3);
    (&resolved_0)->output_1 = _S292;
    float _S293 = taakit_compositorDepth_0(_S292, taakit_nearnessOf_0(_S261.centre_0), nearness_3, kernelContext_20);
    (&resolved_0)->depth_1 = _S293;
    if(taakit_has_0(_S249, 64U))
    {
        thread taakit_Recalled_0 _S294 = _S263;
        float4 _S295 = taakit_debugColor_0(&_S294, weight_1, unclipped_0, changed_1, kernelContext_20);
        (&resolved_0)->output_1 = _S295;
    }
    return resolved_0;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
taakit_Resolved_0 resolveWindow_0(const taakit_Footprint_0 thread* footprint_0, const TileWindow_0 thread* window_3, int2 corner_0, KernelContext_0 thread* kernelContext_21)
{
    thread texture2d<uint, access::sample> _S296;
    taakit_Surfaces_x24init_0(kernelContext_21->historySurface_0, &_S296);
    thread texture2d<float, access::sample> _S297;
    thread texture2d<float, access::sample> _S298;
    thread texture2d<float, access::sample> _S299;
    thread texture2d<float, access::sample> _S300;
    thread texture2d<uint, access::sample> _S301;
    thread packed_float4 device* _S302;
    thread sampler _S303;
    taakit_Resources_x24init_0(kernelContext_21->velocity_0, kernelContext_21->reactive_0, kernelContext_21->historyColor_0, kernelContext_21->historyMoments_0, _S296, kernelContext_21->previousRateMap_0, kernelContext_21->linearSampler_0, &_S297, &_S298, &_S299, &_S300, &_S301, &_S302, &_S303);
    thread taakit_Tuning_0 _S304 = taakit_tuningFor_0(true);
    taakit_Resolved_0 _S305 = taakit_resolve_0(features_1, &_S304, _S297, _S298, _S299, _S300, _S301, _S302, _S303, footprint_0, window_3, corner_0, kernelContext_21);
    return _S305;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_1, int2 centre_4, float2 offset_4)
{
    thread taakit_Footprint_0 _S306;
    (&_S306)->screen_0 = screen_1;
    (&_S306)->size_0 = size_1;
    (&_S306)->centre_2 = centre_4;
    (&_S306)->offset_2 = offset_4;
    return _S306;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_2, float4 y_3, float2 position_3)
{
    float2 cell_1 = clamp(position_3 * float2(x_2.x, y_3.x), float2(0.0f) , float2(x_2.y, y_3.y));
    float4 _S307 = float4(*(table_1+uint(floor(cell_1.x) + x_2.z))) ;
    float4 _S308 = float4(*(table_1+uint(floor(cell_1.y) + y_3.z))) ;
    float2 beyond_1 = position_3 - float2(_S307.x, _S308.x);
    thread taakit_Mapped_0 mapped_1;
    float _S309;
    if((beyond_1.x) < 0.0f)
    {
        _S309 = _S307.z;
    }
    else
    {
        _S309 = _S307.w;
    }
    float _S310;
    if((beyond_1.y) < 0.0f)
    {
        _S310 = _S308.z;
    }
    else
    {
        _S310 = _S308.w;
    }
    float2 _S311 = float2(_S309, _S310);
    (&mapped_1)->slope_0 = _S311;
    (&mapped_1)->position_1 = float2(_S307.y, _S308.y) + beyond_1 * _S311;
    return mapped_1;
}

taakit_Footprint_0 taakit_locate_0(uint _S312, packed_float4 device* _S313, int2 _S314, KernelContext_0 thread* kernelContext_22)
{
    float2 _S315 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S314) + _S315, float2(1.0f) , _S314 + kernelContext_22->constants_0->jitterWhole_0, kernelContext_22->constants_0->jitterRest_0);
    if(!taakit_has_0(_S312, 3U))
    {
        return footprint_1;
    }
    float2 _S316 = kernelContext_22->constants_0->jitter_0;
    float2 _S317 = (&footprint_1)->screen_0 * kernelContext_22->constants_0->inputPerOutput_0 + kernelContext_22->constants_0->jitter_0;
    float2 position_4;
    if(taakit_has_0(_S312, 2U))
    {
        taakit_Mapped_0 _S318 = taakit_mapThrough_1(_S313, kernelContext_22->constants_0->toScreenX_0, kernelContext_22->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S318.position_1;
        (&footprint_1)->size_0 = _S318.slope_0;
        position_4 = taakit_mapThrough_1(_S313, kernelContext_22->constants_0->toPhysicalX_0, kernelContext_22->constants_0->toPhysicalY_0, _S318.position_1 + _S316).position_1;
    }
    else
    {
        position_4 = _S317;
    }
    float2 whole_1 = floor(position_4 + float2(0.00390625f) );
    (&footprint_1)->centre_2 = int2(whole_1);
    (&footprint_1)->offset_2 = position_4 - whole_1 - _S315;
    return footprint_1;
}

taakit_Footprint_0 locateInGroup_0(int2 corner_1, int2 local_0, KernelContext_0 thread* kernelContext_23)
{
    if(!taakit_has_0(features_1, 2U))
    {
        taakit_Footprint_0 _S319 = taakit_locate_0(features_1, kernelContext_23->rateMap_0, corner_1 + local_0, kernelContext_23);
        return _S319;
    }
    return taakit_Footprint_x24init_0(float2((*kernelContext_23->tileAxes_0)[local_0.x].x, (*kernelContext_23->tileAxes_0)[int(16) + local_0.y].x), float2((*kernelContext_23->tileAxes_0)[local_0.x].y, (*kernelContext_23->tileAxes_0)[int(16) + local_0.y].y), int2(float2((*kernelContext_23->tileAxes_0)[local_0.x].z, (*kernelContext_23->tileAxes_0)[int(16) + local_0.y].z)), float2((*kernelContext_23->tileAxes_0)[local_0.x].w, (*kernelContext_23->tileAxes_0)[int(16) + local_0.y].w));
}

struct Tile_0
{
    int2 first_0;
    int2 extent_0;
};

Tile_0 Tile_x24init_0(int2 first_1, int2 extent_1)
{
    thread Tile_0 _S320;
    (&_S320)->first_0 = first_1;
    (&_S320)->extent_0 = extent_1;
    return _S320;
}

uint taakit_toNearnessBits_0(float _S321, KernelContext_0 thread* kernelContext_24)
{
    uint bits_1 = (as_type<uint>((_S321 * kernelContext_24->constants_0->depthToNearness_0.x + kernelContext_24->constants_0->depthToNearness_0.y)));
    uint _S322;
    if(bits_1 > (as_type<uint>((1.0f))))
    {
        _S322 = 0U;
    }
    else
    {
        _S322 = bits_1;
    }
    return _S322;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S323, const taakit_Tuning_0 thread* _S324, int2 _S325, float4 _S326, float _S327, KernelContext_0 thread* kernelContext_25)
{
    thread taakit_Texel_0 made_0;
    float4 _S328 = taakit_compress_0(_S326, kernelContext_25->constants_0->white_0, taakit_has_0(_S323, 32U));
    (&made_0)->color_1 = _S328;
    uint _S329 = taakit_toNearnessBits_0(_S327, kernelContext_25);
    (&made_0)->depthKey_0 = (_S329 & 4294965248U) | uint(_S325.x + int(64) * _S325.y);
    (&made_0)->energy_0 = taakit_energy_0(_S328, _S324->chromaWeight_0);
    return made_0;
}

Tile_0 loadTile_0(const taakit_Tuning_0 thread* tuning_9, int2 corner_2, int thread_0, KernelContext_0 thread* kernelContext_26)
{
    bool _S330;
    int _S331;
    bool _S332;
    int _S333;
    bool _S334;
    bool _S335 = taakit_has_0(features_1, 2U);
    if(_S335)
    {
        if(thread_0 < int(16))
        {
            taakit_Footprint_0 _S336 = taakit_locate_0(features_1, kernelContext_26->rateMap_0, corner_2 + int2(thread_0) , kernelContext_26);
            (*kernelContext_26->tileAxes_0)[thread_0] = float4(_S336.screen_0.x, _S336.size_0.x, float(_S336.centre_2.x), _S336.offset_2.x);
            if(thread_0 < int(8))
            {
                (*kernelContext_26->tileAxes_0)[int(16) + thread_0] = float4(_S336.screen_0.y, _S336.size_0.y, float(_S336.centre_2.y), _S336.offset_2.y);
            }
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
    }
    int2 _S337 = int2(int(0)) ;
    taakit_Footprint_0 _S338 = locateInGroup_0(corner_2, _S337, kernelContext_26);
    int2 _S339 = int2(int(2)) ;
    thread Tile_0 tile_0 = Tile_x24init_0(_S338.centre_2 - int2(int(1)) , int2(int(16), int(8)) + _S339);
    if(taakit_has_0(features_1, 3U))
    {
        taakit_Footprint_0 _S340 = locateInGroup_0(corner_2, (&tile_0)->extent_0 - int2(int(3)) , kernelContext_26);
        int2 _S3)msl" R"msl(41 = _S340.centre_2 + _S339 - (&tile_0)->first_0;
        int2 _S342 = (&tile_0)->extent_0;
        int _S343;
        if(_S335)
        {
            _S343 = int(4);
        }
        else
        {
            _S343 = int(0);
        }
        (&tile_0)->extent_0 = min(_S341, _S342 + int2(_S343) );
    }
    int _S344 = (&tile_0)->extent_0.x * (&tile_0)->extent_0.y;
    thread array<int2, int(3)> places_0;
    places_0[int(0)] = _S337;
    places_0[int(1)] = _S337;
    places_0[int(2)] = _S337;
    float4 _S345 = float4(0.0f) ;
    thread array<float4, int(3)> colors_1;
    colors_1[int(0)] = _S345;
    colors_1[int(1)] = _S345;
    colors_1[int(2)] = _S345;
    thread array<float, int(3)> depths_1;
    depths_1[int(0)] = 0.0f;
    depths_1[int(1)] = 0.0f;
    depths_1[int(2)] = 0.0f;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S346 = thread_0 >= _S344;
                _S330 = _S346;
                if(_S346)
                {
                    break;
                }
                int row_0 = int((float(thread_0) + 0.5f) / float((&tile_0)->extent_0.x));
                int2 _S347 = int2(thread_0 - row_0 * (&tile_0)->extent_0.x, row_0);
                places_0[int(0)] = _S347;
                int2 _S348 = taakit_clampToInput_0((&tile_0)->first_0 + _S347, kernelContext_26);
                int3 _S349 = int3(_S348 + kernelContext_26->constants_0->colorOrigin_0, int(0));
                colors_1[int(0)] = ((kernelContext_26->color_0).read(vec<uint,2>(((_S349)).xy), uint(((_S349)).z)));
                int3 _S350 = int3(_S348 + kernelContext_26->constants_0->depthOrigin_0, int(0));
                depths_1[int(0)] = ((kernelContext_26->depth_0).read(vec<uint,2>(((_S350)).xy), uint(((_S350)).z)).x);
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_2 = thread_0 + int(128);
                _S331 = at_2;
                bool _S351 = at_2 >= _S344;
                _S332 = _S351;
                if(_S351)
                {
                    break;
                }
                int row_1 = int((float(at_2) + 0.5f) / float((&tile_0)->extent_0.x));
                int2 _S352 = int2(at_2 - row_1 * (&tile_0)->extent_0.x, row_1);
                places_0[int(1)] = _S352;
                int2 _S353 = taakit_clampToInput_0((&tile_0)->first_0 + _S352, kernelContext_26);
                int3 _S354 = int3(_S353 + kernelContext_26->constants_0->colorOrigin_0, int(0));
                colors_1[int(1)] = ((kernelContext_26->color_0).read(vec<uint,2>(((_S354)).xy), uint(((_S354)).z)));
                int3 _S355 = int3(_S353 + kernelContext_26->constants_0->depthOrigin_0, int(0));
                depths_1[int(1)] = ((kernelContext_26->depth_0).read(vec<uint,2>(((_S355)).xy), uint(((_S355)).z)).x);
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_3 = thread_0 + int(256);
                _S333 = at_3;
                bool _S356 = at_3 >= _S344;
                _S334 = _S356;
                if(_S356)
                {
                    break;
                }
                int row_2 = int((float(at_3) + 0.5f) / float((&tile_0)->extent_0.x));
                int2 _S357 = int2(at_3 - row_2 * (&tile_0)->extent_0.x, row_2);
                places_0[int(2)] = _S357;
                int2 _S358 = taakit_clampToInput_0((&tile_0)->first_0 + _S357, kernelContext_26);
                int3 _S359 = int3(_S358 + kernelContext_26->constants_0->colorOrigin_0, int(0));
                colors_1[int(2)] = ((kernelContext_26->color_0).read(vec<uint,2>(((_S359)).xy), uint(((_S359)).z)));
                int3 _S360 = int3(_S358 + kernelContext_26->constants_0->depthOrigin_0, int(0));
                depths_1[int(2)] = ((kernelContext_26->depth_0).read(vec<uint,2>(((_S360)).xy), uint(((_S360)).z)).x);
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
                if(_S330)
                {
                    break;
                }
                taakit_Texel_0 _S361 = taakit_makeTexel_0(features_1, tuning_9, places_0[int(0)], colors_1[int(0)], depths_1[int(0)], kernelContext_26);
                (*kernelContext_26->tileColor_0)[thread_0] = _S361.color_1;
                (*kernelContext_26->tileDepthKey_0)[thread_0] = _S361.depthKey_0;
                (*kernelContext_26->tileEnergy_0)[thread_0] = _S361.energy_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S332)
                {
                    break;
                }
                taakit_Texel_0 _S362 = taakit_makeTexel_0(features_1, tuning_9, places_0[int(1)], colors_1[int(1)], depths_1[int(1)], kernelContext_26);
                (*kernelContext_26->tileColor_0)[_S331] = _S362.color_1;
                (*kernelContext_26->tileDepthKey_0)[_S331] = _S362.depthKey_0;
                (*kernelContext_26->tileEnergy_0)[_S331] = _S362.energy_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S334)
                {
                    break;
                }
                taakit_Texel_0 _S363 = taakit_makeTexel_0(features_1, tuning_9, places_0[int(2)], colors_1[int(2)], depths_1[int(2)], kernelContext_26);
                (*kernelContext_26->tileColor_0)[_S333] = _S363.color_1;
                (*kernelContext_26->tileDepthKey_0)[_S333] = _S363.depthKey_0;
                (*kernelContext_26->tileEnergy_0)[_S333] = _S363.energy_0;
                break;
            }
            break;
        }
        break;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    return tile_0;
}

bool inOutput_0(int2 texel_1, KernelContext_0 thread* kernelContext_27)
{
    bool _S364;
    if((texel_1.x) < (kernelContext_27->constants_0->outputSize_0.x))
    {
        _S364 = (texel_1.y) < (kernelContext_27->constants_0->outputSize_0.y);
    }
    else
    {
        _S364 = false;
    }
    return _S364;
}

TileWindow_0 TileWindow_x24init_0(int start_1, int stride_1)
{
    thread TileWindow_0 _S365;
    (&_S365)->start_0 = start_1;
    (&_S365)->stride_0 = stride_1;
    return _S365;
}

TileWindow_0 Tile_windowAt_0(const Tile_0 thread* this_2, int2 centre_5)
{
    int2 place_0 = centre_5 - int2(int(1))  - this_2->first_0;
    int2 place_1;
    if(taakit_has_0(features_1, 3U))
    {
        place_1 = clamp(place_0, int2(int(0)) , this_2->extent_0 - int2(int(3)) );
    }
    else
    {
        place_1 = place_0;
    }
    int _S366 = this_2->extent_0.x;
    return TileWindow_x24init_0(place_1.y * _S366 + place_1.x, _S366);
}

[[kernel]] void computeMain(uint3 group_0 [[threadgroup_position_in_grid]], uint3 local_1 [[thread_position_in_threadgroup]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_7 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], texture2d<uint, access::sample> historySurface_1 [[texture(6)]], texture2d<float, access::sample> velocity_2 [[texture(2)]], texture2d<float, access::sample> reactive_3 [[texture(3)]], texture2d<float, access::sample> historyColor_2 [[texture(4)]], texture2d<float, access::sample> historyMoments_2 [[texture(5)]], packed_float4 device* previousRateMap_2 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]], texture2d<float, access::write> output_2 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]], texture2d<float, access::write> nextMoments_1 [[texture(9)]], texture2d<uint, access::write> nextSurface_1 [[texture(10)]])
{
    thread KernelContext_0 kernelContext_28;
    (&kernelContext_28)->constants_0 = constants_1;
    (&kernelContext_28)->rateMap_0 = rateMap_1;
    (&kernelContext_28)->color_0 = color_7;
    (&kernelContext_28)->depth_0 = depth_2;
    (&kernelContext_28)->historySurface_0 = historySurface_1;
    (&kernelContext_28)->velocity_0 = velocity_2;
    (&kernelContext_28)->reactive_0 = reactive_3;
    (&kernelContext_28)->historyColor_0 = historyColor_2;
    (&kernelContext_28)->historyMoments_0 = historyMoments_2;
    (&kernelContext_28)->previousRateMap_0 = previousRateMap_2;
    (&kernelContext_28)->linearSampler_0 = linearSampler_2;
    (&kernelContext_28)->output_0 = output_2;
    (&kernelContext_28)->nextColor_0 = nextColor_1;
    (&kernelContext_28)->nextMoments_0 = nextMoments_1;
    (&kernelContext_28)->nextSurface_0 = nextSurface_1;
    threadgroup array<float4, int(24)> tileAxes_1;
    (&kernelContext_28)->tileAxes_0 = &tileAxes_1;
    threadgroup array<float4, int(308)> tileColor_1;
    (&kernelContext_28)->tileColor_0 = &tileColor_1;
    threadgroup array<uint, int(308)> tileDepthKey_1;
    (&kernelContext_28)->tileDepthKey_0 = &tileDepthKey_1;
    threadgroup array<float, int(308)> tileEnergy_1;
    (&kernelContext_28)->tileEnergy_0 = &tileEnergy_1;
    uint2 local_2 = local_1.xy;
    int2 corner_3 = int2(group_0.xy) * int2(int(16), int(8));
    int _S367 = int(local_2.y * 16U + local_2.x);
    thread taakit_Tuning_0 _S368 = taakit_tuningFor_0(true);
    Tile_0 _S369 = loadTile_0(&_S368, corner_3, _S367, &kernelContext_28);
    int2 _S370 = int2(local_2);
    int2 texel_2 = corner_3 + _S370;
    bool _S371 = inOutput_0(texel_2, &kernelContext_28);
    if(!_S371)
    {
        return;
    }
    taakit_Footprint_0 _S372 = locateInGroup_0(corner_3, _S370, &kernelContext_28);
    thread Tile_0 _S373 = _S369;
    TileWindow_0 _S374 = Tile_windowAt_0(&_S373, _S372.centre_2);
    thread taakit_Footprint_0 _S375 = _S372;
    thread TileWindow_0 _S376 = _S374;
    taakit_Resolved_0 _S377 = resolveWindow_0(&_S375, &_S376, _S369.first_0, &kernelContext_28);
    if(!taakit_has_0(features_1, 128U))
    {
        (&kernelContext_28)->output_0.write(_S377.output_1,uint2(texel_2 + (&kernelContext_28)->constants_0->outputOrigin_0));
    }
    uint2 _S378 = uint2(texel_2);
    (&kernelContext_28)->nextColor_0.write(_S377.color_3,_S378);
    (&kernelContext_28)->nextMoments_0.write(_S377.moments_0,_S378);
    (&kernelContext_28)->nextSurface_0.write(uint4(_S377.surface_0, int(0), int(0), int(0)),_S378);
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
    float aliasingOfBlinking_0;
    float upscalePatience_0;
    float speedError_0;
    float mostSpeedError_0;
    float slipError_0;
    float changeError_0;
    float clipError_0;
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
      )msl" R"msl(  }
        for(;;)
        {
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

struct taakit_Resolved_0
{
    float4 output_0;
    float4 color_1;
    float4 moments_0;
    uint surface_0;
    float depth_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_2;
    float2 offset_2;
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
    texture2d<float, access::sample> color_2;
    texture2d<float, access::sample> depth_1;
    sampler nearestSampler_0;
    texture2d<uint, access::sample> historySurface_0;
    texture2d<float, access::sample> velocity_0;
    texture2d<float, access::sample> reactive_0;
    texture2d<float, access::sample> historyColor_0;
    texture2d<float, access::sample> historyMoments_0;
    packed_float4 device* previousRateMap_0;
    sampler linearSampler_0;
};

void taakit_Surfaces_x24init_0(texture2d<uint, access::sample> image_0, texture2d<uint, access::sample> thread* _S95)
{
    *_S95 = image_0;
    return;
}

void taakit_Resources_x24init_0(texture2d<float, access::sample> velocity_1, texture2d<float, access::sample> reactive_1, texture2d<float, access::sample> historyColor_1, texture2d<float, access::sample> historyMoments_1, texture2d<uint, access::sample> historySurface_image_0, packed_float4 device* previousRateMap_1, sampler linearSampler_1, texture2d<float, access::sample> thread* _S96, texture2d<float, access::sample> thread* _S97, texture2d<float, access::sample> thread* _S98, texture2d<float, access::sample> thread* _S99, texture2d<uint, access::sample> thread* _S100, packed_float4 device* thread* _S101, sampler thread* _S102)
{
    *_S96 = velocity_1;
    *_S97 = reactive_1;
    *_S98 = historyColor_1;
    *_S99 = historyMoments_1;
    *_S100 = historySurface_image_0;
    *_S101 = previousRateMap_1;
    *_S102 = linearSampler_1;
    return;
}

taakit_Tuning_0 taakit_tuningFor_0(bool quality_0)
{
    thread taakit_Tuning_0 tuning_4;
    (&tuning_4)->corners_0 = quality_0;
    float _S103;
    if(quality_0)
    {
        _S103 = 0.47400000691413879f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->windowWidth_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.72000002861022949f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->windowGrowth_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.50800001621246338f;
    }
    else
    {
        _S103 = 0.27000001072883606f;
    }
    (&tuning_4)->interpolationSlope_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.77999997138977051f;
    }
    else
    {
        _S103 = 0.64999997615814209f;
    }
    (&tuning_4)->interpolationCurve_0 = _S103;
    if(quality_0)
    {
        _S103 = 2.59999990463256836f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->boxEdge_0 = _S103;
    if(quality_0)
    {
        _S103 = 7.5f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->youth_0 = _S103;
    if(quality_0)
    {
        _S103 = -0.14300000667572021f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->softness_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.25999999046325684f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->softnessOfYouth_0 = _S103;
    if(quality_0)
    {
        _S103 = 1.26999998092651367f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->softnessOfAliasing_0 = _S103;
    if(quality_0)
    {
        _S103 = -0.79799997806549072f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->softnessOfBlur_0 = _S103;
    if(quality_0)
    {
        _S103 = 9.5f;
    }
    else
    {
        _S103 = 10.0f;
    }
    (&tuning_4)->upscaleFocus_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.25799998641014099f;
    }
    else
    {
        _S103 = 0.34700000286102295f;
    }
    (&tuning_4)->cubicLobe_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.30000001192092896f;
    }
    else
    {
        _S103 = 0.67199999094009399f;
    }
    (&tuning_4)->cubicOuterSkew_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.34999999403953552f;
    }
    else
    {
        _S103 = 0.62800002098083496f;
    }
    (&tuning_4)->cubicInnerSkew_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.14000000059604645f;
    }
    else
    {
        _S103 = 0.64200001955032349f;
    }
    (&tuning_4)->blurError_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.73500001430511475f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->deepBlurError_0 = _S103;
    if(quality_0)
    {
        _S103 = 32.0f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->aliasingPatience_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.18899999558925629f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->aliasingOfBlinking_0 = _S103;
    if(quality_0)
    {
        _S103 = 25.0f;
    }
    else
    {
        _S103 = 11.0f;
    }
    (&tuning_4)->upscalePatience_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.03299999982118607f;
    }
    else
    {
        _S103 = 0.0617000013589859f;
    }
    (&tuning_4)->speedError_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.03599999845027924f;
    }
    else
    {
        _S103 = 0.43999999761581421f;
    }
    (&tuning_4)->mostSpeedError_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.04699999839067459f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->slipError_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.50099998712539673f;
    }
    else
    {
        _S103 = 0.25299999117851257f;
    }
    (&tuning_4)->changeError_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.0f;
    }
    else
    {
        _S103 = 1.09000003337860107f;
    }
    (&tuning_4)->clipError_0 = _S103;
    if(quality_0)
    {
        _S103 = 90.0f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->movingScale_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.87199997901916504f;
    }
    else
    {
        _S103 = 0.92599999904632568f;
    }
    (&tuning_4)->spreadDecay_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.64999997615814209f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->spreadDecayOfBlur_0 = _S103;
    if(quality_0)
    {
        _S103 =)msl" R"msl( 2.47000002861022949f;
    }
    else
    {
        _S103 = 383.0f;
    }
    (&tuning_4)->ageOfMotion_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.44999998807907104f;
    }
    else
    {
        _S103 = 0.89999997615814209f;
    }
    (&tuning_4)->seenShare_0 = _S103;
    if(quality_0)
    {
        _S103 = 1.0f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->driftHold_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.00650000013411045f;
    }
    else
    {
        _S103 = 0.00400000018998981f;
    }
    (&tuning_4)->noiseFloor_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.0430000014603138f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->noiseOfTone_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.02019999921321869f;
    }
    else
    {
        _S103 = 0.06199999898672104f;
    }
    (&tuning_4)->noiseOfSpread_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.1679999977350235f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->noiseOfMotion_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.13600000739097595f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->noiseOfBlinking_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.00522000016644597f;
    }
    else
    {
        _S103 = 0.34299999475479126f;
    }
    (&tuning_4)->noiseOfMemory_0 = _S103;
    if(quality_0)
    {
        _S103 = 4.55999994277954102f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->noiseOfFlicker_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.40999999642372131f;
    }
    else
    {
        _S103 = 0.5f;
    }
    (&tuning_4)->noiseOfUpscale_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.60699999332427979f;
    }
    else
    {
        _S103 = 0.51999998092651367f;
    }
    (&tuning_4)->changeMargin_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.20000000298023224f;
    }
    else
    {
        _S103 = 1.0f;
    }
    (&tuning_4)->halfChange_0 = _S103;
    if(quality_0)
    {
        _S103 = 1.0f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->relight_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.80000001192092896f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->toneCatchUp_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.20000000298023224f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->flickerRise_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.02800000086426735f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->flickerRiseInMotion_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.05000000074505806f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->flickerFall_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.44999998807907104f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->flickerLimit_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.55000001192092896f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->motionDoubt_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.13699999451637268f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->creaseFlicker_0 = _S103;
    if(quality_0)
    {
        _S103 = 29.0f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->creaseScale_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.05000000074505806f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->repeatTolerance_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.5f;
    }
    else
    {
        _S103 = 1.0f;
    }
    (&tuning_4)->chromaWeight_0 = _S103;
    if(quality_0)
    {
        _S103 = 3.09999990463256836f;
    }
    else
    {
        _S103 = 1.45000004768371582f;
    }
    (&tuning_4)->clipRadius_0 = _S103;
    if(quality_0)
    {
        _S103 = 2.09999990463256836f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->clipOfAnimation_0 = _S103;
    return tuning_4;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

struct taakit_Resampled_0
{
    float4 cubic_0;
    float4 bilinear_0;
    float4 moments_1;
    float blur_0;
};

struct taakit_Recalled_0
{
    taakit_Resampled_0 history_0;
    float keep_0;
    float2 motion_0;
    float speedSquared_0;
    float slipSquared_0;
    uint surface_1;
    uint parallax_0;
    bool still_0;
    bool receded_0;
};

taakit_Resampled_0 taakit_Resampled_x24init_0(float4 cubic_1, float4 bilinear_1, float4 moments_2, float blur_1)
{
    thread taakit_Resampled_0 _S104;
    (&_S104)->cubic_0 = cubic_1;
    (&_S104)->bilinear_0 = bilinear_1;
    (&_S104)->moments_1 = moments_2;
    (&_S104)->blur_0 = blur_1;
    return _S104;
}

taakit_Recalled_0 taakit_Recalled_x24init_0(const taakit_Resampled_0 thread* history_1, float keep_1, float2 motion_1, float speedSquared_1, float slipSquared_1, uint surface_2, uint parallax_1, bool still_1, bool receded_1)
{
    thread taakit_Recalled_0 _S105;
    (&_S105)->history_0 = *history_1;
    (&_S105)->keep_0 = keep_1;
    (&_S105)->motion_0 = motion_1;
    (&_S105)->speedSquared_0 = speedSquared_1;
    (&_S105)->slipSquared_0 = slipSquared_1;
    (&_S105)->surface_1 = surface_2;
    (&_S105)->parallax_0 = parallax_1;
    (&_S105)->still_0 = still_1;
    (&_S105)->receded_0 = receded_1;
    return _S105;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294965248U)));
}

float4 taakit_pointAt_0(float2 _S106, float _S107, KernelContext_0 thread* kernelContext_0)
{
    float _S108;
    if(_S107 == 0.0f)
    {
        _S108 = dot(kernelContext_0->constants_0->nearnessOfInfinity_0.xyw, float3(_S106, 1.0f));
    }
    else
    {
        _S108 = _S107;
    }
    return float4(_S106, _S108, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S109, float _S110, KernelContext_0 thread* kernelContext_1)
{
    float4 _S111 = taakit_pointAt_0(_S109, _S110, kernelContext_1);
    float change_0 = dot(kernelContext_1->constants_0->motionW_0, _S111);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_1->constants_0->motionX_0, _S111), dot(kernelContext_1->constants_0->motionY_0, _S111)) - _S109 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S112;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S112 = float2(1.0e+06f) ;
    }
    else
    {
        _S112 = motion_2;
    }
    return _S112;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 63U), int((depthKey_2 >> 6U) & 31U));
}

int2 taakit_clampToInput_0(int2 _S113, KernelContext_0 thread* kernelContext_2)
{
    return clamp(_S113, int2(int(0)) , kernelContext_2->constants_0->lastInput_0);
}

bool taakit_isFinite_0(float value_0)
{
    return ((as_type<uint>((value_0))) & 2139095040U) != 2139095040U;
}

float2 taakit_findMotion_0(uint _S114, texture2d<float, access::sample> _S115, float2 _S116, int2 _S117, uint _S118, KernelContext_0 thread* kernelContext_3)
{
    float nearness_0 = taakit_nearnessOf_0(_S118);
    float2 _S119 = taakit_cameraMotion_0(_S116, nearness_0, kernelContext_3);
    if(!taakit_has_0(_S114, 4U))
    {
        return taakit_tame_0(_S119);
    }
    int2 _S120 = taakit_clampToInput_0(_S117 + taakit_placeOf_0(_S118), kernelContext_3);
    int3 _S121 = int3(_S120 + kernelContext_3->constants_0->velocityOrigin_0, int(0));
    float2 stored_0 = ((_S115).read(vec<uint,2>(((_S121)).xy), uint(((_S121)).z)).xy);
    float2 _S122 = stored_0 * kernelContext_3->constants_0->velocityScale_0;
    float2 written_0 = _S122 + kernelContext_3->constants_0->velocityBias_0;
    if(!taakit_has_0(_S114, 8U))
    {
        return taakit_tame_0(written_0);
    }
    float _S123 = stored_0.x;
    bool sentinel_0;
    if(taakit_isFinite_0(_S123))
    {
        sentinel_0 = (abs(_S123 / kernelContext_3->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return taakit_tame_0(select(select(written_0, _S119, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_3->constants_0->velocityCoverage_0) == 1U)) ), _S119 + _S122, bool2(((kernelContext_3->constants_0->velocityCoverage_0) == 3U)) ));
}

struct taakit_Source_0
{
    float2 position_0;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_1;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_1, float4 y_2, float2 position_2)
{
    float2 cell_0 = clamp(position_2 * float2(x_1.x, y_2.x), float2(0.0f) , float2(x_1.y, y_2.y));
    float4 _S124 = float4(*(table_0+uint(floor(cell_0.x) + x_1.z))) ;
    float4 _S125 = float4(*(table_0+uint(floor(cell_0.y) + y_2.z))) ;
    float2 beyond_0 = position_2 - float2(_S124.x, _S125.x);
    thread taakit_Mapped_0 mapped_0;
    float _S126;
    if((beyond_0.x) < 0.0f)
    {
        _S126 = _S124.z;
    }
    else
    {
        _S126 = _S124.w;
    }
    float _S127;
    if((beyond_0.y) < 0.0f)
    {
        _S127 = _S125.z;
    }
    else
    {
        _S127 = _S125.w;
    }
    float2 _S128 = float2(_S126, _S127);
    (&mapped_0)->slope_0 = _S128;
    (&mapped_0)->position_1 = float2(_S124.y, _S125.y) + beyond_0 * _S128;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S129, packed_float4 device* _S130, const taakit_Footprint_0 thread* _S131, float2 _S132, KernelContext_0 thread* kernelContext_4)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_0 = _S131->screen_0 + _S132;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S129, 2U))
    {
        taakit_Mapped_0 _S133 = taakit_mapThrough_0(_S130, kernelContext_4->constants_0->toPreviousPhysicalX_0, kernelContext_4->constants_0->toPreviousPhysicalY_0, (&source_0)->position_0 * kernelContext_4->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S133.slope_0 * kernelContext_4->constants_0->screenToPreviousScreen_0 * _S131->size_0;
        (&source_0)->position_0 = _S133.position_1;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_0))) < (as_type<uint2>((kernelContext_4->constants_0->previousSize_0))));
    return source_0;
}

taakit_Resampled_0 taakit_resample_0(const taakit_Tuning_0 thread* _S134, texture2d<float, access::sample> _S135, texture2d<float, access::sample> _S136, sampler _S137, float2 _S138, KernelContext_0 thread* kernelContext_5)
{
    float2 _S139 = float2(0.5f) ;
    float2 _S140 = float2(0.0f) ;
    float2 inside_1 = clamp(_S138 - _S139, _S140, kernelContext_5->constants_0->lastHistory_0);
    float2 whole_0 = floor(inside_1);
    float2 f_0 = inside_1 - whole_0;
    float2 blur_2 = f_0 - f_0 * f_0;
    float2 skew_0 = blur_2 * (f_0 - _S139);
    float2 centre_3 = (inside_1 + float2(_S134->cubicInnerSkew_0)  * skew_0) * kernelContext_5->constants_0->historyTexel_0 + kernelContext_5->constants_0->historyCorner_0;
    float2 before_0 = max(whole_0 - float2(1.0f) , _S140) * kernelContext_5->constants_0->historyTexel_0 + kernelContext_5->constants_0->historyCorner_0;
    float2 after_0 = min(whole_0 + float2(2.0f) , kernelContext_5->constants_0->lastHistory_0) * kernelContext_5->constants_0->historyTexel_0 + kernelContext_5->constants_0->historyCorner_0;
    float2 lobe_0 = float2(_S134->cubicLobe_0)  * blur_2;
    float2 _S141 = float2(_S134->cubicOuterSkew_0)  * skew_0;
    float2 beforeLobe_0 = lobe_0 - _S141;
    float2 afterLobe_0 = lobe_0 + _S141;
    float4 inner_0 = ((_S135).sample((_S137), (centre_3), level((0.0f))));
    thread taakit_Resampled_0 sampled_0;
    (&sampled_0)->bilinear_0 = inner_0;
    (&sampled_0)->moments_1 = ((_S136).sample((_S137), (centre_3), level((0.0f))));
    (&sampled_0)->blur_0 = blur_2.x + blur_2.y;
    float _S142 = centre_3.y;
    float _S143 = centre_3.x;
    (&sampled_0)->cubic_0 = float4((1.0f + 2.0f * (lobe_0.x + lobe_0.y)))  * inner_0 - float4(beforeLobe_0.x)  * ((_S135).sample((_S137), (float2(before_0.x, _S142)), level((0.0f)))) - float4(afterLobe_0.x)  * ((_S135).sample((_S137), (float2(after_0.x, _S142)), level((0.0f)))) - float4(beforeLobe_0.y)  * ((_S135).sample((_S137), (float2(_S143, before_0.y)), level((0.0f)))) - float4(afterLobe_0.y)  * ((_S135).sample((_S137), (float2(_S143, after_0.y)), level((0.0f))));
    return sampled_0;
}

float taakit_sanitize_0(float value_1, float limit_0)
{
    uint bits_0 = (as_type<uint>((value_1)));
    uint _S144;
    if(bits_0 > 2139095040U)
    {
        _S144 = 0U;
    }
    else
    {
        _S144 = min(bits_0, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S144)));
}

uint taakit_Surfaces_load_0(texture2d<uint, access::sample> this_image_0, int2 texel_0)
{
    int3 _S145 = int3(texel_0, int(0));
    return ((this_image_0).read(vec<uint,2>(((_S145)).xy), uint(((_S145)).z)).x);
}

uint taakit_lowBitsOf_0(float value_2)
{
    return (as_type<uint>((value_2 + 1.2582912e+07f)));
}

uint taakit_packParallax_0(float2 parallax_2)
{
    return (((taakit_lowBitsOf_0(4.0f * parallax_2.x)) & 63U) << 6U) | ((taakit_lowBitsOf_0(4.0f * parallax_2.y)) & 63U);
}

float2 taakit_parallaxChange_0(uint surface_3, uint packed_0)
{
    uint stored_1;
    if((surface_3 & 16384U) != 0U)
    {
        stored_1 = 0U;
    }
    else
    {
        stored_1 = surface_3;
    }
    return float2(int2(int(((stored_1 >> 6U) - (packed_0 >> 6U)) << 26U), int((stored_1 - packed_0) << 26U))) / float2(2.68435456e+08f) ;
}

float taakit_storedLevel_0(uint surface_4)
{
    return float(surface_4 >> 21U);
}

float taakit_previousNearness_0(float2 _S146, float _S147, KernelContext_0 thread* kernelContext_6)
{
    float4 point_0 = float4(_S146, _S147, 1.0f);
    float _S148;
    if(_S147 == 0.0f)
    {
        _S148 = 0.0f;
    }
    else
    {
        _S148 = dot(kernelContext_6->constants_0->previousNearness_0, point_0) / max(1.0f + dot(kernelContext_6->constants_0->motionW_0, point_0), 9.99999971718068537e-10f);
    }
    return _S148;
}

float taakit_levelOf_0(float _S149, KernelContext_0 thread* kernelContext_7)
{
    return max(2047.0f + dot(kernelContext_7->constants_0->nearnessToLevel_0, float2(log2(_S149 + 1.00000000317107685e-30f), _S149 - 1.0f)), 0.0f);
}

bool taakit_hasReceded_0(float2 _S150, const taakit_Depths_0 thread* _S151, uint _S152, KernelContext_0 thread* kernelContext_8)
{
    float nearness_1 = taakit_nearnessOf_0(_S151->nearest_0);
    float slope_1 = nearness_1 - taakit_nearnessOf_0(_S151->farthest_0);
    float _S153 = taakit_storedLevel_0(_S152);
    float _S154 = taakit_previousNearness_0(_S150, nearness_1, kernelContext_8);
    float _S155 = taakit_levelOf_0(max(_S154 + slope_1, 0.0f), kernelContext_8);
    return _S153 > (_S155 + 2.0f);
}

bool taakit_isSteadfast_0(uint surface_5)
{
    return (surface_5 & 19456U) == 16384U;
}

taakit_Recalled_0 taakit_recall_0(uint _S156, const taakit_Tuning_0 thread* _S157, texture2d<float, access::sample> _S158, texture2d<float, access::sample> _S159, texture2d<float, access::sample> _S160, texture2d<float, access::sample> _S161, texture2d<uint, access::sample> _S162, packed_float4 device* _S163, sampler _S164, const taakit_Footprint_0 thread* _S165, const taakit_Depths_0 thread* _S166, int2 _S167, KernelContext_0 thread* kernelContext_9)
{
    float4 _S168 = float4(0.0f) ;
    float2 _S169 = float2(0.0f) ;
    thread taakit_Resampled_0 _S170 = taakit_Resampled_x24init_0(_S168, _S168, _S168, 0.0f);
    taakit_Recalled_0 _S171 = taakit_Recalled_x24init_0(&_S170, 0.0f, _S169, 0.0f, 0.0f, 0U, 0U, false, false);
    thread taakit_Recalled_0 recalled_0 = _S171;
    float2 _S172 = _S165->screen_0;
    float2 _S173 = taakit_findMotion_0(_S156, _S158, _S165->screen_0, _S167, _S166->nearest_0, kernelContext_9);
    (&recalled_0)->motion_0 = _S173;
    float2 _S174 = _S165-)msl" R"msl(>size_0;
    float2 speed_0 = _S173 / _S165->size_0;
    (&recalled_0)->speedSquared_0 = dot(speed_0, speed_0);
    taakit_Source_0 _S175 = taakit_locateInHistory_0(_S156, _S163, _S165, _S173, kernelContext_9);
    taakit_Resampled_0 _S176 = taakit_resample_0(_S157, _S160, _S161, _S164, _S175.position_0, kernelContext_9);
    (&recalled_0)->history_0 = _S176;
    bool _S177;
    if(_S175.inside_0)
    {
        _S177 = taakit_isFinite_0(dot((&(&recalled_0)->history_0)->cubic_0, float4(1.0f) ));
    }
    else
    {
        _S177 = false;
    }
    float _S178;
    if(_S177)
    {
        _S178 = _S175.density_0;
    }
    else
    {
        _S178 = 0.0f;
    }
    (&recalled_0)->keep_0 = _S178;
    if(taakit_has_0(_S156, 16U))
    {
        int2 _S179 = taakit_clampToInput_0(_S165->centre_2, kernelContext_9);
        int3 _S180 = int3(_S179 + kernelContext_9->constants_0->reactiveOrigin_0, int(0));
        float reactive_2 = taakit_sanitize_0(((_S159).read(vec<uint,2>(((_S180)).xy), uint(((_S180)).z)).x), 1.0f);
        (&recalled_0)->keep_0 = (&recalled_0)->keep_0 * (1.0f - reactive_2 * reactive_2);
    }
    float2 _S181 = taakit_findMotion_0(_S156, _S158, _S172, _S167, _S166->farthest_0, kernelContext_9);
    float2 slip_0 = (_S181 - (&recalled_0)->motion_0) / _S174;
    (&recalled_0)->slipSquared_0 = dot(slip_0, slip_0);
    float2 _S182;
    if(_S175.inside_0)
    {
        _S182 = _S175.position_0;
    }
    else
    {
        _S182 = _S169;
    }
    uint _S183 = taakit_Surfaces_load_0(_S162, int2(_S182) + kernelContext_9->constants_0->historyOrigin_0);
    (&recalled_0)->surface_1 = _S183;
    float2 _S184 = taakit_cameraMotion_0(_S172, 0.0f, kernelContext_9);
    uint _S185 = taakit_packParallax_0(((&recalled_0)->motion_0 - _S184) / _S174);
    (&recalled_0)->parallax_0 = _S185;
    float2 change_1 = taakit_parallaxChange_0(_S183, _S185);
    bool parted_0 = (dot(change_1, change_1)) > 0.15000000596046448f;
    if(((&recalled_0)->speedSquared_0 + (&(&recalled_0)->history_0)->blur_0 * (&(&recalled_0)->history_0)->blur_0) < 0.00009999999747379f)
    {
        _S177 = ((&recalled_0)->parallax_0) == 0U;
    }
    else
    {
        _S177 = false;
    }
    (&recalled_0)->still_0 = _S177;
    if(parted_0)
    {
        _S177 = true;
    }
    else
    {
        _S177 = (&recalled_0)->still_0;
    }
    if(_S177)
    {
        bool _S186 = taakit_hasReceded_0(_S172, _S166, (&recalled_0)->surface_1, kernelContext_9);
        (&recalled_0)->receded_0 = _S186;
    }
    if((&recalled_0)->receded_0)
    {
        if(parted_0)
        {
            _S177 = true;
        }
        else
        {
            _S177 = taakit_isSteadfast_0((&recalled_0)->surface_1);
        }
    }
    else
    {
        _S177 = false;
    }
    if(_S177)
    {
        (&recalled_0)->keep_0 = 0.0f;
    }
    return recalled_0;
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
    thread taakit_Moments_0 _S187;
    (&_S187)->evidence_0 = evidence_1;
    (&_S187)->spread_0 = spread_1;
    (&_S187)->tone_0 = tone_1;
    (&_S187)->flicker_0 = flicker_1;
    (&_S187)->age_0 = age_1;
    return _S187;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_2, bool withFlicker_0)
{
    float4 squares_0 = stored_2 * stored_2;
    float _S188 = squares_0.x * 128.0f;
    float _S189 = 2.0f * squares_0.y;
    float _S190 = squares_0.z;
    float _S191;
    if(withFlicker_0)
    {
        _S191 = squares_0.w;
    }
    else
    {
        _S191 = 0.0f;
    }
    return taakit_Moments_x24init_0(_S188, _S189, _S190, _S191, stored_2.w * 255.0f);
}

float taakit_storedAge_0(uint surface_6)
{
    return float((surface_6 >> 15U) & 63U);
}

uint taakit_largestBits_0(float3 c_1)
{
    return max((as_type<uint>((c_1.x))), max((as_type<uint>((c_1.y))), (as_type<uint>((c_1.z)))));
}

float3 taakit_expandAny_0(float3 c_2)
{
    float3 low_4 = min(c_2, float3(0.8888888955116272f) );
    float3 _S192 = float3(1.0f) ;
    return (low_4 + exp((c_2 - low_4) * float3(9.0f) ) - _S192) / (_S192 - low_4);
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
    float4 _S193 = float4(c_4, 1.0f);
    float peak_0 = (as_type<float>((taakit_largestBits_0(c_3))));
    bool _S194;
    if(peak_0 > 0.8888888955116272f)
    {
        _S194 = true;
    }
    else
    {
        _S194 = (compressed_0.w) != 0.0f;
    }
    float4 color_3;
    if(_S194 | (white_1 > 4094.0f))
    {
        float alpha_0 = saturate(1.0f - compressed_0.w);
        float _S195 = max(alpha_0, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_0)
        {
            float3 _S196 = float3(_S195) ;
            c_4 = _S196 * taakit_expandAny_0(c_3 / _S196);
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S197 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S198;
        if(alpha_0 < 0.001953125f)
        {
            _S198 = 0.0f;
        }
        else
        {
            _S198 = alpha_0;
        }
        color_3 = float4(_S197, _S198);
    }
    else
    {
        color_3 = _S193;
    }
    return color_3;
}

float taakit_largest_0(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float3 taakit_compressAny_0(float3 c_6)
{
    float3 low_5 = min(c_6, float3(8.0f) );
    float3 _S199 = float3(1.0f) ;
    float3 _S200 = _S199 + low_5;
    return low_5 / _S200 + max(log((_S199 + c_6) / _S200), float3(0.0f) ) / float3(9.0f) ;
}

float4 taakit_compress_0(float4 color_4, float white_2, bool toneMapped_1)
{
    float3 _S201 = color_4.xyz;
    float3 _S202;
    if(toneMapped_1)
    {
        _S202 = float3(white_2) ;
    }
    else
    {
        _S202 = float3(white_2)  + _S201;
    }
    float4 _S203 = float4(_S201 / _S202, 0.0f);
    bool _S204;
    if((taakit_largestBits_0(_S201)) > (as_type<uint>((8.0f * white_2))))
    {
        _S204 = true;
    }
    else
    {
        _S204 = (as_type<uint>((color_4.w))) != (as_type<uint>((1.0f)));
    }
    float4 compressed_1;
    if(_S204)
    {
        float limit_1;
        if(toneMapped_1)
        {
            limit_1 = min(65504.0f * white_2, 65504.0f);
        }
        else
        {
            limit_1 = 65504.0f;
        }
        float3 c_7 = float3(taakit_sanitize_0(color_4.x, limit_1), taakit_sanitize_0(color_4.y, limit_1), taakit_sanitize_0(color_4.z, limit_1)) / float3(white_2) ;
        float _S205 = color_4.w;
        float alpha_1;
        if(((as_type<uint>((_S205))) & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitize_0(_S205, 1.0f);
        }
        float _S206 = max(alpha_1, clamp(taakit_largest_0(c_7) / 64.0f, 9.99999971718068537e-10f, 1.0f));
        if(toneMapped_1)
        {
            _S202 = c_7;
        }
        else
        {
            float3 _S207 = float3(_S206) ;
            _S202 = _S207 * taakit_compressAny_0(c_7 / _S207);
        }
        compressed_1 = float4(_S202, 1.0f - alpha_1);
    }
    else
    {
        compressed_1 = _S203;
    }
    return compressed_1;
}

void taakit_changeExposure_0(taakit_Resampled_0 thread* history_2, taakit_Moments_0 thread* moments_3, float factor_0, bool toneMapped_2)
{
    float4 old_0 = float4(max(history_2->cubic_0.xyz, float3(0.0f) ), saturate(history_2->cubic_0.w));
    float4 _S208 = taakit_compress_0(taakit_expand_0(old_0, 1.0f, toneMapped_2), 1.0f / factor_0, toneMapped_2);
    history_2->cubic_0 = _S208;
    history_2->bilinear_0 = _S208;
    float _S209 = old_0.w;
    float _S210 = max(2.0f * (moments_3->tone_0 - 0.75f * _S209), 0.0f);
    float bend_0;
    if(toneMapped_2)
    {
        bend_0 = 1.0f;
    }
    else
    {
        bend_0 = 1.0f / (1.0f + min(_S210, 0.8888888955116272f) * (factor_0 - 1.0f));
    }
    float _S211 = factor_0 * bend_0;
    moments_3->tone_0 = moments_3->tone_0 + 0.5f * _S210 * (_S211 - 1.0f);
    float slope_2 = mix(_S211 * bend_0, 1.0f, _S209);
    moments_3->spread_0 = moments_3->spread_0 * slope_2;
    moments_3->flicker_0 = moments_3->flicker_0 * slope_2;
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
    thread taakit_Situation_0 _S212;
    (&_S212)->moving_0 = moving_1;
    (&_S212)->animated_0 = animated_1;
    (&_S212)->crease_2 = crease_3;
    return _S212;
}

uint taakit_countDown_0(uint surface_7, uint unit_0)
{
    return max(surface_7 & (3U * unit_0), unit_0) - unit_0;
}

uint taakit_watchStill_0(uint _S213, float _S214, float _S215, bool _S216, KernelContext_0 thread* kernelContext_10)
{
    bool watched_0 = (_S213 & 16384U) != 0U;
    uint before_1;
    if(watched_0)
    {
        before_1 = _S213 & 32767U;
    }
    else
    {
        before_1 = 0U;
    }
    float root_0 = float(before_1 & 1023U) / 1023.0f;
    bool changed_0 = (abs(_S214 - root_0 * root_0)) > (_S215 + 2.0f * (root_0 + 0.00999999977648258f) / 1023.0f);
    uint _S217 = 16384U | ((taakit_lowBitsOf_0(sqrt(_S214) * 1023.0f)) & 1023U);
    bool _S218;
    if(watched_0)
    {
        _S218 = changed_0;
    }
    else
    {
        _S218 = false;
    }
    uint _S219 = kernelContext_10->constants_0->cycleCheck_0;
    uint _S220;
    if(_S218 & ((kernelContext_10->constants_0->cycleCheck_0) == 1U))
    {
        _S220 = 8192U;
    }
    else
    {
        _S220 = taakit_countDown_0(before_1, 4096U);
    }
    uint _S221 = _S217 | _S220;
    if(watched_0)
    {
        _S220 = taakit_countDown_0(before_1, 1024U);
    }
    else
    {
        _S220 = 1024U;
    }
    uint watch_0 = select(_S221 | _S220, before_1, _S219 == 0U);
    if(_S216)
    {
        _S218 = watch_0 != 0U;
    }
    else
    {
        _S218 = false;
    }
    if(_S218)
    {
        before_1 = (watch_0 & 4294964223U) | 2048U;
    }
    else
    {
        before_1 = watch_0;
    }
    return before_1;
}

bool taakit_isAnimated_0(uint surface_8)
{
    return (surface_8 & 12288U) != 0U;
}

float taakit_holdSpread_0(const taakit_Tuning_0 thread* _S222, taakit_Moments_0 thread* _S223, const taakit_Situation_0 thread* _S224, float _S225, float _S226, KernelContext_0 thread* kernelContext_11)
{
    bool missed_0 = _S225 < (_S222->seenShare_0 * _S226);
    bool _S227;
    if(missed_0)
    {
        _S227 = true;
    }
    else
    {
        _S227 = (_S223->age_0) > 0.5f;
    }
    float blinking_0;
    if(_S227)
    {
        blinking_0 = 1.0f;
    }
    else
    {
        blinking_0 = 0.0f;
    }
    float _S228;
    if(missed_0)
    {
        _S228 = _S223->age_0 + 1.0f;
    }
    else
    {
        _S228 = 0.0f;
    }
    _S223->age_0 = _S228;
    if(_S228 > (kernelContext_11->constants_0->hold_0 * (1.0f + _S222->driftHold_0 * _S224->moving_0)))
    {
        _S228 = _S225;
    }
    else
    {
        _S228 = max(_S225, _S226);
    }
    _S223->spread_0 = _S228;
    _S223->flicker_0 = min(max(_S223->flicker_0, _S222->creaseFlicker_0 * _S224->crease_2 * _S225), _S228);
    return blinking_0;
}

float taakit_surpriseAt_0(const taakit_Tuning_0 thread* tuning_5, const taakit_Moments_0 thread* moments_4, const taakit_Situation_0 thread* situation_0, float step_0, float remembered_0, float blinking_1, float upscale_1)
{
    float ratio_1 = step_0 / ((tuning_5->noiseFloor_0 + tuning_5->noiseOfTone_0 * sqrt(moments_4->tone_0) + (tuning_5->noiseOfSpread_0 + situation_0->moving_0 * (tuning_5->noiseOfMotion_0 + tuning_5->noiseOfBlinking_0 * blinking_1)) * moments_4->spread_0 + tuning_5->noiseOfMemory_0 * remembered_0 + tuning_5->noiseOfFlicker_0 * moments_4->flicker_0) * (1.0f + tuning_5->noiseOfUpscale_0 * upscale_1));
    return max(ratio_1 * ratio_1 - tuning_5->changeMargin_0, 0.0f);
}

float taakit_freshEvidence_0(const taakit_Tuning_0 thread* tuning_6, float2 offset_3, float upscale_2)
{
    return exp2(tuning_6->upscaleFocus_0 * upscale_2 * (0.1666666716337204f - dot(offset_3, offset_3)));
}

float taakit_motionError_0(const taakit_Tuning_0 thread* _S229, const taakit_Recalled_0 thread* _S230, float _S231, float _S232, KernelContext_0 thread* kernelContext_12)
{
    return kernelContext_12->constants_0->motionCost_0 * ((_S229->blurError_0 + _S229->deepBlurError_0 * (&_S230->history_0)->blur_0) * (&_S230->history_0)->blur_0 / (1.0f + _S229->aliasingPatience_0 * _S231 * _S231 + _S229->upscalePatience_0 * _S232) + min(_S229->speedError_0 * _S230->speedSquared_0, _S229->mostSpeedError_0) + _S229->slipError_0 * _S230->slipSquared_0);
}

float4 taakit_reconstruct_0(const taakit_Tuning_0 thread* tuning_7, const taakit_Colors_0 thread* colors_0, float evidence_2, float blur_3, float aliasing_0)
{
    if(!tuning_7->corners_0)
    {
        return colors_0->interpolated_0;
    }
    float young_0 = tuning_7->youth_0 / (tuning_7->youth_0 + evidence_2 * evidence_2);
    return clamp(mix(mix(colors_0->boxed_0, colors_0->interpolated_0, float4(young_0) ), colors_0->mean_0, float4((tuning_7->softness_0 + tuning_7->softnessOfYouth_0 * young_0 + tuning_7->softnessOfAliasing_0 * aliasing_0 + tuning_7->softnessOfBlur_0 * blur_3)) ), colors_0->low_0, colors_0->high_0);
}

float taakit_learnFlicker_0(const taakit_Tuning_0 thread* tuning_8, const taakit_Moments_0 thread* moments_5, const taakit_Situation_0 thread* situation_1, float step_1, float remembered_1)
{
    float _S233 = max(situation_1->animated_0, tuning_8->motionDoubt_0 * situation_1->moving_0);
    float seen_0 = min(abs(step_1), tuning_8->flickerLimit_0 * remembered_1) * (1.0f - _S233);
    float rise_0 = mix(tuning_8->flickerRise_0, tuning_8->flickerRiseInMotion_0, situation_1->moving_0);
    float _S234 = moments_5->flicker_0;
    float _S235;
    if(seen_0 > (moments_5->flicker_0))
    {
        _S235 = rise_0;
    }
    else
    {
        _S235 = mix(tuning_8->flickerFall_0, 1.0f, _S233);
    }
    return mix(_S234, seen_0, _S235);
}

float4 taakit_roundToHalf_0(float4 value_3, uint ditherBits_1)
{
    return (as_type<float4>((((as_type<uint4>((value_3))) + uint4(ditherBits_1) ) & (uint4(4294959104U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_6, bool withFlicker_1, float dither_1)
{
    float3 _S236 = sqrt(float3(moments_6->evidence_0 / 128.0f, 0.5f * moments_6->spread_0, moments_6->tone_0)) + float3(dither_1) ;
    float _S237;
    if(withFlicker_1)
    {
        _S237 = sqrt(moments_6->flicker_0) + dither_1;
    }
    else
    {
        _S237 = moments_6->age_0 / 255.0f;
    }
    return float4(_S236, _S237);
}

uint taakit_packSurface_0(float level_0, float age_2, uint rest_0)
{
    return (((taakit_lowBitsOf_0(level_0)) << 21U) | (((taakit_lowBitsOf_0(min(age_2, 63.0f))) & 63U) << 15U)) | rest_0;
}

float taakit_compositorDepth_0(float4 _S238, float _S239, float _S240, KernelContext_0 thread* kernelContext_13)
{
    bool visible_0 = (max(taakit_largest_0(_S238.xyz), _S238.w)) > 0.000244140625f;
    bool _S241;
    if(_S239 == 0.0f)
    {
        _S241 = visible_0;
    }
    else
    {
        _S241 = false;
    }
    float nearness_2;
    if(_S241)
    {
        nearness_2 = max(_S240, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S239;
    }
    return (nearness_2 - kernelContext_13->constants_0->depthToNearness_0.y) * kernelContext_13->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Recalled_0 thread* _S242, float _S243, float _S244, float _S245, KernelContext_0 thread* kernel)msl" R"msl(Context_14)
{
    return float4(select(select(clamp(float3(_S242->motion_0, length(_S242->motion_0)) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) ), float3(1.0f - _S242->keep_0, 1.0f - _S244, _S245), bool3(((kernelContext_14->constants_0->debugView_0) == 2U)) ), float3(_S243) , bool3(((kernelContext_14->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_resolve_0(uint _S246, const taakit_Tuning_0 thread* _S247, texture2d<float, access::sample> _S248, texture2d<float, access::sample> _S249, texture2d<float, access::sample> _S250, texture2d<float, access::sample> _S251, texture2d<uint, access::sample> _S252, packed_float4 device* _S253, sampler _S254, const taakit_Footprint_0 thread* _S255, const taakit_FetchedWindow_0 thread* _S256, int2 _S257, KernelContext_0 thread* kernelContext_15)
{
    bool toneMapped_3 = taakit_has_0(_S246, 32U);
    float upscale_3;
    if(taakit_has_0(_S246, 1U))
    {
        upscale_3 = kernelContext_15->constants_0->upscale_0;
    }
    else
    {
        upscale_3 = 0.0f;
    }
    taakit_Depths_0 _S258 = taakit_readDepths_0(_S247, _S256);
    thread taakit_Depths_0 _S259 = _S258;
    taakit_Recalled_0 _S260 = taakit_recall_0(_S246, _S247, _S248, _S249, _S250, _S251, _S252, _S253, _S254, _S255, &_S259, _S257, kernelContext_15);
    thread taakit_Resampled_0 history_3 = _S260.history_0;
    thread taakit_Moments_0 moments_7 = taakit_unpackMoments_0((&history_3)->moments_1, true);
    (&moments_7)->age_0 = taakit_storedAge_0(_S260.surface_1);
    bool _S261 = (_S260.keep_0) > 0.0f;
    float _S262 = kernelContext_15->constants_0->historyExposure_0;
    if(_S261 & ((kernelContext_15->constants_0->historyExposure_0) != 1.0f))
    {
        taakit_changeExposure_0(&history_3, &moments_7, _S262, toneMapped_3);
    }
    float2 _S263 = _S255->offset_2;
    taakit_Colors_0 _S264 = taakit_readColors_0(_S247, _S256, _S255->offset_2);
    float tone_2 = taakit_toneOf_0(_S264.mean_0);
    if((_S260.keep_0) == 0.0f)
    {
        history_3 = taakit_Resampled_x24init_0(_S264.mean_0, _S264.low_0, float4(0.0f) , 0.0f);
        moments_7 = taakit_Moments_x24init_0(0.0f, 0.0f, tone_2, 0.0f, 0.0f);
    }
    float nearness_3 = taakit_nearnessOf_0(_S258.nearest_0);
    thread taakit_Situation_0 situation_2 = taakit_Situation_x24init_0(saturate(_S247->movingScale_0 * _S260.speedSquared_0), 0.0f, 0.0f);
    bool _S265;
    if(_S260.still_0)
    {
        _S265 = _S261;
    }
    else
    {
        _S265 = false;
    }
    uint watch_1;
    if(_S265)
    {
        uint _S266 = taakit_watchStill_0(_S260.surface_1, tone_2, _S247->repeatTolerance_0 * (&moments_7)->flicker_0, _S260.receded_0, kernelContext_15);
        watch_1 = _S266;
    }
    else
    {
        watch_1 = _S260.parallax_0;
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
    (&situation_2)->crease_2 = saturate(_S247->creaseScale_0 * abs(_S258.crease_0) / (nearness_3 + 9.99999968265522539e-21f) - 0.10000000149011612f);
    float remembered_2 = (&moments_7)->spread_0 * _S260.keep_0 * (_S247->spreadDecay_0 - _S247->spreadDecayOfBlur_0 * (&history_3)->blur_0);
    thread taakit_Situation_0 _S267 = situation_2;
    float _S268 = taakit_holdSpread_0(_S247, &moments_7, &_S267, _S264.deviation_0, remembered_2, kernelContext_15);
    float step_2 = tone_2 - (&moments_7)->tone_0;
    thread taakit_Moments_0 _S269 = moments_7;
    thread taakit_Situation_0 _S270 = situation_2;
    float _S271 = taakit_surpriseAt_0(_S247, &_S269, &_S270, step_2, remembered_2, _S268, upscale_3);
    float changed_1 = _S271 / (_S271 + _S247->halfChange_0);
    if(((&history_3)->cubic_0.w) == 0.0f)
    {
        (&history_3)->cubic_0.xyz = (&history_3)->cubic_0.xyz * float3((1.0f + _S247->relight_0 * changed_1 * clamp(step_2 / ((&moments_7)->tone_0 + 0.00100000004749745f), -1.0f, 1.0f))) ;
    }
    float4 stray_0 = (&history_3)->cubic_0 - _S264.mean_0;
    float unclipped_0 = saturate((kernelContext_15->constants_0->clipWidth_0 * (_S247->clipRadius_0 - _S247->clipOfAnimation_0 * (&situation_2)->animated_0) * (&moments_7)->spread_0 + 0.00019999999494758f) * rsqrt(taakit_energy_0(stray_0, _S247->chromaWeight_0) + 9.99999968265522539e-21f));
    float _S272 = max((&moments_7)->flicker_0 / ((&moments_7)->spread_0 + 0.00009999999747379f), _S247->aliasingOfBlinking_0 * _S268 * (&situation_2)->moving_0);
    float _S273 = taakit_freshEvidence_0(_S247, _S263, upscale_3);
    thread taakit_Recalled_0 _S274 = _S260;
    float _S275 = taakit_motionError_0(_S247, &_S274, _S272, upscale_3, kernelContext_15);
    float error_1 = _S275 + _S247->changeError_0 * _S271 * _S271 + _S247->clipError_0 * (1.0f - unclipped_0);
    if(taakit_has_0(_S246, 18U))
    {
        error_0 = error_1 + (1.0f - _S260.keep_0) / _S273;
    }
    else
    {
        error_0 = error_1;
    }
    float _S276 = min((&moments_7)->evidence_0, kernelContext_15->constants_0->historyLength_0 - 1.0f);
    float evidence_3 = _S276 * _S260.keep_0 / (1.0f + _S276 * error_0);
    float _S277 = evidence_3 + _S273;
    float weight_1 = evidence_3 / _S277;
    thread taakit_Colors_0 _S278 = _S264;
    float4 _S279 = taakit_reconstruct_0(_S247, &_S278, evidence_3, (&history_3)->blur_0, _S272);
    float4 color_5 = clamp(mix(_S279, _S264.mean_0 + float4(unclipped_0)  * stray_0, float4(weight_1) ), min(_S264.low_0, (&history_3)->bilinear_0), max(_S264.high_0, (&history_3)->bilinear_0));
    (&moments_7)->evidence_0 = _S277;
    (&moments_7)->tone_0 = (&moments_7)->tone_0 + step_2 * max(1.0f - weight_1, _S247->toneCatchUp_0 * changed_1);
    thread taakit_Moments_0 _S280 = moments_7;
    thread taakit_Situation_0 _S281 = situation_2;
    float _S282 = taakit_learnFlicker_0(_S247, &_S280, &_S281, step_2, remembered_2);
    (&moments_7)->flicker_0 = _S282;
    float _S283 = _S247->ageOfMotion_0;
    float _S284 = (&moments_7)->age_0 + _S283 * _S260.slipSquared_0;
    (&moments_7)->age_0 = _S284;
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_1 = taakit_roundToHalf_0(color_5, kernelContext_15->constants_0->ditherBits_0);
    float _S285 = kernelContext_15->constants_0->dither_0;
    thread taakit_Moments_0 _S286 = moments_7;
    float4 _S287 = taakit_packMoments_0(&_S286, true, _S285);
    (&resolved_0)->moments_0 = _S287;
    float _S288 = taakit_levelOf_0(nearness_3, kernelContext_15);
    (&resolved_0)->surface_0 = taakit_packSurface_0(_S288, _S284, watch_1);
    float4 _S289 = taakit_expand_0(color_5, kernelContext_15->constants_0->white_0, toneMapped_3);
    (&resolved_0)->output_0 = _S289;
    float _S290 = taakit_compositorDepth_0(_S289, taakit_nearnessOf_0(_S258.centre_0), nearness_3, kernelContext_15);
    (&resolved_0)->depth_0 = _S290;
    if(taakit_has_0(_S246, 64U))
    {
        thread taakit_Recalled_0 _S291 = _S260;
        float4 _S292 = taakit_debugColor_0(&_S291, weight_1, unclipped_0, changed_1, kernelContext_15);
        (&resolved_0)->output_0 = _S292;
    }
    return resolved_0;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
taakit_Resolved_0 resolveWindow_0(const taakit_Footprint_0 thread* footprint_0, const taakit_FetchedWindow_0 thread* window_3, int2 corner_0, KernelContext_0 thread* kernelContext_16)
{
    thread texture2d<uint, access::sample> _S293;
    taakit_Surfaces_x24init_0(kernelContext_16->historySurface_0, &_S293);
    thread texture2d<float, access::sample> _S294;
    thread texture2d<float, access::sample> _S295;
    thread texture2d<float, access::sample> _S296;
    thread texture2d<float, access::sample> _S297;
    thread texture2d<uint, access::sample> _S298;
    thread packed_float4 device* _S299;
    thread sampler _S300;
    taakit_Resources_x24init_0(kernelContext_16->velocity_0, kernelContext_16->reactive_0, kernelContext_16->historyColor_0, kernelContext_16->historyMoments_0, _S293, kernelContext_16->previousRateMap_0, kernelContext_16->linearSampler_0, &_S294, &_S295, &_S296, &_S297, &_S298, &_S299, &_S300);
    thread taakit_Tuning_0 _S301 = taakit_tuningFor_0(true);
    taakit_Resolved_0 _S302 = taakit_resolve_0(features_1, &_S301, _S294, _S295, _S296, _S297, _S298, _S299, _S300, footprint_0, window_3, corner_0, kernelContext_16);
    return _S302;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_1, int2 centre_4, float2 offset_4)
{
    thread taakit_Footprint_0 _S303;
    (&_S303)->screen_0 = screen_1;
    (&_S303)->size_0 = size_1;
    (&_S303)->centre_2 = centre_4;
    (&_S303)->offset_2 = offset_4;
    return _S303;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_2, float4 y_3, float2 position_3)
{
    float2 cell_1 = clamp(position_3 * float2(x_2.x, y_3.x), float2(0.0f) , float2(x_2.y, y_3.y));
    float4 _S304 = float4(*(table_1+uint(floor(cell_1.x) + x_2.z))) ;
    float4 _S305 = float4(*(table_1+uint(floor(cell_1.y) + y_3.z))) ;
    float2 beyond_1 = position_3 - float2(_S304.x, _S305.x);
    thread taakit_Mapped_0 mapped_1;
    float _S306;
    if((beyond_1.x) < 0.0f)
    {
        _S306 = _S304.z;
    }
    else
    {
        _S306 = _S304.w;
    }
    float _S307;
    if((beyond_1.y) < 0.0f)
    {
        _S307 = _S305.z;
    }
    else
    {
        _S307 = _S305.w;
    }
    float2 _S308 = float2(_S306, _S307);
    (&mapped_1)->slope_0 = _S308;
    (&mapped_1)->position_1 = float2(_S304.y, _S305.y) + beyond_1 * _S308;
    return mapped_1;
}

taakit_FetchedWindow_0 taakit_FetchedWindow_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_1)
{
    thread taakit_FetchedWindow_0 _S309;
    (&_S309)->texels_0 = *texels_1;
    return _S309;
}

taakit_Footprint_0 taakit_locate_0(uint _S310, packed_float4 device* _S311, int2 _S312, KernelContext_0 thread* kernelContext_17)
{
    float2 _S313 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S312) + _S313, float2(1.0f) , _S312 + kernelContext_17->constants_0->jitterWhole_0, kernelContext_17->constants_0->jitterRest_0);
    if(!taakit_has_0(_S310, 3U))
    {
        return footprint_1;
    }
    float2 _S314 = kernelContext_17->constants_0->jitter_0;
    float2 _S315 = (&footprint_1)->screen_0 * kernelContext_17->constants_0->inputPerOutput_0 + kernelContext_17->constants_0->jitter_0;
    float2 position_4;
    if(taakit_has_0(_S310, 2U))
    {
        taakit_Mapped_0 _S316 = taakit_mapThrough_1(_S311, kernelContext_17->constants_0->toScreenX_0, kernelContext_17->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S316.position_1;
        (&footprint_1)->size_0 = _S316.slope_0;
        position_4 = taakit_mapThrough_1(_S311, kernelContext_17->constants_0->toPhysicalX_0, kernelContext_17->constants_0->toPhysicalY_0, _S316.position_1 + _S314).position_1;
    }
    else
    {
        position_4 = _S315;
    }
    float2 whole_1 = floor(position_4 + float2(0.00390625f) );
    (&footprint_1)->centre_2 = int2(whole_1);
    (&footprint_1)->offset_2 = position_4 - whole_1 - _S313;
    return footprint_1;
}

uint taakit_toNearnessBits_0(float _S317, KernelContext_0 thread* kernelContext_18)
{
    uint bits_1 = (as_type<uint>((_S317 * kernelContext_18->constants_0->depthToNearness_0.x + kernelContext_18->constants_0->depthToNearness_0.y)));
    uint _S318;
    if(bits_1 > (as_type<uint>((1.0f))))
    {
        _S318 = 0U;
    }
    else
    {
        _S318 = bits_1;
    }
    return _S318;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S319, const taakit_Tuning_0 thread* _S320, int2 _S321, float4 _S322, float _S323, KernelContext_0 thread* kernelContext_19)
{
    thread taakit_Texel_0 made_0;
    float4 _S324 = taakit_compress_0(_S322, kernelContext_19->constants_0->white_0, taakit_has_0(_S319, 32U));
    (&made_0)->color_0 = _S324;
    uint _S325 = taakit_toNearnessBits_0(_S323, kernelContext_19);
    (&made_0)->depthKey_0 = (_S325 & 4294965248U) | uint(_S321.x + int(64) * _S321.y);
    (&made_0)->energy_0 = taakit_energy_0(_S324, _S320->chromaWeight_0);
    return made_0;
}

taakit_FetchedWindow_0 taakit_fetchWindow_0(uint _S326, const taakit_Tuning_0 thread* _S327, texture2d<float, access::sample> _S328, texture2d<float, access::sample> _S329, sampler _S330, int2 _S331, KernelContext_0 thread* kernelContext_20)
{
    float3 row_0;
    float _S332;
    int2 _S333 = taakit_clampToInput_0(_S331, kernelContext_20);
    float2 _S334 = float2(_S333 + kernelContext_20->constants_0->depthOrigin_0);
    float2 low_6 = _S334 * kernelContext_20->constants_0->depthTexel_0;
    float2 high_3 = (_S334 + float2(1.0f) ) * kernelContext_20->constants_0->depthTexel_0;
    float4 _S335 = ((_S329).gather((_S330), (low_6), int2(0), metal::component((int(0)))));
    float4 _S336 = ((_S329).gather((_S330), (float2(high_3.x, low_6.y)), int2(0), metal::component((int(0)))));
    float4 _S337 = ((_S329).gather((_S330), (float2(low_6.x, high_3.y)), int2(0), metal::component((int(0)))));
    float4 _S338 = ((_S329).gather((_S330), (high_3), int2(0), metal::component((int(0)))));
    float3 _S339 = float3(_S335.w, _S335.z, _S336.z);
    float _S340 = _S335.x;
    float _S341 = _S335.y;
    float _S342 = _S338.z;
    float3 _S343 = float3(_S340, _S341, _S342);
    float3 _S344 = float3(_S337.x, _S338.x, _S338.y);
    taakit_Texel_0 _S345 = { float4(0.0f) , 0U, 0.0f };
    thread array<taakit_Texel_0, int(9)> _S346;
    _S346[int(0)] = _S345;
    _S346[int(1)] = _S345;
    _S346[int(2)] = _S345;
    _S346[int(3)] = _S345;
    _S346[int(4)] = _S345;
    _S346[int(5)] = _S345;
    _S346[int(6)] = _S345;
    _S346[int(7)] = _S345;
    _S346[int(8)] = _S345;
    taakit_FetchedWindow_0 _S347 = taakit_FetchedWindow_x24init_0(&_S346);
    thread taakit_FetchedWindow_0 window_4 = _S347;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S348 = taakit_isNeighbour_0(_S327, int(0));
                if(!_S348)
                {
                    break;
                }
                int2 place_0 = int2(int(0), int(0));
                int2 _S349 = taakit_clampToInput_0(_S331 - int2(int(1)) , kernelContext_20);
                if((_S349.y) == (_S333.y))
                {
                    row_0 = _S343;
                }
                else
                {
                    row_0 = _S339;
                }
                int3 _S350 = int3(_S349 + kernelContext_20->constants_0->colorOrigin_0, int(0));
                float4 _S351 = ((_S328).read(vec<uint,2>(((_S350)).xy), uint(((_S350)).z)));
                if((_S349.x) == (_S333.x))
                {
                    _S332 = row_0[int(1)];
                }
                else
                {
                    _S332 = row_0[int(0)];
                }
                taakit_Texel_0 _S352 = taakit_makeTexel_0(_S326, _S327, place_0, _S351, _S332, kernelContext_20);
                (&window_4)->texels_0[int(0)] = _S352;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S353 = taakit_isNeighbour_0(_S327, int(1));
                if(!_S353)
                {
                    break;
                }
                int2 place_1 = int2(int(1), int(0));
                int2 _S354 = taakit_clampToInput_0(_S331 - int2(int(1))  + place_1, kernelContext_20);
                if((_S354.y) == (_S333.y))
                {
                    row_0 = _S343;
                }
                else
                {
                    row_0 = _S339;
                }
                int3 _S355 = int3(_S354 + kernelContext_20->constants_0->colorOrigin_0, int(0));
                float4 _S356 = ((_S328).read(vec<uint,2>(((_S355)).xy), uint(((_S355)).z)));
                if((_S354.x) == (_S333.x))
                {
                 )msl" R"msl(   _S332 = row_0[int(1)];
                }
                else
                {
                    _S332 = row_0[int(1)];
                }
                taakit_Texel_0 _S357 = taakit_makeTexel_0(_S326, _S327, place_1, _S356, _S332, kernelContext_20);
                (&window_4)->texels_0[int(1)] = _S357;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S358 = taakit_isNeighbour_0(_S327, int(2));
                if(!_S358)
                {
                    break;
                }
                int2 place_2 = int2(int(2), int(0));
                int2 _S359 = taakit_clampToInput_0(_S331 - int2(int(1))  + place_2, kernelContext_20);
                if((_S359.y) == (_S333.y))
                {
                    row_0 = _S343;
                }
                else
                {
                    row_0 = _S339;
                }
                int3 _S360 = int3(_S359 + kernelContext_20->constants_0->colorOrigin_0, int(0));
                float4 _S361 = ((_S328).read(vec<uint,2>(((_S360)).xy), uint(((_S360)).z)));
                if((_S359.x) == (_S333.x))
                {
                    _S332 = row_0[int(1)];
                }
                else
                {
                    _S332 = row_0[int(2)];
                }
                taakit_Texel_0 _S362 = taakit_makeTexel_0(_S326, _S327, place_2, _S361, _S332, kernelContext_20);
                (&window_4)->texels_0[int(2)] = _S362;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S363 = taakit_isNeighbour_0(_S327, int(3));
                if(!_S363)
                {
                    break;
                }
                int2 place_3 = int2(int(0), int(1));
                int2 _S364 = taakit_clampToInput_0(_S331 - int2(int(1))  + place_3, kernelContext_20);
                int3 _S365 = int3(_S364 + kernelContext_20->constants_0->colorOrigin_0, int(0));
                float4 _S366 = ((_S328).read(vec<uint,2>(((_S365)).xy), uint(((_S365)).z)));
                if((_S364.x) == (_S333.x))
                {
                    _S332 = _S341;
                }
                else
                {
                    _S332 = _S340;
                }
                taakit_Texel_0 _S367 = taakit_makeTexel_0(_S326, _S327, place_3, _S366, _S332, kernelContext_20);
                (&window_4)->texels_0[int(3)] = _S367;
                break;
            }
            break;
        }
        int2 place_4 = int2(int(1), int(1));
        int2 _S368 = _S331 - int2(int(1)) ;
        int2 _S369 = taakit_clampToInput_0(_S368 + place_4, kernelContext_20);
        int2 _S370 = kernelContext_20->constants_0->colorOrigin_0;
        int3 _S371 = int3(_S369 + kernelContext_20->constants_0->colorOrigin_0, int(0));
        taakit_Texel_0 _S372 = taakit_makeTexel_0(_S326, _S327, place_4, ((_S328).read(vec<uint,2>(((_S371)).xy), uint(((_S371)).z))), _S341, kernelContext_20);
        (&window_4)->texels_0[int(4)] = _S372;
        for(;;)
        {
            for(;;)
            {
                bool _S373 = taakit_isNeighbour_0(_S327, int(5));
                if(!_S373)
                {
                    break;
                }
                int2 place_5 = int2(int(2), int(1));
                int2 _S374 = taakit_clampToInput_0(_S368 + place_5, kernelContext_20);
                int3 _S375 = int3(_S374 + _S370, int(0));
                float4 _S376 = ((_S328).read(vec<uint,2>(((_S375)).xy), uint(((_S375)).z)));
                if((_S374.x) == (_S333.x))
                {
                    _S332 = _S341;
                }
                else
                {
                    _S332 = _S342;
                }
                taakit_Texel_0 _S377 = taakit_makeTexel_0(_S326, _S327, place_5, _S376, _S332, kernelContext_20);
                (&window_4)->texels_0[int(5)] = _S377;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S378 = taakit_isNeighbour_0(_S327, int(6));
                if(!_S378)
                {
                    break;
                }
                int2 place_6 = int2(int(0), int(2));
                int2 _S379 = taakit_clampToInput_0(_S368 + place_6, kernelContext_20);
                if((_S379.y) == (_S333.y))
                {
                    row_0 = _S343;
                }
                else
                {
                    row_0 = _S344;
                }
                int3 _S380 = int3(_S379 + _S370, int(0));
                float4 _S381 = ((_S328).read(vec<uint,2>(((_S380)).xy), uint(((_S380)).z)));
                if((_S379.x) == (_S333.x))
                {
                    _S332 = row_0[int(1)];
                }
                else
                {
                    _S332 = row_0[int(0)];
                }
                taakit_Texel_0 _S382 = taakit_makeTexel_0(_S326, _S327, place_6, _S381, _S332, kernelContext_20);
                (&window_4)->texels_0[int(6)] = _S382;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S383 = taakit_isNeighbour_0(_S327, int(7));
                if(!_S383)
                {
                    break;
                }
                int2 place_7 = int2(int(1), int(2));
                int2 _S384 = taakit_clampToInput_0(_S368 + place_7, kernelContext_20);
                if((_S384.y) == (_S333.y))
                {
                    row_0 = _S343;
                }
                else
                {
                    row_0 = _S344;
                }
                int3 _S385 = int3(_S384 + _S370, int(0));
                float4 _S386 = ((_S328).read(vec<uint,2>(((_S385)).xy), uint(((_S385)).z)));
                if((_S384.x) == (_S333.x))
                {
                    _S332 = row_0[int(1)];
                }
                else
                {
                    _S332 = row_0[int(1)];
                }
                taakit_Texel_0 _S387 = taakit_makeTexel_0(_S326, _S327, place_7, _S386, _S332, kernelContext_20);
                (&window_4)->texels_0[int(7)] = _S387;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S388 = taakit_isNeighbour_0(_S327, int(8));
                if(!_S388)
                {
                    break;
                }
                int2 place_8 = int2(int(2), int(2));
                int2 _S389 = taakit_clampToInput_0(_S368 + place_8, kernelContext_20);
                if((_S389.y) == (_S333.y))
                {
                    row_0 = _S343;
                }
                else
                {
                    row_0 = _S344;
                }
                int3 _S390 = int3(_S389 + _S370, int(0));
                float4 _S391 = ((_S328).read(vec<uint,2>(((_S390)).xy), uint(((_S390)).z)));
                if((_S389.x) == (_S333.x))
                {
                    _S332 = row_0[int(1)];
                }
                else
                {
                    _S332 = row_0[int(2)];
                }
                taakit_Texel_0 _S392 = taakit_makeTexel_0(_S326, _S327, place_8, _S391, _S332, kernelContext_20);
                (&window_4)->texels_0[int(8)] = _S392;
                break;
            }
            break;
        }
        break;
    }
    return window_4;
}

taakit_Resolved_0 resolveFragment_0(float2 position_5, KernelContext_0 thread* kernelContext_21)
{
    taakit_Footprint_0 _S393 = taakit_locate_0(features_1, kernelContext_21->rateMap_0, int2(position_5) - kernelContext_21->constants_0->outputOrigin_0, kernelContext_21);
    thread taakit_Tuning_0 _S394 = taakit_tuningFor_0(true);
    taakit_FetchedWindow_0 _S395 = taakit_fetchWindow_0(features_1, &_S394, kernelContext_21->color_2, kernelContext_21->depth_1, kernelContext_21->nearestSampler_0, _S393.centre_2, kernelContext_21);
    int2 _S396 = _S393.centre_2 - int2(int(1)) ;
    thread taakit_Footprint_0 _S397 = _S393;
    thread taakit_FetchedWindow_0 _S398 = _S395;
    taakit_Resolved_0 _S399 = resolveWindow_0(&_S397, &_S398, _S396, kernelContext_21);
    return _S399;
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
    thread Targets_0 _S400;
    (&_S400)->output_1 = output_2;
    (&_S400)->color_6 = color_7;
    (&_S400)->moments_8 = moments_9;
    (&_S400)->surface_9 = surface_10;
    return _S400;
}

[[fragment]] Targets_0 fragmentMain(float4 position_6 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_8 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<uint, access::sample> historySurface_1 [[texture(6)]], texture2d<float, access::sample> velocity_2 [[texture(2)]], texture2d<float, access::sample> reactive_3 [[texture(3)]], texture2d<float, access::sample> historyColor_2 [[texture(4)]], texture2d<float, access::sample> historyMoments_2 [[texture(5)]], packed_float4 device* previousRateMap_2 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_22;
    (&kernelContext_22)->constants_0 = constants_1;
    (&kernelContext_22)->rateMap_0 = rateMap_1;
    (&kernelContext_22)->color_2 = color_8;
    (&kernelContext_22)->depth_1 = depth_2;
    (&kernelContext_22)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_22)->historySurface_0 = historySurface_1;
    (&kernelContext_22)->velocity_0 = velocity_2;
    (&kernelContext_22)->reactive_0 = reactive_3;
    (&kernelContext_22)->historyColor_0 = historyColor_2;
    (&kernelContext_22)->historyMoments_0 = historyMoments_2;
    (&kernelContext_22)->previousRateMap_0 = previousRateMap_2;
    (&kernelContext_22)->linearSampler_0 = linearSampler_2;
    taakit_Resolved_0 _S401 = resolveFragment_0(position_6.xy, &kernelContext_22);
    return Targets_x24init_0(_S401.output_0, _S401.color_1, _S401.moments_0, _S401.surface_0);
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
    float aliasingOfBlinking_0;
    float upscalePatience_0;
    float speedError_0;
    float mostSpeedError_0;
    float slipError_0;
    float changeError_0;
    float clipError_0;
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
      )msl" R"msl(  }
        for(;;)
        {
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

struct taakit_Resolved_0
{
    float4 output_0;
    float4 color_1;
    float4 moments_0;
    uint surface_0;
    float depth_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_2;
    float2 offset_2;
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
    texture2d<float, access::sample> color_2;
    texture2d<float, access::sample> depth_1;
    sampler nearestSampler_0;
    texture2d<uint, access::sample> historySurface_0;
    texture2d<float, access::sample> velocity_0;
    texture2d<float, access::sample> reactive_0;
    texture2d<float, access::sample> historyColor_0;
    texture2d<float, access::sample> historyMoments_0;
    packed_float4 device* previousRateMap_0;
    sampler linearSampler_0;
};

void taakit_Surfaces_x24init_0(texture2d<uint, access::sample> image_0, texture2d<uint, access::sample> thread* _S95)
{
    *_S95 = image_0;
    return;
}

void taakit_Resources_x24init_0(texture2d<float, access::sample> velocity_1, texture2d<float, access::sample> reactive_1, texture2d<float, access::sample> historyColor_1, texture2d<float, access::sample> historyMoments_1, texture2d<uint, access::sample> historySurface_image_0, packed_float4 device* previousRateMap_1, sampler linearSampler_1, texture2d<float, access::sample> thread* _S96, texture2d<float, access::sample> thread* _S97, texture2d<float, access::sample> thread* _S98, texture2d<float, access::sample> thread* _S99, texture2d<uint, access::sample> thread* _S100, packed_float4 device* thread* _S101, sampler thread* _S102)
{
    *_S96 = velocity_1;
    *_S97 = reactive_1;
    *_S98 = historyColor_1;
    *_S99 = historyMoments_1;
    *_S100 = historySurface_image_0;
    *_S101 = previousRateMap_1;
    *_S102 = linearSampler_1;
    return;
}

taakit_Tuning_0 taakit_tuningFor_0(bool quality_0)
{
    thread taakit_Tuning_0 tuning_4;
    (&tuning_4)->corners_0 = quality_0;
    float _S103;
    if(quality_0)
    {
        _S103 = 0.47400000691413879f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->windowWidth_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.72000002861022949f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->windowGrowth_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.50800001621246338f;
    }
    else
    {
        _S103 = 0.27000001072883606f;
    }
    (&tuning_4)->interpolationSlope_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.77999997138977051f;
    }
    else
    {
        _S103 = 0.64999997615814209f;
    }
    (&tuning_4)->interpolationCurve_0 = _S103;
    if(quality_0)
    {
        _S103 = 2.59999990463256836f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->boxEdge_0 = _S103;
    if(quality_0)
    {
        _S103 = 7.5f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->youth_0 = _S103;
    if(quality_0)
    {
        _S103 = -0.14300000667572021f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->softness_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.25999999046325684f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->softnessOfYouth_0 = _S103;
    if(quality_0)
    {
        _S103 = 1.26999998092651367f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->softnessOfAliasing_0 = _S103;
    if(quality_0)
    {
        _S103 = -0.79799997806549072f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->softnessOfBlur_0 = _S103;
    if(quality_0)
    {
        _S103 = 9.5f;
    }
    else
    {
        _S103 = 10.0f;
    }
    (&tuning_4)->upscaleFocus_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.25799998641014099f;
    }
    else
    {
        _S103 = 0.34700000286102295f;
    }
    (&tuning_4)->cubicLobe_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.30000001192092896f;
    }
    else
    {
        _S103 = 0.67199999094009399f;
    }
    (&tuning_4)->cubicOuterSkew_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.34999999403953552f;
    }
    else
    {
        _S103 = 0.62800002098083496f;
    }
    (&tuning_4)->cubicInnerSkew_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.14000000059604645f;
    }
    else
    {
        _S103 = 0.64200001955032349f;
    }
    (&tuning_4)->blurError_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.73500001430511475f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->deepBlurError_0 = _S103;
    if(quality_0)
    {
        _S103 = 32.0f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->aliasingPatience_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.18899999558925629f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->aliasingOfBlinking_0 = _S103;
    if(quality_0)
    {
        _S103 = 25.0f;
    }
    else
    {
        _S103 = 11.0f;
    }
    (&tuning_4)->upscalePatience_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.03299999982118607f;
    }
    else
    {
        _S103 = 0.0617000013589859f;
    }
    (&tuning_4)->speedError_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.03599999845027924f;
    }
    else
    {
        _S103 = 0.43999999761581421f;
    }
    (&tuning_4)->mostSpeedError_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.04699999839067459f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->slipError_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.50099998712539673f;
    }
    else
    {
        _S103 = 0.25299999117851257f;
    }
    (&tuning_4)->changeError_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.0f;
    }
    else
    {
        _S103 = 1.09000003337860107f;
    }
    (&tuning_4)->clipError_0 = _S103;
    if(quality_0)
    {
        _S103 = 90.0f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->movingScale_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.87199997901916504f;
    }
    else
    {
        _S103 = 0.92599999904632568f;
    }
    (&tuning_4)->spreadDecay_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.64999997615814209f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->spreadDecayOfBlur_0 = _S103;
    if(quality_0)
    {
        _S103 =)msl" R"msl( 2.47000002861022949f;
    }
    else
    {
        _S103 = 383.0f;
    }
    (&tuning_4)->ageOfMotion_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.44999998807907104f;
    }
    else
    {
        _S103 = 0.89999997615814209f;
    }
    (&tuning_4)->seenShare_0 = _S103;
    if(quality_0)
    {
        _S103 = 1.0f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->driftHold_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.00650000013411045f;
    }
    else
    {
        _S103 = 0.00400000018998981f;
    }
    (&tuning_4)->noiseFloor_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.0430000014603138f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->noiseOfTone_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.02019999921321869f;
    }
    else
    {
        _S103 = 0.06199999898672104f;
    }
    (&tuning_4)->noiseOfSpread_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.1679999977350235f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->noiseOfMotion_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.13600000739097595f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->noiseOfBlinking_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.00522000016644597f;
    }
    else
    {
        _S103 = 0.34299999475479126f;
    }
    (&tuning_4)->noiseOfMemory_0 = _S103;
    if(quality_0)
    {
        _S103 = 4.55999994277954102f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->noiseOfFlicker_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.40999999642372131f;
    }
    else
    {
        _S103 = 0.5f;
    }
    (&tuning_4)->noiseOfUpscale_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.60699999332427979f;
    }
    else
    {
        _S103 = 0.51999998092651367f;
    }
    (&tuning_4)->changeMargin_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.20000000298023224f;
    }
    else
    {
        _S103 = 1.0f;
    }
    (&tuning_4)->halfChange_0 = _S103;
    if(quality_0)
    {
        _S103 = 1.0f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->relight_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.80000001192092896f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->toneCatchUp_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.20000000298023224f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->flickerRise_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.02800000086426735f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->flickerRiseInMotion_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.05000000074505806f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->flickerFall_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.44999998807907104f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->flickerLimit_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.55000001192092896f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->motionDoubt_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.13699999451637268f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->creaseFlicker_0 = _S103;
    if(quality_0)
    {
        _S103 = 29.0f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->creaseScale_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.05000000074505806f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->repeatTolerance_0 = _S103;
    if(quality_0)
    {
        _S103 = 0.5f;
    }
    else
    {
        _S103 = 1.0f;
    }
    (&tuning_4)->chromaWeight_0 = _S103;
    if(quality_0)
    {
        _S103 = 3.09999990463256836f;
    }
    else
    {
        _S103 = 1.45000004768371582f;
    }
    (&tuning_4)->clipRadius_0 = _S103;
    if(quality_0)
    {
        _S103 = 2.09999990463256836f;
    }
    else
    {
        _S103 = 0.0f;
    }
    (&tuning_4)->clipOfAnimation_0 = _S103;
    return tuning_4;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

struct taakit_Resampled_0
{
    float4 cubic_0;
    float4 bilinear_0;
    float4 moments_1;
    float blur_0;
};

struct taakit_Recalled_0
{
    taakit_Resampled_0 history_0;
    float keep_0;
    float2 motion_0;
    float speedSquared_0;
    float slipSquared_0;
    uint surface_1;
    uint parallax_0;
    bool still_0;
    bool receded_0;
};

taakit_Resampled_0 taakit_Resampled_x24init_0(float4 cubic_1, float4 bilinear_1, float4 moments_2, float blur_1)
{
    thread taakit_Resampled_0 _S104;
    (&_S104)->cubic_0 = cubic_1;
    (&_S104)->bilinear_0 = bilinear_1;
    (&_S104)->moments_1 = moments_2;
    (&_S104)->blur_0 = blur_1;
    return _S104;
}

taakit_Recalled_0 taakit_Recalled_x24init_0(const taakit_Resampled_0 thread* history_1, float keep_1, float2 motion_1, float speedSquared_1, float slipSquared_1, uint surface_2, uint parallax_1, bool still_1, bool receded_1)
{
    thread taakit_Recalled_0 _S105;
    (&_S105)->history_0 = *history_1;
    (&_S105)->keep_0 = keep_1;
    (&_S105)->motion_0 = motion_1;
    (&_S105)->speedSquared_0 = speedSquared_1;
    (&_S105)->slipSquared_0 = slipSquared_1;
    (&_S105)->surface_1 = surface_2;
    (&_S105)->parallax_0 = parallax_1;
    (&_S105)->still_0 = still_1;
    (&_S105)->receded_0 = receded_1;
    return _S105;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294965248U)));
}

float4 taakit_pointAt_0(float2 _S106, float _S107, KernelContext_0 thread* kernelContext_0)
{
    float _S108;
    if(_S107 == 0.0f)
    {
        _S108 = dot(kernelContext_0->constants_0->nearnessOfInfinity_0.xyw, float3(_S106, 1.0f));
    }
    else
    {
        _S108 = _S107;
    }
    return float4(_S106, _S108, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S109, float _S110, KernelContext_0 thread* kernelContext_1)
{
    float4 _S111 = taakit_pointAt_0(_S109, _S110, kernelContext_1);
    float change_0 = dot(kernelContext_1->constants_0->motionW_0, _S111);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_1->constants_0->motionX_0, _S111), dot(kernelContext_1->constants_0->motionY_0, _S111)) - _S109 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S112;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S112 = float2(1.0e+06f) ;
    }
    else
    {
        _S112 = motion_2;
    }
    return _S112;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 63U), int((depthKey_2 >> 6U) & 31U));
}

int2 taakit_clampToInput_0(int2 _S113, KernelContext_0 thread* kernelContext_2)
{
    return clamp(_S113, int2(int(0)) , kernelContext_2->constants_0->lastInput_0);
}

bool taakit_isFinite_0(float value_0)
{
    return ((as_type<uint>((value_0))) & 2139095040U) != 2139095040U;
}

float2 taakit_findMotion_0(uint _S114, texture2d<float, access::sample> _S115, float2 _S116, int2 _S117, uint _S118, KernelContext_0 thread* kernelContext_3)
{
    float nearness_0 = taakit_nearnessOf_0(_S118);
    float2 _S119 = taakit_cameraMotion_0(_S116, nearness_0, kernelContext_3);
    if(!taakit_has_0(_S114, 4U))
    {
        return taakit_tame_0(_S119);
    }
    int2 _S120 = taakit_clampToInput_0(_S117 + taakit_placeOf_0(_S118), kernelContext_3);
    int3 _S121 = int3(_S120 + kernelContext_3->constants_0->velocityOrigin_0, int(0));
    float2 stored_0 = ((_S115).read(vec<uint,2>(((_S121)).xy), uint(((_S121)).z)).xy);
    float2 _S122 = stored_0 * kernelContext_3->constants_0->velocityScale_0;
    float2 written_0 = _S122 + kernelContext_3->constants_0->velocityBias_0;
    if(!taakit_has_0(_S114, 8U))
    {
        return taakit_tame_0(written_0);
    }
    float _S123 = stored_0.x;
    bool sentinel_0;
    if(taakit_isFinite_0(_S123))
    {
        sentinel_0 = (abs(_S123 / kernelContext_3->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return taakit_tame_0(select(select(written_0, _S119, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_3->constants_0->velocityCoverage_0) == 1U)) ), _S119 + _S122, bool2(((kernelContext_3->constants_0->velocityCoverage_0) == 3U)) ));
}

struct taakit_Source_0
{
    float2 position_0;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_1;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_1, float4 y_2, float2 position_2)
{
    float2 cell_0 = clamp(position_2 * float2(x_1.x, y_2.x), float2(0.0f) , float2(x_1.y, y_2.y));
    float4 _S124 = float4(*(table_0+uint(floor(cell_0.x) + x_1.z))) ;
    float4 _S125 = float4(*(table_0+uint(floor(cell_0.y) + y_2.z))) ;
    float2 beyond_0 = position_2 - float2(_S124.x, _S125.x);
    thread taakit_Mapped_0 mapped_0;
    float _S126;
    if((beyond_0.x) < 0.0f)
    {
        _S126 = _S124.z;
    }
    else
    {
        _S126 = _S124.w;
    }
    float _S127;
    if((beyond_0.y) < 0.0f)
    {
        _S127 = _S125.z;
    }
    else
    {
        _S127 = _S125.w;
    }
    float2 _S128 = float2(_S126, _S127);
    (&mapped_0)->slope_0 = _S128;
    (&mapped_0)->position_1 = float2(_S124.y, _S125.y) + beyond_0 * _S128;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S129, packed_float4 device* _S130, const taakit_Footprint_0 thread* _S131, float2 _S132, KernelContext_0 thread* kernelContext_4)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_0 = _S131->screen_0 + _S132;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S129, 2U))
    {
        taakit_Mapped_0 _S133 = taakit_mapThrough_0(_S130, kernelContext_4->constants_0->toPreviousPhysicalX_0, kernelContext_4->constants_0->toPreviousPhysicalY_0, (&source_0)->position_0 * kernelContext_4->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S133.slope_0 * kernelContext_4->constants_0->screenToPreviousScreen_0 * _S131->size_0;
        (&source_0)->position_0 = _S133.position_1;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_0))) < (as_type<uint2>((kernelContext_4->constants_0->previousSize_0))));
    return source_0;
}

taakit_Resampled_0 taakit_resample_0(const taakit_Tuning_0 thread* _S134, texture2d<float, access::sample> _S135, texture2d<float, access::sample> _S136, sampler _S137, float2 _S138, KernelContext_0 thread* kernelContext_5)
{
    float2 _S139 = float2(0.5f) ;
    float2 _S140 = float2(0.0f) ;
    float2 inside_1 = clamp(_S138 - _S139, _S140, kernelContext_5->constants_0->lastHistory_0);
    float2 whole_0 = floor(inside_1);
    float2 f_0 = inside_1 - whole_0;
    float2 blur_2 = f_0 - f_0 * f_0;
    float2 skew_0 = blur_2 * (f_0 - _S139);
    float2 centre_3 = (inside_1 + float2(_S134->cubicInnerSkew_0)  * skew_0) * kernelContext_5->constants_0->historyTexel_0 + kernelContext_5->constants_0->historyCorner_0;
    float2 before_0 = max(whole_0 - float2(1.0f) , _S140) * kernelContext_5->constants_0->historyTexel_0 + kernelContext_5->constants_0->historyCorner_0;
    float2 after_0 = min(whole_0 + float2(2.0f) , kernelContext_5->constants_0->lastHistory_0) * kernelContext_5->constants_0->historyTexel_0 + kernelContext_5->constants_0->historyCorner_0;
    float2 lobe_0 = float2(_S134->cubicLobe_0)  * blur_2;
    float2 _S141 = float2(_S134->cubicOuterSkew_0)  * skew_0;
    float2 beforeLobe_0 = lobe_0 - _S141;
    float2 afterLobe_0 = lobe_0 + _S141;
    float4 inner_0 = ((_S135).sample((_S137), (centre_3), level((0.0f))));
    thread taakit_Resampled_0 sampled_0;
    (&sampled_0)->bilinear_0 = inner_0;
    (&sampled_0)->moments_1 = ((_S136).sample((_S137), (centre_3), level((0.0f))));
    (&sampled_0)->blur_0 = blur_2.x + blur_2.y;
    float _S142 = centre_3.y;
    float _S143 = centre_3.x;
    (&sampled_0)->cubic_0 = float4((1.0f + 2.0f * (lobe_0.x + lobe_0.y)))  * inner_0 - float4(beforeLobe_0.x)  * ((_S135).sample((_S137), (float2(before_0.x, _S142)), level((0.0f)))) - float4(afterLobe_0.x)  * ((_S135).sample((_S137), (float2(after_0.x, _S142)), level((0.0f)))) - float4(beforeLobe_0.y)  * ((_S135).sample((_S137), (float2(_S143, before_0.y)), level((0.0f)))) - float4(afterLobe_0.y)  * ((_S135).sample((_S137), (float2(_S143, after_0.y)), level((0.0f))));
    return sampled_0;
}

float taakit_sanitize_0(float value_1, float limit_0)
{
    uint bits_0 = (as_type<uint>((value_1)));
    uint _S144;
    if(bits_0 > 2139095040U)
    {
        _S144 = 0U;
    }
    else
    {
        _S144 = min(bits_0, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S144)));
}

uint taakit_Surfaces_load_0(texture2d<uint, access::sample> this_image_0, int2 texel_0)
{
    int3 _S145 = int3(texel_0, int(0));
    return ((this_image_0).read(vec<uint,2>(((_S145)).xy), uint(((_S145)).z)).x);
}

uint taakit_lowBitsOf_0(float value_2)
{
    return (as_type<uint>((value_2 + 1.2582912e+07f)));
}

uint taakit_packParallax_0(float2 parallax_2)
{
    return (((taakit_lowBitsOf_0(4.0f * parallax_2.x)) & 63U) << 6U) | ((taakit_lowBitsOf_0(4.0f * parallax_2.y)) & 63U);
}

float2 taakit_parallaxChange_0(uint surface_3, uint packed_0)
{
    uint stored_1;
    if((surface_3 & 16384U) != 0U)
    {
        stored_1 = 0U;
    }
    else
    {
        stored_1 = surface_3;
    }
    return float2(int2(int(((stored_1 >> 6U) - (packed_0 >> 6U)) << 26U), int((stored_1 - packed_0) << 26U))) / float2(2.68435456e+08f) ;
}

float taakit_storedLevel_0(uint surface_4)
{
    return float(surface_4 >> 21U);
}

float taakit_previousNearness_0(float2 _S146, float _S147, KernelContext_0 thread* kernelContext_6)
{
    float4 point_0 = float4(_S146, _S147, 1.0f);
    float _S148;
    if(_S147 == 0.0f)
    {
        _S148 = 0.0f;
    }
    else
    {
        _S148 = dot(kernelContext_6->constants_0->previousNearness_0, point_0) / max(1.0f + dot(kernelContext_6->constants_0->motionW_0, point_0), 9.99999971718068537e-10f);
    }
    return _S148;
}

float taakit_levelOf_0(float _S149, KernelContext_0 thread* kernelContext_7)
{
    return max(2047.0f + dot(kernelContext_7->constants_0->nearnessToLevel_0, float2(log2(_S149 + 1.00000000317107685e-30f), _S149 - 1.0f)), 0.0f);
}

bool taakit_hasReceded_0(float2 _S150, const taakit_Depths_0 thread* _S151, uint _S152, KernelContext_0 thread* kernelContext_8)
{
    float nearness_1 = taakit_nearnessOf_0(_S151->nearest_0);
    float slope_1 = nearness_1 - taakit_nearnessOf_0(_S151->farthest_0);
    float _S153 = taakit_storedLevel_0(_S152);
    float _S154 = taakit_previousNearness_0(_S150, nearness_1, kernelContext_8);
    float _S155 = taakit_levelOf_0(max(_S154 + slope_1, 0.0f), kernelContext_8);
    return _S153 > (_S155 + 2.0f);
}

bool taakit_isSteadfast_0(uint surface_5)
{
    return (surface_5 & 19456U) == 16384U;
}

taakit_Recalled_0 taakit_recall_0(uint _S156, const taakit_Tuning_0 thread* _S157, texture2d<float, access::sample> _S158, texture2d<float, access::sample> _S159, texture2d<float, access::sample> _S160, texture2d<float, access::sample> _S161, texture2d<uint, access::sample> _S162, packed_float4 device* _S163, sampler _S164, const taakit_Footprint_0 thread* _S165, const taakit_Depths_0 thread* _S166, int2 _S167, KernelContext_0 thread* kernelContext_9)
{
    float4 _S168 = float4(0.0f) ;
    float2 _S169 = float2(0.0f) ;
    thread taakit_Resampled_0 _S170 = taakit_Resampled_x24init_0(_S168, _S168, _S168, 0.0f);
    taakit_Recalled_0 _S171 = taakit_Recalled_x24init_0(&_S170, 0.0f, _S169, 0.0f, 0.0f, 0U, 0U, false, false);
    thread taakit_Recalled_0 recalled_0 = _S171;
    float2 _S172 = _S165->screen_0;
    float2 _S173 = taakit_findMotion_0(_S156, _S158, _S165->screen_0, _S167, _S166->nearest_0, kernelContext_9);
    (&recalled_0)->motion_0 = _S173;
    float2 _S174 = _S165-)msl" R"msl(>size_0;
    float2 speed_0 = _S173 / _S165->size_0;
    (&recalled_0)->speedSquared_0 = dot(speed_0, speed_0);
    taakit_Source_0 _S175 = taakit_locateInHistory_0(_S156, _S163, _S165, _S173, kernelContext_9);
    taakit_Resampled_0 _S176 = taakit_resample_0(_S157, _S160, _S161, _S164, _S175.position_0, kernelContext_9);
    (&recalled_0)->history_0 = _S176;
    bool _S177;
    if(_S175.inside_0)
    {
        _S177 = taakit_isFinite_0(dot((&(&recalled_0)->history_0)->cubic_0, float4(1.0f) ));
    }
    else
    {
        _S177 = false;
    }
    float _S178;
    if(_S177)
    {
        _S178 = _S175.density_0;
    }
    else
    {
        _S178 = 0.0f;
    }
    (&recalled_0)->keep_0 = _S178;
    if(taakit_has_0(_S156, 16U))
    {
        int2 _S179 = taakit_clampToInput_0(_S165->centre_2, kernelContext_9);
        int3 _S180 = int3(_S179 + kernelContext_9->constants_0->reactiveOrigin_0, int(0));
        float reactive_2 = taakit_sanitize_0(((_S159).read(vec<uint,2>(((_S180)).xy), uint(((_S180)).z)).x), 1.0f);
        (&recalled_0)->keep_0 = (&recalled_0)->keep_0 * (1.0f - reactive_2 * reactive_2);
    }
    float2 _S181 = taakit_findMotion_0(_S156, _S158, _S172, _S167, _S166->farthest_0, kernelContext_9);
    float2 slip_0 = (_S181 - (&recalled_0)->motion_0) / _S174;
    (&recalled_0)->slipSquared_0 = dot(slip_0, slip_0);
    float2 _S182;
    if(_S175.inside_0)
    {
        _S182 = _S175.position_0;
    }
    else
    {
        _S182 = _S169;
    }
    uint _S183 = taakit_Surfaces_load_0(_S162, int2(_S182) + kernelContext_9->constants_0->historyOrigin_0);
    (&recalled_0)->surface_1 = _S183;
    float2 _S184 = taakit_cameraMotion_0(_S172, 0.0f, kernelContext_9);
    uint _S185 = taakit_packParallax_0(((&recalled_0)->motion_0 - _S184) / _S174);
    (&recalled_0)->parallax_0 = _S185;
    float2 change_1 = taakit_parallaxChange_0(_S183, _S185);
    bool parted_0 = (dot(change_1, change_1)) > 0.15000000596046448f;
    if(((&recalled_0)->speedSquared_0 + (&(&recalled_0)->history_0)->blur_0 * (&(&recalled_0)->history_0)->blur_0) < 0.00009999999747379f)
    {
        _S177 = ((&recalled_0)->parallax_0) == 0U;
    }
    else
    {
        _S177 = false;
    }
    (&recalled_0)->still_0 = _S177;
    if(parted_0)
    {
        _S177 = true;
    }
    else
    {
        _S177 = (&recalled_0)->still_0;
    }
    if(_S177)
    {
        bool _S186 = taakit_hasReceded_0(_S172, _S166, (&recalled_0)->surface_1, kernelContext_9);
        (&recalled_0)->receded_0 = _S186;
    }
    if((&recalled_0)->receded_0)
    {
        if(parted_0)
        {
            _S177 = true;
        }
        else
        {
            _S177 = taakit_isSteadfast_0((&recalled_0)->surface_1);
        }
    }
    else
    {
        _S177 = false;
    }
    if(_S177)
    {
        (&recalled_0)->keep_0 = 0.0f;
    }
    return recalled_0;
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
    thread taakit_Moments_0 _S187;
    (&_S187)->evidence_0 = evidence_1;
    (&_S187)->spread_0 = spread_1;
    (&_S187)->tone_0 = tone_1;
    (&_S187)->flicker_0 = flicker_1;
    (&_S187)->age_0 = age_1;
    return _S187;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_2, bool withFlicker_0)
{
    float4 squares_0 = stored_2 * stored_2;
    float _S188 = squares_0.x * 128.0f;
    float _S189 = 2.0f * squares_0.y;
    float _S190 = squares_0.z;
    float _S191;
    if(withFlicker_0)
    {
        _S191 = squares_0.w;
    }
    else
    {
        _S191 = 0.0f;
    }
    return taakit_Moments_x24init_0(_S188, _S189, _S190, _S191, stored_2.w * 255.0f);
}

float taakit_storedAge_0(uint surface_6)
{
    return float((surface_6 >> 15U) & 63U);
}

uint taakit_largestBits_0(float3 c_1)
{
    return max((as_type<uint>((c_1.x))), max((as_type<uint>((c_1.y))), (as_type<uint>((c_1.z)))));
}

float3 taakit_expandAny_0(float3 c_2)
{
    float3 low_4 = min(c_2, float3(0.8888888955116272f) );
    float3 _S192 = float3(1.0f) ;
    return (low_4 + exp((c_2 - low_4) * float3(9.0f) ) - _S192) / (_S192 - low_4);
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
    float4 _S193 = float4(c_4, 1.0f);
    float peak_0 = (as_type<float>((taakit_largestBits_0(c_3))));
    bool _S194;
    if(peak_0 > 0.8888888955116272f)
    {
        _S194 = true;
    }
    else
    {
        _S194 = (compressed_0.w) != 0.0f;
    }
    float4 color_3;
    if(_S194 | (white_1 > 4094.0f))
    {
        float alpha_0 = saturate(1.0f - compressed_0.w);
        float _S195 = max(alpha_0, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_0)
        {
            float3 _S196 = float3(_S195) ;
            c_4 = _S196 * taakit_expandAny_0(c_3 / _S196);
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S197 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S198;
        if(alpha_0 < 0.001953125f)
        {
            _S198 = 0.0f;
        }
        else
        {
            _S198 = alpha_0;
        }
        color_3 = float4(_S197, _S198);
    }
    else
    {
        color_3 = _S193;
    }
    return color_3;
}

float taakit_largest_0(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float3 taakit_compressAny_0(float3 c_6)
{
    float3 low_5 = min(c_6, float3(8.0f) );
    float3 _S199 = float3(1.0f) ;
    float3 _S200 = _S199 + low_5;
    return low_5 / _S200 + max(log((_S199 + c_6) / _S200), float3(0.0f) ) / float3(9.0f) ;
}

float4 taakit_compress_0(float4 color_4, float white_2, bool toneMapped_1)
{
    float3 _S201 = color_4.xyz;
    float3 _S202;
    if(toneMapped_1)
    {
        _S202 = float3(white_2) ;
    }
    else
    {
        _S202 = float3(white_2)  + _S201;
    }
    float4 _S203 = float4(_S201 / _S202, 0.0f);
    bool _S204;
    if((taakit_largestBits_0(_S201)) > (as_type<uint>((8.0f * white_2))))
    {
        _S204 = true;
    }
    else
    {
        _S204 = (as_type<uint>((color_4.w))) != (as_type<uint>((1.0f)));
    }
    float4 compressed_1;
    if(_S204)
    {
        float limit_1;
        if(toneMapped_1)
        {
            limit_1 = min(65504.0f * white_2, 65504.0f);
        }
        else
        {
            limit_1 = 65504.0f;
        }
        float3 c_7 = float3(taakit_sanitize_0(color_4.x, limit_1), taakit_sanitize_0(color_4.y, limit_1), taakit_sanitize_0(color_4.z, limit_1)) / float3(white_2) ;
        float _S205 = color_4.w;
        float alpha_1;
        if(((as_type<uint>((_S205))) & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitize_0(_S205, 1.0f);
        }
        float _S206 = max(alpha_1, clamp(taakit_largest_0(c_7) / 64.0f, 9.99999971718068537e-10f, 1.0f));
        if(toneMapped_1)
        {
            _S202 = c_7;
        }
        else
        {
            float3 _S207 = float3(_S206) ;
            _S202 = _S207 * taakit_compressAny_0(c_7 / _S207);
        }
        compressed_1 = float4(_S202, 1.0f - alpha_1);
    }
    else
    {
        compressed_1 = _S203;
    }
    return compressed_1;
}

void taakit_changeExposure_0(taakit_Resampled_0 thread* history_2, taakit_Moments_0 thread* moments_3, float factor_0, bool toneMapped_2)
{
    float4 old_0 = float4(max(history_2->cubic_0.xyz, float3(0.0f) ), saturate(history_2->cubic_0.w));
    float4 _S208 = taakit_compress_0(taakit_expand_0(old_0, 1.0f, toneMapped_2), 1.0f / factor_0, toneMapped_2);
    history_2->cubic_0 = _S208;
    history_2->bilinear_0 = _S208;
    float _S209 = old_0.w;
    float _S210 = max(2.0f * (moments_3->tone_0 - 0.75f * _S209), 0.0f);
    float bend_0;
    if(toneMapped_2)
    {
        bend_0 = 1.0f;
    }
    else
    {
        bend_0 = 1.0f / (1.0f + min(_S210, 0.8888888955116272f) * (factor_0 - 1.0f));
    }
    float _S211 = factor_0 * bend_0;
    moments_3->tone_0 = moments_3->tone_0 + 0.5f * _S210 * (_S211 - 1.0f);
    float slope_2 = mix(_S211 * bend_0, 1.0f, _S209);
    moments_3->spread_0 = moments_3->spread_0 * slope_2;
    moments_3->flicker_0 = moments_3->flicker_0 * slope_2;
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
    thread taakit_Situation_0 _S212;
    (&_S212)->moving_0 = moving_1;
    (&_S212)->animated_0 = animated_1;
    (&_S212)->crease_2 = crease_3;
    return _S212;
}

uint taakit_countDown_0(uint surface_7, uint unit_0)
{
    return max(surface_7 & (3U * unit_0), unit_0) - unit_0;
}

uint taakit_watchStill_0(uint _S213, float _S214, float _S215, bool _S216, KernelContext_0 thread* kernelContext_10)
{
    bool watched_0 = (_S213 & 16384U) != 0U;
    uint before_1;
    if(watched_0)
    {
        before_1 = _S213 & 32767U;
    }
    else
    {
        before_1 = 0U;
    }
    float root_0 = float(before_1 & 1023U) / 1023.0f;
    bool changed_0 = (abs(_S214 - root_0 * root_0)) > (_S215 + 2.0f * (root_0 + 0.00999999977648258f) / 1023.0f);
    uint _S217 = 16384U | ((taakit_lowBitsOf_0(sqrt(_S214) * 1023.0f)) & 1023U);
    bool _S218;
    if(watched_0)
    {
        _S218 = changed_0;
    }
    else
    {
        _S218 = false;
    }
    uint _S219 = kernelContext_10->constants_0->cycleCheck_0;
    uint _S220;
    if(_S218 & ((kernelContext_10->constants_0->cycleCheck_0) == 1U))
    {
        _S220 = 8192U;
    }
    else
    {
        _S220 = taakit_countDown_0(before_1, 4096U);
    }
    uint _S221 = _S217 | _S220;
    if(watched_0)
    {
        _S220 = taakit_countDown_0(before_1, 1024U);
    }
    else
    {
        _S220 = 1024U;
    }
    uint watch_0 = select(_S221 | _S220, before_1, _S219 == 0U);
    if(_S216)
    {
        _S218 = watch_0 != 0U;
    }
    else
    {
        _S218 = false;
    }
    if(_S218)
    {
        before_1 = (watch_0 & 4294964223U) | 2048U;
    }
    else
    {
        before_1 = watch_0;
    }
    return before_1;
}

bool taakit_isAnimated_0(uint surface_8)
{
    return (surface_8 & 12288U) != 0U;
}

float taakit_holdSpread_0(const taakit_Tuning_0 thread* _S222, taakit_Moments_0 thread* _S223, const taakit_Situation_0 thread* _S224, float _S225, float _S226, KernelContext_0 thread* kernelContext_11)
{
    bool missed_0 = _S225 < (_S222->seenShare_0 * _S226);
    bool _S227;
    if(missed_0)
    {
        _S227 = true;
    }
    else
    {
        _S227 = (_S223->age_0) > 0.5f;
    }
    float blinking_0;
    if(_S227)
    {
        blinking_0 = 1.0f;
    }
    else
    {
        blinking_0 = 0.0f;
    }
    float _S228;
    if(missed_0)
    {
        _S228 = _S223->age_0 + 1.0f;
    }
    else
    {
        _S228 = 0.0f;
    }
    _S223->age_0 = _S228;
    if(_S228 > (kernelContext_11->constants_0->hold_0 * (1.0f + _S222->driftHold_0 * _S224->moving_0)))
    {
        _S228 = _S225;
    }
    else
    {
        _S228 = max(_S225, _S226);
    }
    _S223->spread_0 = _S228;
    _S223->flicker_0 = min(max(_S223->flicker_0, _S222->creaseFlicker_0 * _S224->crease_2 * _S225), _S228);
    return blinking_0;
}

float taakit_surpriseAt_0(const taakit_Tuning_0 thread* tuning_5, const taakit_Moments_0 thread* moments_4, const taakit_Situation_0 thread* situation_0, float step_0, float remembered_0, float blinking_1, float upscale_1)
{
    float ratio_1 = step_0 / ((tuning_5->noiseFloor_0 + tuning_5->noiseOfTone_0 * sqrt(moments_4->tone_0) + (tuning_5->noiseOfSpread_0 + situation_0->moving_0 * (tuning_5->noiseOfMotion_0 + tuning_5->noiseOfBlinking_0 * blinking_1)) * moments_4->spread_0 + tuning_5->noiseOfMemory_0 * remembered_0 + tuning_5->noiseOfFlicker_0 * moments_4->flicker_0) * (1.0f + tuning_5->noiseOfUpscale_0 * upscale_1));
    return max(ratio_1 * ratio_1 - tuning_5->changeMargin_0, 0.0f);
}

float taakit_freshEvidence_0(const taakit_Tuning_0 thread* tuning_6, float2 offset_3, float upscale_2)
{
    return exp2(tuning_6->upscaleFocus_0 * upscale_2 * (0.1666666716337204f - dot(offset_3, offset_3)));
}

float taakit_motionError_0(const taakit_Tuning_0 thread* _S229, const taakit_Recalled_0 thread* _S230, float _S231, float _S232, KernelContext_0 thread* kernelContext_12)
{
    return kernelContext_12->constants_0->motionCost_0 * ((_S229->blurError_0 + _S229->deepBlurError_0 * (&_S230->history_0)->blur_0) * (&_S230->history_0)->blur_0 / (1.0f + _S229->aliasingPatience_0 * _S231 * _S231 + _S229->upscalePatience_0 * _S232) + min(_S229->speedError_0 * _S230->speedSquared_0, _S229->mostSpeedError_0) + _S229->slipError_0 * _S230->slipSquared_0);
}

float4 taakit_reconstruct_0(const taakit_Tuning_0 thread* tuning_7, const taakit_Colors_0 thread* colors_0, float evidence_2, float blur_3, float aliasing_0)
{
    if(!tuning_7->corners_0)
    {
        return colors_0->interpolated_0;
    }
    float young_0 = tuning_7->youth_0 / (tuning_7->youth_0 + evidence_2 * evidence_2);
    return clamp(mix(mix(colors_0->boxed_0, colors_0->interpolated_0, float4(young_0) ), colors_0->mean_0, float4((tuning_7->softness_0 + tuning_7->softnessOfYouth_0 * young_0 + tuning_7->softnessOfAliasing_0 * aliasing_0 + tuning_7->softnessOfBlur_0 * blur_3)) ), colors_0->low_0, colors_0->high_0);
}

float taakit_learnFlicker_0(const taakit_Tuning_0 thread* tuning_8, const taakit_Moments_0 thread* moments_5, const taakit_Situation_0 thread* situation_1, float step_1, float remembered_1)
{
    float _S233 = max(situation_1->animated_0, tuning_8->motionDoubt_0 * situation_1->moving_0);
    float seen_0 = min(abs(step_1), tuning_8->flickerLimit_0 * remembered_1) * (1.0f - _S233);
    float rise_0 = mix(tuning_8->flickerRise_0, tuning_8->flickerRiseInMotion_0, situation_1->moving_0);
    float _S234 = moments_5->flicker_0;
    float _S235;
    if(seen_0 > (moments_5->flicker_0))
    {
        _S235 = rise_0;
    }
    else
    {
        _S235 = mix(tuning_8->flickerFall_0, 1.0f, _S233);
    }
    return mix(_S234, seen_0, _S235);
}

float4 taakit_roundToHalf_0(float4 value_3, uint ditherBits_1)
{
    return (as_type<float4>((((as_type<uint4>((value_3))) + uint4(ditherBits_1) ) & (uint4(4294959104U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_6, bool withFlicker_1, float dither_1)
{
    float3 _S236 = sqrt(float3(moments_6->evidence_0 / 128.0f, 0.5f * moments_6->spread_0, moments_6->tone_0)) + float3(dither_1) ;
    float _S237;
    if(withFlicker_1)
    {
        _S237 = sqrt(moments_6->flicker_0) + dither_1;
    }
    else
    {
        _S237 = moments_6->age_0 / 255.0f;
    }
    return float4(_S236, _S237);
}

uint taakit_packSurface_0(float level_0, float age_2, uint rest_0)
{
    return (((taakit_lowBitsOf_0(level_0)) << 21U) | (((taakit_lowBitsOf_0(min(age_2, 63.0f))) & 63U) << 15U)) | rest_0;
}

float taakit_compositorDepth_0(float4 _S238, float _S239, float _S240, KernelContext_0 thread* kernelContext_13)
{
    bool visible_0 = (max(taakit_largest_0(_S238.xyz), _S238.w)) > 0.000244140625f;
    bool _S241;
    if(_S239 == 0.0f)
    {
        _S241 = visible_0;
    }
    else
    {
        _S241 = false;
    }
    float nearness_2;
    if(_S241)
    {
        nearness_2 = max(_S240, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_2 = _S239;
    }
    return (nearness_2 - kernelContext_13->constants_0->depthToNearness_0.y) * kernelContext_13->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Recalled_0 thread* _S242, float _S243, float _S244, float _S245, KernelContext_0 thread* kernel)msl" R"msl(Context_14)
{
    return float4(select(select(clamp(float3(_S242->motion_0, length(_S242->motion_0)) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) ), float3(1.0f - _S242->keep_0, 1.0f - _S244, _S245), bool3(((kernelContext_14->constants_0->debugView_0) == 2U)) ), float3(_S243) , bool3(((kernelContext_14->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_resolve_0(uint _S246, const taakit_Tuning_0 thread* _S247, texture2d<float, access::sample> _S248, texture2d<float, access::sample> _S249, texture2d<float, access::sample> _S250, texture2d<float, access::sample> _S251, texture2d<uint, access::sample> _S252, packed_float4 device* _S253, sampler _S254, const taakit_Footprint_0 thread* _S255, const taakit_FetchedWindow_0 thread* _S256, int2 _S257, KernelContext_0 thread* kernelContext_15)
{
    bool toneMapped_3 = taakit_has_0(_S246, 32U);
    float upscale_3;
    if(taakit_has_0(_S246, 1U))
    {
        upscale_3 = kernelContext_15->constants_0->upscale_0;
    }
    else
    {
        upscale_3 = 0.0f;
    }
    taakit_Depths_0 _S258 = taakit_readDepths_0(_S247, _S256);
    thread taakit_Depths_0 _S259 = _S258;
    taakit_Recalled_0 _S260 = taakit_recall_0(_S246, _S247, _S248, _S249, _S250, _S251, _S252, _S253, _S254, _S255, &_S259, _S257, kernelContext_15);
    thread taakit_Resampled_0 history_3 = _S260.history_0;
    thread taakit_Moments_0 moments_7 = taakit_unpackMoments_0((&history_3)->moments_1, true);
    (&moments_7)->age_0 = taakit_storedAge_0(_S260.surface_1);
    bool _S261 = (_S260.keep_0) > 0.0f;
    float _S262 = kernelContext_15->constants_0->historyExposure_0;
    if(_S261 & ((kernelContext_15->constants_0->historyExposure_0) != 1.0f))
    {
        taakit_changeExposure_0(&history_3, &moments_7, _S262, toneMapped_3);
    }
    float2 _S263 = _S255->offset_2;
    taakit_Colors_0 _S264 = taakit_readColors_0(_S247, _S256, _S255->offset_2);
    float tone_2 = taakit_toneOf_0(_S264.mean_0);
    if((_S260.keep_0) == 0.0f)
    {
        history_3 = taakit_Resampled_x24init_0(_S264.mean_0, _S264.low_0, float4(0.0f) , 0.0f);
        moments_7 = taakit_Moments_x24init_0(0.0f, 0.0f, tone_2, 0.0f, 0.0f);
    }
    float nearness_3 = taakit_nearnessOf_0(_S258.nearest_0);
    thread taakit_Situation_0 situation_2 = taakit_Situation_x24init_0(saturate(_S247->movingScale_0 * _S260.speedSquared_0), 0.0f, 0.0f);
    bool _S265;
    if(_S260.still_0)
    {
        _S265 = _S261;
    }
    else
    {
        _S265 = false;
    }
    uint watch_1;
    if(_S265)
    {
        uint _S266 = taakit_watchStill_0(_S260.surface_1, tone_2, _S247->repeatTolerance_0 * (&moments_7)->flicker_0, _S260.receded_0, kernelContext_15);
        watch_1 = _S266;
    }
    else
    {
        watch_1 = _S260.parallax_0;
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
    (&situation_2)->crease_2 = saturate(_S247->creaseScale_0 * abs(_S258.crease_0) / (nearness_3 + 9.99999968265522539e-21f) - 0.10000000149011612f);
    float remembered_2 = (&moments_7)->spread_0 * _S260.keep_0 * (_S247->spreadDecay_0 - _S247->spreadDecayOfBlur_0 * (&history_3)->blur_0);
    thread taakit_Situation_0 _S267 = situation_2;
    float _S268 = taakit_holdSpread_0(_S247, &moments_7, &_S267, _S264.deviation_0, remembered_2, kernelContext_15);
    float step_2 = tone_2 - (&moments_7)->tone_0;
    thread taakit_Moments_0 _S269 = moments_7;
    thread taakit_Situation_0 _S270 = situation_2;
    float _S271 = taakit_surpriseAt_0(_S247, &_S269, &_S270, step_2, remembered_2, _S268, upscale_3);
    float changed_1 = _S271 / (_S271 + _S247->halfChange_0);
    if(((&history_3)->cubic_0.w) == 0.0f)
    {
        (&history_3)->cubic_0.xyz = (&history_3)->cubic_0.xyz * float3((1.0f + _S247->relight_0 * changed_1 * clamp(step_2 / ((&moments_7)->tone_0 + 0.00100000004749745f), -1.0f, 1.0f))) ;
    }
    float4 stray_0 = (&history_3)->cubic_0 - _S264.mean_0;
    float unclipped_0 = saturate((kernelContext_15->constants_0->clipWidth_0 * (_S247->clipRadius_0 - _S247->clipOfAnimation_0 * (&situation_2)->animated_0) * (&moments_7)->spread_0 + 0.00019999999494758f) * rsqrt(taakit_energy_0(stray_0, _S247->chromaWeight_0) + 9.99999968265522539e-21f));
    float _S272 = max((&moments_7)->flicker_0 / ((&moments_7)->spread_0 + 0.00009999999747379f), _S247->aliasingOfBlinking_0 * _S268 * (&situation_2)->moving_0);
    float _S273 = taakit_freshEvidence_0(_S247, _S263, upscale_3);
    thread taakit_Recalled_0 _S274 = _S260;
    float _S275 = taakit_motionError_0(_S247, &_S274, _S272, upscale_3, kernelContext_15);
    float error_1 = _S275 + _S247->changeError_0 * _S271 * _S271 + _S247->clipError_0 * (1.0f - unclipped_0);
    if(taakit_has_0(_S246, 18U))
    {
        error_0 = error_1 + (1.0f - _S260.keep_0) / _S273;
    }
    else
    {
        error_0 = error_1;
    }
    float _S276 = min((&moments_7)->evidence_0, kernelContext_15->constants_0->historyLength_0 - 1.0f);
    float evidence_3 = _S276 * _S260.keep_0 / (1.0f + _S276 * error_0);
    float _S277 = evidence_3 + _S273;
    float weight_1 = evidence_3 / _S277;
    thread taakit_Colors_0 _S278 = _S264;
    float4 _S279 = taakit_reconstruct_0(_S247, &_S278, evidence_3, (&history_3)->blur_0, _S272);
    float4 color_5 = clamp(mix(_S279, _S264.mean_0 + float4(unclipped_0)  * stray_0, float4(weight_1) ), min(_S264.low_0, (&history_3)->bilinear_0), max(_S264.high_0, (&history_3)->bilinear_0));
    (&moments_7)->evidence_0 = _S277;
    (&moments_7)->tone_0 = (&moments_7)->tone_0 + step_2 * max(1.0f - weight_1, _S247->toneCatchUp_0 * changed_1);
    thread taakit_Moments_0 _S280 = moments_7;
    thread taakit_Situation_0 _S281 = situation_2;
    float _S282 = taakit_learnFlicker_0(_S247, &_S280, &_S281, step_2, remembered_2);
    (&moments_7)->flicker_0 = _S282;
    float _S283 = _S247->ageOfMotion_0;
    float _S284 = (&moments_7)->age_0 + _S283 * _S260.slipSquared_0;
    (&moments_7)->age_0 = _S284;
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_1 = taakit_roundToHalf_0(color_5, kernelContext_15->constants_0->ditherBits_0);
    float _S285 = kernelContext_15->constants_0->dither_0;
    thread taakit_Moments_0 _S286 = moments_7;
    float4 _S287 = taakit_packMoments_0(&_S286, true, _S285);
    (&resolved_0)->moments_0 = _S287;
    float _S288 = taakit_levelOf_0(nearness_3, kernelContext_15);
    (&resolved_0)->surface_0 = taakit_packSurface_0(_S288, _S284, watch_1);
    float4 _S289 = taakit_expand_0(color_5, kernelContext_15->constants_0->white_0, toneMapped_3);
    (&resolved_0)->output_0 = _S289;
    float _S290 = taakit_compositorDepth_0(_S289, taakit_nearnessOf_0(_S258.centre_0), nearness_3, kernelContext_15);
    (&resolved_0)->depth_0 = _S290;
    if(taakit_has_0(_S246, 64U))
    {
        thread taakit_Recalled_0 _S291 = _S260;
        float4 _S292 = taakit_debugColor_0(&_S291, weight_1, unclipped_0, changed_1, kernelContext_15);
        (&resolved_0)->output_0 = _S292;
    }
    return resolved_0;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
taakit_Resolved_0 resolveWindow_0(const taakit_Footprint_0 thread* footprint_0, const taakit_FetchedWindow_0 thread* window_3, int2 corner_0, KernelContext_0 thread* kernelContext_16)
{
    thread texture2d<uint, access::sample> _S293;
    taakit_Surfaces_x24init_0(kernelContext_16->historySurface_0, &_S293);
    thread texture2d<float, access::sample> _S294;
    thread texture2d<float, access::sample> _S295;
    thread texture2d<float, access::sample> _S296;
    thread texture2d<float, access::sample> _S297;
    thread texture2d<uint, access::sample> _S298;
    thread packed_float4 device* _S299;
    thread sampler _S300;
    taakit_Resources_x24init_0(kernelContext_16->velocity_0, kernelContext_16->reactive_0, kernelContext_16->historyColor_0, kernelContext_16->historyMoments_0, _S293, kernelContext_16->previousRateMap_0, kernelContext_16->linearSampler_0, &_S294, &_S295, &_S296, &_S297, &_S298, &_S299, &_S300);
    thread taakit_Tuning_0 _S301 = taakit_tuningFor_0(true);
    taakit_Resolved_0 _S302 = taakit_resolve_0(features_1, &_S301, _S294, _S295, _S296, _S297, _S298, _S299, _S300, footprint_0, window_3, corner_0, kernelContext_16);
    return _S302;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_1, int2 centre_4, float2 offset_4)
{
    thread taakit_Footprint_0 _S303;
    (&_S303)->screen_0 = screen_1;
    (&_S303)->size_0 = size_1;
    (&_S303)->centre_2 = centre_4;
    (&_S303)->offset_2 = offset_4;
    return _S303;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_2, float4 y_3, float2 position_3)
{
    float2 cell_1 = clamp(position_3 * float2(x_2.x, y_3.x), float2(0.0f) , float2(x_2.y, y_3.y));
    float4 _S304 = float4(*(table_1+uint(floor(cell_1.x) + x_2.z))) ;
    float4 _S305 = float4(*(table_1+uint(floor(cell_1.y) + y_3.z))) ;
    float2 beyond_1 = position_3 - float2(_S304.x, _S305.x);
    thread taakit_Mapped_0 mapped_1;
    float _S306;
    if((beyond_1.x) < 0.0f)
    {
        _S306 = _S304.z;
    }
    else
    {
        _S306 = _S304.w;
    }
    float _S307;
    if((beyond_1.y) < 0.0f)
    {
        _S307 = _S305.z;
    }
    else
    {
        _S307 = _S305.w;
    }
    float2 _S308 = float2(_S306, _S307);
    (&mapped_1)->slope_0 = _S308;
    (&mapped_1)->position_1 = float2(_S304.y, _S305.y) + beyond_1 * _S308;
    return mapped_1;
}

taakit_FetchedWindow_0 taakit_FetchedWindow_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_1)
{
    thread taakit_FetchedWindow_0 _S309;
    (&_S309)->texels_0 = *texels_1;
    return _S309;
}

taakit_Footprint_0 taakit_locate_0(uint _S310, packed_float4 device* _S311, int2 _S312, KernelContext_0 thread* kernelContext_17)
{
    float2 _S313 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S312) + _S313, float2(1.0f) , _S312 + kernelContext_17->constants_0->jitterWhole_0, kernelContext_17->constants_0->jitterRest_0);
    if(!taakit_has_0(_S310, 3U))
    {
        return footprint_1;
    }
    float2 _S314 = kernelContext_17->constants_0->jitter_0;
    float2 _S315 = (&footprint_1)->screen_0 * kernelContext_17->constants_0->inputPerOutput_0 + kernelContext_17->constants_0->jitter_0;
    float2 position_4;
    if(taakit_has_0(_S310, 2U))
    {
        taakit_Mapped_0 _S316 = taakit_mapThrough_1(_S311, kernelContext_17->constants_0->toScreenX_0, kernelContext_17->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S316.position_1;
        (&footprint_1)->size_0 = _S316.slope_0;
        position_4 = taakit_mapThrough_1(_S311, kernelContext_17->constants_0->toPhysicalX_0, kernelContext_17->constants_0->toPhysicalY_0, _S316.position_1 + _S314).position_1;
    }
    else
    {
        position_4 = _S315;
    }
    float2 whole_1 = floor(position_4 + float2(0.00390625f) );
    (&footprint_1)->centre_2 = int2(whole_1);
    (&footprint_1)->offset_2 = position_4 - whole_1 - _S313;
    return footprint_1;
}

uint taakit_toNearnessBits_0(float _S317, KernelContext_0 thread* kernelContext_18)
{
    uint bits_1 = (as_type<uint>((_S317 * kernelContext_18->constants_0->depthToNearness_0.x + kernelContext_18->constants_0->depthToNearness_0.y)));
    uint _S318;
    if(bits_1 > (as_type<uint>((1.0f))))
    {
        _S318 = 0U;
    }
    else
    {
        _S318 = bits_1;
    }
    return _S318;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S319, const taakit_Tuning_0 thread* _S320, int2 _S321, float4 _S322, float _S323, KernelContext_0 thread* kernelContext_19)
{
    thread taakit_Texel_0 made_0;
    float4 _S324 = taakit_compress_0(_S322, kernelContext_19->constants_0->white_0, taakit_has_0(_S319, 32U));
    (&made_0)->color_0 = _S324;
    uint _S325 = taakit_toNearnessBits_0(_S323, kernelContext_19);
    (&made_0)->depthKey_0 = (_S325 & 4294965248U) | uint(_S321.x + int(64) * _S321.y);
    (&made_0)->energy_0 = taakit_energy_0(_S324, _S320->chromaWeight_0);
    return made_0;
}

taakit_FetchedWindow_0 taakit_fetchWindow_0(uint _S326, const taakit_Tuning_0 thread* _S327, texture2d<float, access::sample> _S328, texture2d<float, access::sample> _S329, sampler _S330, int2 _S331, KernelContext_0 thread* kernelContext_20)
{
    float3 row_0;
    float _S332;
    int2 _S333 = taakit_clampToInput_0(_S331, kernelContext_20);
    float2 _S334 = float2(_S333 + kernelContext_20->constants_0->depthOrigin_0);
    float2 low_6 = _S334 * kernelContext_20->constants_0->depthTexel_0;
    float2 high_3 = (_S334 + float2(1.0f) ) * kernelContext_20->constants_0->depthTexel_0;
    float4 _S335 = ((_S329).gather((_S330), (low_6), int2(0), metal::component((int(0)))));
    float4 _S336 = ((_S329).gather((_S330), (float2(high_3.x, low_6.y)), int2(0), metal::component((int(0)))));
    float4 _S337 = ((_S329).gather((_S330), (float2(low_6.x, high_3.y)), int2(0), metal::component((int(0)))));
    float4 _S338 = ((_S329).gather((_S330), (high_3), int2(0), metal::component((int(0)))));
    float3 _S339 = float3(_S335.w, _S335.z, _S336.z);
    float _S340 = _S335.x;
    float _S341 = _S335.y;
    float _S342 = _S338.z;
    float3 _S343 = float3(_S340, _S341, _S342);
    float3 _S344 = float3(_S337.x, _S338.x, _S338.y);
    taakit_Texel_0 _S345 = { float4(0.0f) , 0U, 0.0f };
    thread array<taakit_Texel_0, int(9)> _S346;
    _S346[int(0)] = _S345;
    _S346[int(1)] = _S345;
    _S346[int(2)] = _S345;
    _S346[int(3)] = _S345;
    _S346[int(4)] = _S345;
    _S346[int(5)] = _S345;
    _S346[int(6)] = _S345;
    _S346[int(7)] = _S345;
    _S346[int(8)] = _S345;
    taakit_FetchedWindow_0 _S347 = taakit_FetchedWindow_x24init_0(&_S346);
    thread taakit_FetchedWindow_0 window_4 = _S347;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S348 = taakit_isNeighbour_0(_S327, int(0));
                if(!_S348)
                {
                    break;
                }
                int2 place_0 = int2(int(0), int(0));
                int2 _S349 = taakit_clampToInput_0(_S331 - int2(int(1)) , kernelContext_20);
                if((_S349.y) == (_S333.y))
                {
                    row_0 = _S343;
                }
                else
                {
                    row_0 = _S339;
                }
                int3 _S350 = int3(_S349 + kernelContext_20->constants_0->colorOrigin_0, int(0));
                float4 _S351 = ((_S328).read(vec<uint,2>(((_S350)).xy), uint(((_S350)).z)));
                if((_S349.x) == (_S333.x))
                {
                    _S332 = row_0[int(1)];
                }
                else
                {
                    _S332 = row_0[int(0)];
                }
                taakit_Texel_0 _S352 = taakit_makeTexel_0(_S326, _S327, place_0, _S351, _S332, kernelContext_20);
                (&window_4)->texels_0[int(0)] = _S352;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S353 = taakit_isNeighbour_0(_S327, int(1));
                if(!_S353)
                {
                    break;
                }
                int2 place_1 = int2(int(1), int(0));
                int2 _S354 = taakit_clampToInput_0(_S331 - int2(int(1))  + place_1, kernelContext_20);
                if((_S354.y) == (_S333.y))
                {
                    row_0 = _S343;
                }
                else
                {
                    row_0 = _S339;
                }
                int3 _S355 = int3(_S354 + kernelContext_20->constants_0->colorOrigin_0, int(0));
                float4 _S356 = ((_S328).read(vec<uint,2>(((_S355)).xy), uint(((_S355)).z)));
                if((_S354.x) == (_S333.x))
                {
                 )msl" R"msl(   _S332 = row_0[int(1)];
                }
                else
                {
                    _S332 = row_0[int(1)];
                }
                taakit_Texel_0 _S357 = taakit_makeTexel_0(_S326, _S327, place_1, _S356, _S332, kernelContext_20);
                (&window_4)->texels_0[int(1)] = _S357;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S358 = taakit_isNeighbour_0(_S327, int(2));
                if(!_S358)
                {
                    break;
                }
                int2 place_2 = int2(int(2), int(0));
                int2 _S359 = taakit_clampToInput_0(_S331 - int2(int(1))  + place_2, kernelContext_20);
                if((_S359.y) == (_S333.y))
                {
                    row_0 = _S343;
                }
                else
                {
                    row_0 = _S339;
                }
                int3 _S360 = int3(_S359 + kernelContext_20->constants_0->colorOrigin_0, int(0));
                float4 _S361 = ((_S328).read(vec<uint,2>(((_S360)).xy), uint(((_S360)).z)));
                if((_S359.x) == (_S333.x))
                {
                    _S332 = row_0[int(1)];
                }
                else
                {
                    _S332 = row_0[int(2)];
                }
                taakit_Texel_0 _S362 = taakit_makeTexel_0(_S326, _S327, place_2, _S361, _S332, kernelContext_20);
                (&window_4)->texels_0[int(2)] = _S362;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S363 = taakit_isNeighbour_0(_S327, int(3));
                if(!_S363)
                {
                    break;
                }
                int2 place_3 = int2(int(0), int(1));
                int2 _S364 = taakit_clampToInput_0(_S331 - int2(int(1))  + place_3, kernelContext_20);
                int3 _S365 = int3(_S364 + kernelContext_20->constants_0->colorOrigin_0, int(0));
                float4 _S366 = ((_S328).read(vec<uint,2>(((_S365)).xy), uint(((_S365)).z)));
                if((_S364.x) == (_S333.x))
                {
                    _S332 = _S341;
                }
                else
                {
                    _S332 = _S340;
                }
                taakit_Texel_0 _S367 = taakit_makeTexel_0(_S326, _S327, place_3, _S366, _S332, kernelContext_20);
                (&window_4)->texels_0[int(3)] = _S367;
                break;
            }
            break;
        }
        int2 place_4 = int2(int(1), int(1));
        int2 _S368 = _S331 - int2(int(1)) ;
        int2 _S369 = taakit_clampToInput_0(_S368 + place_4, kernelContext_20);
        int2 _S370 = kernelContext_20->constants_0->colorOrigin_0;
        int3 _S371 = int3(_S369 + kernelContext_20->constants_0->colorOrigin_0, int(0));
        taakit_Texel_0 _S372 = taakit_makeTexel_0(_S326, _S327, place_4, ((_S328).read(vec<uint,2>(((_S371)).xy), uint(((_S371)).z))), _S341, kernelContext_20);
        (&window_4)->texels_0[int(4)] = _S372;
        for(;;)
        {
            for(;;)
            {
                bool _S373 = taakit_isNeighbour_0(_S327, int(5));
                if(!_S373)
                {
                    break;
                }
                int2 place_5 = int2(int(2), int(1));
                int2 _S374 = taakit_clampToInput_0(_S368 + place_5, kernelContext_20);
                int3 _S375 = int3(_S374 + _S370, int(0));
                float4 _S376 = ((_S328).read(vec<uint,2>(((_S375)).xy), uint(((_S375)).z)));
                if((_S374.x) == (_S333.x))
                {
                    _S332 = _S341;
                }
                else
                {
                    _S332 = _S342;
                }
                taakit_Texel_0 _S377 = taakit_makeTexel_0(_S326, _S327, place_5, _S376, _S332, kernelContext_20);
                (&window_4)->texels_0[int(5)] = _S377;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S378 = taakit_isNeighbour_0(_S327, int(6));
                if(!_S378)
                {
                    break;
                }
                int2 place_6 = int2(int(0), int(2));
                int2 _S379 = taakit_clampToInput_0(_S368 + place_6, kernelContext_20);
                if((_S379.y) == (_S333.y))
                {
                    row_0 = _S343;
                }
                else
                {
                    row_0 = _S344;
                }
                int3 _S380 = int3(_S379 + _S370, int(0));
                float4 _S381 = ((_S328).read(vec<uint,2>(((_S380)).xy), uint(((_S380)).z)));
                if((_S379.x) == (_S333.x))
                {
                    _S332 = row_0[int(1)];
                }
                else
                {
                    _S332 = row_0[int(0)];
                }
                taakit_Texel_0 _S382 = taakit_makeTexel_0(_S326, _S327, place_6, _S381, _S332, kernelContext_20);
                (&window_4)->texels_0[int(6)] = _S382;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S383 = taakit_isNeighbour_0(_S327, int(7));
                if(!_S383)
                {
                    break;
                }
                int2 place_7 = int2(int(1), int(2));
                int2 _S384 = taakit_clampToInput_0(_S368 + place_7, kernelContext_20);
                if((_S384.y) == (_S333.y))
                {
                    row_0 = _S343;
                }
                else
                {
                    row_0 = _S344;
                }
                int3 _S385 = int3(_S384 + _S370, int(0));
                float4 _S386 = ((_S328).read(vec<uint,2>(((_S385)).xy), uint(((_S385)).z)));
                if((_S384.x) == (_S333.x))
                {
                    _S332 = row_0[int(1)];
                }
                else
                {
                    _S332 = row_0[int(1)];
                }
                taakit_Texel_0 _S387 = taakit_makeTexel_0(_S326, _S327, place_7, _S386, _S332, kernelContext_20);
                (&window_4)->texels_0[int(7)] = _S387;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S388 = taakit_isNeighbour_0(_S327, int(8));
                if(!_S388)
                {
                    break;
                }
                int2 place_8 = int2(int(2), int(2));
                int2 _S389 = taakit_clampToInput_0(_S368 + place_8, kernelContext_20);
                if((_S389.y) == (_S333.y))
                {
                    row_0 = _S343;
                }
                else
                {
                    row_0 = _S344;
                }
                int3 _S390 = int3(_S389 + _S370, int(0));
                float4 _S391 = ((_S328).read(vec<uint,2>(((_S390)).xy), uint(((_S390)).z)));
                if((_S389.x) == (_S333.x))
                {
                    _S332 = row_0[int(1)];
                }
                else
                {
                    _S332 = row_0[int(2)];
                }
                taakit_Texel_0 _S392 = taakit_makeTexel_0(_S326, _S327, place_8, _S391, _S332, kernelContext_20);
                (&window_4)->texels_0[int(8)] = _S392;
                break;
            }
            break;
        }
        break;
    }
    return window_4;
}

taakit_Resolved_0 resolveFragment_0(float2 position_5, KernelContext_0 thread* kernelContext_21)
{
    taakit_Footprint_0 _S393 = taakit_locate_0(features_1, kernelContext_21->rateMap_0, int2(position_5) - kernelContext_21->constants_0->outputOrigin_0, kernelContext_21);
    thread taakit_Tuning_0 _S394 = taakit_tuningFor_0(true);
    taakit_FetchedWindow_0 _S395 = taakit_fetchWindow_0(features_1, &_S394, kernelContext_21->color_2, kernelContext_21->depth_1, kernelContext_21->nearestSampler_0, _S393.centre_2, kernelContext_21);
    int2 _S396 = _S393.centre_2 - int2(int(1)) ;
    thread taakit_Footprint_0 _S397 = _S393;
    thread taakit_FetchedWindow_0 _S398 = _S395;
    taakit_Resolved_0 _S399 = resolveWindow_0(&_S397, &_S398, _S396, kernelContext_21);
    return _S399;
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
    thread TargetsWithDepth_0 _S400;
    (&_S400)->output_1 = output_2;
    (&_S400)->color_6 = color_7;
    (&_S400)->moments_8 = moments_9;
    (&_S400)->surface_9 = surface_10;
    (&_S400)->depth_2 = depth_3;
    return _S400;
}

[[fragment]] TargetsWithDepth_0 fragmentWithDepthMain(float4 position_6 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_8 [[texture(0)]], texture2d<float, access::sample> depth_4 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<uint, access::sample> historySurface_1 [[texture(6)]], texture2d<float, access::sample> velocity_2 [[texture(2)]], texture2d<float, access::sample> reactive_3 [[texture(3)]], texture2d<float, access::sample> historyColor_2 [[texture(4)]], texture2d<float, access::sample> historyMoments_2 [[texture(5)]], packed_float4 device* previousRateMap_2 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_22;
    (&kernelContext_22)->constants_0 = constants_1;
    (&kernelContext_22)->rateMap_0 = rateMap_1;
    (&kernelContext_22)->color_2 = color_8;
    (&kernelContext_22)->depth_1 = depth_4;
    (&kernelContext_22)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_22)->historySurface_0 = historySurface_1;
    (&kernelContext_22)->velocity_0 = velocity_2;
    (&kernelContext_22)->reactive_0 = reactive_3;
    (&kernelContext_22)->historyColor_0 = historyColor_2;
    (&kernelContext_22)->historyMoments_0 = historyMoments_2;
    (&kernelContext_22)->previousRateMap_0 = previousRateMap_2;
    (&kernelContext_22)->linearSampler_0 = linearSampler_2;
    taakit_Resolved_0 _S401 = resolveFragment_0(position_6.xy, &kernelContext_22);
    return TargetsWithDepth_x24init_0(_S401.output_0, _S401.color_1, _S401.moments_0, _S401.surface_0, _S401.depth_0);
}

)msl";

inline constexpr const char* mslFastCompute = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
struct TileWindow_0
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
    array<float4, int(24)> threadgroup* tileAxes_0;
    array<float4, int(308)> threadgroup* tileColor_0;
    array<uint, int(308)> threadgroup* tileDepthKey_0;
    array<float, int(308)> threadgroup* tileEnergy_0;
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

taakit_Texel_0 TileWindow_texel_0(const TileWindow_0 thread* this_0, int index_0, KernelContext_0 thread* kernelContext_0)
{
    int at_0 = this_0->start_0 + index_0 / int(3) * this_0->stride_0 + index_0 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_0->tileColor_0)[at_0], (*kernelContext_0->tileDepthKey_0)[at_0], (*kernelContext_0->tileEnergy_0)[at_0]);
}

float4 taakit_filterCross_0(const TileWindow_0 thread* window_0, float2 x_0, float2 y_0, KernelContext_0 thread* kernelContext_1)
{
    float _S2 = x_0.x;
    float _S3 = x_0.y;
    float _S4 = y_0.x;
    float _S5 = y_0.y;
    float _S6 = 1.0f - _S2 - _S3 - _S4 - _S5;
    taakit_Texel_0 _S7 = TileWindow_texel_0(window_0, int(4), kernelContext_1);
    float4 _S8 = float4(_S6)  * _S7.color_1;
    taakit_Texel_0 _S9 = TileWindow_texel_0(window_0, int(3), kernelContext_1);
    float4 _S10 = _S8 + float4(_S2)  * _S9.color_1;
    taakit_Texel_0 _S11 = TileWindow_texel_0(window_0, int(5), kernelContext_1);
    float4 _S12 = _S10 + float4(_S3)  * _S11.color_1;
    taakit_Texel_0 _S13 = TileWindow_texel_0(window_0, int(1), kernelContext_1);
    float4 _S14 = _S12 + float4(_S4)  * _S13.color_1;
    taakit_Texel_0 _S15 = TileWindow_texel_0(window_0, int(7), kernelContext_1);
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
    float aliasingOfBlinking_0;
    float upscalePatience_0;
    float speedError_0;
    float mostSpeedError_0;
    float slipError_0;
    float changeError_0;
    float clipError_0;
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

taakit_Texel_0 TileWindow_texel_1(const TileWindow_0 thread* this_1, int index_1, KernelContext_0 thread* kernelContext_2)
{
    int at_1 = this_1->start_0 + index_1 / int(3) * this_1->stride_0 + index_1 % int(3);
    return taakit_Texel_x24init_0((*kernelContext_2->tileColor_0)[at_1], (*kernelContext_2->tileDepthKey_0)[at_1], (*kernelContext_2->tileEnergy_0)[at_1]);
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

taakit_Colors_0 taakit_readColors_0(const taakit_Tuning_0 thread* tuning_2, const TileWindow_0 thread* window_1, float2 offset_1, KernelContext_0 thread* kernelContext_3)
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
    taakit_Texel_0 _S33 = TileWindow_texel_1(window_1, int(4), kernelContext_3);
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
                taakit_Texel_0 _S38 = TileWindow_texel_1(window_1, int(0), kernelContext_3);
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
                taakit_Texel_0 _S42 = TileWindow_texel_1(window_1, int(1), kernelContext_3);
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
                taakit_Texel_0 _S46 = TileWindow_texel_1(window_1, int(2), kernelContext_3);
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
                taakit_Texel_0 _S50 = TileWindow_texel_1(window_1, int(3), kernelContext_3);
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
                taakit_Texel_0 _S54 = TileWindow_texel_1(window_1, int(4), kernelContext_3);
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
                taakit_Texel_0 _S58 = TileWindow_texel_1(window_1, int(5), kernelContext_3);
                if(_S34)
                {
                    weight_0 = _S28 * _S32;
                }
                else
       )msl" R"msl(         {
                    weight_0 = 0.20000000298023224f;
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
                taakit_Texel_0 _S62 = TileWindow_texel_1(window_1, int(6), kernelContext_3);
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
                taakit_Texel_0 _S66 = TileWindow_texel_1(window_1, int(7), kernelContext_3);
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
                taakit_Texel_0 _S70 = TileWindow_texel_1(window_1, int(8), kernelContext_3);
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

taakit_Depths_0 taakit_readDepths_0(const taakit_Tuning_0 thread* tuning_3, const TileWindow_0 thread* window_2, KernelContext_0 thread* kernelContext_4)
{
    taakit_Texel_0 _S78 = TileWindow_texel_1(window_2, int(4), kernelContext_4);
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
                taakit_Texel_0 _S81 = TileWindow_texel_1(window_2, int(0), kernelContext_4);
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
                taakit_Texel_0 _S83 = TileWindow_texel_1(window_2, int(1), kernelContext_4);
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
                taakit_Texel_0 _S85 = TileWindow_texel_1(window_2, int(2), kernelContext_4);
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
                taakit_Texel_0 _S87 = TileWindow_texel_1(window_2, int(3), kernelContext_4);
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
                taakit_Texel_0 _S89 = TileWindow_texel_1(window_2, int(4), kernelContext_4);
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
                taakit_Texel_0 _S91 = TileWindow_texel_1(window_2, int(5), kernelContext_4);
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
                taakit_Texel_0 _S93 = TileWindow_texel_1(window_2, int(6), kernelContext_4);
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
                taakit_Texel_0 _S95 = TileWindow_texel_1(window_2, int(7), kernelContext_4);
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
                taakit_Texel_0 _S97 = TileWindow_texel_1(window_2, int(8), kernelContext_4);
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

struct taakit_Resolved_0
{
    float4 output_1;
    float4 color_3;
    float4 moments_0;
    uint surface_0;
    float depth_1;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_2;
    float2 offset_2;
};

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

taakit_Tuning_0 taakit_tuningFor_0(bool quality_0)
{
    thread taakit_Tuning_0 tuning_4;
    (&tuning_4)->corners_0 = quality_0;
    float _S104;
    if(quality_0)
    {
        _S104 = 0.47400000691413879f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->windowWidth_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.72000002861022949f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->windowGrowth_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.50800001621246338f;
    }
    else
    {
        _S104 = 0.27000001072883606f;
    }
    (&tuning_4)->interpolationSlope_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.77999997138977051f;
    }
    else
    {
        _S104 = 0.64999997615814209f;
    }
    (&tuning_4)->interpolationCurve_0 = _S104;
    if(quality_0)
    {
        _S104 = 2.59999990463256836f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->boxEdge_0 = _S104;
    if(quality_0)
    {
        _S104 = 7.5f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->youth_0 = _S104;
    if(quality_0)
    {
        _S104 = -0.14300000667572021f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->softness_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.25999999046325684f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->softnessOfYouth_0 = _S104;
    if(quality_0)
    {
        _S104 = 1.26999998092651367f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->softnessOfAliasing_0 = _S104;
    if(quality_0)
    {
        _S104 = -0.79799997806549072f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->softnessOfBlur_0 = _S104;
    if(quality_0)
    {
        _S104 = 9.5f;
    }
    else
    {
        _S104 = 10.0f;
    }
    (&tuning_4)->upscaleFocus_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.25799998641014099f;
    }
    else
    {
        _S104 = 0.34700000286102295f;
    }
    (&tuning_4)->cubicLobe_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.30000001192092896f;
    }
    else
    {
        _S104 = 0.67199999094009399f;
    }
    (&tuning_4)->cubicOuterSkew_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.34999999403953552f;
    }
    else
    {
        _S104 = 0.62800002098083496f;
    }
    (&tuning_4)->cubicInnerSkew_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.14000000059604645f;
    }
    else
    {
        _S104 = 0.64200001955032349f;
    }
    (&tuning_4)->blurError_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.73500001430511475f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->deepBlurError_0 = _S104;
    if(quality_0)
    {
        _S104 = 32.0f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->aliasingPatience_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.18899999558925629f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->aliasingOfBlinking_0 = _S104;
    if(quality_0)
    {
        _S104 = 25.0f;
    }
    else
    {
        _S104 = 11.0f;
    }
    (&tuning_4)->upscalePatience_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.03299999982118607f;
    }
    else
    {
        _)msl" R"msl(S104 = 0.0617000013589859f;
    }
    (&tuning_4)->speedError_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.03599999845027924f;
    }
    else
    {
        _S104 = 0.43999999761581421f;
    }
    (&tuning_4)->mostSpeedError_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.04699999839067459f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->slipError_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.50099998712539673f;
    }
    else
    {
        _S104 = 0.25299999117851257f;
    }
    (&tuning_4)->changeError_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.0f;
    }
    else
    {
        _S104 = 1.09000003337860107f;
    }
    (&tuning_4)->clipError_0 = _S104;
    if(quality_0)
    {
        _S104 = 90.0f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->movingScale_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.87199997901916504f;
    }
    else
    {
        _S104 = 0.92599999904632568f;
    }
    (&tuning_4)->spreadDecay_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.64999997615814209f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->spreadDecayOfBlur_0 = _S104;
    if(quality_0)
    {
        _S104 = 2.47000002861022949f;
    }
    else
    {
        _S104 = 383.0f;
    }
    (&tuning_4)->ageOfMotion_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.44999998807907104f;
    }
    else
    {
        _S104 = 0.89999997615814209f;
    }
    (&tuning_4)->seenShare_0 = _S104;
    if(quality_0)
    {
        _S104 = 1.0f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->driftHold_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.00650000013411045f;
    }
    else
    {
        _S104 = 0.00400000018998981f;
    }
    (&tuning_4)->noiseFloor_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.0430000014603138f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->noiseOfTone_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.02019999921321869f;
    }
    else
    {
        _S104 = 0.06199999898672104f;
    }
    (&tuning_4)->noiseOfSpread_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.1679999977350235f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->noiseOfMotion_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.13600000739097595f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->noiseOfBlinking_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.00522000016644597f;
    }
    else
    {
        _S104 = 0.34299999475479126f;
    }
    (&tuning_4)->noiseOfMemory_0 = _S104;
    if(quality_0)
    {
        _S104 = 4.55999994277954102f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->noiseOfFlicker_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.40999999642372131f;
    }
    else
    {
        _S104 = 0.5f;
    }
    (&tuning_4)->noiseOfUpscale_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.60699999332427979f;
    }
    else
    {
        _S104 = 0.51999998092651367f;
    }
    (&tuning_4)->changeMargin_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.20000000298023224f;
    }
    else
    {
        _S104 = 1.0f;
    }
    (&tuning_4)->halfChange_0 = _S104;
    if(quality_0)
    {
        _S104 = 1.0f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->relight_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.80000001192092896f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->toneCatchUp_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.20000000298023224f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->flickerRise_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.02800000086426735f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->flickerRiseInMotion_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.05000000074505806f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->flickerFall_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.44999998807907104f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->flickerLimit_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.55000001192092896f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->motionDoubt_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.13699999451637268f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->creaseFlicker_0 = _S104;
    if(quality_0)
    {
        _S104 = 29.0f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->creaseScale_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.05000000074505806f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->repeatTolerance_0 = _S104;
    if(quality_0)
    {
        _S104 = 0.5f;
    }
    else
    {
        _S104 = 1.0f;
    }
    (&tuning_4)->chromaWeight_0 = _S104;
    if(quality_0)
    {
        _S104 = 3.09999990463256836f;
    }
    else
    {
        _S104 = 1.45000004768371582f;
    }
    (&tuning_4)->clipRadius_0 = _S104;
    if(quality_0)
    {
        _S104 = 2.09999990463256836f;
    }
    else
    {
        _S104 = 0.0f;
    }
    (&tuning_4)->clipOfAnimation_0 = _S104;
    return tuning_4;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

struct taakit_Resampled_0
{
    float4 cubic_0;
    float4 bilinear_0;
    float4 moments_1;
    float blur_0;
};

struct taakit_Recalled_0
{
    taakit_Resampled_0 history_0;
    float keep_0;
    float2 motion_0;
    float speedSquared_0;
    float slipSquared_0;
    uint surface_1;
    uint parallax_0;
    bool still_0;
    bool receded_0;
};

taakit_Resampled_0 taakit_Resampled_x24init_0(float4 cubic_1, float4 bilinear_1, float4 moments_2, float blur_1)
{
    thread taakit_Resampled_0 _S105;
    (&_S105)->cubic_0 = cubic_1;
    (&_S105)->bilinear_0 = bilinear_1;
    (&_S105)->moments_1 = moments_2;
    (&_S105)->blur_0 = blur_1;
    return _S105;
}

taakit_Recalled_0 taakit_Recalled_x24init_0(const taakit_Resampled_0 thread* history_1, float keep_1, float2 motion_1, float speedSquared_1, float slipSquared_1, uint surface_2, uint parallax_1, bool still_1, bool receded_1)
{
    thread taakit_Recalled_0 _S106;
    (&_S106)->history_0 = *history_1;
    (&_S106)->keep_0 = keep_1;
    (&_S106)->motion_0 = motion_1;
    (&_S106)->speedSquared_0 = speedSquared_1;
    (&_S106)->slipSquared_0 = slipSquared_1;
    (&_S106)->surface_1 = surface_2;
    (&_S106)->parallax_0 = parallax_1;
    (&_S106)->still_0 = still_1;
    (&_S106)->receded_0 = receded_1;
    return _S106;
}

float taakit_nearnessOf_0(uint depthKey_2)
{
    return (as_type<float>((depthKey_2 & 4294965248U)));
}

float4 taakit_pointAt_0(float2 _S107, float _S108, KernelContext_0 thread* kernelContext_5)
{
    float _S109;
    if(_S108 == 0.0f)
    {
        _S109 = dot(kernelContext_5->constants_0->nearnessOfInfinity_0.xyw, float3(_S107, 1.0f));
    }
    else
    {
        _S109 = _S108;
    }
    return float4(_S107, _S109, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S110, float _S111, KernelContext_0 thread* kernelContext_6)
{
    float4 _S112 = taakit_pointAt_0(_S110, _S111, kernelContext_6);
    float change_0 = dot(kernelContext_6->constants_0->motionW_0, _S112);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_6->constants_0->motionX_0, _S112), dot(kernelContext_6->constants_0->motionY_0, _S112)) - _S110 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S113;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S113 = float2(1.0e+06f) ;
    }
    else
    {
        _S113 = motion_2;
    }
    return _S113;
}

int2 taakit_placeOf_0(uint depthKey_3)
{
    return int2(int(depthKey_3 & 63U), int((depthKey_3 >> 6U) & 31U));
}

int2 taakit_clampToInput_0(int2 _S114, KernelContext_0 thread* kernelContext_7)
{
    return clamp(_S114, int2(int(0)) , kernelContext_7->constants_0->lastInput_0);
}

bool taakit_isFinite_0(float value_0)
{
    return ((as_type<uint>((value_0))) & 2139095040U) != 2139095040U;
}

float2 taakit_findMotion_0(uint _S115, texture2d<float, access::sample> _S116, float2 _S117, int2 _S118, uint _S119, KernelContext_0 thread* kernelContext_8)
{
    float nearness_0 = taakit_nearnessOf_0(_S119);
    float2 _S120 = taakit_cameraMotion_0(_S117, nearness_0, kernelContext_8);
    if(!taakit_has_0(_S115, 4U))
    {
        return taakit_tame_0(_S120);
    }
    int2 _S121 = taakit_clampToInput_0(_S118 + taakit_placeOf_0(_S119), kernelContext_8);
    int3 _S122 = int3(_S121 + kernelContext_8->constants_0->velocityOrigin_0, int(0));
    float2 stored_0 = ((_S116).read(vec<uint,2>(((_S122)).xy), uint(((_S122)).z)).xy);
    float2 _S123 = stored_0 * kernelContext_8->constants_0->velocityScale_0;
    float2 written_0 = _S123 + kernelContext_8->constants_0->velocityBias_0;
    if(!taakit_has_0(_S115, 8U))
    {
        return taakit_tame_0(written_0);
    }
    float _S124 = stored_0.x;
    bool sentinel_0;
    if(taakit_isFinite_0(_S124))
    {
        sentinel_0 = (abs(_S124 / kernelContext_8->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return taakit_tame_0(select(select(written_0, _S120, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_8->constants_0->velocityCoverage_0) == 1U)) ), _S120 + _S123, bool2(((kernelContext_8->constants_0->velocityCoverage_0) == 3U)) ));
}

struct taakit_Source_0
{
    float2 position_0;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_1;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_1, float4 y_2, float2 position_2)
{
    float2 cell_0 = clamp(position_2 * float2(x_1.x, y_2.x), float2(0.0f) , float2(x_1.y, y_2.y));
    float4 _S125 = float4(*(table_0+uint(floor(cell_0.x) + x_1.z))) ;
    float4 _S126 = float4(*(table_0+uint(floor(cell_0.y) + y_2.z))) ;
    float2 beyond_0 = position_2 - float2(_S125.x, _S126.x);
    thread taakit_Mapped_0 mapped_0;
    float _S127;
    if((beyond_0.x) < 0.0f)
    {
        _S127 = _S125.z;
    }
    else
    {
        _S127 = _S125.w;
    }
    float _S128;
    if((beyond_0.y) < 0.0f)
    {
        _S128 = _S126.z;
    }
    else
    {
        _S128 = _S126.w;
    }
    float2 _S129 = float2(_S127, _S128);
    (&mapped_0)->slope_0 = _S129;
    (&mapped_0)->position_1 = float2(_S125.y, _S126.y) + beyond_0 * _S129;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S130, packed_float4 device* _S131, const taakit_Footprint_0 thread* _S132, float2 _S133, KernelContext_0 thread* kernelContext_9)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_0 = _S132->screen_0 + _S133;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S130, 2U))
    {
        taakit_Mapped_0 _S134 = taakit_mapThrough_0(_S131, kernelContext_9->constants_0->toPreviousPhysicalX_0, kernelContext_9->constants_0->toPreviousPhysicalY_0, (&source_0)->position_0 * kernelContext_9->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S134.slope_0 * kernelContext_9->constants_0->screenToPreviousScreen_0 * _S132->size_0;
        (&source_0)->position_0 = _S134.position_1;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_0))) < (as_type<uint2>((kernelContext_9->constants_0->previousSize_0))));
    return source_0;
}

taakit_Resampled_0 taakit_resample_0(const taakit_Tuning_0 thread* _S135, texture2d<float, access::sample> _S136, texture2d<float, access::sample> _S137, sampler _S138, float2 _S139, KernelContext_0 thread* kernelContext_10)
{
    float2 _S140 = float2(0.5f) ;
    float2 _S141 = float2(0.0f) ;
    float2 inside_1 = clamp(_S139 - _S140, _S141, kernelContext_10->constants_0->lastHistory_0);
    float2 whole_0 = floor(inside_1);
    float2 f_0 = inside_1 - whole_0;
    float2 blur_2 = f_0 - f_0 * f_0;
    float2 skew_0 = blur_2 * (f_0 - _S140);
    float2 centre_3 = (inside_1 + float2(_S135->cubicInnerSkew_0)  * skew_0) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 before_0 = max(whole_0 - float2(1.0f) , _S141) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 after_0 = min(whole_0 + float2(2.0f) , kernelContext_10->constants_0->lastHistory_0) * kernelContext_10->constants_0->historyTexel_0 + kernelContext_10->constants_0->historyCorner_0;
    float2 lobe_0 = float2(_S135->cubicLobe_0)  * blur_2;
    float2 _S142 = float2(_S135->cubicOuterSkew_0)  * skew_0;
    float2 beforeLobe_0 = lobe_0 - _S142;
    float2 afterLobe_0 = lobe_0 + _S142;
    float4 inner_0 = ((_S136).sample((_S138), (centre_3), level((0.0f))));
    thread taakit_Resampled_0 sampled_0;
    (&sampled_0)->bilinear_0 = inner_0;
    (&sampled_0)->moments_1 = ((_S137).sample((_S138), (centre_3), level((0.0f))));
    (&sampled_0)->blur_0 = blur_2.x + blur_2.y;
    float _S143 = centre_3.y;
    float _S144 = centre_3.x;
    (&sampled_0)->cubic_0 = float4((1.0f + 2.0f * (lobe_0.x + lobe_0.y)))  * inner_0 - float4(beforeLobe_0.x)  * ((_S136).sample((_S138), (float2(before_0.x, _S143)), level((0.0f)))) - float4(afterLobe_0.x)  * ((_S136).sample((_S138), (float2(after_0.x, _S143)), level((0.0f)))) - float4(beforeLobe_0.y)  * ((_S136).sample((_S138), (float2(_S144, before_0.y)), level((0.0f)))) - float4(afterLobe_0.y)  * ((_S136).sample((_S138), (float2(_S144, after_0.y)), level((0.0f))));
    return sampled_0;
}

float taakit_sanitize_0(float value_1, float limit_0)
{
    uint bits_0 = (as_type<uint>((value_1)));
    uint _S145;
    if(bits_0 > 2139095040U)
    {
        _S145 = 0U;
    }
    else
    {
        _S145 = min(bits_0, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S145)));
}

taakit_Recalled_0 taakit_recall_0(uint _S146, const taakit_Tuning_0 thread* _S147, texture2d<float, access::sample> _S148, texture2d<float, access::sample> _S149, texture2d<float, access::sample> _S150, texture2d<float, access::sample> _S151, packed_float4 device* _S152, sampler _S153, const taakit_Footprint_0 thread* _S154, const taakit_Depths_0 thread* _S155, int2 _S156, KernelContext_0 thread* kernelContext_11)
{
    float4 _S157 = float4(0.0f) ;
    float2 _S158 = float2(0.0f) ;
    thread taakit_Resampled_0 _S159 = taakit_Resampled_x24init_0(_S157, _S157, _S157, 0.0f);
    taakit_Recalled_0 _S160 = taakit_Recalled_x24init_0(&_S159, 0.0f, _S158, 0.0f, 0.0f, 0U, 0U, false, false);
    thread taakit_Recalled_0 recalled_0 = _S160;
    float2 _S161 = taakit_findMotion_0(_S146, _S148, _S154->screen_0, _S156, _S155->nearest_0, kernelContext_11);
    (&recalled_0)->motion_0 = _S161;
    float2 speed_0 = _S161 / _S154->size_0;
    (&recalled_0)->speedSquared_0 = dot(speed_0, speed_0);
    taakit_Source_0 _S162 = taakit_locateInHistory_0(_S146, _S152, _S154, _S161, kernelContext_11);
    taakit_Resampled_0 _S163 = taakit_resample_0(_S147, _S150, _S151, _S153, _S162.position_0, kernelContext_11);
    (&recalled_0)->history_0 = _S163;
    bool _S164;
    if(_S162.inside_0)
    {
        _S164 = taakit_isFinite_0(dot((&(&recalled_0)->history_0)->cubic_0, float4(1.0f) ));
    }
    else
    {
        _S164 = false;
    }
    float _S165;
    if(_S164)
    {
        _S165 = _S162.density_0;
    }
    else
    {
        _S165 = 0.0f;
    }
    (&recalled_0)->keep_0 = _S165;
    if(taakit_has_0(_S146, 16U))
    {
        int2 _S166 = taakit_clampToInput_0(_S154->centre_2, kernelContext_11);
        int3 _S167 = int3(_S166 + kernelContext_11->constants_0->reactiveOrigin_0, int(0));
        float reactive_2 = taakit_sanitize_0(((_S149).read(vec<uint,2>(((_S167)).xy), uint(((_S167)).z)).x), 1.0f);
        (&recalled_0)->keep_0 = (&recalled_0)->ke)msl" R"msl(ep_0 * (1.0f - reactive_2 * reactive_2);
    }
    return recalled_0;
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
    thread taakit_Moments_0 _S168;
    (&_S168)->evidence_0 = evidence_1;
    (&_S168)->spread_0 = spread_1;
    (&_S168)->tone_0 = tone_1;
    (&_S168)->flicker_0 = flicker_1;
    (&_S168)->age_0 = age_1;
    return _S168;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_1, bool withFlicker_0)
{
    float4 squares_0 = stored_1 * stored_1;
    float _S169 = squares_0.x * 128.0f;
    float _S170 = 2.0f * squares_0.y;
    float _S171 = squares_0.z;
    float _S172;
    if(withFlicker_0)
    {
        _S172 = squares_0.w;
    }
    else
    {
        _S172 = 0.0f;
    }
    return taakit_Moments_x24init_0(_S169, _S170, _S171, _S172, stored_1.w * 255.0f);
}

uint taakit_largestBits_0(float3 c_1)
{
    return max((as_type<uint>((c_1.x))), max((as_type<uint>((c_1.y))), (as_type<uint>((c_1.z)))));
}

float3 taakit_expandAny_0(float3 c_2)
{
    float3 low_4 = min(c_2, float3(0.8888888955116272f) );
    float3 _S173 = float3(1.0f) ;
    return (low_4 + exp((c_2 - low_4) * float3(9.0f) ) - _S173) / (_S173 - low_4);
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
    float4 _S174 = float4(c_4, 1.0f);
    float peak_0 = (as_type<float>((taakit_largestBits_0(c_3))));
    bool _S175;
    if(peak_0 > 0.8888888955116272f)
    {
        _S175 = true;
    }
    else
    {
        _S175 = (compressed_0.w) != 0.0f;
    }
    float4 color_4;
    if(_S175 | (white_1 > 4094.0f))
    {
        float alpha_0 = saturate(1.0f - compressed_0.w);
        float _S176 = max(alpha_0, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_0)
        {
            float3 _S177 = float3(_S176) ;
            c_4 = _S177 * taakit_expandAny_0(c_3 / _S177);
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S178 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S179;
        if(alpha_0 < 0.001953125f)
        {
            _S179 = 0.0f;
        }
        else
        {
            _S179 = alpha_0;
        }
        color_4 = float4(_S178, _S179);
    }
    else
    {
        color_4 = _S174;
    }
    return color_4;
}

float taakit_largest_0(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float3 taakit_compressAny_0(float3 c_6)
{
    float3 low_5 = min(c_6, float3(8.0f) );
    float3 _S180 = float3(1.0f) ;
    float3 _S181 = _S180 + low_5;
    return low_5 / _S181 + max(log((_S180 + c_6) / _S181), float3(0.0f) ) / float3(9.0f) ;
}

float4 taakit_compress_0(float4 color_5, float white_2, bool toneMapped_1)
{
    float3 _S182 = color_5.xyz;
    float3 _S183;
    if(toneMapped_1)
    {
        _S183 = float3(white_2) ;
    }
    else
    {
        _S183 = float3(white_2)  + _S182;
    }
    float4 _S184 = float4(_S182 / _S183, 0.0f);
    bool _S185;
    if((taakit_largestBits_0(_S182)) > (as_type<uint>((8.0f * white_2))))
    {
        _S185 = true;
    }
    else
    {
        _S185 = (as_type<uint>((color_5.w))) != (as_type<uint>((1.0f)));
    }
    float4 compressed_1;
    if(_S185)
    {
        float limit_1;
        if(toneMapped_1)
        {
            limit_1 = min(65504.0f * white_2, 65504.0f);
        }
        else
        {
            limit_1 = 65504.0f;
        }
        float3 c_7 = float3(taakit_sanitize_0(color_5.x, limit_1), taakit_sanitize_0(color_5.y, limit_1), taakit_sanitize_0(color_5.z, limit_1)) / float3(white_2) ;
        float _S186 = color_5.w;
        float alpha_1;
        if(((as_type<uint>((_S186))) & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitize_0(_S186, 1.0f);
        }
        float _S187 = max(alpha_1, clamp(taakit_largest_0(c_7) / 64.0f, 9.99999971718068537e-10f, 1.0f));
        if(toneMapped_1)
        {
            _S183 = c_7;
        }
        else
        {
            float3 _S188 = float3(_S187) ;
            _S183 = _S188 * taakit_compressAny_0(c_7 / _S188);
        }
        compressed_1 = float4(_S183, 1.0f - alpha_1);
    }
    else
    {
        compressed_1 = _S184;
    }
    return compressed_1;
}

void taakit_changeExposure_0(taakit_Resampled_0 thread* history_2, taakit_Moments_0 thread* moments_3, float factor_0, bool toneMapped_2)
{
    float4 old_0 = float4(max(history_2->cubic_0.xyz, float3(0.0f) ), saturate(history_2->cubic_0.w));
    float4 _S189 = taakit_compress_0(taakit_expand_0(old_0, 1.0f, toneMapped_2), 1.0f / factor_0, toneMapped_2);
    history_2->cubic_0 = _S189;
    history_2->bilinear_0 = _S189;
    float _S190 = old_0.w;
    float _S191 = max(2.0f * (moments_3->tone_0 - 0.75f * _S190), 0.0f);
    float bend_0;
    if(toneMapped_2)
    {
        bend_0 = 1.0f;
    }
    else
    {
        bend_0 = 1.0f / (1.0f + min(_S191, 0.8888888955116272f) * (factor_0 - 1.0f));
    }
    float _S192 = factor_0 * bend_0;
    moments_3->tone_0 = moments_3->tone_0 + 0.5f * _S191 * (_S192 - 1.0f);
    float slope_1 = mix(_S192 * bend_0, 1.0f, _S190);
    moments_3->spread_0 = moments_3->spread_0 * slope_1;
    moments_3->flicker_0 = moments_3->flicker_0 * slope_1;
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
    thread taakit_Situation_0 _S193;
    (&_S193)->moving_0 = moving_1;
    (&_S193)->animated_0 = animated_1;
    (&_S193)->crease_2 = crease_3;
    return _S193;
}

float taakit_holdSpread_0(const taakit_Tuning_0 thread* _S194, taakit_Moments_0 thread* _S195, const taakit_Situation_0 thread* _S196, float _S197, float _S198, KernelContext_0 thread* kernelContext_12)
{
    bool missed_0 = _S197 < (_S194->seenShare_0 * _S198);
    bool _S199;
    if(missed_0)
    {
        _S199 = true;
    }
    else
    {
        _S199 = (_S195->age_0) > 0.5f;
    }
    float blinking_0;
    if(_S199)
    {
        blinking_0 = 1.0f;
    }
    else
    {
        blinking_0 = 0.0f;
    }
    float _S200;
    if(missed_0)
    {
        _S200 = _S195->age_0 + 1.0f;
    }
    else
    {
        _S200 = 0.0f;
    }
    _S195->age_0 = _S200;
    if(_S200 > (kernelContext_12->constants_0->hold_0 * (1.0f + _S194->driftHold_0 * _S196->moving_0)))
    {
        _S200 = _S197;
    }
    else
    {
        _S200 = max(_S197, _S198);
    }
    _S195->spread_0 = _S200;
    _S195->flicker_0 = min(max(_S195->flicker_0, _S194->creaseFlicker_0 * _S196->crease_2 * _S197), _S200);
    return blinking_0;
}

float taakit_surpriseAt_0(const taakit_Tuning_0 thread* tuning_5, const taakit_Moments_0 thread* moments_4, const taakit_Situation_0 thread* situation_0, float step_0, float remembered_0, float blinking_1, float upscale_1)
{
    float ratio_1 = step_0 / ((tuning_5->noiseFloor_0 + tuning_5->noiseOfTone_0 * sqrt(moments_4->tone_0) + (tuning_5->noiseOfSpread_0 + situation_0->moving_0 * (tuning_5->noiseOfMotion_0 + tuning_5->noiseOfBlinking_0 * blinking_1)) * moments_4->spread_0 + tuning_5->noiseOfMemory_0 * remembered_0 + tuning_5->noiseOfFlicker_0 * moments_4->flicker_0) * (1.0f + tuning_5->noiseOfUpscale_0 * upscale_1));
    return max(ratio_1 * ratio_1 - tuning_5->changeMargin_0, 0.0f);
}

float taakit_freshEvidence_0(const taakit_Tuning_0 thread* tuning_6, float2 offset_3, float upscale_2)
{
    return exp2(tuning_6->upscaleFocus_0 * upscale_2 * (0.1666666716337204f - dot(offset_3, offset_3)));
}

float taakit_motionError_0(const taakit_Tuning_0 thread* _S201, const taakit_Recalled_0 thread* _S202, float _S203, float _S204, KernelContext_0 thread* kernelContext_13)
{
    return kernelContext_13->constants_0->motionCost_0 * ((_S201->blurError_0 + _S201->deepBlurError_0 * (&_S202->history_0)->blur_0) * (&_S202->history_0)->blur_0 / (1.0f + _S201->aliasingPatience_0 * _S203 * _S203 + _S201->upscalePatience_0 * _S204) + min(_S201->speedError_0 * _S202->speedSquared_0, _S201->mostSpeedError_0) + _S201->slipError_0 * _S202->slipSquared_0);
}

float4 taakit_reconstruct_0(const taakit_Tuning_0 thread* tuning_7, const taakit_Colors_0 thread* colors_0, float evidence_2, float blur_3, float aliasing_0)
{
    if(!tuning_7->corners_0)
    {
        return colors_0->interpolated_0;
    }
    float young_0 = tuning_7->youth_0 / (tuning_7->youth_0 + evidence_2 * evidence_2);
    return clamp(mix(mix(colors_0->boxed_0, colors_0->interpolated_0, float4(young_0) ), colors_0->mean_0, float4((tuning_7->softness_0 + tuning_7->softnessOfYouth_0 * young_0 + tuning_7->softnessOfAliasing_0 * aliasing_0 + tuning_7->softnessOfBlur_0 * blur_3)) ), colors_0->low_0, colors_0->high_0);
}

float taakit_learnFlicker_0(const taakit_Tuning_0 thread* tuning_8, const taakit_Moments_0 thread* moments_5, const taakit_Situation_0 thread* situation_1, float step_1, float remembered_1)
{
    float _S205 = max(situation_1->animated_0, tuning_8->motionDoubt_0 * situation_1->moving_0);
    float seen_0 = min(abs(step_1), tuning_8->flickerLimit_0 * remembered_1) * (1.0f - _S205);
    float rise_0 = mix(tuning_8->flickerRise_0, tuning_8->flickerRiseInMotion_0, situation_1->moving_0);
    float _S206 = moments_5->flicker_0;
    float _S207;
    if(seen_0 > (moments_5->flicker_0))
    {
        _S207 = rise_0;
    }
    else
    {
        _S207 = mix(tuning_8->flickerFall_0, 1.0f, _S205);
    }
    return mix(_S206, seen_0, _S207);
}

float4 taakit_roundToHalf_0(float4 value_2, uint ditherBits_1)
{
    return (as_type<float4>((((as_type<uint4>((value_2))) + uint4(ditherBits_1) ) & (uint4(4294959104U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_6, bool withFlicker_1, float dither_1)
{
    float3 _S208 = sqrt(float3(moments_6->evidence_0 / 128.0f, 0.5f * moments_6->spread_0, moments_6->tone_0)) + float3(dither_1) ;
    float _S209;
    if(withFlicker_1)
    {
        _S209 = sqrt(moments_6->flicker_0) + dither_1;
    }
    else
    {
        _S209 = moments_6->age_0 / 255.0f;
    }
    return float4(_S208, _S209);
}

float taakit_levelOf_0(float _S210, KernelContext_0 thread* kernelContext_14)
{
    return max(2047.0f + dot(kernelContext_14->constants_0->nearnessToLevel_0, float2(log2(_S210 + 1.00000000317107685e-30f), _S210 - 1.0f)), 0.0f);
}

uint taakit_lowBitsOf_0(float value_3)
{
    return (as_type<uint>((value_3 + 1.2582912e+07f)));
}

uint taakit_packSurface_0(float level_0, float age_2, uint rest_0)
{
    return (((taakit_lowBitsOf_0(level_0)) << 21U) | (((taakit_lowBitsOf_0(min(age_2, 63.0f))) & 63U) << 15U)) | rest_0;
}

float taakit_compositorDepth_0(float4 _S211, float _S212, float _S213, KernelContext_0 thread* kernelContext_15)
{
    bool visible_0 = (max(taakit_largest_0(_S211.xyz), _S211.w)) > 0.000244140625f;
    bool _S214;
    if(_S212 == 0.0f)
    {
        _S214 = visible_0;
    }
    else
    {
        _S214 = false;
    }
    float nearness_1;
    if(_S214)
    {
        nearness_1 = max(_S213, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_1 = _S212;
    }
    return (nearness_1 - kernelContext_15->constants_0->depthToNearness_0.y) * kernelContext_15->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Recalled_0 thread* _S215, float _S216, float _S217, float _S218, KernelContext_0 thread* kernelContext_16)
{
    return float4(select(select(clamp(float3(_S215->motion_0, length(_S215->motion_0)) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) ), float3(1.0f - _S215->keep_0, 1.0f - _S217, _S218), bool3(((kernelContext_16->constants_0->debugView_0) == 2U)) ), float3(_S216) , bool3(((kernelContext_16->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_resolve_0(uint _S219, const taakit_Tuning_0 thread* _S220, texture2d<float, access::sample> _S221, texture2d<float, access::sample> _S222, texture2d<float, access::sample> _S223, texture2d<float, access::sample> _S224, packed_float4 device* _S225, sampler _S226, const taakit_Footprint_0 thread* _S227, const TileWindow_0 thread* _S228, int2 _S229, KernelContext_0 thread* kernelContext_17)
{
    bool toneMapped_3 = taakit_has_0(_S219, 32U);
    float upscale_3;
    if(taakit_has_0(_S219, 1U))
    {
        upscale_3 = kernelContext_17->constants_0->upscale_0;
    }
    else
    {
        upscale_3 = 0.0f;
    }
    taakit_Depths_0 _S230 = taakit_readDepths_0(_S220, _S228, kernelContext_17);
    thread taakit_Depths_0 _S231 = _S230;
    taakit_Recalled_0 _S232 = taakit_recall_0(_S219, _S220, _S221, _S222, _S223, _S224, _S225, _S226, _S227, &_S231, _S229, kernelContext_17);
    thread taakit_Resampled_0 history_3 = _S232.history_0;
    thread taakit_Moments_0 moments_7 = taakit_unpackMoments_0((&history_3)->moments_1, false);
    float _S233 = kernelContext_17->constants_0->historyExposure_0;
    if(((_S232.keep_0) > 0.0f) & ((kernelContext_17->constants_0->historyExposure_0) != 1.0f))
    {
        taakit_changeExposure_0(&history_3, &moments_7, _S233, toneMapped_3);
    }
    float2 _S234 = _S227->offset_2;
    taakit_Colors_0 _S235 = taakit_readColors_0(_S220, _S228, _S227->offset_2, kernelContext_17);
    float tone_2 = taakit_toneOf_0(_S235.mean_0);
    if((_S232.keep_0) == 0.0f)
    {
        history_3 = taakit_Resampled_x24init_0(_S235.mean_0, _S235.low_0, float4(0.0f) , 0.0f);
        moments_7 = taakit_Moments_x24init_0(0.0f, 0.0f, tone_2, 0.0f, 0.0f);
    }
    float nearness_2 = taakit_nearnessOf_0(_S230.nearest_0);
    taakit_Situation_0 situation_2 = taakit_Situation_x24init_0(saturate(_S220->movingScale_0 * _S232.speedSquared_0), 0.0f, 0.0f);
    float remembered_2 = (&moments_7)->spread_0 * _S232.keep_0 * (_S220->spreadDecay_0 - _S220->spreadDecayOfBlur_0 * (&history_3)->blur_0);
    thread taakit_Situation_0 _S236 = situation_2;
    float _S237 = taakit_holdSpread_0(_S220, &moments_7, &_S236, _S235.deviation_0, remembered_2, kernelContext_17);
    float step_2 = tone_2 - (&moments_7)->tone_0;
    thread taakit_Moments_0 _S238 = moments_7;
    thread taakit_Situation_0 _S239 = situation_2;
    float _S240 = taakit_surpriseAt_0(_S220, &_S238, &_S239, step_2, remembered_2, _S237, upscale_3);
    float changed_0 = _S240 / (_S240 + _S220->halfChange_0);
    if(((&history_3)->cubic_0.w) == 0.0f)
    {
        (&history_3)->cubic_0.xyz = (&history_3)->cubic_0.xyz * float3((1.0f + _S220->relight_0 * changed_0 * clamp(step_2 / ((&moments_7)->tone_0 + 0.00100000004749745f), -1.0f, 1.0f))) ;
    }
    float4 stray_0 = (&history_3)->cubic_0 - _S235.mean_0;
    float unclipped_0 = saturate((kernelContext_17->constants_0->clipWidth_0 * (_S220->clipRadius_0 - _S220->clipOfAnimation_0 * situation_2.animated_0) * (&moments_7)->spread_0 + 0.00019999999494758f) * rsqrt(taakit_energy_0(stray_0, _S220->chromaWeight_0) + 9.99999968265522539e-21f));
    float _S241 = max((&moments_7)->flicker_0 / ((&moments_7)->spread_0 + 0.00009999999747379f), _S220->aliasingOfBlinking_0 * _S237 * situation_2.moving_0);
    float _S242 = taakit_freshEvidence_0(_S220, _S234, upscale_3);
    thread taakit_Recalled_0 _S243 = _S232;
    float _S244 = taakit_motionError_0(_S220, &_S243, _S241, upscale_3, kernelContext_17);
    float error_0 = _S244 + _S220->changeError_0 * _S240 * _S240 + _S220->clipError_0 * (1.0f - unclipped_0);
    float error_1;
    if(taakit_has_0(_S219, 18U))
    {
        error_1 = error_0 + (1.0f - _S232.keep_0) / _S242;
    }
    else
    {
        error_1 = error_0;
    }
    float _S245)msl" R"msl( = min((&moments_7)->evidence_0, kernelContext_17->constants_0->historyLength_0 - 1.0f);
    float evidence_3 = _S245 * _S232.keep_0 / (1.0f + _S245 * error_1);
    float _S246 = evidence_3 + _S242;
    float weight_1 = evidence_3 / _S246;
    thread taakit_Colors_0 _S247 = _S235;
    float4 _S248 = taakit_reconstruct_0(_S220, &_S247, evidence_3, (&history_3)->blur_0, _S241);
    float4 color_6 = clamp(mix(_S248, _S235.mean_0 + float4(unclipped_0)  * stray_0, float4(weight_1) ), min(_S235.low_0, (&history_3)->bilinear_0), max(_S235.high_0, (&history_3)->bilinear_0));
    (&moments_7)->evidence_0 = _S246;
    (&moments_7)->tone_0 = (&moments_7)->tone_0 + step_2 * max(1.0f - weight_1, _S220->toneCatchUp_0 * changed_0);
    thread taakit_Moments_0 _S249 = moments_7;
    thread taakit_Situation_0 _S250 = situation_2;
    float _S251 = taakit_learnFlicker_0(_S220, &_S249, &_S250, step_2, remembered_2);
    (&moments_7)->flicker_0 = _S251;
    float _S252 = _S220->ageOfMotion_0;
    float _S253 = (&moments_7)->age_0 + _S252 * _S232.speedSquared_0;
    (&moments_7)->age_0 = _S253;
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_3 = taakit_roundToHalf_0(color_6, kernelContext_17->constants_0->ditherBits_0);
    float _S254 = kernelContext_17->constants_0->dither_0;
    thread taakit_Moments_0 _S255 = moments_7;
    float4 _S256 = taakit_packMoments_0(&_S255, false, _S254);
    (&resolved_0)->moments_0 = _S256;
    float _S257 = taakit_levelOf_0(nearness_2, kernelContext_17);
    (&resolved_0)->surface_0 = taakit_packSurface_0(_S257, _S253, _S232.parallax_0);
    float4 _S258 = taakit_expand_0(color_6, kernelContext_17->constants_0->white_0, toneMapped_3);
    (&resolved_0)->output_1 = _S258;
    float _S259 = taakit_compositorDepth_0(_S258, taakit_nearnessOf_0(_S230.centre_0), nearness_2, kernelContext_17);
    (&resolved_0)->depth_1 = _S259;
    if(taakit_has_0(_S219, 64U))
    {
        thread taakit_Recalled_0 _S260 = _S232;
        float4 _S261 = taakit_debugColor_0(&_S260, weight_1, unclipped_0, changed_0, kernelContext_17);
        (&resolved_0)->output_1 = _S261;
    }
    return resolved_0;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
taakit_Resolved_0 resolveWindow_0(const taakit_Footprint_0 thread* footprint_0, const TileWindow_0 thread* window_3, int2 corner_0, KernelContext_0 thread* kernelContext_18)
{
    thread texture2d<float, access::sample> _S262;
    thread texture2d<float, access::sample> _S263;
    thread texture2d<float, access::sample> _S264;
    thread texture2d<float, access::sample> _S265;
    thread packed_float4 device* _S266;
    thread sampler _S267;
    taakit_Resources_x24init_0(kernelContext_18->velocity_0, kernelContext_18->reactive_0, kernelContext_18->historyColor_0, kernelContext_18->historyMoments_0, kernelContext_18->previousRateMap_0, kernelContext_18->linearSampler_0, &_S262, &_S263, &_S264, &_S265, &_S266, &_S267);
    thread taakit_Tuning_0 _S268 = taakit_tuningFor_0(false);
    taakit_Resolved_0 _S269 = taakit_resolve_0(features_1, &_S268, _S262, _S263, _S264, _S265, _S266, _S267, footprint_0, window_3, corner_0, kernelContext_18);
    return _S269;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_1, int2 centre_4, float2 offset_4)
{
    thread taakit_Footprint_0 _S270;
    (&_S270)->screen_0 = screen_1;
    (&_S270)->size_0 = size_1;
    (&_S270)->centre_2 = centre_4;
    (&_S270)->offset_2 = offset_4;
    return _S270;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_2, float4 y_3, float2 position_3)
{
    float2 cell_1 = clamp(position_3 * float2(x_2.x, y_3.x), float2(0.0f) , float2(x_2.y, y_3.y));
    float4 _S271 = float4(*(table_1+uint(floor(cell_1.x) + x_2.z))) ;
    float4 _S272 = float4(*(table_1+uint(floor(cell_1.y) + y_3.z))) ;
    float2 beyond_1 = position_3 - float2(_S271.x, _S272.x);
    thread taakit_Mapped_0 mapped_1;
    float _S273;
    if((beyond_1.x) < 0.0f)
    {
        _S273 = _S271.z;
    }
    else
    {
        _S273 = _S271.w;
    }
    float _S274;
    if((beyond_1.y) < 0.0f)
    {
        _S274 = _S272.z;
    }
    else
    {
        _S274 = _S272.w;
    }
    float2 _S275 = float2(_S273, _S274);
    (&mapped_1)->slope_0 = _S275;
    (&mapped_1)->position_1 = float2(_S271.y, _S272.y) + beyond_1 * _S275;
    return mapped_1;
}

taakit_Footprint_0 taakit_locate_0(uint _S276, packed_float4 device* _S277, int2 _S278, KernelContext_0 thread* kernelContext_19)
{
    float2 _S279 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S278) + _S279, float2(1.0f) , _S278 + kernelContext_19->constants_0->jitterWhole_0, kernelContext_19->constants_0->jitterRest_0);
    if(!taakit_has_0(_S276, 3U))
    {
        return footprint_1;
    }
    float2 _S280 = kernelContext_19->constants_0->jitter_0;
    float2 _S281 = (&footprint_1)->screen_0 * kernelContext_19->constants_0->inputPerOutput_0 + kernelContext_19->constants_0->jitter_0;
    float2 position_4;
    if(taakit_has_0(_S276, 2U))
    {
        taakit_Mapped_0 _S282 = taakit_mapThrough_1(_S277, kernelContext_19->constants_0->toScreenX_0, kernelContext_19->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S282.position_1;
        (&footprint_1)->size_0 = _S282.slope_0;
        position_4 = taakit_mapThrough_1(_S277, kernelContext_19->constants_0->toPhysicalX_0, kernelContext_19->constants_0->toPhysicalY_0, _S282.position_1 + _S280).position_1;
    }
    else
    {
        position_4 = _S281;
    }
    float2 whole_1 = floor(position_4 + float2(0.00390625f) );
    (&footprint_1)->centre_2 = int2(whole_1);
    (&footprint_1)->offset_2 = position_4 - whole_1 - _S279;
    return footprint_1;
}

taakit_Footprint_0 locateInGroup_0(int2 corner_1, int2 local_0, KernelContext_0 thread* kernelContext_20)
{
    if(!taakit_has_0(features_1, 2U))
    {
        taakit_Footprint_0 _S283 = taakit_locate_0(features_1, kernelContext_20->rateMap_0, corner_1 + local_0, kernelContext_20);
        return _S283;
    }
    return taakit_Footprint_x24init_0(float2((*kernelContext_20->tileAxes_0)[local_0.x].x, (*kernelContext_20->tileAxes_0)[int(16) + local_0.y].x), float2((*kernelContext_20->tileAxes_0)[local_0.x].y, (*kernelContext_20->tileAxes_0)[int(16) + local_0.y].y), int2(float2((*kernelContext_20->tileAxes_0)[local_0.x].z, (*kernelContext_20->tileAxes_0)[int(16) + local_0.y].z)), float2((*kernelContext_20->tileAxes_0)[local_0.x].w, (*kernelContext_20->tileAxes_0)[int(16) + local_0.y].w));
}

struct Tile_0
{
    int2 first_0;
    int2 extent_0;
};

Tile_0 Tile_x24init_0(int2 first_1, int2 extent_1)
{
    thread Tile_0 _S284;
    (&_S284)->first_0 = first_1;
    (&_S284)->extent_0 = extent_1;
    return _S284;
}

uint taakit_toNearnessBits_0(float _S285, KernelContext_0 thread* kernelContext_21)
{
    uint bits_1 = (as_type<uint>((_S285 * kernelContext_21->constants_0->depthToNearness_0.x + kernelContext_21->constants_0->depthToNearness_0.y)));
    uint _S286;
    if(bits_1 > (as_type<uint>((1.0f))))
    {
        _S286 = 0U;
    }
    else
    {
        _S286 = bits_1;
    }
    return _S286;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S287, const taakit_Tuning_0 thread* _S288, int2 _S289, float4 _S290, float _S291, KernelContext_0 thread* kernelContext_22)
{
    thread taakit_Texel_0 made_0;
    float4 _S292 = taakit_compress_0(_S290, kernelContext_22->constants_0->white_0, taakit_has_0(_S287, 32U));
    (&made_0)->color_1 = _S292;
    uint _S293 = taakit_toNearnessBits_0(_S291, kernelContext_22);
    (&made_0)->depthKey_0 = (_S293 & 4294965248U) | uint(_S289.x + int(64) * _S289.y);
    (&made_0)->energy_0 = taakit_energy_0(_S292, _S288->chromaWeight_0);
    return made_0;
}

Tile_0 loadTile_0(const taakit_Tuning_0 thread* tuning_9, int2 corner_2, int thread_0, KernelContext_0 thread* kernelContext_23)
{
    bool _S294;
    int _S295;
    bool _S296;
    int _S297;
    bool _S298;
    bool _S299 = taakit_has_0(features_1, 2U);
    if(_S299)
    {
        if(thread_0 < int(16))
        {
            taakit_Footprint_0 _S300 = taakit_locate_0(features_1, kernelContext_23->rateMap_0, corner_2 + int2(thread_0) , kernelContext_23);
            (*kernelContext_23->tileAxes_0)[thread_0] = float4(_S300.screen_0.x, _S300.size_0.x, float(_S300.centre_2.x), _S300.offset_2.x);
            if(thread_0 < int(8))
            {
                (*kernelContext_23->tileAxes_0)[int(16) + thread_0] = float4(_S300.screen_0.y, _S300.size_0.y, float(_S300.centre_2.y), _S300.offset_2.y);
            }
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
    }
    int2 _S301 = int2(int(0)) ;
    taakit_Footprint_0 _S302 = locateInGroup_0(corner_2, _S301, kernelContext_23);
    int2 _S303 = int2(int(2)) ;
    thread Tile_0 tile_0 = Tile_x24init_0(_S302.centre_2 - int2(int(1)) , int2(int(16), int(8)) + _S303);
    if(taakit_has_0(features_1, 3U))
    {
        taakit_Footprint_0 _S304 = locateInGroup_0(corner_2, (&tile_0)->extent_0 - int2(int(3)) , kernelContext_23);
        int2 _S305 = _S304.centre_2 + _S303 - (&tile_0)->first_0;
        int2 _S306 = (&tile_0)->extent_0;
        int _S307;
        if(_S299)
        {
            _S307 = int(4);
        }
        else
        {
            _S307 = int(0);
        }
        (&tile_0)->extent_0 = min(_S305, _S306 + int2(_S307) );
    }
    int _S308 = (&tile_0)->extent_0.x * (&tile_0)->extent_0.y;
    thread array<int2, int(3)> places_0;
    places_0[int(0)] = _S301;
    places_0[int(1)] = _S301;
    places_0[int(2)] = _S301;
    float4 _S309 = float4(0.0f) ;
    thread array<float4, int(3)> colors_1;
    colors_1[int(0)] = _S309;
    colors_1[int(1)] = _S309;
    colors_1[int(2)] = _S309;
    thread array<float, int(3)> depths_1;
    depths_1[int(0)] = 0.0f;
    depths_1[int(1)] = 0.0f;
    depths_1[int(2)] = 0.0f;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S310 = thread_0 >= _S308;
                _S294 = _S310;
                if(_S310)
                {
                    break;
                }
                int row_0 = int((float(thread_0) + 0.5f) / float((&tile_0)->extent_0.x));
                int2 _S311 = int2(thread_0 - row_0 * (&tile_0)->extent_0.x, row_0);
                places_0[int(0)] = _S311;
                int2 _S312 = taakit_clampToInput_0((&tile_0)->first_0 + _S311, kernelContext_23);
                int3 _S313 = int3(_S312 + kernelContext_23->constants_0->colorOrigin_0, int(0));
                colors_1[int(0)] = ((kernelContext_23->color_0).read(vec<uint,2>(((_S313)).xy), uint(((_S313)).z)));
                int3 _S314 = int3(_S312 + kernelContext_23->constants_0->depthOrigin_0, int(0));
                depths_1[int(0)] = ((kernelContext_23->depth_0).read(vec<uint,2>(((_S314)).xy), uint(((_S314)).z)).x);
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_2 = thread_0 + int(128);
                _S295 = at_2;
                bool _S315 = at_2 >= _S308;
                _S296 = _S315;
                if(_S315)
                {
                    break;
                }
                int row_1 = int((float(at_2) + 0.5f) / float((&tile_0)->extent_0.x));
                int2 _S316 = int2(at_2 - row_1 * (&tile_0)->extent_0.x, row_1);
                places_0[int(1)] = _S316;
                int2 _S317 = taakit_clampToInput_0((&tile_0)->first_0 + _S316, kernelContext_23);
                int3 _S318 = int3(_S317 + kernelContext_23->constants_0->colorOrigin_0, int(0));
                colors_1[int(1)] = ((kernelContext_23->color_0).read(vec<uint,2>(((_S318)).xy), uint(((_S318)).z)));
                int3 _S319 = int3(_S317 + kernelContext_23->constants_0->depthOrigin_0, int(0));
                depths_1[int(1)] = ((kernelContext_23->depth_0).read(vec<uint,2>(((_S319)).xy), uint(((_S319)).z)).x);
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                int at_3 = thread_0 + int(256);
                _S297 = at_3;
                bool _S320 = at_3 >= _S308;
                _S298 = _S320;
                if(_S320)
                {
                    break;
                }
                int row_2 = int((float(at_3) + 0.5f) / float((&tile_0)->extent_0.x));
                int2 _S321 = int2(at_3 - row_2 * (&tile_0)->extent_0.x, row_2);
                places_0[int(2)] = _S321;
                int2 _S322 = taakit_clampToInput_0((&tile_0)->first_0 + _S321, kernelContext_23);
                int3 _S323 = int3(_S322 + kernelContext_23->constants_0->colorOrigin_0, int(0));
                colors_1[int(2)] = ((kernelContext_23->color_0).read(vec<uint,2>(((_S323)).xy), uint(((_S323)).z)));
                int3 _S324 = int3(_S322 + kernelContext_23->constants_0->depthOrigin_0, int(0));
                depths_1[int(2)] = ((kernelContext_23->depth_0).read(vec<uint,2>(((_S324)).xy), uint(((_S324)).z)).x);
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
                if(_S294)
                {
                    break;
                }
                taakit_Texel_0 _S325 = taakit_makeTexel_0(features_1, tuning_9, places_0[int(0)], colors_1[int(0)], depths_1[int(0)], kernelContext_23);
                (*kernelContext_23->tileColor_0)[thread_0] = _S325.color_1;
                (*kernelContext_23->tileDepthKey_0)[thread_0] = _S325.depthKey_0;
                (*kernelContext_23->tileEnergy_0)[thread_0] = _S325.energy_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S296)
                {
                    break;
                }
                taakit_Texel_0 _S326 = taakit_makeTexel_0(features_1, tuning_9, places_0[int(1)], colors_1[int(1)], depths_1[int(1)], kernelContext_23);
                (*kernelContext_23->tileColor_0)[_S295] = _S326.color_1;
                (*kernelContext_23->tileDepthKey_0)[_S295] = _S326.depthKey_0;
                (*kernelContext_23->tileEnergy_0)[_S295] = _S326.energy_0;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                if(_S298)
                {
                    break;
                }
                taakit_Texel_0 _S327 = taakit_makeTexel_0(features_1, tuning_9, places_0[int(2)], colors_1[int(2)], depths_1[int(2)], kernelContext_23);
                (*kernelContext_23->tileColor_0)[_S297] = _S327.color_1;
                (*kernelContext_23->tileDepthKey_0)[_S297] = _S327.depthKey_0;
                (*kernelContext_23->tileEnergy_0)[_S297] = _S327.energy_0;
                break;
            }
            break;
        }
        break;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    return tile_0;
}

bool inOutput_0(int2 texel_0, KernelContext_0 thread* kernelContext_24)
{
    bool _S328;
    if((texel_0.x) < (kernelContext_24->constants_0->outputSize_0.x))
    {
        _S328 = (texel_0.y) < (kernelContext_24->constants_0->outputSize_0.y);
    }
    else
    {
        _S328 = false;
    }
    return _S328;
}

TileWindow_0 TileWindow_x24init_0(int start_1, int stride_1)
{
    thread TileWindow_0 _S329;
    (&_S329)->start_0 = start_1;
    (&_S329)->stride_0 = stride_1;
    return _S329;
}

TileWindow_0 Tile_windowAt_0(const Tile_0 thread* this_2, int2 centre_5)
{
    int2 place_0 = centre_5 - int2(int(1))  - this_2->first_0;
    int2 place_1;
    if(taakit_has_0(features_1, 3U))
    {
        place_1 = clamp(place_0, int2(int(0)) , this_2->extent_0 - int2(int(3)) );
    }
    else
    {
        place_1 =)msl" R"msl( place_0;
    }
    int _S330 = this_2->extent_0.x;
    return TileWindow_x24init_0(place_1.y * _S330 + place_1.x, _S330);
}

[[kernel]] void computeMain(uint3 group_0 [[threadgroup_position_in_grid]], uint3 local_1 [[thread_position_in_threadgroup]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_7 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], texture2d<float, access::sample> velocity_2 [[texture(2)]], texture2d<float, access::sample> reactive_3 [[texture(3)]], texture2d<float, access::sample> historyColor_2 [[texture(4)]], texture2d<float, access::sample> historyMoments_2 [[texture(5)]], packed_float4 device* previousRateMap_2 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]], texture2d<float, access::write> output_2 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]], texture2d<float, access::write> nextMoments_1 [[texture(9)]])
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
    threadgroup array<float4, int(24)> tileAxes_1;
    (&kernelContext_25)->tileAxes_0 = &tileAxes_1;
    threadgroup array<float4, int(308)> tileColor_1;
    (&kernelContext_25)->tileColor_0 = &tileColor_1;
    threadgroup array<uint, int(308)> tileDepthKey_1;
    (&kernelContext_25)->tileDepthKey_0 = &tileDepthKey_1;
    threadgroup array<float, int(308)> tileEnergy_1;
    (&kernelContext_25)->tileEnergy_0 = &tileEnergy_1;
    uint2 local_2 = local_1.xy;
    int2 corner_3 = int2(group_0.xy) * int2(int(16), int(8));
    int _S331 = int(local_2.y * 16U + local_2.x);
    thread taakit_Tuning_0 _S332 = taakit_tuningFor_0(false);
    Tile_0 _S333 = loadTile_0(&_S332, corner_3, _S331, &kernelContext_25);
    int2 _S334 = int2(local_2);
    int2 texel_1 = corner_3 + _S334;
    bool _S335 = inOutput_0(texel_1, &kernelContext_25);
    if(!_S335)
    {
        return;
    }
    taakit_Footprint_0 _S336 = locateInGroup_0(corner_3, _S334, &kernelContext_25);
    thread Tile_0 _S337 = _S333;
    TileWindow_0 _S338 = Tile_windowAt_0(&_S337, _S336.centre_2);
    thread taakit_Footprint_0 _S339 = _S336;
    thread TileWindow_0 _S340 = _S338;
    taakit_Resolved_0 _S341 = resolveWindow_0(&_S339, &_S340, _S333.first_0, &kernelContext_25);
    if(!taakit_has_0(features_1, 128U))
    {
        (&kernelContext_25)->output_0.write(_S341.output_1,uint2(texel_1 + (&kernelContext_25)->constants_0->outputOrigin_0));
    }
    uint2 _S342 = uint2(texel_1);
    (&kernelContext_25)->nextColor_0.write(_S341.color_3,_S342);
    (&kernelContext_25)->nextMoments_0.write(_S341.moments_0,_S342);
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
    float aliasingOfBlinking_0;
    float upscalePatience_0;
    float speedError_0;
    float mostSpeedError_0;
    float slipError_0;
    float changeError_0;
    float clipError_0;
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
      )msl" R"msl(  }
        for(;;)
        {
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

struct taakit_Resolved_0
{
    float4 output_0;
    float4 color_1;
    float4 moments_0;
    uint surface_0;
    float depth_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_2;
    float2 offset_2;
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
    texture2d<float, access::sample> color_2;
    texture2d<float, access::sample> depth_1;
    sampler nearestSampler_0;
    texture2d<float, access::sample> velocity_0;
    texture2d<float, access::sample> reactive_0;
    texture2d<float, access::sample> historyColor_0;
    texture2d<float, access::sample> historyMoments_0;
    packed_float4 device* previousRateMap_0;
    sampler linearSampler_0;
};

void taakit_Resources_x24init_0(texture2d<float, access::sample> velocity_1, texture2d<float, access::sample> reactive_1, texture2d<float, access::sample> historyColor_1, texture2d<float, access::sample> historyMoments_1, packed_float4 device* previousRateMap_1, sampler linearSampler_1, texture2d<float, access::sample> thread* _S95, texture2d<float, access::sample> thread* _S96, texture2d<float, access::sample> thread* _S97, texture2d<float, access::sample> thread* _S98, packed_float4 device* thread* _S99, sampler thread* _S100)
{
    *_S95 = velocity_1;
    *_S96 = reactive_1;
    *_S97 = historyColor_1;
    *_S98 = historyMoments_1;
    *_S99 = previousRateMap_1;
    *_S100 = linearSampler_1;
    return;
}

taakit_Tuning_0 taakit_tuningFor_0(bool quality_0)
{
    thread taakit_Tuning_0 tuning_4;
    (&tuning_4)->corners_0 = quality_0;
    float _S101;
    if(quality_0)
    {
        _S101 = 0.47400000691413879f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->windowWidth_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.72000002861022949f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->windowGrowth_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.50800001621246338f;
    }
    else
    {
        _S101 = 0.27000001072883606f;
    }
    (&tuning_4)->interpolationSlope_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.77999997138977051f;
    }
    else
    {
        _S101 = 0.64999997615814209f;
    }
    (&tuning_4)->interpolationCurve_0 = _S101;
    if(quality_0)
    {
        _S101 = 2.59999990463256836f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->boxEdge_0 = _S101;
    if(quality_0)
    {
        _S101 = 7.5f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->youth_0 = _S101;
    if(quality_0)
    {
        _S101 = -0.14300000667572021f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->softness_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.25999999046325684f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->softnessOfYouth_0 = _S101;
    if(quality_0)
    {
        _S101 = 1.26999998092651367f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->softnessOfAliasing_0 = _S101;
    if(quality_0)
    {
        _S101 = -0.79799997806549072f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->softnessOfBlur_0 = _S101;
    if(quality_0)
    {
        _S101 = 9.5f;
    }
    else
    {
        _S101 = 10.0f;
    }
    (&tuning_4)->upscaleFocus_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.25799998641014099f;
    }
    else
    {
        _S101 = 0.34700000286102295f;
    }
    (&tuning_4)->cubicLobe_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.30000001192092896f;
    }
    else
    {
        _S101 = 0.67199999094009399f;
    }
    (&tuning_4)->cubicOuterSkew_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.34999999403953552f;
    }
    else
    {
        _S101 = 0.62800002098083496f;
    }
    (&tuning_4)->cubicInnerSkew_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.14000000059604645f;
    }
    else
    {
        _S101 = 0.64200001955032349f;
    }
    (&tuning_4)->blurError_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.73500001430511475f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->deepBlurError_0 = _S101;
    if(quality_0)
    {
        _S101 = 32.0f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->aliasingPatience_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.18899999558925629f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->aliasingOfBlinking_0 = _S101;
    if(quality_0)
    {
        _S101 = 25.0f;
    }
    else
    {
        _S101 = 11.0f;
    }
    (&tuning_4)->upscalePatience_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.03299999982118607f;
    }
    else
    {
        _S101 = 0.0617000013589859f;
    }
    (&tuning_4)->speedError_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.03599999845027924f;
    }
    else
    {
        _S101 = 0.43999999761581421f;
    }
    (&tuning_4)->mostSpeedError_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.04699999839067459f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->slipError_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.50099998712539673f;
    }
    else
    {
        _S101 = 0.25299999117851257f;
    }
    (&tuning_4)->changeError_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.0f;
    }
    else
    {
        _S101 = 1.09000003337860107f;
    }
    (&tuning_4)->clipError_0 = _S101;
    if(quality_0)
    {
        _S101 = 90.0f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->movingScale_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.87199997901916504f;
    }
    else
    {
        _S101 = 0.92599999904632568f;
    }
    (&tuning_4)->spreadDecay_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.64999997615814209f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->spreadDecayOfBlur_0 = _S101;
    if(quality_0)
    {
        _S101 = 2.47000002861022949f;
    }
    else
    {
        _S101 = 383.0f;
    }
    (&tuning_4)->ageOfMotion_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.44999998807907104f;
    }
    else
    {
        _S101 = 0.89999997615814209f;
    }
    (&tuning_4)->seenShare_0 = _S101;
    if(quality_0)
    {
        _S101 = 1.0f;
    }
    else
    {
      )msl" R"msl(  _S101 = 0.0f;
    }
    (&tuning_4)->driftHold_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.00650000013411045f;
    }
    else
    {
        _S101 = 0.00400000018998981f;
    }
    (&tuning_4)->noiseFloor_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.0430000014603138f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->noiseOfTone_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.02019999921321869f;
    }
    else
    {
        _S101 = 0.06199999898672104f;
    }
    (&tuning_4)->noiseOfSpread_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.1679999977350235f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->noiseOfMotion_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.13600000739097595f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->noiseOfBlinking_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.00522000016644597f;
    }
    else
    {
        _S101 = 0.34299999475479126f;
    }
    (&tuning_4)->noiseOfMemory_0 = _S101;
    if(quality_0)
    {
        _S101 = 4.55999994277954102f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->noiseOfFlicker_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.40999999642372131f;
    }
    else
    {
        _S101 = 0.5f;
    }
    (&tuning_4)->noiseOfUpscale_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.60699999332427979f;
    }
    else
    {
        _S101 = 0.51999998092651367f;
    }
    (&tuning_4)->changeMargin_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.20000000298023224f;
    }
    else
    {
        _S101 = 1.0f;
    }
    (&tuning_4)->halfChange_0 = _S101;
    if(quality_0)
    {
        _S101 = 1.0f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->relight_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.80000001192092896f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->toneCatchUp_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.20000000298023224f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->flickerRise_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.02800000086426735f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->flickerRiseInMotion_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.05000000074505806f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->flickerFall_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.44999998807907104f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->flickerLimit_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.55000001192092896f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->motionDoubt_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.13699999451637268f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->creaseFlicker_0 = _S101;
    if(quality_0)
    {
        _S101 = 29.0f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->creaseScale_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.05000000074505806f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->repeatTolerance_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.5f;
    }
    else
    {
        _S101 = 1.0f;
    }
    (&tuning_4)->chromaWeight_0 = _S101;
    if(quality_0)
    {
        _S101 = 3.09999990463256836f;
    }
    else
    {
        _S101 = 1.45000004768371582f;
    }
    (&tuning_4)->clipRadius_0 = _S101;
    if(quality_0)
    {
        _S101 = 2.09999990463256836f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->clipOfAnimation_0 = _S101;
    return tuning_4;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

struct taakit_Resampled_0
{
    float4 cubic_0;
    float4 bilinear_0;
    float4 moments_1;
    float blur_0;
};

struct taakit_Recalled_0
{
    taakit_Resampled_0 history_0;
    float keep_0;
    float2 motion_0;
    float speedSquared_0;
    float slipSquared_0;
    uint surface_1;
    uint parallax_0;
    bool still_0;
    bool receded_0;
};

taakit_Resampled_0 taakit_Resampled_x24init_0(float4 cubic_1, float4 bilinear_1, float4 moments_2, float blur_1)
{
    thread taakit_Resampled_0 _S102;
    (&_S102)->cubic_0 = cubic_1;
    (&_S102)->bilinear_0 = bilinear_1;
    (&_S102)->moments_1 = moments_2;
    (&_S102)->blur_0 = blur_1;
    return _S102;
}

taakit_Recalled_0 taakit_Recalled_x24init_0(const taakit_Resampled_0 thread* history_1, float keep_1, float2 motion_1, float speedSquared_1, float slipSquared_1, uint surface_2, uint parallax_1, bool still_1, bool receded_1)
{
    thread taakit_Recalled_0 _S103;
    (&_S103)->history_0 = *history_1;
    (&_S103)->keep_0 = keep_1;
    (&_S103)->motion_0 = motion_1;
    (&_S103)->speedSquared_0 = speedSquared_1;
    (&_S103)->slipSquared_0 = slipSquared_1;
    (&_S103)->surface_1 = surface_2;
    (&_S103)->parallax_0 = parallax_1;
    (&_S103)->still_0 = still_1;
    (&_S103)->receded_0 = receded_1;
    return _S103;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294965248U)));
}

float4 taakit_pointAt_0(float2 _S104, float _S105, KernelContext_0 thread* kernelContext_0)
{
    float _S106;
    if(_S105 == 0.0f)
    {
        _S106 = dot(kernelContext_0->constants_0->nearnessOfInfinity_0.xyw, float3(_S104, 1.0f));
    }
    else
    {
        _S106 = _S105;
    }
    return float4(_S104, _S106, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S107, float _S108, KernelContext_0 thread* kernelContext_1)
{
    float4 _S109 = taakit_pointAt_0(_S107, _S108, kernelContext_1);
    float change_0 = dot(kernelContext_1->constants_0->motionW_0, _S109);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_1->constants_0->motionX_0, _S109), dot(kernelContext_1->constants_0->motionY_0, _S109)) - _S107 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S110;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S110 = float2(1.0e+06f) ;
    }
    else
    {
        _S110 = motion_2;
    }
    return _S110;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 63U), int((depthKey_2 >> 6U) & 31U));
}

int2 taakit_clampToInput_0(int2 _S111, KernelContext_0 thread* kernelContext_2)
{
    return clamp(_S111, int2(int(0)) , kernelContext_2->constants_0->lastInput_0);
}

bool taakit_isFinite_0(float value_0)
{
    return ((as_type<uint>((value_0))) & 2139095040U) != 2139095040U;
}

float2 taakit_findMotion_0(uint _S112, texture2d<float, access::sample> _S113, float2 _S114, int2 _S115, uint _S116, KernelContext_0 thread* kernelContext_3)
{
    float nearness_0 = taakit_nearnessOf_0(_S116);
    float2 _S117 = taakit_cameraMotion_0(_S114, nearness_0, kernelContext_3);
    if(!taakit_has_0(_S112, 4U))
    {
        return taakit_tame_0(_S117);
    }
    int2 _S118 = taakit_clampToInput_0(_S115 + taakit_placeOf_0(_S116), kernelContext_3);
    int3 _S119 = int3(_S118 + kernelContext_3->constants_0->velocityOrigin_0, int(0));
    float2 stored_0 = ((_S113).read(vec<uint,2>(((_S119)).xy), uint(((_S119)).z)).xy);
    float2 _S120 = stored_0 * kernelContext_3->constants_0->velocityScale_0;
    float2 written_0 = _S120 + kernelContext_3->constants_0->velocityBias_0;
    if(!taakit_has_0(_S112, 8U))
    {
        return taakit_tame_0(written_0);
    }
    float _S121 = stored_0.x;
    bool sentinel_0;
    if(taakit_isFinite_0(_S121))
    {
        sentinel_0 = (abs(_S121 / kernelContext_3->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return taakit_tame_0(select(select(written_0, _S117, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_3->constants_0->velocityCoverage_0) == 1U)) ), _S117 + _S120, bool2(((kernelContext_3->constants_0->velocityCoverage_0) == 3U)) ));
}

struct taakit_Source_0
{
    float2 position_0;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_1;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_1, float4 y_2, float2 position_2)
{
    float2 cell_0 = clamp(position_2 * float2(x_1.x, y_2.x), float2(0.0f) , float2(x_1.y, y_2.y));
    float4 _S122 = float4(*(table_0+uint(floor(cell_0.x) + x_1.z))) ;
    float4 _S123 = float4(*(table_0+uint(floor(cell_0.y) + y_2.z))) ;
    float2 beyond_0 = position_2 - float2(_S122.x, _S123.x);
    thread taakit_Mapped_0 mapped_0;
    float _S124;
    if((beyond_0.x) < 0.0f)
    {
        _S124 = _S122.z;
    }
    else
    {
        _S124 = _S122.w;
    }
    float _S125;
    if((beyond_0.y) < 0.0f)
    {
        _S125 = _S123.z;
    }
    else
    {
        _S125 = _S123.w;
    }
    float2 _S126 = float2(_S124, _S125);
    (&mapped_0)->slope_0 = _S126;
    (&mapped_0)->position_1 = float2(_S122.y, _S123.y) + beyond_0 * _S126;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S127, packed_float4 device* _S128, const taakit_Footprint_0 thread* _S129, float2 _S130, KernelContext_0 thread* kernelContext_4)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_0 = _S129->screen_0 + _S130;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S127, 2U))
    {
        taakit_Mapped_0 _S131 = taakit_mapThrough_0(_S128, kernelContext_4->constants_0->toPreviousPhysicalX_0, kernelContext_4->constants_0->toPreviousPhysicalY_0, (&source_0)->position_0 * kernelContext_4->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S131.slope_0 * kernelContext_4->constants_0->screenToPreviousScreen_0 * _S129->size_0;
        (&source_0)->position_0 = _S131.position_1;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_0))) < (as_type<uint2>((kernelContext_4->constants_0->previousSize_0))));
    return source_0;
}

taakit_Resampled_0 taakit_resample_0(const taakit_Tuning_0 thread* _S132, texture2d<float, access::sample> _S133, texture2d<float, access::sample> _S134, sampler _S135, float2 _S136, KernelContext_0 thread* kernelContext_5)
{
    float2 _S137 = float2(0.5f) ;
    float2 _S138 = float2(0.0f) ;
    float2 inside_1 = clamp(_S136 - _S137, _S138, kernelContext_5->constants_0->lastHistory_0);
    float2 whole_0 = floor(inside_1);
    float2 f_0 = inside_1 - whole_0;
    float2 blur_2 = f_0 - f_0 * f_0;
    float2 skew_0 = blur_2 * (f_0 - _S137);
    float2 centre_3 = (inside_1 + float2(_S132->cubicInnerSkew_0)  * skew_0) * kernelContext_5->constants_0->historyTexel_0 + kernelContext_5->constants_0->historyCorner_0;
    float2 before_0 = max(whole_0 - float2(1.0f) , _S138) * kernelContext_5->constants_0->historyTexel_0 + kernelContext_5->constants_0->historyCorner_0;
    float2 after_0 = min(whole_0 + float2(2.0f) , kernelContext_5->constants_0->lastHistory_0) * kernelContext_5->constants_0->historyTexel_0 + kernelContext_5->constants_0->historyCorner_0;
    float2 lobe_0 = float2(_S132->cubicLobe_0)  * blur_2;
    float2 _S139 = float2(_S132->cubicOuterSkew_0)  * skew_0;
    float2 beforeLobe_0 = lobe_0 - _S139;
    float2 afterLobe_0 = lobe_0 + _S139;
    float4 inner_0 = ((_S133).sample((_S135), (centre_3), level((0.0f))));
    thread taakit_Resampled_0 sampled_0;
    (&sampled_0)->bilinear_0 = inner_0;
    (&sampled_0)->moments_1 = ((_S134).sample((_S135), (centre_3), level((0.0f))));
    (&sampled_0)->blur_0 = blur_2.x + blur_2.y;
    float _S140 = centre_3.y;
    float _S141 = centre_3.x;
    (&sampled_0)->cubic_0 = float4((1.0f + 2.0f * (lobe_0.x + lobe_0.y)))  * inner_0 - float4(beforeLobe_0.x)  * ((_S133).sample((_S135), (float2(before_0.x, _S140)), level((0.0f)))) - float4(afterLobe_0.x)  * ((_S133).sample((_S135), (float2(after_0.x, _S140)), level((0.0f)))) - float4(beforeLobe_0.y)  * ((_S133).sample((_S135), (float2(_S141, before_0.y)), level((0.0f)))) - float4(afterLobe_0.y)  * ((_S133).sample((_S135), (float2(_S141, after_0.y)), level((0.0f))));
    return sampled_0;
}

float taakit_sanitize_0(float value_1, float limit_0)
{
    uint bits_0 = (as_type<uint>((value_1)));
    uint _S142;
    if(bits_0 > 2139095040U)
    {
        _S142 = 0U;
    }
    else
    {
        _S142 = min(bits_0, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S142)));
}

taakit_Recalled_0 taakit_recall_0(uint _S143, const taakit_Tuning_0 thread* _S144, texture2d<float, access::sample> _S145, texture2d<float, access::sample> _S146, texture2d<float, access::sample> _S147, texture2d<float, access::sample> _S148, packed_float4 device* _S149, sampler _S150, const taakit_Footprint_0 thread* _S151, const taakit_Depths_0 thread* _S152, int2 _S153, KernelContext_0 thread* kernelContext_6)
{
    float4 _S154 = float4(0.0f) ;
    float2 _S155 = float2(0.0f) ;
    thread taakit_Resampled_0 _S156 = taakit_Resampled_x24init_0(_S154, _S154, _S154, 0.0f);
    taakit_Recalled_0 _S157 = taakit_Recalled_x24init_0(&_S156, 0.0f, _S155, 0.0f, 0.0f, 0U, 0U, false, false);
    thread taakit_Recalled_0 recalled_0 = _S157;
    float2 _S158 = taakit_findMotion_0(_S143, _S145, _S151->screen_0, _S153, _S152->nearest_0, kernelContext_6);
    (&recalled_0)->motion_0 = _S158;
    float2 speed_0 = _S158 / _S151->size_0;
    (&recalled_0)->speedSquared_0 = dot(speed_0, speed_0);
    taakit_Source_0 _S159 = taakit_locateInHistory_0(_S143, _S149, _S151, _S158, kernelContext_6);
    taakit_Resampled_0 _S160 = taakit_resample_0(_S144, _S147, _S148, _S150, _S159.position_0, kernelContext_6);
    (&recalled_0)->history_0 = _S160;
    bool _S161;
    if(_S159.inside_0)
    {
        _S161 = taakit_isFinite_0(dot((&(&recalled_0)->history_0)->cubic_0, float4(1.0f) ));
    }
    else
    {
        _S161 = false;
    }
    float _S162;
    if(_S161)
    {
        _S162 = _S159.density_0;
    }
    else
    {
        _S162 = 0.0f;
    }
    (&recalled_0)->keep_0 = _S162;
    if(taakit_has_0(_S143, 16U))
    {
        int2 _S163 = taakit_clampToInput_0(_S151->centre_2, kernelContext_6);
        int3 _S164 = int3(_S163 + kernelContext_6->constants_0->reactiveOrigin_0, int(0));
        float reactive_2 = taakit_sanitize_0(((_S146).read(vec<uint,2>(((_S164)).xy), uint(((_S164)).z)).x), 1.0f);
        (&recalled_0)->keep_0 = (&recalled_0)->keep_0 * (1.0f - reactive_2 * reactive_2);
    }
    return recalled_0;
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
    thread taakit_Moments_0 _S165;
    (&_S165)->evidence_0 = evidence_1;
    (&_S165)->spread_0 = spread_1;
    (&_S165)->tone_0 = tone_1;
    (&_S165)->flicker_0 = flicker_1;
    (&_S165)->age_0 = age_1;
    return _S165;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_1, bool withFlicker_0)
{
    float4 squares_0 = stored_1 * stored_1;
    float _S166 = squares_0.x * 128.0f;
    float _S167 = 2.0f * squares_0.y;
    float _S168 = squares_0.z;
    float _S169;
    if(withFlicker_0)
    {
        _S169 = squares_0.w;
    }
    else
    {
        _S169 = 0.0f;
    }
    return taakit_Moments_x24init_0(_S166, _S167, _S168, _S169, stored_1.w * 255.0f);
}

uint taakit_largestBits_0(float3 c_1)
{
    return max((as_type<uint>((c_1.x))), max((as_type<uint>((c_1.y))), (as_type<uint>((c_1.z)))));
}

float3 taakit_expandAny_0(float3 c_2)
{
    float3 low_4 = min(c_2, float3(0.8888888955116272f) );
    float3 _S170 = float3(1.0f) ;
    return (low_4 + exp((c_2 - low_4) * float3(9.0f) ) - _S170) / (_S170 - low_4);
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
  )msl" R"msl(      c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S171 = float4(c_4, 1.0f);
    float peak_0 = (as_type<float>((taakit_largestBits_0(c_3))));
    bool _S172;
    if(peak_0 > 0.8888888955116272f)
    {
        _S172 = true;
    }
    else
    {
        _S172 = (compressed_0.w) != 0.0f;
    }
    float4 color_3;
    if(_S172 | (white_1 > 4094.0f))
    {
        float alpha_0 = saturate(1.0f - compressed_0.w);
        float _S173 = max(alpha_0, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_0)
        {
            float3 _S174 = float3(_S173) ;
            c_4 = _S174 * taakit_expandAny_0(c_3 / _S174);
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S175 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S176;
        if(alpha_0 < 0.001953125f)
        {
            _S176 = 0.0f;
        }
        else
        {
            _S176 = alpha_0;
        }
        color_3 = float4(_S175, _S176);
    }
    else
    {
        color_3 = _S171;
    }
    return color_3;
}

float taakit_largest_0(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float3 taakit_compressAny_0(float3 c_6)
{
    float3 low_5 = min(c_6, float3(8.0f) );
    float3 _S177 = float3(1.0f) ;
    float3 _S178 = _S177 + low_5;
    return low_5 / _S178 + max(log((_S177 + c_6) / _S178), float3(0.0f) ) / float3(9.0f) ;
}

float4 taakit_compress_0(float4 color_4, float white_2, bool toneMapped_1)
{
    float3 _S179 = color_4.xyz;
    float3 _S180;
    if(toneMapped_1)
    {
        _S180 = float3(white_2) ;
    }
    else
    {
        _S180 = float3(white_2)  + _S179;
    }
    float4 _S181 = float4(_S179 / _S180, 0.0f);
    bool _S182;
    if((taakit_largestBits_0(_S179)) > (as_type<uint>((8.0f * white_2))))
    {
        _S182 = true;
    }
    else
    {
        _S182 = (as_type<uint>((color_4.w))) != (as_type<uint>((1.0f)));
    }
    float4 compressed_1;
    if(_S182)
    {
        float limit_1;
        if(toneMapped_1)
        {
            limit_1 = min(65504.0f * white_2, 65504.0f);
        }
        else
        {
            limit_1 = 65504.0f;
        }
        float3 c_7 = float3(taakit_sanitize_0(color_4.x, limit_1), taakit_sanitize_0(color_4.y, limit_1), taakit_sanitize_0(color_4.z, limit_1)) / float3(white_2) ;
        float _S183 = color_4.w;
        float alpha_1;
        if(((as_type<uint>((_S183))) & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitize_0(_S183, 1.0f);
        }
        float _S184 = max(alpha_1, clamp(taakit_largest_0(c_7) / 64.0f, 9.99999971718068537e-10f, 1.0f));
        if(toneMapped_1)
        {
            _S180 = c_7;
        }
        else
        {
            float3 _S185 = float3(_S184) ;
            _S180 = _S185 * taakit_compressAny_0(c_7 / _S185);
        }
        compressed_1 = float4(_S180, 1.0f - alpha_1);
    }
    else
    {
        compressed_1 = _S181;
    }
    return compressed_1;
}

void taakit_changeExposure_0(taakit_Resampled_0 thread* history_2, taakit_Moments_0 thread* moments_3, float factor_0, bool toneMapped_2)
{
    float4 old_0 = float4(max(history_2->cubic_0.xyz, float3(0.0f) ), saturate(history_2->cubic_0.w));
    float4 _S186 = taakit_compress_0(taakit_expand_0(old_0, 1.0f, toneMapped_2), 1.0f / factor_0, toneMapped_2);
    history_2->cubic_0 = _S186;
    history_2->bilinear_0 = _S186;
    float _S187 = old_0.w;
    float _S188 = max(2.0f * (moments_3->tone_0 - 0.75f * _S187), 0.0f);
    float bend_0;
    if(toneMapped_2)
    {
        bend_0 = 1.0f;
    }
    else
    {
        bend_0 = 1.0f / (1.0f + min(_S188, 0.8888888955116272f) * (factor_0 - 1.0f));
    }
    float _S189 = factor_0 * bend_0;
    moments_3->tone_0 = moments_3->tone_0 + 0.5f * _S188 * (_S189 - 1.0f);
    float slope_1 = mix(_S189 * bend_0, 1.0f, _S187);
    moments_3->spread_0 = moments_3->spread_0 * slope_1;
    moments_3->flicker_0 = moments_3->flicker_0 * slope_1;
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
    thread taakit_Situation_0 _S190;
    (&_S190)->moving_0 = moving_1;
    (&_S190)->animated_0 = animated_1;
    (&_S190)->crease_2 = crease_3;
    return _S190;
}

float taakit_holdSpread_0(const taakit_Tuning_0 thread* _S191, taakit_Moments_0 thread* _S192, const taakit_Situation_0 thread* _S193, float _S194, float _S195, KernelContext_0 thread* kernelContext_7)
{
    bool missed_0 = _S194 < (_S191->seenShare_0 * _S195);
    bool _S196;
    if(missed_0)
    {
        _S196 = true;
    }
    else
    {
        _S196 = (_S192->age_0) > 0.5f;
    }
    float blinking_0;
    if(_S196)
    {
        blinking_0 = 1.0f;
    }
    else
    {
        blinking_0 = 0.0f;
    }
    float _S197;
    if(missed_0)
    {
        _S197 = _S192->age_0 + 1.0f;
    }
    else
    {
        _S197 = 0.0f;
    }
    _S192->age_0 = _S197;
    if(_S197 > (kernelContext_7->constants_0->hold_0 * (1.0f + _S191->driftHold_0 * _S193->moving_0)))
    {
        _S197 = _S194;
    }
    else
    {
        _S197 = max(_S194, _S195);
    }
    _S192->spread_0 = _S197;
    _S192->flicker_0 = min(max(_S192->flicker_0, _S191->creaseFlicker_0 * _S193->crease_2 * _S194), _S197);
    return blinking_0;
}

float taakit_surpriseAt_0(const taakit_Tuning_0 thread* tuning_5, const taakit_Moments_0 thread* moments_4, const taakit_Situation_0 thread* situation_0, float step_0, float remembered_0, float blinking_1, float upscale_1)
{
    float ratio_1 = step_0 / ((tuning_5->noiseFloor_0 + tuning_5->noiseOfTone_0 * sqrt(moments_4->tone_0) + (tuning_5->noiseOfSpread_0 + situation_0->moving_0 * (tuning_5->noiseOfMotion_0 + tuning_5->noiseOfBlinking_0 * blinking_1)) * moments_4->spread_0 + tuning_5->noiseOfMemory_0 * remembered_0 + tuning_5->noiseOfFlicker_0 * moments_4->flicker_0) * (1.0f + tuning_5->noiseOfUpscale_0 * upscale_1));
    return max(ratio_1 * ratio_1 - tuning_5->changeMargin_0, 0.0f);
}

float taakit_freshEvidence_0(const taakit_Tuning_0 thread* tuning_6, float2 offset_3, float upscale_2)
{
    return exp2(tuning_6->upscaleFocus_0 * upscale_2 * (0.1666666716337204f - dot(offset_3, offset_3)));
}

float taakit_motionError_0(const taakit_Tuning_0 thread* _S198, const taakit_Recalled_0 thread* _S199, float _S200, float _S201, KernelContext_0 thread* kernelContext_8)
{
    return kernelContext_8->constants_0->motionCost_0 * ((_S198->blurError_0 + _S198->deepBlurError_0 * (&_S199->history_0)->blur_0) * (&_S199->history_0)->blur_0 / (1.0f + _S198->aliasingPatience_0 * _S200 * _S200 + _S198->upscalePatience_0 * _S201) + min(_S198->speedError_0 * _S199->speedSquared_0, _S198->mostSpeedError_0) + _S198->slipError_0 * _S199->slipSquared_0);
}

float4 taakit_reconstruct_0(const taakit_Tuning_0 thread* tuning_7, const taakit_Colors_0 thread* colors_0, float evidence_2, float blur_3, float aliasing_0)
{
    if(!tuning_7->corners_0)
    {
        return colors_0->interpolated_0;
    }
    float young_0 = tuning_7->youth_0 / (tuning_7->youth_0 + evidence_2 * evidence_2);
    return clamp(mix(mix(colors_0->boxed_0, colors_0->interpolated_0, float4(young_0) ), colors_0->mean_0, float4((tuning_7->softness_0 + tuning_7->softnessOfYouth_0 * young_0 + tuning_7->softnessOfAliasing_0 * aliasing_0 + tuning_7->softnessOfBlur_0 * blur_3)) ), colors_0->low_0, colors_0->high_0);
}

float taakit_learnFlicker_0(const taakit_Tuning_0 thread* tuning_8, const taakit_Moments_0 thread* moments_5, const taakit_Situation_0 thread* situation_1, float step_1, float remembered_1)
{
    float _S202 = max(situation_1->animated_0, tuning_8->motionDoubt_0 * situation_1->moving_0);
    float seen_0 = min(abs(step_1), tuning_8->flickerLimit_0 * remembered_1) * (1.0f - _S202);
    float rise_0 = mix(tuning_8->flickerRise_0, tuning_8->flickerRiseInMotion_0, situation_1->moving_0);
    float _S203 = moments_5->flicker_0;
    float _S204;
    if(seen_0 > (moments_5->flicker_0))
    {
        _S204 = rise_0;
    }
    else
    {
        _S204 = mix(tuning_8->flickerFall_0, 1.0f, _S202);
    }
    return mix(_S203, seen_0, _S204);
}

float4 taakit_roundToHalf_0(float4 value_2, uint ditherBits_1)
{
    return (as_type<float4>((((as_type<uint4>((value_2))) + uint4(ditherBits_1) ) & (uint4(4294959104U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_6, bool withFlicker_1, float dither_1)
{
    float3 _S205 = sqrt(float3(moments_6->evidence_0 / 128.0f, 0.5f * moments_6->spread_0, moments_6->tone_0)) + float3(dither_1) ;
    float _S206;
    if(withFlicker_1)
    {
        _S206 = sqrt(moments_6->flicker_0) + dither_1;
    }
    else
    {
        _S206 = moments_6->age_0 / 255.0f;
    }
    return float4(_S205, _S206);
}

float taakit_levelOf_0(float _S207, KernelContext_0 thread* kernelContext_9)
{
    return max(2047.0f + dot(kernelContext_9->constants_0->nearnessToLevel_0, float2(log2(_S207 + 1.00000000317107685e-30f), _S207 - 1.0f)), 0.0f);
}

uint taakit_lowBitsOf_0(float value_3)
{
    return (as_type<uint>((value_3 + 1.2582912e+07f)));
}

uint taakit_packSurface_0(float level_0, float age_2, uint rest_0)
{
    return (((taakit_lowBitsOf_0(level_0)) << 21U) | (((taakit_lowBitsOf_0(min(age_2, 63.0f))) & 63U) << 15U)) | rest_0;
}

float taakit_compositorDepth_0(float4 _S208, float _S209, float _S210, KernelContext_0 thread* kernelContext_10)
{
    bool visible_0 = (max(taakit_largest_0(_S208.xyz), _S208.w)) > 0.000244140625f;
    bool _S211;
    if(_S209 == 0.0f)
    {
        _S211 = visible_0;
    }
    else
    {
        _S211 = false;
    }
    float nearness_1;
    if(_S211)
    {
        nearness_1 = max(_S210, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_1 = _S209;
    }
    return (nearness_1 - kernelContext_10->constants_0->depthToNearness_0.y) * kernelContext_10->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Recalled_0 thread* _S212, float _S213, float _S214, float _S215, KernelContext_0 thread* kernelContext_11)
{
    return float4(select(select(clamp(float3(_S212->motion_0, length(_S212->motion_0)) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) ), float3(1.0f - _S212->keep_0, 1.0f - _S214, _S215), bool3(((kernelContext_11->constants_0->debugView_0) == 2U)) ), float3(_S213) , bool3(((kernelContext_11->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_resolve_0(uint _S216, const taakit_Tuning_0 thread* _S217, texture2d<float, access::sample> _S218, texture2d<float, access::sample> _S219, texture2d<float, access::sample> _S220, texture2d<float, access::sample> _S221, packed_float4 device* _S222, sampler _S223, const taakit_Footprint_0 thread* _S224, const taakit_FetchedWindow_0 thread* _S225, int2 _S226, KernelContext_0 thread* kernelContext_12)
{
    bool toneMapped_3 = taakit_has_0(_S216, 32U);
    float upscale_3;
    if(taakit_has_0(_S216, 1U))
    {
        upscale_3 = kernelContext_12->constants_0->upscale_0;
    }
    else
    {
        upscale_3 = 0.0f;
    }
    taakit_Depths_0 _S227 = taakit_readDepths_0(_S217, _S225);
    thread taakit_Depths_0 _S228 = _S227;
    taakit_Recalled_0 _S229 = taakit_recall_0(_S216, _S217, _S218, _S219, _S220, _S221, _S222, _S223, _S224, &_S228, _S226, kernelContext_12);
    thread taakit_Resampled_0 history_3 = _S229.history_0;
    thread taakit_Moments_0 moments_7 = taakit_unpackMoments_0((&history_3)->moments_1, false);
    float _S230 = kernelContext_12->constants_0->historyExposure_0;
    if(((_S229.keep_0) > 0.0f) & ((kernelContext_12->constants_0->historyExposure_0) != 1.0f))
    {
        taakit_changeExposure_0(&history_3, &moments_7, _S230, toneMapped_3);
    }
    float2 _S231 = _S224->offset_2;
    taakit_Colors_0 _S232 = taakit_readColors_0(_S217, _S225, _S224->offset_2);
    float tone_2 = taakit_toneOf_0(_S232.mean_0);
    if((_S229.keep_0) == 0.0f)
    {
        history_3 = taakit_Resampled_x24init_0(_S232.mean_0, _S232.low_0, float4(0.0f) , 0.0f);
        moments_7 = taakit_Moments_x24init_0(0.0f, 0.0f, tone_2, 0.0f, 0.0f);
    }
    float nearness_2 = taakit_nearnessOf_0(_S227.nearest_0);
    taakit_Situation_0 situation_2 = taakit_Situation_x24init_0(saturate(_S217->movingScale_0 * _S229.speedSquared_0), 0.0f, 0.0f);
    float remembered_2 = (&moments_7)->spread_0 * _S229.keep_0 * (_S217->spreadDecay_0 - _S217->spreadDecayOfBlur_0 * (&history_3)->blur_0);
    thread taakit_Situation_0 _S233 = situation_2;
    float _S234 = taakit_holdSpread_0(_S217, &moments_7, &_S233, _S232.deviation_0, remembered_2, kernelContext_12);
    float step_2 = tone_2 - (&moments_7)->tone_0;
    thread taakit_Moments_0 _S235 = moments_7;
    thread taakit_Situation_0 _S236 = situation_2;
    float _S237 = taakit_surpriseAt_0(_S217, &_S235, &_S236, step_2, remembered_2, _S234, upscale_3);
    float changed_0 = _S237 / (_S237 + _S217->halfChange_0);
    if(((&history_3)->cubic_0.w) == 0.0f)
    {
        (&history_3)->cubic_0.xyz = (&history_3)->cubic_0.xyz * float3((1.0f + _S217->relight_0 * changed_0 * clamp(step_2 / ((&moments_7)->tone_0 + 0.00100000004749745f), -1.0f, 1.0f))) ;
    }
    float4 stray_0 = (&history_3)->cubic_0 - _S232.mean_0;
    float unclipped_0 = saturate((kernelContext_12->constants_0->clipWidth_0 * (_S217->clipRadius_0 - _S217->clipOfAnimation_0 * situation_2.animated_0) * (&moments_7)->spread_0 + 0.00019999999494758f) * rsqrt(taakit_energy_0(stray_0, _S217->chromaWeight_0) + 9.99999968265522539e-21f));
    float _S238 = max((&moments_7)->flicker_0 / ((&moments_7)->spread_0 + 0.00009999999747379f), _S217->aliasingOfBlinking_0 * _S234 * situation_2.moving_0);
    float _S239 = taakit_freshEvidence_0(_S217, _S231, upscale_3);
    thread taakit_Recalled_0 _S240 = _S229;
    float _S241 = taakit_motionError_0(_S217, &_S240, _S238, upscale_3, kernelContext_12);
    float error_0 = _S241 + _S217->changeError_0 * _S237 * _S237 + _S217->clipError_0 * (1.0f - unclipped_0);
    float error_1;
    if(taakit_has_0(_S216, 18U))
    {
        error_1 = error_0 + (1.0f - _S229.keep_0) / _S239;
    }
    else
    {
        error_1 = error_0;
    }
    float _S242 = min((&moments_7)->evidence_0, kernelContext_12->constants_0->historyLength_0 - 1.0f);
    float evidence_3 = _S242 * _S229.keep_0 / (1.0f + _S242 * error_1);
    float _S243 = evidence_3 + _S239;
    float weight_1 = evidence_3 / _S243;
    thread taakit_Colors_0 _S244 = _S232;
    float4 _S245 = taakit_reconstruct_0(_S217, &_S244, evidence_3, (&history_3)->blur_0, _S238);
    float4 color_5 = clamp(mix(_S245, _S232.mean_0 + float4(unclipped_0)  * stray_0, float4(weight_1) ), min(_S232.low_0, (&history_3)->bilinear_0), max(_S232.high_0, (&history_3)->bilinear_0));
    (&moments_7)->evidence_0 = _S243;
    (&moments_7)->tone_0 = (&moments_7)->tone_0 + step_2 * max(1.0f - weight_1, _S217->toneCatchUp_0 * changed_0);
    thread taakit_Moments_0 _S246 = moments_7;
    thread taakit_Situation_0 _S247 = situation_2;
    float _S248 = taakit_learnFlicker_0(_S217, &_S246, &_S247, step_2, remembered_2);
    (&moments_7)->flicker_0 = _S248;
    float _S249 = _S217->ageOfMotion_0;
    float _S250 = (&moments_7)->age_0 + _S249 * _S229.speedSquared_0;
    (&moments_7)->age_0 = _S250;
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_1 = taakit_roundToHalf_0(color_5, kernelContext_12->constants_0->ditherBits_0);
    float _S251 = kernelContext_12->constants_0->dither_0;
    thread taakit_Moments_0 _S252 = moments_7;
    float4 _S253 = taakit_packMoments_0(&_S252, false, _S251);
    (&resolved_0)->moments_0 = _S253;
    float _S254 = taakit_levelOf_0(nearness_2, kernelContext_12);
    (&resolved_0)->surface_0 = taakit_packSurface_0(_S254, _S250, _S229.parallax_0);
    float4 )msl" R"msl(_S255 = taakit_expand_0(color_5, kernelContext_12->constants_0->white_0, toneMapped_3);
    (&resolved_0)->output_0 = _S255;
    float _S256 = taakit_compositorDepth_0(_S255, taakit_nearnessOf_0(_S227.centre_0), nearness_2, kernelContext_12);
    (&resolved_0)->depth_0 = _S256;
    if(taakit_has_0(_S216, 64U))
    {
        thread taakit_Recalled_0 _S257 = _S229;
        float4 _S258 = taakit_debugColor_0(&_S257, weight_1, unclipped_0, changed_0, kernelContext_12);
        (&resolved_0)->output_0 = _S258;
    }
    return resolved_0;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
taakit_Resolved_0 resolveWindow_0(const taakit_Footprint_0 thread* footprint_0, const taakit_FetchedWindow_0 thread* window_3, int2 corner_0, KernelContext_0 thread* kernelContext_13)
{
    thread texture2d<float, access::sample> _S259;
    thread texture2d<float, access::sample> _S260;
    thread texture2d<float, access::sample> _S261;
    thread texture2d<float, access::sample> _S262;
    thread packed_float4 device* _S263;
    thread sampler _S264;
    taakit_Resources_x24init_0(kernelContext_13->velocity_0, kernelContext_13->reactive_0, kernelContext_13->historyColor_0, kernelContext_13->historyMoments_0, kernelContext_13->previousRateMap_0, kernelContext_13->linearSampler_0, &_S259, &_S260, &_S261, &_S262, &_S263, &_S264);
    thread taakit_Tuning_0 _S265 = taakit_tuningFor_0(false);
    taakit_Resolved_0 _S266 = taakit_resolve_0(features_1, &_S265, _S259, _S260, _S261, _S262, _S263, _S264, footprint_0, window_3, corner_0, kernelContext_13);
    return _S266;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_1, int2 centre_4, float2 offset_4)
{
    thread taakit_Footprint_0 _S267;
    (&_S267)->screen_0 = screen_1;
    (&_S267)->size_0 = size_1;
    (&_S267)->centre_2 = centre_4;
    (&_S267)->offset_2 = offset_4;
    return _S267;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_2, float4 y_3, float2 position_3)
{
    float2 cell_1 = clamp(position_3 * float2(x_2.x, y_3.x), float2(0.0f) , float2(x_2.y, y_3.y));
    float4 _S268 = float4(*(table_1+uint(floor(cell_1.x) + x_2.z))) ;
    float4 _S269 = float4(*(table_1+uint(floor(cell_1.y) + y_3.z))) ;
    float2 beyond_1 = position_3 - float2(_S268.x, _S269.x);
    thread taakit_Mapped_0 mapped_1;
    float _S270;
    if((beyond_1.x) < 0.0f)
    {
        _S270 = _S268.z;
    }
    else
    {
        _S270 = _S268.w;
    }
    float _S271;
    if((beyond_1.y) < 0.0f)
    {
        _S271 = _S269.z;
    }
    else
    {
        _S271 = _S269.w;
    }
    float2 _S272 = float2(_S270, _S271);
    (&mapped_1)->slope_0 = _S272;
    (&mapped_1)->position_1 = float2(_S268.y, _S269.y) + beyond_1 * _S272;
    return mapped_1;
}

taakit_FetchedWindow_0 taakit_FetchedWindow_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_1)
{
    thread taakit_FetchedWindow_0 _S273;
    (&_S273)->texels_0 = *texels_1;
    return _S273;
}

taakit_Footprint_0 taakit_locate_0(uint _S274, packed_float4 device* _S275, int2 _S276, KernelContext_0 thread* kernelContext_14)
{
    float2 _S277 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S276) + _S277, float2(1.0f) , _S276 + kernelContext_14->constants_0->jitterWhole_0, kernelContext_14->constants_0->jitterRest_0);
    if(!taakit_has_0(_S274, 3U))
    {
        return footprint_1;
    }
    float2 _S278 = kernelContext_14->constants_0->jitter_0;
    float2 _S279 = (&footprint_1)->screen_0 * kernelContext_14->constants_0->inputPerOutput_0 + kernelContext_14->constants_0->jitter_0;
    float2 position_4;
    if(taakit_has_0(_S274, 2U))
    {
        taakit_Mapped_0 _S280 = taakit_mapThrough_1(_S275, kernelContext_14->constants_0->toScreenX_0, kernelContext_14->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S280.position_1;
        (&footprint_1)->size_0 = _S280.slope_0;
        position_4 = taakit_mapThrough_1(_S275, kernelContext_14->constants_0->toPhysicalX_0, kernelContext_14->constants_0->toPhysicalY_0, _S280.position_1 + _S278).position_1;
    }
    else
    {
        position_4 = _S279;
    }
    float2 whole_1 = floor(position_4 + float2(0.00390625f) );
    (&footprint_1)->centre_2 = int2(whole_1);
    (&footprint_1)->offset_2 = position_4 - whole_1 - _S277;
    return footprint_1;
}

uint taakit_toNearnessBits_0(float _S281, KernelContext_0 thread* kernelContext_15)
{
    uint bits_1 = (as_type<uint>((_S281 * kernelContext_15->constants_0->depthToNearness_0.x + kernelContext_15->constants_0->depthToNearness_0.y)));
    uint _S282;
    if(bits_1 > (as_type<uint>((1.0f))))
    {
        _S282 = 0U;
    }
    else
    {
        _S282 = bits_1;
    }
    return _S282;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S283, const taakit_Tuning_0 thread* _S284, int2 _S285, float4 _S286, float _S287, KernelContext_0 thread* kernelContext_16)
{
    thread taakit_Texel_0 made_0;
    float4 _S288 = taakit_compress_0(_S286, kernelContext_16->constants_0->white_0, taakit_has_0(_S283, 32U));
    (&made_0)->color_0 = _S288;
    uint _S289 = taakit_toNearnessBits_0(_S287, kernelContext_16);
    (&made_0)->depthKey_0 = (_S289 & 4294965248U) | uint(_S285.x + int(64) * _S285.y);
    (&made_0)->energy_0 = taakit_energy_0(_S288, _S284->chromaWeight_0);
    return made_0;
}

taakit_FetchedWindow_0 taakit_fetchWindow_0(uint _S290, const taakit_Tuning_0 thread* _S291, texture2d<float, access::sample> _S292, texture2d<float, access::sample> _S293, sampler _S294, int2 _S295, KernelContext_0 thread* kernelContext_17)
{
    float3 row_0;
    float _S296;
    int2 _S297 = taakit_clampToInput_0(_S295, kernelContext_17);
    float2 _S298 = float2(_S297 + kernelContext_17->constants_0->depthOrigin_0);
    float2 low_6 = _S298 * kernelContext_17->constants_0->depthTexel_0;
    float2 high_3 = (_S298 + float2(1.0f) ) * kernelContext_17->constants_0->depthTexel_0;
    float4 _S299 = ((_S293).gather((_S294), (low_6), int2(0), metal::component((int(0)))));
    float4 _S300 = ((_S293).gather((_S294), (float2(high_3.x, low_6.y)), int2(0), metal::component((int(0)))));
    float4 _S301 = ((_S293).gather((_S294), (float2(low_6.x, high_3.y)), int2(0), metal::component((int(0)))));
    float4 _S302 = ((_S293).gather((_S294), (high_3), int2(0), metal::component((int(0)))));
    float3 _S303 = float3(_S299.w, _S299.z, _S300.z);
    float _S304 = _S299.x;
    float _S305 = _S299.y;
    float _S306 = _S302.z;
    float3 _S307 = float3(_S304, _S305, _S306);
    float3 _S308 = float3(_S301.x, _S302.x, _S302.y);
    taakit_Texel_0 _S309 = { float4(0.0f) , 0U, 0.0f };
    thread array<taakit_Texel_0, int(9)> _S310;
    _S310[int(0)] = _S309;
    _S310[int(1)] = _S309;
    _S310[int(2)] = _S309;
    _S310[int(3)] = _S309;
    _S310[int(4)] = _S309;
    _S310[int(5)] = _S309;
    _S310[int(6)] = _S309;
    _S310[int(7)] = _S309;
    _S310[int(8)] = _S309;
    taakit_FetchedWindow_0 _S311 = taakit_FetchedWindow_x24init_0(&_S310);
    thread taakit_FetchedWindow_0 window_4 = _S311;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S312 = taakit_isNeighbour_0(_S291, int(0));
                if(!_S312)
                {
                    break;
                }
                int2 place_0 = int2(int(0), int(0));
                int2 _S313 = taakit_clampToInput_0(_S295 - int2(int(1)) , kernelContext_17);
                if((_S313.y) == (_S297.y))
                {
                    row_0 = _S307;
                }
                else
                {
                    row_0 = _S303;
                }
                int3 _S314 = int3(_S313 + kernelContext_17->constants_0->colorOrigin_0, int(0));
                float4 _S315 = ((_S292).read(vec<uint,2>(((_S314)).xy), uint(((_S314)).z)));
                if((_S313.x) == (_S297.x))
                {
                    _S296 = row_0[int(1)];
                }
                else
                {
                    _S296 = row_0[int(0)];
                }
                taakit_Texel_0 _S316 = taakit_makeTexel_0(_S290, _S291, place_0, _S315, _S296, kernelContext_17);
                (&window_4)->texels_0[int(0)] = _S316;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S317 = taakit_isNeighbour_0(_S291, int(1));
                if(!_S317)
                {
                    break;
                }
                int2 place_1 = int2(int(1), int(0));
                int2 _S318 = taakit_clampToInput_0(_S295 - int2(int(1))  + place_1, kernelContext_17);
                if((_S318.y) == (_S297.y))
                {
                    row_0 = _S307;
                }
                else
                {
                    row_0 = _S303;
                }
                int3 _S319 = int3(_S318 + kernelContext_17->constants_0->colorOrigin_0, int(0));
                float4 _S320 = ((_S292).read(vec<uint,2>(((_S319)).xy), uint(((_S319)).z)));
                if((_S318.x) == (_S297.x))
                {
                    _S296 = row_0[int(1)];
                }
                else
                {
                    _S296 = row_0[int(1)];
                }
                taakit_Texel_0 _S321 = taakit_makeTexel_0(_S290, _S291, place_1, _S320, _S296, kernelContext_17);
                (&window_4)->texels_0[int(1)] = _S321;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S322 = taakit_isNeighbour_0(_S291, int(2));
                if(!_S322)
                {
                    break;
                }
                int2 place_2 = int2(int(2), int(0));
                int2 _S323 = taakit_clampToInput_0(_S295 - int2(int(1))  + place_2, kernelContext_17);
                if((_S323.y) == (_S297.y))
                {
                    row_0 = _S307;
                }
                else
                {
                    row_0 = _S303;
                }
                int3 _S324 = int3(_S323 + kernelContext_17->constants_0->colorOrigin_0, int(0));
                float4 _S325 = ((_S292).read(vec<uint,2>(((_S324)).xy), uint(((_S324)).z)));
                if((_S323.x) == (_S297.x))
                {
                    _S296 = row_0[int(1)];
                }
                else
                {
                    _S296 = row_0[int(2)];
                }
                taakit_Texel_0 _S326 = taakit_makeTexel_0(_S290, _S291, place_2, _S325, _S296, kernelContext_17);
                (&window_4)->texels_0[int(2)] = _S326;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S327 = taakit_isNeighbour_0(_S291, int(3));
                if(!_S327)
                {
                    break;
                }
                int2 place_3 = int2(int(0), int(1));
                int2 _S328 = taakit_clampToInput_0(_S295 - int2(int(1))  + place_3, kernelContext_17);
                int3 _S329 = int3(_S328 + kernelContext_17->constants_0->colorOrigin_0, int(0));
                float4 _S330 = ((_S292).read(vec<uint,2>(((_S329)).xy), uint(((_S329)).z)));
                if((_S328.x) == (_S297.x))
                {
                    _S296 = _S305;
                }
                else
                {
                    _S296 = _S304;
                }
                taakit_Texel_0 _S331 = taakit_makeTexel_0(_S290, _S291, place_3, _S330, _S296, kernelContext_17);
                (&window_4)->texels_0[int(3)] = _S331;
                break;
            }
            break;
        }
        int2 place_4 = int2(int(1), int(1));
        int2 _S332 = _S295 - int2(int(1)) ;
        int2 _S333 = taakit_clampToInput_0(_S332 + place_4, kernelContext_17);
        int2 _S334 = kernelContext_17->constants_0->colorOrigin_0;
        int3 _S335 = int3(_S333 + kernelContext_17->constants_0->colorOrigin_0, int(0));
        taakit_Texel_0 _S336 = taakit_makeTexel_0(_S290, _S291, place_4, ((_S292).read(vec<uint,2>(((_S335)).xy), uint(((_S335)).z))), _S305, kernelContext_17);
        (&window_4)->texels_0[int(4)] = _S336;
        for(;;)
        {
            for(;;)
            {
                bool _S337 = taakit_isNeighbour_0(_S291, int(5));
                if(!_S337)
                {
                    break;
                }
                int2 place_5 = int2(int(2), int(1));
                int2 _S338 = taakit_clampToInput_0(_S332 + place_5, kernelContext_17);
                int3 _S339 = int3(_S338 + _S334, int(0));
                float4 _S340 = ((_S292).read(vec<uint,2>(((_S339)).xy), uint(((_S339)).z)));
                if((_S338.x) == (_S297.x))
                {
                    _S296 = _S305;
                }
                else
                {
                    _S296 = _S306;
                }
                taakit_Texel_0 _S341 = taakit_makeTexel_0(_S290, _S291, place_5, _S340, _S296, kernelContext_17);
                (&window_4)->texels_0[int(5)] = _S341;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S342 = taakit_isNeighbour_0(_S291, int(6));
                if(!_S342)
                {
                    break;
                }
                int2 place_6 = int2(int(0), int(2));
                int2 _S343 = taakit_clampToInput_0(_S332 + place_6, kernelContext_17);
                if((_S343.y) == (_S297.y))
                {
                    row_0 = _S307;
                }
                else
                {
                    row_0 = _S308;
                }
                int3 _S344 = int3(_S343 + _S334, int(0));
                float4 _S345 = ((_S292).read(vec<uint,2>(((_S344)).xy), uint(((_S344)).z)));
                if((_S343.x) == (_S297.x))
                {
                    _S296 = row_0[int(1)];
                }
                else
                {
                    _S296 = row_0[int(0)];
                }
                taakit_Texel_0 _S346 = taakit_makeTexel_0(_S290, _S291, place_6, _S345, _S296, kernelContext_17);
                (&window_4)->texels_0[int(6)] = _S346;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S347 = taakit_isNeighbour_0(_S291, int(7));
                if(!_S347)
                {
                    break;
                }
                int2 place_7 = int2(int(1), int(2));
                int2 _S348 = taakit_clampToInput_0(_S332 + place_7, kernelContext_17);
                if((_S348.y) == (_S297.y))
                {
                    row_0 = _S307;
                }
                else
                {
                    row_0 = _S308;
                }
                int3 _S349 = int3(_S348 + _S334, int(0));
                float4 _S350 = ((_S292).read(vec<uint,2>(((_S349)).xy), uint(((_S349)).z)));
                if((_S348.x) == (_S297.x))
                {
                    _S296 = row_0[int(1)];
                }
                else
                {
                    _S296 = row_0[int(1)];
                }
                taakit_Texel_0 _S351 = taakit_makeTexel_0(_S290, _S291, place_7, _S350, _S296, kernelContext_17);
                (&window_4)->texels_0[int(7)] = _S351;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S352 = taakit_isNeighbour_0(_S291, int(8));
                if(!_S352)
                {
                    break;
                }
                int2 place_8 = int2(int(2), int(2));
                int2 _S353 = taakit_clampToInput_0(_S332 +)msl" R"msl( place_8, kernelContext_17);
                if((_S353.y) == (_S297.y))
                {
                    row_0 = _S307;
                }
                else
                {
                    row_0 = _S308;
                }
                int3 _S354 = int3(_S353 + _S334, int(0));
                float4 _S355 = ((_S292).read(vec<uint,2>(((_S354)).xy), uint(((_S354)).z)));
                if((_S353.x) == (_S297.x))
                {
                    _S296 = row_0[int(1)];
                }
                else
                {
                    _S296 = row_0[int(2)];
                }
                taakit_Texel_0 _S356 = taakit_makeTexel_0(_S290, _S291, place_8, _S355, _S296, kernelContext_17);
                (&window_4)->texels_0[int(8)] = _S356;
                break;
            }
            break;
        }
        break;
    }
    return window_4;
}

taakit_Resolved_0 resolveFragment_0(float2 position_5, KernelContext_0 thread* kernelContext_18)
{
    taakit_Footprint_0 _S357 = taakit_locate_0(features_1, kernelContext_18->rateMap_0, int2(position_5) - kernelContext_18->constants_0->outputOrigin_0, kernelContext_18);
    thread taakit_Tuning_0 _S358 = taakit_tuningFor_0(false);
    taakit_FetchedWindow_0 _S359 = taakit_fetchWindow_0(features_1, &_S358, kernelContext_18->color_2, kernelContext_18->depth_1, kernelContext_18->nearestSampler_0, _S357.centre_2, kernelContext_18);
    int2 _S360 = _S357.centre_2 - int2(int(1)) ;
    thread taakit_Footprint_0 _S361 = _S357;
    thread taakit_FetchedWindow_0 _S362 = _S359;
    taakit_Resolved_0 _S363 = resolveWindow_0(&_S361, &_S362, _S360, kernelContext_18);
    return _S363;
}

struct Targets_0
{
    float4 output_1 [[color(0)]];
    float4 color_6 [[color(1)]];
    float4 moments_8 [[color(2)]];
};

Targets_0 Targets_x24init_0(float4 output_2, float4 color_7, float4 moments_9)
{
    thread Targets_0 _S364;
    (&_S364)->output_1 = output_2;
    (&_S364)->color_6 = color_7;
    (&_S364)->moments_8 = moments_9;
    return _S364;
}

[[fragment]] Targets_0 fragmentMain(float4 position_6 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_8 [[texture(0)]], texture2d<float, access::sample> depth_2 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<float, access::sample> velocity_2 [[texture(2)]], texture2d<float, access::sample> reactive_3 [[texture(3)]], texture2d<float, access::sample> historyColor_2 [[texture(4)]], texture2d<float, access::sample> historyMoments_2 [[texture(5)]], packed_float4 device* previousRateMap_2 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_19;
    (&kernelContext_19)->constants_0 = constants_1;
    (&kernelContext_19)->rateMap_0 = rateMap_1;
    (&kernelContext_19)->color_2 = color_8;
    (&kernelContext_19)->depth_1 = depth_2;
    (&kernelContext_19)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_19)->velocity_0 = velocity_2;
    (&kernelContext_19)->reactive_0 = reactive_3;
    (&kernelContext_19)->historyColor_0 = historyColor_2;
    (&kernelContext_19)->historyMoments_0 = historyMoments_2;
    (&kernelContext_19)->previousRateMap_0 = previousRateMap_2;
    (&kernelContext_19)->linearSampler_0 = linearSampler_2;
    taakit_Resolved_0 _S365 = resolveFragment_0(position_6.xy, &kernelContext_19);
    return Targets_x24init_0(_S365.output_0, _S365.color_1, _S365.moments_0);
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
    float aliasingOfBlinking_0;
    float upscalePatience_0;
    float speedError_0;
    float mostSpeedError_0;
    float slipError_0;
    float changeError_0;
    float clipError_0;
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
      )msl" R"msl(  }
        for(;;)
        {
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

struct taakit_Resolved_0
{
    float4 output_0;
    float4 color_1;
    float4 moments_0;
    uint surface_0;
    float depth_0;
};

struct taakit_Footprint_0
{
    float2 screen_0;
    float2 size_0;
    int2 centre_2;
    float2 offset_2;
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
    texture2d<float, access::sample> color_2;
    texture2d<float, access::sample> depth_1;
    sampler nearestSampler_0;
    texture2d<float, access::sample> velocity_0;
    texture2d<float, access::sample> reactive_0;
    texture2d<float, access::sample> historyColor_0;
    texture2d<float, access::sample> historyMoments_0;
    packed_float4 device* previousRateMap_0;
    sampler linearSampler_0;
};

void taakit_Resources_x24init_0(texture2d<float, access::sample> velocity_1, texture2d<float, access::sample> reactive_1, texture2d<float, access::sample> historyColor_1, texture2d<float, access::sample> historyMoments_1, packed_float4 device* previousRateMap_1, sampler linearSampler_1, texture2d<float, access::sample> thread* _S95, texture2d<float, access::sample> thread* _S96, texture2d<float, access::sample> thread* _S97, texture2d<float, access::sample> thread* _S98, packed_float4 device* thread* _S99, sampler thread* _S100)
{
    *_S95 = velocity_1;
    *_S96 = reactive_1;
    *_S97 = historyColor_1;
    *_S98 = historyMoments_1;
    *_S99 = previousRateMap_1;
    *_S100 = linearSampler_1;
    return;
}

taakit_Tuning_0 taakit_tuningFor_0(bool quality_0)
{
    thread taakit_Tuning_0 tuning_4;
    (&tuning_4)->corners_0 = quality_0;
    float _S101;
    if(quality_0)
    {
        _S101 = 0.47400000691413879f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->windowWidth_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.72000002861022949f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->windowGrowth_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.50800001621246338f;
    }
    else
    {
        _S101 = 0.27000001072883606f;
    }
    (&tuning_4)->interpolationSlope_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.77999997138977051f;
    }
    else
    {
        _S101 = 0.64999997615814209f;
    }
    (&tuning_4)->interpolationCurve_0 = _S101;
    if(quality_0)
    {
        _S101 = 2.59999990463256836f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->boxEdge_0 = _S101;
    if(quality_0)
    {
        _S101 = 7.5f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->youth_0 = _S101;
    if(quality_0)
    {
        _S101 = -0.14300000667572021f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->softness_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.25999999046325684f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->softnessOfYouth_0 = _S101;
    if(quality_0)
    {
        _S101 = 1.26999998092651367f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->softnessOfAliasing_0 = _S101;
    if(quality_0)
    {
        _S101 = -0.79799997806549072f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->softnessOfBlur_0 = _S101;
    if(quality_0)
    {
        _S101 = 9.5f;
    }
    else
    {
        _S101 = 10.0f;
    }
    (&tuning_4)->upscaleFocus_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.25799998641014099f;
    }
    else
    {
        _S101 = 0.34700000286102295f;
    }
    (&tuning_4)->cubicLobe_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.30000001192092896f;
    }
    else
    {
        _S101 = 0.67199999094009399f;
    }
    (&tuning_4)->cubicOuterSkew_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.34999999403953552f;
    }
    else
    {
        _S101 = 0.62800002098083496f;
    }
    (&tuning_4)->cubicInnerSkew_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.14000000059604645f;
    }
    else
    {
        _S101 = 0.64200001955032349f;
    }
    (&tuning_4)->blurError_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.73500001430511475f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->deepBlurError_0 = _S101;
    if(quality_0)
    {
        _S101 = 32.0f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->aliasingPatience_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.18899999558925629f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->aliasingOfBlinking_0 = _S101;
    if(quality_0)
    {
        _S101 = 25.0f;
    }
    else
    {
        _S101 = 11.0f;
    }
    (&tuning_4)->upscalePatience_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.03299999982118607f;
    }
    else
    {
        _S101 = 0.0617000013589859f;
    }
    (&tuning_4)->speedError_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.03599999845027924f;
    }
    else
    {
        _S101 = 0.43999999761581421f;
    }
    (&tuning_4)->mostSpeedError_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.04699999839067459f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->slipError_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.50099998712539673f;
    }
    else
    {
        _S101 = 0.25299999117851257f;
    }
    (&tuning_4)->changeError_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.0f;
    }
    else
    {
        _S101 = 1.09000003337860107f;
    }
    (&tuning_4)->clipError_0 = _S101;
    if(quality_0)
    {
        _S101 = 90.0f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->movingScale_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.87199997901916504f;
    }
    else
    {
        _S101 = 0.92599999904632568f;
    }
    (&tuning_4)->spreadDecay_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.64999997615814209f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->spreadDecayOfBlur_0 = _S101;
    if(quality_0)
    {
        _S101 = 2.47000002861022949f;
    }
    else
    {
        _S101 = 383.0f;
    }
    (&tuning_4)->ageOfMotion_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.44999998807907104f;
    }
    else
    {
        _S101 = 0.89999997615814209f;
    }
    (&tuning_4)->seenShare_0 = _S101;
    if(quality_0)
    {
        _S101 = 1.0f;
    }
    else
    {
      )msl" R"msl(  _S101 = 0.0f;
    }
    (&tuning_4)->driftHold_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.00650000013411045f;
    }
    else
    {
        _S101 = 0.00400000018998981f;
    }
    (&tuning_4)->noiseFloor_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.0430000014603138f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->noiseOfTone_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.02019999921321869f;
    }
    else
    {
        _S101 = 0.06199999898672104f;
    }
    (&tuning_4)->noiseOfSpread_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.1679999977350235f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->noiseOfMotion_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.13600000739097595f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->noiseOfBlinking_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.00522000016644597f;
    }
    else
    {
        _S101 = 0.34299999475479126f;
    }
    (&tuning_4)->noiseOfMemory_0 = _S101;
    if(quality_0)
    {
        _S101 = 4.55999994277954102f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->noiseOfFlicker_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.40999999642372131f;
    }
    else
    {
        _S101 = 0.5f;
    }
    (&tuning_4)->noiseOfUpscale_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.60699999332427979f;
    }
    else
    {
        _S101 = 0.51999998092651367f;
    }
    (&tuning_4)->changeMargin_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.20000000298023224f;
    }
    else
    {
        _S101 = 1.0f;
    }
    (&tuning_4)->halfChange_0 = _S101;
    if(quality_0)
    {
        _S101 = 1.0f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->relight_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.80000001192092896f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->toneCatchUp_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.20000000298023224f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->flickerRise_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.02800000086426735f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->flickerRiseInMotion_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.05000000074505806f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->flickerFall_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.44999998807907104f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->flickerLimit_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.55000001192092896f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->motionDoubt_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.13699999451637268f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->creaseFlicker_0 = _S101;
    if(quality_0)
    {
        _S101 = 29.0f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->creaseScale_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.05000000074505806f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->repeatTolerance_0 = _S101;
    if(quality_0)
    {
        _S101 = 0.5f;
    }
    else
    {
        _S101 = 1.0f;
    }
    (&tuning_4)->chromaWeight_0 = _S101;
    if(quality_0)
    {
        _S101 = 3.09999990463256836f;
    }
    else
    {
        _S101 = 1.45000004768371582f;
    }
    (&tuning_4)->clipRadius_0 = _S101;
    if(quality_0)
    {
        _S101 = 2.09999990463256836f;
    }
    else
    {
        _S101 = 0.0f;
    }
    (&tuning_4)->clipOfAnimation_0 = _S101;
    return tuning_4;
}

bool taakit_has_0(uint features_0, uint feature_0)
{
    return (features_0 & feature_0) != 0U;
}

struct taakit_Resampled_0
{
    float4 cubic_0;
    float4 bilinear_0;
    float4 moments_1;
    float blur_0;
};

struct taakit_Recalled_0
{
    taakit_Resampled_0 history_0;
    float keep_0;
    float2 motion_0;
    float speedSquared_0;
    float slipSquared_0;
    uint surface_1;
    uint parallax_0;
    bool still_0;
    bool receded_0;
};

taakit_Resampled_0 taakit_Resampled_x24init_0(float4 cubic_1, float4 bilinear_1, float4 moments_2, float blur_1)
{
    thread taakit_Resampled_0 _S102;
    (&_S102)->cubic_0 = cubic_1;
    (&_S102)->bilinear_0 = bilinear_1;
    (&_S102)->moments_1 = moments_2;
    (&_S102)->blur_0 = blur_1;
    return _S102;
}

taakit_Recalled_0 taakit_Recalled_x24init_0(const taakit_Resampled_0 thread* history_1, float keep_1, float2 motion_1, float speedSquared_1, float slipSquared_1, uint surface_2, uint parallax_1, bool still_1, bool receded_1)
{
    thread taakit_Recalled_0 _S103;
    (&_S103)->history_0 = *history_1;
    (&_S103)->keep_0 = keep_1;
    (&_S103)->motion_0 = motion_1;
    (&_S103)->speedSquared_0 = speedSquared_1;
    (&_S103)->slipSquared_0 = slipSquared_1;
    (&_S103)->surface_1 = surface_2;
    (&_S103)->parallax_0 = parallax_1;
    (&_S103)->still_0 = still_1;
    (&_S103)->receded_0 = receded_1;
    return _S103;
}

float taakit_nearnessOf_0(uint depthKey_1)
{
    return (as_type<float>((depthKey_1 & 4294965248U)));
}

float4 taakit_pointAt_0(float2 _S104, float _S105, KernelContext_0 thread* kernelContext_0)
{
    float _S106;
    if(_S105 == 0.0f)
    {
        _S106 = dot(kernelContext_0->constants_0->nearnessOfInfinity_0.xyw, float3(_S104, 1.0f));
    }
    else
    {
        _S106 = _S105;
    }
    return float4(_S104, _S106, 1.0f);
}

float2 taakit_cameraMotion_0(float2 _S107, float _S108, KernelContext_0 thread* kernelContext_1)
{
    float4 _S109 = taakit_pointAt_0(_S107, _S108, kernelContext_1);
    float change_0 = dot(kernelContext_1->constants_0->motionW_0, _S109);
    if(change_0 <= -1.0f)
    {
        return float2(1.0e+06f) ;
    }
    return (float2(dot(kernelContext_1->constants_0->motionX_0, _S109), dot(kernelContext_1->constants_0->motionY_0, _S109)) - _S107 * float2(change_0) ) / float2((1.0f + change_0)) ;
}

float2 taakit_tame_0(float2 motion_2)
{
    float2 _S110;
    if((as_type<uint>((abs(motion_2.x) + abs(motion_2.y)))) > (as_type<uint>((1.0e+06f))))
    {
        _S110 = float2(1.0e+06f) ;
    }
    else
    {
        _S110 = motion_2;
    }
    return _S110;
}

int2 taakit_placeOf_0(uint depthKey_2)
{
    return int2(int(depthKey_2 & 63U), int((depthKey_2 >> 6U) & 31U));
}

int2 taakit_clampToInput_0(int2 _S111, KernelContext_0 thread* kernelContext_2)
{
    return clamp(_S111, int2(int(0)) , kernelContext_2->constants_0->lastInput_0);
}

bool taakit_isFinite_0(float value_0)
{
    return ((as_type<uint>((value_0))) & 2139095040U) != 2139095040U;
}

float2 taakit_findMotion_0(uint _S112, texture2d<float, access::sample> _S113, float2 _S114, int2 _S115, uint _S116, KernelContext_0 thread* kernelContext_3)
{
    float nearness_0 = taakit_nearnessOf_0(_S116);
    float2 _S117 = taakit_cameraMotion_0(_S114, nearness_0, kernelContext_3);
    if(!taakit_has_0(_S112, 4U))
    {
        return taakit_tame_0(_S117);
    }
    int2 _S118 = taakit_clampToInput_0(_S115 + taakit_placeOf_0(_S116), kernelContext_3);
    int3 _S119 = int3(_S118 + kernelContext_3->constants_0->velocityOrigin_0, int(0));
    float2 stored_0 = ((_S113).read(vec<uint,2>(((_S119)).xy), uint(((_S119)).z)).xy);
    float2 _S120 = stored_0 * kernelContext_3->constants_0->velocityScale_0;
    float2 written_0 = _S120 + kernelContext_3->constants_0->velocityBias_0;
    if(!taakit_has_0(_S112, 8U))
    {
        return taakit_tame_0(written_0);
    }
    float _S121 = stored_0.x;
    bool sentinel_0;
    if(taakit_isFinite_0(_S121))
    {
        sentinel_0 = (abs(_S121 / kernelContext_3->constants_0->velocitySentinel_0 - 1.0f)) < 0.00100000004749745f;
    }
    else
    {
        sentinel_0 = false;
    }
    return taakit_tame_0(select(select(written_0, _S117, bool2(select(sentinel_0, nearness_0 == 0.0f, (kernelContext_3->constants_0->velocityCoverage_0) == 1U)) ), _S117 + _S120, bool2(((kernelContext_3->constants_0->velocityCoverage_0) == 3U)) ));
}

struct taakit_Source_0
{
    float2 position_0;
    float density_0;
    bool inside_0;
};

struct taakit_Mapped_0
{
    float2 position_1;
    float2 slope_0;
};

taakit_Mapped_0 taakit_mapThrough_0(packed_float4 device* table_0, float4 x_1, float4 y_2, float2 position_2)
{
    float2 cell_0 = clamp(position_2 * float2(x_1.x, y_2.x), float2(0.0f) , float2(x_1.y, y_2.y));
    float4 _S122 = float4(*(table_0+uint(floor(cell_0.x) + x_1.z))) ;
    float4 _S123 = float4(*(table_0+uint(floor(cell_0.y) + y_2.z))) ;
    float2 beyond_0 = position_2 - float2(_S122.x, _S123.x);
    thread taakit_Mapped_0 mapped_0;
    float _S124;
    if((beyond_0.x) < 0.0f)
    {
        _S124 = _S122.z;
    }
    else
    {
        _S124 = _S122.w;
    }
    float _S125;
    if((beyond_0.y) < 0.0f)
    {
        _S125 = _S123.z;
    }
    else
    {
        _S125 = _S123.w;
    }
    float2 _S126 = float2(_S124, _S125);
    (&mapped_0)->slope_0 = _S126;
    (&mapped_0)->position_1 = float2(_S122.y, _S123.y) + beyond_0 * _S126;
    return mapped_0;
}

taakit_Source_0 taakit_locateInHistory_0(uint _S127, packed_float4 device* _S128, const taakit_Footprint_0 thread* _S129, float2 _S130, KernelContext_0 thread* kernelContext_4)
{
    thread taakit_Source_0 source_0;
    (&source_0)->position_0 = _S129->screen_0 + _S130;
    (&source_0)->density_0 = 1.0f;
    if(taakit_has_0(_S127, 2U))
    {
        taakit_Mapped_0 _S131 = taakit_mapThrough_0(_S128, kernelContext_4->constants_0->toPreviousPhysicalX_0, kernelContext_4->constants_0->toPreviousPhysicalY_0, (&source_0)->position_0 * kernelContext_4->constants_0->screenToPreviousScreen_0);
        float2 ratio_0 = _S131.slope_0 * kernelContext_4->constants_0->screenToPreviousScreen_0 * _S129->size_0;
        (&source_0)->position_0 = _S131.position_1;
        (&source_0)->density_0 = saturate(1.00010001659393311f * min(ratio_0.x, ratio_0.y));
    }
    (&source_0)->inside_0 = all((as_type<uint2>(((&source_0)->position_0))) < (as_type<uint2>((kernelContext_4->constants_0->previousSize_0))));
    return source_0;
}

taakit_Resampled_0 taakit_resample_0(const taakit_Tuning_0 thread* _S132, texture2d<float, access::sample> _S133, texture2d<float, access::sample> _S134, sampler _S135, float2 _S136, KernelContext_0 thread* kernelContext_5)
{
    float2 _S137 = float2(0.5f) ;
    float2 _S138 = float2(0.0f) ;
    float2 inside_1 = clamp(_S136 - _S137, _S138, kernelContext_5->constants_0->lastHistory_0);
    float2 whole_0 = floor(inside_1);
    float2 f_0 = inside_1 - whole_0;
    float2 blur_2 = f_0 - f_0 * f_0;
    float2 skew_0 = blur_2 * (f_0 - _S137);
    float2 centre_3 = (inside_1 + float2(_S132->cubicInnerSkew_0)  * skew_0) * kernelContext_5->constants_0->historyTexel_0 + kernelContext_5->constants_0->historyCorner_0;
    float2 before_0 = max(whole_0 - float2(1.0f) , _S138) * kernelContext_5->constants_0->historyTexel_0 + kernelContext_5->constants_0->historyCorner_0;
    float2 after_0 = min(whole_0 + float2(2.0f) , kernelContext_5->constants_0->lastHistory_0) * kernelContext_5->constants_0->historyTexel_0 + kernelContext_5->constants_0->historyCorner_0;
    float2 lobe_0 = float2(_S132->cubicLobe_0)  * blur_2;
    float2 _S139 = float2(_S132->cubicOuterSkew_0)  * skew_0;
    float2 beforeLobe_0 = lobe_0 - _S139;
    float2 afterLobe_0 = lobe_0 + _S139;
    float4 inner_0 = ((_S133).sample((_S135), (centre_3), level((0.0f))));
    thread taakit_Resampled_0 sampled_0;
    (&sampled_0)->bilinear_0 = inner_0;
    (&sampled_0)->moments_1 = ((_S134).sample((_S135), (centre_3), level((0.0f))));
    (&sampled_0)->blur_0 = blur_2.x + blur_2.y;
    float _S140 = centre_3.y;
    float _S141 = centre_3.x;
    (&sampled_0)->cubic_0 = float4((1.0f + 2.0f * (lobe_0.x + lobe_0.y)))  * inner_0 - float4(beforeLobe_0.x)  * ((_S133).sample((_S135), (float2(before_0.x, _S140)), level((0.0f)))) - float4(afterLobe_0.x)  * ((_S133).sample((_S135), (float2(after_0.x, _S140)), level((0.0f)))) - float4(beforeLobe_0.y)  * ((_S133).sample((_S135), (float2(_S141, before_0.y)), level((0.0f)))) - float4(afterLobe_0.y)  * ((_S133).sample((_S135), (float2(_S141, after_0.y)), level((0.0f))));
    return sampled_0;
}

float taakit_sanitize_0(float value_1, float limit_0)
{
    uint bits_0 = (as_type<uint>((value_1)));
    uint _S142;
    if(bits_0 > 2139095040U)
    {
        _S142 = 0U;
    }
    else
    {
        _S142 = min(bits_0, (as_type<uint>((limit_0))));
    }
    return (as_type<float>((_S142)));
}

taakit_Recalled_0 taakit_recall_0(uint _S143, const taakit_Tuning_0 thread* _S144, texture2d<float, access::sample> _S145, texture2d<float, access::sample> _S146, texture2d<float, access::sample> _S147, texture2d<float, access::sample> _S148, packed_float4 device* _S149, sampler _S150, const taakit_Footprint_0 thread* _S151, const taakit_Depths_0 thread* _S152, int2 _S153, KernelContext_0 thread* kernelContext_6)
{
    float4 _S154 = float4(0.0f) ;
    float2 _S155 = float2(0.0f) ;
    thread taakit_Resampled_0 _S156 = taakit_Resampled_x24init_0(_S154, _S154, _S154, 0.0f);
    taakit_Recalled_0 _S157 = taakit_Recalled_x24init_0(&_S156, 0.0f, _S155, 0.0f, 0.0f, 0U, 0U, false, false);
    thread taakit_Recalled_0 recalled_0 = _S157;
    float2 _S158 = taakit_findMotion_0(_S143, _S145, _S151->screen_0, _S153, _S152->nearest_0, kernelContext_6);
    (&recalled_0)->motion_0 = _S158;
    float2 speed_0 = _S158 / _S151->size_0;
    (&recalled_0)->speedSquared_0 = dot(speed_0, speed_0);
    taakit_Source_0 _S159 = taakit_locateInHistory_0(_S143, _S149, _S151, _S158, kernelContext_6);
    taakit_Resampled_0 _S160 = taakit_resample_0(_S144, _S147, _S148, _S150, _S159.position_0, kernelContext_6);
    (&recalled_0)->history_0 = _S160;
    bool _S161;
    if(_S159.inside_0)
    {
        _S161 = taakit_isFinite_0(dot((&(&recalled_0)->history_0)->cubic_0, float4(1.0f) ));
    }
    else
    {
        _S161 = false;
    }
    float _S162;
    if(_S161)
    {
        _S162 = _S159.density_0;
    }
    else
    {
        _S162 = 0.0f;
    }
    (&recalled_0)->keep_0 = _S162;
    if(taakit_has_0(_S143, 16U))
    {
        int2 _S163 = taakit_clampToInput_0(_S151->centre_2, kernelContext_6);
        int3 _S164 = int3(_S163 + kernelContext_6->constants_0->reactiveOrigin_0, int(0));
        float reactive_2 = taakit_sanitize_0(((_S146).read(vec<uint,2>(((_S164)).xy), uint(((_S164)).z)).x), 1.0f);
        (&recalled_0)->keep_0 = (&recalled_0)->keep_0 * (1.0f - reactive_2 * reactive_2);
    }
    return recalled_0;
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
    thread taakit_Moments_0 _S165;
    (&_S165)->evidence_0 = evidence_1;
    (&_S165)->spread_0 = spread_1;
    (&_S165)->tone_0 = tone_1;
    (&_S165)->flicker_0 = flicker_1;
    (&_S165)->age_0 = age_1;
    return _S165;
}

taakit_Moments_0 taakit_unpackMoments_0(float4 stored_1, bool withFlicker_0)
{
    float4 squares_0 = stored_1 * stored_1;
    float _S166 = squares_0.x * 128.0f;
    float _S167 = 2.0f * squares_0.y;
    float _S168 = squares_0.z;
    float _S169;
    if(withFlicker_0)
    {
        _S169 = squares_0.w;
    }
    else
    {
        _S169 = 0.0f;
    }
    return taakit_Moments_x24init_0(_S166, _S167, _S168, _S169, stored_1.w * 255.0f);
}

uint taakit_largestBits_0(float3 c_1)
{
    return max((as_type<uint>((c_1.x))), max((as_type<uint>((c_1.y))), (as_type<uint>((c_1.z)))));
}

float3 taakit_expandAny_0(float3 c_2)
{
    float3 low_4 = min(c_2, float3(0.8888888955116272f) );
    float3 _S170 = float3(1.0f) ;
    return (low_4 + exp((c_2 - low_4) * float3(9.0f) ) - _S170) / (_S170 - low_4);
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
  )msl" R"msl(      c_4 = c_3 * float3(white_1)  / (float3(1.0f)  - c_3);
    }
    float4 _S171 = float4(c_4, 1.0f);
    float peak_0 = (as_type<float>((taakit_largestBits_0(c_3))));
    bool _S172;
    if(peak_0 > 0.8888888955116272f)
    {
        _S172 = true;
    }
    else
    {
        _S172 = (compressed_0.w) != 0.0f;
    }
    float4 color_3;
    if(_S172 | (white_1 > 4094.0f))
    {
        float alpha_0 = saturate(1.0f - compressed_0.w);
        float _S173 = max(alpha_0, clamp(peak_0 / 1.10857367515563965f, 9.99999971718068537e-10f, 1.0f));
        if(!toneMapped_0)
        {
            float3 _S174 = float3(_S173) ;
            c_4 = _S174 * taakit_expandAny_0(c_3 / _S174);
        }
        else
        {
            c_4 = c_3;
        }
        float3 _S175 = min(c_4 * float3(white_1) , float3(65504.0f) );
        float _S176;
        if(alpha_0 < 0.001953125f)
        {
            _S176 = 0.0f;
        }
        else
        {
            _S176 = alpha_0;
        }
        color_3 = float4(_S175, _S176);
    }
    else
    {
        color_3 = _S171;
    }
    return color_3;
}

float taakit_largest_0(float3 c_5)
{
    return max(c_5.x, max(c_5.y, c_5.z));
}

float3 taakit_compressAny_0(float3 c_6)
{
    float3 low_5 = min(c_6, float3(8.0f) );
    float3 _S177 = float3(1.0f) ;
    float3 _S178 = _S177 + low_5;
    return low_5 / _S178 + max(log((_S177 + c_6) / _S178), float3(0.0f) ) / float3(9.0f) ;
}

float4 taakit_compress_0(float4 color_4, float white_2, bool toneMapped_1)
{
    float3 _S179 = color_4.xyz;
    float3 _S180;
    if(toneMapped_1)
    {
        _S180 = float3(white_2) ;
    }
    else
    {
        _S180 = float3(white_2)  + _S179;
    }
    float4 _S181 = float4(_S179 / _S180, 0.0f);
    bool _S182;
    if((taakit_largestBits_0(_S179)) > (as_type<uint>((8.0f * white_2))))
    {
        _S182 = true;
    }
    else
    {
        _S182 = (as_type<uint>((color_4.w))) != (as_type<uint>((1.0f)));
    }
    float4 compressed_1;
    if(_S182)
    {
        float limit_1;
        if(toneMapped_1)
        {
            limit_1 = min(65504.0f * white_2, 65504.0f);
        }
        else
        {
            limit_1 = 65504.0f;
        }
        float3 c_7 = float3(taakit_sanitize_0(color_4.x, limit_1), taakit_sanitize_0(color_4.y, limit_1), taakit_sanitize_0(color_4.z, limit_1)) / float3(white_2) ;
        float _S183 = color_4.w;
        float alpha_1;
        if(((as_type<uint>((_S183))) & 2147483647U) > 2139095040U)
        {
            alpha_1 = 1.0f;
        }
        else
        {
            alpha_1 = taakit_sanitize_0(_S183, 1.0f);
        }
        float _S184 = max(alpha_1, clamp(taakit_largest_0(c_7) / 64.0f, 9.99999971718068537e-10f, 1.0f));
        if(toneMapped_1)
        {
            _S180 = c_7;
        }
        else
        {
            float3 _S185 = float3(_S184) ;
            _S180 = _S185 * taakit_compressAny_0(c_7 / _S185);
        }
        compressed_1 = float4(_S180, 1.0f - alpha_1);
    }
    else
    {
        compressed_1 = _S181;
    }
    return compressed_1;
}

void taakit_changeExposure_0(taakit_Resampled_0 thread* history_2, taakit_Moments_0 thread* moments_3, float factor_0, bool toneMapped_2)
{
    float4 old_0 = float4(max(history_2->cubic_0.xyz, float3(0.0f) ), saturate(history_2->cubic_0.w));
    float4 _S186 = taakit_compress_0(taakit_expand_0(old_0, 1.0f, toneMapped_2), 1.0f / factor_0, toneMapped_2);
    history_2->cubic_0 = _S186;
    history_2->bilinear_0 = _S186;
    float _S187 = old_0.w;
    float _S188 = max(2.0f * (moments_3->tone_0 - 0.75f * _S187), 0.0f);
    float bend_0;
    if(toneMapped_2)
    {
        bend_0 = 1.0f;
    }
    else
    {
        bend_0 = 1.0f / (1.0f + min(_S188, 0.8888888955116272f) * (factor_0 - 1.0f));
    }
    float _S189 = factor_0 * bend_0;
    moments_3->tone_0 = moments_3->tone_0 + 0.5f * _S188 * (_S189 - 1.0f);
    float slope_1 = mix(_S189 * bend_0, 1.0f, _S187);
    moments_3->spread_0 = moments_3->spread_0 * slope_1;
    moments_3->flicker_0 = moments_3->flicker_0 * slope_1;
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
    thread taakit_Situation_0 _S190;
    (&_S190)->moving_0 = moving_1;
    (&_S190)->animated_0 = animated_1;
    (&_S190)->crease_2 = crease_3;
    return _S190;
}

float taakit_holdSpread_0(const taakit_Tuning_0 thread* _S191, taakit_Moments_0 thread* _S192, const taakit_Situation_0 thread* _S193, float _S194, float _S195, KernelContext_0 thread* kernelContext_7)
{
    bool missed_0 = _S194 < (_S191->seenShare_0 * _S195);
    bool _S196;
    if(missed_0)
    {
        _S196 = true;
    }
    else
    {
        _S196 = (_S192->age_0) > 0.5f;
    }
    float blinking_0;
    if(_S196)
    {
        blinking_0 = 1.0f;
    }
    else
    {
        blinking_0 = 0.0f;
    }
    float _S197;
    if(missed_0)
    {
        _S197 = _S192->age_0 + 1.0f;
    }
    else
    {
        _S197 = 0.0f;
    }
    _S192->age_0 = _S197;
    if(_S197 > (kernelContext_7->constants_0->hold_0 * (1.0f + _S191->driftHold_0 * _S193->moving_0)))
    {
        _S197 = _S194;
    }
    else
    {
        _S197 = max(_S194, _S195);
    }
    _S192->spread_0 = _S197;
    _S192->flicker_0 = min(max(_S192->flicker_0, _S191->creaseFlicker_0 * _S193->crease_2 * _S194), _S197);
    return blinking_0;
}

float taakit_surpriseAt_0(const taakit_Tuning_0 thread* tuning_5, const taakit_Moments_0 thread* moments_4, const taakit_Situation_0 thread* situation_0, float step_0, float remembered_0, float blinking_1, float upscale_1)
{
    float ratio_1 = step_0 / ((tuning_5->noiseFloor_0 + tuning_5->noiseOfTone_0 * sqrt(moments_4->tone_0) + (tuning_5->noiseOfSpread_0 + situation_0->moving_0 * (tuning_5->noiseOfMotion_0 + tuning_5->noiseOfBlinking_0 * blinking_1)) * moments_4->spread_0 + tuning_5->noiseOfMemory_0 * remembered_0 + tuning_5->noiseOfFlicker_0 * moments_4->flicker_0) * (1.0f + tuning_5->noiseOfUpscale_0 * upscale_1));
    return max(ratio_1 * ratio_1 - tuning_5->changeMargin_0, 0.0f);
}

float taakit_freshEvidence_0(const taakit_Tuning_0 thread* tuning_6, float2 offset_3, float upscale_2)
{
    return exp2(tuning_6->upscaleFocus_0 * upscale_2 * (0.1666666716337204f - dot(offset_3, offset_3)));
}

float taakit_motionError_0(const taakit_Tuning_0 thread* _S198, const taakit_Recalled_0 thread* _S199, float _S200, float _S201, KernelContext_0 thread* kernelContext_8)
{
    return kernelContext_8->constants_0->motionCost_0 * ((_S198->blurError_0 + _S198->deepBlurError_0 * (&_S199->history_0)->blur_0) * (&_S199->history_0)->blur_0 / (1.0f + _S198->aliasingPatience_0 * _S200 * _S200 + _S198->upscalePatience_0 * _S201) + min(_S198->speedError_0 * _S199->speedSquared_0, _S198->mostSpeedError_0) + _S198->slipError_0 * _S199->slipSquared_0);
}

float4 taakit_reconstruct_0(const taakit_Tuning_0 thread* tuning_7, const taakit_Colors_0 thread* colors_0, float evidence_2, float blur_3, float aliasing_0)
{
    if(!tuning_7->corners_0)
    {
        return colors_0->interpolated_0;
    }
    float young_0 = tuning_7->youth_0 / (tuning_7->youth_0 + evidence_2 * evidence_2);
    return clamp(mix(mix(colors_0->boxed_0, colors_0->interpolated_0, float4(young_0) ), colors_0->mean_0, float4((tuning_7->softness_0 + tuning_7->softnessOfYouth_0 * young_0 + tuning_7->softnessOfAliasing_0 * aliasing_0 + tuning_7->softnessOfBlur_0 * blur_3)) ), colors_0->low_0, colors_0->high_0);
}

float taakit_learnFlicker_0(const taakit_Tuning_0 thread* tuning_8, const taakit_Moments_0 thread* moments_5, const taakit_Situation_0 thread* situation_1, float step_1, float remembered_1)
{
    float _S202 = max(situation_1->animated_0, tuning_8->motionDoubt_0 * situation_1->moving_0);
    float seen_0 = min(abs(step_1), tuning_8->flickerLimit_0 * remembered_1) * (1.0f - _S202);
    float rise_0 = mix(tuning_8->flickerRise_0, tuning_8->flickerRiseInMotion_0, situation_1->moving_0);
    float _S203 = moments_5->flicker_0;
    float _S204;
    if(seen_0 > (moments_5->flicker_0))
    {
        _S204 = rise_0;
    }
    else
    {
        _S204 = mix(tuning_8->flickerFall_0, 1.0f, _S202);
    }
    return mix(_S203, seen_0, _S204);
}

float4 taakit_roundToHalf_0(float4 value_2, uint ditherBits_1)
{
    return (as_type<float4>((((as_type<uint4>((value_2))) + uint4(ditherBits_1) ) & (uint4(4294959104U) ))));
}

float4 taakit_packMoments_0(const taakit_Moments_0 thread* moments_6, bool withFlicker_1, float dither_1)
{
    float3 _S205 = sqrt(float3(moments_6->evidence_0 / 128.0f, 0.5f * moments_6->spread_0, moments_6->tone_0)) + float3(dither_1) ;
    float _S206;
    if(withFlicker_1)
    {
        _S206 = sqrt(moments_6->flicker_0) + dither_1;
    }
    else
    {
        _S206 = moments_6->age_0 / 255.0f;
    }
    return float4(_S205, _S206);
}

float taakit_levelOf_0(float _S207, KernelContext_0 thread* kernelContext_9)
{
    return max(2047.0f + dot(kernelContext_9->constants_0->nearnessToLevel_0, float2(log2(_S207 + 1.00000000317107685e-30f), _S207 - 1.0f)), 0.0f);
}

uint taakit_lowBitsOf_0(float value_3)
{
    return (as_type<uint>((value_3 + 1.2582912e+07f)));
}

uint taakit_packSurface_0(float level_0, float age_2, uint rest_0)
{
    return (((taakit_lowBitsOf_0(level_0)) << 21U) | (((taakit_lowBitsOf_0(min(age_2, 63.0f))) & 63U) << 15U)) | rest_0;
}

float taakit_compositorDepth_0(float4 _S208, float _S209, float _S210, KernelContext_0 thread* kernelContext_10)
{
    bool visible_0 = (max(taakit_largest_0(_S208.xyz), _S208.w)) > 0.000244140625f;
    bool _S211;
    if(_S209 == 0.0f)
    {
        _S211 = visible_0;
    }
    else
    {
        _S211 = false;
    }
    float nearness_1;
    if(_S211)
    {
        nearness_1 = max(_S210, 9.99999997475242708e-07f);
    }
    else
    {
        nearness_1 = _S209;
    }
    return (nearness_1 - kernelContext_10->constants_0->depthToNearness_0.y) * kernelContext_10->constants_0->depthToNearness_0.x;
}

float4 taakit_debugColor_0(const taakit_Recalled_0 thread* _S212, float _S213, float _S214, float _S215, KernelContext_0 thread* kernelContext_11)
{
    return float4(select(select(clamp(float3(_S212->motion_0, length(_S212->motion_0)) / float3(8.0f) , float3(-65504.0f) , float3(65504.0f) ), float3(1.0f - _S212->keep_0, 1.0f - _S214, _S215), bool3(((kernelContext_11->constants_0->debugView_0) == 2U)) ), float3(_S213) , bool3(((kernelContext_11->constants_0->debugView_0) == 1U)) ), 1.0f);
}

taakit_Resolved_0 taakit_resolve_0(uint _S216, const taakit_Tuning_0 thread* _S217, texture2d<float, access::sample> _S218, texture2d<float, access::sample> _S219, texture2d<float, access::sample> _S220, texture2d<float, access::sample> _S221, packed_float4 device* _S222, sampler _S223, const taakit_Footprint_0 thread* _S224, const taakit_FetchedWindow_0 thread* _S225, int2 _S226, KernelContext_0 thread* kernelContext_12)
{
    bool toneMapped_3 = taakit_has_0(_S216, 32U);
    float upscale_3;
    if(taakit_has_0(_S216, 1U))
    {
        upscale_3 = kernelContext_12->constants_0->upscale_0;
    }
    else
    {
        upscale_3 = 0.0f;
    }
    taakit_Depths_0 _S227 = taakit_readDepths_0(_S217, _S225);
    thread taakit_Depths_0 _S228 = _S227;
    taakit_Recalled_0 _S229 = taakit_recall_0(_S216, _S217, _S218, _S219, _S220, _S221, _S222, _S223, _S224, &_S228, _S226, kernelContext_12);
    thread taakit_Resampled_0 history_3 = _S229.history_0;
    thread taakit_Moments_0 moments_7 = taakit_unpackMoments_0((&history_3)->moments_1, false);
    float _S230 = kernelContext_12->constants_0->historyExposure_0;
    if(((_S229.keep_0) > 0.0f) & ((kernelContext_12->constants_0->historyExposure_0) != 1.0f))
    {
        taakit_changeExposure_0(&history_3, &moments_7, _S230, toneMapped_3);
    }
    float2 _S231 = _S224->offset_2;
    taakit_Colors_0 _S232 = taakit_readColors_0(_S217, _S225, _S224->offset_2);
    float tone_2 = taakit_toneOf_0(_S232.mean_0);
    if((_S229.keep_0) == 0.0f)
    {
        history_3 = taakit_Resampled_x24init_0(_S232.mean_0, _S232.low_0, float4(0.0f) , 0.0f);
        moments_7 = taakit_Moments_x24init_0(0.0f, 0.0f, tone_2, 0.0f, 0.0f);
    }
    float nearness_2 = taakit_nearnessOf_0(_S227.nearest_0);
    taakit_Situation_0 situation_2 = taakit_Situation_x24init_0(saturate(_S217->movingScale_0 * _S229.speedSquared_0), 0.0f, 0.0f);
    float remembered_2 = (&moments_7)->spread_0 * _S229.keep_0 * (_S217->spreadDecay_0 - _S217->spreadDecayOfBlur_0 * (&history_3)->blur_0);
    thread taakit_Situation_0 _S233 = situation_2;
    float _S234 = taakit_holdSpread_0(_S217, &moments_7, &_S233, _S232.deviation_0, remembered_2, kernelContext_12);
    float step_2 = tone_2 - (&moments_7)->tone_0;
    thread taakit_Moments_0 _S235 = moments_7;
    thread taakit_Situation_0 _S236 = situation_2;
    float _S237 = taakit_surpriseAt_0(_S217, &_S235, &_S236, step_2, remembered_2, _S234, upscale_3);
    float changed_0 = _S237 / (_S237 + _S217->halfChange_0);
    if(((&history_3)->cubic_0.w) == 0.0f)
    {
        (&history_3)->cubic_0.xyz = (&history_3)->cubic_0.xyz * float3((1.0f + _S217->relight_0 * changed_0 * clamp(step_2 / ((&moments_7)->tone_0 + 0.00100000004749745f), -1.0f, 1.0f))) ;
    }
    float4 stray_0 = (&history_3)->cubic_0 - _S232.mean_0;
    float unclipped_0 = saturate((kernelContext_12->constants_0->clipWidth_0 * (_S217->clipRadius_0 - _S217->clipOfAnimation_0 * situation_2.animated_0) * (&moments_7)->spread_0 + 0.00019999999494758f) * rsqrt(taakit_energy_0(stray_0, _S217->chromaWeight_0) + 9.99999968265522539e-21f));
    float _S238 = max((&moments_7)->flicker_0 / ((&moments_7)->spread_0 + 0.00009999999747379f), _S217->aliasingOfBlinking_0 * _S234 * situation_2.moving_0);
    float _S239 = taakit_freshEvidence_0(_S217, _S231, upscale_3);
    thread taakit_Recalled_0 _S240 = _S229;
    float _S241 = taakit_motionError_0(_S217, &_S240, _S238, upscale_3, kernelContext_12);
    float error_0 = _S241 + _S217->changeError_0 * _S237 * _S237 + _S217->clipError_0 * (1.0f - unclipped_0);
    float error_1;
    if(taakit_has_0(_S216, 18U))
    {
        error_1 = error_0 + (1.0f - _S229.keep_0) / _S239;
    }
    else
    {
        error_1 = error_0;
    }
    float _S242 = min((&moments_7)->evidence_0, kernelContext_12->constants_0->historyLength_0 - 1.0f);
    float evidence_3 = _S242 * _S229.keep_0 / (1.0f + _S242 * error_1);
    float _S243 = evidence_3 + _S239;
    float weight_1 = evidence_3 / _S243;
    thread taakit_Colors_0 _S244 = _S232;
    float4 _S245 = taakit_reconstruct_0(_S217, &_S244, evidence_3, (&history_3)->blur_0, _S238);
    float4 color_5 = clamp(mix(_S245, _S232.mean_0 + float4(unclipped_0)  * stray_0, float4(weight_1) ), min(_S232.low_0, (&history_3)->bilinear_0), max(_S232.high_0, (&history_3)->bilinear_0));
    (&moments_7)->evidence_0 = _S243;
    (&moments_7)->tone_0 = (&moments_7)->tone_0 + step_2 * max(1.0f - weight_1, _S217->toneCatchUp_0 * changed_0);
    thread taakit_Moments_0 _S246 = moments_7;
    thread taakit_Situation_0 _S247 = situation_2;
    float _S248 = taakit_learnFlicker_0(_S217, &_S246, &_S247, step_2, remembered_2);
    (&moments_7)->flicker_0 = _S248;
    float _S249 = _S217->ageOfMotion_0;
    float _S250 = (&moments_7)->age_0 + _S249 * _S229.speedSquared_0;
    (&moments_7)->age_0 = _S250;
    thread taakit_Resolved_0 resolved_0;
    (&resolved_0)->color_1 = taakit_roundToHalf_0(color_5, kernelContext_12->constants_0->ditherBits_0);
    float _S251 = kernelContext_12->constants_0->dither_0;
    thread taakit_Moments_0 _S252 = moments_7;
    float4 _S253 = taakit_packMoments_0(&_S252, false, _S251);
    (&resolved_0)->moments_0 = _S253;
    float _S254 = taakit_levelOf_0(nearness_2, kernelContext_12);
    (&resolved_0)->surface_0 = taakit_packSurface_0(_S254, _S250, _S229.parallax_0);
    float4 )msl" R"msl(_S255 = taakit_expand_0(color_5, kernelContext_12->constants_0->white_0, toneMapped_3);
    (&resolved_0)->output_0 = _S255;
    float _S256 = taakit_compositorDepth_0(_S255, taakit_nearnessOf_0(_S227.centre_0), nearness_2, kernelContext_12);
    (&resolved_0)->depth_0 = _S256;
    if(taakit_has_0(_S216, 64U))
    {
        thread taakit_Recalled_0 _S257 = _S229;
        float4 _S258 = taakit_debugColor_0(&_S257, weight_1, unclipped_0, changed_0, kernelContext_12);
        (&resolved_0)->output_0 = _S258;
    }
    return resolved_0;
}

constant uint fc_features_1 [[function_constant(0)]];
constant uint features_1 = is_function_constant_defined(fc_features_1) ? fc_features_1 : 0U;
taakit_Resolved_0 resolveWindow_0(const taakit_Footprint_0 thread* footprint_0, const taakit_FetchedWindow_0 thread* window_3, int2 corner_0, KernelContext_0 thread* kernelContext_13)
{
    thread texture2d<float, access::sample> _S259;
    thread texture2d<float, access::sample> _S260;
    thread texture2d<float, access::sample> _S261;
    thread texture2d<float, access::sample> _S262;
    thread packed_float4 device* _S263;
    thread sampler _S264;
    taakit_Resources_x24init_0(kernelContext_13->velocity_0, kernelContext_13->reactive_0, kernelContext_13->historyColor_0, kernelContext_13->historyMoments_0, kernelContext_13->previousRateMap_0, kernelContext_13->linearSampler_0, &_S259, &_S260, &_S261, &_S262, &_S263, &_S264);
    thread taakit_Tuning_0 _S265 = taakit_tuningFor_0(false);
    taakit_Resolved_0 _S266 = taakit_resolve_0(features_1, &_S265, _S259, _S260, _S261, _S262, _S263, _S264, footprint_0, window_3, corner_0, kernelContext_13);
    return _S266;
}

taakit_Footprint_0 taakit_Footprint_x24init_0(float2 screen_1, float2 size_1, int2 centre_4, float2 offset_4)
{
    thread taakit_Footprint_0 _S267;
    (&_S267)->screen_0 = screen_1;
    (&_S267)->size_0 = size_1;
    (&_S267)->centre_2 = centre_4;
    (&_S267)->offset_2 = offset_4;
    return _S267;
}

taakit_Mapped_0 taakit_mapThrough_1(packed_float4 device* table_1, float4 x_2, float4 y_3, float2 position_3)
{
    float2 cell_1 = clamp(position_3 * float2(x_2.x, y_3.x), float2(0.0f) , float2(x_2.y, y_3.y));
    float4 _S268 = float4(*(table_1+uint(floor(cell_1.x) + x_2.z))) ;
    float4 _S269 = float4(*(table_1+uint(floor(cell_1.y) + y_3.z))) ;
    float2 beyond_1 = position_3 - float2(_S268.x, _S269.x);
    thread taakit_Mapped_0 mapped_1;
    float _S270;
    if((beyond_1.x) < 0.0f)
    {
        _S270 = _S268.z;
    }
    else
    {
        _S270 = _S268.w;
    }
    float _S271;
    if((beyond_1.y) < 0.0f)
    {
        _S271 = _S269.z;
    }
    else
    {
        _S271 = _S269.w;
    }
    float2 _S272 = float2(_S270, _S271);
    (&mapped_1)->slope_0 = _S272;
    (&mapped_1)->position_1 = float2(_S268.y, _S269.y) + beyond_1 * _S272;
    return mapped_1;
}

taakit_FetchedWindow_0 taakit_FetchedWindow_x24init_0(const array<taakit_Texel_0, int(9)> thread* texels_1)
{
    thread taakit_FetchedWindow_0 _S273;
    (&_S273)->texels_0 = *texels_1;
    return _S273;
}

taakit_Footprint_0 taakit_locate_0(uint _S274, packed_float4 device* _S275, int2 _S276, KernelContext_0 thread* kernelContext_14)
{
    float2 _S277 = float2(0.5f) ;
    thread taakit_Footprint_0 footprint_1 = taakit_Footprint_x24init_0(float2(_S276) + _S277, float2(1.0f) , _S276 + kernelContext_14->constants_0->jitterWhole_0, kernelContext_14->constants_0->jitterRest_0);
    if(!taakit_has_0(_S274, 3U))
    {
        return footprint_1;
    }
    float2 _S278 = kernelContext_14->constants_0->jitter_0;
    float2 _S279 = (&footprint_1)->screen_0 * kernelContext_14->constants_0->inputPerOutput_0 + kernelContext_14->constants_0->jitter_0;
    float2 position_4;
    if(taakit_has_0(_S274, 2U))
    {
        taakit_Mapped_0 _S280 = taakit_mapThrough_1(_S275, kernelContext_14->constants_0->toScreenX_0, kernelContext_14->constants_0->toScreenY_0, (&footprint_1)->screen_0);
        (&footprint_1)->screen_0 = _S280.position_1;
        (&footprint_1)->size_0 = _S280.slope_0;
        position_4 = taakit_mapThrough_1(_S275, kernelContext_14->constants_0->toPhysicalX_0, kernelContext_14->constants_0->toPhysicalY_0, _S280.position_1 + _S278).position_1;
    }
    else
    {
        position_4 = _S279;
    }
    float2 whole_1 = floor(position_4 + float2(0.00390625f) );
    (&footprint_1)->centre_2 = int2(whole_1);
    (&footprint_1)->offset_2 = position_4 - whole_1 - _S277;
    return footprint_1;
}

uint taakit_toNearnessBits_0(float _S281, KernelContext_0 thread* kernelContext_15)
{
    uint bits_1 = (as_type<uint>((_S281 * kernelContext_15->constants_0->depthToNearness_0.x + kernelContext_15->constants_0->depthToNearness_0.y)));
    uint _S282;
    if(bits_1 > (as_type<uint>((1.0f))))
    {
        _S282 = 0U;
    }
    else
    {
        _S282 = bits_1;
    }
    return _S282;
}

taakit_Texel_0 taakit_makeTexel_0(uint _S283, const taakit_Tuning_0 thread* _S284, int2 _S285, float4 _S286, float _S287, KernelContext_0 thread* kernelContext_16)
{
    thread taakit_Texel_0 made_0;
    float4 _S288 = taakit_compress_0(_S286, kernelContext_16->constants_0->white_0, taakit_has_0(_S283, 32U));
    (&made_0)->color_0 = _S288;
    uint _S289 = taakit_toNearnessBits_0(_S287, kernelContext_16);
    (&made_0)->depthKey_0 = (_S289 & 4294965248U) | uint(_S285.x + int(64) * _S285.y);
    (&made_0)->energy_0 = taakit_energy_0(_S288, _S284->chromaWeight_0);
    return made_0;
}

taakit_FetchedWindow_0 taakit_fetchWindow_0(uint _S290, const taakit_Tuning_0 thread* _S291, texture2d<float, access::sample> _S292, texture2d<float, access::sample> _S293, sampler _S294, int2 _S295, KernelContext_0 thread* kernelContext_17)
{
    float3 row_0;
    float _S296;
    int2 _S297 = taakit_clampToInput_0(_S295, kernelContext_17);
    float2 _S298 = float2(_S297 + kernelContext_17->constants_0->depthOrigin_0);
    float2 low_6 = _S298 * kernelContext_17->constants_0->depthTexel_0;
    float2 high_3 = (_S298 + float2(1.0f) ) * kernelContext_17->constants_0->depthTexel_0;
    float4 _S299 = ((_S293).gather((_S294), (low_6), int2(0), metal::component((int(0)))));
    float4 _S300 = ((_S293).gather((_S294), (float2(high_3.x, low_6.y)), int2(0), metal::component((int(0)))));
    float4 _S301 = ((_S293).gather((_S294), (float2(low_6.x, high_3.y)), int2(0), metal::component((int(0)))));
    float4 _S302 = ((_S293).gather((_S294), (high_3), int2(0), metal::component((int(0)))));
    float3 _S303 = float3(_S299.w, _S299.z, _S300.z);
    float _S304 = _S299.x;
    float _S305 = _S299.y;
    float _S306 = _S302.z;
    float3 _S307 = float3(_S304, _S305, _S306);
    float3 _S308 = float3(_S301.x, _S302.x, _S302.y);
    taakit_Texel_0 _S309 = { float4(0.0f) , 0U, 0.0f };
    thread array<taakit_Texel_0, int(9)> _S310;
    _S310[int(0)] = _S309;
    _S310[int(1)] = _S309;
    _S310[int(2)] = _S309;
    _S310[int(3)] = _S309;
    _S310[int(4)] = _S309;
    _S310[int(5)] = _S309;
    _S310[int(6)] = _S309;
    _S310[int(7)] = _S309;
    _S310[int(8)] = _S309;
    taakit_FetchedWindow_0 _S311 = taakit_FetchedWindow_x24init_0(&_S310);
    thread taakit_FetchedWindow_0 window_4 = _S311;
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                bool _S312 = taakit_isNeighbour_0(_S291, int(0));
                if(!_S312)
                {
                    break;
                }
                int2 place_0 = int2(int(0), int(0));
                int2 _S313 = taakit_clampToInput_0(_S295 - int2(int(1)) , kernelContext_17);
                if((_S313.y) == (_S297.y))
                {
                    row_0 = _S307;
                }
                else
                {
                    row_0 = _S303;
                }
                int3 _S314 = int3(_S313 + kernelContext_17->constants_0->colorOrigin_0, int(0));
                float4 _S315 = ((_S292).read(vec<uint,2>(((_S314)).xy), uint(((_S314)).z)));
                if((_S313.x) == (_S297.x))
                {
                    _S296 = row_0[int(1)];
                }
                else
                {
                    _S296 = row_0[int(0)];
                }
                taakit_Texel_0 _S316 = taakit_makeTexel_0(_S290, _S291, place_0, _S315, _S296, kernelContext_17);
                (&window_4)->texels_0[int(0)] = _S316;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S317 = taakit_isNeighbour_0(_S291, int(1));
                if(!_S317)
                {
                    break;
                }
                int2 place_1 = int2(int(1), int(0));
                int2 _S318 = taakit_clampToInput_0(_S295 - int2(int(1))  + place_1, kernelContext_17);
                if((_S318.y) == (_S297.y))
                {
                    row_0 = _S307;
                }
                else
                {
                    row_0 = _S303;
                }
                int3 _S319 = int3(_S318 + kernelContext_17->constants_0->colorOrigin_0, int(0));
                float4 _S320 = ((_S292).read(vec<uint,2>(((_S319)).xy), uint(((_S319)).z)));
                if((_S318.x) == (_S297.x))
                {
                    _S296 = row_0[int(1)];
                }
                else
                {
                    _S296 = row_0[int(1)];
                }
                taakit_Texel_0 _S321 = taakit_makeTexel_0(_S290, _S291, place_1, _S320, _S296, kernelContext_17);
                (&window_4)->texels_0[int(1)] = _S321;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S322 = taakit_isNeighbour_0(_S291, int(2));
                if(!_S322)
                {
                    break;
                }
                int2 place_2 = int2(int(2), int(0));
                int2 _S323 = taakit_clampToInput_0(_S295 - int2(int(1))  + place_2, kernelContext_17);
                if((_S323.y) == (_S297.y))
                {
                    row_0 = _S307;
                }
                else
                {
                    row_0 = _S303;
                }
                int3 _S324 = int3(_S323 + kernelContext_17->constants_0->colorOrigin_0, int(0));
                float4 _S325 = ((_S292).read(vec<uint,2>(((_S324)).xy), uint(((_S324)).z)));
                if((_S323.x) == (_S297.x))
                {
                    _S296 = row_0[int(1)];
                }
                else
                {
                    _S296 = row_0[int(2)];
                }
                taakit_Texel_0 _S326 = taakit_makeTexel_0(_S290, _S291, place_2, _S325, _S296, kernelContext_17);
                (&window_4)->texels_0[int(2)] = _S326;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S327 = taakit_isNeighbour_0(_S291, int(3));
                if(!_S327)
                {
                    break;
                }
                int2 place_3 = int2(int(0), int(1));
                int2 _S328 = taakit_clampToInput_0(_S295 - int2(int(1))  + place_3, kernelContext_17);
                int3 _S329 = int3(_S328 + kernelContext_17->constants_0->colorOrigin_0, int(0));
                float4 _S330 = ((_S292).read(vec<uint,2>(((_S329)).xy), uint(((_S329)).z)));
                if((_S328.x) == (_S297.x))
                {
                    _S296 = _S305;
                }
                else
                {
                    _S296 = _S304;
                }
                taakit_Texel_0 _S331 = taakit_makeTexel_0(_S290, _S291, place_3, _S330, _S296, kernelContext_17);
                (&window_4)->texels_0[int(3)] = _S331;
                break;
            }
            break;
        }
        int2 place_4 = int2(int(1), int(1));
        int2 _S332 = _S295 - int2(int(1)) ;
        int2 _S333 = taakit_clampToInput_0(_S332 + place_4, kernelContext_17);
        int2 _S334 = kernelContext_17->constants_0->colorOrigin_0;
        int3 _S335 = int3(_S333 + kernelContext_17->constants_0->colorOrigin_0, int(0));
        taakit_Texel_0 _S336 = taakit_makeTexel_0(_S290, _S291, place_4, ((_S292).read(vec<uint,2>(((_S335)).xy), uint(((_S335)).z))), _S305, kernelContext_17);
        (&window_4)->texels_0[int(4)] = _S336;
        for(;;)
        {
            for(;;)
            {
                bool _S337 = taakit_isNeighbour_0(_S291, int(5));
                if(!_S337)
                {
                    break;
                }
                int2 place_5 = int2(int(2), int(1));
                int2 _S338 = taakit_clampToInput_0(_S332 + place_5, kernelContext_17);
                int3 _S339 = int3(_S338 + _S334, int(0));
                float4 _S340 = ((_S292).read(vec<uint,2>(((_S339)).xy), uint(((_S339)).z)));
                if((_S338.x) == (_S297.x))
                {
                    _S296 = _S305;
                }
                else
                {
                    _S296 = _S306;
                }
                taakit_Texel_0 _S341 = taakit_makeTexel_0(_S290, _S291, place_5, _S340, _S296, kernelContext_17);
                (&window_4)->texels_0[int(5)] = _S341;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S342 = taakit_isNeighbour_0(_S291, int(6));
                if(!_S342)
                {
                    break;
                }
                int2 place_6 = int2(int(0), int(2));
                int2 _S343 = taakit_clampToInput_0(_S332 + place_6, kernelContext_17);
                if((_S343.y) == (_S297.y))
                {
                    row_0 = _S307;
                }
                else
                {
                    row_0 = _S308;
                }
                int3 _S344 = int3(_S343 + _S334, int(0));
                float4 _S345 = ((_S292).read(vec<uint,2>(((_S344)).xy), uint(((_S344)).z)));
                if((_S343.x) == (_S297.x))
                {
                    _S296 = row_0[int(1)];
                }
                else
                {
                    _S296 = row_0[int(0)];
                }
                taakit_Texel_0 _S346 = taakit_makeTexel_0(_S290, _S291, place_6, _S345, _S296, kernelContext_17);
                (&window_4)->texels_0[int(6)] = _S346;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S347 = taakit_isNeighbour_0(_S291, int(7));
                if(!_S347)
                {
                    break;
                }
                int2 place_7 = int2(int(1), int(2));
                int2 _S348 = taakit_clampToInput_0(_S332 + place_7, kernelContext_17);
                if((_S348.y) == (_S297.y))
                {
                    row_0 = _S307;
                }
                else
                {
                    row_0 = _S308;
                }
                int3 _S349 = int3(_S348 + _S334, int(0));
                float4 _S350 = ((_S292).read(vec<uint,2>(((_S349)).xy), uint(((_S349)).z)));
                if((_S348.x) == (_S297.x))
                {
                    _S296 = row_0[int(1)];
                }
                else
                {
                    _S296 = row_0[int(1)];
                }
                taakit_Texel_0 _S351 = taakit_makeTexel_0(_S290, _S291, place_7, _S350, _S296, kernelContext_17);
                (&window_4)->texels_0[int(7)] = _S351;
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                bool _S352 = taakit_isNeighbour_0(_S291, int(8));
                if(!_S352)
                {
                    break;
                }
                int2 place_8 = int2(int(2), int(2));
                int2 _S353 = taakit_clampToInput_0(_S332 +)msl" R"msl( place_8, kernelContext_17);
                if((_S353.y) == (_S297.y))
                {
                    row_0 = _S307;
                }
                else
                {
                    row_0 = _S308;
                }
                int3 _S354 = int3(_S353 + _S334, int(0));
                float4 _S355 = ((_S292).read(vec<uint,2>(((_S354)).xy), uint(((_S354)).z)));
                if((_S353.x) == (_S297.x))
                {
                    _S296 = row_0[int(1)];
                }
                else
                {
                    _S296 = row_0[int(2)];
                }
                taakit_Texel_0 _S356 = taakit_makeTexel_0(_S290, _S291, place_8, _S355, _S296, kernelContext_17);
                (&window_4)->texels_0[int(8)] = _S356;
                break;
            }
            break;
        }
        break;
    }
    return window_4;
}

taakit_Resolved_0 resolveFragment_0(float2 position_5, KernelContext_0 thread* kernelContext_18)
{
    taakit_Footprint_0 _S357 = taakit_locate_0(features_1, kernelContext_18->rateMap_0, int2(position_5) - kernelContext_18->constants_0->outputOrigin_0, kernelContext_18);
    thread taakit_Tuning_0 _S358 = taakit_tuningFor_0(false);
    taakit_FetchedWindow_0 _S359 = taakit_fetchWindow_0(features_1, &_S358, kernelContext_18->color_2, kernelContext_18->depth_1, kernelContext_18->nearestSampler_0, _S357.centre_2, kernelContext_18);
    int2 _S360 = _S357.centre_2 - int2(int(1)) ;
    thread taakit_Footprint_0 _S361 = _S357;
    thread taakit_FetchedWindow_0 _S362 = _S359;
    taakit_Resolved_0 _S363 = resolveWindow_0(&_S361, &_S362, _S360, kernelContext_18);
    return _S363;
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
    thread TargetsWithDepth_0 _S364;
    (&_S364)->output_1 = output_2;
    (&_S364)->color_6 = color_7;
    (&_S364)->moments_8 = moments_9;
    (&_S364)->depth_2 = depth_3;
    return _S364;
}

[[fragment]] TargetsWithDepth_0 fragmentWithDepthMain(float4 position_6 [[position]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], packed_float4 device* rateMap_1 [[buffer(1)]], texture2d<float, access::sample> color_8 [[texture(0)]], texture2d<float, access::sample> depth_4 [[texture(1)]], sampler nearestSampler_1 [[sampler(1)]], texture2d<float, access::sample> velocity_2 [[texture(2)]], texture2d<float, access::sample> reactive_3 [[texture(3)]], texture2d<float, access::sample> historyColor_2 [[texture(4)]], texture2d<float, access::sample> historyMoments_2 [[texture(5)]], packed_float4 device* previousRateMap_2 [[buffer(2)]], sampler linearSampler_2 [[sampler(0)]])
{
    thread KernelContext_0 kernelContext_19;
    (&kernelContext_19)->constants_0 = constants_1;
    (&kernelContext_19)->rateMap_0 = rateMap_1;
    (&kernelContext_19)->color_2 = color_8;
    (&kernelContext_19)->depth_1 = depth_4;
    (&kernelContext_19)->nearestSampler_0 = nearestSampler_1;
    (&kernelContext_19)->velocity_0 = velocity_2;
    (&kernelContext_19)->reactive_0 = reactive_3;
    (&kernelContext_19)->historyColor_0 = historyColor_2;
    (&kernelContext_19)->historyMoments_0 = historyMoments_2;
    (&kernelContext_19)->previousRateMap_0 = previousRateMap_2;
    (&kernelContext_19)->linearSampler_0 = linearSampler_2;
    taakit_Resolved_0 _S365 = resolveFragment_0(position_6.xy, &kernelContext_19);
    return TargetsWithDepth_x24init_0(_S365.output_0, _S365.color_1, _S365.moments_0, _S365.depth_0);
}

)msl";

inline constexpr const char* mslPresentCompute = R"msl(#include <metal_stdlib>
#include <metal_math>
#include <metal_texture>
using namespace metal;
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
    float4 color_1;
    if(_S7 | (white_1 > 4094.0f))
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

[[kernel]] void computeMain(uint3 id_0 [[thread_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], texture2d<float, access::sample> color_2 [[texture(0)]], texture2d<float, access::write> output_1 [[texture(7)]])
{
    thread KernelContext_0 kernelContext_5;
    (&kernelContext_5)->constants_0 = constants_1;
    (&kernelContext_5)->color_0 = color_2;
    (&kernelContext_5)->output_0 = output_1;
    int2 _S32 = int2(id_0.xy);
    bool _S33 = inOutput_0(_S32, &kernelContext_5);
    if(_S33)
    {
        uint2 _S34 = uint2(_S32 + (&kernelContext_5)->constants_0->outputOrigin_0);
        float4 _S35 = present_0(_S32, &kernelContext_5);
        (&kernelContext_5)->output_0.write(_S35,_S34);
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
    float4 color_1;
    if(_S6 | (white_1 > 4094.0f))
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
    float4 color_1;
    if(_S6 | (white_1 > 4094.0f))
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

[[kernel]] void computeMain(uint3 id_0 [[thread_position_in_grid]], taakit_Constants_0 constant* constants_1 [[buffer(0)]], texture2d_ms<float, access::read> depth_3 [[texture(1)]], texture2d_ms<float, access::read> velocity_3 [[texture(2)]], texture2d<float, access::write> output_1 [[texture(7)]], texture2d<float, access::write> nextColor_1 [[texture(8)]])
{
    thread KernelContext_0 kernelContext_2;
    (&kernelContext_2)->constants_0 = constants_1;
    (&kernelContext_2)->depth_2 = depth_3;
    (&kernelContext_2)->velocity_2 = velocity_3;
    (&kernelContext_2)->output_0 = output_1;
    (&kernelContext_2)->nextColor_0 = nextColor_1;
    int2 _S8 = int2(id_0.xy);
    bool _S9;
    if((_S8.x) > (constants_1->lastInput_0.x))
    {
        _S9 = true;
    }
    else
    {
        _S9 = (_S8.y) > (constants_1->lastInput_0.y);
    }
    if(_S9)
    {
        return;
    }
    Targets_0 _S10 = nearestSample_0(_S8, &kernelContext_2);
    uint2 _S11 = uint2(_S8);
    (&kernelContext_2)->output_0.write(_S10.depth_0,_S11);
    (&kernelContext_2)->nextColor_0.write(_S10.velocity_0,_S11);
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
