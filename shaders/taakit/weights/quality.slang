// The quality preset's network, of 380 connections. Do not edit: run ./dev train.
//
// ./dev train --preset quality --seed 1 --steps 2400 --batch 128 --connections 380
// It ran on 2027-01-02, for 94 s, on NVIDIA H200.
import taakit.decide;
import taakit.describe;
import taakit.gather;
import taakit.real;

namespace taakit {

struct QualityNetwork : INetwork {
    Filters filters() {
        return { Real(0.27124h), Real(1.0479h), Real(0.23999h), Real(0.71777h),
                 Real(1.0859h), Real(0.32690h), Real(0.24731h), };
    }

    Decision decide(Features features) {
        const Real x[featureCount] = features.values;
        const Real h0 = Sum(0.015976h).add(-0.20203h, x[1]).add(-0.18018h, x[4])
            .add(-0.016235h, x[7]).add(-0.071594h, x[8]).add(0.68701h, x[11]).add(0.19434h, x[14])
            .add(0.098633h, x[15]).add(-0.082397h, x[16]).add(0.29614h, x[18]).add(-0.015778h, x[19])
            .add(0.43994h, x[21]).limited();
        const Real h1 = Sum(0.079041h).add(-0.032166h, x[6]).add(-0.15051h, x[7])
            .add(0.14209h, x[8]).add(0.18921h, x[9]).add(0.12476h, x[10]).add(0.50732h, x[12])
            .add(-0.13098h, x[17]).add(-0.022537h, x[19]).limited();
        const Real h2 = Sum(1.4414h).add(-0.79053h, x[5]).add(-0.16992h, x[8])
            .add(-0.055664h, x[9]).add(0.12952h, x[13]).add(-0.048309h, x[15]).add(0.22644h, x[17])
            .add(0.028931h, x[19]).add(-1.2031h, h0).limited();
        const Real h3 = Sum(0.78418h).add(0.013458h, x[6]).add(-0.093262h, x[8])
            .add(0.82520h, x[12]).add(0.19250h, x[16]).add(-0.77686h, h0).limited();
        const Real h4 = Sum(0.87451h).add(0.28540h, x[1]).add(-0.79199h, x[5])
            .add(0.035217h, x[6]).add(-0.23291h, x[14]).add(0.27051h, x[15]).add(-0.034210h, x[16])
            .add(0.016861h, x[19]).limited();
        const Real h5 = Sum(-0.65576h).add(0.13916h, x[8]).add(-0.063904h, x[9])
            .add(0.88867h, x[10]).add(-0.41553h, x[12]).add(-0.17542h, x[14]).add(-0.064209h, x[15])
            .add(-0.32739h, x[22]).add(0.12170h, h4).limited();
        const Real h6 = Sum(0.25122h).add(-0.053864h, x[6]).add(0.091919h, x[8])
            .add(0.11768h, x[9]).add(0.77197h, x[12]).add(-0.15942h, x[16]).add(0.017166h, h0)
            .add(-0.70264h, h4).limited();
        const Real h7 = Sum(0.38428h).add(0.17334h, x[0]).add(-0.33716h, x[1])
            .add(0.51367h, x[2]).add(0.16406h, x[7]).add(-0.15918h, x[8]).add(-0.15027h, x[9])
            .add(0.18713h, x[13]).add(-0.21655h, x[15]).add(0.21948h, x[16]).add(0.011566h, x[19])
            .add(0.32690h, x[21]).add(-0.39404h, h2).limited();
        const Real h8 = Sum(0.93701h).add(-0.76074h, x[2]).add(0.090271h, x[8])
            .add(-0.24060h, x[14]).add(0.12854h, x[15]).add(0.094360h, x[16]).add(0.039551h, x[19])
            .add(0.49634h, h2).add(-0.28613h, h4).limited();
        const Real h9 = Sum(-0.36230h).add(-0.064209h, x[6]).add(0.073486h, x[7])
            .add(-0.10449h, x[9]).add(0.23108h, x[11]).add(0.44263h, x[12]).add(0.12378h, x[14])
            .add(-0.12048h, x[15]).add(0.091797h, x[16]).add(-0.028488h, x[17]).add(-1.1064h, x[18])
            .add(-0.095764h, x[19]).add(0.32202h, h8).limited();
        const Real h10 = Sum(-0.065186h).add(-0.25854h, x[1]).add(0.024490h, x[6])
            .add(-0.15820h, x[8]).add(-0.42798h, x[12]).add(-0.18176h, x[13]).add(0.19348h, x[15])
            .add(0.064758h, x[17]).limited();
        const Real h11 = Sum(0.021423h).add(-0.25024h, x[2]).add(0.40259h, x[5])
            .add(-0.072632h, x[7]).add(-0.46899h, x[12]).add(0.40088h, x[14]).add(-0.48730h, x[15])
            .add(0.052032h, x[16]).add(-0.33228h, x[22]).add(0.31470h, h7).add(-0.30884h, h8)
            .add(-0.13940h, h9).limited();
        const Real h12 = Sum(0.21777h).add(-0.085022h, x[6]).add(0.049622h, x[7])
            .add(-0.094604h, x[8]).add(0.26489h, x[11]).add(0.10223h, x[15]).add(-0.29224h, x[18])
            .add(-0.0074272h, x[19]).add(0.22485h, h2).add(-0.52881h, h3).add(-0.47974h, h5).limited();
        const Real h13 = Sum(-0.19739h).add(0.065979h, x[7]).add(-0.28687h, x[8])
            .add(0.21948h, x[17]).add(0.53857h, h4).add(0.79443h, h7).limited();
        const Real h14 = Sum(-0.49780h).add(-0.25562h, x[0]).add(-0.27148h, x[2])
            .add(-0.022339h, x[6]).add(-0.12720h, x[7]).add(-0.82275h, x[12]).add(0.11426h, x[13])
            .add(-0.020889h, x[19]).add(0.23828h, x[21]).add(-0.33032h, x[22]).add(0.61426h, h0)
            .add(0.60938h, h3).add(0.73096h, h5).add(-0.26562h, h6).add(0.46680h, h7)
            .add(0.63379h, h10).limited();
        const Real h15 = Sum(-0.057800h).add(0.18494h, x[8]).add(0.10193h, x[9])
            .add(-0.17126h, x[13]).add(-0.13184h, x[14]).add(0.19006h, x[15]).add(0.17737h, x[16])
            .add(-0.24719h, x[17]).add(-0.014046h, x[20]).add(0.62646h, h0).add(-0.31909h, h1)
            .add(1.3154h, h2).add(0.55811h, h5).add(-0.77539h, h8).limited();
        const Real h16 = Sum(-1.1631h).add(-0.066528h, x[6]).add(0.087585h, x[7])
            .add(-0.22205h, x[8]).add(-0.48267h, x[11]).add(0.092041h, x[13]).add(-0.11060h, x[16])
            .add(-0.061188h, x[19]).add(-0.31250h, h5).add(0.58691h, h8).add(-0.44604h, h9)
            .add(0.44556h, h10).add(0.046417h, h11).add(-0.39722h, h12).add(0.35693h, h13)
            .add(0.29932h, h15).limited();
        const Real h17 = Sum(-1.2949h).add(-0.95850h, x[2]).add(0.39917h, x[3])
            .add(-0.076477h, x[6]).add(-0.28735h, x[14]).add(0.10229h, x[15]).add(0.12866h, x[16])
            .add(-0.075378h, x[17]).add(-0.021896h, x[19]).add(1.4648h, h0).add(0.97900h, h3)
            .add(0.36719h, h11).add(-0.61377h, h12).add(0.30884h, h16).limited();
        const Real h18 = Sum(-1.3164h).add(0.32935h, x[0]).add(0.35181h, x[2])
            .add(-0.11163h, x[6]).add(0.12708h, x[7]).add(-0.21033h, x[8]).add(-0.51172h, x[11])
            .add(0.93066h, x[12]).add(0.27734h, x[15]).add(-0.18140h, x[16]).add(0.43896h, x[18])
            .add(-1.4463h, h0).add(1.2178h, h5).add(0.69775h, h6).add(-0.64648h, h7)
            .add(1.0391h, h11).add(-0.35254h, h13).add(1.2178h, h14).add(0.43530h, h15)
            .add(-0.47290h, h17).limited();
        const Real h19 = Sum(1.4326h).add(0.25391h, x[3]).add(-0.50488h, x[4])
            .add(0.51123h, x[5]).add(0.095825h, x[6]).add(-0.19067h, x[8]).add(0.059448h, x[9])
            .add(-0.96973h, x[10]).add(-0.95605h, x[12]).add(-0.054596h, x[13]).add(0.14331h, x[17])
            .add(-0.071594h, x[21]).add(-0.22766h, x[22]).add(-0.82422h, h0).add(0.72119h, h6)
            .add(0.18726h, h9).add(-0.097107h, h10).add(-0.58740h, h12).add(0.20935h, h14)
            .add(-0.28882h, h18).limited();
        const Real h20 = Sum(-0.37012h).add(0.14282h, x[0]).add(0.34448h, x[1])
            .add(-2.7324h, x[4]).add(-0.056854h, x[6]).add(-0.52393h, x[10]).add(-0.33008h, x[11])
            .add(-0.13708h, x[13]).add(0.11676h, x[16]).add(-0.042297h, x[19]).add(0.88477h, h3)
            .add(-0.81934h, h9).add(0.16675h, h11).add(0.40161h, h16).add(-0.59961h, h19).limited();
        const Real h22 = Sum(-0.13062h).add(-0.11493h, x[1]).add(0.036041h, x[6])
            .add(-0.032654h, x[7]).add(0.12097h, x[8]).add(0.57617h, x[10]).add(0.28149h, x[11])
            .add(-0.10559h, x[17]).add(0.41187h, x[20]).add(0.20032h, h5).add(-0.22034h, h7)
            .add(0.20850h, h9).add(0.23840h, h14).add(-0.21313h, h15).add(0.17175h, h16)
            .add(-0.54199h, h18).limited();
        const Real h23 = Sum(-0.57959h).add(0.31909h, x[0]).add(0.42334h, x[2])
            .add(-0.065308h, x[6]).add(-0.10767h, x[8]).add(0.14685h, x[9]).add(-0.21021h, x[11])
            .add(-0.063354h, x[13]).add(-0.028915h, x[19]).add(0.76758h, h3).add(0.83447h, h5)
            .add(-0.36108h, h10).add(-0.65527h, h12).add(-0.89062h, h13).add(0.55273h, h14)
            .add(-0.41406h, h15).add(0.51611h, h16).add(-0.32349h, h17).add(-0.48145h, h19)
            .add(0.27246h, h22).limited();
        const Real y0 = Sum(0.58838h).add(-0.10657h, x[2]).add(-0.051025h, x[8])
            .add(0.13293h, x[10]).add(0.18188h, x[11]).add(-0.25928h, x[12]).add(0.037201h, x[13])
            .add(0.017593h, x[19]).add(-0.10651h, x[20]).add(0.33936h, h0).add(-0.31030h, h5)
            .add(0.12445h, h7).add(-0.35498h, h11).add(0.15894h, h13).add(-0.14685h, h14)
            .add(0.14136h, h15).add(-0.24963h, h16).add(-0.72803h, h18).add(0.22290h, h19)
            .add(0.17529h, h22).limited();
        const Real y1 = Sum(0.32788h).add(0.15698h, x[0]).add(-0.18555h, x[3])
            .add(-0.047546h, x[6]).add(0.071228h, x[9]).add(-0.16211h, x[10]).add(0.16748h, x[11])
            .add(-0.054474h, x[14]).add(-0.044922h, x[17]).add(-0.026505h, x[19]).add(0.23560h, x[20])
            .add(0.16199h, x[21]).add(-0.30762h, h1).add(0.44434h, h3).add(0.20935h, h5)
            .add(-0.38647h, h7).add(-0.43335h, h12).add(-0.11993h, h13).add(0.48608h, h14)
            .add(-0.27783h, h15).add(-0.11426h, h18).add(-0.39453h, h22).add(-0.42383h, h23).limited();
        const Real y2 = Sum(0.011490h).add(0.18579h, x[8]).add(-0.099060h, x[9])
            .add(0.68408h, x[10]).add(1.1992h, x[11]).add(0.91699h, h10).limited();
        const Real y3 = Sum(0.20581h).add(-0.31616h, x[1]).add(-0.085022h, x[8])
            .add(-0.046112h, x[9]).add(0.39819h, x[10]).add(0.37500h, x[11]).add(0.12189h, x[13])
            .add(0.26270h, x[20]).add(0.30908h, x[21]).add(-0.20496h, h2).add(-0.11072h, h9)
            .add(0.43042h, h10).add(-0.26636h, h14).add(0.38403h, h15).add(-0.27856h, h16)
            .add(-0.44580h, h18).add(-0.19922h, h20).add(-0.46313h, h22).add(0.25317h, h23).limited();
        const Real y4 = Sum(0.34448h).add(1.0322h, x[4]).add(0.35449h, x[5])
            .add(-0.057831h, x[7]).add(0.078857h, x[8]).add(0.20667h, x[22]).add(0.47095h, h7)
            .add(-0.36670h, h11).add(0.22583h, h18).limited();
        const Real y5 = Sum(1.1514h).add(-1.1309h, x[1]).add(-0.30322h, x[7])
            .add(0.21851h, x[16]).limited();
        const Real y6 = Sum(0.43726h).add(-0.32739h, x[0]).add(-0.097717h, x[7])
            .add(-0.98242h, x[12]).add(0.019073h, x[16]).add(0.59619h, h0).add(0.93506h, h3)
            .add(0.46948h, h7).add(-0.22510h, h11).add(-0.28149h, h13).add(0.15222h, h16)
            .add(-0.37183h, h19).add(-0.23181h, h20).limited();
        const Real y7 = Sum(-0.40625h).add(-0.43359h, x[4]).add(-0.12720h, x[8])
            .add(0.083557h, x[9]).add(-0.84961h, x[10]).add(0.26855h, x[11]).add(-0.059601h, x[13])
            .add(0.75098h, x[21]).add(0.40259h, h0).add(0.35352h, h2).add(0.15784h, h4)
            .add(-0.14600h, h9).add(-0.30566h, h14).add(0.080811h, h19).add(-0.50586h, h20)
            .add(0.23376h, h23).limited();
        const Real y8 = Sum(0.35352h).add(-0.16675h, x[1]).add(-0.043030h, x[4])
            .add(0.059631h, x[7]).add(-0.10345h, x[9]).add(0.10516h, x[17]).add(-0.65088h, x[18])
            .add(0.70557h, x[21]).add(0.24854h, x[22]).add(-0.56738h, h0).add(-0.26855h, h2)
            .add(-0.13318h, h8).add(-0.18860h, h13).add(-0.42944h, h15).add(0.14746h, h17)
            .add(0.14417h, h18).add(0.53320h, h20).add(0.23352h, h22).limited();
        return { y0, y1, y2, y3, y4, y5, y6, y7, y8, };
    }
};

}
