// The quality preset's network, of 380 connections. Do not edit: run ./dev train.
//
// ./dev train --preset quality --seed 4 --steps 2600 --batch 128 --connections 380
// It ran on 2027-01-02, for 99 s, on NVIDIA H200.
import taakit.decide;
import taakit.describe;
import taakit.kernel;
import taakit.real;

namespace taakit {

struct QualityNetwork : INetwork {
    Filters filters() {
        return { Real(0.22253h), Real(1.2725h), Real(0.099426h), Real(0.62402h),
                 Real(1.8936h), Real(0.23059h), Real(0.15454h), };
    }

    Decision decide(Features features) {
        const Real x[featureCount] = features.values;
        const Real h0 = Bias(-0.14575h).shift(-0.038971h, x[3]).add(-0.30273h, x[5])
            .add(-0.25122h, x[8]).add(-0.076721h, x[9]).add(0.14392h, x[14]).add(-0.071045h, x[16])
            .add(0.12683h, x[17]).limited();
        const Real h1 = Bias(1.3838h).shift(-0.00080681h, x[0]).add(0.048370h, x[7])
            .add(0.046234h, x[8]).add(-0.72998h, x[10]).add(-0.40112h, x[11]).add(0.085754h, x[13])
            .add(0.63721h, x[21]).limited();
        const Real h2 = Bias(0.13684h).shift(-0.45679h, x[3]).add(-0.026810h, x[6])
            .add(0.10400h, x[13]).add(-0.16541h, x[14]).add(0.050354h, x[16]).limited();
        const Real h3 = Bias(1.5527h).shift(0.17004h, x[0]).shift(-0.29492h, x[1])
            .add(0.076172h, x[7]).add(-0.070984h, x[8]).add(-0.049805h, x[9]).add(-0.85059h, x[11])
            .add(0.096558h, x[13]).add(-0.37842h, x[14]).add(0.52588h, x[15]).add(0.41187h, x[18])
            .add(0.71533h, x[21]).add(-0.82666h, h1).limited();
        const Real h4 = Bias(-0.056000h).shift(-0.31738h, x[2]).add(-0.35693h, x[5])
            .add(0.11340h, x[7]).add(-0.088440h, x[9]).add(0.57666h, x[11]).add(-0.030716h, x[15])
            .add(-0.064636h, x[21]).limited();
        const Real h5 = Bias(-0.16089h).shift(-0.18250h, x[3]).add(0.11853h, x[7])
            .add(-0.19202h, x[8]).add(-0.0073395h, x[9]).add(-0.23840h, x[10]).add(0.44897h, x[11])
            .add(0.054077h, x[16]).add(0.028671h, x[19]).limited();
        const Real h6 = Bias(-0.35107h).add(-0.12793h, x[7]).add(0.15845h, x[9])
            .add(-0.38599h, x[10]).add(-0.43970h, x[12]).add(-0.078430h, x[13]).add(-0.17725h, x[15])
            .add(0.19995h, x[16]).add(0.25049h, x[20]).add(0.28979h, x[21]).add(0.76270h, h0)
            .add(0.35132h, h3).limited();
        const Real h7 = Bias(0.81543h).add(0.83154h, x[12]).add(-0.12219h, x[14])
            .add(0.11554h, x[16]).add(0.056671h, x[19]).add(-0.67529h, x[21]).limited();
        const Real h8 = Bias(-0.90381h).shift(0.39404h, x[2]).add(0.073120h, x[5])
            .add(-0.029922h, x[6]).add(-0.20886h, x[7]).add(0.16797h, x[8]).add(0.54443h, x[10])
            .add(-0.061310h, x[13]).add(0.28027h, x[14]).add(-0.34058h, x[15]).add(0.29834h, x[22])
            .add(0.36353h, h0).add(0.93848h, h5).add(-0.42285h, h6).add(-0.45630h, h7).limited();
        const Real h9 = Bias(0.68408h).shift(-0.019318h, x[3]).shift(-0.61084h, x[4])
            .add(0.023071h, x[6]).add(0.17859h, x[7]).add(-0.13562h, x[8]).add(0.078796h, x[9])
            .add(-0.71045h, x[10]).add(0.18835h, x[13]).add(-0.35303h, x[14]).add(0.27563h, x[15])
            .add(-0.10071h, x[16]).add(0.63037h, x[18]).add(-0.14917h, x[20]).add(0.58301h, x[21])
            .add(-0.75439h, h1).add(0.41553h, h6).add(0.63037h, h8).limited();
        const Real h10 = Bias(0.36646h).shift(0.17981h, x[0]).add(0.29346h, x[7])
            .add(0.18140h, x[8]).add(-0.13574h, x[9]).add(-0.081177h, x[15]).add(-0.13428h, x[17])
            .add(-0.26611h, h3).add(0.56445h, h6).add(-0.45483h, h8).limited();
        const Real h11 = Bias(0.0034504h).shift(-0.36182h, x[4]).add(0.46411h, x[5])
            .add(0.024063h, x[6]).add(-0.0053558h, x[7]).add(0.069214h, x[9]).add(0.12805h, x[10])
            .add(0.065186h, x[11]).add(0.10559h, x[13]).add(-0.23047h, x[14]).add(0.021576h, x[17])
            .add(-0.032776h, x[19]).add(0.31445h, x[22]).add(-0.75439h, h1).add(-0.55469h, h3)
            .add(0.59570h, h4).add(0.12744h, h10).limited();
        const Real h12 = Bias(-0.14392h).shift(0.47607h, x[1]).shift(-0.48633h, x[2])
            .add(-0.0037346h, x[6]).add(-0.023148h, x[7]).add(0.22339h, x[10]).add(-0.17651h, x[14])
            .add(0.10577h, x[16]).add(-0.015205h, x[19]).add(0.37817h, h3).add(-0.82178h, h11).limited();
        const Real h13 = Bias(0.65918h).shift(0.16541h, x[1]).shift(0.30811h, x[2])
            .shift(-0.98340h, x[4]).add(-0.036774h, x[9]).add(0.20312h, x[11]).add(0.69385h, x[12])
            .add(-0.11548h, x[14]).add(0.11676h, x[16]).add(-0.30151h, x[18]).add(-0.25659h, x[20])
            .add(-0.86719h, x[21]).add(0.31714h, x[22]).add(0.41968h, h4).add(-0.45898h, h7)
            .add(-0.66504h, h11).limited();
        const Real h14 = Bias(0.32812h).shift(-0.26758h, x[1]).shift(0.39380h, x[2])
            .shift(0.19873h, x[3]).add(0.063232h, x[7]).add(0.032471h, x[14]).add(-0.10242h, x[17])
            .add(0.036102h, x[19]).add(0.61279h, h1).add(0.67480h, h3).add(-0.42725h, h9)
            .add(0.023788h, h11).add(-0.73535h, h13).limited();
        const Real h15 = Bias(-0.13721h).shift(0.28857h, x[1]).add(-0.049408h, x[7])
            .add(-0.066833h, x[19]).add(-0.32666h, h11).limited();
        const Real h16 = Bias(-0.94238h).shift(-0.52197h, x[2]).add(0.022156h, x[6])
            .add(0.083679h, x[9]).add(-0.16541h, x[13]).add(0.10779h, x[16]).add(-0.055756h, x[17])
            .add(0.58105h, x[20]).add(0.36377h, x[21]).add(-0.39600h, h3).add(0.54443h, h9)
            .add(0.74609h, h13).limited();
        const Real h17 = Bias(0.15601h).add(-0.010605h, x[6]).add(0.15332h, x[9])
            .add(-0.13599h, x[13]).add(-0.028320h, x[16]).add(0.80518h, h0).add(-0.66016h, h6)
            .add(-1.0332h, h10).limited();
        const Real h18 = Bias(0.49097h).shift(-0.50146h, x[2]).add(0.28198h, x[5])
            .add(-0.88281h, x[10]).add(0.29102h, x[11]).add(-0.22742h, x[14]).add(0.25073h, x[16])
            .add(0.62891h, h3).add(-0.89209h, h10).limited();
        const Real h19 = Bias(1.2686h).shift(-0.34741h, x[1]).add(0.086121h, x[6])
            .add(0.16663h, x[8]).add(0.030121h, x[12]).add(-0.18652h, x[14]).add(0.22217h, x[16])
            .add(-0.11414h, x[17]).add(0.76318h, h0).add(-0.31860h, h6).add(-0.39429h, h10)
            .add(0.27124h, h12).add(-0.58936h, h13).add(-0.022873h, h14).add(0.22668h, h15)
            .add(-0.34326h, h18).limited();
        const Real h20 = Bias(0.37402h).shift(0.95801h, x[4]).add(-0.67432h, x[5])
            .add(-0.13525h, x[9]).add(-0.64209h, x[11]).add(-0.069885h, x[13]).add(0.20703h, x[16])
            .add(0.29639h, h1).add(0.35303h, h11).add(0.51611h, h12).limited();
        const Real h21 = Bias(-1.4160h).shift(0.30884h, x[3]).shift(1.8730h, x[4])
            .add(-0.67725h, x[5]).add(-0.10022h, x[6]).add(-0.25195h, x[8]).add(0.58838h, x[11])
            .add(0.048218h, x[15]).add(-0.20020h, x[16]).add(0.13367h, x[17]).add(-1.2031h, h0)
            .add(0.20715h, h7).add(0.21826h, h8).add(0.27466h, h10).add(-0.56689h, h11)
            .add(-0.73291h, h14).add(1.0391h, h19).add(-0.47949h, h20).limited();
        const Real h22 = Bias(-0.67529h).shift(-1.0166h, x[1]).shift(0.66309h, x[2])
            .add(-0.10791h, x[8]).add(1.0918h, x[10]).add(0.19373h, x[15]).add(-0.16772h, x[16])
            .add(-0.37622h, h0).limited();
        const Real h23 = Bias(1.7314h).shift(-0.44336h, x[2]).add(0.14502h, x[6])
            .add(-0.25391h, x[8]).add(-0.25708h, x[9]).add(-0.48730h, x[10]).add(-0.64111h, x[11])
            .add(0.12103h, x[14]).add(-0.23511h, x[15]).add(0.37231h, x[16]).add(0.31152h, x[17])
            .add(0.42578h, x[20]).add(0.82812h, x[21]).add(-0.66943h, h0).add(-0.39185h, h8)
            .add(0.27954h, h9).add(0.41284h, h11).add(0.73926h, h13).add(-0.58203h, h16)
            .add(0.48560h, h17).add(-1.6250h, h19).add(0.51270h, h21).add(-0.064331h, h22).limited();
        const Real y0 = Bias(1.6641h).shift(0.20520h, x[1]).shift(-0.73682h, x[4])
            .add(0.044128h, x[7]).add(-0.098389h, x[8]).add(-1.0088h, x[10]).add(-0.023819h, x[11])
            .add(0.088074h, x[13]).add(0.10168h, x[16]).add(0.013763h, x[19]).add(-0.23315h, x[20])
            .add(0.69824h, h3).add(-0.52832h, h9).add(0.39893h, h11).add(-0.42041h, h13)
            .add(0.23743h, h17).add(-0.45264h, h18).add(0.16321h, h19).add(-0.94141h, h21).limited();
        const Real y1 = Bias(1.1738h).shift(-0.22192h, x[1]).shift(0.43042h, x[4])
            .add(0.013199h, x[6]).add(0.064209h, x[9]).add(-0.33569h, x[10]).add(-0.11591h, x[14])
            .add(0.53125h, h0).add(-0.47559h, h6).add(-0.32837h, h9).add(-0.50244h, h10)
            .add(0.40137h, h12).add(-0.53174h, h13).add(-0.20227h, h14).add(-8.6129e-05h, h15)
            .add(0.40015h, h16).add(-0.31250h, h17).add(-0.33179h, h19).add(-0.18604h, h21)
            .add(0.34204h, h22).add(0.19507h, h23).limited();
        const Real y2 = Bias(1.0723h).shift(-0.20691h, x[1]).add(0.033081h, x[6])
            .add(-0.93750h, x[11]).add(0.10315h, x[15]).add(0.030136h, x[19]).add(0.33765h, x[20])
            .add(0.43799h, h8).add(0.92529h, h10).add(0.43701h, h11).add(0.41284h, h12)
            .add(0.12262h, h20).limited();
        const Real y3 = Bias(0.53809h).shift(0.086670h, x[0]).shift(-0.13721h, x[1])
            .add(-0.057037h, x[8]).add(-0.0076981h, x[13]).add(0.0097427h, x[15]).add(0.12128h, x[20])
            .add(0.0091705h, x[21]).add(-0.23584h, h0).add(0.41309h, h3).add(-0.098328h, h8)
            .add(-0.15393h, h9).add(-0.44214h, h10).add(-0.27930h, h13).add(-0.51660h, h18)
            .add(-0.64990h, h21).add(0.19690h, h23).limited();
        const Real y4 = Bias(0.46191h).shift(0.16748h, x[3]).shift(0.66309h, x[4])
            .add(0.071472h, x[8]).add(-0.041046h, x[9]).add(0.34204h, x[12]).add(0.33203h, h3)
            .add(0.54688h, h5).add(0.21777h, h11).add(-0.73145h, h16).add(-0.17261h, h23).limited();
        const Real y5 = Bias(0.78613h).limited();
        const Real y6 = Bias(1.0635h).shift(-0.18323h, x[0]).shift(-0.17151h, x[1])
            .add(-0.29980h, x[5]).add(-0.068909h, x[7]).add(-0.39478h, x[12]).add(-0.025620h, x[13])
            .add(0.18835h, x[16]).add(0.64795h, h0).add(-0.69043h, h6).add(0.15698h, h9)
            .add(-0.44604h, h10).add(0.24854h, h11).add(-0.10431h, h13).add(0.43091h, h14)
            .add(0.38452h, h20).limited();
        const Real y7 = Bias(0.26978h).shift(0.098083h, x[1]).add(-0.073792h, x[9])
            .add(1.0850h, x[10]).add(0.30591h, x[11]).add(0.034241h, x[13]).add(0.049530h, x[17])
            .add(-1.1680h, x[21]).add(0.30518h, x[22]).add(-0.19849h, h0).add(-0.19873h, h2)
            .add(0.21887h, h4).add(0.22742h, h8).add(0.42407h, h10).add(-0.34692h, h11)
            .add(0.23352h, h16).add(0.42017h, h18).limited();
        const Real y8 = Bias(0.49438h).shift(-0.23730h, x[1]).add(0.054688h, x[7])
            .add(-0.19104h, x[9]).add(0.38989h, x[11]).add(0.56787h, x[12]).add(0.056915h, x[16])
            .add(-0.75781h, x[18]).add(-0.042114h, x[20]).add(0.38208h, x[21]).add(-0.25049h, x[22])
            .add(-0.51367h, h0).add(-0.64697h, h5).add(0.27319h, h9).add(-0.58984h, h11)
            .add(-0.75684h, h13).add(-0.23596h, h14).add(0.85254h, h16).add(-0.20813h, h19)
            .add(-0.13611h, h23).limited();
        return { y0, y1, y2, y3, y4, y5, y6, y7, y8, };
    }
};

}
