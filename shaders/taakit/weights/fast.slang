// The fast preset's network, of 130 connections. Do not edit: run ./dev train.
//
// ./dev train --preset fast --seed 1 --steps 2500 --batch 32 --connections 130
// It ran on 2027-01-01, for 77 s, on NVIDIA H200.
import taakit.decide;
import taakit.describe;
import taakit.gather;
import taakit.real;

namespace taakit {

struct FastNetwork : INetwork {
    Filters filters() {
        return { Real(0.27051h), Real(1.2021h), Real(0.44482h), Real(0.75635h),
                 Real(1.7549h), Real(0.43774h), Real(0.60400h), };
    }

    Decision decide(Features features) {
        const Real x[featureCount] = features.values;
        const Real h1 = Sum(-1.0215h).add(-0.094299h, x[9]).add(-0.11139h, x[14]).limited();
        const Real h3 = Sum(1.2129h).add(0.062347h, x[7]).add(-1.3477h, x[13]).limited();
        const Real h4 = Sum(0.23474h).add(-0.93799h, x[0]).add(-0.23706h, x[3])
            .add(-0.12500h, x[7]).add(-0.60742h, x[11]).add(-1.3203h, x[12]).add(-0.083984h, x[15]).limited();
        const Real h5 = Sum(0.30835h).add(0.17261h, x[3]).add(-0.021439h, x[10])
            .add(-0.85010h, x[11]).add(-0.58496h, x[13]).add(-0.067078h, x[14]).limited();
        const Real h7 = Sum(-0.14722h).add(-0.13281h, x[10]).add(2.1641h, x[13])
            .add(0.28369h, x[16]).add(0.59863h, h4).limited();
        const Real h9 = Sum(0.77979h).add(0.086182h, x[7]).add(0.086365h, x[8])
            .add(-0.16870h, x[9]).add(-0.98486h, x[11]).limited();
        const Real h11 = Sum(0.34546h).add(0.77441h, x[0]).add(0.071472h, x[10])
            .add(-0.54785h, x[12]).add(1.3311h, h4).limited();
        const Real h13 = Sum(0.60400h).add(0.26050h, x[8]).add(-0.15234h, x[9])
            .add(-0.24207h, x[10]).add(-0.96289h, x[11]).add(0.17188h, x[16]).limited();
        const Real h14 = Sum(-0.12610h).add(0.053040h, x[9]).add(-0.11523h, x[10])
            .add(0.81934h, x[12]).add(0.083618h, x[16]).limited();
        const Real h16 = Sum(0.78076h).add(0.044800h, x[7]).add(0.16418h, x[9])
            .add(0.73730h, x[13]).add(-0.073730h, x[15]).add(-0.82031h, h3).limited();
        const Real h17 = Sum(-0.14856h).add(-0.061798h, x[7]).add(-1.1904h, x[13])
            .add(-0.12512h, x[16]).limited();
        const Real h18 = Sum(1.0801h).add(0.095459h, x[7]).add(-1.1045h, x[12])
            .add(0.86133h, x[13]).add(-0.50732h, h9).limited();
        const Real h19 = Sum(-0.099304h).add(0.042236h, x[8]).add(1.0098h, x[12])
            .add(-0.096375h, x[15]).add(-0.37378h, h7).add(-0.88135h, h14).limited();
        const Real h20 = Sum(-0.11218h).add(-0.35083h, x[3]).add(1.9502h, x[6])
            .add(-0.079956h, x[8]).add(0.16235h, x[10]).add(-0.46460h, x[11]).add(-1.0732h, x[13])
            .add(-0.23816h, x[16]).limited();
        const Real h23 = Sum(1.2334h).add(0.20325h, x[7]).add(1.0361h, h5).limited();
        const Real y0 = Sum(1.2354h).add(0.069702h, x[7]).add(0.021744h, x[8])
            .add(-1.0625h, x[11]).add(1.6719h, x[13]).add(0.099426h, x[16]).add(-0.21899h, h1)
            .add(-0.35132h, h5).add(0.36426h, h11).add(-0.68213h, h16).add(0.21875h, h20).limited();
        const Real y1 = Sum(1.6943h).add(-0.46973h, x[3]).add(0.058777h, x[7])
            .add(-0.92773h, x[12]).add(1.0381h, x[13]).add(0.36035h, h7).add(-0.60059h, h16)
            .add(-0.97168h, h18).limited();
        const Real y2 = Sum(0.52832h).add(-0.069580h, x[8]).add(0.058228h, x[9])
            .add(-0.84619h, x[12]).add(2.1953h, x[13]).add(0.17078h, x[15]).add(0.61572h, h4)
            .add(0.41650h, h13).limited();
        const Real y3 = Sum(0.081299h).add(-0.19641h, x[1]).add(-0.56934h, x[6])
            .add(1.2793h, x[13]).add(-1.0410h, h5).add(-0.64844h, h19).limited();
        const Real y4 = Sum(0.67676h).add(0.064270h, x[7]).add(0.30884h, x[12]).limited();
        const Real y5 = Sum(0.80420h).add(-0.45947h, x[2]).limited();
        const Real y6 = Sum(0.82959h).add(-0.19373h, x[0]).add(-0.36719h, x[3])
            .add(0.35962h, x[13]).add(-0.20337h, h16).add(-0.41943h, h19).limited();
        const Real y7 = Sum(-0.73975h).add(-3.8516h, x[5]).add(-0.10010h, x[7])
            .add(0.35547h, x[13]).add(-0.088196h, x[14]).add(-0.23572h, h19).limited();
        const Real y8 = Sum(0.10266h).add(-1.3213h, x[5]).add(0.33887h, x[13])
            .add(-0.41968h, h20).add(0.77246h, h23).limited();
        const Real y9 = Sum(-0.23877h).add(0.11920h, x[8]).add(-0.17017h, x[9])
            .add(-0.059875h, x[15]).add(0.42871h, h5).add(-0.75000h, h13).add(-0.28174h, h17).limited();
        const Real y10 = Sum(-0.79541h).add(-2.4336h, x[5]).add(-0.078918h, x[8])
            .add(0.057159h, x[9]).add(0.45020h, x[11]).add(-0.84131h, x[12]).add(-0.12793h, x[14])
            .add(0.47168h, h14).add(0.25269h, h20).add(-0.22888h, h23).limited();
        return { y0, y1, y2, y3, y4, y5, y6, y7, y8, y9, y10, };
    }
};

}
